"""The quotation that is open at each sentence, and the words that say who speaks."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from modalie.documents.lead_ins import announces
from modalie.documents.paragraphs import Paragraph, Paragraphs
from modalie.syntax.quotations import SET_OFF, Quotation, quotations_in

_LONGEST_TAG = 300
_WORDS = re.compile(r"[^\W\d_]{2}")


class Speech:
    """Follows a document's quotations from paragraph to paragraph."""

    def __init__(self, paragraphs: Paragraphs) -> None:
        self._paragraphs = paragraphs
        self._open = ""  # the mark that the last paragraph left open
        self._tag = ""  # of the last paragraph, where its quotation may go on

    def of(self, paragraph: Paragraph) -> list[tuple[str, str]]:
        """For each sentence, the mark that is open at its start, and its speech tag."""
        text = paragraph.block.text
        already_open = SET_OFF if paragraph.block.kind == "quotation" else self._open
        quotations = quotations_in(text, already_open)
        self._open = ""
        if quotations and quotations[-1].end > len(text) and quotations[-1].mark != SET_OFF:
            if _closes_later(quotations[-1].mark, self._paragraphs.ahead()):
                self._open = quotations[-1].mark
            elif quotations[-1].mark == "'":
                quotations.pop()
        found = list(self._by_sentence(paragraph, quotations)) if quotations else [("", "")] * len(paragraph.spans)
        if quotations and quotations[-1].end > len(text):
            self._tag = found[-1][1]
        else:
            self._tag = paragraph.bare[-1][-_LONGEST_TAG:] if announces(paragraph.words) else ""
        return found

    def _by_sentence(self, paragraph: Paragraph, quotations: list[Quotation]) -> Iterator[tuple[str, str]]:
        text, spans = paragraph.block.text, paragraph.spans
        starts, ends = [start for start, _ in spans], [quotation.end for quotation in quotations]

        def outside(at: int) -> str:
            start, end = spans[at]
            inside = quotations[bisect_right(ends, start) : bisect_right(ends, end) + 1]
            return _unquoted(text, max(start, paragraph.block.label_end), end, inside)

        tags: dict[Quotation, str] = {}
        for start, end in spans:
            at = bisect_right(ends, start)
            if at == len(quotations) or (quotation := quotations[at]).start >= end:
                yield "", ""
                continue
            if quotation not in tags:
                first = max(bisect_right(starts, quotation.start) - 1, 0)
                last = bisect_right(starts, quotation.end - 1) - 1
                # '"A," she said. "B."': the tag of the quotation just before.
                earlier = tags.get(quotations[at - 1], "") if at and ends[at - 1] > starts[max(first - 1, 0)] else ""
                tags[quotation] = outside(first) or outside(last) or earlier or ("" if first else self._tag)
            if at + 1 < len(quotations) and quotations[at + 1].start < end:
                tags[quotations[at + 1]] = tags[quotation]
            yield quotation.mark if quotation.start < start else "", tags[quotation]


def _unquoted(text: str, start: int, end: int, quotations: Iterable[Quotation]) -> str:
    parts = []
    for quotation in quotations:
        if quotation.start < end:
            parts.append(text[start : max(quotation.start, start)])
            start = max(start, quotation.end)
    words = " ".join(" ".join([*parts, text[start:end]]).split())
    return words[:_LONGEST_TAG] if _WORDS.search(words) else ""


def _closes_later(mark: str, ahead: Iterable[Paragraph]) -> bool:
    """A mark that nothing closes is a slip, and ends with its paragraph."""
    for paragraph in ahead:
        if paragraph.block.kind == "heading":
            break
        if quotations := quotations_in(paragraph.words):
            return quotations[0].start <= 0 and quotations[0].mark == mark
        if mark == "'":
            return any(one.end <= len(paragraph.words) for one in quotations_in(paragraph.words, mark)[:1])
    return False
