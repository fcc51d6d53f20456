"""From a thing's name, as a user types it, to the statements that are about it."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from pyoxigraph import Literal, NamedNode, Store

from modalie.graph.nodes import having, values
from modalie.graph.subjects import entities_named
from modalie.syntax.concept_names import concept_name
from modalie.writers.concepts import (
    AS_OBJECT,
    AS_SUBJECT,
    MENTIONED,
    ROLES,
    is_formula,
    last_words,
    search_key,
)
from modalie.writers.iris import is_absolute, local_name
from modalie.writers.spellings import respelled

log = logging.getLogger(__name__)
_SHOWN = 5

Found = Iterator[tuple[int, NamedNode]]  # statements with their rank


def statements_about(store: Store, name: str, prefixes: Mapping[str, str]) -> list[list[NamedNode]]:
    """Those whose subject is about it; those whose object is; and those that mention it."""
    name = " ".join(name.split())
    named = concepts_named(store, name)
    things = named | _long_forms(store, named, name) | _terms_with_the_id(name, prefixes)
    things |= {term for concept in things for term in values(store, concept, "mod:term")}
    found = chain(
        *(_linked(store, thing) for thing in things),
        _by_short_forms(store, things),
        _by_its_last_words(store, name),
        _by_label(store, name, prefixes),
    )
    ranks: dict[NamedNode, int] = {}
    for rank, statement in found:
        ranks[statement] = min(rank, ranks.get(statement, rank))
    return [[statement for statement, its in ranks.items() if its == rank] for rank in ROLES]


def concepts_named(store: Store, name: str) -> set[NamedNode]:
    """In any spelling. Letter case counts only where a concept has the case that was typed: "CO" is not "Co"."""
    typed = concept_name(name)
    found = {concept for key in {typed, concept_name(name.lower())} for concept in with_key(store, search_key(key))}
    return {concept for concept in found if respelled(name_of(store, concept)) == respelled(typed)} or found


def with_key(store: Store, key: str) -> Iterator[NamedNode]:
    return chain(having(store, "mod:name", Literal(key)), having(store, "mod:key", Literal(key)))


def name_of(store: Store, concept: NamedNode) -> str:
    return next((str(name.value) for name in values(store, concept, "mod:name")), "")


def _long_forms(store: Store, concepts: set[NamedNode], name: str) -> set[NamedNode]:
    definitions = (one for concept in concepts for one in having(store, "mod:shortConcept", concept))
    forms = {form for one in definitions for form in values(store, one, "mod:longConcept")}
    if len(names := sorted({name_of(store, form) for form in forms})) > 1:
        more = ", and more" * (len(names) > _SHOWN)
        log.warning("%r stands for %s%s: the rows are about all of them", name, "; ".join(names[:_SHOWN]), more)
    return forms


def _terms_with_the_id(name: str, prefixes: Mapping[str, str]) -> set[NamedNode]:
    return {NamedNode(name if is_absolute(name) else prefixes["term"] + local_name(name))}


def _linked(store: Store, thing: NamedNode) -> Found:
    for entity in having(store, "mod:about", thing):
        yield from _with_entity(store, entity, AS_SUBJECT, AS_OBJECT)
    for node in having(store, "mod:mentions", thing):
        if _is_statement(node):
            yield MENTIONED, node
        else:
            yield from _with_entity(store, node, MENTIONED, MENTIONED)


def _is_statement(node: NamedNode) -> bool:
    return node.value.partition("#")[0].endswith("statement")


def _with_entity(store: Store, entity: NamedNode, as_subject: int, as_object: int) -> Found:
    yield from ((as_subject, statement) for statement in having(store, "rdf:subject", entity))
    yield from ((as_object, statement) for statement in having(store, "rdf:object", entity))


def _by_short_forms(store: Store, things: set[NamedNode]) -> Found:
    """Where a document uses its abbreviation before it defines it, as in its title. In another, only a formula."""
    documents: dict[NamedNode, set[NamedNode]] = defaultdict(set)
    for definition in (one for thing in things for one in having(store, "mod:longConcept", thing)):
        for short in set(values(store, definition, "mod:shortConcept")) - things:
            documents[short].update(_documents(store, having(store, "mod:abbreviation", definition)))
    names = [name_of(store, thing) for thing in things]
    for short, defining in documents.items():
        everywhere = is_formula(name_of(store, short), names)
        for rank, statement in _linked(store, short):
            if everywhere or not defining.isdisjoint(_documents(store, values(store, statement, "mod:sentence"))):
                yield rank, statement


def _documents(store: Store, sentences: Iterable[NamedNode]) -> Iterator[NamedNode]:
    return (document for sentence in sentences for document in values(store, sentence, "prov:wasQuotedFrom"))


def _by_its_last_words(store: Store, name: str) -> Found:
    """For a name that is longer than any mention, or has "of" in it: the statements that hold all of it."""
    whole = search_key(concept_name(name))
    if (ending := last_words(whole)) == whole:
        return
    wanted = f" {whole} "
    for concept in with_key(store, ending):
        for rank, statement in _linked(store, concept):
            properties = ("mod:subjectName", "mod:objectName", "mod:argument")
            texts = (text.value for property in properties for text in values(store, statement, property))
            if any(wanted in f" {search_key(concept_name(text))} " for text in texts):
                yield rank, statement


def _by_label(store: Store, name: str, prefixes: Mapping[str, str]) -> Found:
    """An entity of that very name, for graphs that were stored without concepts."""
    for entity in entities_named(store, name, prefixes, ("rdf:subject", "rdf:object")):
        if next(values(store, entity, "mod:about"), None) is None:
            yield from _with_entity(store, entity, AS_SUBJECT, AS_OBJECT)
