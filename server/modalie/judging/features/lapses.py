"""Words that the edge lacks, by which its relation may be over ("former"), undone ("lost") or only sought."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product

from modalie.judging.features.common import Features, Sought
from modalie.judging.links import Link, event_above, is_event
from modalie.judging.stems import lemmas
from modalie.lexicon.relations import LAPSES, PHRASAL_LAPSES
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.dictionary import is_known_verb

_PLACES = ("between", "on a mention", "above")
_KINDS_AND_PLACES = list(product(LAPSES, _PLACES))
_MODIFIERS = ("amod", "advmod", "compound", "nmod", "dep")
_PARTICLES = frozenset(particle for listed in PHRASAL_LAPSES.values() for _, particle in listed)


def of_lapses(link: Link, sought: Sought) -> Features:
    pair, relation = link.pair, sought.relation
    in_relation = _kinds_in((*relation.forms, *relation.prepositions))
    in_text, found = _lapses(pair.analysis), []
    if in_text:
        near = {word: place for word, place in _near(link) if word in in_text}
        named = (*pair.subject.words, *pair.object.words)
        own = in_relation | {in_text[word] for word in near if word in named} | ({"over"} if relation.past else set())
        found = list(dict.fromkeys((in_text[word], place) for word, place in near.items() if in_text[word] not in own))
        in_relation -= {in_text[word] for word in near}
    numbers: list[float] = [one in found for one in _KINDS_AND_PLACES]
    numbers += [bool(found) and relation.past, bool(found) and is_event(link.anchor), "over" in in_relation]
    signs = [f"{key}: {kind} {place}" for kind, place in found for key in (sought.kind, relation.shape)]
    return Features(numbers, signs)


def _near(link: Link) -> Iterator[tuple[Word, str]]:
    pair = link.pair
    named = (*pair.subject.words, *pair.object.words)
    for word in (link.anchor, *pair.between):
        place = "on a mention" if word in named and word is not link.anchor else "between"
        yield word, place
        for modifier in word.all(*_MODIFIERS):
            yield from ((one, place) for one in (modifier, *modifier.all(*_MODIFIERS)))
    if not is_event(pair.top):  # "lost [their nuclei]", "ran for [mayor of Leeds]"
        top = pair.top.first_conjunct()
        above = top.head.head if top.head and top.relation == "pobj" else top.head
        yield from ((word, "above") for word in (above, event_above(top)) if word and top.relation != "nsubj")


@remembered
def _lapses(analysis: Analysis) -> dict[Word, str]:
    found = {
        word: kind
        for form in analysis.vocabulary
        if (kind := _kind_of(form))
        for word in analysis.by_form[form]
        if word.is_verb or kind != "undone" or not is_known_verb(form)  # not "a fire", "the left side"
    }
    for particle in analysis.find(_PARTICLES):
        if particle.head and (kind := _kind_of(particle.head.form, particle.form)):
            found[particle.head] = kind
    return found


def _kinds_in(forms: Iterable[str]) -> set[str]:
    return {kind for form, following in pairwise((*forms, "")) if (kind := _kind_of(form, following))}


@lru_cache(maxsize=1 << 13)
def _kind_of(form: str, particle: str = "") -> str | None:
    """The form itself comes first: "retired" is no verb before a noun."""
    for one in (form, *sorted(lemmas(form))):
        for kind, listed in LAPSES.items():
            if one in listed or (one, particle) in PHRASAL_LAPSES.get(kind, ()):
                return kind
    return None
