"""The things that statements are about, with their other names. Each has the statements that `query --about` finds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

import msgspec

from modalie.keys import split_key
from modalie.lexicon.function_words import PRONOUNS_OF_THE_DOCUMENT, PRONOUNS_OF_THE_SENTENCE, WHOLE_PRONOUNS
from modalie.records import Concept, Result, Triple, document_of
from modalie.syntax.concept_names import concept_name
from modalie.writers.concepts import (
    AS_OBJECT,
    AS_SUBJECT,
    MENTIONED,
    forms_of,
    is_chief,
    is_formula,
    last_words,
    search_key,
)
from modalie.writers.spellings import respelled

_PRONOUNS = PRONOUNS_OF_THE_DOCUMENT | PRONOUNS_OF_THE_SENTENCE | WHOLE_PRONOUNS

Link = tuple[int, int]  # a role, and the number of a statement


class Thing(msgspec.Struct, omit_defaults=True, gc=False):
    name: str
    roles: tuple[list[int], ...]  # the statements whose subject it is; whose object it is; and that mention it
    aliases: tuple[str, ...] = ()


class Things:
    """Spellings of one name are one thing. It is keyed by `respelled`, so letter case tells "CO" from "Co"."""

    def __init__(self, results: Sequence[Result]) -> None:
        self._triples = [triple for result in results for triple in result.triples]
        self._documents = [document_of(result) for result in results for _ in result.triples]
        self._spellings: dict[str, dict[str, None]] = defaultdict(dict)
        self._links: dict[str, list[Link]] = defaultdict(list)
        self._terms: dict[str, dict[str, None]] = defaultdict(dict)
        self._under_term: dict[str, dict[str, None]] = defaultdict(dict)
        self._long_forms: dict[str, dict[str, None]] = defaultdict(dict)
        self._short_forms: dict[str, dict[str, set[str | None]]] = defaultdict(lambda: defaultdict(set))
        self._link_statements()
        for result in results:
            for one in result.abbreviations:
                short, long = map(self._add, forms_of(one))
                self._long_forms[short][long] = None
                self._short_forms[long][short].update(filter(None, [document_of(result)]))
        self._by_long_name = self._link_long_names()
        found = {key: thing for key in self._spellings if any((thing := self._thing(key)).roles)}
        ranked = sorted(found, key=lambda key: _rank(found[key]))
        self._numbers = {key: at for at, key in enumerate(ranked)}
        self.all = [found[key] for key in ranked]

    def number_of(self, key: str, concepts: tuple[Concept, ...]) -> int | None:
        """Of the thing that an entity is about. A pronoun is about none."""
        return self._numbers.get(respelled(concepts[0].name if concepts else _bare_name(key)))

    def _add(self, concept: Concept) -> str:
        key = respelled(concept.name)
        self._spellings[key][concept.name] = None
        if concept.id:
            self._terms[key][concept.id] = self._under_term[concept.id][key] = None
        return key

    def _link_statements(self) -> None:
        """An entity is about all that any of its statements found it to be about, as in the graph."""
        entities: dict[str, dict[tuple[Concept, ...], None]] = defaultdict(dict)
        places: dict[str, list[Link]] = defaultdict(list)
        for at, triple in enumerate(self._triples):
            for role, key, concepts in _entities(triple):
                entities[key][concepts] = None
                places[key].append((role, at))
            for concept in triple.other_concepts:
                self._links[self._add(concept)].append((MENTIONED, at))
        for key, found in entities.items():
            about = [one for concepts in found for one in concepts if is_chief(one, concepts)]
            if not about and (name := _bare_name(key)):  # as in results that were stored without concepts
                about = [Concept(name)]
            elif not about:  # a pronoun makes no thing, but counts for one of its name: "the other"
                self._links[respelled(split_key(key)[0])] += places[key]
            chief = dict.fromkeys(map(self._add, about))
            for thing in chief | dict.fromkeys(map(self._add, chain(*found))):
                self._links[thing] += places[key] if thing in chief else [(MENTIONED, at) for _, at in places[key]]

    def _thing(self, key: str) -> Thing:
        meant = {key: None, **self._long_forms.get(key, {})}
        terms = [term for one in meant for term in self._terms.get(one, ())]
        same = meant | {one: None for term in terms for one in self._under_term[term]}
        shorts = [(short, where) for one in meant for short, where in self._short_forms.get(one, {}).items()]
        links = [link for one in same for link in self._links.get(one, ())]
        for short, defining in shorts:
            own = self._links.get(short, [])
            links += own if is_formula(short, meant) else [link for link in own if self._documents[link[1]] in defining]
        links += self._by_long_name.get(search_key(key), ())
        names = [spelling for one in (*same, *dict(shorts)) for spelling in self._spellings[one]]
        return Thing(names[0], _by_role(links), tuple(dict.fromkeys([*names, *terms]))[1:])

    def _link_long_names(self) -> dict[str, list[Link]]:
        """By `search_key`. A long name is not always a concept of the statements that hold it, but its ending is."""
        names = dict.fromkeys(search_key(key) for key in self._spellings)
        endings = {name: ending for name in names if (ending := last_words(name)) != name}
        lengths: dict[str, set[int]] = defaultdict(set)  # in words, by the first
        for name in endings:
            lengths[name.partition(" ")[0]].add(name.count(" ") + 1)

        @cache
        def held_by(at: int) -> set[str]:
            triple = self._triples[at]
            texts = (triple.subject_name, triple.object_name, *triple.arguments)
            runs = (
                " ".join(words[start : start + length])
                for words in (search_key(concept_name(text)).split() for text in texts)
                for start, first in enumerate(words)
                for length in lengths.get(first, ())
            )
            return {run for run in runs if run in endings}

        found: dict[str, list[Link]] = defaultdict(list)
        wanted = set(endings.values())
        for key, links in self._links.items():
            if (ending := search_key(key)) in wanted:
                for role, at in links:
                    for name in held_by(at):
                        found[name] += [(role, at)] * (endings[name] == ending)
        return found


def _entities(triple: Triple) -> Iterator[tuple[int, str, tuple[Concept, ...]]]:
    if triple.subject_key:
        yield AS_SUBJECT, triple.subject_key, triple.subject_concepts
    if triple.object_key:
        yield AS_OBJECT, triple.object_key, triple.object_concepts


def _bare_name(key: str) -> str:
    """Nothing for a pronoun or "this …", which means something else in each place."""
    name, scope = split_key(key)
    return "" if scope and name.partition(" ")[0].lower() in _PRONOUNS else name


def _by_role(links: Iterable[Link]) -> tuple[list[int], ...]:
    """Each statement once, in its foremost role."""
    roles: tuple[list[int], ...] = ([], [], [])
    for at, role in sorted({at: role for role, at in sorted(links, reverse=True)}.items()):
        roles[role].append(at)
    return roles


def _rank(thing: Thing) -> tuple[int, int]:
    subject, object_, mentioned = map(len, thing.roles)
    return -subject - object_, -mentioned
