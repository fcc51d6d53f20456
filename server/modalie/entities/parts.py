"""A name while it is made: the words of an argument, which steps drop or replace."""

from functools import lru_cache

import msgspec

from modalie.alignment.placement import Field
from modalie.lexicon.function_words import (
    ARTICLES,
    AUXILIARIES,
    OR,
    PREPOSITIONS,
    PRONOUNS_OF_THE_DOCUMENT,
    PRONOUNS_OF_THE_SENTENCE,
)
from modalie.syntax.analysis import Word
from modalie.syntax.dictionary import is_known, noun_lemmas
from modalie.syntax.words import words_of

_FUNCTION_WORDS = AUXILIARIES | OR | PREPOSITIONS | PRONOUNS_OF_THE_DOCUMENT | PRONOUNS_OF_THE_SENTENCE | {"and"}


class Part(msgspec.Struct, gc=False):
    text: str
    form: str
    tag: str
    spaced: bool  # from the part before it
    word: Word | None = None
    short: str = ""  # the abbreviation that `text` spells out


def parts_of(field: Field) -> list[Part]:
    parts, text, last = [], field.text, 0
    for (start, end), form, word in zip(field.spans, field.forms, field.words, strict=True):
        parts.append(Part(text[start:end], form, word.tag if word else _likely_tag(form), start > last, word))
        last = end
    return parts


def parts_from(words: list[Word]) -> list[Part]:
    ends = [0, *(word.end for word in words)]
    return [Part(one.text, one.form, one.tag, one.start > end, one) for one, end in zip(words, ends, strict=False)]


@lru_cache(maxsize=1 << 10)
def untagged_parts(text: str) -> list[Part]:
    """Of a long form. Callers share them, and must not change them."""
    spans, forms = words_of(text)
    return parts_of(Field(text, spans, forms, [None] * len(spans), [], None))


def text_of(parts: list[Part]) -> str:
    return "".join([" " + part.text if part.spaced else part.text for part in parts]).lstrip()


def _likely_tag(form: str) -> str:
    """For a word that the model has not read."""
    if form in ARTICLES:
        return "DT"
    if form in _FUNCTION_WORDS:
        return "IN"
    if form == "'s":
        return "POS"
    if not form[:1].isalpha():
        return "CD" if any(map(str.isdigit, form)) else "."
    if noun_lemmas(form):
        return "NN"
    return "VBN" if form.endswith("ed") else "JJ" if is_known(form) else "NN"
