"""Whether a text is left unfinished, so that a list or the next block goes on from it."""

import re

from modalie.documents.paragraphs import Paragraph
from modalie.lexicon.connectives import LEAVES_OPEN, OPENS_A_CONDITION
from modalie.limits import CONTEXT_CHARACTERS
from modalie.syntax.lists import needs_items

_FINISHED = re.compile(r"[.?!;。][\"'”’)\]]*(?:\s?\[[\d,–\- ]+\])?$")
_LOWER_CASE_WORD = re.compile(r"(?:\d+\s+)?[a-z]+\b(?![-\d])")
_CLOSING = re.compile(
    r"[,;] in each case,? |[,;] (?=provided(?:,? however,?| always)? that |unless |except |subject to )"
)
_LONGEST_FURNITURE = 80
_LONGEST_QUESTION = 200
_WORDS_OF_A_LABEL = 6


def is_finished(text: str) -> bool:
    return _FINISHED.search(text[-40:]) is not None


def announces(text: str) -> bool:
    return text.endswith((":", "—", ":-", "--"))


def ends_open(text: str) -> bool:
    """Its last word cannot end a sentence: "no evidence that", "shall not:". "Appendix A" and "1 May" can."""
    last = text.rstrip(":—-– ")[-20:].split()[-1:]
    return bool(last) and not last[0].istitle() and last[0].lower() in LEAVES_OPEN


def is_question(text: str) -> bool:
    return text.endswith("?") and 1 < len(text) <= _LONGEST_QUESTION


def is_heading_like(text: str) -> bool:
    """A question, or a few words that are no sentence: "Myth", "Expected results"."""
    few = len(text) <= _LONGEST_FURNITURE and len(text.split()) <= _WORDS_OF_A_LABEL and any(map(str.isalpha, text))
    return is_question(text) or (few and not is_finished(text) and not ends_open(text))


def has_condition(text: str) -> bool:
    return not OPENS_A_CONDITION.isdisjoint(text.lower().rstrip(":—-").split())


def is_complete(lead_in: str) -> bool:
    """Whether it can be read without its items: "The kit has three parts:"."""
    return announces(lead_in) and not needs_items(lead_in.lower().rstrip(":—-").split())


def starts_in_lower_case(text: str) -> bool:
    return _LOWER_CASE_WORD.match(text) is not None


def leads_into_items(text: str, item: str) -> bool:
    """An item that ends in "; and" leads into nothing: the next is its equal."""
    if announces(text):
        return True
    if is_finished(text) or text.endswith((" and", " or")):
        return False
    return ends_open(text) or starts_in_lower_case(item)


def closing_of(last_item: str) -> str:
    """The words at its end that limit all items of its list: ", provided that …", "in each case within ten days"."""
    found = _CLOSING.search(last_item[:CONTEXT_CHARACTERS])
    return last_item[found.end() : CONTEXT_CHARACTERS].rstrip(".; ") if found else ""


def may_be_furniture(paragraph: Paragraph) -> bool:
    """A page number, a running header or a caption, which may stand in the middle of a sentence."""
    words = paragraph.words
    short = len(words) <= _LONGEST_FURNITURE and not is_finished(words) and not announces(words)
    return short and not starts_in_lower_case(words) and not ends_open(words)
