"""What stands in brackets is in an argument whole, or not at all."""

import re
from collections.abc import Container
from typing import NamedTuple

from modalie.lexicon.names import TAKES_A_LABEL
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.citations import CROSS_REFERENCE

OPENING = frozenset("([")
CLOSING = frozenset(")]")
BRACKETS = OPENING | CLOSING
_ELSEWHERE = re.compile(r"(?i:see|cf|(?:data|results) not shown|https?|www)\b|.{0,40}\bet al\b")
_NUMBERED = re.compile(r"\d|\b[IVXA-F]{1,4}\b")
_DEEPEST = 4  # so that the work stays linear


class Bracketed(NamedTuple):
    first: int  # the brackets themselves
    last: int
    points_elsewhere: bool


@remembered
def bracketed(analysis: Analysis) -> dict[int, list[Bracketed]]:
    """For each word's index, the pairs of brackets that hold it, outermost first."""
    around: dict[int, list[Bracketed]] = {}
    opened: list[Word] = []
    for word in analysis.find(BRACKETS):
        if word.form in OPENING:
            opened.append(word)
        elif opened:
            first = opened.pop()
            if len(opened) < _DEEPEST:
                pair = Bracketed(first.index, word.index, _points_elsewhere(analysis, first, word))
                for at in range(first.index, word.index + 1):
                    around.setdefault(at, []).insert(0, pair)
    return around


def _points_elsewhere(analysis: Analysis, first: Word, last: Word) -> bool:
    """As in "(Fig. 2)", "(see below)"; not "as in (Fig. 2)" or "(table salt)"."""
    text = analysis.text[first.end : last.start].strip()
    before = analysis.words[first.index - 1]
    if first.index and (before.tag == "IN" or before.form in TAKES_A_LABEL):
        return False
    return bool(_ELSEWHERE.match(text) or (CROSS_REFERENCE.match(text) and _NUMBERED.search(text)))


def apart_from(analysis: Analysis, word: Word, other: Word) -> Bracketed | None:
    """The outermost pair that holds the word and not the other."""
    for pair in bracketed(analysis).get(word.index, ()):
        if not pair.first <= other.index <= pair.last:
            return pair
    return None


def is_pointer(analysis: Analysis, word: Word, verb: Word) -> bool:
    pair = apart_from(analysis, word, verb) if analysis.find(BRACKETS) else None
    return pair is not None and pair.points_elsewhere


def with_whole_brackets(
    analysis: Analysis, found: list[Word], head: Word, leave: Container[Word], asides: list[Word]
) -> list[Word]:
    """The tree may hang a part of what they hold elsewhere, or all of it: "stole the money (allegedly)"."""
    around = bracketed(analysis)
    own = {at for pair in around.get(head.index, ()) for at in (pair.first, pair.last)}
    held = set(found)
    # An aside within the brackets does not take the rest of them with it: "(except zinc, which is cheap)".
    left_out = {one for one in asides if one.head and (one in leave or one.head.index not in around)}
    kept: list[Word] = []
    settled = -1
    for word in found:
        if word.index <= settled or word.index in own:
            continue
        if word.index not in around or (pair := apart_from(analysis, word, head)) is None:
            kept.append(word)
            continue
        settled, words = pair.last, analysis.words[pair.first : pair.last + 1]
        belongs = any(one in held and one.relation != "punct" for one in words) or _is_glued(analysis, pair)
        if belongs and not pair.points_elsewhere and left_out.isdisjoint(words[1:-1]):
            kept += [one for one in words if one.tag or one in held]  # citation marks have no tag
    return kept


def _is_glued(analysis: Analysis, pair: Bracketed) -> bool:
    """As in "poly(A)"."""
    return pair.first > 0 and analysis.words[pair.first - 1].end == analysis.words[pair.first].start
