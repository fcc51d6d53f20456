"""Every measure whose data is in the folder of corpora."""

from collections.abc import Callable, Sequence
from pathlib import Path

from modalie.corpora import Labelled, mist_papers, read_corpus
from modalie.errors import ModalieError
from modalie.evaluation.extracting import carb_scores, coverage_scores, factuality_scores
from modalie.evaluation.rewriting import converted_cases, rewrite_scores
from modalie.evaluation.tagging import Pairs, Scores, function_scores, tree_scores, trigger_scores
from modalie.pipeline import Pipeline

_TAGGING = {
    "modality/dev.jsonl": trigger_scores,
    "modality/cases.jsonl": trigger_scores,
    "teacher-trees/papers-dev.conllu.gz": tree_scores,
    "teacher-trees/gum-dev.conllu.gz": tree_scores,
}
_EXTRACTING: dict[str, Callable[[Pipeline, Path], Scores]] = {
    "modality/dev.jsonl": coverage_scores,
    "modality/cases.jsonl": coverage_scores,
    "carb": carb_scores,
    "uds-ih2/aligned-dev.jsonl": factuality_scores,
}
_REWRITING = ("modality/dev.jsonl", "modality/cases.jsonl", "modality/real.jsonl")


def evaluate_all(pipeline: Pipeline, data: Path, cases: Sequence[Path] = ()) -> dict[str, Scores]:
    def scored(measure: Callable[[Pairs], Scores], rows: list[Labelled]) -> Scores:
        return measure(list(zip(rows, pipeline.analyze([row.sentence for row in rows]), strict=True)))

    scores: dict[str, Scores] = {}
    fold = pipeline.analyzer.manifest.training["held_out_fold"]
    if fold and (data / "mist").is_dir():
        held_out = {doc for doc, paper in mist_papers(data).items() if paper.fold == fold}
        rows = [row for row in read_corpus(data / "mist/instance-wise", data) if row.modals and row.doc in held_out]
        scores[f"mist fold {fold}"] = scored(function_scores, rows)
    for name, measure in _TAGGING.items():
        if (data / name).exists():
            scores[name] = scored(measure, read_corpus(data / name, data))
    for name, path in (*((name, data / name) for name in _REWRITING), *((path.name, path) for path in cases)):
        if path.exists():
            scores.setdefault(name, {}).update(rewrite_scores(converted_cases(pipeline, path)))
    for name, extracting_measure in _EXTRACTING.items():
        if (data / name).exists():
            scores.setdefault(name, {}).update(extracting_measure(pipeline, data / name))
    if not scores:
        raise ModalieError(f"{data} holds none of the evaluation sets; docs/training.md gives the layout")
    return {name: {measure: round(value, 1) for measure, value in values.items()} for name, values in scores.items()}
