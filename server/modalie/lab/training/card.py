"""The model card, written from the manifest."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from modalie.inference.manifest import Manifest, write_manifest
from modalie.thresholds import Calibration

CARD = "README.md"
_OF_VERBS = "Also each verb's reading and subject, and what the sentence does to its neighbours.\n"
_COLUMNS = (
    "function mF1",
    "trigger F1",
    "sense F1",
    "event F1",
    "LAS",
    "rewrite accuracy",
    "right reading",
    "false facts",
    "lost facts",
    "wrong edges",
)


def write_description(folder: Path, manifest: Manifest) -> None:
    write_manifest(folder, manifest)
    (folder / CARD).write_text("\n\n".join(_paragraphs(manifest)) + "\n", encoding="utf-8")


def _paragraphs(manifest: Manifest) -> Iterator[str]:
    stages, encoder = [*manifest.earlier, manifest.training], manifest.encoder
    yield f"# modalie model {manifest.version}"
    yield "Written from `manifest.json` by `modalie export` and `modalie evaluate --record`."
    width = f" with feed-forward layers of {encoder['intermediate_size']}" if "intermediate_size" in encoder else ""
    yield (
        "For English sentences: MiST functions, modal triggers with their events, part of speech and the tree.\n"
        f"{_OF_VERBS if manifest.labels.readings else ''}"
        f"{encoder.get('num_hidden_layers', 'All')} layers of `{stages[0]['encoder']}`{width}, trained for "
        f"{' and then '.join(format(stage['steps'], ',') for stage in stages)} steps, stored as int8.\n"
        f"Triggers' scores are {'not ' * (manifest.calibration == Calibration())}calibrated."
    )
    if licence := _latest(stages, "licence"):
        yield "## Licence"
        yield licence
    yield "## Training data and licences"
    attached = [f"For `{name}`: {credit}" for name, credit in manifest.attached.items()]
    yield _bullets([*(_credit(source) for stage in stages for source in stage["sources"]), *attached])
    folds = {stage["held_out_fold"] for stage in stages}
    left_out = [f"MiST's fold {fold}" for fold in folds if fold and len(folds) == 1]
    if not any(stage["noncommercial"] for stage in stages):
        left_out.append("MiST's papers under a non-commercial licence")
    yield f"Left out: {'; '.join(left_out) or 'nothing'}."
    if rows := [_row(name, scores) for name, scores in manifest.scores.items() if scores.keys() & set(_COLUMNS)]:
        yield "## Scores"
        yield "In percent; the manifest has every measure. All sets but MiST are model-labelled."
        yield "\n".join([f"| data | {' | '.join(_COLUMNS)} |", "|---" * (len(_COLUMNS) + 1) + "|", *rows])
    if weaknesses := _latest(stages, "weaknesses"):
        yield "## Known weaknesses"
        yield _bullets(weaknesses)


def _latest(stages: list[dict[str, Any]], key: str) -> Any:
    return next(filter(None, (stage.get(key) for stage in reversed(stages))), None)


def _credit(source: dict[str, Any]) -> str:
    return str(source["credit"] or ", ".join((*source["data"], *source["labels"])))


def _bullets(items: list[str]) -> str:
    return "\n".join(f"- {item}" for item in dict.fromkeys(items))


def _row(name: str, scores: dict[str, float]) -> str:
    return f"| {name} | {' | '.join(str(scores.get(column, '')) for column in _COLUMNS)} |"
