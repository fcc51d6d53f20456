"""Concepts linked to the user's ids. It is a step on finished results, so no worker holds the terms."""

import os
from functools import lru_cache
from hashlib import file_digest
from importlib.metadata import version
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from modalie.entities.terms.formats import names_in
from modalie.entities.terms.index import Index, index_of
from modalie.errors import FormatError
from modalie.limits import CONCEPTS_A_NAME
from modalie.records import Concept, Result, Triple, digest
from modalie.syntax.concept_names import concept_name

_SMALLEST_KEPT = 500_000  # bytes of the file
_INDEX_VERSION = 1


def read_terms(path: str | os.PathLike[str]) -> "Terms":
    """SKOS, OBO, or a table of id, name and synonyms, told by the file's ending."""
    path = Path(path)

    def build() -> bytes:
        try:
            return index_of(names_in(path))
        except FormatError as error:
            raise FormatError(f"the terms in {path} cannot be read: {error}") from None

    if path.exists() and not path.is_file():
        raise FormatError(f"terms are read from a file, and {path} is none")
    with path.open("rb") as file:
        identity = digest(file_digest(file, "sha256").hexdigest(), path.suffixes[-2:])
    if path.stat().st_size < _SMALLEST_KEPT:
        return Terms(build(), identity)
    from modalie.entities.terms.kept import kept_index

    return Terms(kept_index(digest(identity, version("modalie"), _INDEX_VERSION), build), identity)


class Terms:
    def __init__(self, index: Any, identity: str) -> None:
        """`index` is any buffer with what `index_of` gave."""
        self.identity = identity
        self._index = Index(memoryview(index))
        self._find = lru_cache(maxsize=1 << 15)(self._index.find)

    def __reduce__(self) -> tuple[type["Terms"], tuple[object, ...]]:
        """Ray keeps an array once on each node, for all of its actors."""
        import numpy

        return Terms, (numpy.frombuffer(self._index.lines, numpy.uint8), self.identity)

    def link(self, result: Result) -> Result:
        """With the id of each concept that is a term's name."""
        known: dict[tuple[str, tuple[Concept, ...]], tuple[Concept, ...]] = {}

        def linked(text: str, concepts: tuple[Concept, ...], has_chief: bool = True) -> tuple[Concept, ...]:
            if concepts and (text, concepts) not in known:
                known[text, concepts] = self._linked(text, concepts, has_chief)
            return concepts and known[text, concepts]

        def with_links(one: Triple) -> Triple:
            return replace(
                one,
                subject_concepts=linked(one.subject_name, one.subject_concepts),
                object_concepts=linked(one.object_name, one.object_concepts),
                other_concepts=linked(" ; ".join(one.arguments), one.other_concepts, False),
            )

        return replace(result, triples=tuple(map(with_links, result.triples))) if result.triples else result

    def _linked(self, text: str, concepts: tuple[Concept, ...], has_chief: bool) -> tuple[Concept, ...]:
        """A single word has to be a concept, so the verb "lead" is no metal. A longer term may be any of the words."""
        words = concept_name(text.replace(", ", " ; ")).split()  # "zinc, oxide" is no term
        found = {one.name: id_ for one in concepts if (id_ := self._find(one.name)[0]) is not None}
        found.update(self._longer_terms(words))
        if not found:
            return concepts
        if len(found) > 1:
            found = _outermost(found, " ".join(words))
        linked = {one.name: one for one in concepts} | {name: Concept(name, id_) for name, id_ in found.items() if id_}
        if has_chief and concepts[0].name not in found:
            whole = [name for name, id_ in found.items() if id_ and _covers(name, concepts[0].name, " ".join(words))]
            linked = {name: linked[name] for name in (*whole, *linked)}
        return tuple(linked.values())

    def _longer_terms(self, words: list[str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for start in range(len(words) - 1):
            name, end = words[start], start + 1
            goes_on = self._find(name)[1]
            while goes_on and end < len(words) and len(found) < CONCEPTS_A_NAME:
                name, end = f"{name} {words[end]}", end + 1
                id_, goes_on = self._find(name)
                if id_ is not None:
                    found[name] = id_
        return found


def _outermost(found: dict[str, str], text: str) -> dict[str, str]:
    """A sea lion is no lion, but "sea lions and lions" names both."""
    kept = {}
    for name, id_ in found.items():
        rest = f" {text} "
        longer = [other for other in found if len(other) > len(name) and f" {name} " in f" {other} "]
        for other in sorted(longer, key=len, reverse=True):
            rest = rest.replace(f" {other} ", "  ").replace(f" {other} ", "  ")  # twice, as neighbours share a space
        if not longer or f" {name} " in rest:
            kept[name] = id_
    return kept


def _covers(term: str, chief: str, text: str) -> bool:
    """As "cancer of the lung" does the "cancer" that the text is about."""
    term, chief, text = f" {term} ", f" {chief} ", f" {text} "
    return chief in term and text.find(term) <= text.find(chief) < text.find(term) + len(term) - 1
