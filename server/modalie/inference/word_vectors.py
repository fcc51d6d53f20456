"""Words as vectors, from the encoder's table of word pieces. Training leaves that table as it is."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from modalie.inference.manifest import WEIGHTS

Vector = NDArray[np.float32]
_TABLE = "encoder.embeddings.word_embeddings"
_TYPES = {"I8": np.int8, "F32": np.float32}
_EVERY = 16  # of the rows, for their mean


class WordVectors:
    def __init__(self, folder: Path, pieces_of: Callable[[str], list[int]]) -> None:
        self._rows, self._scale = (_mapped(folder / WEIGHTS, f"{_TABLE}.{part}") for part in ("rows", "scale"))
        self._mean = (self._rows[::_EVERY] * self._scale[::_EVERY]).mean(0)
        self._pieces_of = pieces_of
        self.of = lru_cache(maxsize=1 << 13)(self._of)

    def _of(self, form: str) -> Vector:
        """Of length one. What all pieces share is taken out, or unrelated words would be alike."""
        pieces = self._pieces_of(form)
        vector: Vector = self._scale[pieces, 0] @ self._rows[pieces] - len(pieces) * self._mean
        vector /= np.sqrt(vector @ vector)
        return vector


def _mapped(path: Path, name: str) -> NDArray[Any]:
    """A safetensors file is the length of a JSON header, the header, and the tensors' raw bytes."""
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        entry = msgspec.json.decode(file.read(length))[name]
    start = 8 + length + entry["data_offsets"][0]
    return np.asarray(np.memmap(path, _TYPES[entry["dtype"]], "r", start, tuple(entry["shape"])))
