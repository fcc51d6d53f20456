"""Where quotations open and close. A straight mark is told by the side on which it touches a word."""

import re
from typing import NamedTuple

from modalie.syntax.garbled import decoded

SET_OFF = ">"  # stands for the mark of a block quotation, which nothing inside it closes
_MARK = re.compile(r"``|''|[\"“”„«»'‘’]")
_SINGLE = "'‘’"
_BEFORE_OPENING = "([{—–-:"


class Quotation(NamedTuple):
    start: int  # of its opening mark; -1 where it opened before the text
    end: int  # after its closing mark; past the text where it stays open
    mark: str  # " or '


def quotations_in(text: str, already_open: str = "") -> list[Quotation]:
    """The outermost ones. A double mark that closes with none open closes one that began before the text."""
    if already_open == SET_OFF:
        return [Quotation(-1, len(text) + 1, SET_OFF)]
    meant, places = decoded(text)  # a garbled dash ends in a quotation mark, and a garbled mark does not
    found = _quotations_in(meant, already_open)
    if meant == text:
        return found
    moved = {-1: -1, len(meant) + 1: len(text) + 1}
    return [
        Quotation(moved.get(start) or places[start], moved.get(end) or places[end], mark) for start, end, mark in found
    ]


def end_of_quotation(text: str, position: int) -> int | None:
    """Of the one that holds this position."""
    return next((end for start, end, _ in quotations_in(text) if start < position < end), None)


def _quotations_in(text: str, already_open: str) -> list[Quotation]:
    found: list[Quotation] = []
    start, mark, inner = -1, already_open, 0
    for match in _MARK.finditer(text):
        kind, side = "'" if match[0] in _SINGLE else '"', _side(text, match)
        if not mark and side == "opens":
            start, mark = match.start(), kind
        elif not mark and side == "ends" and kind == '"' and not found:
            found.append(Quotation(-1, match.end(), kind))
        elif kind == mark and side == "opens" and match[0] in "“«" and match.start():
            inner += 1
        elif kind == mark and side == "opens" and kind == "'":  # the first was an apostrophe: 'em, 'til
            start = match.start()
        elif mark == "'" and kind == '"' and side == "opens" and not _closes_single(text, match.end()):
            start, mark = match.start(), kind
        elif kind == mark and side in ("closes", "ends") and inner:
            inner -= 1
        elif kind == mark and side in ("closes", "ends") and not _is_possessive(text, match, start):
            found.append(Quotation(start, match.end(), kind))
            mark = ""
    if mark == '"' or (mark and (start < 0 or text[start + 1].isupper())):
        found.append(Quotation(start, len(text) + 1, mark))
    return found


def _side(text: str, match: re.Match[str]) -> str | None:
    """`opens`, `closes`, or `ends`: it closes after punctuation, as no apostrophe or inch mark does."""
    mark, before, after = match[0], text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
    if mark in ("``", "“", "„", "«"):
        return "opens"
    free_before = not before.strip() or before in _BEFORE_OPENING
    if mark in _SINGLE:
        if free_before:
            return "opens" if after.isalpha() and mark != "’" else None
        if after.isalnum():
            return None
    elif mark == '"' and after.strip() and (after.isalnum() or (not before.strip() and after not in ",;:)")):
        return "opens"
    elif mark == '"' and free_before and before != "-" and not after.strip() and match.end() < len(text):
        return "closes" if text.count('"', 0, match.start()) % 2 else "opens"  # spaced, as in tokenised text
    return "ends" if before and before in ".,!?…" else "closes"


def _is_possessive(text: str, match: re.Match[str], start: int) -> bool:
    """As in 'The workers' pay is low.' Speech, unlike a term, opens with a capital and ends in punctuation."""
    if match[0] not in _SINGLE or text[match.start() - 1] != "s":
        return False
    is_speech = start < 0 or (text[start + 1].isupper() and text[max(start - 2, 0) : start].strip() in ",:.")
    return is_speech or _closes_single(text, match.end())


def _closes_single(text: str, start: int) -> bool:
    """Whether the next single mark that is no apostrophe ends a quotation."""
    sides = (_side(text, match) for match in _MARK.finditer(text, start, start + 1_000) if match[0] in _SINGLE)
    return next(filter(None, sides), None) == "ends"
