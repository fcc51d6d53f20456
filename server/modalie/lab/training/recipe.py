"""The settings of a training run, read from TOML. docs/training.md describes each."""

from os.path import relpath
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from modalie.errors import ModalieError
from modalie.thresholds import Thresholds

Task = Literal["trees", "triggers", "functions", "verbs"]
Reads = Literal["both", "cls", "modal"]
View = Literal["plain", "marked", "masked", "trigger-and-head"]
Granularity = Literal["fine", "coarse", "modal"]
Count = Annotated[int, msgspec.Meta(ge=1)]


class Source(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Corpora that together get `share` of the steps."""

    share: Annotated[float, msgspec.Meta(gt=0)] = 1.0
    data: tuple[str, ...] = ()  # inside the data folder
    labels: tuple[str, ...] = ()  # relative to the recipe
    credit: str = ""
    tasks: tuple[Task, ...] = ("trees", "triggers", "functions", "verbs")
    head: str | None = None  # its functions train a head of their own
    mapped: bool = False  # functions stand for senses, and senses for functions
    teacher: str | None = None  # a model that adds the labels which its sentences lack


class Test(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What is scored after each fold. Paths are inside the data folder."""

    task: Literal["functions", "senses", "triggers", "events"]
    data: str
    validation: str | None = None  # for early stopping; of MiST's papers, the next fold is used
    trees: str | None = None  # from which the right event spans are derived
    domain: str | None = None
    given: bool = False  # the model is told where the triggers are
    exported: bool = False  # score the int8 model through the product's pipeline


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    encoder: str
    steps: Count
    sources: tuple[Source, ...]
    layers: Count | None = None
    feed_forward: Count | None = None
    attention_heads: Count | None = None
    distil: bool = False  # learn the outputs of the model that the run starts from, and no labels
    seed: int = 0
    batch_size: Count = 16
    encoder_rate: float = 2e-4
    head_rate: float = 1.5e-3
    bfloat16: bool = True
    held_out_fold: int | None = 5
    held_out: tuple[str, ...] = ()
    noncommercial: bool = False
    checkpoint_every: Count = 500
    thresholds: Thresholds = Thresholds()
    weaknesses: tuple[str, ...] = ()  # for the card
    licence: str = ""  # of the weights, likewise
    # The papers' experiments.
    majority: bool = False
    reads: Reads = "both"
    heads: Literal["shared", "each"] = "shared"
    view: View = "plain"
    granularity: Granularity = "fine"
    without_domains: tuple[str, ...] = ()
    tags: dict[str, str] = {}
    folds: tuple[int, ...] = ()
    patience: Count | None = None
    test: Test | None = None

    def __post_init__(self) -> None:
        if (self.folds or self.majority or self.patience) and self.test is None:
            raise ValueError("`folds`, `majority` and `patience` need a [test]")
        if self.patience and self.test and self.test.validation is None:
            raise ValueError("`patience` needs `validation` in [test]")
        if self.test and self.test.exported and (self.test.given or self.view != "plain" or self.majority):
            raise ValueError("an exported model reads plain sentences, and finds their triggers itself")

    def path(self, data: Path | None, name: str) -> Path:
        if data is None:
            raise ModalieError(f"the recipe reads {name} from the folder of corpora: give --data")
        return data / name.replace("{fold}", str(self.held_out_fold))


def read_recipe(path: Path) -> Recipe:
    try:
        return msgspec.convert(_settings(path, path.parent), Recipe)
    except (msgspec.DecodeError, RecursionError, TypeError, AttributeError) as error:
        raise ModalieError(f"{path} is not a recipe: {error}") from error


def _settings(path: Path, folder: Path) -> dict[str, Any]:
    """With those of the recipe that it `extends`. Tables are merged, lists replaced."""
    own = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=dict[str, Any])
    for source in own.get("sources", ()):  # so that they still hold in a recipe of another folder
        source["labels"] = [relpath(path.parent / name, folder) for name in source.get("labels", ())]
    base = _settings(path.parent / own.pop("extends"), folder) if "extends" in own else {}
    return base | {key: base.get(key, {}) | value if isinstance(value, dict) else value for key, value in own.items()}
