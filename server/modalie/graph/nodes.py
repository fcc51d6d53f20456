"""Steps along single edges of a store, which cost far less than a query each."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from pyoxigraph import DefaultGraph, Literal, NamedNode, Store

from modalie.writers.iris import VOCABULARIES

_ALL = DefaultGraph()  # it holds the named graphs' triples too


@cache
def term(name: str) -> NamedNode:
    """As in "mod:text"."""
    prefix, _, local = name.partition(":")
    return NamedNode(VOCABULARIES[prefix] + local)


def having(store: Store, property: str, value: NamedNode | Literal | None) -> Iterator[NamedNode]:
    for quad in store.quads_for_pattern(None, term(property), value, _ALL):
        if isinstance(node := quad.subject, NamedNode):
            yield node


def values(store: Store, node: NamedNode | None, property: str) -> Iterator[Any]:
    return (quad.object for quad in store.quads_for_pattern(node, term(property), None, _ALL))
