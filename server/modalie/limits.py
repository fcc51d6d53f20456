"""The largest record that is converted. A larger one is refused alone, at once."""

from modalie.records import Sentence

LINE_CHARACTERS = 1_000_000
SENTENCE_CHARACTERS = 20_000
TRIPLES_A_SENTENCE = 1_000
TRIPLES_A_CLAUSE = 24  # in `extract`: past it, the clause's lists are not split
_CHARACTERS_TIMES_TRIPLES = 5_000_000
RECORD_CHARACTERS = 500_000  # the sentence and all its triples together


def most_triples(sentence: str) -> int:
    """The work grows with the sentence's length times its triples."""
    return min(TRIPLES_A_SENTENCE, _CHARACTERS_TIMES_TRIPLES // max(len(sentence), 1))


def within_limits(record: Sentence) -> Sentence:
    """The record itself, or its refusal, which keeps only the start of each text."""
    cause = record.error or _excess(record)
    if cause is None:
        return record
    sentence, id_, doc, cause = (
        text and text[:SENTENCE_CHARACTERS] for text in (record.sentence, record.id, record.doc, cause)
    )
    return Sentence(sentence or "", (), id_, doc, cause, record.offset, record.extract)


def _excess(record: Sentence) -> str | None:
    """Which limit the record passes, as a message."""
    if len(record.sentence) > SENTENCE_CHARACTERS:
        return f"the sentence has {len(record.sentence):,} characters; the limit is {SENTENCE_CHARACTERS:,}"
    if len(record.triples) > (most := most_triples(record.sentence)):
        return f"the sentence has {len(record.triples):,} triples; the limit at its length is {most:,}"
    total = len(record.sentence) + len(record.id or "") + len(record.doc or "")
    for triple in record.triples:
        texts = (triple.subject, triple.relation, triple.object, triple.context, triple.attribution, triple.condition)
        size = sum(len(text) + 1 for text in (*texts, *triple.arguments) if text is not None)
        if size > SENTENCE_CHARACTERS:
            return f"a triple has {size:,} characters; the limit is {SENTENCE_CHARACTERS:,}"
        total += size
    if total > RECORD_CHARACTERS:
        return f"the record has {total:,} characters; the limit is {RECORD_CHARACTERS:,}"
    return None
