"""A query's answer, as rows."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, product
from typing import Any, NamedTuple

from pyoxigraph import Literal, NamedNode, QueryBoolean, QuerySolutions, QueryTriples, Store, Variable

from modalie.errors import QueryError
from modalie.graph.about import statements_about
from modalie.graph.hints import nearest_names
from modalie.graph.nodes import having, values
from modalie.graph.sparql import is_saved
from modalie.graph.subjects import entities_named
from modalie.writers.iris import prefixes_for

log = logging.getLogger(__name__)
_ENTITY, _STATEMENT = Variable("entity"), Variable("statement")
_WHERE = "WHERE {"

Row = Sequence[Any]  # RDF terms, or None where a variable is unbound
Bindings = dict[Variable, Any]


class Answer(NamedTuple):
    columns: list[str]
    rows: Iterable[Row]
    prefixes: Mapping[str, str]


def answer(
    store: Store, query: str, subject: str | None = None, base_iri: str | None = None, about: str | None = None
) -> Answer:
    """The query has passed `sparql.check`. `subject` binds ?entity to each entity of that name in turn, and `about`
    binds ?statement to each statement about that thing.
    """
    prefixes = prefixes_for(base_iri or _base_of(store))

    def run(text: str, bindings: Bindings) -> QuerySolutions | QueryBoolean | QueryTriples:
        try:
            return store.query(text, prefixes=prefixes, substitutions=bindings or None)
        except RuntimeError as error:
            bound = " and ".join(map(str, bindings))
            raise QueryError(f"a name binds {bound}, which the query must select" if bound else error) from error

    entities = [{}] if subject is None else _subjects(store, subject, prefixes)
    narrowed = [(query, {})] if about is None else _about(store, query, about, prefixes)
    outcomes: Iterator[Any] = (run(text, bound | entity) for (text, bound), entity in product(narrowed, entities))
    outcomes = chain([first := next(outcomes)], outcomes)
    if isinstance(first, QueryBoolean):
        return Answer(["answer"], [[Literal(any(outcomes))]], prefixes)
    columns = ["subject", "predicate", "object"]
    if isinstance(first, QuerySolutions):
        columns = [variable.value for variable in first.variables]
    return Answer(columns, map(tuple, chain.from_iterable(outcomes)), prefixes)


def _subjects(store: Store, name: str, prefixes: Mapping[str, str]) -> list[Bindings]:
    if not (entities := entities_named(store, name, prefixes)):
        log.warning("no statement has the subject %r; --about finds those that mention it", name)
    return [{_ENTITY: entity} for entity in entities or [NamedNode(prefixes["ent"])]]  # no entity has an empty key


def _about(store: Store, query: str, name: str, prefixes: Mapping[str, str]) -> list[tuple[str, Bindings]]:
    if not (ranks := [statements for statements in statements_about(store, name, prefixes) if statements]):
        nearest = "; ".join(map(repr, nearest_names(store, name)))
        log.warning("no statement is about %r%s", name, nearest and f". The nearest names are {nearest}")
        ranks = [[NamedNode(prefixes["statement"])]]  # no statement has an empty id
    if is_saved(query):
        return [(_only(store, query, statements), {}) for statements in ranks]
    return [(query, {_STATEMENT: statement}) for statements in ranks for statement in sorted(statements, key=str)]


def _only(store: Store, saved: str, statements: list[NamedNode]) -> str:
    """A saved query for these statements, in one call. A subquery compares claims, and gets only theirs."""
    head, own, *nested = saved.split(_WHERE)
    parts = [head, _values("statement", statements) + own]
    if nested:
        claims = {claim for statement in statements for claim in values(store, statement, "mod:claim")}
        parts += [_values("claim", claims) + part for part in nested]
    return _WHERE.join(parts)


def _values(variable: str, nodes: Iterable[NamedNode]) -> str:
    return f" VALUES ?{variable} {{ {' '.join(map(str, nodes))} }}"


def _base_of(store: Store) -> str | None:
    statement = next(having(store, "mod:sentence", None), None)
    return None if statement is None else statement.value.rpartition("statement#")[0] or None
