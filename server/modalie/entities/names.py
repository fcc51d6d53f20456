"""An argument's name, key and concepts."""

import re

import msgspec
from msgspec.structs import replace

from modalie.alignment.placement import Field
from modalie.entities.asides import SETS_OFF, without_asides
from modalie.entities.concepts import concepts_of
from modalie.entities.parts import Part, parts_from, parts_of, text_of
from modalie.entities.spelling_out import spelled_out
from modalie.lexicon.function_words import ARTICLES, PRONOUNS_OF_THE_DOCUMENT, PRONOUNS_OF_THE_SENTENCE, WHOLE_PRONOUNS
from modalie.records import Abbreviation, Concept, digest
from modalie.syntax.analysis import Analysis, Referent
from modalie.syntax.words import normalized

_LONGEST_SYMBOL = 2  # "Co", "Na"


class Entity(msgspec.Struct, frozen=True, gc=False):
    name: str = ""
    key: str = ""
    concepts: tuple[Concept, ...] = ()
    in_asides: tuple[Concept, ...] = ()


class Namer:
    """Names the arguments of one sentence."""

    def __init__(
        self,
        doc: str | None,
        sentence: str,
        abbreviations: tuple[Abbreviation, ...] = (),
        defined_terms: tuple[str, ...] = (),
    ) -> None:
        self.doc, self.sentence = doc, sentence
        self._abbreviations, self._defined_terms = abbreviations, defined_terms
        self._named: dict[object, Entity] = {}

    def entity(self, field: Field, analysis: Analysis | None = None) -> Entity:
        """`analysis` is the one that the field's words belong to."""
        if not field.forms:
            return Entity()
        question = (field.text, *field.words)
        if (entity := self._named.get(question)) is None:
            entity = self._named[question] = self._entity(field, analysis)
        return entity

    def _entity(self, field: Field, analysis: Analysis | None) -> Entity:
        parts, asides = parts_of(field), []
        if not SETS_OFF.isdisjoint(field.forms):
            parts, asides = without_asides(parts, analysis)
        home = analysis.text if analysis else self.sentence  # the text that its first word stands in
        parts = _as_within_a_sentence(parts, home, self._defined_terms)
        if analysis and analysis.referents:
            parts, home = self._resolved(parts, analysis)
        terms = self._terms_in(parts)
        if self._abbreviations:
            parts = spelled_out(parts, self._abbreviations)
            asides = [spelled_out(aside, self._abbreviations) for aside in asides]
        name = normalized("NFC", " ".join(text_of(parts).split()))
        key = name
        if scope := self._scope_of_pronoun(parts, home):
            key = f"{name[0].lower()}{name[1:]}@{scope[:16]}"
            name = key[:-17] if len(parts) > 1 else name
        elif terms:
            key = f"{name}@{digest(self.doc)[:16]}"
        in_asides = tuple([Concept(name) for aside in asides for name in concepts_of(aside)])
        return Entity(name, key, tuple(map(Concept, concepts_of(parts))), in_asides)

    def _resolved(self, parts: list[Part], analysis: Analysis) -> tuple[list[Part], str]:
        resolved, home = [], analysis.text
        for at, part in enumerate(parts):
            referent = analysis.referents.get(part.word) if part.word else None
            if referent is None:
                resolved.append(part)
                continue
            first, *rest = self._parts_of(referent)
            resolved += [replace(first, spaced=part.spaced), *rest]
            if part.tag == "PRP$":
                plural = resolved[-1].tag in ("NNS", "NNPS") and resolved[-1].form.endswith("s")
                resolved.append(Part("'" if plural else "'s", "'s", "POS", False))
            home = home if at else referent.analysis.text
        return resolved, home

    def _parts_of(self, referent: Referent) -> list[Part]:
        parts, _ = without_asides(parts_from(referent.words), referent.analysis)
        if len(parts) > 1 and parts[-1].tag == "POS":
            parts.pop()
        return _as_within_a_sentence(parts, referent.analysis.text, self._defined_terms)

    def _scope_of_pronoun(self, parts: list[Part], home: str) -> str:
        """A pronoun, "this …" or "its …" joins nothing outside its sentence, and "we" nothing outside its document."""
        first = parts[0]
        if first.short or (len(first.text) > 1 and first.text.isupper()):  # "US", "IT"
            return ""
        if first.form in PRONOUNS_OF_THE_DOCUMENT:
            return digest(self.doc, home) if self.doc is None else digest(self.doc)
        points = first.form in PRONOUNS_OF_THE_SENTENCE or (len(parts) == 1 and first.form in WHOLE_PRONOUNS)
        return digest(self.doc, home) if points else ""

    def _terms_in(self, parts: list[Part]) -> bool:
        """A phrase with a term that its document defines joins nothing in another document."""
        if self.doc is None or not self._defined_terms:
            return False
        text = text_of(parts)
        return any(
            term in text and re.search(rf"(?<![\w-]){re.escape(term)}(?![\w-])", text) for term in self._defined_terms
        )


def _as_within_a_sentence(parts: list[Part], text: str, defined_terms: tuple[str, ...]) -> list[Part]:
    """Without its article, or the capital that opened its sentence. "CO", "Co" and "Germany" keep theirs."""
    if len(parts) > 1 and parts[0].form in ARTICLES and not _is_letter(parts):
        return parts[1:]
    first, word = parts[0], parts[0].word
    if word is None or word.tag.startswith("NNP") or not first.text.istitle():
        return parts
    opening = normalized("NFC", first.text)
    is_symbol = len(opening) <= _LONGEST_SYMBOL and word.tag in ("NN", "NNS", "SYM", "FW")
    if is_symbol or not opening.isalpha() or any(map(str.isalpha, text[: word.start])):
        return parts
    if (len(parts) == 1 and word.tag in ("PRP", "DT")) or (defined_terms and text_of(parts).startswith(defined_terms)):
        return parts
    return [replace(first, text=first.text.lower()), *parts[1:]]


def _is_letter(parts: list[Part]) -> bool:
    """As in "A and B", "A-type" or "A cells", where "A" names something."""
    return parts[0].text == "A" and (parts[1].form in ("-", "and", "or") or parts[0].tag != "DT")
