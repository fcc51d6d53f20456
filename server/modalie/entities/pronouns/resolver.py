"""The pronouns in a batch's triples, given their `Referent` where the ranker is sure."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from modalie.alignment.event import find_event
from modalie.alignment.placement import Placement
from modalie.documents.earlier import reach_of
from modalie.entities.pronouns.mentions import NOUN_SUBJECTS, anaphors_in, stands_for_no_noun
from modalie.entities.pronouns.question import question_about
from modalie.entities.pronouns.ranker import Ranker
from modalie.entities.pronouns.referents import is_established, is_only_supposed, words_for
from modalie.events.event import read_event
from modalie.events.reading import fold
from modalie.limits import CONTEXT_CHARACTERS, PRONOUNS_A_SENTENCE
from modalie.records import Sentence, context_of
from modalie.syntax.analysis import Analysis, Referent, Word

_LONGEST_OBJECT = 12  # words
_LIKELY = 0.5  # an antecedent need not be sure enough for a name to put a fact in doubt


class _Pronoun(NamedTuple):
    word: Word
    analysis: Analysis
    earlier: tuple[str, ...]
    placements: list[Placement]  # that hold it


class Resolver:
    def __init__(self, read: Callable[[], Ranker]) -> None:
        self._read = read

    @cached_property
    def _ranker(self) -> Ranker:
        return self._read()

    def resolve(
        self,
        records: Sequence[Sentence],
        analyses: Sequence[Analysis],
        analyze: Callable[[Sequence[str]], list[Analysis]],
        placements: Sequence[list[Placement]] | None = None,
    ) -> None:
        """With the `placements` of each sentence's triples, only the pronouns that those hold.

        An earlier sentence that the batch has not read by itself is read for the occasion.
        """
        each = zip(records, analyses, placements or repeat(None), strict=False)
        pronouns = [one for sentence in each for one in _pronouns_in(*sentence)]
        if not pronouns:
            return
        known = {one.text: one for one in analyses if not one.items and not one.later_sentences}
        if unread := list(dict.fromkeys(text for one in pronouns for text in one.earlier if text not in known)):
            known.update(zip(unread, analyze(unread), strict=True))
        for pronoun in pronouns:
            if referent := self._referent(pronoun, [known[text] for text in pronoun.earlier]):
                pronoun.analysis.referents[pronoun.word] = referent

    def _referent(self, pronoun: _Pronoun, earlier: list[Analysis]) -> Referent | None:
        word, analysis, _, placements = pronoun
        question = question_about(word, analysis, earlier, self._ranker.meanings)
        if not question.candidates:
            return None
        at, score = self._ranker.best(question)
        settings, chosen = self._ranker.settings, question.candidates[at]
        bar = settings.subject if word.relation in NOUN_SUBJECTS else settings.other
        if settings.calibration.score(score) > _LIKELY and is_only_supposed(word, chosen, analysis):
            analysis.supposed.add(word)
        if score < bar or not (words := words_for(word, chosen)):
            return None
        if not is_established(chosen, analysis, earlier) and any(map(_tells_a_fact, placements)):
            return None
        return Referent(chosen.analysis, chosen.mention.named, words, settings.calibration.score(score))


def earlier_for(pronoun: Word, record: Sentence) -> tuple[str, ...]:
    earlier = context_of(record).earlier[-reach_of(pronoun.form, pronoun.start) :]
    # A repeat of its own sentence would be the same analysis in one batch, and another in the next.
    return tuple(text for text in earlier if len(text) <= CONTEXT_CHARACTERS and text != record.sentence)


def _pronouns_in(record: Sentence, analysis: Analysis, placements: list[Placement] | None) -> Iterator[_Pronoun]:
    if len(record.sentence) > CONTEXT_CHARACTERS:
        return
    for word in anaphors_in(analysis)[:PRONOUNS_A_SENTENCE]:
        holding = [one for one in placements or () if _is_named(word, one)]
        if (holding or placements is None) and not stands_for_no_noun(word):
            yield _Pronoun(word, analysis, earlier_for(word, record), holding)


def _is_named(pronoun: Word, placement: Placement) -> bool:
    """A long object meets no other, with its pronoun or without."""
    object_ = placement.objects[0].found
    return pronoun in placement.subject.found or (len(object_) <= _LONGEST_OBJECT and pronoun in object_)


def _tells_a_fact(placement: Placement) -> bool:
    """Or a denial. A triple that keeps all alternatives loses their doubt."""
    verb = (placement.event or find_event(placement)).verb
    reading = fold(read_event(placement.analysis, verb).reading.layers)
    sure = reading.rating == "true" or "alternative" in reading.basis
    return sure and reading.attribution is None and reading.condition is None
