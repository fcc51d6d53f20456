"""Fitting the confidence of extractions, on the odd lines of CaRB dev.

    python -m modalie.lab.training.confidence DATA/carb

The target is the precision that CaRB's scorer gives an extraction, so a confidence estimates that precision.
"""

import json
import sys
from pathlib import Path

from modalie.extraction import confidence
from modalie.extraction.triples import extract
from modalie.lab.evaluation import carb
from modalie.lab.training.logistic import fit_logistic
from modalie.loading import load
from modalie.pipeline import Pipeline

_RIDGE = 1.5


def fit(pipeline: Pipeline, folder: Path) -> dict[str, float]:
    sentences, gold = carb.half(folder, odd=True)
    rows, targets = [], []
    for analysis in pipeline.analyze(sentences):
        if wanted := gold.get(carb.sentence_key(analysis.text)):
            found = extract(analysis, [])
            table = [[carb.pair_score(one, carb.as_tuple(other.source)) for other in found] for one in wanted]
            precisions = carb.matched_precisions(table, range(len(found)))
            rows += [one.features for one in found]
            targets += [precisions.get(at, 0.0) for at in range(len(found))]
    names = sorted({name for row in rows for name in row})
    inputs = [[row.get(name, 0) for name in names] for row in rows]
    return dict(zip(names, fit_logistic(inputs, targets, [_RIDGE * (name != "bias") for name in names]), strict=True))


if __name__ == "__main__":
    fitted = fit(load(), Path(sys.argv[1]))
    Path(confidence.__file__).with_name(confidence.WEIGHTS).write_text(json.dumps(fitted, indent=1) + "\n")
