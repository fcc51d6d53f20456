"""Labelled pronouns as questions for the ranker."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from modalie.documents import sentences_of
from modalie.entities.pronouns.meanings import Meanings
from modalie.entities.pronouns.mentions import NOUN_SUBJECTS, Mention, anaphors_in
from modalie.entities.pronouns.question import Question, question_about
from modalie.entities.pronouns.resolver import earlier_for
from modalie.in_context import own_start, text_to_read
from modalie.lab.corpora.coreference import Chains, LabelledPronouns
from modalie.lab.corpora.labelled import Labelled, LabelledVerb
from modalie.lexicon.pronouns import ANAPHORS
from modalie.pipeline import Pipeline
from modalie.records import Sentence
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.words import words_of

_IT_BEFORE = re.compile(r"\bit\W*(\w+ ){0,3}$", re.I)


class Example(NamedTuple):
    doc: str
    question: Question
    right: list[bool]  # for each candidate; none is where the answer is "none"
    verbs: int = 1  # how many labelled verbs have it as their subject


class _Text:
    """Its sentences, each analysed when it is first needed."""

    def __init__(self, pipeline: Pipeline, records: Iterable[Sentence]) -> None:
        self._pipeline, self.records = pipeline, list(records)
        self._starts = [record.offset or 0 for record in self.records]
        self._analyses: dict[int, Analysis] = {}
        self._alone: dict[str, Analysis] = {}
        self.offsets: dict[Analysis, int] = {}  # in the text

    def number_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def analysis(self, at: int) -> Analysis:
        if not isinstance(text := text_to_read(self.records[at]), str):
            if at not in self._analyses:
                (self._analyses[at],) = self._pipeline.analyze([text])
                self.offsets[self._analyses[at]] = self._starts[at] - own_start(self.records[at])
            return self._analyses[at]
        return self._read(text, at)

    def _read(self, text: str, before: int) -> Analysis:
        if text not in self._alone:
            (self._alone[text],) = self._pipeline.analyze([text])
        at = next(at for at in range(before, -1, -1) if self.records[at].sentence == text)
        self.offsets[self._alone[text]] = self._starts[at]
        return self._alone[text]

    def question(self, at: int, pronoun: Word, meanings: Meanings) -> Question:
        earlier = earlier_for(pronoun, self.records[at])
        return question_about(pronoun, self.analysis(at), [self._read(text, at) for text in earlier], meanings)


def from_verbs(
    pipeline: Pipeline, passages: Iterable[Labelled], meanings: Meanings, *, lines: bool = False
) -> Iterator[Example]:
    """The labels give head words, so each mention with such a word is right. With `lines`, each stands alone."""
    for passage in passages:
        verbs = [verb for verb in passage.verbs if verb.subjects and _may_have_a_pronoun(verb, passage.sentence)]
        if not verbs:
            continue
        text = _Text(pipeline, [Sentence(passage.sentence)] if lines else sentences_of(passage.sentence))
        labelled: dict[tuple[int, Word], list[list[str]]] = {}
        for verb in verbs:
            forms = ANAPHORS.intersection(subject.lower() for subject in verb.subjects or ())
            analysis = text.analysis(at := text.number_at(verb.start))
            start = verb.start - text.offsets[analysis]
            if pronoun := _subject_among(forms, start, analysis) if forms else _empty_subject(start, analysis):
                labelled.setdefault((at, pronoun), []).append(verb.antecedents or [])
        for (at, pronoun), labels in labelled.items():
            question = text.question(at, pronoun, meanings)
            right = _with_heads(question, [word for label in labels for word in label])
            yield Example(passage.doc or "", question, right, len(labels))


def from_pronouns(pipeline: Pipeline, passages: Iterable[LabelledPronouns], meanings: Meanings) -> Iterator[Example]:
    for doc, content, pronouns in passages:
        text = _Text(pipeline, sentences_of(content))
        for start, heads in pronouns.items():
            analysis = text.analysis(at := text.number_at(start))
            for pronoun in (word for word in anaphors_in(analysis) if word.start + text.offsets[analysis] == start):
                question = text.question(at, pronoun, meanings)
                yield Example(doc, question, _with_heads(question, heads))


def _may_have_a_pronoun(verb: LabelledVerb, text: str) -> bool:
    return verb.antecedents is not None or (verb.subjects == ["-"] and bool(_IT_BEFORE.search(text, 0, verb.start)))


def _empty_subject(verb: int, analysis: Analysis) -> Word | None:
    """The labels give no subject to the "is" of "it is hard to tell"."""
    found = (word for word in anaphors_in(analysis) if word.form == "it" and word.relation in NOUN_SUBJECTS)
    return next((word for word in found if word.head and word.head.start == verb), None)


def _subject_among(forms: frozenset[str], verb: int, analysis: Analysis) -> Word | None:
    """The nearest before the verb, unless one is the verb's own child: "is it"."""
    found = [word for word in anaphors_in(analysis) if word.form in forms]
    own = [word for word in found if word.head and word.head.start == verb and word.relation.startswith("nsubj")]
    return next(reversed(own or [word for word in found if word.start < verb and word.relation != "dobj"]), None)


def _with_heads(question: Question, heads: list[str]) -> list[bool]:
    """Which candidates are headed by one of these words, or failing that, are about one."""
    forms = {words_of(head)[1][-1] for head in heads}
    mentions = [candidate.mention for candidate in question.candidates]
    fits = ([any(word.form in forms for word in way(one)) for one in mentions] for way in (_name_parts, _of_phrase))
    return next(filter(any, fits), [False] * len(mentions))


def _name_parts(mention: Mention) -> list[Word]:
    heads = mention.head.conjuncts() if mention.group else [mention.head, mention.named]
    for head in heads:
        heads += [word for word in head.all("compound") if word.tag == head.tag == "NNP"]
    return heads


def _of_phrase(mention: Mention) -> list[Word]:
    """As in "thousands of people"."""
    of = mention.head.child_in(("of",))
    return [*mention.head.all("compound", "nummod"), *(of.children if of else ())]


def from_chains(pipeline: Pipeline, documents: Iterable[Chains], meanings: Meanings) -> Iterator[Example]:
    for doc, content, markables in documents:
        text = _Text(pipeline, sentences_of(content))
        heads = {start: markable for markable in markables for start, _ in markable.heads}
        ends: dict[tuple[str, int], int] = {
            (markable.entity, start): markable.end for markable in markables for start, _ in markable.heads
        }
        for at, record in enumerate(text.records):
            if ANAPHORS.isdisjoint(record.sentence.lower().replace("'", " ").replace("’", " ").split()):
                continue
            analysis = text.analysis(at)
            for pronoun in (word for word in anaphors_in(analysis) if word.start >= own_start(record)):
                question, own = text.question(at, pronoun, meanings), heads.get(text.offsets[analysis] + pronoun.start)
                right = []
                for sentence, mention, _ in question.candidates:
                    offset, last = text.offsets[sentence], mention.head.conjuncts()[-1]
                    end = ends.get((own.entity if own else "", offset + mention.head.start))
                    right.append(
                        end is not None and mention.group == (last is not mention.head and offset + last.end <= end)
                    )
                yield Example(doc, question, right)
