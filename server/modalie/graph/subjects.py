"""From a name as a user types it to the entities that it means."""

from collections.abc import Mapping, Sequence

from pyoxigraph import Literal, NamedNode, Store

from modalie.graph.nodes import having
from modalie.writers.iris import entity_key_of, entity_name

_ARTICLES = ("the", "a", "an", "The", "A", "An")


def entities_named(
    store: Store, name: str, prefixes: Mapping[str, str], roles: Sequence[str] = ("rdf:subject",)
) -> list[NamedNode]:
    """Those with that label or key. The first letter's case counts only where it tells two of them apart."""
    name = " ".join(name.split())
    article, _, rest = name.partition(" ")
    bare = rest if rest and article in _ARTICLES else name
    recased = bare[:1].swapcase() + bare[1:]
    for spellings in ((name, bare), (recased, recased)):
        candidates = _matches(store, *spellings, prefixes)
        if found := [one for one in candidates if any(next(having(store, role, one), None) for role in roles)]:
            return sorted(found, key=str)
    return []


def _matches(store: Store, name: str, bare: str, prefixes: Mapping[str, str]) -> set[NamedNode]:
    # Labels find an entity under any base IRI, and each document's "we".
    capitalised = having(store, "rdfs:label", Literal(bare[:1].upper() + bare[1:]))
    entities = {entity for entity in capitalised if entity_key_of(entity.value.partition("#")[2]) == bare}
    entities.add(NamedNode(prefixes["ent"] + entity_name(bare)))
    for label in (name, bare, *(f"{article} {bare}" for article in _ARTICLES)):
        entities.update(having(store, "rdfs:label", Literal(label)))
    return entities
