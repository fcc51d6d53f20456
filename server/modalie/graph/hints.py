"""The names in a graph that are nearest to one that it lacks. The cost does not grow with the graph."""

from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches
from itertools import islice
from string import ascii_lowercase, digits

from pyoxigraph import NamedNode, Store

from modalie.graph.about import name_of, with_key
from modalie.graph.nodes import having, values
from modalie.syntax.concept_names import concept_name
from modalie.writers.concepts import search_key

_SHOWN = 5
_SCANNED = 10_000  # names; in a larger graph, the others are found only by one slip in each word, or by a part
_LONGEST = 80  # characters of the name that are looked at
_LETTERS = f"{ascii_lowercase}{digits} "


def nearest_names(store: Store, name: str) -> list[str]:
    key = search_key(concept_name(name[:_LONGEST]))
    words = [next(_known(store, word), word) for word in key.split()]
    parts = {" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
    concepts = {concept for guess in {*_slips(key), *parts} for concept in with_key(store, guess)}
    names = {name_of(store, concept) for concept in concepts}
    scanned = {search_key(one): one for one in islice(_all_names(store), _SCANNED)}
    names.update(scanned[close] for close in get_close_matches(key, scanned, _SHOWN, cutoff=0.75))
    return sorted(names, key=lambda one: (-SequenceMatcher(None, key, search_key(one)).ratio(), one))[:_SHOWN]


def _known(store: Store, word: str) -> Iterator[str]:
    return (guess for guess in (word, *_slips(word)) if next(with_key(store, guess), None))


def _slips(text: str) -> Iterator[str]:
    """With one letter dropped, swapped with the next, changed or added. A store has no index by likeness."""
    for at in range(len(text) + 1):
        before, after = text[:at], text[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in _LETTERS:
            yield before + letter + after[1:]
            yield before + letter + after


def _all_names(store: Store) -> Iterator[str]:
    yield from (name.value for name in values(store, None, "mod:name"))
    if next(having(store, "mod:name", None), None) is None:  # it was stored without concepts
        for entity in filter(lambda node: isinstance(node, NamedNode), values(store, None, "rdf:subject")):
            yield from (concept_name(label.value) for label in values(store, entity, "rdfs:label"))
