"""The input formats, and telling them apart by their first records."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from modalie.errors import FormatError
from modalie.readers import allennlp, jsonl, openie6, rnnoie
from modalie.readers.lines import Line, is_blank
from modalie.records import Sentence

_ENOUGH_RECORDS = 5
_MOST_LINES = 1_000
_MOST_CHARACTERS = 4_000_000


class Layout(NamedTuple):
    format: str
    recognises: Callable[[str], bool]  # a line that is typical of it
    read: Callable[[Iterable[Line]], Iterator[Sentence]]


# A line counts for the first layout that recognises it.
LAYOUTS = (
    Layout("rnnoie", allennlp.recognises, allennlp.read),
    Layout("jsonl", jsonl.recognises, jsonl.read),
    Layout("openie6", openie6.recognises_tagged, openie6.read_tagged),
    Layout("openie6", openie6.recognises_extraction, openie6.read_blocks),
    Layout("rnnoie", rnnoie.recognises_wrapper, rnnoie.read_wrapper),
    Layout("rnnoie", rnnoie.recognises_conll, rnnoie.read_conll),
    Layout("rnnoie", rnnoie.recognises_tabbed, rnnoie.read_tabbed),
)
FORMATS = tuple(sorted({layout.format for layout in LAYOUTS}))


def read_lines(lines: Iterator[Line], name: str, format: str | None) -> Iterator[Sentence]:
    if format not in (None, *FORMATS):
        raise FormatError(f"unknown format {format!r}: choose {', '.join(FORMATS)}")
    head, votes = _sample(lines)
    if all(map(is_blank, head)) and len(head) < _MOST_LINES:
        return iter(())
    if next((line.text.strip() for line in head if not is_blank(line)), "") in ("{", "[") or head[0].text.startswith(
        "[{"
    ):
        raise FormatError(f"{name}: JSON has to be one record a line, not a list or an indented object")
    fitting = [layout for layout in votes if format in (None, layout.format)]
    if fitting:
        layout = max(fitting, key=votes.count)
    elif format in ("jsonl", "openie6") and not votes:  # a dump may open with many sentences that have no triple
        layout = [layout for layout in LAYOUTS if layout.format == format][-1]
    else:
        raise FormatError(f"{name}: {_why_unreadable(head, votes, format)}")
    return layout.read(chain(head, lines))


def _sample(lines: Iterator[Line]) -> tuple[list[Line], list[Layout]]:
    head: list[Line] = []
    votes: list[Layout] = []
    size = 0
    for line in lines:
        head.append(line)
        size += len(line.text)
        votes += [layout for layout in LAYOUTS if layout.recognises(line.text)][:1]
        if len(votes) == _ENOUGH_RECORDS or len(head) == _MOST_LINES or size > _MOST_CHARACTERS:
            break
    return head, votes


def _why_unreadable(head: list[Line], votes: list[Layout], format: str | None) -> str:
    if votes:
        return f"this looks like {votes[0].format}, not {format}"
    first = next((line for line in head if not is_blank(line)), head[0])
    if first.fault:
        return f"line {first.number}: {first.fault}"
    if not any("\t" in line.text or "; " in line.text.replace(" ; ", "") for line in head):
        return (
            f"no triple in its first {len(head)} lines. Of OpenIE6's files, convert the .oie file, not .conj or "
            ".labels. Columns must be joined by tabs, not commas or semicolons. For plain text, use `modalie extract`"
        )
    return f"its first records are in none of the formats {', '.join(FORMATS)}"
