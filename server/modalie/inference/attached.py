"""The file of a small head that is trained apart from the network."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from modalie.errors import ModelError


class _Versioned(Protocol):
    @property
    def format(self) -> int: ...


_Settings = TypeVar("_Settings", bound=_Versioned)


def attached_file(settings: _Versioned, weights: Mapping[str, Any], *, packed: bool = False) -> bytes:
    """A `packed` one is smaller, and slower to read."""
    file, save = io.BytesIO(), np.savez_compressed if packed else np.savez
    save(file, allow_pickle=False, settings=np.frombuffer(msgspec.json.encode(settings), np.uint8), **weights)
    return file.getvalue()


def read_attached(path: Path, kind: type[_Settings], format_: int) -> tuple[_Settings, dict[str, NDArray[Any]]]:
    """Its settings, and its weights by name."""
    with np.load(path) as file:
        weights = dict(file)
    settings = msgspec.json.decode(weights.pop("settings").tobytes(), type=kind)
    if settings.format != format_:
        raise ModelError(f"{path} has format {settings.format}, but this release reads {format_}")
    return settings, weights
