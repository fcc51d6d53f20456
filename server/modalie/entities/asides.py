"""What an argument says in passing, and is no part of its name. What might narrow it stays."""

import re

from modalie.entities.parts import Part, text_of
from modalie.extraction.phrases import is_apposition
from modalie.lexicon.adverbs import HEDGING_ADJECTIVES
from modalie.lexicon.names import NARROWING, OPENS_A_RESTRICTION, OPENS_AN_ASIDE, TAKES_A_LABEL
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import is_restrictive

SETS_OFF = frozenset("()[],;:—–") | {"--"}
_CLOSING = {"(": ")", "[": "]"}
_LOOSE_ENDS = frozenset(",;:—–([") | {"--"}
_NUMBERED_SOURCE = re.compile(r"[1-9]\d{0,2}(?:\s?[-–−,;]\s?\d{1,3})*")
_NAMED_SOURCE = re.compile(r"\bet al\b|[^\W\d_],? \(?(?:1[6-9]|20)\d\d[a-z]?\b|^(?:1[6-9]|20)\d\d[a-z]?$")
_CROSS_REFERENCE = re.compile(
    r"(?i)(?:suppl\w*\.? |additional )?(?:fig(?:ure)?s?|tables?|eqn?s?|sections?|refs?|file)\b"
)
_LABEL = re.compile(r"[IVX]{1,4}|[a-z]|[-+−±]|[01]{3,4}|[0-3] [0-3] [0-3]")  # "iron (III)", "Si (111)"
_AMOUNT = re.compile(r"[<>≤≥~∼]? ?[-−]?\d[\d.,–-]* ?(?:°\s?)?[^\W\d_][^\s,;=]{0,9}(?: \S{1,6})?")  # "(10 mg)"
_ASIDE = re.compile("(?:" + "|".join(map(re.escape, OPENS_AN_ASIDE)) + r")(?!\w)")


def without_asides(parts: list[Part], analysis: Analysis | None) -> tuple[list[Part], list[list[Part]]]:
    """The parts that stay; and the asides, less those that only point to a source or a figure."""
    asides: list[list[Part]] = []
    kept = _without_brackets(parts, asides)
    if analysis is not None:
        kept = _without_clauses(kept, analysis, asides)
    kept = _without_examples(kept, asides)
    while kept and kept[-1].form in _LOOSE_ENDS:
        kept.pop()
    return (kept, asides) if any(part.form[0].isalnum() for part in kept) else (parts, [])


def _without_brackets(parts: list[Part], asides: list[list[Part]]) -> list[Part]:
    kept: list[Part] = []
    at = 0
    while at < len(parts):
        if parts[at].form not in _CLOSING:
            kept.append(parts[at])
            at += 1
            continue
        end = _closing(parts, at)
        inside, following = parts[at + 1 : end], parts[end + 1] if end + 1 < len(parts) else None
        text = text_of(inside)
        if _points_elsewhere(text, parts[at], kept[-1] if kept else None, following):
            pass
        elif kept and _is_aside(text, inside, parts[at], kept[-1], following):
            asides.append(inside)
        else:
            kept += parts[at : end + 1]
        at = end + 1
    return kept


def _closing(parts: list[Part], opening: int) -> int:
    """Where the bracket closes. Another system may have cut its argument inside it."""
    depth = 0
    for at in range(opening, len(parts)):
        depth += (parts[at].form in _CLOSING) - (parts[at].form in ")]")
        if not depth:
            return at
    return len(parts)


def _points_elsewhere(text: str, bracket: Part, before: Part | None, following: Part | None) -> bool:
    """As in "[3]", "(Lee et al., 2010)", "(Fig. 2)"; not "Eq. (3)", "calix[4]arene" or "the Clean Air Act (1990)"."""
    if before is None or before.form in TAKES_A_LABEL or _is_joined(following):
        return False
    if _NUMBERED_SOURCE.fullmatch(text):
        return not _LABEL.fullmatch(text) and before.tag != "IN" and (bracket.spaced or bracket.form == "[")
    if text[:4].isdigit() and len(text) <= len("2010a"):
        return before.form in ("al.", "al")
    return bool(_NAMED_SOURCE.search(text) or _CROSS_REFERENCE.match(text))


def _is_joined(following: Part | None) -> bool:
    return following is not None and not following.spaced and following.form[0].isalnum()


def _is_aside(text: str, inside: list[Part], bracket: Part, before: Part, following: Part | None) -> bool:
    """Not "poly(ethylene oxide)", "aspirin (100 mg)", "adults (over 65)" or "the cause (allegedly)"."""
    if not inside or _ASIDE.match(text):
        return True
    if not bracket.spaced or _is_joined(following) or before.form in TAKES_A_LABEL or before.tag in ("IN", "DT"):
        return False
    if _LABEL.fullmatch(text) or _AMOUNT.fullmatch(text) or text.isdigit():
        return False
    return not (inside[0].form in OPENS_A_RESTRICTION and inside[0].text.islower()) and not any(map(_qualifies, inside))


def _qualifies(part: Part) -> bool:
    if part.text.isupper():
        return False  # "NO"
    return part.form in NARROWING or part.form in HEDGING_ADJECTIVES or bool(part.word and part.word.trigger)


def _without_clauses(parts: list[Part], analysis: Analysis, asides: list[list[Part]]) -> list[Part]:
    """As in "the coating, which is thin" and "Ann, the vet"."""
    inside = {part.word for part in parts}
    dropped: set[Word | None] = set()
    for part in parts:
        word = part.word
        if word and word.head in inside and word.head and word not in dropped and _adds(analysis, word, word.head):
            dropped.update(word.subtree())
    if not dropped:
        return parts
    asides.append([part for part in parts if part.word in dropped])
    beside = [False, *(part.word in dropped for part in parts), False]
    return [
        part
        for at, part in enumerate(parts)
        if not beside[at + 1] and not (part.form == "," and (beside[at] or beside[at + 2]))
    ]


def _adds(analysis: Analysis, word: Word, noun: Word) -> bool:
    if word.relation == "appos":
        return is_apposition(analysis, word)
    if word.relation not in ("relcl", "acl") or word.index < noun.index or is_restrictive(analysis, word, noun):
        return False
    return not any(below.form in NARROWING for below in word.children) or word.relation == "relcl"


def _without_examples(parts: list[Part], asides: list[list[Part]]) -> list[Part]:
    """As in "metals, such as zinc". Without the comma, the examples narrow the noun."""
    for at, part in enumerate(parts):
        if (
            at
            and part.form in _LOOSE_ENDS
            and part.form not in _CLOSING
            and _ASIDE.match(text_of(parts[at + 1 : at + 4]))
        ):
            if any(map(_qualifies, parts[at + 1 :])) or parts[0].form == "that":
                break
            asides.append(parts[at + 1 :])
            return parts[:at]
    return parts
