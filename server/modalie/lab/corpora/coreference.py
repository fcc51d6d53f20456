"""Coreference: GUM's, from the `Entity=` marks of its CoNLL-U files, and our own labels of pronouns."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from modalie.lab.corpora.files import text_of
from modalie.lab.corpora.jsonl import read_json_lines, read_passages

_BRACKET = re.compile(r"\(([^()]+)(\))?|(\d+)\)")
_MARKS = re.compile(r"Entity=([^|]+)")


class Markable(NamedTuple):
    entity: str
    kind: str  # person, place, abstract…
    end: int  # in the document's text
    heads: list[tuple[int, int]]  # the words of its minimal span


class Chains(NamedTuple):
    doc: str
    text: str
    markables: list[Markable]


class LabelledPronouns(NamedTuple):
    doc: str
    text: str
    pronouns: dict[int, list[str]]  # for where each starts, the head words of its antecedent


def read_pronouns(path: Path, data: Path) -> Iterator[LabelledPronouns]:
    for row, passage in zip(read_json_lines(path), read_passages(path, data), strict=True):
        pronouns = {one["start"]: one["antecedents"] for one in row["pronouns"]}
        yield LabelledPronouns(passage.doc or "", passage.sentence, pronouns)


def read_chains(path: Path) -> Iterator[Chains]:
    for document in text_of(path).split("# newdoc id = ")[1:]:
        text = ""
        markables: list[Markable] = []
        for block in document.strip().split("\n\n"):
            lines = block.split("\n")
            text += "\n\n" if "# newpar" in lines else " "
            start = len(text)
            text += next(line for line in lines if line.startswith("# text = ")).removeprefix("# text = ")
            markables += _markables(
                [line.split("\t") for line in lines if line.partition("\t")[0].isdigit()], text, start
            )
        yield Chains(document.partition("\n")[0], text, markables)


def _markables(rows: list[list[str]], text: str, end: int) -> Iterator[Markable]:
    spans: list[tuple[int, int]] = []
    opened: dict[str, list[tuple[list[str], int]]] = {}
    for row in rows:
        start = max(text.find(row[1], end), end)
        spans.append((start, end := start + len(row[1])))
        for opening, closed, closing in _BRACKET.findall(marks[1] if (marks := _MARKS.search(row[9])) else ""):
            if opening:
                fields = opening.split("-")
                opened.setdefault(fields[0], []).append((fields, len(spans) - 1))
            if (entity := closing or (closed and fields[0])) and opened.get(entity):
                (_, kind, _, _, _, minimal, *_), first = opened[entity].pop()
                places = [first + int(number) - 1 for number in minimal.split(",")]
                yield Markable(entity, kind, end, [spans[at] for at in places if at < len(spans)])
