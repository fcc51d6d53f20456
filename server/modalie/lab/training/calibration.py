"""Fitting a model's scores to how often it is right, just after its export, on text that it has not trained on."""

from pathlib import Path

from msgspec.structs import replace

from modalie.errors import ModalieError
from modalie.inference.manifest import read_manifest
from modalie.lab.corpora.labelled import Labelled
from modalie.lab.corpora.passages import is_set_aside
from modalie.lab.evaluation.passages import outcomes
from modalie.lab.evaluation.suite import paired
from modalie.lab.evaluation.tagging import trigger_outcomes
from modalie.lab.training.card import write_description
from modalie.lab.training.logistic import fit_logistic
from modalie.loading import load
from modalie.thresholds import Calibration, Trust, log_odds

_FEWEST_OF_EACH = 5


def calibrate_triggers(folder: Path, rows: list[Labelled]) -> None:
    found = trigger_outcomes(paired(load(folder, device="cpu"), [row for row in rows if row.has_all_triggers]))
    write_description(folder, replace(read_manifest(folder), calibration=_fitted(found, "triggers")))


def calibrate_trust(folder: Path, passages: list[Labelled]) -> None:
    """Of a corpus with documents that training sets aside, only those are used."""
    unseen = [one for one in passages if is_set_aside(one.doc)] or passages
    scored: dict[bool, list[tuple[float, bool]]] = {True: [], False: []}
    for one in outcomes(load(folder, device="cpu"), unseen):
        for triple in one.triples:
            if triple.subject and triple.trust is not None:
                scored[triple.asserted].append((triple.trust, one.is_right_edge(triple)))
    trust = Trust(_fitted(scored[True], "asserted triples"), _fitted(scored[False], "other triples"))
    write_description(folder, replace(read_manifest(folder), trust=trust))


def _fitted(scored: list[tuple[float, bool]], what: str) -> Calibration:
    """Platt's scaling. It changes no decision."""
    right = sum(right for _, right in scored)
    if min(right, len(scored) - right) < _FEWEST_OF_EACH:
        raise ModalieError(f"too few to calibrate on: {right} right {what} and {len(scored) - right} wrong ones")
    inputs = [(log_odds(score), 1.0) for score, _ in scored]
    return Calibration(*fit_logistic(inputs, [right for _, right in scored], (1.0, 0.0)))
