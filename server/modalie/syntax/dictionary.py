"""English words and their lemmas, from LemmInflect's data files.

The package itself is never imported: where spaCy is installed, it would load that and alter its tokens.
"""

import gzip
import re
from array import array
from bisect import bisect_left
from collections import Counter
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path

_PREFIXES = ("up", "down", "over", "under", "out", "re", "de", "pre", "co", "un", "mis")
_REGULAR_FORM = re.compile(r"\n([a-z]+),verb,(?:(?<=s,verb,)|(?<=ed,verb,)|(?<=ing,verb,))")
_PLURAL_WITHOUT_S = re.compile(r"\n([a-z]++)(?<!s),noun,(?!\1[/\n])")
_LONGEST_ENDING = 8
_MOST_VOTES = 40


@cache
def _rows() -> "tuple[str, array[int]]":
    """Sorted lines of `form,class,lemma/lemma`, and where each starts.

    LemmInflect's own table takes 35 MB. One string takes 2, and stays shared between forks.
    """
    package = find_spec("lemminflect")
    assert package is not None and package.origin is not None
    folder = Path(package.origin).with_name("resources")
    listed = gzip.decompress((folder / "lemma_lu.csv.gz").read_bytes()).decode().splitlines()
    overrides = (folder / "lemma_overrides.csv").read_text(encoding="utf-8").splitlines()
    rows = sorted(listed + overrides)
    return "\n".join([*rows, ""]), array("I", accumulate((len(row) + 1 for row in rows), initial=0))


@cache
def _inflected_backwards() -> list[str]:
    """Verb forms with a regular ending, spelled backwards, so that those that end alike are neighbours."""
    return sorted(form[::-1] for form in _REGULAR_FORM.findall(_rows()[0]))


def _lemma_by_analogy(form: str) -> str:
    """An unknown verb changes as most of the known verbs do that share its longest ending."""
    known, backwards = _inflected_backwards(), form[::-1]
    for shared in range(min(len(form) - 1, _LONGEST_ENDING), 1, -1):
        ending = backwards[:shared]
        first = bisect_left(known, ending)
        alike = known[first : bisect_left(known, ending + "~", first)]
        changes = Counter(_change(one[::-1]) for one in alike[:: 1 + len(alike) // _MOST_VOTES])
        for (dropped, added), _ in changes.most_common():
            if 0 < dropped < shared:
                return form[:-dropped] + added
    return form


def _change(form: str) -> tuple[int, str]:
    """How many letters the lemma drops, and which it adds."""
    lemma = verb_lemma(form, guess=False)
    kept = next(size for size in range(len(lemma), -1, -1) if form.startswith(lemma[:size]))
    return len(form) - kept, lemma[kept:]


def _rest_of_row(start: str) -> str | None:
    rows, starts = _rows()
    size = len(start)
    at = starts[bisect_left(starts, start, hi=len(starts) - 1, key=lambda at: rows[at : at + size])]
    return rows[at : rows.index("\n", at)][size:] if rows.startswith(start, at) else None


@lru_cache(maxsize=1 << 13)
def _verb_lemmas(form: str) -> tuple[str, ...]:
    lemmas = _rest_of_row(f"{form.lower()},verb,")
    return tuple(lemmas.lower().split("/")) if lemmas else ()


@lru_cache(maxsize=1 << 13)
def is_known(form: str) -> bool:
    return _rest_of_row(f"{form.lower()},") is not None


@lru_cache(maxsize=1 << 13)
def lemmas_of(form: str) -> frozenset[str]:
    """As a noun, a verb or an adjective."""
    rows = (_rest_of_row(f"{form},{word_class},") for word_class in ("noun", "verb", "adj"))
    return frozenset(lemma for row in rows if row for lemma in row.split("/"))


def noun_lemmas(form: str) -> list[str]:
    """The likeliest first."""
    lemmas = _rest_of_row(f"{form},noun,")
    return lemmas.split("/") if lemmas else []


@cache
def plurals_without_s() -> frozenset[str]:
    """As "mice" and "bacteria"."""
    return frozenset(_PLURAL_WITHOUT_S.findall(_rows()[0]))


def starts_a_word(letters: str) -> bool:
    return _rest_of_row(letters.lower()) is not None


def is_only_a_verb(form: str) -> bool:
    return is_known_verb(form) and all(_rest_of_row(f"{form},{other},") is None for other in ("noun", "adj"))


def is_known_verb(form: str) -> bool:
    return bool(_verb_lemmas(form))


@lru_cache(maxsize=1 << 14)
def verb_lemma(form: str, *, base_form: bool = False, guess: bool = True) -> str:
    """`base_form` tells "to found" from "it found". Without `guess`, a word that is no known verb stays as it is."""
    for prefix in ("", *(prefix for prefix in _PREFIXES if guess and form.startswith(prefix))):
        listed = _verb_lemmas(form.removeprefix(prefix))
        if known := [prefix + lemma for lemma in listed if "-" not in lemma]:  # it lists "re-set" for "reset"
            changed = [lemma for lemma in known if lemma != form]
            return changed[0] if changed and not (base_form and form in known) else form
    if guess and form.isalpha() and form.endswith(("s", "ed", "ing")) and not base_form:
        return _lemma_by_analogy(form)
    return form
