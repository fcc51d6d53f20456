"""Words that the model is not shown, since they are no part of any clause and would disturb its parse."""

import re
from bisect import bisect_left
from operator import attrgetter

from modalie.lexicon.function_words import PREPOSITIONS
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.citations import citation_marks
from modalie.syntax.labels import answer_in

STRUCK_OUT = re.compile(
    r"(?<!~)~~(?=[^\s~])[^~]{1,2000}(?<=\S)~~|<(del|s|strike)>(?:[^<]|<(?!/?\1>)){0,2000}</\1>", re.IGNORECASE
)
DRAFTING_NOTE = re.compile(
    r"\[\s?(?:draft(?:ing|er'?s?)? note|note to (?:draft(?:er)?|user)|guidance note|NTD)\b[^\[\]]{0,2000}\]",
    re.IGNORECASE,
)
# "may, but is not obliged to, inspect it" gives a permission, and the aside only repeats that.
_NO_DUTY = re.compile(
    r"[,(] ?but (?:(?:is|are|(?:shall|will) )?(?: ?not)?(?: be| have)?(?: under)?(?: no| the| an| any)? "
    r"(?:required|obliged|obligated|obligation|duty)(?: to)?|need not) ?[,)]"
)
_STAND_IN = re.compile(r"\d+[a-z]?|[^\W\d_a-z]\w*")
_EXCLAMATION = re.compile(r"(--|—|–) ?[^\W\d_][\w' ,]{0,40}! ?\1")


def shown(text: str, words: list[Word]) -> list[Word]:
    """Less what is struck out, citation marks, drafting notes, a form's answer and two kinds of aside."""
    spans = [span for mark in citation_marks(text) for span in _hidden_of(text, mark)]
    if "~~" in text or "</" in text:
        spans += [match.span() for match in STRUCK_OUT.finditer(text)]
    if "[" in text:
        spans += [match.span() for match in DRAFTING_NOTE.finditer(text)]
    if "but " in text:
        spans += [match.span() for match in _NO_DUTY.finditer(text) if _follows_a_right(text, match.start())]
    if "!" in text:
        spans += [match.span() for match in _EXCLAMATION.finditer(text)]
    if answer := answer_in(text):
        spans.append((answer.start, len(text.rstrip(". "))))
    if not spans:
        return words
    starts = [word.start for word in words]
    hidden = {at for start, end in spans for at in range(bisect_left(starts, start), bisect_left(starts, end))}
    return [word for at, word in enumerate(words) if at not in hidden]


def _follows_a_right(text: str, at: int) -> bool:
    return text[max(at - 10, 0) : at].rstrip().endswith((" may", " right", " option"))


def _hidden_of(text: str, mark: re.Match[str]) -> list[tuple[int, int]]:
    """The grammar needs a word for it in "according to [5, 6]" and "[5] suggests that"."""
    before = text[max(mark.start() - 20, 0) : mark.start()].lower().split()
    needed = before[-1] in PREPOSITIONS if before else text[mark.end() :].lstrip()[:1].islower()
    stand_in = _STAND_IN.search(text, *mark.span()) if needed else None
    return [(mark.start(), stand_in.start()), (stand_in.end(), mark.end())] if stand_in else [mark.span()]


@remembered
def stand_ins(analysis: Analysis) -> dict[Word, list[Word]]:
    """Each word that the model saw in the place of a citation mark, with the mark's other words."""
    found = {}
    for mark in citation_marks(analysis.text):
        words = analysis.words[slice(*(bisect_left(analysis.words, at, key=attrgetter("start")) for at in mark.span()))]
        if seen := next((word for word in words if word.tag), None):
            found[seen] = [word for word in words if not word.tag]
    return found


def is_citation(analysis: Analysis, head: Word) -> bool:
    """Whether the phrase is a citation mark, with or without a preposition."""
    marks = stand_ins(analysis)
    return bool(marks) and (head in marks or head.child("pobj") in marks)
