"""`judge` through each interface, on 1, 100 and many edges, beside an NLI model on a sample of the same."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import msgspec

from modalie.errors import ModalieError
from modalie.judging.passages import checked
from modalie.lab.benchmarking import commands, entailment
from modalie.lab.benchmarking.bench import Bench, Row
from modalie.lab.benchmarking.interfaces import FEW, net_rate
from modalie.lab.benchmarking.texts import evenly
from modalie.readers.edges import text
from modalie.records import Edge, Passage
from modalie_client import Client

Job = list[Passage]
_WARM_UP = "Zorafen may cause headaches.", [("Zorafen", "CAUSES", "Headache")]


def edges_in(path: Path, most: int) -> list[tuple[str, Edge]]:
    """The first that can be judged, each with its passage."""
    with path.open("rb") as file:
        given = ((one.sources[0].text, one.edge) for one in text.read(file, str(path), None, None))
        usable = (one for one in given if not checked(Passage(one[0], (one[1],))).triples[0].error)
        if edges := list(islice(usable, most)):
            return edges
    raise ModalieError(f"{path} holds no edge with its passage")


def judge(bench: Bench, edges: list[tuple[str, Edge]], sample: int) -> Iterator[Row]:
    """`sample` 0 leaves the NLI model out."""
    jobs = {size: _passages(edges[:size]) for size in (*FEW, len(edges)) if size <= len(edges)}
    bench.pipeline.judge(*_WARM_UP)
    rows = [_row("library", bench, jobs, lambda job: lambda: list(bench.pipeline.judge_all(job)))]
    rows.append(_row("command", bench, jobs, partial(_command, bench), starts_up=True))
    with commands.serving(bench.folder / "serve.log", *bench.options) as (address, _), Client(address) as client:
        client.judge(*_WARM_UP)
        rows.append(_row("gRPC calls", bench, jobs, lambda job: lambda: list(client.judge_all(job))))
    baselines = _baselines(bench, evenly(edges, sample)) if sample else {}
    for row, rate in rows:
        yield row | {f"× {name}": rate and rate / baseline for name, baseline in baselines.items()}
    for name, baseline in baselines.items():
        yield {"interface": f"{name}: {entailment.MODEL}", "edges": min(sample, len(edges)), "a second": baseline}


def _passages(edges: list[tuple[str, Edge]]) -> Job:
    by_text: dict[str, list[Edge]] = {}
    for passage, edge in edges:
        by_text.setdefault(passage, []).append(edge)
    return [Passage(passage, tuple(some)) for passage, some in by_text.items()]


def _row(
    name: str, bench: Bench, jobs: dict[int, Job], ready: Callable[[Job], Callable[[], object]], starts_up: bool = False
) -> tuple[Row, float | None]:
    """`ready` does what is not to be timed. The large job runs first, while no cache holds any of it."""
    seconds = {size: bench.time(ready(jobs[size])).seconds for size in sorted(jobs, reverse=True)}
    most = max(jobs)
    rate = net_rate(most, seconds[most], seconds[1] if starts_up else 0)
    row: Row = {"interface": name} | {f"ms for {size}": 1000 * seconds[size] for size in jobs if size < most}
    words = sum(len(passage.text.split()) for passage in jobs[most]) / len(jobs[most])
    return row | {"edges": most, "passages": len(jobs[most]), "words each": words, "a second": rate}, rate


def _command(bench: Bench, job: Job) -> Callable[[], object]:
    source, output = bench.folder / "edges.jsonl", bench.folder / "verdicts.jsonl"
    records = (
        {"text": passage.text, "triples": [(one.subject, one.relation, one.object) for one in passage.triples]}
        for passage in job
    )
    source.write_bytes(msgspec.json.Encoder().encode_lines(records))
    return partial(commands.run, bench.log, "judge", source, "-o", output, *bench.options)


def _baselines(bench: Bench, sample: list[tuple[str, Edge]]) -> dict[str, float]:
    """On the whole passage, and at its quickest: on one sentence, which `judge` finds for it off the clock."""
    found = bench.pipeline.judge_all(Passage(passage, (edge,)) for passage, edge in sample)
    samples = {
        "NLI": [entailment.pair_of(passage, edge) for passage, edge in sample],
        "NLI on the evidence": [
            entailment.pair_of(verdict.evidence or "", edge)
            for (_, edge), (verdict,) in zip(sample, found, strict=True)
        ],
    }
    return entailment.rates(samples, bench.pipeline.threads, bench.pipeline.device)
