import shutil

import numpy as np
import pytest

import modalie
from modalie.inference.manifest import shipped_model
from modalie.judging.head import FILE, read_head

torch = pytest.importorskip("torch", reason="needs the extra `train`")

from modalie.lab.training.attached import attach  # noqa: E402
from modalie.lab.training.judge.examples import real_examples  # noqa: E402
from modalie.lab.training.judge.fit import Recipe, fit  # noqa: E402
from modalie.lab.training.judge.written_edges import read_written  # noqa: E402


def test_a_refitted_head_learns_its_labels_and_loads(root, pipeline, tmp_path):
    """The labels are turned round, so that nothing but training can give them."""
    passages = [
        one._replace(labels=tuple(label._replace(verdicts=turned(label.verdicts)) for label in one.labels))
        for one in list(read_written(root / "models/labels/written-relations.toml"))[:60]
    ]
    examples = [one for one in real_examples(passages, pipeline) if one.origin == "labelled"]
    content, scores = fit(examples, pipeline.analyzer.word_vectors, Recipe(epochs=30))
    folder = shutil.copytree(shipped_model(), tmp_path / "model")
    head = read_head(folder, attach(folder, {FILE: (content, "Our own labels")}), pipeline.analyzer.word_vectors)
    assert scores["edges"] == len(examples) and np.isfinite(head.scores(examples[0].rows)).all()
    edges = [("lithium", "CAUSES", "nausea"), ("nausea", "CAUSES", "lithium")]
    verdicts = modalie.load(folder, device="cpu", threads=1).judge("Lithium causes nausea.", edges)
    assert [one.verdict for one in verdicts] == ["unsupported", "fact"]


def turned(verdicts):
    return frozenset({"fact" if verdicts else "unsupported"})
