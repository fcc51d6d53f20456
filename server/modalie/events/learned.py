"""The model reads, and the rules check it.

The model chooses among the readings that the rules allow, and one that agrees with them weighs more. So it can
withhold what the rules would assert, and pick another template or rating. It cannot drop a denial, an attribution or
a condition that they found, nor make a plain fact of what they hedge, unless their hedge is only `presumed`.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from modalie.events.bars import bar_for
from modalie.events.conditions import likeliest_condition
from modalie.events.reading import NOT, Layer, Reading, conditioned_on, fold, unjudged
from modalie.events.triggers import UNSPECIFIED, is_advice
from modalie.lexicon.function_words import BE
from modalie.lexicon.legal import ENABLING
from modalie.lexicon.negatives import DENYING_BY_ITSELF, NEGATIVES
from modalie.scheme import NO_PREDICATE, PLAIN_FACT, RATING_OF_PART, READINGS, TEMPLATE_OF_PART, Rating, Template
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import has_modal, is_finite, is_infinitive, lemma
from modalie.syntax.guesses import Guess

MODEL = "model"
_AGREEMENT = 8.0  # how much more a reading weighs for each of its five parts that the rules share
_ON_A_NOUN = 2.0  # the rules call such a clause a fact only for want of a sign, which is weak evidence
_SURE_OF_A_NORM = 0.6
_SURE_OF_A_CONDITION = 0.6
_NORMS = ("isRequiredTo", "isAllowedTo")
_BASIS_OF_TEMPLATE: dict[Template, str] = {
    "hasCapabilityTo": "capability",
    "isRequiredTo": "required",
    "isAllowedTo": "allowed",
    "intendsTo": "intends",
    "desiresTo": "desires",
}
_TEMPLATE_BASES = frozenset((*_BASIS_OF_TEMPLATE.values(), "deontic"))
_UNSURE = unjudged("the model is not sure enough of its reading").signed(MODEL)
_UNPLACED = unjudged("the model finds it denied, but not whether that forbids or frees").signed(MODEL)


class _Outline(NamedTuple):
    """A reading as the model gives it: without its words."""

    template: Template | None
    rating: Rating
    denies: bool
    attributed: bool
    conditional: bool


def _outline(label: str) -> _Outline:
    parts = label.split("+")
    template = next((TEMPLATE_OF_PART[part] for part in parts if part in TEMPLATE_OF_PART), None)
    ratings = [RATING_OF_PART[part] for part in parts if part in RATING_OF_PART]
    return _Outline(template, ratings[0] if ratings else "true", "neg" in parts, "attr" in parts, "cond" in parts)


def _outline_of(reading: Reading) -> _Outline:
    qualifiers = (reading.attribution is not None, reading.condition is not None)
    return _Outline(reading.template, reading.rating, reading.denies, *qualifiers)


_OUTLINES = [_outline(label) for label in READINGS]
_INDEX = {outline: at for at, outline in enumerate(_OUTLINES) if READINGS[at] != NO_PREDICATE}


class Checked(NamedTuple):
    layers: list[Layer]
    chance: float = 1.0  # that the reading is right, before calibration


def checked(analysis: Analysis, verb: Word, layers: list[Layer], *, own_polarity: bool = False) -> Checked:
    """`layers` are the rules'. With `own_polarity`, they alone say whether it is denied."""
    if (guess := verb.guess) is None:
        return Checked(layers)
    by_rules = fold(layers)
    ruled = _outline_of(by_rules)
    modal = by_rules.modal or any(layer.template and not layer.presumed for layer in layers)
    # What nobody is said to do is a topic, and no event: "discussed removing it".
    modal = modal or (ruled.rating != "true" and guess.subjects[None] > guess.thresholds.subject)
    if any(layer.settled for layer in layers) and not _is_only_a_purpose(verb, guess):
        if not ruled.conditional and guess.chance_of("cond") > _SURE_OF_A_CONDITION:
            layers = _overruled(analysis, verb, layers, ruled, ruled._replace(conditional=True))
        parts = ("req", "allow") if ruled.template else ("neg",) if ruled.denies else ("inf",)
        return Checked(layers, guess.chance_of(*parts))
    on_a_noun = not layers and verb.first_conjunct().relation in ("acl", "relcl")
    # Its labels seldom mark "shall refund or replace" as alternatives, and two whole duties would be one too many.
    hedged = by_rules.firm or (by_rules.template == "isRequiredTo" and "alternative" in by_rules.basis)
    own_polarity = own_polarity or _denies_by_itself(analysis, verb)
    table, weights = _choices(ruled, hedged, modal, own_polarity, _ON_A_NOUN if on_a_noun else _AGREEMENT)
    weighted = guess.readings * weights
    scores = np.bincount(table, weighted, len(_OUTLINES) + 1)[:-1]
    best = int(scores.argmax())
    chosen, chance = _OUTLINES[best], float(scores[best] / weighted.sum())
    if not chance:
        chosen = ruled
    elif (
        chosen.template in _NORMS
        and ruled.template not in (chosen.template, "isRequiredTo")
        and _can_be_no_norm(verb, by_rules, chosen, chance)
    ):
        chosen, chance = ruled, float(scores[_INDEX[ruled]] / weighted.sum())
    if chosen != ruled:
        layers = _overruled(analysis, verb, layers, ruled, chosen)
    usual = guess.thresholds.template if chosen.template else guess.thresholds.reading
    if chance < bar_for(analysis, verb, guess.thresholds, usual) and fold(layers).asserted:
        layers = [*layers, _UNSURE]
    return Checked(layers, chance)


def _denies_by_itself(analysis: Analysis, verb: Word) -> bool:
    """The model takes "lacks it" for a denial, which would say the opposite. "Zero mice lack it" is one."""
    if lemma(verb) not in DENYING_BY_ITSELF or not is_finite(verb):
        return False
    return all(word.index > verb.index + 1 for word in analysis.find(NEGATIVES))


def _is_only_a_purpose(verb: Word, guess: Guess) -> bool:
    """As in "MAY use a token to open it": the key word is another verb's."""
    return is_infinitive(verb.first_conjunct()) and guess.chance_of("intend") > 0.5


def _can_be_no_norm(verb: Word, by_rules: Reading, chosen: _Outline, chance: float) -> bool:
    """The model lets a duty spread to the verbs around it: "shall give a means for users to report it"."""
    first = verb.first_conjunct()
    if first.head is None or has_modal(verb):
        return False
    if chance < _SURE_OF_A_NORM or "conditional_clause" in by_rules.why:
        return True
    if chosen.template == "isAllowedTo":  # a licence's "to use" often stands far from its noun
        return False
    letting = any(lemma(word) in ENABLING and not word.child("neg") for word in first.ancestors()[:2])
    relative = first.relation == "relcl" and is_finite(first) and first.form not in BE
    ensured = first.relation == "ccomp" and lemma(first.head) == "ensure"
    purpose = by_rules.why[:1] == ("purpose",) and any(word.reached_by for word in first.ancestors())
    return (letting and not chosen.denies) or relative or ensured or purpose


@cache
def _choices(
    ruled: _Outline, hedged: bool, modal: bool, own_polarity: bool, agreement: float
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    """For each of the model's readings: the one that it becomes under the rules, if any, and its weight."""
    table, weights = [], []
    for label, outline in zip(READINGS, _OUTLINES, strict=True):
        outline = outline._replace(
            denies=ruled.denies if own_polarity else outline.denies,
            attributed=outline.attributed or ruled.attributed,
            conditional=outline.conditional or ruled.conditional,
        )
        too_sure = outline.rating == "true" and (hedged or (modal and outline.template is None))
        barred = label == NO_PREDICATE or too_sure or (ruled.denies and not outline.denies)
        table.append(len(_OUTLINES) if barred else _INDEX[outline])
        shared = sum(one == other for one, other in zip(outline, ruled, strict=True))
        # That a presumption has no template and no denial is no support for a fact.
        weights.append(agreement ** (shared - (label == PLAIN_FACT and ruled.rating != "true")))
    return np.array(table), np.array(weights, dtype=np.float32)


def _overruled(analysis: Analysis, verb: Word, layers: list[Layer], ruled: _Outline, chosen: _Outline) -> list[Layer]:
    """The rules' layers as far as the model agrees with them, and its own for the rest."""
    if chosen.rating != ruled.rating:
        layers = [_unrated(layer) for layer in layers]
        if chosen.rating != "true":
            layers.append(Layer(chosen.rating, (chosen.rating,)))
    if chosen.template != ruled.template:
        layers = [_without_template(layer) for layer in layers]
    inner_not = chosen.template in ("isRequiredTo", "intendsTo", "desiresTo")
    if chosen.denies != ruled.denies:
        layers = [NOT, *layers] if inner_not else [*layers, NOT]
        layers += [_UNPLACED] * (chosen.template == "isRequiredTo")
    if chosen.template and chosen.template != ruled.template:
        advice = any(is_advice(analysis.triggers[at]) for layer in layers for at in layer.triggers)
        template = Layer(basis=(_BASIS_OF_TEMPLATE[chosen.template],), template=chosen.template, advice=advice)
        layers = [*layers, template] if inner_not else [template, *layers]
    if chosen.attributed and not ruled.attributed:
        layers = [*layers, Layer(basis=("reported",), attribution=UNSPECIFIED)]
    if chosen.conditional and not ruled.conditional:
        words = likeliest_condition(analysis, verb) or UNSPECIFIED
        # "May assign it without consent" is a wider permission, not a narrower one.
        if chosen.template != "isAllowedTo" or chosen.denies or not words.lower().startswith("without"):
            layers = [*layers, conditioned_on(words)]
    return [layer if layer.rules else layer.signed(MODEL) for layer in layers]


def _unrated(layer: Layer) -> Layer:
    kept = {"reported"} if layer.attribution else set()
    kept |= {"condition"} if layer.condition else set()
    kept |= _TEMPLATE_BASES if layer.template else set()
    return replace(layer, rating="true", feasibility=False, basis=tuple(one for one in layer.basis if one in kept))


def _without_template(layer: Layer) -> Layer:
    if layer.template is None:
        return layer
    return replace(layer, template=None, basis=tuple(one for one in layer.basis if one not in _TEMPLATE_BASES))
