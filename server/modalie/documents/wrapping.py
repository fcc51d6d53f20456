"""Lines of plain text joined into passages: a line break is mere wrapping, unless a block starts or ends at it."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from modalie.documents.labels import follows, opens_a_list, style_of
from modalie.documents.lead_ins import announces, ends_open, is_finished
from modalie.documents.pages import PagedLine
from modalie.documents.sentences import sentence_spans
from modalie.limits import SENTENCE_CHARACTERS
from modalie.syntax.labels import answer_in, opening_label
from modalie.syntax.lists import DOUBTFUL_MARKER, LIST_MARKER

ITEM = re.compile(rf"\s*({LIST_MARKER}|\+|\d{{1,3}}(?:\.\d{{1,2}})+(?=\s+[A-Z]))(?:\s+(?=\S)|\s*$)")
_DOUBTFUL_ITEM = re.compile(rf"\s*({DOUBTFUL_MARKER})\s+(?=\S)")
_LONGEST_UNMARKED_ITEM = 60
_LABELS_REMEMBERED = 12
UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*$")
LONGEST_HEADING = 80
_NUMBERED_HEADING = re.compile(r"\s*(#{1,6} |(\d+\.)*\d+\.?\s+[A-Z])")
_BREAK = re.compile(r"[\r\n\f\v]")
_LONGEST_PASSAGE = SENTENCE_CHARACTERS + 4_000


@dataclass
class Passage:
    offset: int
    page: int | None
    text: str = ""  # with a space for each line break
    lines: int = 0
    label: str | None = None  # of an item; empty where only its own line marks it
    page_breaks: list[int] = field(default_factory=list)

    def add(self, line: PagedLine) -> None:
        if line.text.strip():
            self.lines += 1
            while self.page and line.page and self.page + len(self.page_breaks) < line.page:
                self.page_breaks.append(len(self.text))
        self.text += _BREAK.sub(" ", line.text)

    def split_off(self, at: int) -> "Passage":
        later = [place - at for place in self.page_breaks if place > at]
        page = self.page and self.page + len(self.page_breaks) - len(later)
        rest = Passage(self.offset + at, page, self.text[at:], self.lines, None, later)
        self.text = self.text[:at]
        return rest


class _Previous(NamedTuple):
    """The last line that has words."""

    text: str = ""
    indent: int = 0
    page: int | None = None
    opens: bool = True  # it opens a sentence

    @property
    def is_unfinished(self) -> bool:
        return self.text.endswith((",", "-")) or (ends_open(self.text) and not announces(self.text))


def passages_in(lines: Iterable[PagedLine]) -> Iterator[Passage]:
    passage, previous = Passage(0, None), _Previous()
    labels: deque[str] = deque(maxlen=_LABELS_REMEMBERED)
    gap, whole = False, True
    for line in lines:
        if text := line.text.strip():
            indent = len(line.text) - len(line.text.lstrip())
            label = _label_of(text, previous.text, labels) if whole else None
            if label is None and whole and not gap and _is_unmarked_item(passage, previous, text, indent):
                label = ""
            if not passage.lines or (whole and _starts_passage(passage, previous, line, label, gap)):
                yield passage
                passage = Passage(passage.offset + len(passage.text), line.page, label=label)
                labels.extend([label] if label else [])
            previous = _Previous(text, indent, line.page, not passage.lines or previous.text.endswith((".", "?", "!")))
        passage.add(line)
        gap, whole = not text, line.text.endswith(("\n", "\r", "\f")) or not line.text
        if len(passage.text) > _LONGEST_PASSAGE:  # all but the last sentence, which may go on
            last = (sentence_spans(passage.text) or [(0, 0)])[-1][0]
            rest = passage.split_off(last if len(passage.text) - last < SENTENCE_CHARACTERS else len(passage.text))
            yield passage
            passage = rest
    yield passage


def _label_of(text: str, before: str, labels: Iterable[str]) -> str | None:
    if item := ITEM.match(text):
        return item[1]
    if (item := _DOUBTFUL_ITEM.match(text)) is None:
        return None
    due = (announces(before) and opens_a_list(item[1])) or any(follows(item[1], label) for label in labels)
    return item[1] if due else None


def _is_unmarked_item(passage: Passage, previous: _Previous, text: str, indent: int) -> bool:
    """Short lines after a colon, which an indent or their capitals set off."""
    if len(text) > _LONGEST_UNMARKED_ITEM or previous.is_unfinished or announces(text):
        return False
    if previous.text.endswith(":"):
        return indent > previous.indent + 3 * bool(passage.label) or text[0].isupper()
    alike = indent == previous.indent and text[0].isupper() == previous.text[0].isupper() if previous.text else False
    return passage.label == "" and passage.lines == 1 and alike


def _starts_passage(passage: Passage, previous: _Previous, line: PagedLine, label: str | None, gap: bool) -> bool:
    before, text, opening = previous.text, line.text.strip(), passage.text.lstrip()[:1]
    if passage.lines == 1 and before == passage.label and label is None:  # a label on a line of its own
        return False
    if UNDERLINE.match(text) or UNDERLINE.match(before):
        return gap or not UNDERLINE.match(text) or passage.lines > 1
    if gap and label is None:  # a page break may fall inside a sentence
        broken = previous.is_unfinished or (before[-1].isalpha() and opening != "#")
        return not (broken and (text[0].islower() or (line.page != previous.page and previous.is_unfinished)))
    if gap or text.startswith(("|", "#")) or before.startswith(("|", "#")):
        return True
    if max(before.count("\t"), text.count("\t")) > 1 or text.startswith(">") != (opening == ">"):
        return opening != ">" or not previous.is_unfinished
    if label is not None:
        return _starts_item(label, passage.label, previous)
    if text[0].islower() or previous.is_unfinished:
        return False
    if answer_in(before) or (is_finished(before) and opening_label(text)):
        return True
    return previous.opens and not announces(before) and not _is_bullet(passage.label) and _may_be_heading(before, text)


def _starts_item(label: str, last: str | None, previous: _Previous) -> bool:
    """Not where a line happens to start with the "(b)" of "paragraph (b)", or with a number that ends a sentence."""
    before = previous.text
    if not label or announces(before) or before.endswith(("; and", "; or")) or (last and follows(label, last)):
        return True
    if previous.is_unfinished:
        return opens_a_list(label) and not label.endswith(".") and not before.endswith(("-", " in", " of"))
    if last is not None and (opens_a_list(label) or ITEM.match(before) or _is_bullet(last)):
        return True
    sure = _is_bullet(label) and label not in "-–+"
    return sure or is_finished(before) or (previous.opens and _may_be_heading(before))


def _is_bullet(label: str | None) -> bool:
    return bool(label) and style_of(label or "") == "•"


def is_titled(line: str) -> bool:
    return all(not word[0].islower() or len(word) < 5 for word in line.split())


def _may_be_heading(line: str, following: str = "") -> bool:
    if len(line) > LONGEST_HEADING or line[-1] in ".;?!":
        return False
    titled = is_titled(line) and not following.isupper()
    return titled or _NUMBERED_HEADING.match(line) is not None or len(line) < 0.6 * len(following)
