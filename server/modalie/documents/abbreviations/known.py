"""The abbreviations that a document has defined so far, in the forms that names get."""

import re

from modalie.documents.abbreviations.definitions import definitions_in
from modalie.limits import ABBREVIATIONS, LONG_FORM_CHARACTERS
from modalie.records import Abbreviation
from modalie.syntax.concept_names import concept_name, plural_of, singular_of

_WORD = re.compile(r"\w+")
_HEAD = re.compile(r"([^\W\d_]+)(?= (?:of|for|in|on|with) |$)")  # "degrees" of "degrees of freedom"


class KnownAbbreviations:
    def __init__(self) -> None:
        self._by_first_word: dict[str, dict[str, str]] = {}
        self._shorts: dict[str, str] = {}  # the first of each long form
        self._ambiguous: set[str] = set()

    def note(self, sentence: str, defined: tuple[Abbreviation, ...] | None = None) -> None:
        for one in definitions_in(sentence) if defined is None else defined:
            if len(self._shorts) >= ABBREVIATIONS:
                return
            long = self._spelled_out(_as_within_a_sentence(" ".join(one.long.split()), one.long, sentence))
            if not self._replaces(one.short, long):
                continue
            forms = _both_numbers(one.short, long)
            # "The chamber (Ca) and the chamber (Cb)" are two things, which one name would merge.
            if self._shorts.setdefault(forms[0][1].lower(), forms[0][0].lower()) == forms[0][0].lower():
                for short, form in forms:
                    self.add(Abbreviation(short, form))

    def add(self, one: Abbreviation) -> None:
        if (first := _WORD.search(one.short)) and one.long.strip():
            self._by_first_word.setdefault(first[0], {})[one.short] = one.long

    def held_in(self, text: str) -> tuple[Abbreviation, ...]:
        if not self._by_first_word:
            return ()
        firsts = sorted(self._by_first_word.keys() & _WORD.findall(text))
        forms = (pair for first in firsts for pair in self._by_first_word[first].items())
        return tuple(Abbreviation(short, long) for short, long in forms if short in text)

    def _replaces(self, short: str, long: str) -> bool:
        """A later definition does, unless it only says the first again: "fatty acid (FA)", "fatty acid content (FA)".

        A letter with two meanings, "carbon (C)" and "clipping (C)", may have either from then on.
        """
        first = _WORD.search(short)
        earlier = self._by_first_word.get(first[0], {}).get(short) if first else None
        if earlier is None:
            return short not in self._ambiguous
        one, other = sorted((concept_name(earlier.lower()), concept_name(long.lower())), key=len)
        if f"{other} ".startswith(f"{one} "):
            return False
        if len(short) == 1:
            self._ambiguous.add(short)
            del self._by_first_word[short][short]
        return len(short) > 1

    def _spelled_out(self, long: str) -> str:
        """As in "reduced GO (rGO)"."""
        inner = {one.short: one.long for one in self.held_in(long) if len(one.short) > 1}
        for short in inner:
            long = long.replace(f" ({short})", "").replace(f" ( {short} )", "")
        spelled = _WORD.sub(lambda word: inner.get(word[0], word[0]), long)
        return spelled if len(spelled) <= LONG_FORM_CHARACTERS else long


def for_one_sentence(
    sentence: str, defined: tuple[Abbreviation, ...], earlier: tuple[Abbreviation, ...]
) -> tuple[Abbreviation, ...]:
    """Those of its context, and those that it defines itself."""
    if not defined:
        return earlier
    known = KnownAbbreviations()
    for one in earlier:
        known.add(one)
    known.note(sentence, defined)
    own = known.held_in(sentence)
    return (*(one for one in earlier if all(one.short != other.short for other in (*own, *defined))), *own)


def _as_within_a_sentence(long: str, spelled: str, sentence: str) -> str:
    """Without the capital that opened its sentence. "Monte Carlo" and "Crohn's disease" keep theirs."""
    first = _WORD.match(long)
    if first is None or not first[0].istitle() or len(first[0]) < 3 or long[first.end() :].startswith(("'", "’")):
        return long
    opens = not any(map(str.isalpha, sentence[: sentence.find(spelled)].rpartition(": ")[2]))
    is_name = any(word.istitle() and len(word) > 2 for word in _WORD.findall(long, first.end()))
    return long[0].lower() + long[1:] if opens and not is_name else long


def _both_numbers(short: str, long: str) -> list[tuple[str, str]]:
    """ "Nanoparticles (NPs)" defines "NP" too, and the reverse. The singular comes first."""
    head = _HEAD.search(long)
    if head is None or len(short) == 1:
        return [(short, long)]

    def with_head(word: str) -> str:
        return long[: head.start()] + head[0][0] + word[1:] + long[head.end() :]

    singular = singular_of(head[0].lower())
    is_plural = singular != head[0].lower()
    if short[-1] == "s" and short[-2].isupper() and len(short) > 2:
        return [(short[:-1], with_head(singular) if is_plural else long), (short, long)]
    if not (short[-1].isupper() or short[-1].isdigit()):
        return [(short, long)]
    return [(short, long), (short + "s", long if is_plural else with_head(plural_of(singular)))]
