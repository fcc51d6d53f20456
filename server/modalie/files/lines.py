"""What all readers share: numbered lines, and refusals that name their line."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple, TextIO

from modalie.files.streams import DamagedFile
from modalie.limits import LINE_CHARACTERS, LINES_A_ROW, SENTENCE_CHARACTERS
from modalie.records import Sentence

_UNDECODED = re.compile("[\ud800-\udfff]|\0.\0")  # the mark of a stray byte; binary files are full of NULs
_COMMENT = re.compile(r"\s*(?:#|//|```\w*\s*$)")
NOT_UTF8 = "it has bytes that are no text: save the file as UTF-8, or name its encoding with --encoding"
TOO_LONG = "it is longer than the limit of {:,} characters"
_SHOWN = 200  # characters of a refused line


class Line(NamedTuple):
    number: int
    text: str  # without its line break; of a line that is too long, the start
    fault: str | None = None
    pieces: Iterator[str] | None = None  # all of a line that is too long, until the next line is read


class BadRecord(ValueError):
    """The cause why one record cannot be read."""


def numbered_lines(stream: TextIO, longest: int = LINE_CHARACTERS) -> Iterator[Line]:
    """Of a long run of empty lines, only the first are given."""
    number = empty = 0
    try:
        for number, text in enumerate(iter(partial(stream.readline, longest + 1), ""), 1):
            empty = empty + 1 if text == "\n" else 0
            if empty > LINES_A_ROW:
                continue
            if len(text) > longest and not text.endswith("\n"):
                damage: list[DamagedFile] = []
                pieces = _pieces(text, stream, damage)
                yield Line(number, text[:SENTENCE_CHARACTERS], TOO_LONG.format(longest), pieces)
                deque(pieces, maxlen=0)
                if damage:
                    raise damage[0]
            elif is_undecoded(text):
                yield Line(number, text.rstrip("\r\n"), NOT_UTF8)
            else:
                # Files joined end to end keep their byte order marks.
                yield Line(number, text.rstrip("\r\n").removeprefix("\ufeff"))
    except DamagedFile as error:
        yield Line(number + 1, "", str(error))


def _pieces(piece: str, stream: TextIO, damage: list[DamagedFile]) -> Iterator[str]:
    try:
        yield piece
        while not piece.endswith("\n") and (piece := stream.readline(LINE_CHARACTERS)):
            yield piece
    except DamagedFile as error:
        damage.append(error)


def is_undecoded(text: str) -> bool:
    return (not text.isascii() or "\0" in text) and _UNDECODED.search(text) is not None


def printable_bytes(text: str) -> str:
    return _UNDECODED.sub(lambda match: "\ufffd" * len(match[0]), text)


def is_blank(line: Line) -> bool:
    """Or a spreadsheet's empty row."""
    text = line.text
    return not line.fault and (not text or text.isspace() or (text.startswith('""') and not text.strip('"\t')))


def is_comment(text: str) -> bool:
    """Or the fence that comes with a copy from a README."""
    return _COMMENT.match(text) is not None


def refusal(line: Line, cause: object, sentence: str = "") -> Sentence:
    raw = printable_bytes(line.text)
    shown = f": {raw[:_SHOWN]!r}" if raw else ""
    return Sentence(sentence, error=printable_bytes(f"line {line.number}: {cause}{shown}"), raw=raw)


def parse_each(lines: Iterable[Line], parse: Callable[[str], Sentence]) -> Iterator[Sentence]:
    """For formats with a record on each line."""
    for line in lines:
        if line.fault:
            yield refusal(line, line.fault)
        elif not is_blank(line):
            try:
                yield parse(line.text)
            except BadRecord as error:
                yield refusal(line, error)
