"""The user's own bar for what is asserted. It comes last, so one batch serves callers with different bars."""

from msgspec.structs import replace

from modalie.records import Result, Triple, digest, warning_of

_RULE = "min_trust"


def held_to(min_trust: float, result: Result) -> Result:
    """The result, in which each triple that is trusted less is unjudged. One with no trust counts as 0."""
    if not min_trust:
        return result
    triples, warnings = list(result.triples), list(result.warnings)
    for at, triple in enumerate(result.triples):
        if (trust := triple.trust or 0.0) < min_trust:
            triples[at] = _unjudged(triple)
            warnings.append(warning_of(at + 1, f"its trust of {trust:g} is below {min_trust:g}"))
    return replace(result, triples=tuple(triples), warnings=tuple(warnings))


def _unjudged(triple: Triple) -> Triple:
    """Under its old id, a store that holds both would have one statement that is asserted and is not."""
    return replace(
        triple,
        id=digest(triple.id, _RULE),
        asserted=False,
        basis=tuple(dict.fromkeys((*triple.basis, "unjudged"))),
        why=(*triple.why, _RULE),
    )
