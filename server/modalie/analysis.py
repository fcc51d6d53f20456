"""What the model says of a sentence: its words as a tree, and its triggers."""

from bisect import insort
from collections.abc import Collection, Container, Iterator

import msgspec

from modalie.records import Span, Trigger


class Word(msgspec.Struct, eq=False):
    """Tags are the Penn Treebank's; relations are those of spaCy's English models. Only the root has no head."""

    index: int
    text: str
    form: str  # lower case, contractions spelled out
    start: int
    end: int
    tag: str
    relation: str
    head: "Word | None"
    children: "list[Word]"
    cue: "Cue | None" = None  # the trigger that it is part of
    reached_by: "tuple[Cue, ...]" = ()  # the triggers that the model links to it

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}/{self.relation}>{self.head.text if self.head else ''}"

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")

    @property
    def span(self) -> Span:
        return Span(self.text, self.start, self.end)

    def attach(self, head: "Word | None", relation: str) -> None:
        if self.head is not None:
            self.head.children.remove(self)
        self.head, self.relation = head, relation
        if head is not None:
            insort(head.children, self, key=lambda word: word.index)

    def child(self, *relations: str) -> "Word | None":
        for child in self.children:
            if child.relation in relations:
                return child
        return None

    def all(self, *relations: str) -> "list[Word]":
        return [child for child in self.children if child.relation in relations] if self.children else []

    def child_in(self, forms: Container[str]) -> "Word | None":
        for child in self.children:
            if child.form in forms:
                return child
        return None

    def ancestors(self) -> "Iterator[Word]":
        word = self.head
        while word is not None:
            yield word
            word = word.head

    def subtree(self) -> "list[Word]":
        """In sentence order."""
        words = [self]
        for word in words:
            words += word.children
        return sorted(words, key=lambda word: word.index)

    def cues_nearby(self) -> "list[Cue]":
        """The triggers on it and on its children."""
        return list(dict.fromkeys(word.cue for word in (self, *self.children) if word.cue is not None))

    def first_conjunct(self) -> "Word":
        word = self
        while word.relation == "conj" and word.head is not None:
            word = word.head
        return word

    def conjuncts(self) -> "list[Word]":
        """All members of this word's coordination, itself included."""
        members = [self.first_conjunct()]
        for member in members:
            members += member.all("conj")
        return members


class Cue(msgspec.Struct, eq=False):
    """A trigger, tied to the words of the tree."""

    words: list[Word]
    events: list[Word]
    trigger: Trigger
    index: int = 0  # among the sentence's triggers


class Analysis(msgspec.Struct, eq=False):
    text: str
    words: list[Word]
    by_form: dict[str, list[Word]]
    lead_in: list[Word]  # of a list; with no list, all the words that the model reads
    items: list[list[Word]]
    cues: list[Cue] = []
    breaks: list[int] = []  # the words at which a sentence too long for one pass was cut

    def find(self, forms: Collection[str]) -> list[Word]:
        """The words with any of these forms, in sentence order."""
        if self.by_form.keys().isdisjoint(forms):
            return []
        found = [word for form in self.by_form.keys() & forms for word in self.by_form[form]]
        return sorted(found, key=lambda word: word.index) if len(found) > 1 else found

    def quote(self, first: Word, last: Word) -> str:
        return self.text[first.start : last.end]
