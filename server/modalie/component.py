"""The spaCy component: `nlp.add_pipe("modalie")` fills `doc._.triggers`, `doc._.triples` and `doc._.quantities`."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice, tee, zip_longest
from typing import NamedTuple

import msgspec
from msgspec.structs import replace
from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from modalie.records import Quantity, Result, Sentence, Trigger, Triple

# A token extension on each sentence's first token. It holds JSON, so that a Doc can be saved, and spaCy moves it along
# when Docs are sliced or joined.
_STORED = "modalie_results"
_DECODER = msgspec.json.Decoder(list[Result])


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


class DocQuantity(NamedTuple):
    span: Span
    quantity: Quantity


class Component:
    def __init__(
        self, model: str | None, device: str, threads: int | None, min_confidence: float, min_trust: float = 0.0
    ) -> None:
        from modalie.loading import load  # spaCy imports this module whenever it starts

        self.pipeline = load(model, device=device, threads=threads)
        self._min_confidence, self._trusted = min_confidence, self.pipeline.trust_step(min_trust)
        self._settings = model, device, threads, min_confidence, min_trust
        Token.set_extension(_STORED, default=None, force=True)
        for name, getter in (("modalie", _results), ("triggers", _triggers), ("triples", _triples)):
            Doc.set_extension(name, getter=getter, force=True)
        if not Doc.has_extension("quantities"):  # so common a name may be another component's
            Doc.set_extension("quantities", getter=_quantities)

    def __reduce__(self) -> tuple[type["Component"], tuple[object, ...]]:
        """Another process, as of `nlp.pipe(n_process=…)`, loads the model for itself."""
        return Component, self._settings

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        """Docs stream through in the pipeline's own batches, whatever `batch_size` is."""
        ahead, behind = tee((doc, _sentences(doc)) for doc in docs)
        sentences = (one for _, some in ahead for one in some)
        results = map(self._trusted, self.pipeline.extract(sentences, min_confidence=self._min_confidence))
        for doc, some in behind:
            _store(doc, islice(results, len(some)))
            yield doc


@Language.factory(
    "modalie",
    default_config={"model": None, "device": "auto", "threads": None, "min_confidence": 0.0, "min_trust": 0.0},
)
def make_component(
    nlp: Language,
    name: str,
    model: str | None,
    device: str,
    threads: int | None,
    min_confidence: float,
    min_trust: float,
) -> Component:
    return Component(model, device, threads, min_confidence, min_trust)


def _sentences(doc: Doc) -> list[Sentence]:
    """The user's own boundaries, where an earlier component has set any."""
    from modalie.documents import document_name, sentences_of
    from modalie.documents.given_cuts import sentences_at

    text = doc.text  # joined anew from the tokens at each use
    if not doc.has_annotation("SENT_START"):
        return list(sentences_of(text))
    return list(sentences_at(text, ((span.start_char, span.end_char) for span in doc.sents), document_name(text)))


def _store(doc: Doc, results: Iterable[Result]) -> None:
    starts = doc.to_array("IDX").tolist()
    by_token: dict[int, list[Result]] = {}
    for result in results:
        at = bisect_right(starts, result.offset or 0) - 1
        by_token.setdefault(at, []).append(replace(result, offset=(result.offset or 0) - starts[at]))
    for at, some in by_token.items():
        doc[at]._.set(_STORED, msgspec.json.encode(some))


def _results(doc: Doc) -> list[Result]:
    """Those whose sentence is whole in this Doc."""
    text, found = doc.text, []
    # Asking each token would cost more than all the rest. spaCy keys an extension as ("._.", name, start, end).
    stored = {
        key[2]: value for key, value in doc.user_data.items() if isinstance(key, tuple) and key[:2] == ("._.", _STORED)
    }
    for start in sorted(stored.keys() & doc.to_array("IDX").tolist()):
        for result in _DECODER.decode(stored[start] or b"[]"):
            offset = start + (result.offset or 0)
            if _stands_at(text, offset, result.sentence):
                found.append(replace(result, offset=offset))
    return found


def _stands_at(text: str, offset: int, sentence: str) -> bool:
    """A sentence has spaces for its line breaks, and for a running header that fell into it."""
    there = text[offset : offset + len(sentence)]
    return there == sentence or all(own in (" ", other) for own, other in zip_longest(sentence, there))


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


def _quantities(doc: Doc) -> list[DocQuantity]:
    return [
        DocQuantity(_span(doc, result, quantity.start, quantity.end), quantity)
        for result in _results(doc)
        for quantity in result.quantities
    ]
