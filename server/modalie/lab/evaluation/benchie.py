"""The BenchIE benchmark (Gashteovski et al. 2022), which lists every right wording of each fact."""

import re
from collections.abc import Iterable, Sequence

from modalie.lab.evaluation.tagging import Scores
from modalie.records import SourceTriple

Fact = Sequence[Sequence[str]]  # its wordings: subject, relation and object, in which "[words]" are optional

_OPTIONAL = re.compile(r"\[([^\[\]]*)\]")


def _fits(wording: str, text: str) -> bool:
    parts = _OPTIONAL.split("".join(wording.split()))
    pattern = "".join(f"(?:{re.escape(part)})?" if at % 2 else re.escape(part) for at, part in enumerate(parts))
    return re.fullmatch(pattern, "".join(text.split())) is not None


def fact_of(source: SourceTriple, facts: Sequence[Fact]) -> int | None:
    """The first one that it words, slot by slot. Its further arguments do not count."""
    slots = (source.subject, source.relation, source.object)
    return next((at for at, fact in enumerate(facts) if any(all(map(_fits, one, slots)) for one in fact)), None)


def benchie_scores(sentences: Iterable[tuple[Sequence[Fact], Sequence[SourceTriple]]]) -> Scores:
    """A fact counts once, and a repeat is neither right nor wrong."""
    right = wrong = wanted = 0
    for facts, sources in sentences:
        found = [fact_of(source, facts) for source in sources]
        right += len(set(found) - {None})
        wrong += found.count(None)
        wanted += len(facts)
    return {
        "BenchIE F1": 200 * right / (right + wrong + wanted or 1),
        "BenchIE precision": 100 * right / (right + wrong or 1),
        "BenchIE recall": 100 * right / (wanted or 1),
    }
