"""Names that mean something else in another sentence or document, and so must join nothing there."""

import re

from modalie.entities.parts import Part, text_of
from modalie.lexicon.function_words import PRONOUNS_OF_THE_DOCUMENT, PRONOUNS_OF_THE_SENTENCE, WHOLE_PRONOUNS
from modalie.lexicon.layout import POINTS_BACK
from modalie.lexicon.names import PARTS_OF_A_DOCUMENT
from modalie.syntax.citations import citation_marks

_SIGNS = PRONOUNS_OF_THE_DOCUMENT | PRONOUNS_OF_THE_SENTENCE | WHOLE_PRONOUNS | PARTS_OF_A_DOCUMENT | {"["}
_LABEL = re.compile(r"\(?[A-Z]?\d|[A-Z]$|[IVX]+$|\($")


def pointing_words(parts: list[Part]) -> list[Part]:
    """Pronouns, possessives and "this", wherever they stand: "the size of these cells"."""
    return [part for at, part in enumerate(parts) if part.form in _SIGNS and _points(part, at, len(parts))]


def _points(part: Part, at: int, count: int) -> bool:
    if part.short or (len(part.text) > 1 and part.text.isupper()):  # "US", "IT"
        return False
    if part.form not in PRONOUNS_OF_THE_DOCUMENT and part.form not in PRONOUNS_OF_THE_SENTENCE:
        return count == 1 and part.form in WHOLE_PRONOUNS
    return not at or part.tag in ("PRP", "PRP$") or (part.tag == "DT" and part.form in POINTS_BACK)


def is_of_its_document(parts: list[Part], defined_terms: tuple[str, ...]) -> bool:
    """It holds a defined term, "Figure 2", or a citation mark that stands for a work: "the method of [14]"."""
    for at, part in enumerate(parts[:-1]):
        if part.form in _SIGNS:
            if part.form in PARTS_OF_A_DOCUMENT and _LABEL.match(parts[at + 1].text):
                return True
            if part.form == "[" and part.spaced == (at > 0) and citation_marks(text_of(parts[at : at + 12])):
                return True
    text = text_of(parts) if defined_terms else ""
    return any(term in text and re.search(rf"(?<![\w-]){re.escape(term)}(?![\w-])", text) for term in defined_terms)
