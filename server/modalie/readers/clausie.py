"""ClausIE: numbered propositions, each run of them under its sentence if that was printed."""

import re
from collections.abc import Iterable, Iterator

from modalie.files.lines import BadRecord, Line, is_blank, is_comment, refusal
from modalie.readers.fields import number_or_none, tab_fields, unescape
from modalie.readers.grouping import merge_neighbours
from modalie.records import Sentence, SourceTriple

_NUMBERED = re.compile(r'\s*"?\d+"? *\t\s*\S')
_QUOTED = re.compile(r'\s*\d+ *\t *"[^\t]*" *\t *"')
_IN_BRACKETS = re.compile(r"\((\d+[.,]\d+)\)")
_VERBOSE = re.compile(r"# Line \d+(?: \(id \d+\))?: ")


def recognises(line: str) -> bool:
    return _QUOTED.match(line) is not None


def recognises_unquoted(line: str) -> bool:
    """As a spreadsheet saves it."""
    columns = tab_fields(line)
    words = len(columns) >= 3 and all(any(map(str.isalpha, column)) for column in columns[1:3])
    score = number_or_none(columns[-1])  # ClausIE's is negative: (1999; saw; a flood; 0.9) is some other table's row
    return words and columns[0].strip().isdecimal() and not (score and 0 < score < 1)


def read(lines: Iterable[Line]) -> Iterator[Sentence]:
    return merge_neighbours(_lines(lines))


def _lines(lines: Iterable[Line]) -> Iterator[Sentence | None]:
    waiting: str | None = None  # a sentence that has no proposition yet
    sentence, number, unreadable = "", None, False
    for line in lines:
        if _NUMBERED.match(line.text):
            id_, *columns = _columns(line.text)
            if waiting and line.text.startswith('"') and waiting[0] == waiting[-1] == '"':  # every cell is quoted
                waiting = waiting[1:-1]
            if waiting is not None or id_ != number:  # an earlier number's sentence is not this one's
                unreadable = unreadable and number is None
                sentence, number, waiting = waiting or "", id_, None
            try:
                if line.fault or unreadable:
                    raise BadRecord(line.fault or "the proposition has no readable sentence above it")
                yield Sentence(sentence, (_proposition(columns),), id_)
            except BadRecord as error:
                yield refusal(line, error, sentence)
        elif _is_stray_row(line.text):
            yield refusal(line, "a proposition starts with its sentence's number", sentence)
        elif (verbose := _VERBOSE.match(line.text)) or not (is_blank(line) or is_comment(line.text)):
            text = unescape(" ".join(tab_fields(line.text[verbose.end() if verbose else 0 :])))
            if waiting is not None and (verbose or waiting != text):  # -v and -s each print it
                yield Sentence(waiting)
            yield refusal(line, line.fault) if line.fault else None
            waiting, number, unreadable = None if line.fault else text, None, bool(line.fault)
    if waiting is not None:
        yield Sentence(waiting)


def _is_stray_row(text: str) -> bool:
    """A proposition that lost its number, or a spreadsheet's totals."""
    rest = tab_fields(text)[1:]
    scores = [_number(cell) for cell in rest if cell.strip()]
    return bool(rest) and ('"\t"' in text or (len(rest) > 2 and bool(scores) and None not in scores))


def _columns(text: str) -> list[str]:
    """ClausIE does not escape inner quotes. A spreadsheet does."""
    own = _QUOTED.match(text) and '\t"""' not in text
    return [column.strip() for column in (text.rstrip().split("\t") if own else tab_fields(text))]


def _number(cell: str) -> float | None:
    """A spreadsheet may write -41.3 as "(41.3)". With no decimals, that is more likely a year."""
    bracketed = _IN_BRACKETS.fullmatch(cell.strip())
    return number_or_none(f"-{bracketed[1]}" if bracketed else cell)


def _proposition(columns: list[str]) -> SourceTriple:
    score = _number(columns[-1]) if len(columns) > 2 else None
    score = score if score is not None and score < 0 else None
    columns = columns if score is None else columns[:-1]
    quoted = [len(column) > 1 and column[0] == column[-1] == '"' for column in columns]
    if len(columns) < 2 or (quoted[0] and quoted[1] and not all(quoted)):
        raise BadRecord("a line has a number, two or more fields in quotes and perhaps a score, joined by tabs")
    subject, relation, *rest = map(unescape, [column[1:-1] for column in columns] if all(quoted) else columns)
    return SourceTriple(subject, relation, rest[0] if rest else "", tuple(rest[1:]), score)
