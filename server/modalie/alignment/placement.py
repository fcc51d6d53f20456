"""A triple's fields, tied to the words of its sentence."""

from collections.abc import Sequence

import msgspec

from modalie.syntax.analysis import Analysis, TriggerInTree, Word, by_index
from modalie.syntax.words import words_of


class Field(msgspec.Struct, gc=False):
    """One field of a triple, cut into words, each with the sentence's word that it stands for."""

    text: str
    spans: list[tuple[int, int]]
    forms: list[str]
    words: Sequence[Word | None]
    found: list[Word]  # those of `words` that the sentence has
    head: Word | None  # the top of the first phrase in the field

    @staticmethod
    def of(text: str, spans: list[tuple[int, int]], forms: list[str], words: Sequence[Word | None]) -> "Field":
        found = list(filter(None, words))
        return Field(text, spans, forms, words, found, _first_head(found))

    @property
    def offsets(self) -> tuple[int, ...]:
        """From its first word in the sentence to its last; empty if it has none there."""
        ordered = sorted(self.found, key=by_index)
        return (ordered[0].start, ordered[-1].end) if ordered else ()

    def after(self, count: int) -> "Field":
        """The field without its first words."""
        if not count:
            return self
        start = self.spans[count][0] if count < len(self.spans) else len(self.text)
        spans = [(first - start, end - start) for first, end in self.spans[count:]]
        return Field.of(self.text[start:], spans, self.forms[count:], self.words[count:])


def _first_head(found: list[Word]) -> Word | None:
    for word in found:
        if word.relation != "punct":
            inside = set(found)
            while word.head is not None and word.head in inside and word.head.relation != "punct":
                word = word.head
            noun = word.head if word.relation in ("det", "poss", "amod") else word.child("pobj")
            if noun is not None and noun not in inside:  # "by B" of "by A rather than B", "the B" of "the A and B"
                return next((member for member in noun.conjuncts() if member in inside), word)
            return word
    return None


def cut(text: str) -> Field:
    """A field that stands nowhere in the sentence."""
    text = text.strip()
    spans, forms = words_of(text)
    return Field(text, spans, forms, [None] * len(spans), [], None)


EMPTY = cut("")


class Anchor(msgspec.Struct, gc=False):
    """The verb of the event that a triple is about."""

    verb: Word
    only_auxiliary: bool = False  # the relation was no more than this verb's auxiliary
    judged_by: Word | None = None  # the auxiliary that stands for the verb in "but the second did not"
    seeming: TriggerInTree | None = None  # "X seems faulty": the verb is a trigger, and stands for "be"


class Placement(msgspec.Struct, gc=False):
    """Where a triple stands in a sentence. `verb` is the relation's first main verb, or else its auxiliary."""

    analysis: Analysis
    verb: Word
    subject: Field
    relation: Field
    objects: list[Field]  # the object, then the further arguments
    event: Anchor | None = None  # where the extractor has found it already

    @property
    def kept(self) -> set[Word]:
        kept = {*self.subject.found, *self.relation.found}
        for field in self.objects:
            kept.update(field.found)
        return kept
