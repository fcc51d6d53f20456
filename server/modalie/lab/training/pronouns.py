"""Training the ranker of antecedents, and attaching it to a model folder.

    python -m modalie.lab.training.pronouns MODEL DATA models/labels

Its threshold and its calibration come from cross-validation by document.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from msgspec.structs import replace

from modalie.entities.pronouns.mentions import NOUN_SUBJECTS
from modalie.entities.pronouns.ranker import RANKER, Ranker
from modalie.inference.attached import attached_file
from modalie.lab.corpora.coreference import read_chains, read_pronouns
from modalie.lab.corpora.jsonl import read_passages
from modalie.lab.corpora.labelled import Labelled
from modalie.lab.corpora.passages import is_set_aside
from modalie.lab.corpora.trees import read_trees
from modalie.lab.training.attached import attach
from modalie.lab.training.logistic import fit_logistic
from modalie.lab.training.pronoun_examples import Example, from_chains, from_pronouns, from_verbs
from modalie.lab.training.pronoun_ranker import fit
from modalie.lab.training.pronoun_words import Vocabulary, vocabulary_of
from modalie.loading import load
from modalie.pipeline import Pipeline
from modalie.thresholds import Calibration, log_odds

_CREDIT = (
    "model-labelled antecedents in the passages, papers and sentences above, and their trees; GUM's coreference and "
    "kinds of entity, by Zeldes 2017 and its annotators (CC BY 4.0)"
)
_CHAINS = ("ud-gum-open/en_gum_open-ud-train.conllu.gz", "ud-gum-open/en_gum_open-ud-dev.conllu")
_TREES = ("teacher-trees/ewt-train", "teacher-trees/gum-train", "teacher-trees/papers-train", "craft/craft-train")
_REPEATS = 2  # of the papers, and of the subjects in passages, which are the most like what users ask of it
_FOLDS = 4
# `trust` does not tell of a doubtful object, so those must be surer.
_PRECISION_OF_SUBJECTS, _PRECISION_OF_OTHERS = 0.93, 0.95


class Examples(NamedTuple):
    subjects: list[Example]  # in passages
    others: list[Example]  # possessives and objects in passages
    papers: list[Example]
    further: list[Example]  # single sentences, and GUM. They are never held out

    def to_fit(self, left_out: int | None = None) -> list[Example]:
        own = (self.subjects + self.papers) * _REPEATS + self.others
        return [one for one in own if _fold(one) != left_out] + self.further


class _Answer(NamedTuple):
    score: float
    right: bool
    verbs: int
    is_subject: bool


def train(pipeline: Pipeline, data: Path, labels: Path) -> None:
    vector_of = pipeline.analyzer.word_vectors.of
    vocabulary, examples = _read(pipeline, data, labels)
    rankers = [Ranker(*fit(examples.to_fit(fold), vocabulary), vector_of) for fold in range(_FOLDS)]
    subjects, others, papers = (
        _answers(some, rankers) for some in (examples.subjects, examples.others, examples.papers)
    )
    of_subjects = _threshold(subjects, _PRECISION_OF_SUBJECTS)
    of_others = _threshold(others + [one for one in papers if not one.is_subject], _PRECISION_OF_OTHERS)
    for name, some in (("passages", subjects + others), ("papers", papers)):
        _report(f"subjects in {name}", [one for one in some if one.is_subject], of_subjects)
        _report(f"others in {name}", [one for one in some if not one.is_subject], of_others)
    settings, weights = fit(examples.to_fit(), vocabulary)
    calibration = _calibration(subjects + others + papers)
    settings = replace(settings, subject=of_subjects, other=of_others, calibration=calibration)
    attach(pipeline.analyzer.folder, {RANKER: (attached_file(settings, weights), _CREDIT)})


def _read(pipeline: Pipeline, data: Path, labels: Path) -> tuple[Vocabulary, Examples]:
    def labelled(*paths: Path) -> list[Labelled]:
        return [row for path in paths for row in read_passages(path, data) if not is_set_aside(row.doc)]

    chains = [one for name in _CHAINS for one in read_chains(data / name)]
    trees = [row for name in _TREES for row in read_trees(data / f"{name}.conllu.gz")]
    trees += labelled(labels / "passages-trees.jsonl.gz")
    vocabulary = vocabulary_of(pipeline.analyzer.word_vectors.of, chains, trees)
    meanings = vocabulary.meanings
    passages = labelled(data / "passages/train.jsonl.gz", labels / "passages-verbs.jsonl.gz")
    sentences = labelled(labels / "corpus-verbs.jsonl.gz", labels / "uncertain-verbs.jsonl.gz")
    return vocabulary, Examples(
        list(from_verbs(pipeline, passages, meanings)),
        list(from_pronouns(pipeline, read_pronouns(labels / "passages-pronouns.jsonl.gz", data), meanings)),
        list(from_pronouns(pipeline, read_pronouns(labels / "papers-pronouns.jsonl.gz", data), meanings)),
        [*from_verbs(pipeline, sentences, meanings, lines=True), *from_chains(pipeline, chains, meanings)],
    )


def _fold(example: Example) -> int:
    return crc32(example.doc.encode()) % _FOLDS


def _answers(examples: Sequence[Example], rankers: Sequence[Ranker]) -> list[_Answer]:
    """Each from the ranker that has not seen its document."""
    answers = []
    for example in examples:
        at, score = rankers[_fold(example)].best(example.question) if example.right else (0, 0.0)
        right = bool(example.right) and example.right[at]
        answers.append(_Answer(score, right, example.verbs, example.question.pronoun.relation in NOUN_SUBJECTS))
    return answers


def _threshold(answers: list[_Answer], precision: float) -> float:
    """The lowest that keeps it."""
    scores, right, verbs, _ = np.array(sorted(answers, reverse=True)).T
    return float(scores[np.flatnonzero(np.cumsum(right * verbs) >= precision * np.cumsum(verbs))[-1]])


def _report(name: str, answers: list[_Answer], threshold: float) -> None:
    sure = [one.right for one in answers if one.score >= threshold]
    print(f"{name}: {len(sure):,} of {len(answers):,} reach {threshold:.3f}, {sum(sure):,} of them rightly")


def _calibration(answers: list[_Answer]) -> Calibration:
    likely = [one for one in answers if one.score > 0.5]
    odds = [[log_odds(one.score), 1.0] for one in likely]
    return Calibration(*fit_logistic(odds, [one.right for one in likely], [0.0, 0.0]))


if __name__ == "__main__":
    train(load(sys.argv[1], device="cpu", threads=1), Path(sys.argv[2]), Path(sys.argv[3]))
