"""What an argument says in passing, and is no part of its name. What might narrow it stays."""

import re

from msgspec.structs import replace

from modalie.entities.parts import Part, text_of
from modalie.extraction.phrases import is_apposition
from modalie.lexicon.adverbs import HEDGING_ADJECTIVES
from modalie.lexicon.function_words import ARTICLES, PREPOSITIONS
from modalie.lexicon.names import (
    NARROWING,
    OPENS_A_RESTRICTION,
    OPENS_AN_ASIDE,
    PARTS_OF_A_DOCUMENT,
    TAKES_A_LABEL,
    TAKES_A_YEAR,
)
from modalie.records import Abbreviation
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.citations import CROSS_REFERENCE, YEAR_OF_A_WORK
from modalie.syntax.grammar import is_restrictive
from modalie.syntax.hidden import stand_ins

_CLOSING = {"(": ")", "[": "]"}
_DASHES = frozenset(("—", "–", "--"))
_LOOSE_ENDS = _DASHES | frozenset(",;:([")
_SETS_OFF = _LOOSE_ENDS | {")"}
_NUMBERED_SOURCE = re.compile(r"[1-9]\d{0,2}(?:\s?[-–−,;]\s?\d{1,3})*")
_NAMED_SOURCE = re.compile(rf"\bet al\b|[^\W\d_],? \(?{YEAR_OF_A_WORK}\b")
_YEAR = re.compile(YEAR_OF_A_WORK)
_KIND = re.compile(r"(?!an? |the )[a-z-]{3,}(?: [a-z-]+)?")  # "(wild type)"
_LABEL = re.compile(r"[IVX]{1,4}|[a-z]|[-+−±]|[01]{3,4}|[0-3] [0-3] [0-3]")  # "iron (III)", "Si (111)"
_AMOUNT = re.compile(r"[<>≤≥~∼]? ?[-−]?\d[\d.,–-]* ?(?:°\s?)?[^\W\d_][^\s,;=]{0,9}(?: \S{1,6})?")  # "(10 mg)"
_CRITERION = re.compile(r"[A-Za-z][A-Za-z ]{2,30}(?<!value)(?<!value )[<>≤≥]=? ?\d")  # "(age > 18)", not "(p < 0.05)"
_ASIDE = re.compile("(?:" + "|".join(map(re.escape, OPENS_AN_ASIDE)) + r")(?!\w)")


def without_asides(
    parts: list[Part], analysis: Analysis | None, abbreviations: tuple[Abbreviation, ...]
) -> tuple[list[Part], list[list[Part]]]:
    """The parts that stay; and the asides, less those that only point to a source or a figure."""
    if not [part for part in parts if part.form in _SETS_OFF or not part.tag]:
        return parts, []
    asides: list[list[Part]] = []
    kept = _without_brackets(_without_hidden(parts, analysis) if analysis else parts, abbreviations, asides)
    if analysis and "," in [part.form for part in kept]:
        kept = _without_clauses(kept, analysis, asides)
    kept = _without_remarks(kept, asides)
    while kept and kept[-1].form in _LOOSE_ENDS:
        kept.pop()
    return (kept, asides) if any(part.form[:1].isalnum() for part in kept) else (parts, [])


def _without_hidden(parts: list[Part], analysis: Analysis) -> list[Part]:
    """Another system's argument may hold what the model is not shown: citation marks, and words struck out."""
    if all(part.tag for part in parts):
        return parts
    needed = {word for others in stand_ins(analysis).values() for word in others}
    return [part for part in parts if part.tag or part.word in needed]


def _without_brackets(
    parts: list[Part], abbreviations: tuple[Abbreviation, ...], asides: list[list[Part]]
) -> list[Part]:
    synonyms = {form.lower() for one in abbreviations for form in (one.short, one.long)}
    kept: list[Part] = []
    at = 0
    while at < len(parts):
        if parts[at].form not in _CLOSING:
            if parts[at].form != ")" or not parts[at].spaced:  # what is left of an aside, unlike the label "a)"
                kept.append(parts[at])
            at += 1
            continue
        end = _closing(parts, at)
        inside, following = parts[at + 1 : end], parts[end + 1] if end + 1 < len(parts) else None
        text = text_of(inside)
        is_synonym = parts[at].spaced and text.lower() in synonyms and len(text) > 1
        before = next((part for part in reversed(kept) if part.form != "."), None)  # tokenised: "Eq . ( 4 )"
        if before is None or _is_joined(following) or _is_one_of_several_labels(parts, at, end):
            kept += parts[at : end + 1]
        elif is_synonym or _points_elsewhere(text, parts[at], before):
            pass
        elif _is_aside(text, inside, parts[at], before) or text in [one.short for one in abbreviations]:
            asides.append(inside)
        else:
            kept += parts[at : end + 1]
        at = end + 1
    return kept


def _closing(parts: list[Part], opening: int) -> int:
    """Where the bracket closes. Another system may have cut its argument inside it."""
    depth = 0
    for at in range(opening, len(parts)):
        depth += (parts[at].form in _CLOSING) - (parts[at].form in (")", "]"))
        if not depth:
            return at
    return len(parts)


def _is_joined(following: Part | None) -> bool:
    """As in "calix[4]arene" and "(bio)chemistry"."""
    return following is not None and not following.spaced and following.form[:1].isalnum()


def _is_one_of_several_labels(parts: list[Part], opening: int, closing: int) -> bool:
    """As in "reactions (1) and (2)"."""
    forms = [part.form for part in parts[max(opening - 2, 0) : closing + 3]]
    is_joined = forms[:2] in ([")", "and"], [")", "or"]) or forms[-2:] in (["and", "("], ["or", "("])
    return is_joined and closing == opening + 2 and parts[opening + 1].text.isdigit()


def _points_elsewhere(text: str, bracket: Part, before: Part) -> bool:
    """As in "[3]", "(Lee et al., 2010)", "(Fig. 2)"; not "Eq. (3)", "in [3]" or "the Clean Air Act (1990)"."""
    if _NUMBERED_SOURCE.fullmatch(text):
        is_label = bracket.form == "(" and (not bracket.spaced or before.form in TAKES_A_LABEL)
        return not is_label and not _LABEL.fullmatch(text) and before.form not in PREPOSITIONS
    if _YEAR.fullmatch(text):
        return before.form in ("al.", "al") or (before.text.istitle() and before.form not in TAKES_A_YEAR)
    return bool(_NAMED_SOURCE.search(text) or CROSS_REFERENCE.match(text)) and before.form not in PREPOSITIONS


def _is_aside(text: str, inside: list[Part], bracket: Part, before: Part) -> bool:
    """Not "poly(vinyl alcohol)", "aspirin (100 mg)", "adults (over 65)", "mice (female)" or "the cause (allegedly)"."""
    if not inside or _ASIDE.match(text):
        return True
    if not bracket.spaced or len(before.text) == 1 or before.tag in ("IN", "DT") or before.form in PARTS_OF_A_DOCUMENT:
        return False
    if _LABEL.fullmatch(text) or _AMOUNT.fullmatch(text) or text.isdigit() or _KIND.fullmatch(text):
        return False
    if _CRITERION.match(text):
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


def _without_remarks(parts: list[Part], asides: list[list[Part]]) -> list[Part]:
    """As in "metals, such as zinc" and "Ann — the vet — and Bo". Without the comma, examples narrow the noun."""
    for at, part in enumerate(parts[1:-1], 1):
        if part.form not in _LOOSE_ENDS or part.form in _CLOSING:
            continue
        is_dash = part.form in _DASHES and (part.spaced or part.form != "–")
        if (is_dash and parts[at + 1].form in ARTICLES) or _ASIDE.match(text_of(parts[at + 1 : at + 4])):
            closing = (end for end in range(at + 1, len(parts)) if is_dash and parts[end].form == part.form)
            end = next(closing, len(parts))
            if any(map(_qualifies, parts[at + 1 : end])) or parts[0].form == "that":
                break
            asides.append(parts[at + 1 : end])
            return parts[:at] + [replace(one, spaced=True) for one in parts[end + 1 : end + 2]] + parts[end + 2 :]
    return parts
