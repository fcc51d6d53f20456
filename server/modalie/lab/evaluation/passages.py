"""Measures of `extract` on whole passages whose verbs are labelled, in percent."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from modalie.documents.abbreviations.definitions import definitions_in
from modalie.lab.corpora.jsonl import read_passages
from modalie.lab.corpora.labelled import Labelled, LabelledVerb
from modalie.lab.evaluation.rewriting import has_inner_not, is_plain_fact
from modalie.lab.evaluation.tagging import Scores, share
from modalie.pipeline import Pipeline
from modalie.records import Result, Triple
from modalie.scheme import NO_PREDICATE, PLAIN_FACT, RATING_OF_PART, TEMPLATE_OF_PART

_TRUSTS = (0.7, 0.8, 0.9, 0.95)


class Outcome(NamedTuple):
    """A labelled verb, with the triples that it got."""

    verb: LabelledVerb
    triples: list[Triple]
    passage: Labelled
    sentence: str

    @property
    def is_right(self) -> bool:
        return all(map(self.is_read_right, self.triples))

    @property
    def is_false_fact(self) -> bool:
        denied = all("neg" in reading for reading in self.verb.readings)
        return PLAIN_FACT not in self.verb.readings and any(
            is_plain_fact(triple) or (triple.asserted and denied and not has_inner_not(triple))
            for triple in self.triples
        )

    @property
    def has_subject(self) -> bool:
        return "-" not in (self.verb.subjects or "-")

    def is_read_right(self, triple: Triple) -> bool:
        return any(_matches(reading, triple) for reading in self.verb.readings)

    def has_right_subject(self, triple: Triple) -> bool:
        return _holds(triple.subject, (*(self.verb.subjects or ()), *(self.verb.antecedents or ())))

    @property
    def about_its_pronoun(self) -> Triple | None:
        """The first triple that has the labelled pronoun as its subject."""
        forms = [one.lower() for one in self.verb.subjects or () if self.verb.antecedents is not None]
        return next((triple for triple in self.triples if triple.subject.lower() in forms[:1]), None)

    @property
    def names_of_antecedents(self) -> list[str]:
        """A name spells an abbreviation out, where a label has its short form."""
        heads = self.verb.antecedents or []
        shorts = {head.removesuffix("s") for head in heads}
        defined = definitions_in(self.passage.sentence)
        return heads + [one.long for one in defined if one.short.removesuffix("s") in shorts]

    def is_right_edge(self, triple: Triple) -> bool:
        return self.is_read_right(triple) and self.has_right_subject(triple)


def _holds(text: str, heads: Iterable[str]) -> bool:
    patterns = (rf"(?<![\w-]){re.escape(head)}(?![\w-])" if head != "%" else head for head in heads if head != "-")
    return any(re.search(pattern, text, re.I) for pattern in patterns)


def _matches(reading: str, triple: Triple) -> bool:
    """An attribution or a condition counts only where it alone keeps the triple from being asserted."""
    parts = set(reading.split("+"))
    template = next((TEMPLATE_OF_PART[part] for part in parts if part in TEMPLATE_OF_PART), None)
    rating = next((RATING_OF_PART[part] for part in parts if part in RATING_OF_PART), "true")
    denied = triple.negated or has_inner_not(triple)
    if reading == NO_PREDICATE or (template, rating, "neg" in parts) != (
        triple.template,
        triple.hasFactualityRating,
        denied,
    ):
        return False
    qualified = triple.attribution is not None or triple.condition is not None
    return rating != "true" or triple.negated or qualified == bool(parts & {"attr", "cond"})


def outcomes(pipeline: Pipeline, passages: Sequence[Labelled]) -> list[Outcome]:
    results = pipeline.extract({"text": one.sentence, "doc": str(at)} for at, one in enumerate(passages))
    by_passage = {doc: list(some) for doc, some in groupby(results, lambda result: result.doc)}
    return [one for at, passage in enumerate(passages) for one in _outcomes(passage, by_passage.get(str(at), []))]


def _outcomes(passage: Labelled, results: list[Result]) -> Iterable[Outcome]:
    for verb in passage.verbs:
        result = next((one for one in reversed(results) if (one.offset or 0) <= verb.start), results[0])
        start = verb.start - (result.offset or 0)
        triples = [triple for triple in result.triples if triple.event and triple.event.start == start]
        yield Outcome(verb, triples, passage, result.sentence)


def scores_of(every: Sequence[Outcome]) -> Scores:
    read = [one for one in every if one.triples and one.verb.readings != [NO_PREDICATE]]
    duties = [one for one in every if all("req" in reading or "allow" in reading for reading in one.verb.readings)]
    quoted = [one for one in every if all("attr" in reading for reading in one.verb.readings)]
    return {
        "right reading": share(one.is_right for one in read),
        "false facts": share(one.is_false_fact for one in read if PLAIN_FACT not in one.verb.readings),
        "lost facts": share(
            not any(map(is_plain_fact, one.triples)) for one in read if one.verb.readings == [PLAIN_FACT]
        ),
        **_edge_scores(every, 0),
        "duties right": share(any(map(one.is_right_edge, one.triples)) for one in duties if one.has_subject),
        "attributed verbs asserted": share(any(triple.asserted for triple in one.triples) for one in quoted),
        **_pronoun_scores(every),
    }


def _pronoun_scores(every: Sequence[Outcome]) -> Scores:
    pronouns = [(one, triple) for one in every if (triple := one.about_its_pronoun)]
    resolved = [(one, own.subject_name) for one, own in pronouns if own.subject_name.lower() != own.subject.lower()]
    if not pronouns:
        return {}
    return {
        "pronouns resolved": 100 * len(resolved) / len(pronouns),
        "resolved rightly": share(_holds(name, one.verb.antecedents or ()) for one, name in resolved),
        "resolved rightly, with long forms": share(_holds(name, one.names_of_antecedents) for one, name in resolved),
    }


def _edge_scores(every: Sequence[Outcome], trust: float) -> Scores:
    edges = [(one, [edge for edge in one.triples if edge.asserted and (edge.trust or 0) >= trust]) for one in every]
    return {
        "wrong edges": share(not one.is_right_edge(edge) for one, some in edges for edge in some),
        "facts kept": share(
            any(is_plain_fact(edge) and one.has_right_subject(edge) for edge in some)
            for one, some in edges
            if one.verb.readings == [PLAIN_FACT] and one.has_subject
        ),
    }


def passage_scores(pipeline: Pipeline, path: Path) -> dict[str, Scores]:
    """For all passages, for each genre, and at several values of `min_trust`."""
    every = outcomes(pipeline, read_passages(path, None))
    scores = {"": scores_of(every)}
    for genre in sorted({one.passage.genre for one in every if one.passage.genre}):
        scores[f": {genre}"] = scores_of([one for one in every if one.passage.genre == genre])
    if any(triple.trust for one in every for triple in one.triples):
        scores |= {f": trust {trust}": _edge_scores(every, trust) for trust in _TRUSTS}
    return scores
