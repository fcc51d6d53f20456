"""Citation marks in a sentence's text."""

import re
from operator import methodcaller

_NUMBERS = r"\[\s?[1-9]\d{0,3}[a-z]?(?:\s?[,;–−-]\s?[1-9]\d{0,3}[a-z]?){0,40}(?:\s?, pp?\. ?[\d–-]+)?\s?\]"
_KEY = r"\[\s?(?:[A-Z][A-Za-z+-]{1,20} ?\d{1,5}[a-z]?|citation needed|note \d+)\s?\]"
YEAR_OF_A_WORK = r"(?:1[6-9]|20)\d\d[a-z]?"
_YEAR = YEAR_OF_A_WORK + r"(?: ?[,;] ?(?:\d{4}[a-z]?|[a-z])\b){0,9}(?: ?(?:, pp?\.|:) ?[\d–-]+)?"
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b"
_NAME = rf"(?:(?:van|von|de|der|den|da|di|du) ){{0,2}}(?!{_MONTH})[^\W\d_a-z][^\s\d(),;&]{{0,30}}"
# Tokenised text has a space before each comma, and inside its brackets.
_WORK = rf"{_NAME}(?:(?:(?: ?,)? (?:and|&)| ?,| -)?\s{_NAME}){{0,5}}(?:(?: ?,)?\set\sal(?: ?\.)?)?(?: ?,)?\s{_YEAR}"
_POINTER = r"(?:(?:see|also|e\.g\.|cf\.|reviewed|in|by)(?: ?,)?\s){0,3}"
_BRACKETED = re.compile(
    rf"(?=[(\[])(?:(?:{_NUMBERS}|{_KEY})(?:\s?[,–-]?\s?(?:{_NUMBERS}|{_KEY})){{0,40}}"
    rf"|[(\[]\s?{_POINTER}{_WORK}(?: ?[;,]\s{_POINTER}{_WORK}){{0,40}}\s?[)\]]"
    rf"|(?<=al\.\s)\(\s?{_YEAR}\s?\))"
)
_SURNAME = r"(?:(?:van|von|de|der|den|da|di|du) ){0,2}[^\W\d_a-z](?:[^\W\d_]|['’-]){1,30}"
_NAMED_WORK = re.compile(
    rf"\b{_SURNAME}(?:,?\set\sal\b(?: ?\.)?(?:(?: ?,)?\s?\(\s?{_YEAR}\s?\)|(?: ?,)?\s{_YEAR})?"
    rf"|(?:\s(?:and|&)\s{_SURNAME})?\s\(\s?{_YEAR}\s?\))"
)
_OPENS_WITH_A_YEAR = re.compile(r"\(\s?[12]\d{3}")

_REFERENCES = r"[1-9]\d{0,2}(?:[,–-][1-9]\d{0,2}){0,40}"
_RAISED = "[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3}"
# After a shorter word it may be an exponent or part of a name: "cm²", "ver.2". One number with no full stop before it
# may be part of a name, or lack a space: "uint64", "sold4 acres", "in total,12 died".
_UNBRACKETED = re.compile(
    rf"(?=[\d⁰¹²³⁴⁵⁶⁷⁸⁹])(?:(?<=[a-z]{{4}}\.){_REFERENCES}(?=\s*$|\s+[A-Z][a-z]*[\s,])"
    rf"|(?<=\bet al\.){_REFERENCES}(?=\s|$)"
    r"|(?<=[a-z]{4})(?<!aged)[1-9]\d?(?:,[1-9]\d?){1,40}(?=[.,;:]?(?:\s|$))"
    rf"|(?:(?<=[a-z]{{5}})(?<!meter)(?<!metre)(?<!meters)(?<!metres)(?<!miles)(?<!inches)(?<!second)|(?<=[a-z][.,;]))"
    rf"{_RAISED}(?:[,˒⁻–-]{_RAISED}){{0,40}}(?=[.,;:]?(?:\s|$)))"
)
_GLUED_NUMBER = re.compile(r"[1-9⁰¹²³⁴⁵⁶⁷⁸⁹](?:(?<=[a-z].)|(?<=[a-z][.,;].))")
CROSS_REFERENCE = re.compile(
    r"(?i)(?:suppl\w*\.? |additional )?(?:fig(?:ure)?s?|tables?|eqn?s?|sections?|refs?|file)\b"
)


def citation_marks(text: str) -> list[re.Match[str]]:
    """In order: "[5]", "[2, 7-9]", "(Lee, 2010; Cho et al. 2012)", the year of "Lee et al. (2010)", superscripts."""
    bracketed = list(_BRACKETED.finditer(text)) if "[" in text or "(" in text else []
    raised = superscripts(text)
    return sorted(bracketed + raised, key=methodcaller("start")) if raised else bracketed


def superscripts(text: str) -> list[re.Match[str]]:
    """As in "melts ice.¹²", or flattened where they can be nothing else: "in adults.12", "Lee et al.3", "cells4,5"."""
    return list(_UNBRACKETED.finditer(text)) if _GLUED_NUMBER.search(text) else []


def named_works(text: str) -> list[re.Match[str]]:
    """Those that are part of the sentence: "Lee et al. (2010)", "Lee et al.", "Lee and Cho (2010)", "Lee (2010)"."""
    return list(_NAMED_WORK.finditer(text)) if "et al" in text or _OPENS_WITH_A_YEAR.search(text) else []
