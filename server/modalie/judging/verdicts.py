"""From a reading to a verdict."""

from modalie.events.reading import Reading
from modalie.judging.wording import Relation
from modalie.records import VerdictName


def verdict_on(relation: Relation, reading: Reading) -> VerdictName:
    """An edge with its own negation or modal is never a fact: the passage agrees with it, or it is unsupported."""
    verdict = verdict_of(reading)
    if not (relation.denies or relation.modality):
        return verdict
    binds = reading.norm not in (None, "allowed", "optional") or reading.rating == "inferred"  # as "will" does
    agrees = relation.denies == reading.denies and verdict != "fact" and (binds or relation.modality != "obliging")
    return verdict if agrees else "unsupported"


def verdict_of(reading: Reading) -> VerdictName:
    """Where several apply, the first of these. A ban is modal, and any other denial comes before all else."""
    if reading.denies and reading.norm not in ("forbidden", "discouraged"):
        return "denied"
    if reading.attribution is not None:
        return "reported"
    if reading.template:
        return "modal"
    if reading.rating != "true":
        return "hedged"
    if reading.condition is not None:
        return "conditional"
    return "fact" if reading.asserted else "hedged"
