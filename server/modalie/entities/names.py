"""An argument's name, key and concepts."""

import msgspec
from msgspec.structs import replace

from modalie.alignment.placement import Field
from modalie.entities.asides import without_asides
from modalie.entities.concepts import concepts_of
from modalie.entities.parts import Part, parts_from, parts_of, text_of
from modalie.entities.scope import is_of_its_document, pointing_words
from modalie.entities.spelling_out import spelled_out
from modalie.keys import scope_of
from modalie.lexicon.function_words import ARTICLES, PRONOUNS_OF_THE_DOCUMENT
from modalie.lexicon.quantifiers import FEW
from modalie.records import Abbreviation, Concept
from modalie.syntax.analysis import Analysis, Referent, Word
from modalie.syntax.concept_names import LONGEST_SYMBOL
from modalie.syntax.words import normalized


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
        text = analysis.text if analysis else self.sentence
        parts, asides = without_asides(parts_of(field), analysis, self._abbreviations)
        parts = _as_within_a_sentence(parts, text, self._defined_terms)
        homes: dict[Word | None, str] = {}
        if analysis and analysis.referents:
            parts = self._resolved(parts, analysis, homes)
        is_local = self.doc is not None and is_of_its_document(parts, self._defined_terms)
        if self._abbreviations:
            parts = spelled_out(parts, self._abbreviations)
            asides = [spelled_out(aside, self._abbreviations) for aside in asides]
        key = name = normalized("NFC", " ".join(text_of(parts).split()))
        if pointing := pointing_words(parts):
            key = name[0].lower() + name[1:] if pointing[0] is parts[0] else name
            name = key if len(parts) > 1 else name
            key += self._scope(pointing, homes, text)
        elif is_local:
            key += scope_of(self.doc)
        in_asides = tuple([Concept(name) for aside in asides for name in concepts_of(aside)]) if asides else ()
        return Entity(name, key, tuple(map(Concept, concepts_of(parts))), in_asides)

    def _resolved(self, parts: list[Part], analysis: Analysis, homes: dict[Word | None, str]) -> list[Part]:
        """`homes` gets the sentence that each new word comes from."""
        resolved, own = [], {part.word for part in parts}
        for part in parts:
            referent = analysis.referents.get(part.word) if part.word else None
            if referent is None or referent.head in own:  # "patients who lost their hair" is plain as it stands
                resolved.append(part)
                continue
            first, *rest = self._parts_of(referent)
            resolved += [replace(first, spaced=part.spaced), *rest]
            if part.tag == "PRP$":
                plural = resolved[-1].tag in ("NNS", "NNPS") and resolved[-1].form.endswith("s")
                resolved.append(Part("'" if plural else "'s", "'s", "POS", False))
            homes.update(dict.fromkeys(referent.words, referent.analysis.text))
        return resolved

    def _parts_of(self, referent: Referent) -> list[Part]:
        parts, _ = without_asides(parts_from(referent.words), referent.analysis, self._abbreviations)
        if len(parts) > 1 and parts[-1].tag == "POS":
            parts.pop()
        return _as_within_a_sentence(parts, referent.analysis.text, self._defined_terms)

    def _scope(self, pointing: list[Part], homes: dict[Word | None, str], text: str) -> str:
        """A pronoun, "this …" or "its …" joins nothing outside its sentence, and "we" nothing outside its document."""
        narrow = [part for part in pointing if self.doc is None or part.form not in PRONOUNS_OF_THE_DOCUMENT]
        return scope_of(self.doc, *dict.fromkeys(homes.get(part.word, text) for part in narrow))


def _as_within_a_sentence(parts: list[Part], text: str, defined_terms: tuple[str, ...]) -> list[Part]:
    """Without its article, or the capital that opened its sentence. "CO", "Co" and "Germany" keep theirs."""
    if len(parts) > 1 and parts[0].form in ARTICLES and not _is_letter(parts) and not _is_amount(parts):
        return parts[1:]
    first, word = parts[0], parts[0].word
    if word is None or word.tag.startswith("NNP") or not first.text.istitle():
        return parts
    opening = normalized("NFC", first.text)
    is_symbol = len(opening) <= LONGEST_SYMBOL and word.tag in ("NN", "NNS", "SYM", "FW")
    if is_symbol or not opening.isalpha() or any(map(str.isalpha, text[: word.start])):
        return parts
    if (len(parts) == 1 and word.tag in ("PRP", "DT")) or (defined_terms and text_of(parts).startswith(defined_terms)):
        return parts
    return [replace(first, text=first.text.lower()), *parts[1:]]


def _is_amount(parts: list[Part]) -> bool:
    """ "A few" is not "few", and "a number of cells" not "the number of cells"."""
    following = [part.form for part in parts[1:3]]
    return parts[0].form == "a" and (following == ["number", "of"] or following[0] in FEW)


def _is_letter(parts: list[Part]) -> bool:
    """As in "A and B", "a-Si" or "A cells", where the letter names something."""
    if parts[1].form == "-":
        return True
    return parts[0].text == "A" and (parts[1].form in ("and", "or") or parts[0].tag != "DT")
