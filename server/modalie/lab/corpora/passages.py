"""Paragraphs whose verbs are labelled, cut into what the model reads at a time."""

from collections.abc import Iterator
from zlib import crc32

from msgspec.structs import replace

from modalie.documents import sentences_of
from modalie.in_context import own_start, text_to_read
from modalie.inference.analyzer import untagged
from modalie.lab.corpora.labelled import Labelled, LabelledVerb, token_spans
from modalie.records import Sentence, context_of
from modalie.scheme import NO_PREDICATE, PLAIN_FACT
from modalie.syntax.lists import stands_apart

_ONE_IN = 10


def is_set_aside(doc: str | None) -> bool:
    """A tenth of the documents with labelled verbs, named `source/title`, are for tuning and calibration only."""
    return doc is not None and "/" in doc and crc32(doc.encode()) % _ONE_IN == 0


def sentences_in(passage: Labelled) -> Iterator[Labelled]:
    for record in sentences_of(passage.sentence):
        start, text, context = record.offset or 0, record.sentence, context_of(record)
        verbs = [replace(one, start=one.start - start) for one in passage.verbs if 0 <= one.start - start < len(text)]
        if context.quotation:
            verbs = [_quoted(verb) for verb in verbs]
        row = passage.but(sentence=text, verbs=verbs, stance="plain")  # as nearly all are
        yield from _as_read(row, record)


def _quoted(verb: LabelledVerb) -> LabelledVerb:
    """The model does not see a quotation that opened in an earlier sentence, so it need not find the attribution."""
    bare = ["+".join(part for part in one.split("+") if part != "attr") or PLAIN_FACT for one in verb.readings]
    return replace(verb, readings=sorted({*verb.readings, *bare})) if NO_PREDICATE not in bare else verb


def _as_read(row: Labelled, record: Sentence) -> Iterator[Labelled]:
    """Each item of a list after its lead-in, as at inference. A lead-in that has a record is read once."""
    analysis, shift = untagged(text_to_read(record)), own_start(record)
    if not analysis.items:
        yield row
    verbs = {verb.start + shift: verb for verb in row.verbs}
    for item in analysis.items[: 1 if context_of(record).items else None]:
        words = item if stands_apart(analysis.lead_in, item) else analysis.lead_in + item
        places = zip(words, token_spans([word.text for word in words]), strict=True)
        own = [replace(verbs[word.start], start=span.start) for word, span in places if word.start in verbs]
        yield row.but(sentence=" ".join(word.text for word in words), verbs=own)
