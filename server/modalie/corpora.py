"""Labelled sentences from the corpora, for training and evaluation."""

import csv
import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from modalie.records import Span
from modalie.scheme import MODAL_VERBS


class Tree(msgspec.Struct, frozen=True):
    spans: list[tuple[int, int]]
    tags: list[str]
    heads: list[int]  # from 1; 0 is the root
    relations: list[str]


class LabelledTrigger(msgspec.Struct, frozen=True):
    start: int
    end: int
    sense: str
    effects: list[str]
    negative: bool
    events: list[Span]


class LabelledModal(msgspec.Struct, frozen=True):
    text: str
    start: int
    functions: list[str]


class Labelled(msgspec.Struct, frozen=True):
    """A sentence with whichever labels its corpus has. `triggers` is None where they were not labelled."""

    sentence: str
    doc: str | None = None
    tree: Tree | None = None
    triggers: list[LabelledTrigger] | None = None
    modals: list[LabelledModal] = []


class Paper(msgspec.Struct, frozen=True):
    fold: int
    noncommercial: bool


def read_corpus(path: Path, data: Path) -> list[Labelled]:
    """A folder in MiST's layout, a CoNLL-U file, or JSON lines."""
    if path.is_dir():
        return [sentence for file in sorted(path.glob("*/*/*.mist")) for sentence in _read_mist(file)]
    if ".conllu" in path.suffixes:
        return _read_trees(path)
    return [msgspec.convert(_with_text(row, data), Labelled) for row in read_json_lines(path)]


def read_json_lines(path: Path) -> list[dict[str, Any]]:
    return msgspec.json.Decoder(dict[str, Any]).decode_lines(path.read_bytes())


def mist_papers(data: Path) -> dict[str, Paper]:
    licences = {row["mist_paper_id"]: row["license"] for row in _csv_rows(data / "mist/metadata.csv")}
    return {
        row[""]: Paper(int(row["standard_train_test_split:train_fold"]), "NC" in licences[row[""]])
        for row in _csv_rows(data / "mist/split_info.csv")
        if row["standard_train_test_split:in_testset"] == "False"
    }


def _csv_rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def _with_text(row: dict[str, Any], data: Path) -> dict[str, Any]:
    """Our labels for a public corpus name their sentence instead of copying it."""
    if "corpus" in row:
        return {**row, "sentence": _read_trees(data / row["corpus"])[row["index"]].sentence}
    return row


def _read_mist(file: Path) -> Iterator[Labelled]:
    doc = f"{file.parent.parent.name}_{file.stem}"
    for block in file.read_text(encoding="utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.split("\n") if "\t" in line]
        modals, start = [], 0
        for word, functions, *_ in rows:
            if functions != "_" and word.lower() in MODAL_VERBS:
                modals.append(LabelledModal(word, start, functions.split("-")))
            start += len(word) + 1
        if rows:
            yield Labelled(" ".join(row[0] for row in rows), doc, modals=modals)


@cache
def _read_trees(path: Path) -> list[Labelled]:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [_tree_sentence(block.split("\n")) for block in content.decode().strip().split("\n\n")]


def _tree_sentence(lines: list[str]) -> Labelled:
    text = next(line for line in lines if line.startswith("# text = ")).removeprefix("# text = ")
    tree, end = Tree([], [], [], []), 0
    for number, word, _, _, tag, _, head, relation, *_ in (line.split("\t") for line in lines if line[0] != "#"):
        if number.isdigit():
            start = text.find(word, end)
            end = start + len(word)
            tree.spans.append((start, end))
            tree.tags.append(tag)
            tree.heads.append(int(head))
            tree.relations.append(relation)
    return Labelled(text, tree=tree)
