"""The ways in which a statement is read. Those that a saved query lists have the same statements as it has."""

from collections import defaultdict
from collections.abc import Sequence

from modalie.records import Triple
from modalie.writers.comparison import Comparison


def readings_of(triple: Triple, is_guess: bool) -> list[str]:
    """The most telling first. A statement can have several: a reported denial, a duty with a condition."""
    rating, template, judged = triple.hasFactualityRating, triple.template, "unjudged" not in triple.basis
    holds = rating == "true" and judged
    found = {
        "unjudged": not judged,
        "guess": is_guess,
        "duty": triple.norm is not None,
        "supposed": rating == "speculation" and not is_guess,
        "possible": rating == "possible",
        "inferred": rating == "inferred",
        "reported": triple.attribution is not None,
        "denial": holds and triple.negated and triple.norm is None,
        "capability": holds and template == "hasCapabilityTo" and not triple.negated,
        "aim": template in ("intendsTo", "desiresTo"),
        "conditional": triple.condition is not None,
        "fact": triple.asserted and template is None,
    }
    return [name for name, has in found.items() if has]


def only_guessed(triples: Sequence[Triple], compared: Sequence[Comparison]) -> list[int]:
    """The guesses that no source settles in its own voice and without a condition."""
    settled = {
        position
        for triple, one in zip(triples, compared, strict=True)
        if triple.condition is None and triple.attribution is None
        for position in one.takes
    }
    return [at for at, one in enumerate(compared) if one.guess and settled.isdisjoint(one.settled_by)]


def disagreements(compared: Sequence[Comparison]) -> list[list[int]]:
    """The statements that oppose another or are opposed, by topic."""
    taken = {position for one in compared for position in one.takes}
    opposed = {position for one in compared for position in one.opposes}
    topics = defaultdict(list)
    for at, one in enumerate(compared):
        if not (taken.isdisjoint(one.opposes) and opposed.isdisjoint(one.takes)):
            topics[one.topic].append(at)
    return list(topics.values())
