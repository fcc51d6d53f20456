"""Finding a source triple's words in its sentence."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

import msgspec

from modalie.analysis import Analysis, Word
from modalie.dictionary import verb_lemma
from modalie.inference.words import words_of
from modalie.records import SourceTriple
from modalie.rewrite.grammar import (
    AUXILIARIES,
    BE,
    SUBJECTS,
    branch_towards,
    lemma,
    words,
)
from modalie.scheme import MODAL_AUXILIARIES

_NEGATIONS = words("not never no")
_FUNCTION_WORDS = AUXILIARIES | _NEGATIONS | words("to also a an the")
_MOST_CANDIDATES = 12
_MOST_STARTS = 25  # on each side, for a word that the sentence repeats
_LONGEST_RUN = 60
_AS_GOOD = 0.3  # in cost


class Field(msgspec.Struct, gc=False):
    """One field of a triple, cut into words, each with the sentence's word that it stands for."""

    text: str
    spans: list[tuple[int, int]]
    forms: list[str]
    words: list[Word | None]

    @property
    def found(self) -> list[Word]:
        return [word for word in self.words if word is not None]

    @property
    def head(self) -> Word | None:
        """The top of the first phrase in the field."""
        for word in self.words:
            if word is not None and word.relation != "punct":
                while word.head is not None and word.head in self.words and word.head.relation != "punct":
                    word = word.head
                return word
        return None

    @property
    def offsets(self) -> tuple[int, ...]:
        """From its first word in the sentence to its last; empty if it has none there."""
        found = self.found
        return (min(word.start for word in found), max(word.end for word in found)) if found else ()

    def after(self, count: int) -> "Field":
        """The field without its first words."""
        if not count:
            return self
        start = self.spans[count][0] if count < len(self.spans) else len(self.text)
        spans = [(first - start, end - start) for first, end in self.spans[count:]]
        return Field(self.text[start:], spans, self.forms[count:], self.words[count:])


class Placement(msgspec.Struct, gc=False):
    """Where a triple stands in a sentence. `verb` is the relation's first main verb, or else its auxiliary."""

    analysis: Analysis
    verb: Word
    subject: Field
    relation: Field
    objects: list[Field]  # the object, then the further arguments

    @property
    def kept(self) -> set[Word]:
        return {word for field in (self.subject, self.relation, *self.objects) for word in field.words if word}


class Locator:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._cut = cache(cut)  # a sentence's triples repeat their fields
        self._forms = [word.form for word in analysis.words]
        self._places = {form: [word.index for word in words] for form, words in analysis.by_form.items()}

    def place(self, triple: SourceTriple, *, own_words: bool = False) -> list[Placement]:
        """The best placement, and any that is as good. None where the relation's verb is not in the sentence."""
        relation = self._cut(triple.relation)
        if not relation.forms:
            return []
        pivot = _pivot(relation.forms)
        anchors = self._places.get(relation.forms[pivot]) or self._inflected(relation.forms[pivot])
        subject, objects = self._cut(triple.subject), [self._cut(text) for text in (triple.object, *triple.arguments)]
        if triple.event is not None and not own_words and (given := self._given(triple.event, relation, anchors)):
            pivot, anchors = given
        elif len(anchors) > _MOST_CANDIDATES:
            cues = [word.index for field in (subject, *objects) for word in self._argument(field, 0, 1).found[:1]]
            anchors = sorted(anchors, key=lambda at: sum(abs(at - cue) for cue in cues))[:_MOST_CANDIDATES]
        placements = []
        for anchor in anchors:
            placed = self._relation(relation, pivot, anchor)
            verb = _main_verb(placed, self._analysis.words[anchor])
            placed_objects = [self._argument(field, verb.index, 1) for field in objects]
            placement = Placement(self._analysis, verb, self._argument(subject, verb.index, -1), placed, placed_objects)
            if own_words or (_is_whole(placement) and not _is_implicit_copula(placement)):
                placements.append(placement)
        if len(placements) < 2:
            return placements
        costs = sorted((_cost(placement), at) for at, placement in enumerate(placements))
        return [placements[at] for cost, at in costs if cost <= costs[0][0] + _AS_GOOD]

    def _given(self, offset: int, relation: Field, anchors: list[int]) -> tuple[int, list[int]] | None:
        """The source system's own offset counts if a word of the relation stands there."""
        for word in self._analysis.words:
            if word.start <= offset < word.end:
                if word.index in anchors:
                    return _pivot(relation.forms), [word.index]
                if word.form in relation.forms:
                    return relation.forms.index(word.form), [word.index]
        return None

    def _inflected(self, form: str) -> list[int]:
        wanted = verb_lemma(form)
        return [word.index for word in self._analysis.words if word.is_verb and lemma(word) == wanted != "be"]

    def _relation(self, field: Field, pivot: int, anchor: int) -> Field:
        placed: list[Word | None] = [None] * len(field.forms)
        placed[pivot] = self._analysis.words[anchor]
        for side, step in ((range(pivot - 1, -1, -1), -1), (range(pivot + 1, len(placed)), 1)):
            last = anchor
            for at in side:
                index = self._nearest(field.forms[at], last, step)
                if index is not None:
                    placed[at], last = self._analysis.words[index], index
        return Field(field.text, field.spans, field.forms, placed)

    def _nearest(self, form: str, index: int, step: int) -> int | None:
        places = self._places.get(form, ())
        at = bisect_left(places, index + 1) if step > 0 else bisect_left(places, index) - 1
        return places[at] if 0 <= at < len(places) else None

    def _argument(self, field: Field, verb: int, side: int) -> Field:
        """Fields are runs of the sentence's words, with gaps and in any order: take the longest run each time."""
        forms, sentence = field.forms, self._analysis.words
        placed: list[Word | None] = []
        lone: list[int] = []
        last = verb
        while len(placed) < len(forms):
            at = len(placed)
            starts = self._places.get(forms[at])
            if not starts:
                placed.append(None)
                continue
            start = starts[0]
            if len(starts) > 1:
                near = bisect_left(starts, last)
                starts = starts[max(near - _MOST_STARTS, 0) : near + _MOST_STARTS]
                start = max(starts, key=lambda to: (self._run(forms, at, to), (to - last) * side > 0, -abs(to - last)))
            length = self._run(forms, at, start)
            lone += [at] * (length == 1 and len(starts) > 1)
            placed += sentence[start : start + length]
            last, side = start + length - 1, 1
        for at in reversed(lone):  # "the" before a gap belongs to what follows the gap
            following = placed[at + 1] if at + 1 < len(placed) else None
            index = self._nearest(forms[at], following.index, -1) if following else None
            if index is not None:
                placed[at] = sentence[index]
        return Field(field.text, field.spans, forms, placed)

    def _run(self, forms: list[str], at: int, start: int) -> int:
        rest = forms[at : at + _LONGEST_RUN]
        if self._forms[start : start + len(rest)] == rest:
            return len(rest)
        length = 1
        while start + length < len(self._forms) and self._forms[start + length] == rest[length]:
            length += 1
        return length


def cut(text: str) -> Field:
    text = text.strip()
    spans, forms = words_of(text)
    return Field(text, spans, forms, [None] * len(spans))


def _pivot(forms: Sequence[str]) -> int:
    """The word to search for: the first with content, or else the last auxiliary."""
    for at, form in enumerate(forms):
        if form not in _FUNCTION_WORDS and form[0].isalnum() and not form.endswith("ly"):
            return at
    verbs = [at for at, form in enumerate(forms) if form in AUXILIARIES or form.endswith("ly")]
    return max(
        verbs,
        key=lambda at: (verb_lemma(forms[at], guess=False) != forms[at] or forms[at] in AUXILIARIES, at),
        default=0,
    )


def _main_verb(relation: Field, pivot: Word) -> Word:
    found = relation.found
    verbs = [word for word in found if word.is_verb or word.tag == "MD"]
    main = [word for word in verbs if word.relation not in ("aux", "auxpass") and word.tag != "MD"]
    # A "be" that the source system made up may have been matched with some other clause's.
    main = [word for word in main if word.form not in BE or word is pivot or _are_close(word, pivot)]
    if main:
        verb = main[0]
    elif pivot.tag in ("IN", "RB", "RP", "TO") and verbs:
        verb = verbs[-1]
    else:
        verb = pivot
    at = found.index(verb)
    while at + 2 < len(found) and found[at + 1].form == "-" and found[at + 1].start == found[at].end:
        at += 2  # "fine-tune" inflects at its end
    return found[at]


def _are_close(copula: Word, word: Word) -> bool:
    branch = branch_towards(copula, word)
    return 0 < word.index - copula.index <= 3 or (branch is not None and branch.relation not in SUBJECTS)


def _is_whole(placement: Placement) -> bool:
    """A modal or a negation that only the triple has would be lost by reading the sentence."""
    relation = placement.relation
    return not any(
        word is None and (form in MODAL_AUXILIARIES or form in _NEGATIONS)
        for form, word in zip(relation.forms, relation.words, strict=True)
    )


def _is_implicit_copula(placement: Placement) -> bool:
    """(Ann; is; a vet) from "Ann, a vet, is tall": the sentence has no such verb, whatever other "is" it has."""
    verb, relation = placement.verb, placement.relation
    if verb.form not in BE:
        made_up = relation.forms[0] in BE and (relation.words[0] is None or not _are_close(relation.words[0], verb))
        return made_up and not verb.is_verb
    subject, complement = placement.subject.head, placement.objects[0].head
    if complement is None or verb.relation in ("aux", "auxpass"):
        return False
    if subject is not None and branch_towards(verb, subject) is branch_towards(verb, complement) is not None:
        return True
    first = placement.objects[0].found[0]
    inverted = subject is not None and subject.index > verb.index
    return not (_are_close(verb, first) or _are_close(verb, complement) or inverted or len(relation.forms) > 1)


def _cost(placement: Placement) -> float:
    verb, found = placement.verb, placement.relation.found
    cost = 6.0 * placement.relation.words.count(None) + 0.5 * (found[-1].index - found[0].index)
    cost += 0 if verb.is_verb and verb.relation not in ("aux", "auxpass", "amod") else 2
    for weight, field in (
        (0.7, placement.subject),
        (1.0, placement.objects[0]),
        *((0.4, f) for f in placement.objects[1:]),
    ):
        if head := field.head:
            cost += weight * (_steps_between(verb, head) + 0.05 * abs(verb.index - head.index))
    return cost


def _steps_between(one: Word, other: Word) -> int:
    """Along the tree. Conjuncts share their subject, so steps between them are free on the verb's side."""
    steps, climbed = 0, {one: 0}
    for word in (one, *one.ancestors()):
        climbed[word] = steps
        steps += word.relation != "conj"
    for steps, word in enumerate((other, *other.ancestors())):
        if word in climbed:
            return steps + climbed[word]
    return len(climbed) + steps
