"""Edges with their right verdicts. The file holds no passages, but names them by their lines in a corpus.

    # passages/dev.jsonl
    LINE  SUBJECT  RELATION  OBJECT  VERDICT/VERDICT  OFFSET

Fields are parted by tabs. LINE counts from 0, and OFFSET, which may be empty, is that of the word that states the edge.
"""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple, get_args

import msgspec

from modalie.errors import ModalieError
from modalie.lab.corpora.files import numbered_lines
from modalie.records import Edge, Passage, VerdictName


class Label(NamedTuple):
    verdicts: frozenset[str]  # any of them is right
    offset: int | None = None


class LabelledPassage(NamedTuple):
    passage: Passage
    labels: tuple[Label, ...]  # one for each edge


class _Text(msgspec.Struct):
    text: str
    doc: str | None = None


def read_passages(path: Path) -> list[Passage]:
    texts = (msgspec.json.decode(line, type=_Text) for _, line in numbered_lines(path))
    return [Passage(one.text, (), str(line), one.doc) for line, one in enumerate(texts)]


def read_edges(path: Path, data: Path | None) -> list[LabelledPassage]:
    lines = numbered_lines(path)
    corpus = (data or path.parent) / next(lines, (0, ""))[1].removeprefix("#").strip()
    if not corpus.is_file():
        raise ModalieError(f"{path} must open with `# FILE`, the passages' file in {data or path.parent}")
    passages = read_passages(corpus)
    rows: defaultdict[Passage, list[tuple[Edge, Label]]] = defaultdict(list)
    for number, line in lines:
        try:
            passage, subject, relation, object_, verdicts, offset = line.split("\t")
            label = Label(frozenset(verdicts.split("/")), int(offset) if offset.strip() else None)
            if unknown := label.verdicts.difference(get_args(VerdictName)):
                raise ValueError(f"{min(unknown)!r} is no verdict")
            rows[passages[int(passage)]].append((Edge(subject, relation, object_), label))
        except (ValueError, IndexError) as error:
            raise ModalieError(f"{path}, line {number}: {error}") from None
    return [
        LabelledPassage(
            msgspec.structs.replace(passage, triples=tuple(edge for edge, _ in found)),
            tuple(label for _, label in found),
        )
        for passage, found in rows.items()
    ]
