"""The family of relations that a word belongs to, and its side of a scale."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from modalie.judging.stems import shortest_lemma, stem
from modalie.lexicon.relations import FAMILIES, SCALES

_SIDES = {
    lemma: (scale, side) for scale, sides in enumerate(SCALES) for side, listed in enumerate(sides) for lemma in listed
}


def _by_stem() -> dict[str, list[str]]:
    found = defaultdict(list)
    for family, listed in FAMILIES.items():
        for key in sorted(set(map(stem, listed))):
            found[key].append(family)
    return found


_FAMILIES = _by_stem()


@lru_cache(maxsize=1 << 13)
def families_of(form: str) -> tuple[str, ...]:
    """Those that list the word itself come before those that list one of its stem."""
    lemma = shortest_lemma(form)
    return tuple(sorted(_FAMILIES.get(stem(form), ()), key=lambda family: lemma not in FAMILIES[family]))


def agreement(ours: Iterable[str], theirs: Iterable[str]) -> float:
    """1 where both are on one side of a scale, as "raises" and "higher" are; -1 where only on opposite sides."""
    if not (wanted := set(filter(None, map(side_of, ours)))):
        return 0.0
    found = set(filter(None, map(side_of, theirs)))
    return -1.0 if any((scale, 1 - side) in found for scale, side in wanted - found) else float(bool(wanted & found))


@lru_cache(maxsize=1 << 13)
def side_of(form: str) -> tuple[int, int] | None:
    """The numbers of its scale and of its side."""
    return _SIDES.get(form) or _SIDES.get(shortest_lemma(form))
