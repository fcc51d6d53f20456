"""The model card, written from the manifest."""

from pathlib import Path

import msgspec

from modalie.inference.manifest import Manifest, read_manifest, write_manifest

CARD = "README.md"


def record_scores(folder: Path, scores: dict[str, dict[str, float]]) -> None:
    write_description(folder, msgspec.structs.replace(read_manifest(folder), scores=scores))


def write_description(folder: Path, manifest: Manifest) -> None:
    write_manifest(folder, manifest)
    (folder / CARD).write_text("\n".join(_card(manifest)) + "\n", encoding="utf-8")


def _card(manifest: Manifest) -> list[str]:
    training = manifest.training
    left_out = [f"MiST's fold {training['held_out_fold']}"] if training["held_out_fold"] else []
    left_out += [] if training["noncommercial"] else ["MiST's papers under a non-commercial licence"]
    lines = [
        f"# modalie model {manifest.version}",
        "",
        "Written from `manifest.json` by `modalie export` and `modalie evaluate --record`.",
        "",
        "For English sentences: MiST functions, modal triggers with their events, part of speech and the tree.",
        f"{manifest.encoder['num_hidden_layers']} layers of `{training['encoder']}`, "
        f"trained for {training['steps']:,} steps with seed {training['seed']}, stored as int8.",
        "",
        "## Training data",
        "",
        *(f"- {source['credit'] or ', '.join((*source['data'], *source['labels']))}" for source in training["sources"]),
        "",
        f"Left out: {'; '.join(left_out) or 'nothing'}.",
    ]
    if manifest.scores:
        lines += [
            "",
            "## Scores",
            "",
            "In percent, from `modalie evaluate`.",
            "",
            "| data | measure | score |",
            "|---|---|---|",
        ]
        lines += [
            f"| {data} | {name} | {score} |" for data, row in manifest.scores.items() for name, score in row.items()
        ]
    return lines
