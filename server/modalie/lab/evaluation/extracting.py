"""Measures of `extract`, in percent."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from modalie.lab.corpora.factuality import agreed_verdict
from modalie.lab.corpora.jsonl import read_json_lines
from modalie.lab.evaluation import benchie, carb
from modalie.lab.evaluation.rewriting import is_plain_fact, reading_matches
from modalie.lab.evaluation.tagging import Scores, share
from modalie.pipeline import Pipeline
from modalie.records import Result, Sentence, Triple


def _extracted(pipeline: Pipeline, sentences: Iterable[str]) -> Iterator[Result]:
    return pipeline.extract(Sentence(sentence, extract=True) for sentence in sentences)


def _on_event(result: Result, start: int) -> list[Triple]:
    return [triple for triple in result.triples if triple.event and triple.event.start == start]


def carb_scores(pipeline: Pipeline, folder: Path, *, odd: bool = False) -> Scores:
    sentences, gold = carb.half(folder, odd=odd)
    results = _extracted(pipeline, sentences)
    return carb.carb_scores(
        gold,
        {carb.sentence_key(one.sentence): [carb.as_tuple(triple.source) for triple in one.triples] for one in results},
    )


def benchie_scores(pipeline: Pipeline, path: Path) -> Scores:
    """On all lines, and on the even ones: the rules were developed on the odd ones."""
    rows = read_json_lines(path)
    results = _extracted(pipeline, (row["text"] for row in rows))
    found = [(row["facts"], [one.source for one in result.triples]) for row, result in zip(rows, results, strict=True)]
    even = {f"{measure}, even lines": value for measure, value in benchie.benchie_scores(found[1::2]).items()}
    return benchie.benchie_scores(found) | even


def coverage_scores(pipeline: Pipeline, path: Path) -> Scores:
    """How many labelled triples' events get an extracted triple, and how many of those get a right reading."""
    rows = read_json_lines(path)
    cases = [
        (wanted, _on_event(result, wanted["event"]["start"]))
        for row, result in zip(rows, _extracted(pipeline, (row["sentence"] for row in rows)), strict=True)
        for wanted in row["triples"]
    ]
    return {
        "events extracted": share(bool(found) for _, found in cases),
        "extracted readings right": share(
            any(reading_matches(reading, triple) for reading in wanted["readings"] for triple in found)
            for wanted, found in cases
            if found
        ),
    }


def factuality_scores(pipeline: Pipeline, path: Path) -> Scores:
    """On It Happened (Rudinger et al. 2018): of the predicates that get a triple, how many come out as plain facts."""
    rows = read_json_lines(path)
    plain: dict[str, list[bool]] = {"true": [], "false": []}
    for row, result in zip(rows, _extracted(pipeline, (" ".join(row["tokens"]) for row in rows)), strict=True):
        for predicate in row["predicates"]:
            found = _on_event(result, sum(len(token) + 1 for token in row["tokens"][: predicate["index"]]))
            if found and (verdict := agreed_verdict(predicate["votes"])):
                plain[verdict].append(any(map(is_plain_fact, found)))
    return _plain_facts({"non-events": plain["false"], "events": plain["true"]})


def event_scores(pipeline: Pipeline, path: Path) -> Scores:
    """On MEANTIME and GENIA: of the verbs that get a triple and whose events agree, how many are plain facts."""
    rows = read_json_lines(path)
    plain: dict[str, list[bool]] = {"facts": [], "non-facts": [], "denials": []}
    for row, result in zip(rows, _extracted(pipeline, (row["text"] for row in rows)), strict=True):
        for verb in {triple.event.start for triple in result.triples if triple.event}:
            events = [one for one in row["events"] if any(start <= verb < end for start, end in one["spans"])]
            unreal = [one["negated"] or one["uncertain"] or one.get("time") == "FUTURE" for one in events]
            kinds = {
                "facts": not any(unreal),
                "non-facts": all(unreal),
                "denials": all(one["negated"] for one in events),
            }
            for kind in (kind for kind, holds in kinds.items() if holds and events):
                plain[kind].append(any(map(is_plain_fact, _on_event(result, verb))))
    return _plain_facts(plain)


def _plain_facts(plain: dict[str, list[bool]]) -> Scores:
    """With how many there are of each kind, since some are few."""
    shares = {f"{kind} as plain facts": share(found) for kind, found in plain.items()}
    return shares | {kind: len(found) for kind, found in plain.items()}


def regulation_scores(pipeline: Pipeline, path: Path) -> Scores:
    """On the Nature of EU Rules: a sentence is called regulatory where it puts a duty or a ban on a bearer.

    Only the even lines count: the rules were developed on the odd ones.
    """
    rows = read_json_lines(path)[1::2]
    duties = [
        (
            [triple for triple in result.triples if triple.norm in ("required", "forbidden")],
            row["label"] == "regulatory",
        )
        for row, result in zip(rows, _extracted(pipeline, (row["text"] for row in rows)), strict=True)
    ]
    return {
        "EU accuracy": share(any(triple.bearer for triple in found) == regulatory for found, regulatory in duties),
        "regulatory sentences with a duty": share(bool(found) for found, regulatory in duties if regulatory),
    }
