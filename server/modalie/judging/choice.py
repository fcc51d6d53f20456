"""From the head's scores to one verdict."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from modalie.records import VerdictName

_STATED = 0.8  # the probability, with its sentence taken alone, at which a second statement counts
_AS_WELL = 0.05  # by which its words may fit the edge less well than those of the first


class Option(NamedTuple):
    """What choosing needs to know of a link."""

    verdict: VerdictName
    sentence: int
    fit: float  # how much of the edge's words it has
    denies: bool


class Choice(NamedTuple):
    verdict: VerdictName
    chance: float
    link: int | None = None

    @property
    def kind(self) -> str:
        """Each kind has its own calibration."""
        return self.verdict if self.verdict in ("fact", "unsupported") else "other"


def choose(options: Sequence[Option], scores: NDArray[np.float32], least_for_a_fact: float) -> Choice:
    """Where the passage says it twice and differently, a denial wins, and then a plain statement."""
    odds: list[list[float]] = np.exp(np.minimum(scores, 50)).tolist()
    first = _likeliest(options, odds, range(len(options)), least_for_a_fact)
    if first.link is None or len(sentences := {one.sentence for one in options}) == 1:
        return first
    fit, stated = options[first.link].fit, [(first, options[first.link])]
    for sentence in sorted(sentences - {options[first.link].sentence}):
        own = [at for at, one in enumerate(options) if one.sentence == sentence]
        other = _likeliest(options, odds, own, least_for_a_fact)
        if other.link is not None and other.chance >= _STATED and options[other.link].fit >= fit - _AS_WELL:
            stated.append((other, options[other.link]))
    stated.sort(key=lambda one: (one[0].verdict == "unsupported", not one[1].denies, one[0].verdict != "fact"))
    return stated[0][0]


def _likeliest(options: Sequence[Option], odds: list[list[float]], among: Sequence[int], least: float) -> Choice:
    """Links that give the same verdict add up."""
    totals: defaultdict[VerdictName, float] = defaultdict(float, {"unsupported": 1.0})
    best: dict[VerdictName, tuple[float, int | None]] = {"unsupported": (1.0, None)}
    for at in among:
        as_read, withheld = odds[at]
        verdict = options[at].verdict
        shares: list[tuple[VerdictName, float]] = [(verdict, as_read), ("hedged", withheld * (verdict == "fact"))]
        for name, share in shares:
            totals[name] += share
            if share > best.get(name, (0.0,))[0]:
                best[name] = share, at
    whole = sum(totals.values())
    verdict = max(totals, key=lambda name: -1 if name == "fact" else totals[name])
    verdict = "fact" if totals["fact"] / whole >= least else verdict
    return Choice(verdict, totals[verdict] / whole, best[verdict][1])
