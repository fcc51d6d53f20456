"""What all readers share: numbered lines, blocks, and refusals that name their line."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, TextIO

from modalie.limits import LINE_CHARACTERS, TRIPLES_A_SENTENCE
from modalie.records import Sentence, SourceTriple

_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}", "\\/": "/"}
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)))
_UNDECODED = re.compile("[\ud800-\udfff]|\0.\0")  # `surrogateescape` keeps stray bytes as these; UTF-16 is full of NULs
NOT_UTF8 = "it is not UTF-8: save the file as UTF-8"
_SHOWN = 200  # characters of a refused line


class Line(NamedTuple):
    number: int
    text: str  # without its line break
    fault: str | None = None


class BadRecord(ValueError):
    """The cause why one record cannot be read."""


def numbered_lines(stream: TextIO) -> Iterator[Line]:
    number = 0
    while text := stream.readline(LINE_CHARACTERS + 1):
        number += 1
        if len(text) > LINE_CHARACTERS and not text.endswith("\n"):
            while (rest := stream.readline(LINE_CHARACTERS)) and not rest.endswith("\n"):
                pass
            yield Line(number, text[:_SHOWN], f"it is longer than the limit of {LINE_CHARACTERS:,} characters")
        elif is_undecoded(text):
            yield Line(number, text.rstrip("\r\n"), NOT_UTF8)
        else:
            # Files joined end to end keep their byte order marks.
            yield Line(number, text.rstrip("\r\n").removeprefix("\ufeff"))


def is_undecoded(text: str) -> bool:
    return _UNDECODED.search(text) is not None


def printable_bytes(text: str) -> str:
    return _UNDECODED.sub(lambda match: "\ufffd" * len(match[0]), text)


def is_blank(line: Line) -> bool:
    return not line.text.strip()


def refusal(line: Line, cause: object, sentence: str = "") -> Sentence:
    shown = printable_bytes(line.text[:_SHOWN])
    return Sentence(sentence, error=f"line {line.number}: {cause}: {shown!r}")


def parse_each(lines: Iterable[Line], parse: Callable[[str], Sentence | None]) -> Iterator[Sentence]:
    """For formats with a record on each line."""
    for line in lines:
        if line.fault:
            yield refusal(line, line.fault)
        elif not is_blank(line):
            try:
                if (record := parse(line.text)) is not None:
                    yield record
            except BadRecord as error:
                yield refusal(line, error)


def merge_neighbours(records: Iterable[Sentence]) -> Iterator[Sentence]:
    """Formats with a line for each triple repeat the sentence. It becomes one record, and is analysed once."""
    for _, group in groupby(records, key=lambda record: (record.sentence, record.error)):
        merged: Sentence | None = None
        triples: list[SourceTriple] = []
        frames = 0
        for record in group:
            if merged is not None and (record.error or len(triples) + len(record.triples) > TRIPLES_A_SENTENCE):
                yield Sentence(merged.sentence, tuple(triples), empty_frames=frames, error=merged.error)
                triples, frames = [], 0
            merged, frames = record, frames + record.empty_frames
            triples += record.triples
        assert merged is not None
        yield Sentence(merged.sentence, tuple(triples), empty_frames=frames, error=merged.error)


def unescape(text: str) -> str:
    """Penn Treebank escapes, which Open IE systems pass on from their input."""
    return _ESCAPE.sub(lambda match: _ESCAPES[match[0]], text).strip()


def tab_fields(text: str) -> list[str]:
    """A spreadsheet pads short rows with tabs, and may quote every field."""
    fields = text.rstrip().split("\t")
    if len(fields) > 1 and all(len(field) > 1 and field[0] == field[-1] == '"' for field in fields):
        return [field[1:-1].replace('""', '"') for field in fields]
    return fields


def number_or_none(text: str) -> float | None:
    """The decimal mark follows the writer's locale."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def confidence_from(text: str) -> float:
    if (number := number_or_none(text)) is None:
        raise BadRecord(f"the confidence {text[:20]!r} is not a number")
    return number
