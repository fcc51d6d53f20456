"""A recipe from end to end: training, and with a [test], its scores over the folds."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, stdev

from msgspec.structs import replace

from modalie.errors import ModalieError
from modalie.lab.corpora import read_corpus
from modalie.lab.corpora.labelled import Labelled
from modalie.lab.corpora.mist import domain_of, mist_papers
from modalie.lab.corpora.spans import with_event_spans
from modalie.lab.evaluation import tagging
from modalie.lab.evaluation.suite import paired
from modalie.lab.evaluation.tagging import Pairs, Scores
from modalie.lab.training.checkpoint import Checkpoint
from modalie.lab.training.export import export
from modalie.lab.training.majority import Majority
from modalie.lab.training.prediction import predicted
from modalie.lab.training.recipe import Recipe, Test
from modalie.lab.training.sources import read_sources, validation_fold
from modalie.lab.training.trainer import train
from modalie.lab.training.views import viewed
from modalie.loading import load

log = logging.getLogger(__name__)
SCORES = "scores.json"
_MEASURES = {
    "functions": tagging.function_scores,
    "senses": tagging.sense_scores,
    "triggers": tagging.trigger_scores,
    "events": tagging.event_scores,
}
_FINER_THAN = {"fine": (), "coarse": ("sense F1",), "modal": ("sense F1", "coarse sense F1")}


def run_recipe(
    recipe: Recipe, folder: Path, data: Path | None, run: Path, start_from: Path | None = None
) -> dict[str, Scores]:
    """`folder` is the recipe's own. Each of several folds trains in a folder of its own inside `run`."""
    test = recipe.test
    if test is None:
        train(recipe, read_sources(recipe, folder, data), run, start_from)
        return {}
    pairs = {}
    for fold in recipe.folds or [recipe.held_out_fold]:
        one, place = replace(recipe, held_out_fold=fold, folds=()), run / f"fold-{fold}" if recipe.folds else run
        pairs[fold] = _trained_and_tested(one, test, folder, data, place, start_from)
    scores = {"pooled": _scores(recipe, test, [pair for fold in pairs.values() for pair in fold])}
    if len(pairs) > 1:
        by_fold = {f"fold {fold}": _scores(recipe, test, its_pairs) for fold, its_pairs in pairs.items()}
        shared = [name for name in scores["pooled"] if all(name in fold for fold in by_fold.values())]
        for title, summary in (("mean", mean), ("deviation", stdev)):
            scores[title] = {name: summary([fold[name] for fold in by_fold.values()]) for name in shared}
        scores |= by_fold
    scores = {title: {name: round(value, 1) for name, value in values.items()} for title, values in scores.items()}
    run.mkdir(parents=True, exist_ok=True)
    (run / SCORES).write_text(json.dumps(scores, indent=1) + "\n")
    return scores


def _trained_and_tested(
    recipe: Recipe, test: Test, folder: Path, data: Path | None, run: Path, start_from: Path | None
) -> Pairs:
    rows = _test_rows(recipe, test, data, test.data, recipe.held_out_fold, test.domain)
    sources = read_sources(recipe, folder, data)
    if recipe.majority:
        majority = Majority(row for source in sources for row in source)
        return list(zip(rows, majority(rows, given=test.given), strict=True))

    def tested(state: Checkpoint, rows: Sequence[Labelled]) -> Pairs:
        return list(zip(rows, predicted(state, rows, given=test.given), strict=True))

    def validate(state: Checkpoint) -> float:
        score = next(iter(_scores(recipe, test, tested(state, validation)).values()))
        log.info("validation score %.1f", score)
        return score

    if recipe.patience and test.validation:
        validation = _test_rows(recipe, test, data, test.validation, validation_fold(recipe), None)
    train(recipe, sources, run, start_from, validate if recipe.patience else None)
    if test.exported:
        export(run, run / "model")
        return paired(load(run / "model", device="cpu"), rows)
    return tested(Checkpoint.load(run), rows)


def _test_rows(
    recipe: Recipe, test: Test, data: Path | None, name: str, fold: int | None, domain: str | None
) -> list[Labelled]:
    """Of MiST's papers, only those of the fold."""
    papers = mist_papers(data)
    rows = [
        row
        for row in read_corpus(recipe.path(data, name), data, recipe.tags)
        if (row.modals if test.task == "functions" else row.triggers is not None)
        and (row.doc not in papers or papers[row.doc].fold == fold)
        and domain in (None, domain_of(row.doc or ""))
    ]
    if not rows:
        raise ModalieError(f"{name} has nothing to score for {test.task} in fold {fold}")
    if test.trees:
        rows = with_event_spans(rows, read_corpus(recipe.path(data, test.trees), data))
    return viewed(rows, recipe)


def _scores(recipe: Recipe, test: Test, pairs: Pairs) -> Scores:
    scores = _MEASURES[test.task](pairs)
    return {name: value for name, value in scores.items() if not name.startswith(_FINER_THAN[recipe.granularity])}
