"""What a run did, in counts that can be added up across machines."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import get_args

from modalie.records import Result, Verdict, VerdictName
from modalie.scheme import Rating, Template

REFUSALS_SHOWN = 20
SOME_REFUSED = 3  # the exit status


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


class Tally(ABC):
    unit = "record"

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    @property
    def why_unusable(self) -> str | None:
        if self.counts["refused"] < self.counts["records"]:
            return None
        return f"every {self.unit} was refused" if self.counts["records"] else f"the input has no {self.unit}s"

    @abstractmethod
    def text(self, place: str | None) -> str:
        """The totals come last, where a glance or `tail -1` finds them."""

    def _listed(self, names: tuple[str, ...]) -> str:
        return ", ".join(f"{self.counts[name]:,} {name}" for name in names if self.counts[name])


class Summary(Tally):
    def add(self, result: Result, empty_frames: int = 0) -> None:
        counts = self.counts
        counts["records"] += 1
        counts["triples"] += len(result.triples)
        if empty_frames:
            counts["empty frames"] += empty_frames
        if result.error is not None:
            counts["refused"] += 1
        for triple in result.triples:
            counts[triple.hasFactualityRating] += 1
            counts[triple.template or "none"] += 1
            if triple.asserted:
                counts["asserted"] += 1
            elif "unjudged" in triple.basis:
                counts["unjudged"] += 1

    def text(self, place: str | None) -> str:
        counts = self.counts
        notes = self._listed(("asserted", "unjudged"))
        parts = [_counted(counts["records"], "record"), _counted(counts["triples"], "triple")]
        parts[-1] += f" ({notes})" * bool(notes)
        if frames := counts["empty frames"]:
            parts.append(f"{_counted(frames, 'frame')} without an argument left out")
        totals = f"{', '.join(parts)}, {counts['refused']:,} refused" + f"; on {place}" * bool(place)
        if not counts["triples"]:
            return totals
        ratings, templates = self._listed(get_args(Rating)), self._listed((*get_args(Template), "none"))
        return f"by rating: {ratings}\nby template: {templates}\n{totals}"


class VerdictSummary(Tally):
    unit = "edge"

    def add(self, verdict: Verdict) -> None:
        self.counts.update(("records", verdict.verdict or "refused"))

    def text(self, place: str | None) -> str:
        counts = self.counts
        edges, facts = _counted(counts["records"], "edge"), _counted(counts["fact"], "fact")
        totals = f"{edges} ({facts}), {counts['refused']:,} refused"
        return f"by verdict: {self._listed(get_args(VerdictName))}\n{totals}" + f"; on {place}" * bool(place)
