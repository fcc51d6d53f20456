"""The input formats, and telling them apart by their first records."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, pairwise
from typing import NamedTuple

from modalie.errors import FormatError
from modalie.files.lines import Line, is_blank, is_comment
from modalie.readers import allennlp, clausie, jsonl, minie, ollie, openie5, openie6, reverb, rnnoie, stanford, table
from modalie.readers.barren import refusing_if_barren
from modalie.readers.json_values import looks_like_json
from modalie.readers.notes import without_notes, without_title
from modalie.readers.rows import SEPARATORS, split_row
from modalie.readers.unreadable import NEEDS_HEADER, why_unreadable
from modalie.records import Sentence

_ENOUGH_RECORDS = 50
_MOST_LINES = 1_000
_MOST_CHARACTERS = 4_000_000


class Layout(NamedTuple):
    format: str
    recognises: Callable[[str], bool]  # a line that is typical of it
    read: Callable[[Iterable[Line]], Iterator[Sentence]]
    has_sentence_lines: bool = False  # so that no line is out of place


def _has_key(*keys: str) -> Callable[[str], bool]:
    pattern = re.compile(rf"""(?<!\\)["'](?:{"|".join(keys)})["']\s*:""", re.IGNORECASE)
    return lambda line: pattern.search(line) is not None


_TABLE = Layout("csv", table.recognises, table.read, True)
_BLOCKS = Layout("openie6", openie6.recognises_extraction, openie6.read_blocks, True)
_CONLL = Layout("rnnoie", rnnoie.recognises_conll, rnnoie.read_conll)
_STANFORD_OLLIE = Layout("stanford", stanford.recognises_ollie, stanford.read_ollie)
# JSON is of the first layout that has one of its keys in the first records.
_JSON = (
    Layout("jsonl", _has_key("triples"), jsonl.read),
    Layout("rnnoie", _has_key("verbs"), allennlp.read),
    Layout("openie5", _has_key("extraction"), openie5.read_replies),
    Layout("stanford", _has_key("sentences"), stanford.read_documents),
    Layout("minie", _has_key("facts"), minie.read_replies),
    Layout("jsonl", _has_key("sentence", "subject"), jsonl.read),
)
# Any other line counts for the first of these that recognises it,
_MARKED = (
    Layout("openie6", openie6.recognises_tagged, openie6.read_tagged),
    _BLOCKS,
    Layout("openie5", openie5.recognises_columns, openie5.read_columns),
    Layout("openie5", openie5.recognises_simple, openie5.read_simple, True),
    Layout("minie", minie.recognises, minie.read),
    Layout("rnnoie", rnnoie.recognises_wrapper, rnnoie.read_wrapper),
    _CONLL,
    Layout("reverb", reverb.recognises, reverb.read),
    Layout("stanford", reverb.recognises_without_chunks, reverb.read),
    Layout("stanford", stanford.recognises_qa_srl, stanford.read_qa_srl),
    Layout("ollie", ollie.recognises, ollie.read),
    Layout("clausie", clausie.recognises, clausie.read, True),
)
# or else for each of these, which are told only by their columns.
_UNMARKED = (
    Layout("rnnoie", rnnoie.recognises_tabbed, rnnoie.read_tabbed),
    Layout("stanford", stanford.recognises_default, stanford.read_default),
    Layout("clausie", clausie.recognises_unquoted, clausie.read, True),
    Layout("minie", minie.recognises_quoted, minie.read_quoted),
)
LAYOUTS = (*_JSON, *_MARKED, *_UNMARKED, _STANFORD_OLLIE, _TABLE)
FORMATS = tuple(sorted({layout.format for layout in LAYOUTS}))
# With `--from`, a dump may open with many sentences that have no triple.
_UNRECOGNISED = {"jsonl": _JSON[0], "openie6": _BLOCKS}
_ALSO_WRITTEN_BY = {(openie6.read_blocks, "ollie"), (reverb.read, "reverb"), (reverb.read, "stanford")}


class _Sample(NamedTuple):
    head: list[Line]
    votes: Counter[Layout]
    json_lines: int


def read_lines(lines: Iterator[Line], name: str, format: str | None) -> Iterator[Sentence]:
    if format not in (None, *FORMATS):
        raise FormatError(f"unknown format {format!r}: choose {', '.join(FORMATS)}")
    try:
        return _read(lines, format)
    except FormatError as error:
        raise FormatError(f"{name}: {error}") from None


def _read(lines: Iterator[Line], format: str | None) -> Iterator[Sentence]:
    sample = _sample(lines)
    if all(map(is_blank, sample.head)) and len(sample.head) < _MOST_LINES:
        return iter(())
    if not sample.votes and not sample.json_lines and (resaved := _resaved(sample.head)):
        separator, sample = resaved
        lines = _with_tabs(lines, separator)
    layout = _chosen(sample, format)
    lines = chain(sample.head, lines)
    if layout is _BLOCKS and _is_prompted(sample.head):
        lines = ollie.without_prompts(lines)
    read = partial(_records, layout, len(sample.head))
    first = _opens_record(layout) if layout in (*_JSON, _CONLL, _TABLE) else None
    return refusing_if_barren(lines, read, layout.format, named=format is not None, first_record=first)


def _opens_record(layout: Layout) -> Callable[[str], bool]:
    return looks_like_json if layout in _JSON else layout.recognises


def _records(layout: Layout, sampled: int, lines: Iterable[Line]) -> Iterator[Sentence]:
    lines = iter(lines)
    if layout is _TABLE:
        return layout.read(lines)
    if layout.has_sentence_lines:
        return layout.read(chain(without_title(list(islice(lines, sampled)), layout.recognises), lines))
    return layout.read(without_notes(lines, _opens_record(layout)))


def _is_prompted(head: list[Line]) -> bool:
    """One sentence may start with "> ", but not all that have an extraction."""
    sentences = [above.text for above, line in pairwise(head) if _BLOCKS.recognises(line.text)]
    sentences = [text for text in sentences if not _BLOCKS.recognises(text)]
    return bool(sentences) and all(text.startswith("> ") for text in sentences)


def _sample(lines: Iterator[Line]) -> _Sample:
    head: list[Line] = []
    votes: Counter[Layout] = Counter()
    size = records = json_lines = 0
    for line in lines:
        head.append(line)
        size += len(line.text)
        if not votes and not json_lines and _TABLE.recognises(line.text):
            votes[_TABLE] = _MOST_LINES
        elif looks_like_json(line.text):
            json_lines += 1
            records += "{" in line.text
            if line.pieces:  # they are gone once the next line is read
                break
        elif voters := _voters(line.text):
            votes.update(voters)
            records += 1
        if records == _ENOUGH_RECORDS or len(head) == _MOST_LINES or size > _MOST_CHARACTERS:
            break
    # A header row above a system's own columns is only a title. ClausIE's quotes are also a table's.
    if _TABLE in votes and any(not layout.has_sentence_lines and layout in _MARKED for layout in votes):
        votes[_TABLE] = 0
    # A row of any table fits one of the unmarked layouts now and then.
    rows = sum(line.text.strip().count("\t") > 1 and not is_comment(line.text) for line in head)
    for layout in _UNMARKED:
        if 2 * votes[layout] < rows:
            del votes[layout]
    return _Sample(head, votes, json_lines)


def _voters(text: str) -> list[Layout]:
    marked = next((layout for layout in _MARKED if layout.recognises(text)), None)
    return [marked] if marked else [layout for layout in _UNMARKED if layout.recognises(text)]


def _chosen(sample: _Sample, format: str | None) -> Layout:
    head, votes, json_lines = sample
    if json_lines > max(votes.values(), default=0):
        found = [layout for layout in _JSON if any(layout.recognises(line.text) for line in head)]
        named = [layout for layout in found if layout.format == format]
        votes = Counter((named or found)[:1])
    elif _BLOCKS in votes:
        votes = votes.copy()
        count = votes.pop(_BLOCKS)
        votes.update(dict.fromkeys(_blocks_or_stanford(head), count))
    fitting = [one for one in votes if format in (None, one.format) or (one.read, format) in _ALSO_WRITTEN_BY]
    if not fitting:
        if votes:
            raise FormatError(f"this looks like {votes.most_common(1)[0][0].format}, not {format}")
        if format in _UNRECOGNISED:
            return _UNRECOGNISED[format]
        unknown = f"its first records are in none of the formats {', '.join(FORMATS)}. {NEEDS_HEADER}"
        raise FormatError(why_unreadable(head) or unknown)
    best = [layout for layout in fitting if votes[layout] == max(votes[one] for one in fitting)]
    if rival := next((one for one in best if one.format != best[0].format and one.read is not best[0].read), None):
        one, other = best[0].format, rival.format
        raise FormatError(f"it fits both {one} and {other}, which read differently: say --from {one} or --from {other}")
    return best[0]


def _blocks_or_stanford(head: list[Line]) -> list[Layout]:
    """Stanford's `ollie` has three decimals and no sentences. One line above it may be a title, or a sentence."""
    extractions = [line for line in head if _BLOCKS.recognises(line.text)]
    others = [line for line in head if not (is_blank(line) or is_comment(line.text) or _BLOCKS.recognises(line.text))]
    if misfits := sum(not _STANFORD_OLLIE.recognises(line.text) for line in extractions):
        only_damaged = 2 * (misfits + len(others)) < len(extractions) and extractions[0] is head[0]
        return [_STANFORD_OLLIE if only_damaged else _BLOCKS]
    above = [line.text for line in others if line.number < extractions[0].number]
    if not above:
        return [_STANFORD_OLLIE]
    if extractions[0].text.partition("(")[2].partition(";")[0].strip().lower() in above[-1].lower():
        return [_BLOCKS]
    return [_BLOCKS, _STANFORD_OLLIE] if len(others) > len(above) else [_STANFORD_OLLIE]


def _resaved(head: list[Line]) -> tuple[str, _Sample] | None:
    """Columns that a spreadsheet saved with another separator. Plain text fits now and then, so many lines must."""
    filled = sum(not is_blank(line) for line in head[:_ENOUGH_RECORDS])
    for separator in SEPARATORS[1:]:
        tabbed = list(_with_tabs(head, separator))
        votes = _sample(iter(tabbed[:_ENOUGH_RECORDS])).votes
        if 3 * max(votes.values(), default=0) >= filled > 0:
            return separator, _Sample(tabbed, votes, 0)
    return None


def _with_tabs(lines: Iterable[Line], separator: str) -> Iterator[Line]:
    for line in lines:
        cells = split_row(line.text, separator)
        yield line if cells is None else line._replace(text="\t".join(cell.replace("\t", " ") for cell in cells))
