"""A model folder: its files, labels, thresholds and provenance."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from modalie.errors import ModelError
from modalie.thresholds import Calibration, Thresholds, Trust

FORMAT = 1
MANIFEST = "manifest.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "weights.safetensors"
GRAPHS = {"cpu": "cpu.onnx", "cuda": "cuda.onnx"}


class Labels(msgspec.Struct, frozen=True):
    """What the heads' output columns stand for."""

    tags: tuple[str, ...]
    relations: tuple[str, ...]
    meanings: tuple[tuple[str, str], ...]
    functions: tuple[str, ...]  # a head of its own has a prefix: "may capability"
    readings: tuple[str, ...] = ()  # none in a model without the heads for readings, subjects and stances

    @cache  # noqa: B019 (a process has few models)
    def function_columns(self, head: str) -> dict[str, int]:
        """Of that head if there is one, else of the shared one."""
        split = [name.rpartition(" ") for name in self.functions]
        own = head if any(prefix == head for prefix, _, _ in split) else ""
        return {name: at for at, (prefix, _, name) in enumerate(split) if prefix == own}


class Manifest(msgspec.Struct, frozen=True):
    format: int
    version: str
    encoder: dict[str, Any]  # the Hugging Face configuration, from which training rebuilds the network
    labels: Labels
    thresholds: Thresholds
    sha256: dict[str, str]
    training: dict[str, Any]
    scores: dict[str, dict[str, float]] = {}
    earlier: list[dict[str, Any]] = []  # the recipes that the weights went through before `training`
    calibration: Calibration = Calibration()  # of triggers' scores
    trust: Trust = Trust()
    attached: dict[str, str] = {}  # the files of small heads that are trained apart, each with its data's credit


def shipped_model() -> Path:
    return Path(str(files("modalie_model")))


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_manifest(folder: Path) -> Manifest:
    """The manifest of a folder whose files all match it."""
    try:
        fields = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=dict[str, Any])
        if fields.get("format") != FORMAT:
            raise ModelError(f"{folder} has model format {fields.get('format')}, but this release reads {FORMAT}")
        manifest = msgspec.convert(fields, Manifest)
        changed = [name for name, digest in manifest.sha256.items() if file_hash(folder / name) != digest]
    except (OSError, msgspec.DecodeError) as error:
        raise ModelError(f"{folder} is not a model folder, as `modalie export` writes one: {error}") from error
    if changed:
        raise ModelError(f"{folder} is damaged: {', '.join(changed)} differs from the hash in {MANIFEST}")
    return manifest


def write_manifest(folder: Path, manifest: Manifest) -> None:
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(manifest), indent=1) + b"\n")
