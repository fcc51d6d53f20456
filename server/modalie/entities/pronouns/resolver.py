"""The pronouns in a batch's triples, given their `Referent` where the ranker is sure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from modalie.alignment.event import find_event
from modalie.alignment.placement import Placement
from modalie.documents.earlier import reach_of
from modalie.entities.pronouns.mentions import SUBJECTS, anaphors_in, stands_for_no_noun
from modalie.entities.pronouns.question import question_about
from modalie.entities.pronouns.ranker import Ranker
from modalie.entities.pronouns.referents import is_established, words_for
from modalie.events.event import read_event
from modalie.events.reading import fold
from modalie.lexicon.pronouns import ANAPHORS
from modalie.limits import CONTEXT_CHARACTERS, PRONOUNS_A_SENTENCE
from modalie.records import Sentence, SourceTriple
from modalie.syntax.analysis import Analysis, Referent, Word

_LONGEST_OBJECT = 12  # words
_Analyze = Callable[[Sequence[str]], list[Analysis]]


class Draft(Protocol):
    """A sentence with its triples placed."""

    @property
    def record(self) -> Sentence: ...
    @property
    def analysis(self) -> Analysis: ...
    @property
    def triples(self) -> Sequence[tuple[SourceTriple, list[Placement]]]: ...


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

    def resolve(self, batch: Sequence[Draft], analyze: _Analyze) -> None:
        """Those that a triple holds."""
        pronouns = [one for draft in batch if draft.analysis.find(ANAPHORS) for one in _held_in(draft)]
        self._resolve(pronouns, (draft.analysis for draft in batch), analyze)

    def resolve_all(self, records: Sequence[Sentence], analyses: Sequence[Analysis], analyze: _Analyze) -> None:
        pronouns = [one for pair in zip(records, analyses, strict=True) for one in _pronouns_in(*pair)]
        self._resolve(pronouns, analyses, analyze)

    def _resolve(self, pronouns: list[_Pronoun], batch: Iterable[Analysis], analyze: _Analyze) -> None:
        """An earlier sentence that the batch has not read by itself is read for the occasion."""
        if not pronouns:
            return
        known = {one.text: one for one in batch if not one.items and not one.later_sentences}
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
        bar = settings.subject if word.relation in SUBJECTS else settings.other
        if score < bar or not (words := words_for(word, chosen)):
            return None
        if not is_established(chosen, analysis, earlier) and any(map(_tells_a_fact, placements)):
            return None
        return Referent(chosen.analysis, chosen.mention.named, words, settings.calibration.score(score))


def earlier_for(pronoun: Word, record: Sentence) -> tuple[str, ...]:
    earlier = record.context.earlier[-reach_of(pronoun.form, pronoun.start) :] if record.context else ()
    # A repeat of its own sentence would be the same analysis in one batch, and another in the next.
    return tuple(text for text in earlier if len(text) <= CONTEXT_CHARACTERS and text != record.sentence)


def _pronouns_in(record: Sentence, analysis: Analysis) -> list[_Pronoun]:
    words = anaphors_in(analysis)[:PRONOUNS_A_SENTENCE] if len(record.sentence) <= CONTEXT_CHARACTERS else ()
    return [_Pronoun(word, analysis, earlier_for(word, record), []) for word in words if not stands_for_no_noun(word)]


def _held_in(draft: Draft) -> Iterator[_Pronoun]:
    placements = [one for _, placed in draft.triples for one in placed]
    for pronoun in _pronouns_in(draft.record, draft.analysis):
        if holding := [one for one in placements if _is_named(pronoun.word, one)]:
            yield pronoun._replace(placements=holding)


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
