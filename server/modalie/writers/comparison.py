"""What the saved queries and the page compare statements by.

A statement *takes* positions, such as "salt raises growth in mice, as a fact". Each is a hash, to be looked up:

- two statements contradict where one `opposes` a position that the other `takes`. Only one side lists the other
- a guess is settled by a statement that `takes` a position in its `settled_by`, and has no attribution or condition
"""

import re
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from modalie.keys import split_key
from modalie.lexicon.findings import FOR_ARGUMENTS_SAKE, NAMES_NOTHING_ALONE, OF_ONE_COMPARISON, STEPS_OF_A_METHOD
from modalie.lexicon.nouns import THE_WRITER
from modalie.records import Result, Trigger, Triple, digest
from modalie.writers.findings import Finding, finding_of

Scope = tuple[str, ...] | None  # the circumstances under which it holds; None for "under some"

_FACT = "fact"
_OPPOSITE = {"less": "more", "more": "less", "worse": "better", "better": "worse"}
_NORMS_OPPOSED = {
    "forbidden": ("required", "recommended", "allowed"),
    "discouraged": ("required", "recommended"),
    "optional": ("required",),
}
_LEAST_TRUST = 0.7  # of a guess: below it, most have a wrong subject or are no guesses
_NO_GUESSES = frozenset(("necessarily", "purpose"))  # "does not necessarily rise", "may be too weak to record it"
_NO_CLAIMS = frozenset(("excluded_clause", "without_doing"))  # "instead of heating it"
_RELATIVE_PRONOUN = re.compile(r" (?:that|who|(?:[a-z]{2,4} )?(?:which|whom)) ")
_DEGREES = ("more ", "less ", "as ", "equally ")
_PICKS_THE_LIKELY = re.compile(r" (?:most |least )?likely to ")  # "those most likely to fall"
_BEFORE_A_PARTICIPLE = re.compile(r" (?:not |\w+ly )?")
_OPENS_A_TIME = re.compile(r"\b(?:when|where|once|until) \Z", re.IGNORECASE)
_OTHER_SOURCES = re.compile(r"\bother(?:s| studies| authors| groups) (?:have )?(?:found|report|show|observe)")
_NORMS = ("required", "recommended", "allowed", *_NORMS_OPPOSED)


class Comparison(NamedTuple):
    topic: str  # shared by all that might agree or disagree, whatever their direction and circumstances
    takes: tuple[str, ...] = ()
    opposes: tuple[str, ...] = ()
    guess: bool = False
    settled_by: tuple[str, ...] = ()


def comparison_of(triple: Triple, result: Result) -> Comparison:
    """`result` is its record."""
    finding = finding_of(triple)
    topic = digest(finding.subject, finding.verb, finding.object)
    if is_guess(triple, result):
        return Comparison(topic, guess=True, settled_by=_settling(topic, triple, finding))
    if triple.hasFactualityRating != "true" or "unjudged" in triple.basis or not finding.subject:
        return Comparison(topic)
    if not triple.norm and _is_background(triple, result.sentence):
        return Comparison(topic)
    if "negation" in triple.basis or triple.norm in _NORMS_OPPOSED:
        return _against(topic, triple, finding)
    compared = _for(topic, triple, finding)
    return compared._replace(opposes=()) if compared.opposes and _goes_both_ways(finding, result) else compared


def is_guess(triple: Triple, result: Result) -> bool:
    """Someone thinks it likely. Not so a question, a supposition, or a clause that merely stands under another."""
    basis = triple.basis
    if triple.hasFactualityRating != "speculation" or "speculation" not in basis or "question" in basis:
        return False
    if "condition" in basis and triple.condition is None:  # it is the condition
        return False
    if triple.subject.lower().startswith(("which ", "what ")):  # "it is unclear which patients will recover"
        return False
    if not _NO_GUESSES.isdisjoint(triple.why) or (triple.trust is not None and triple.trust < _LEAST_TRUST):
        return False
    own = [one for index in triple.triggers if "speculation" in (one := result.triggers[index]).effects]
    if _is_background(triple, result.sentence) or any(_is_a_rate(one, result.sentence) for one in own):
        return False
    hedges = {one.text.lower() for one in own}
    if not hedges:  # they stand in a lead-in, or the triple came without a sentence
        return "model" not in triple.why
    return hedges != {"would"} and hedges.isdisjoint(FOR_ARGUMENTS_SAKE)  # "would" alone tells of an imagined case


def _is_a_rate(hedge: Trigger, sentence: str) -> bool:
    """ "Smokers were more likely to fall" is a count."""
    return sentence.startswith("likely to ", hedge.start) and sentence.endswith(_DEGREES, 0, hedge.start)


def _is_background(triple: Triple, sentence: str) -> bool:
    """It picks out a thing or a time, and claims nothing of all: "sites that were felled", "when data were scarce"."""
    if not _NO_CLAIMS.isdisjoint(triple.why):
        return True
    if not triple.subject_offsets or triple.event is None:
        return False
    start, end = triple.subject_offsets
    is_bare_participle = triple.voice == "passive" and _BEFORE_A_PARTICIPLE.fullmatch(sentence, end, triple.event.start)
    ends = (end, *triple.object_offsets[1:])
    restricts = any(one <= triple.event.start and _RELATIVE_PRONOUN.match(sentence, one) for one in ends)
    restricts = restricts or bool(_PICKS_THE_LIKELY.fullmatch(sentence, end, triple.event.start))
    return bool(is_bare_participle or restricts or _OPENS_A_TIME.search(sentence, max(start - 7, 0), start))


def _goes_both_ways(finding: Finding, result: Result) -> bool:
    """As in "The signals rise and fall in unison"; not "some found that it rises, and others that it falls"."""
    if _OTHER_SOURCES.search(result.sentence):
        return False
    opposite = finding._replace(direction=_OPPOSITE[finding.direction])
    return any(finding_of(other)[:5] == opposite[:5] for other in result.triples)


def stance_of(triple: Triple) -> str:
    return triple.norm or "not " * ("negation" in triple.basis) + (triple.template or _FACT)


def _for(topic: str, triple: Triple, finding: Finding) -> Comparison:
    """An affirmation also holds without its direction and its adverbs, and under some circumstances."""
    stance, direction, scope = stance_of(triple), finding.direction, _sorted(finding.circumstances)
    # "Smoking is allowed" is a fact too, which "smoking is not allowed" denies.
    stances = {stance} if triple.template else {stance, _FACT}
    scopes: set[Scope] = {scope, _sorted(finding.circumstances | finding.manner), None if scope else ()}
    if not finding.object:  # without a cause, each is true in turn: "the pressure rose", "fell", "did not change"
        return Comparison(topic, _positions(topic, [direction], stances, scopes))
    takes = _positions(topic, {direction, ""}, stances, scopes)
    if stance == _FACT and direction in ("less", "worse") and _is_comparable(finding):
        return Comparison(topic, takes, _positions(topic, [_OPPOSITE[direction]], [_FACT], [scope]))
    return Comparison(topic, takes)


def _against(topic: str, triple: Triple, finding: Finding) -> Comparison:
    """A denial that names no circumstances denies it under all. So does a rule, whichever way it goes."""
    stance, scope = stance_of(triple), _sorted(finding.circumstances | finding.manner)
    scopes: list[Scope] = [scope] if scope else [(), None]
    if triple.norm:
        opposed = _NORMS_OPPOSED.get(triple.norm, ())
        scopes += [()]
    else:
        opposed = (stance.removeprefix("not "), *[_FACT] * (triple.template == "hasCapabilityTo"))
    stances = {stance} if triple.template or "negation" in triple.basis else {stance, _FACT}
    takes = _positions(topic, [finding.direction], stances, {scope, None if scope else ()})
    if not triple.norm and not _is_comparable(finding):
        return Comparison(topic, takes)
    return Comparison(topic, takes, _positions(topic, [finding.direction], opposed, scopes))


def _settling(topic: str, triple: Triple, finding: Finding) -> tuple[str, ...]:
    """ "Binds" settles every guess of its finding, but "can bind" only "may be able to bind"."""
    stances = [_FACT, f"not {_FACT}"]
    if triple.template:
        stances += _NORMS if triple.norm else (triple.template, f"not {triple.template}")
    scope, direction = _sorted(finding.circumstances), finding.direction
    scopes: list[Scope] = [scope] if scope else [(), None]
    settling = _positions(topic, [direction], stances, scopes)
    if direction:
        settling += _positions(topic, [_OPPOSITE[direction]], [_FACT], scopes)
        settling += _positions(topic, [""], [f"not {_FACT}"], scopes)
    return settling


def _is_comparable(finding: Finding) -> bool:
    if not finding.object and (finding.verb in STEPS_OF_A_METHOD or finding.verb == "do"):  # "but others did"
        return False
    if finding.object in OF_ONE_COMPARISON and not finding.circumstances:
        return False
    return finding.subject not in NAMES_NOTHING_ALONE and split_key(finding.subject)[0] not in THE_WRITER


def _sorted(circumstances: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(circumstances))


def _positions(topic: str, *choices: Iterable[object]) -> tuple[str, ...]:
    return tuple(sorted({digest(topic, *choice) for choice in product(*choices)}))
