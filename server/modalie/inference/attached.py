"""The file of a small head that is trained apart from the network."""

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


def read_attached(path: Path, kind: type[_Settings], format_: int) -> tuple[_Settings, dict[str, NDArray[Any]]]:
    """Its settings, and its weights by name."""
    with np.load(path) as file:
        weights = dict(file)
    settings = msgspec.json.decode(weights.pop("settings").tobytes(), type=kind)
    if settings.format != format_:
        raise ModelError(f"{path} has format {settings.format}, but this release reads {format_}")
    return settings, weights
