"""A triple's reading, folded from the layers of meaning around its event, innermost first.

"X may not be able to bind" has the layers capability, negation, speculation.
"""

from collections.abc import Iterable

import msgspec

from modalie.records import Norm
from modalie.scheme import Rating, Template

_STRENGTH: dict[Rating, int] = {"speculation": 0, "inferred": 1, "possible": 2, "true": 3}
_SPELLED_OUT: dict[Template, str] = {
    "hasCapabilityTo": "be_able_to",
    "isRequiredTo": "have_to",
    "isAllowedTo": "be_allowed_to",
    "intendsTo": "intend_to",
    "desiresTo": "want_to",
}


class Layer(msgspec.Struct, frozen=True, gc=False):
    rating: Rating = "true"
    basis: tuple[str, ...] = ()
    template: Template | None = None
    triggers: tuple[int, ...] = ()
    attribution: str | None = None
    condition: str | None = None
    negates: bool = False
    advice: bool = False  # a duty as weak as "should"
    attempt: bool = False  # an intention that is acted on: "shall not try to"
    feasibility: bool = False  # possible; but what cannot be is plainly not
    modal: bool = False  # a modal word made it, so the verb is no plain fact; but the model may know better what it is
    settled: bool = False  # fixed wording gave its template, which the model cannot change
    presumed: bool = False  # the rules only presume it, for want of a sign that the writer commits
    doubt: str | None = None  # why it could not be judged, as a warning
    rules: tuple[str, ...] = ()  # the names of those that made it

    def signed(self, name: str, *, presumed: bool = False) -> "Layer":
        return msgspec.structs.replace(self, rules=(name,), presumed=presumed)

    @property
    def unsigned(self) -> "Layer":
        return msgspec.structs.replace(self, rules=(), presumed=False)


NOT = Layer(negates=True)
EMBEDDED = Layer("speculation", ("embedded",))
OPEN = Layer("possible", ("embedded",))
INFERRED = Layer("inferred", ("inferred",))
QUESTION = Layer("speculation", ("question",))
HYPOTHETICAL = Layer("possible", ("condition",))
RESTRICTION = Layer("possible", ("restriction",))
ALTERNATIVE = Layer(basis=("alternative",))
PURPOSE = Layer(basis=("intends",), template="intendsTo")
IMPERATIVE = Layer(basis=("required",), template="isRequiredTo")


def unjudged(doubt: str) -> Layer:
    return Layer(basis=("unjudged",), doubt=doubt)


def conditioned_on(text: str) -> Layer:
    return Layer(basis=("condition",), condition=text)


class Reading(msgspec.Struct, frozen=True, gc=False):
    rating: Rating = "true"
    template: Template | None = None
    inner: tuple[str, ...] = ()  # what the template governs besides the event: "not", "be_able_to"
    negated: bool = False
    norm: Norm | None = None
    attribution: str | None = None
    condition: str | None = None
    basis: tuple[str, ...] = ()
    triggers: tuple[int, ...] = ()
    why: tuple[str, ...] = ()  # the rules that keep it from being a plain fact
    why_unsure: tuple[str, ...] = ()  # those of them that gave a rating, an attribution or a condition
    firm: bool = False  # more than a presumption or a modal word gave its rating
    modal: bool = False  # a modal word did

    @property
    def denies(self) -> bool:
        return self.negated or "not" in self.inner

    @property
    def asserted(self) -> bool:
        qualified = self.attribution is not None or self.condition is not None
        return self.rating == "true" and not self.negated and not qualified and "unjudged" not in self.basis

    def as_context(self) -> Layer:
        """What a clause passes to one that it embeds, where its template and negation stay behind."""
        passed = ("unjudged", "condition") if self.rating == "true" else self.basis
        basis = tuple(reason for reason in self.basis if reason in passed and reason != "negation")
        basis += ("reported",) * (self.attribution is not None and not basis)
        return Layer(
            self.rating,
            basis,
            None,
            self.triggers,
            self.attribution,
            self.condition,
            modal=self.modal and not self.firm,
            presumed=not (self.firm or self.modal),
            rules=self.why_unsure,
        )


FACT = Reading()


def weaker(one: Rating, other: Rating) -> Rating:
    return one if _STRENGTH[one] <= _STRENGTH[other] else other


def fold(layers: list[Layer]) -> Reading:
    if not layers:
        return FACT
    template: Template | None = None
    inner: tuple[str, ...] = ()
    spelled: tuple[str, ...] = ()  # the template so far, should another come to govern it
    negated = advice = False
    open_possibility: bool | None = None
    rating: Rating = "true"
    triggers: tuple[int, ...] = ()
    attributions, conditions = [], []
    for layer in layers:
        rating = weaker(rating, layer.rating)
        triggers += layer.triggers
        if layer.attribution:
            attributions.append(layer.attribution)
        if layer.condition:
            conditions.append(layer.condition)
        if layer.negates:
            negated = not negated
            open_possibility = None if open_possibility is None else not open_possibility
        if layer.template and (layer.template != template or negated):
            inner = ("not",) * negated + spelled + inner
            template, advice, negated = layer.template, layer.advice, False
            spelled = ("try_to" if layer.attempt else _SPELLED_OUT[template],)
        if layer.feasibility or layer.template:
            rating = weaker(rating, "possible") if open_possibility else rating
            open_possibility = layer.feasibility or None
    denies = negated or "not" in inner
    # Under negation, permission or capability, each alternative holds by itself.
    if denies or template in ("isAllowedTo", "hasCapabilityTo"):
        layers = [layer for layer in layers if not _is_alternative(layer)]
    if open_possibility or any(map(_is_alternative, layers)):
        rating = weaker(rating, "possible")
    basis = [reason for layer in reversed(layers) for reason in layer.basis]
    return Reading(
        rating=rating,
        template=template,
        inner=inner,
        negated=negated,
        norm=_norm(template, negated, inner[:1] == ("not",), advice),
        attribution=_joined(attributions),
        condition=_joined(conditions),
        basis=tuple(dict.fromkeys(basis + ["negation"] * denies)),
        triggers=tuple(sorted(set(triggers))),
        why=_names(layer for layer in layers if layer.basis or (layer.negates and denies)),
        why_unsure=_names(layer for layer in layers if layer.basis and (layer.rating != "true" or not layer.template)),
        firm=any(layer.rating != "true" and not (layer.presumed or layer.modal) for layer in layers),
        modal=rating != "true" and any(layer.modal for layer in layers),
    )


def _is_alternative(layer: Layer) -> bool:
    """Not one that a clause above has passed down, which is rated already."""
    return layer.basis == ALTERNATIVE.basis and layer.rating == "true"


def _names(layers: Iterable[Layer]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([name for layer in layers for name in layer.rules]))


def _joined(texts: list[str]) -> str | None:
    return "; ".join(dict.fromkeys(texts)) if texts else None


def _norm(template: Template | None, negated: bool, inner_not: bool, advice: bool) -> Norm | None:
    if template == "isRequiredTo":
        if negated:
            return "allowed" if inner_not else "optional"
        if advice:
            return "discouraged" if inner_not else "recommended"
        return "forbidden" if inner_not else "required"
    if template == "isAllowedTo":
        if negated:
            return "required" if inner_not else "forbidden"
        return "optional" if inner_not else "allowed"
    return None
