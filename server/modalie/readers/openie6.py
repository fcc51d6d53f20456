"""OpenIE6: blocks (`.oie`) and tagged lines (`.allennlp`)."""

import re
from collections.abc import Iterable, Iterator

from modalie.limits import TRIPLES_A_SENTENCE
from modalie.readers.lines import (
    BadRecord,
    Line,
    confidence_from,
    is_blank,
    merge_neighbours,
    parse_each,
    refusal,
    tab_fields,
    unescape,
)
from modalie.records import Sentence, SourceTriple

_EXTRACTION = re.compile(r"\s*(-?\d+[.,]\d+(?:[eE][-+]?\d+)?|[01]): ?\(")
_STANFORD = re.compile(r"\s*\d[.,]\d{3}: \(")
_SEPARATOR = re.compile(r"(?<! ); |(?<=; is ); ")  # a semicolon of the text is a token, with a space before it
_TAGS = ("arg1", "rel", "arg2")


def recognises_extraction(line: str) -> bool:
    """Stanford's `ollie` format looks alike, but has three decimals and no sentences."""
    return _EXTRACTION.match(line) is not None and not _STANFORD.match(line)


def recognises_tagged(line: str) -> bool:
    return "\t" in line and "<arg1>" in line and "<rel>" in line


def read_blocks(lines: Iterable[Line]) -> Iterator[Sentence]:
    """A bad extraction is refused alone, after the rest of its block. Empty lines decide nothing: editors add them."""
    sentence: Line | None = None
    triples: list[SourceTriple] = []
    refused: list[Sentence] = []

    def block() -> Iterator[Sentence]:
        if sentence is not None and not sentence.fault:
            yield Sentence(unescape(sentence.text), tuple(triples))
        yield from refused
        triples.clear()
        refused.clear()

    for line in lines:
        if is_blank(line):
            continue
        if not (match := _EXTRACTION.match(line.text)):
            yield from block()
            sentence = line
            if line.fault:
                yield refusal(line, line.fault)
            continue
        if len(triples) + len(refused) == TRIPLES_A_SENTENCE:
            yield from block()
        if sentence is None or sentence.fault:
            yield refusal(line, "the extraction has no readable sentence above it")
            continue
        try:
            triples.append(_extraction(line, match))
        except BadRecord as error:
            refused.append(refusal(line, error, unescape(sentence.text)))
    yield from block()


def _extraction(line: Line, match: re.Match[str]) -> SourceTriple:
    body = line.text[match.end() :].rstrip()
    if line.fault or not body.endswith(")"):
        raise BadRecord(line.fault or "the extraction has no closing bracket")
    body = body[:-1] + " " * body.endswith(";)")
    fields = body.split("; ")
    if len(fields) > 3:
        fields = _SEPARATOR.split(body)
    if len(fields) != 3:
        raise BadRecord(f"an extraction has three fields joined by '; ', and this one has {len(fields)}")
    subject, relation, object_ = map(unescape, fields)
    return SourceTriple(subject, relation, object_, (), confidence_from(match[1]))


def read_tagged(lines: Iterable[Line]) -> Iterator[Sentence]:
    return merge_neighbours(parse_each(lines, _tagged))


def _tagged(text: str) -> Sentence:
    columns = tab_fields(text)
    if len(columns) not in (2, 3):
        raise BadRecord(
            f"a line has a sentence, a tagged triple and a confidence, and this one has {len(columns)} columns"
        )
    fields, rest = [], columns[1]
    for tag in _TAGS:
        field, closed, rest = rest.partition(f"<{tag}>")[2].partition(f"</{tag}>")
        if not closed:
            raise BadRecord(f"<{tag}> … </{tag}> is missing")
        fields.append(unescape(field))
    confidence = confidence_from(columns[2]) if len(columns) == 3 else None
    return Sentence(unescape(columns[0]), (SourceTriple(fields[0], fields[1], fields[2], (), confidence),))
