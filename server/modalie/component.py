"""The spaCy component: `nlp.add_pipe("modalie")` fills `doc._.triggers` and `doc._.triples`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import msgspec
from spacy.language import Language
from spacy.tokens import Doc, Span

from modalie.records import Result, Sentence, Trigger, Triple

_KEY = "modalie"  # in `Doc.user_data`, as JSON, so that a Doc can be saved or sent to another process


class DocTrigger(NamedTuple):
    span: Span
    events: list[Span]
    trigger: Trigger


class DocTriple(NamedTuple):
    sentence: Span
    subject: Span | None
    event: Span | None
    object: Span | None
    triple: Triple


class Component:
    def __init__(self, model: str | None, device: str, threads: int | None, min_confidence: float) -> None:
        from modalie.pipeline import load  # spaCy imports this module whenever it starts

        self._pipeline = load(model, device=device, threads=threads)
        self._min_confidence = min_confidence
        for name, getter in (("modalie", _results), ("triggers", _triggers), ("triples", _triples)):
            Doc.set_extension(name, getter=getter, force=True)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        docs = iter(docs)
        while batch := list(islice(docs, batch_size)):
            sentences = [_sentences(doc) for doc in batch]
            results = self._pipeline.extract(
                (one for some in sentences for one in some), min_confidence=self._min_confidence
            )
            for doc, some in zip(batch, sentences, strict=True):
                doc.user_data[_KEY] = msgspec.json.encode(list(islice(results, len(some))))
                yield doc


@Language.factory("modalie", default_config={"model": None, "device": "auto", "threads": None, "min_confidence": 0.0})
def make_component(
    nlp: Language, name: str, model: str | None, device: str, threads: int | None, min_confidence: float
) -> Component:
    return Component(model, device, threads, min_confidence)


def _sentences(doc: Doc) -> list[Sentence]:
    """The user's own boundaries, where an earlier component has set any."""
    from modalie.readers import document_name, sentences_of

    if not doc.has_annotation("SENT_START"):
        return list(sentences_of(doc.text))
    name = document_name(doc.text)
    return [
        Sentence(span.text, id=str(number), doc=name, offset=span.start_char, extract=True)
        for number, span in enumerate(doc.sents, 1)
    ]


def _results(doc: Doc) -> list[Result]:
    return msgspec.json.decode(doc.user_data.get(_KEY, b"[]"), type=list[Result])


def _span(doc: Doc, result: Result, start: int, end: int) -> Span:
    """The user's tokens that cover it."""
    offset = result.offset or 0
    span = doc.char_span(offset + start, offset + end, alignment_mode="expand")
    assert span is not None
    return span


def _triggers(doc: Doc) -> list[DocTrigger]:
    return [
        DocTrigger(
            _span(doc, result, trigger.start, trigger.end),
            [_span(doc, result, event.start, event.end) for event in trigger.events],
            trigger,
        )
        for result in _results(doc)
        for trigger in result.triggers
    ]


def _triples(doc: Doc) -> list[DocTriple]:
    found = []
    for result in _results(doc):
        for triple in result.triples:
            event = (triple.event.start, triple.event.end) if triple.event else ()
            spans = [
                _span(doc, result, *at) if at else None for at in (triple.subject_offsets, event, triple.object_offsets)
            ]
            found.append(DocTriple(_span(doc, result, 0, len(result.sentence)), spans[0], spans[1], spans[2], triple))
    return found
