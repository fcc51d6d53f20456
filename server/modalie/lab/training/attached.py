"""Small heads that are trained apart from the network, and kept as further files of its model folder.

    python -m modalie.lab.training.attached FROM TO

copies them from one model folder to another with the same word pieces. A run that starts from a model carries them.
"""

import sys
from pathlib import Path

from msgspec.structs import replace

from modalie.inference.manifest import Manifest, file_hash, read_manifest
from modalie.lab.training.card import write_description

Attached = dict[str, tuple[bytes, str]]  # for each file's name, its content and the credit for its training data


def attached_to(folder: Path) -> Attached:
    return {name: ((folder / name).read_bytes(), credit) for name, credit in read_manifest(folder).attached.items()}


def attach(folder: Path, files: Attached) -> Manifest:
    """Write the files, with their hashes in the manifest and their credits in the card."""
    manifest = read_manifest(folder)
    for name, (content, _) in files.items():
        (folder / name).write_bytes(content)
    hashes = manifest.sha256 | {name: file_hash(folder / name) for name in files}
    credited = manifest.attached | {name: credit for name, (_, credit) in files.items()}
    manifest = replace(manifest, sha256=hashes, attached=credited)
    write_description(folder, manifest)
    return manifest


if __name__ == "__main__":
    attach(Path(sys.argv[2]), attached_to(Path(sys.argv[1])))
