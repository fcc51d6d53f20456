"""What the adapters share: a verdict as the properties of an edge."""

import logging
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import asdict

from modalie.judging.given import Judged, beside, judge_given
from modalie.loading import load
from modalie.pipeline import Pipeline
from modalie.readers.edges.given import GivenEdge, Source
from modalie.records import TRIPLE, Edge

log = logging.getLogger(__name__)
Properties = dict[str, Any]
_NOT_PROPERTIES = ("id", "doc", *TRIPLE)
_shipped = cache(load)


class Extracted(NamedTuple):
    text: str
    subject: str
    relation: str
    object: str
    properties: Mapping[str, Any]


def judged_properties(
    edges: Iterable[Extracted], pipeline: Pipeline | None, facts_only: bool
) -> list[Properties | None]:
    """Each edge's new properties, or None for one that is to be dropped."""
    given = (
        GivenEdge(Edge(one.subject, one.relation, one.object), (Source(one.text),), columns=(*one.properties.items(),))
        for one in edges
    )
    judged = list(judge_given(given, (pipeline or _shipped()).judge_all))
    if causes := [one.verdict.error for one in judged if one.verdict.error]:
        log.warning("%d of %d edges could not be judged. The first: %s", len(causes), len(judged), causes[0])
    return [None if facts_only and one.verdict.verdict != "fact" else _properties(one) for one in judged]


def _properties(judged: Judged) -> Properties:
    """A graph's store holds no null."""
    own = {name: value for name, value in asdict(judged.verdict).items() if name not in _NOT_PROPERTIES}
    return {name: value for name, value in beside(own, judged.columns).items() if value is not None or name not in own}
