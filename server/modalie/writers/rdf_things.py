"""The nodes for what a text speaks of: entities, the concepts that they are about, and abbreviations."""

from functools import lru_cache

from modalie.lexicon.function_words import PRONOUNS_OF_THE_SENTENCE
from modalie.records import Abbreviation, Concept, digest
from modalie.writers.concepts import forms_of, is_chief, search_key
from modalie.writers.iris import entity_name, is_absolute, local_name
from modalie.writers.rdf_syntax import Syntax, Term

RECENT = 4096  # shared nodes whose text is kept ready

Described = tuple[bytes, ...]  # a node, then the texts that describe it and those that it links to


class Things:
    def __init__(self, syntax: Syntax) -> None:
        self._iri, self._node, self._absolute = syntax.iri, syntax.node, syntax.absolute
        self.entity = lru_cache(RECENT)(self._new_entity)
        self._concept = lru_cache(4 * RECENT)(self._new_concept)

    def concepts(self, concepts: tuple[Concept, ...]) -> tuple[tuple[Term, ...], list[bytes]]:
        """Their nodes, with the user's own terms; and the text that describes them."""
        described = [self._concept(concept) for concept in concepts]
        return tuple([node for nodes, _ in described for node in nodes]), [text for _, text in described]

    def abbreviation(self, abbreviation: Abbreviation, document: str | None) -> Described:
        """It is its document's own, and only links the two concepts: another paper's "GO" may be something else."""
        node = self._iri("abbreviation", digest(document, abbreviation))
        (short, long), texts = self.concepts(forms_of(abbreviation))
        own = self._node(
            node,
            {
                "rdf:type": self._iri("mod", "Abbreviation"),
                "mod:short": abbreviation.short,
                "mod:long": abbreviation.long,
                "mod:shortConcept": short,
                "mod:longConcept": long,
            },
        )
        return node, own, *texts

    def _new_entity(self, key: str, text: str, name: str, concepts: tuple[Concept, ...]) -> Described:
        node = self._iri("ent", entity_name(key))
        about: list[Term] = []
        mentions: list[Term] = []
        texts = []
        for concept in concepts:
            nodes, described = self._concept(concept)
            texts.append(described)
            (about if is_chief(concept, concepts) else mentions).extend(nodes)
        own = self._node(
            node,
            {
                "rdf:type": self._iri("mod", "Entity"),
                "rdfs:label": name if text == name or _is_resolved(text, name) else (name, text),
                "mod:about": tuple(about),
                "mod:mentions": tuple(mentions),
            },
        )
        return node, own, *texts

    def _new_concept(self, concept: Concept) -> tuple[tuple[Term, ...], bytes]:
        node, key = self._iri("concept", entity_name(concept.name)), search_key(concept.name)
        term = None
        if concept.id:
            term = self._absolute(concept.id) if is_absolute(concept.id) else self._iri("term", local_name(concept.id))
        properties = {"mod:name": concept.name, "mod:key": None if key == concept.name else key, "mod:term": term}
        return (node,) if term is None else (node, term), self._node(node, properties)


def _is_resolved(text: str, name: str) -> bool:
    """ "It" is no name of the thing that it stood for."""
    pronouns = PRONOUNS_OF_THE_SENTENCE.intersection(text.lower().split())
    return not pronouns.issubset(name.lower().split())
