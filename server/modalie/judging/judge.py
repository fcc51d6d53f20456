"""Passages to verdicts. An edge takes the reading of the extracted triple that has its names and its verb."""

import re
from collections.abc import Callable, Sequence

from modalie.documents import sentences_of
from modalie.judging.passages import checked
from modalie.records import Edge, Passage, Result, Sentence, Triple, Verdict, VerdictName
from modalie.syntax.dictionary import lemmas_of


def judge_passages(
    passages: Sequence[Passage], process: Callable[[Sequence[Sentence]], list[Result]]
) -> list[list[Verdict]]:
    verdicts = []
    for passage in map(checked, passages):
        results = process(list(sentences_of(passage.text)))
        verdicts.append([_verdict(passage, edge, results) for edge in passage.triples])
    return verdicts


def _verdict(passage: Passage, edge: Edge, results: list[Result]) -> Verdict:
    own = (passage.id, passage.doc, edge.subject, edge.relation, edge.object)
    if edge.error:
        return Verdict(*own, error=edge.error)
    for result in results:
        for one in result.triples:
            objects = " ".join((one.object, *one.arguments))
            pairs = ((edge.subject, one.subject), (edge.relation, one.lemma), (edge.object, objects))
            if all(_lemmas(given) & _lemmas(found) for given, found in pairs):
                start = result.offset or 0
                end = start + len(result.sentence)
                reading = (one.hasFactualityRating, one.negated, one.template, one.norm, one.attribution, one.condition)
                return Verdict(*own, _name(one), passage.text[start:end], start, end, *reading, one.trust)
    return Verdict(*own, "unsupported")


def _lemmas(text: str) -> set[str]:
    return {lemma for word in re.findall(r"[^\W_]+", text.lower()) for lemma in lemmas_of(word) or (word,)}


def _name(triple: Triple) -> VerdictName:
    if triple.template:
        return "modal"
    if triple.negated:
        return "denied"
    if triple.attribution:
        return "reported"
    if triple.condition:
        return "conditional"
    return "fact" if triple.asserted else "hedged"
