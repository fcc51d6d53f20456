"""Edges in any order, each with one passage or several, to one verdict each. A passage is read once for them all."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from modalie.limits import CHARACTERS_AT_ONCE, EDGES_A_PASSAGE, EDGES_AT_ONCE
from modalie.readers.edges.given import Columns, GivenEdge
from modalie.records import TRIPLE, Passage, Verdict

JudgeAll = Callable[[Iterable[Passage]], Iterator[list[Verdict]]]


class Judged(NamedTuple):
    verdict: Verdict
    triple: tuple[Any, ...]
    columns: Columns  # those that pass through

    def line(self) -> dict[str, Any]:
        """The verdict's fields, with the triple as it was written, and then the other columns."""
        return beside(asdict(self.verdict) | dict(zip(TRIPLE, self.triple, strict=False)), self.columns)


def beside(fields: Mapping[str, Any], columns: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A column whose name is taken gets `input_` before it."""
    joined = dict(fields)
    for name, value in columns:
        while name in joined:
            name = f"input_{name}"
        joined[name] = value
    return joined


class _Waiting(NamedTuple):
    given: GivenEdge
    verdicts: dict[int, Verdict]  # by the number of the source


_Asked = list[tuple[_Waiting, int]]  # of one passage


def judge_given(edges: Iterable[GivenEdge], judge_all: JudgeAll) -> Iterator[Judged]:
    """Lazily and in order."""
    waiting: deque[_Waiting] = deque()
    sent: deque[_Asked] = deque()

    def passages() -> Iterator[Passage]:
        for text, asked in _by_passage(edges, waiting):
            for at in range(0, len(asked), EDGES_A_PASSAGE):
                sent.append(asked[at : at + EDGES_A_PASSAGE])
                yield Passage(text, tuple(one.given.edge for one, _ in sent[-1]))

    for verdicts in judge_all(passages()):
        for (one, number), verdict in zip(sent.popleft(), verdicts, strict=True):
            one.verdicts[number] = verdict
        while waiting and len(waiting[0].verdicts) == len(waiting[0].given.sources):
            yield _decided(waiting.popleft())


def _by_passage(edges: Iterable[GivenEdge], waiting: deque[_Waiting]) -> Iterator[tuple[str, _Asked]]:
    """A stretch of the input at a time, so that memory stays bounded. Each edge is put on `waiting`."""
    passages: dict[str, tuple[str, _Asked]] = {}
    count = characters = 0
    for given in edges:
        for source in given.sources:
            if source.text not in passages:
                passages[source.text] = source.text, []
                characters += len(source.text)
        # Each row of a table has its own copy of the text, and only the first is kept.
        sources = tuple(source._replace(text=passages[source.text][0]) for source in given.sources)
        waiting.append(one := _Waiting(given._replace(sources=sources), {}))
        for number, source in enumerate(sources):
            passages[source.text][1].append((one, number))
        count, characters = count + 1, characters + _size(given)
        if count == EDGES_AT_ONCE or characters > CHARACTERS_AT_ONCE:
            yield from passages.values()
            passages, count, characters = {}, 0, 0
    yield from passages.values()


def _size(given: GivenEdge) -> int:
    """Roughly. A column may hold an embedding."""
    return sum(len(value) for _, value in given.columns if isinstance(value, str | list | dict))


def _decided(one: _Waiting) -> Judged:
    given = one.given
    each = ((one.verdicts[number], source) for number, source in enumerate(given.sources))
    verdict, source = max(each, key=lambda pair: _weight(pair[0]))
    error = verdict.error and ": ".join(filter(None, (given.place, verdict.error)))
    named = replace(verdict, id=given.id, doc=given.doc, error=error)
    return Judged(named, given.triple, (*given.columns, *source.columns))


def _weight(one: Verdict) -> tuple[float, ...]:
    """As within a passage, a denial wins and then a plain statement. But a refusal might hide a denial."""
    denies = one.verdict == "denied" or one.negated or one.norm in ("forbidden", "discouraged")
    return one.verdict is None, one.verdict != "unsupported", denies, one.verdict == "fact", one.trust or 0
