"""The trained head, which weighs an edge's links against each other and against there being none."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from modalie.errors import ModelError
from modalie.inference.attached import read_attached
from modalie.inference.manifest import Manifest
from modalie.inference.word_vectors import Vector, WordVectors
from modalie.judging.features import Row
from modalie.runtime.blas import on_one_core
from modalie.thresholds import Calibration

FILE = "judge.npz"
FORMAT = 3  # of the file, and of the features that it was trained on


class Settings(msgspec.Struct, frozen=True):
    """What the file holds besides weights."""

    format: int
    signs: tuple[str, ...]
    fact: float = 0.5  # the least probability at which an edge is called one
    trust: dict[str, Calibration] = {}  # for `fact`, for `unsupported`, and for any `other` verdict


class Head:
    """Several small networks, each of two layers, whose scores are averaged."""

    def __init__(self, settings: Settings, weights: dict[str, NDArray[Any]], vectors: WordVectors) -> None:
        self.settings, self.vectors = settings, vectors
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}
        self._weights["signs"] *= self._weights.pop("sign_step")
        self._rows = {sign: row for row, sign in enumerate(settings.signs, 1)}  # row 0 is for unknown ones
        self._projected = lru_cache(maxsize=1 << 13)(self._project)

    @on_one_core()
    def scores(self, rows: Sequence[Row]) -> NDArray[np.float32]:
        """For each link, log odds against there being none: that it holds as read, and that it holds but is no fact."""
        weights, known = self._weights, self._rows
        signs = [known.get(sign, 0) for row in rows for sign in row.signs]
        bags = [bag for row in rows for bag in row.words]
        words = _sums(np.array([self._projected(form) for bag in bags for form in bag]), bags)
        words /= np.array([[len(bag)] for bag in bags], np.float32)
        inputs = np.hstack((np.array([row.numbers for row in rows], np.float32), words.reshape(len(rows), -1)))
        first = inputs @ weights["first"] + _sums(weights["signs"][signs], [row.signs for row in rows])
        hidden = (
            np.maximum(first + weights["first_bias"], 0).reshape(len(rows), len(weights["second"]), -1).swapaxes(0, 1)
        )
        hidden = hidden + np.maximum(hidden @ weights["second"] + weights["second_bias"], 0)
        scores: NDArray[np.float32] = (hidden @ weights["last"] + weights["last_bias"]).mean(0)
        return scores

    def _project(self, form: str) -> Vector:
        return self.vectors.of(form) @ self._weights["projection"]


def _sums(rows: NDArray[np.float32], groups: Sequence[Sequence[str]]) -> NDArray[np.float32]:
    return np.add.reduceat(rows, list(accumulate(map(len, groups[:-1]), initial=0)))


def read_head(folder: Path, manifest: Manifest, vectors: WordVectors) -> Head:
    if FILE not in manifest.attached:
        raise ModelError(f"{folder} has no {FILE}, which `judge` needs: use the shipped model, or see docs/training.md")
    return Head(*read_attached(folder / FILE, Settings, FORMAT), vectors)
