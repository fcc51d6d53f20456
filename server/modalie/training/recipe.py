"""The settings of a training run, read from TOML."""

from pathlib import Path

import msgspec

from modalie.errors import ModalieError
from modalie.inference.manifest import Thresholds


class Source(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Corpora that together get `share` of the steps."""

    share: float
    data: tuple[str, ...] = ()  # inside the data folder
    labels: tuple[str, ...] = ()  # relative to the recipe
    credit: str = ""


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    encoder: str
    steps: int
    sources: tuple[Source, ...]
    layers: int | None = None
    seed: int = 0
    batch_size: int = 16
    encoder_rate: float = 2e-4
    head_rate: float = 1.5e-3
    bfloat16: bool = True
    held_out_fold: int | None = 5
    noncommercial: bool = False
    checkpoint_every: int = 500
    thresholds: Thresholds = Thresholds()


def read_recipe(path: Path) -> Recipe:
    try:
        return msgspec.toml.decode(path.read_bytes(), type=Recipe)
    except msgspec.DecodeError as error:
        raise ModalieError(f"{path} is not a recipe: {error}") from error
