"""Edges as the head learns from them: their links' features, and how right each choice would be."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple
from zlib import crc32

from modalie.judging.candidates import Question, candidates, options_of
from modalie.judging.choice import Option
from modalie.judging.features import Row, rows_of
from modalie.judging.index import Index
from modalie.judging.links import Link
from modalie.judging.wording import wording_of
from modalie.lab.corpora.edges import Label, LabelledPassage
from modalie.lab.training.judge.made_edges import Labelled, corrupted, own_edges
from modalie.pipeline import Pipeline
from modalie.records import Edge, Passage, Sentence
from modalie.syntax.analysis import Analysis

FOLDS = 5  # of the documents
_OWN_EDGES = 2  # of a passage
_CORRUPTIONS_KEPT = 0.12
_NEAR = 30  # characters from the labelled word, for a link that may be the one meant


Origin = Literal["labelled", "made", "written"]


class Example(NamedTuple):
    fold: int | None  # every member learns from a written one
    origin: Origin
    label: Label
    rows: list[Row]  # one for each link, as the next two have
    options: list[Option]
    worth: list[tuple[float, float]]  # of choosing it as it is read, and of choosing it but withholding a fact


def real_examples(passages: Sequence[LabelledPassage], pipeline: Pipeline) -> Iterator[Example]:
    """The labelled edges, and those that are made from them and from their passages."""
    foreign, random = [edge for one in passages for edge in one.passage.triples], Random(0)
    for one in passages:
        index, analyses = _read(one.passage, pipeline)
        labelled = list(zip(one.passage.triples, one.labels, strict=True))
        own = [pair for record, read in analyses.items() for pair in own_edges(read, _start(record, read), random)]
        supported = [pair for pair in labelled if "unsupported" not in pair[1].verdicts]
        chosen = random.sample(own, min(len(own), _OWN_EDGES))
        made = chosen + _corruptions(supported, supported, foreign, random) + _corruptions(chosen, own, foreign, random)
        fold = crc32(f"edges{one.passage.doc}".encode()) % FOLDS
        yield from _examples(labelled, index, analyses, fold, "labelled")
        yield from _examples(made, index, analyses, fold, "made")


def written_examples(passages: Iterable[LabelledPassage], pipeline: Pipeline) -> Iterator[Example]:
    for passage, labels in passages:
        yield from _examples(
            list(zip(passage.triples, labels, strict=True)), *_read(passage, pipeline), None, "written"
        )


def _read(passage: Passage, pipeline: Pipeline) -> tuple[Index, dict[Sentence, Analysis]]:
    index = Index(passage.text, pipeline.analyzer.word_vectors)
    return index, dict(zip(index.sentences, pipeline.read(index.sentences), strict=True))


def _examples(
    edges: list[Labelled], index: Index, analyses: dict[Sentence, Analysis], fold: int | None, origin: Origin
) -> Iterator[Example]:
    questions = [Question(index, wording_of(edge.subject, edge.relation, edge.object)) for edge, _ in edges]
    found = candidates(questions, lambda records: [analyses[record] for record in records])
    for (_, label), question, links in zip(edges, questions, found, strict=True):
        options = options_of(links, question)
        worth = _worths(label, options, [_nearness(link, label, index) for link in links])
        yield Example(fold, origin, label, rows_of(links, question.wording, index), options, worth)


def _corruptions(
    chosen: list[Labelled], others: list[Labelled], foreign: Sequence[Edge], random: Random
) -> list[Labelled]:
    made = (pair for edge, _ in chosen for pair in corrupted(edge, [one for one, _ in others], foreign, random))
    return [pair for pair in made if random.random() < _CORRUPTIONS_KEPT]


def _start(record: Sentence, analysis: Analysis) -> int:
    return (record.offset or 0) - analysis.setting.start


def _worths(label: Label, options: list[Option], nearness: list[float]) -> list[tuple[float, float]]:
    """The labels say which verdicts are right and about where, but not which link. So any that fits has its worth."""
    right = label.verdicts or frozenset(one.verdict for one in options) - {"unsupported"}
    withheld = 0.0 if "fact" in right or right <= {"unsupported"} else 0.1 if "hedged" in right else 0.05
    return [(near * _worth(one.verdict, right), near * withheld) for one, near in zip(options, nearness, strict=True)]


def _worth(verdict: str, right: frozenset[str]) -> float:
    """A link at the right place with the wrong reading is the encoder's fault, and the choice is still half right."""
    if verdict in right:
        return 1.0
    if right == {"unsupported"} or verdict in ("fact", "unsupported"):
        return 0.0
    return 0.03 if right == {"fact"} else 0.3


def _nearness(link: Link, label: Label, index: Index) -> float:
    if label.offset is None:
        return 1.0
    record = index.sentences[link.pair.at]
    offset = label.offset - _start(record, link.pair.analysis)
    if not 0 <= offset < len(link.pair.analysis.text):
        return 0.05
    distance = abs(link.anchor.start - offset)
    return 1.0 if not distance else 0.4 if distance < _NEAR else 0.2
