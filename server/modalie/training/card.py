"""The model card, written from the manifest."""

from pathlib import Path

from modalie.inference.manifest import Manifest, write_manifest

CARD = "README.md"


def write_description(folder: Path, manifest: Manifest) -> None:
    write_manifest(folder, manifest)
    (folder / CARD).write_text("\n".join(_card(manifest)) + "\n", encoding="utf-8")


def _card(manifest: Manifest) -> list[str]:
    training = manifest.training
    left_out = [f"MiST's fold {training['held_out_fold']}"] if training["held_out_fold"] else []
    left_out += [] if training["noncommercial"] else ["MiST's papers under a non-commercial licence"]
    return [
        f"# modalie model {manifest.version}",
        "",
        "Written from `manifest.json` by `modalie export`.",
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
        "",
        "`scores` in the manifest holds what `modalie evaluate --record` measured, in percent.",
    ]
