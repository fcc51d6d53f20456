"""JSON records, however they are laid out: one a line, indented, in a list, or in a list inside an envelope."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from modalie.files.lines import NOT_UTF8, TOO_LONG, Line, is_undecoded, refusal
from modalie.limits import JSON_DEPTH, LINE_CHARACTERS
from modalie.records import Sentence

_START = re.compile(r"""\s*+(?:prediction:)?[\s\[]*+(?:\{\s*(?:["']|$)|(?<=\[)\]?$)""")
# On to the next bracket outside a string, or to the quote of a string that does not end.
_NEXT_BRACKET = re.compile(r'(?:[^"{}\[\]]++|"(?:[^"\\]++|\\.)*+")*+(.?)', re.DOTALL)
_REPR = ("{'", "[{'")
_LONGEST_ENVELOPE = 10_000
_TOO_DEEP = f"it is nested deeper than the limit of {JSON_DEPTH} levels"
_TRUNCATED = "the JSON is truncated"


def looks_like_json(line: str) -> bool:
    return _START.match(line) is not None


def read_json(
    lines: Iterable[Line], parse: Callable[[Any], Iterable[Sentence]], envelope: str | None = None
) -> Iterator[Sentence]:
    """`parse` gets each record, and raises ValueError for a bad one."""
    for line in json_texts(lines, envelope):
        yield from records_in(line, parse)


def records_in(line: Line, parse: Callable[[Any], Iterable[Sentence]]) -> Iterator[Sentence]:
    """Of one text from `json_texts`."""
    try:
        values = values_in(line)
    except ValueError as error:
        yield refusal(line, error)
        return
    for value in values:
        try:
            for record in list(parse(value)):
                placed = record.error and f"line {line.number}: {record.error}"
                yield replace(record, error=placed, raw=line.text) if placed else record
        except (ValueError, TypeError) as error:
            yield refusal(line, error)


def values_in(line: Line) -> list[Any]:
    """People also paste Python's repr."""
    if line.fault:
        raise ValueError(line.fault)
    try:
        if line.text.startswith(_REPR):  # encoding it refuses lone surrogates
            value = msgspec.json.decode(msgspec.json.encode(ast.literal_eval(line.text)))
        else:
            value = msgspec.json.decode(line.text)
    except (TypeError, SyntaxError, OverflowError, RecursionError, MemoryError) as error:
        raise ValueError(f"it is neither JSON nor a Python value ({error})") from error
    return value if isinstance(value, list) else [value]


def json_texts(lines: Iterable[Line], envelope: str | None = None, longest: int = LINE_CHARACTERS) -> Iterator[Line]:
    """Each record's text, or a short list's, numbered by its first line. No more than one is ever held.

    With `envelope`, a long `{…, "envelope": [a, b]}` is given as `{…, "envelope": [a]}` and `{…, "envelope": [b]}`.
    """
    cutter = _Cutter(envelope, longest)
    line = Line(0, "")
    for line in lines:
        text = line.text.strip()
        if not text:
            if line.fault and line.pieces is None:
                yield line
            continue
        if cutter.is_open and text.startswith(("{", "[{")):
            yield from cutter.restart_if_outdented(line)
        if cutter.is_open:
            yield from cutter.feed(line)
        elif line.pieces is None and _is_whole(whole := text.removesuffix(",")):
            yield Line(line.number, whole, line.fault)
        elif text[0] in "{[],":
            yield from cutter.feed(line)
        else:
            yield line._replace(fault=line.fault or "it is not a JSON object")
    yield from cutter.end(line.number)


def _is_whole(text: str) -> bool:
    """Most lines are, and too shallow to need a closer look."""
    if text[:1] + text[-1:] not in ("{}", "[]"):
        return False
    opened = text.count("{") + text.count("[")
    return (opened <= JSON_DEPTH and opened == text.count("}") + text.count("]")) or text.startswith(_REPR)


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())


class _Cutter:
    """Follows brackets only. A streaming parser would stop for good at the first bad record."""

    def __init__(self, envelope: str | None, longest: int) -> None:
        self._longest = longest
        self._envelope = envelope and re.compile(rf'"{envelope}"\s*:\s*\[$')
        self._lists = 0  # open around the record
        self._opening = ""  # of the envelope that we are in
        self._opening_indent = 0
        self._depth = 0  # in the record
        self._first = Line(0, "")
        self._parts: list[str] | None = None  # None while a record is passed over
        self._size = 0
        self._is_indented = False

    @property
    def is_open(self) -> bool:
        return bool(self._depth or self._opening)

    def restart_if_outdented(self, line: Line) -> Iterator[Line]:
        """A record that opens no further in than the open one shows that the open one was cut short."""
        indent = _indent(line)
        if line.text == "{" and not self._is_indented:
            return
        if self._depth and indent <= _indent(self._first):
            yield from self._refuse(_TRUNCATED)
            self._depth = 0
        if self._opening and not self._depth and indent <= self._opening_indent:
            self._opening = ""

    def end(self, number: int) -> Iterator[Line]:
        if self._parts is not None:
            yield from self._refuse(_TRUNCATED)
        elif (self._lists or self._opening) and not self._depth:
            yield Line(number, "", f"{_TRUNCATED}: a list does not end")

    def feed(self, line: Line) -> Iterator[Line]:
        self._is_indented |= line.text[0].isspace()
        carried = ""  # reopens a string that the last piece left open
        for piece in line.pieces or [line.text + "\n"]:
            text, start = carried + piece, len(carried)
            carried = ""
            for match in _NEXT_BRACKET.finditer(text):
                bracket, at = match[1], match.start(1)
                if bracket == '"':
                    carried = '"' + "\\" * ((len(text) - len(text.rstrip("\\"))) % 2)
                    break
                if not self._depth:
                    if text[match.start() : at].strip(", \t\r\n") or bracket == "}":
                        yield line._replace(fault="it holds something other than JSON objects")
                        return
                    self._between_records(bracket, line)
                    start = at
                elif bracket in ("}", "]"):
                    self._depth -= 1
                    if not self._depth:
                        yield from self._keep(text[start : at + 1])
                        yield from self._record()
                elif bracket:
                    self._depth += 1
                    if self._depth == 2 and bracket == "[":
                        self._enter_if_envelope(text, start, at + 1)
                if self._depth > JSON_DEPTH or self._lists > JSON_DEPTH:
                    yield line._replace(fault=_TOO_DEEP)
                    self._depth, self._lists, self._parts = 0, self._lists * (self._lists <= JSON_DEPTH), None
                    return
            if self._depth:
                yield from self._keep(text[start:])
                if self._parts is None and line.pieces and not (self._lists or self._opening):
                    self._depth = 0  # nothing else is on this line
                    return
            elif carried:
                yield line._replace(fault="it holds something other than JSON objects")
                return

    def _between_records(self, bracket: str, line: Line) -> None:
        if bracket == "{":
            self._depth, self._first, self._parts, self._size = 1, line, [], 0
        elif bracket == "[":
            self._lists += 1
        elif bracket == "]" and self._opening:  # the rest of the envelope is passed over
            self._depth, self._opening = 1, ""
            self._first = Line(line.number, " " * self._opening_indent)
        elif bracket == "]":
            self._lists = max(self._lists - 1, 0)

    def _enter_if_envelope(self, text: str, start: int, end: int) -> None:
        if not self._envelope or self._opening or self._parts is None:
            return
        if not (key := self._envelope.search(text[max(start, end - 100) : end])):
            return
        opening = "".join(self._parts) + text[start:end]
        self._opening = opening if len(opening) < _LONGEST_ENVELOPE else "{" + key[0]
        self._opening_indent, self._depth, self._parts = _indent(self._first), 0, None

    def _keep(self, text: str) -> Iterator[Line]:
        if self._parts is not None:
            self._parts.append(text)
            self._size += len(text)
            if self._size > self._longest + 1:
                yield from self._refuse(TOO_LONG.format(self._longest))

    def _record(self) -> Iterator[Line]:
        if self._parts is not None:
            text = self._opening + "".join(self._parts) + "]}" * bool(self._opening)
            self._parts = None
            yield Line(self._first.number, text, NOT_UTF8 if is_undecoded(text) else None)

    def _refuse(self, cause: str) -> Iterator[Line]:
        if self._parts is not None:
            text, self._parts = "".join(self._parts)[:LINE_CHARACTERS].rstrip(), None
            yield Line(self._first.number, text, cause)
