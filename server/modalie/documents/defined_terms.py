"""The terms that a document defines for itself: "the Customer" of one contract is not that of another."""

import re

from modalie.lexicon.legal import INSTRUMENTS, KINDS_OF_BODY, PARTIES
from modalie.limits import DEFINED_TERMS

_QUOTED = re.compile(r"""["“‘'][*_]{0,2}(\w[\w/&-]*(?:\s{1,20}[\w/&-]+){0,5}),?[*_]{0,2}["”’']""")
_MEANS = re.compile(
    r"""\s{1,20}(?:(?:or|and)\s["“‘][^"”’]{1,60}["”’]\s)?(?:(?:shall|will)\s)?"""
    r"(?:means?|refers?\sto|ha(?:s|ve)\sthe\s(?:same\s)?meaning)\b(?:\sthe\b)?\s*"
)
# ("Provider"), (together, the "Parties"), hereinafter called "Buyer"
_CALLED = re.compile(
    r"""(?:\((?:[^()]{0,60}(?:[,"”]|\b(?:the|this|an?|as|or|and|each)))?"""
    r"""|\b(?:hereinafter|herein|hereafter)[a-z ,]{0,30})\s*$"""
)
_SHORT_NAME = re.compile(r"((?:[A-Z][\w.&-]*,?\s{1,3}(?:of\s|the\s|and\s)*){1,8})(?:an?\s[^()]{0,100})?\([^()]*$")
_ROLES = "|".join(sorted(role.title() for role in PARTIES | INSTRUMENTS))
# With a capital in the middle of a sentence, or as a label on a cover page. Not as a part of a longer name.
_ROLE = re.compile(rf"(?<=[a-z,]\s)({_ROLES})s?\b(?![ -][A-Z]|\s(?:of|on|for)\s[A-Z])|^({_ROLES}):\s*[A-Z]", re.M)
_ANY_ROLE = re.compile(_ROLES)  # a search skips ahead only to what opens with fixed letters
_WORD_BEFORE = re.compile(r"\b[a-z]+,?\s$|,\s$")
_WORD = re.compile(r"[\w/&-]+")
_NEARBY = 200  # characters
_LONGEST_ACRONYM = 5


class Glossary:
    def __init__(self) -> None:
        self._terms: set[tuple[str, ...]] = set()
        self._lengths: dict[str, set[int]] = {}  # in words, by the first word
        self._openings: set[str] = set()  # those first words, in both numbers

    def note(self, text: str) -> None:
        for match in _QUOTED.finditer(text):
            before = text[max(match.start() - _NEARBY, 0) : match.start()]
            after = text[match.end() : match.end() + _NEARBY]
            if _is_defined(" ".join(match[1].split()), before, after):
                self._add(match[1])
        for match in filter(None, (_ROLE.match(text, role.start()) for role in _ANY_ROLE.finditer(text))):
            if match[2] or _WORD_BEFORE.search(text[max(match.start() - 30, 0) : match.start()]):
                self._add(match[1] or match[2])

    def _add(self, term: str) -> None:
        if len(self._terms) < DEFINED_TERMS:
            self._terms.add(parts := tuple(map(_stem, term.split())))
            self._lengths.setdefault(parts[0], set()).add(len(parts))
            self._openings.update((parts[0], parts[0] + "s", parts[0][:-1] + "ies"))

    def held_in(self, text: str) -> tuple[str, ...]:
        """As the text spells them, in the singular or the plural."""
        if not self._terms:
            return ()
        spelled = _WORD.findall(text)
        if self._openings.isdisjoint(spelled):
            return ()
        stems = tuple(map(_stem, spelled))
        held = {
            " ".join(spelled[at : at + length])
            for at, stem in enumerate(stems)
            for length in self._lengths.get(stem, ())
            if stems[at : at + length] in self._terms
        }
        return tuple(sorted(held))


def _stem(word: str) -> str:
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")


def _is_defined(term: str, before: str, after: str) -> bool:
    """A name's short form is the same everywhere: Apple Inc. ("Apple"), the Food and Drug Administration ("FDA")."""
    last = _stem(term.split()[-1].lower())
    common = last in PARTIES or last in INSTRUMENTS or last in KINDS_OF_BODY or last == "term"
    if not common and term.isupper() and len(term) <= _LONGEST_ACRONYM:
        return False
    if means := _MEANS.match(after):
        name = re.match(r"(?:[A-Z][\w.&-]*,?\s?){1,8}", after[means.end() :])
        return common or name is None or term not in name[0]
    if not term[0].isupper() or not _CALLED.search(before):
        return False
    name = _SHORT_NAME.search(before)
    return common or name is None or term not in name[1]
