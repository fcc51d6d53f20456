"""Every measure whose data is in the folder of corpora, and those of further files."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from modalie.errors import ModalieError
from modalie.lab.corpora import read_corpus
from modalie.lab.corpora.labelled import Labelled, as_labelled
from modalie.lab.corpora.mist import mist_papers
from modalie.lab.evaluation import tagging
from modalie.lab.evaluation.abbreviations import abbreviation_scores
from modalie.lab.evaluation.edges import edge_scores
from modalie.lab.evaluation.extracting import (
    benchie_scores,
    carb_scores,
    coverage_scores,
    event_scores,
    factuality_scores,
    regulation_scores,
)
from modalie.lab.evaluation.passages import passage_scores
from modalie.lab.evaluation.rewriting import converted_cases, rewrite_scores
from modalie.lab.evaluation.tagging import Pairs, Scores
from modalie.pipeline import Pipeline

_TAGGING = (
    "modality/dev.jsonl",
    "modality/cases.jsonl",
    "teacher-trees/papers-dev.conllu.gz",
    "teacher-trees/gum-dev.conllu.gz",
    "propbank-ewt/dev.jsonl",
)
_EXTRACTING: dict[str, Callable[[Pipeline, Path], Scores]] = {
    "modality/dev.jsonl": coverage_scores,
    "modality/cases.jsonl": coverage_scores,
    "ab3p/dev.jsonl.gz": lambda _, path: abbreviation_scores(path),
    "carb": carb_scores,
    "benchie/dev.jsonl": benchie_scores,
    "uds-ih2/aligned-dev.jsonl": factuality_scores,
    "meantime/dev.jsonl": event_scores,
    "genia-event/dev.jsonl": event_scores,
    "eu-regulatory/dev.jsonl": regulation_scores,
}
_REWRITING = ("modality/dev.jsonl", "modality/cases.jsonl", "modality/real.jsonl")


def evaluate_all(
    pipeline: Pipeline,
    data: Path | None,
    cases: Sequence[Path] = (),
    labels: Sequence[Path] = (),
    edges: Sequence[Path] = (),
) -> dict[str, Scores]:
    scores: dict[str, Scores] = {}
    judged = ((name, edge_scores(pipeline, path, data)) for name, path in _named(edges))
    for name, values in chain(_measured(pipeline, data, cases, labels), judged):
        scores.setdefault(name, {}).update({measure: round(value, 1) for measure, value in values.items()})
    if not scores:
        raise ModalieError(f"{data} holds none of the evaluation sets; docs/training.md gives the layout")
    return scores


def paired(pipeline: Pipeline, rows: Sequence[Labelled]) -> Pairs:
    return list(zip(rows, map(as_labelled, pipeline.analyze([row.sentence for row in rows])), strict=True))


def _measured(
    pipeline: Pipeline, data: Path | None, cases: Sequence[Path], labels: Sequence[Path]
) -> Iterator[tuple[str, Scores]]:
    def present(names: Sequence[str]) -> list[tuple[str, Path]]:
        return [(name, data / name) for name in names if data and (data / name).exists()]

    fold = pipeline.analyzer.manifest.training["held_out_fold"]
    if data and (held_out := {doc for doc, paper in mist_papers(data).items() if paper.fold == fold}):
        rows = [row for row in read_corpus(data / "mist/instance-wise", data) if row.modals and row.doc in held_out]
        yield f"mist fold {fold}", tagging.function_scores(paired(pipeline, rows))
    for name, path in (*present(_TAGGING), *_named(labels)):
        rows = [row for row in read_corpus(path, data) if row.has_labels]
        pairs = paired(pipeline, rows)
        yield name, _tagging_scores(pairs)
        for genre in sorted({row.genre for row in rows if row.genre}):
            yield f"{name}: {genre}", _tagging_scores([pair for pair in pairs if pair[0].genre == genre])
    for name, path in (*present(_REWRITING), *_named(cases)):
        yield name, rewrite_scores(converted_cases(pipeline, path))
    for name, path in present(list(_EXTRACTING)):
        yield name, _EXTRACTING[name](pipeline, path)
    for name, path in present(["passages/dev.jsonl"]):
        yield from ((name + part, scores) for part, scores in passage_scores(pipeline, path).items())


def _named(paths: Sequence[Path]) -> list[tuple[str, Path]]:
    """By the file's name, unless another has the same."""
    names = [path.name for path in paths]
    return [(path.name if names.count(path.name) == 1 else str(path), path) for path in paths]


def _tagging_scores(pairs: Pairs) -> Scores:
    """Whichever measures the labels allow."""
    scores = tagging.function_scores(pairs)
    if trees := [pair for pair in pairs if pair[0].tree]:
        scores |= tagging.tree_scores(trees)
    if partial := [pair for pair in pairs if pair[0].partial]:
        scores |= tagging.link_scores(partial)
    if whole := [pair for pair in pairs if pair[0].has_all_triggers]:
        scores |= tagging.trigger_scores(whole) | tagging.event_scores(whole) | tagging.calibration_scores(whole)
    return scores
