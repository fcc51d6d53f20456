"""What a job can have on top of plain `extract`: the user's terms, a graph or a page as its output, documents."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from modalie.entities.terms.links import read_terms
from modalie.errors import ModalieError
from modalie.lab.benchmarking import commands
from modalie.lab.benchmarking.bench import Bench, Job, Row, Task, Timing
from modalie.lab.benchmarking.interfaces import Command, row_for
from modalie.lab.benchmarking.texts import MIXED
from modalie.writers import write
from modalie.writers.cells import csv_lines
from modalie_client import Client

_TERMS_A_SENTENCE = 100


def features(bench: Bench) -> Iterator[Row]:
    """Each is set against the library's plain `extract` on the same text."""
    results = list(bench.pipeline.extract(bench.job(MIXED).paragraphs))
    triples = [triple for result in results for triple in result.triples]
    concepts = Counter(one.name for triple in triples for one in (*triple.subject_concepts, *triple.object_concepts))
    path = bench.folder / "terms.csv"
    names = [*concepts, *(f"unused term {at}" for at in range(_TERMS_A_SENTENCE * len(results) - len(concepts)))]
    path.write_bytes(csv_lines([("id", "name"), *((f"urn:term:{at}", name) for at, name in enumerate(names))]))
    terms = read_terms(path)  # off the clock: later runs find its index

    def row(name: str, way: Callable[[Job, Task], Timing]) -> Row:
        return row_for(bench, name, way, MIXED, "extract", starts_up=isinstance(way, Command))

    yield row(
        "library, terms", lambda job, _: bench.time(lambda: list(bench.pipeline.extract(job.paragraphs, terms=terms)))
    )
    yield row("command, --terms", Command(bench, [*bench.options, "--terms", path]))
    with (
        commands.serving(bench.folder / "serve.log", *bench.options, "--terms", path) as (address, _),
        Client(address) as client,
    ):
        yield row("gRPC calls, --terms", lambda job, _: bench.time(lambda: list(client.extract(job.paragraphs))))
    for ending in ("ttl", "html"):
        yield row(f"command, --to {ending}", Command(bench, bench.options, ending))
    saved, store = bench.folder / "saved.jsonl", bench.folder / "store"
    write(results, saved)
    commands.run(bench.log, "query", saved, "--store", store)
    for name, _ in concepts.most_common(1):
        for source, arguments in (("results", [saved]), ("a store", ["--store", store])):
            asked = bench.time(partial(commands.run, bench.log, "query", *arguments, "--about", name))
            yield {"interface": f"query --about, on {source}", "sentences": len(results), "ms": 1000 * asked.seconds}


def documents(bench: Bench, files: list[Path]) -> Iterator[Row]:
    """The smallest file and all that hold a sentence, from their bytes to their results, start-up included."""
    held = {path: sum(not result.error for result in bench.pipeline.extract([path])) for path in files}
    files, sentences = [path for path in files if held[path]], sum(held.values())
    if not files:
        raise ModalieError("the documents hold no sentence to time")
    smallest = min(files, key=lambda path: path.stat().st_size)
    output = bench.folder / "output.jsonl"
    with commands.serving(bench.folder / "serve.log", *bench.options) as (address, _), Client(address) as client:
        ways: dict[str, Callable[[list[Path]], object]] = {
            "library": lambda some: list(bench.pipeline.extract(some)),
            "command": lambda some: commands.run(bench.log, "extract", *some, "-o", output, *bench.options),
            "gRPC calls": lambda some: list(client.extract(some)),
        }
        for name, way in ways.items():
            every, one = (bench.time(partial(way, some)).seconds for some in (files, [smallest]))
            row: Row = {"interface": name, "ms for the smallest": 1000 * one, "files": len(files)}
            yield row | {"sentences": sentences, "a second": sentences / every}
