"""A sentence with its labels, whether a corpus gave them or a model."""

from typing import Any

import msgspec

from modalie.records import Span
from modalie.syntax.analysis import Analysis


class Tree(msgspec.Struct, frozen=True):
    spans: list[tuple[int, int]]
    tags: list[str]
    heads: list[int]  # from 1; 0 is the root
    relations: list[str]


class LabelledTrigger(msgspec.Struct, frozen=True):
    """What the corpus does not label is None."""

    text: str
    start: int
    end: int
    sense: str | None = None
    effects: list[str] | None = None
    negative: bool | None = None
    events: list[Span] | None = None
    event_spans: list[Span] | None = None
    score: float | None = None


class LabelledModal(msgspec.Struct, frozen=True):
    text: str
    start: int
    functions: list[str]
    shares: dict[str, float] | None = None  # of the votes for each function, where they differed

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class LabelledVerb(msgspec.Struct, frozen=True):
    text: str
    start: int
    readings: list[str]  # any of them is right
    subjects: list[str] | None = None  # head words, any of which is right; "-" for none
    antecedents: list[str] | None = None  # of a pronoun; empty where it stands for no noun of the passage

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Labelled(msgspec.Struct, frozen=True):
    """A sentence with whichever labels its corpus has. `triggers` is None where they were not labelled."""

    sentence: str
    doc: str | None = None
    tree: Tree | None = None
    triggers: list[LabelledTrigger] | None = None
    modals: list[LabelledModal] = []
    partial: bool = False  # it may have more triggers than those listed
    genre: str | None = None
    verbs: list[LabelledVerb] = []
    stance: str | None = None

    @property
    def has_labels(self) -> bool:
        return bool(self.tree or self.modals or self.verbs or self.stance) or self.triggers is not None

    @property
    def has_all_triggers(self) -> bool:
        return self.triggers is not None and not self.partial

    def but(self, **changes: Any) -> "Labelled":
        return msgspec.structs.replace(self, **changes)


def as_labelled(analysis: Analysis) -> Labelled:
    """What the model says, in the shape of a corpus."""
    words, triggers = analysis.words, [trigger.record for trigger in analysis.triggers]
    tree = Tree(
        [(word.start, word.end) for word in words],
        [word.tag for word in words],
        [word.head.index + 1 if word.head else 0 for word in words],
        [word.relation for word in words],
    )
    modals = [LabelledModal(one.text, one.start, list(one.functions)) for one in triggers if one.functions]
    return Labelled(
        analysis.text, None, tree, msgspec.convert(triggers, list[LabelledTrigger], from_attributes=True), modals
    )


def token_spans(tokens: list[str]) -> list[Span]:
    """In the tokens joined by spaces."""
    spans, start = [], 0
    for token in tokens:
        spans.append(Span(token, start, start + len(token)))
        start += len(token) + 1
    return spans
