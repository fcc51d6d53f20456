"""An edge's three fields as words."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from modalie.judging.stems import has_content, shortest_lemma
from modalie.lexicon import relations
from modalie.lexicon.function_words import ARTICLES, BE, DO, HAVE, NOT_NEVER_NO, PREPOSITIONS
from modalie.syntax.dictionary import is_known_verb
from modalie.syntax.words import words_of

Modality = Literal["", "obliging", "modal", "hedging"]
_MOST_WORDS = 12  # of a name or a relation: the rest is not looked for
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]|A$)")
_AMOUNT = re.compile(r"\W*+(?:[A-Z]{2,3}\W?)?\d[\d.,]*+(?:\W*+[A-Za-z]++){0,2}\W*+$")
_PAST = frozenset(("was", "were", "had"))
_ASIDE = re.compile(r"\(([^()]*)\)")


class Spelling(NamedTuple):
    """One way to write a name."""

    forms: tuple[str, ...]  # its content words
    head: int


class Relation(NamedTuple):
    forms: tuple[str, ...]  # its content words, or its "is" or "has" where it has none
    prepositions: tuple[str, ...]
    shape: str  # "verb", "participle by", "noun of", "has noun"…: it tells which way the relation points
    denies: bool = False
    modality: Modality = ""
    past: bool = False  # WAS_DIRECTOR_OF, LED


class Wording(NamedTuple):
    subject: str
    relation: Relation
    object: str


def wording_of(subject: str, relation: str, object_: str) -> Wording:
    found = relation_of(relation)
    if object_.lower().startswith(("no ", "not ")) and not object_[:2].isupper():  # HAS No Side Effects
        found = found._replace(denies=not found.denies)
    return oriented(subject, found, object_)


def oriented(subject: str, relation: Relation, object_: str) -> Wording:
    """(B; CAUSED_BY; A) is looked for as (A; CAUSED; B). INCREASED_BY before a number is no passive."""
    if relation.shape != "participle by":
        return Wording(subject, relation, object_)
    if _AMOUNT.match(object_):
        return Wording(subject, relation._replace(shape="verb preposition"), object_)
    return Wording(object_, relation._replace(shape="verb", prepositions=relation.prepositions[:-1]), subject)


@lru_cache(maxsize=1 << 12)
def spellings_of(name: str) -> tuple[Spelling, ...]:
    """As in "Graphene Oxide (GO)": without its aside, and the aside alone where it is one word."""
    name = name.replace("_", " ")
    ways = [_ASIDE.sub(" ", name), *(aside for aside in _ASIDE.findall(name)[:1] if len(aside.split()) == 1)]
    return tuple(filter(None, map(spelling_of, ways))) or tuple(filter(None, [spelling_of(name)]))


def spelling_of(name: str) -> Spelling | None:
    """Its head is its last word before any preposition."""
    spans, forms = words_of(name)
    kept = [
        at
        for at, (form, (start, _)) in enumerate(zip(forms, spans, strict=True))
        # The "A" of "Hepatitis A" is no article, and "US" is no pronoun.
        if (has_content(form) and (at or form not in NOT_NEVER_NO))
        or (form == "a" and at == len(forms) - 1)
        or (form in ("us", "it") and name[start : start + 2].isupper())
    ][:_MOST_WORDS] or list(range(len(forms)))[:_MOST_WORDS]
    if not kept:
        return None
    end = next((at for at, form in enumerate(forms) if form in PREPOSITIONS and at > kept[0]), len(forms))
    return Spelling(tuple(forms[at] for at in kept), sum(at < end for at in kept) - 1)


def forms_of(relation: str) -> list[str]:
    """Of CAUSES_HARM_TO, "causesHarmTo" and "causes harm to" alike."""
    spaced = relation.replace("_", " ")
    return words_of(spaced if " " in spaced else _CAMEL_CASE.sub(" ", spaced))[1]


@lru_cache(maxsize=1 << 12)
def relation_of(relation: str) -> Relation:
    forms = forms_of(relation)[:_MOST_WORDS]
    denies = not NOT_NEVER_NO.isdisjoint(forms) or forms[:1] == ["unable"]
    forms = [form for form in forms if form not in NOT_NEVER_NO and form != "longer" and any(map(str.isalnum, form))]
    modality, bans, forms = _without_modality(forms, denies)
    content = tuple(filter(has_content, forms))
    prepositions = tuple(form for form in forms if form in PREPOSITIONS)
    light = tuple(shortest_lemma(form) for form in forms if form in BE or form in HAVE)[-1:]
    shape = _shape(forms)
    past = not _PAST.isdisjoint(forms) or (shape == "verb" and _is_past_form(content[0]))
    return Relation(content or light or prepositions or ("be",), prepositions, shape, denies or bans, modality, past)


def _is_past_form(verb: str) -> bool:
    return verb != shortest_lemma(verb) and not verb.endswith(("s", "ing"))


def _without_modality(forms: list[str], denies: bool) -> tuple[Modality, bool, list[str]]:
    """The edge's own modality, whether it is a ban, and the words of the event."""
    for at, form in enumerate(forms[:-2]):
        if forms[at + 1] in ("to", "from", "of") and is_known_verb(forms[at + 2]):
            lemma, rest = shortest_lemma(form), forms[at + 2 :]
            if lemma in relations.OBLIGING_TO:
                return "modal" if denies else "obliging", False, rest  # NOT_REQUIRED_TO is no duty
            if lemma in relations.MODAL_TO or lemma in relations.BANNING or form == "unable":
                return "modal", lemma in relations.BANNING, rest
            if lemma in relations.HEDGING_TO:
                return "hedging", False, rest
    kinds: tuple[tuple[Modality, frozenset[str]], ...] = (
        ("obliging", relations.OBLIGING),
        ("modal", relations.PERMITTING),
        ("hedging", relations.HEDGING),
    )
    for modality, listed in kinds:
        if not listed.isdisjoint(forms):
            return modality, False, [form for form in forms if form not in listed]
    return "", False, forms


def _shape(forms: list[str]) -> str:
    forms = [form for form in forms if form not in ARTICLES and not (form in DO and len(forms) > 1)]
    content = [form for form in forms if has_content(form) and not form.endswith("ly")]
    last = forms[-1] if forms and forms[-1] in PREPOSITIONS else ""
    ending = last if last in ("by", "of", "") else "preposition"
    if not content:
        opening = "has" if not HAVE.isdisjoint(forms) else "" if last else "is"
    elif forms[0] in HAVE and not content[0].endswith("ed"):
        opening = "has noun"
    elif not is_known_verb(content[0]) or (last == "of" and not content[0].endswith(("s", "ed"))):
        opening = "noun"
    elif _is_past_form(content[0]):
        opening = "participle" if last or forms[0] in BE else "verb"
    else:
        opening = "noun" if forms[0] in BE and not content[0].endswith("ing") else "verb"
    return f"{opening} {ending}".strip()
