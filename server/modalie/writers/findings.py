"""A triple taken apart, so that two wordings of one finding come out alike."""

import re
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from modalie.keys import split_key
from modalie.lexicon.adverbs import LIMITING_ADVERBS
from modalie.lexicon.connectives import CONNECTING_ADVERBS
from modalie.lexicon.findings import (
    DIRECTION_OF_COMPARATIVE,
    DIRECTION_OF_SIGN,
    DIRECTION_OF_VERB,
    EFFECTS,
    OF_SIGNIFICANCE,
)
from modalie.lexicon.function_words import ARTICLES, PREPOSITIONS
from modalie.records import Triple
from modalie.syntax.concept_names import concept_word
from modalie.writers.spellings import respelled

Words = tuple[str, ...]

_OPENS_A_PHRASE = PREPOSITIONS - {"of"} | {"than"}
# How much, or how sure: "by 20%", "p < 0.05".
_is_no_circumstance = re.compile(r"by \D{0,15}\d|at all$|[pP]\b").match
_CHANGE = "affect"
_PASSIVE_CHANGE = f"be {_CHANGE} by"


class Finding(NamedTuple):
    """As in "Growth was rapidly raised by salt in mice": salt, affect, growth, more, "in mouse", rapidly."""

    subject: str
    verb: str
    object: str
    direction: str  # more, less, better, worse, or none
    circumstances: frozenset[str]  # where, when and on what condition it holds
    manner: frozenset[str]  # adverbs, which an affirmation holds without


def finding_of(triple: Triple) -> Finding:
    verb, direction, adverbs = _verb(triple.relation, triple.template, triple.lemma)
    keys = (triple.subject_key, triple.object_key)
    if verb == _PASSIVE_CHANGE and triple.object_key:
        verb, keys = _CHANGE, keys[::-1]
    (subject, subject_scope), (object_, object_scope) = map(split_key, keys)
    phrases = [phrase for text in (*triple.arguments, triple.condition) if text for phrase in _phrases(text)]
    head, *rest = _phrases(object_) or [()]
    phrases += rest
    if verb == "have" and head and head[-1] in EFFECTS and (target := _opened_by("on", phrases)):
        phrases.remove(target)
        verb, adverbs, head = _CHANGE, adverbs + head[:-1], target[1:]
    elif verb == "be" and head and phrases and head[-1] in DIRECTION_OF_COMPARATIVE:
        direction, adverbs, head = DIRECTION_OF_COMPARATIVE[head[-1]], adverbs + head[:-1], ("comparatively",)
    elif len(head) == 1 and head[0].endswith("ly") and head[0] in OF_SIGNIFICANCE:
        head = ()
    alone = {phrase[0] for phrase in phrases if len(phrase) == 1 and _is_adverb(phrase[0])}
    manner = {*adverbs, *alone, *_adverbs_in(triple.source.relation)}
    if not direction and (signs := manner.intersection(DIRECTION_OF_SIGN)):
        direction, manner = DIRECTION_OF_SIGN[min(signs)], manner - signs
    texts = (" ".join(phrase) for phrase in phrases if len(phrase) > 1 or phrase[0] not in alone)
    return Finding(
        "".join(chain.from_iterable(map(_words, subject.split()))) + subject_scope,  # "nano-wire" is "nanowire"
        verb,
        "".join(head) + object_scope,
        direction,
        frozenset([text for text in texts if not _is_no_circumstance(text)]),
        frozenset(manner - OF_SIGNIFICANCE - CONNECTING_ADVERBS),
    )


def _phrases(text: str) -> list[Words]:
    """Cut before each preposition but "of": a parser may give "in mice" to the object or to the verb."""
    spelled = text.split()
    if spelled and spelled[0].istitle() and spelled[0].lower() in PREPOSITIONS:
        spelled[0] = spelled[0].lower()
    phrases: list[Words] = []
    phrase: list[str] = []
    for one in spelled:
        if one in _OPENS_A_PHRASE and phrase and phrase[0] != "than":
            phrases.append(tuple(phrase))
            phrase = []
        while phrase and phrase[-1] in OF_SIGNIFICANCE:  # a last word stays, since "is significant" says something
            phrase.pop()
        phrase += _words(one)
    return [*phrases, tuple(phrase)] if phrase else phrases


@lru_cache(maxsize=1 << 14)
def _words(spelled: str) -> Words:
    if spelled in ARTICLES:
        return ()
    if spelled in PREPOSITIONS or not (spelled[0].isalnum() and spelled[-1].isalnum()):  # a sign is no hyphen: "-5"
        return (spelled,)
    return tuple(respelled(concept_word(spelled)).split())


@lru_cache(maxsize=1 << 12)
def _verb(relation: str, template: str | None, lemma: str) -> tuple[str, str, Words]:
    """The relation without its template, its "not" and its adverbs; the direction that it has; and those adverbs."""
    words = (relation.removeprefix(f"{template}_").removeprefix("not_") if template else relation).split("_")
    adverbs = tuple([word for word in words if word != lemma and _is_adverb(word)])
    words = [word for word in words if word not in adverbs]
    direction = DIRECTION_OF_VERB.get(lemma.replace("-", ""))
    if direction is not None:
        stem = lemma.rstrip("e")
        words = [_CHANGE if word.startswith(stem) else word for word in words]
    return respelled(" ".join(words)), direction or "", adverbs


@lru_cache(maxsize=1 << 12)
def _adverbs_in(relation: str) -> Words:
    """Those that a relation's name has dropped."""
    return tuple([word for word in relation.lower().split()[:-1] if _is_adverb(word)])


def _is_adverb(word: str) -> bool:
    """Not one that the claim depends on: "rarely binds" is not "binds"."""
    return (word.endswith("ly") or word in CONNECTING_ADVERBS) and word not in LIMITING_ADVERBS


def _opened_by(preposition: str, phrases: list[Words]) -> Words:
    return next((phrase for phrase in phrases if phrase[0] == preposition), ())
