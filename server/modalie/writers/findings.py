"""A triple taken apart, so that two wordings of one finding come out alike."""

import re
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from modalie.keys import split_key
from modalie.lexicon.adverbs import LIMITING_ADVERBS
from modalie.lexicon.connectives import CONNECTING_ADVERBS
from modalie.lexicon.findings import (
    CAUSING,
    DIRECTION_OF_ADJECTIVE,
    DIRECTION_OF_COMPARATIVE,
    DIRECTION_OF_NOUN,
    DIRECTION_OF_SIGN,
    DIRECTION_OF_VERB,
    EFFECTS,
    LINKING,
    NAMES_NOTHING_ALONE,
    OF_SIGNIFICANCE,
    REPORTING_A_LINK,
)
from modalie.lexicon.function_words import ARTICLES, PREPOSITIONS
from modalie.records import Triple
from modalie.syntax.concept_names import concept_word
from modalie.writers.spellings import respelled

Words = tuple[str, ...]

_OPENS_A_PHRASE = PREPOSITIONS - {"of"} | {"than"}
# How much, how sure, or where it was found: "by 20%", "p < 0.05", "in our study".
_is_no_circumstance = re.compile(
    r"by \D{0,15}\d|at all$|[pP]\b|in (?:our|this|present|current) (?:study|work|paper|report)$"
).match
# How it compares with other reports or with the untreated, which every finding does.
_is_about_the_report = re.compile(
    r"(?i)(?:contrary to|in contrast (?:to|with)|unlike|consistent with|in (?:agreement|line) with) "
    r"(?:\w+ )?(?:previous|earlier|prior|other) (?:stud(?:y|ies)|reports?|findings|results|work)$"
    r"|(?:as )?(?:compared|relative) (?:to|with) (?:the )?controls?(?: group)?$"
).match
_LINK = re.compile(r"((?:\w+ ){0,3})(?:association|correlation|relationship)s? between ([^,]+)")
_IS_DONE_BY = re.compile(r"be \S+ by").fullmatch
_CHANGE = "affect"
_LINKED = "be associated with"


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
    if triple.voice == "passive" and triple.object_key and _IS_DONE_BY(verb):
        verb, keys = _CHANGE if _CHANGE in verb.split() else respelled(triple.lemma), keys[::-1]
    (subject, subject_scope), (object_, object_scope) = map(split_key, keys)
    arguments = [text for text in (*triple.arguments, triple.condition) if text and not _is_about_the_report(text)]
    if verb in REPORTING_A_LINK and (link := _LINK.fullmatch(object_ or subject)) and link[2].count(" and ") == 1:
        subject_scope = object_scope = object_scope if object_ else subject_scope
        verb, adverbs, (subject, object_) = _LINKED, adverbs + tuple(link[1].split()), link[2].split(" and ")
    phrases = [phrase for text in arguments for phrase in _phrases(text)]
    head, *rest = _phrases(object_) or [()]
    phrases += rest
    if verb == "have" and head and head[-1] in EFFECTS and (target := _opened_by("on", phrases)):
        phrases.remove(target)
        verb, adverbs, head = _CHANGE, adverbs + head[:-1], target[1:]
    elif verb == "be" and head and phrases and head[-1] in DIRECTION_OF_COMPARATIVE:
        direction, adverbs, head = DIRECTION_OF_COMPARATIVE[head[-1]], adverbs + head[:-1], ("comparatively",)
    elif len(head) == 1 and head[0].endswith("ly") and head[0] in OF_SIGNIFICANCE:
        head = ()
    elif verb in LINKING or verb in CAUSING:
        direction, head = _outcome(head, phrases)
        verb = _LINKED if verb in LINKING else _CHANGE if direction else verb
    alone = {phrase[0] for phrase in phrases if len(phrase) == 1 and _is_adverb(phrase[0])}
    manner = {*adverbs, *alone, *_adverbs_in(triple.source.relation)}
    if not direction and (signs := manner.intersection(DIRECTION_OF_SIGN)):
        direction, manner = DIRECTION_OF_SIGN[min(signs)], manner - signs
    texts = (" ".join(phrase) for phrase in phrases if len(phrase) > 1 or phrase[0] not in alone)
    ends = [
        _joined(tuple(chain.from_iterable(map(_words, subject.split())))) + subject_scope,
        _joined(head) + object_scope,
    ]
    if verb == _LINKED and all(ends):  # it holds either way round
        ends.sort(key=lambda end: (end not in NAMES_NOTHING_ALONE, end))
    return Finding(
        ends[0],
        verb,
        ends[1],
        direction,
        frozenset([text for text in texts if not _is_no_circumstance(text)]),
        frozenset(manner - OF_SIGNIFICANCE - CONNECTING_ADVERBS),
    )


def _outcome(head: Words, phrases: list[Words]) -> tuple[str, Words]:
    """The direction and the thing in "a rise in yield" and "higher yield". A phrase that it uses leaves `phrases`."""
    if len(head) == 1 and head[0] in DIRECTION_OF_NOUN and (target := _opened_by("in", phrases)):
        phrases.remove(target)
        return DIRECTION_OF_NOUN[head[0]], target[1:]
    if len(head) > 2 and head[0] in DIRECTION_OF_NOUN and head[1] == "of":
        return DIRECTION_OF_NOUN[head[0]], head[2:]
    if len(head) > 1 and head[0] in DIRECTION_OF_ADJECTIVE:
        return DIRECTION_OF_ADJECTIVE[head[0]], head[1:]
    return "", head


def _joined(words: Words) -> str:
    """ "Nano-wire" is "nanowire", and "growth of roots" is "root growth"."""
    if words.count("of") == 1 and _OPENS_A_PHRASE.isdisjoint(words):
        at = words.index("of")
        words = words[at + 1 :] + words[:at]
    return "".join(words)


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
