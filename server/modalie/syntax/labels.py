"""A few words set before or after a sentence: "Witness: …", "…: police", "…: No"."""

import re
from typing import NamedTuple

from modalie.lexicon.function_words import ENDS_OPEN
from modalie.lexicon.layout import ANSWERS_NO, ANSWERS_OPEN, ANSWERS_YES, CROSSES, TICKS

_WORD = r"[^\W\d_][\w.'’&/-]*"
_SIGN = rf"[{CROSSES}{TICKS}]\ufe0f?"  # the second character asks for an emoji
_OPENING = re.compile(rf"((?:{_WORD},? ){{0,4}}{_WORD}(?: \d+| \([^()]{{1,40}}\))?):\s+(?=\S)")
_CLOSING = re.compile(rf"(?:\s?[:=]|\s[-–—]{{1,2}}|—)\s+((?:{_SIGN} ?)?(?:{_WORD} ){{0,3}}(?:{_WORD}|\?)|{_SIGN})$")
_CLOSING_MARK = re.compile(r"[-:=–—]\s")  # far quicker to rule out
_SIGN_ALONE = re.compile(rf"(?:\s?[:=]\s?|(?<!\d)\s)({_SIGN})$")  # after a number, it multiplies
_SIGNED = re.compile(rf"{_SIGN}(?: ?{_WORD})?$")  # "✗", "✗ No"
_UNTICKED = re.compile(rf"\s*(?:[-*]\s)?(?:\[\s{{0,5}}\]|[☐❏{CROSSES}])")


def is_unticked(label: str) -> bool:
    return _UNTICKED.match(label) is not None


def opening_label(text: str) -> re.Match[str] | None:
    """Its words are the first group."""
    return _OPENING.match(text) if ":" in text[:100] and text[:1].isupper() else None


def closing_label(text: str) -> re.Match[str] | None:
    """Its words are the first group."""
    text = text.rstrip(". ")
    start = max(len(text) - 60, 1)
    return _CLOSING.search(text, start) if _CLOSING_MARK.search(text, start) else None


class FormAnswer(NamedTuple):
    start: int  # of the mark before it
    kind: str  # yes, no or open


def answer_in(text: str) -> FormAnswer | None:
    """As in "The unit stores audio: No". In "The answer is: no" it is part of the clause."""
    label = closing_label(text) or _SIGN_ALONE.search(text.rstrip(". "), max(len(text) - 10, 1))
    kind = label and kind_of_answer(label[1])
    if not label or not kind:
        return None
    before = text[max(label.start() - 40, 0) : label.start()].lower().split()
    return FormAnswer(label.start(), kind) if len(before) > 1 and before[-1] not in ENDS_OPEN else None


def kind_of_answer(words: str) -> str | None:
    answer = words.strip(". ").lower()
    if words in ("n", "y"):  # a variable
        return None
    if _SIGNED.match(answer):
        answer = answer[0]
    if answer in ANSWERS_OPEN or (answer.startswith("not ") and answer.count(" ") == 1):
        return "open"
    return "no" if answer in ANSWERS_NO else "yes" if answer in ANSWERS_YES else None
