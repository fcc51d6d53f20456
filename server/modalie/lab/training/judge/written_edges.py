"""Short sentences that word one general relation each, with edges that they state and edges that they do not.

Real passages show too few wordings of each relation to teach that "result from" is CAUSES turned round.
"""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from modalie.lab.corpora.edges import Label, LabelledPassage
from modalie.lab.training.judge.made_edges import AS_READ, UNSUPPORTED, Labelled, words_in
from modalie.records import Edge, Passage

_DRAWS = 3  # of names, for each wording
_STATED = 3  # edges of a sentence
_SLOT = re.compile(r"\b[ABC]\b")


class _Relation(msgspec.Struct, forbid_unknown_fields=True):
    wordings: str
    names: str = ""
    close: str = ""
    both_ways: bool = False


class _Field(msgspec.Struct, forbid_unknown_fields=True):
    a: list[str]
    b: list[str]
    relations: dict[str, _Relation]
    c: list[str] = []  # a word that a wording shares with its relation's names: "the C of B", C_OF
    turned: int = 1  # edges of a sentence that run the wrong way
    others: int = 2  # and that have another relation


class _Written(msgspec.Struct, forbid_unknown_fields=True):
    openings: list[str]
    endings: list[str]
    fields: dict[str, _Field]


def read_written(path: Path) -> Iterator[LabelledPassage]:
    written, random = msgspec.convert(tomllib.loads(path.read_text("utf-8")), _Written), Random(0)
    for field in written.fields.values():
        for relation in field.relations.values():
            for wording in relation.wordings.split("|") * _DRAWS:
                a, b = random.choice(field.a), random.choice(field.b)
                slots = {"A": a, "B": b} | ({"C": random.choice(field.c)} if field.c else {})
                text = f"{random.choice(written.openings)}{_filled(wording, slots)}{random.choice(written.endings)}."
                named, labels = zip(*_edges(a, b, relation, field, random), strict=True)
                edges = tuple(replace(edge, relation=_with_role(edge.relation, slots)) for edge in named)
                yield LabelledPassage(Passage(text[0].upper() + text[1:], edges, doc=wording), labels)


def _filled(wording: str, slots: dict[str, str]) -> str:
    return _SLOT.sub(lambda slot: slots[slot[0]], wording)


def _with_role(name: str, slots: dict[str, str]) -> str:
    return "_".join(slots[part].upper() if part == "C" else part for part in name.split("_"))


def _edges(a: str, b: str, relation: _Relation, field: _Field, random: Random) -> Iterator[Labelled]:
    def some(names: list[str], most: int) -> list[str]:
        return random.sample(names, min(most, len(names)))

    own, stated = relation.names.split(), Label(AS_READ)
    apart = [one for key, one in field.relations.items() if one is not relation and key not in relation.close.split()]
    yield from ((_edge(a, name, b), stated) for name in some(own, _STATED))
    turned = stated if relation.both_ways else UNSUPPORTED
    yield from ((_edge(b, name, a), turned) for name in some(own, field.turned))
    for name in some(own, 1):
        yield from ((_edge(other, name, b), UNSUPPORTED) for other in some(_namesakes(a, field.a), 1))
        yield from ((_edge(a, name, other), UNSUPPORTED) for other in some(_namesakes(b, field.b), 1))
    others = [name for one in apart for name in one.names.split()]
    yield from ((_edge(a, name, b), UNSUPPORTED) for name in some(others, field.others))


def _namesakes(name: str, names: list[str]) -> list[str]:
    """As "bone loss" is of "bone pain"."""
    return [other for other in names if other != name and words_in(other) & words_in(name)]


def _edge(a: str, name: str, b: str) -> Edge:
    return Edge(b, name[1:], a) if name.startswith("~") else Edge(a, name, b)
