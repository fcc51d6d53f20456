"""The largest record that is converted. A larger one is refused alone, at once."""

import msgspec

from modalie.records import Sentence, SourceTriple

LINE_CHARACTERS = 1_000_000
SENTENCE_CHARACTERS = 20_000
TRIPLES_A_SENTENCE = 1_000
TRIPLES_A_CLAUSE = 24  # in `extract`: past it, the clause's lists are not split
_CHARACTERS_TIMES_TRIPLES = 5_000_000
RECORD_CHARACTERS = 500_000  # the sentence and all its triples together
NAME_BYTES = 2_048  # of `id`, `doc` and `doc_id`, in UTF-8: N-Quads repeat the document's name on every line
BASE_IRI_CHARACTERS = 256
CONTEXT_CHARACTERS = 2_000  # of a neighbouring sentence that a record carries, and of a lead-in's items together
CONTEXT_BYTES = 200_000  # all of it, as JSON: more than any document gives
DEFINED_TERMS = 5_000  # of one document
ABBREVIATIONS = 5_000  # of one document
BRACKETS_A_SENTENCE = 100  # that are tried as definitions of abbreviations
LONG_FORM_CHARACTERS = 200
WORDS_TO_SPELL_OUT = 300  # a longer argument keeps its short forms
PRONOUNS_A_SENTENCE = 20  # later ones stay as they are
CONCEPTS_A_NAME = 100
WORDS_A_MENTION = 3  # a longer name is a concept only where it is a term, a proper name or a long form
NAMES_OF_TERMS = 10_000_000  # in one file, synonyms included
TERM_CHARACTERS = 200  # a longer name is left out
LOOK_AHEAD_CHARACTERS = 2_000_000  # of a plain text, for terms that it uses before it defines them
LIST_DEPTH = 12
JSON_DEPTH = 100
LINES_A_ROW = 200  # of a table, where a quoted field holds line breaks
# A compressed file may unpack to this many bytes, or to this many times its size. Real dumps pack 3 to 30 to one.
UNPACKED_BYTES = 256_000_000
UNPACKED_RATIO = 200
DOCUMENT_BYTES = 256_000_000  # unpacked. Plain text streams, and has no limit
PAGES = 5_000
PARSER_BYTES = 2_000_000_000  # of memory, for the process that reads one document
TITLE_CHARACTERS = 500
SENTENCES_A_QUICK_PAGE = 20_000  # in `html`: past it, a warning
SENTENCES_A_PAGE = 50_000
BYTES_A_PAGE = 250_000_000  # of its results, as JSON
PASSAGE_CHARACTERS = 500_000  # in `judge`
EDGES_A_PASSAGE = 10_000
EDGE_CHARACTERS = 20_000  # its three fields together: a relation may be a description
EDGE_RECORD_CHARACTERS = 16_000_000  # in a file. It is ample, so that the edges of a refused passage keep their lines
REPEATED_BYTES = 10_000  # of a passage's other keys, as JSON: the line of each of its edges has them
# The edges among which those that share a passage are found, and the characters of their passages.
EDGES_AT_ONCE = 50_000
CHARACTERS_AT_ONCE = 16_000_000

LONE_SURROGATE = "it holds a lone surrogate, which is no character"


def parser_seconds(size: int) -> int:
    """Of the processor's time, for a document of so many bytes."""
    return min(20 + size // 50_000, 300)


def most_triples(sentence: str) -> int:
    """The work grows with the sentence's length times its triples."""
    return min(TRIPLES_A_SENTENCE, _CHARACTERS_TIMES_TRIPLES // max(len(sentence), 1))


def size_of(triple: SourceTriple) -> int:
    """In characters, with one more for each field."""
    size = len(triple.subject) + len(triple.relation) + len(triple.object) + 3
    for text in (triple.context, triple.attribution, triple.condition, triple.lost, *triple.arguments):
        if text is not None:
            size += len(text) + 1
    return size


def within_limits(record: Sentence) -> Sentence:
    """The record itself, or its refusal, which keeps only the start of each text."""
    cause = record.error or _lone_surrogate(record) or _excess(record)
    if cause is None:
        return record
    sentence, cause = (encodable(text[:SENTENCE_CHARACTERS]) for text in (record.sentence, cause))
    id_, doc, doc_id = map(name_within_limit, (record.id, record.doc, record.doc_id))
    return Sentence(sentence, (), id_, doc, cause, record.offset, record.extract, doc_id=doc_id)


def encodable(text: str) -> str:
    """With a question mark for each lone surrogate."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def name_within_limit(name: str | None) -> str | None:
    return name and encodable(name[:NAME_BYTES]).encode()[:NAME_BYTES].decode(errors="ignore")


def excess_of_names(**names: str | None) -> str | None:
    for field, name in names.items():
        if name and (size := len(encodable(name).encode())) > NAME_BYTES:
            return f"its `{field}` has {size:,} bytes; the limit is {NAME_BYTES:,}"
    return None


def _lone_surrogate(record: Sentence) -> str | None:
    """Only a record that a program made can hold one."""
    try:
        msgspec.json.encode(record)
    except UnicodeEncodeError:
        return LONE_SURROGATE
    return None


def _excess(record: Sentence) -> str | None:
    """Which limit the record passes, as a message."""
    if len(record.sentence) > SENTENCE_CHARACTERS:
        return f"the sentence has {len(record.sentence):,} characters; the limit is {SENTENCE_CHARACTERS:,}"
    if len(record.triples) > (most := most_triples(record.sentence)):
        return f"the sentence has {len(record.triples):,} triples; the limit at its length is {most:,}"
    if cause := excess_of_names(id=record.id, doc=record.doc, doc_id=record.doc_id):
        return cause
    if record.context is not None and (size := len(msgspec.json.encode(record.context))) > CONTEXT_BYTES:
        return f"its context has {size:,} bytes; the limit is {CONTEXT_BYTES:,}"
    total = len(record.sentence) + len(record.id or "") + len(record.doc or "") + len(record.doc_id or "")
    for triple in record.triples:
        size = size_of(triple)
        if size > SENTENCE_CHARACTERS:
            return f"a triple has {size:,} characters; the limit is {SENTENCE_CHARACTERS:,}"
        total += size
    if total > RECORD_CHARACTERS:
        return f"the record has {total:,} characters; the limit is {RECORD_CHARACTERS:,}"
    return None
