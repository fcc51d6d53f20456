"""Trains the head of `judge` on labelled edges, and attaches it to a model folder.

python -m modalie.lab.training.judge MODEL_FOLDER DATA LABELLED_EDGES WRITTEN_RELATIONS
"""

import sys
from pathlib import Path

from modalie.judging.head import FILE
from modalie.lab.corpora.edges import read_edges
from modalie.lab.training.attached import attach
from modalie.lab.training.judge.examples import real_examples, written_examples
from modalie.lab.training.judge.fit import Recipe, fit
from modalie.lab.training.judge.written_edges import read_written
from modalie.loading import load

_CREDIT = (
    "model-labelled edges of the passages above, corrupted copies of those and of our own triples, "
    "and model-written wordings of relations"
)


def main(folder: Path, data: Path, labels: Path, written: Path) -> None:
    pipeline = load(folder, device="cpu", threads=1)
    examples = [*real_examples(read_edges(labels, data), pipeline), *written_examples(read_written(written), pipeline)]
    content, scores = fit(examples, pipeline.analyzer.word_vectors, Recipe())
    attach(folder, {FILE: (content, _CREDIT)})
    print("On unseen folds:", ", ".join(f"{name} {value:.4g}" for name, value in scores.items()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
