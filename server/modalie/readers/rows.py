"""The rows of a CSV or TSV file, whatever they hold."""

import csv
from collections import deque
from collections.abc import Iterator
from itertools import chain

from modalie.files.lines import BadRecord, Line
from modalie.limits import LINE_CHARACTERS, LINES_A_ROW

SEPARATORS = "\t,;|"


def split_row(text: str, separator: str) -> list[str] | None:
    """None where its quotes are not those of CSV."""
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def possible_headers(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each separator, with the names that it would cut the line into."""
    text = text.removeprefix("#")
    for separator in SEPARATORS:
        cells = split_row(text, separator) if '"' in text else None
        yield separator, [name.strip() for name in cells or (one.strip().strip('"') for one in text.split(separator))]


def check_width(names: list[str], cells: list[str], separator: str) -> None:
    """Editors trim the tabs at a line's end. Any other short row may have lost a cell that matters."""
    named = len(names) - next(at for at, name in enumerate(reversed(names)) if name)
    if (len(cells) < named and separator != "\t") or any(map(str.strip, cells[named:])):
        raise BadRecord(f"the header has {named} columns, and this row has {len(cells)}")


class Rows:
    """It yields the first line of each row. `cells` takes the row's further lines."""

    def __init__(self, lines: Iterator[Line], most_lines: int = LINES_A_ROW, longest: int = LINE_CHARACTERS) -> None:
        self._lines, self._most_lines, self._longest = lines, most_lines, longest
        self._ahead: deque[Line] = deque()

    def __iter__(self) -> Iterator[Line]:
        while (line := self._ahead.popleft() if self._ahead else next(self._lines, None)) is not None:
            yield line

    def cells(self, line: Line, separator: str, width: int) -> list[str]:
        if '"' not in line.text:
            return [cell.lstrip(" ") for cell in line.text.split(separator)]
        return split_row(line.text, separator) or self._odd_row(line, separator, width)

    def _odd_row(self, line: Line, separator: str, width: int) -> list[str]:
        """A quoted field goes on in the next lines, or the quotes are only text. A lone quote swallows no other row."""
        plain = line.text.split(separator)
        texts = chain([line.text + "\n"], self._following(separator, width, is_whole=len(plain) == width))
        reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error as error:
            further = reader.line_num - 1
            if further >= LINES_A_ROW and (len(plain) != width or any('"' in one.text for one in self._ahead)):
                last = self._take(further)  # a long cell that is cut short: its lines are no rows
                raise BadRecord(f"a quoted cell in lines {line.number} to {last} does not end ({error})") from error
            if len(plain) == width:
                return plain
            raise BadRecord(f"its quotes are not those of CSV ({error})") from error
        self._take(reader.line_num - 1)
        return cells

    def _take(self, count: int) -> int:
        """The number of the last of so many lines."""
        return max((self._ahead.popleft().number for _ in range(count)), default=0)

    def _following(self, separator: str, width: int, is_whole: bool) -> Iterator[str]:
        ahead, size = self._ahead, 0
        for at in range(self._most_lines - 1):
            if at == len(ahead):
                if (more := next(self._lines, None)) is None:
                    return
                ahead.append(more)
            text, size = ahead[at].text, size + len(ahead[at].text)
            is_row = separator == "\t" and is_whole and width == text.count(separator) + 1
            if ahead[at].fault or size > self._longest or is_row:
                return
            yield text + "\n"
