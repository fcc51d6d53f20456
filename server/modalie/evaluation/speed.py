"""The product's speed, as a ratio to the papers' models in the same run."""

import importlib.util
import os
import platform
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

from modalie.errors import ModalieError
from modalie.evaluation.baseline import papers_models_rate
from modalie.pipeline import Pipeline
from modalie.readers import read
from modalie.records import Result, Sentence
from modalie.writers import write

_ROUNDS = 5
_PARAGRAPH = 6  # sentences


def measure(pipeline: Pipeline, files: Sequence[Path], sample: int) -> dict[str, Any]:
    """From reading the files to writing each format, start-up aside. `sample` 0 leaves the baseline out."""

    def records() -> Iterator[Sentence]:
        return (record for path in files for record in read(path))

    if sample and importlib.util.find_spec("transformers") is None:
        raise ModalieError("the papers' models need the extra `train`; --no-baseline times the product alone")
    results = [(result.sentence, len(result.triples)) for result in pipeline.convert(records()) if not result.error]
    sentences = [sentence for sentence, _ in results]
    if not any(sentences):
        raise ModalieError("the files hold no sentence to time")
    text = "\n\n".join(" ".join(sentences[at : at + _PARAGRAPH]) for at in range(0, len(sentences), _PARAGRAPH))
    lines = "\n".join(sentences)
    jobs: dict[str, tuple[Callable[[], Iterable[Result]], str]] = {
        "convert to jsonl": (lambda: pipeline.convert(records()), "jsonl"),
        "convert to ttl": (lambda: pipeline.convert(records()), "ttl"),
        "extract --lines to jsonl": (lambda: pipeline.extract(lines, lines=True), "jsonl"),
        "extract to jsonl": (lambda: pipeline.extract(text), "jsonl"),
    }
    seconds: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(_ROUNDS):
        for name, (job, format) in jobs.items():
            start = time.perf_counter()
            write(job(), os.devnull, format)
            seconds[name].append(time.perf_counter() - start)
    rates = {name: len(sentences) / median(times) for name, times in seconds.items()}
    report: dict[str, Any] = {
        **_machine(),
        "device": pipeline.device,
        "threads": pipeline.threads,
        "sentences": len(sentences),
        "triples": sum(count for _, count in results),
    }
    if sample:
        evenly = sentences[:: max(len(sentences) // sample, 1)][:sample]
        # Another process, so that torch's threads and memory stay out of the product's.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            baseline = process.submit(papers_models_rate, evenly, pipeline.threads, pipeline.device).result()
        report["times the papers' models"] = {name: round(rate / baseline, 1) for name, rate in rates.items()}
        rates["the papers' models"] = baseline
    return {**report, "sentences a second": {name: round(rate, 1) for name, rate in rates.items()}}


def _machine() -> dict[str, Any]:
    """Where Linux tells."""
    if platform.system() != "Linux":
        return {"processor": platform.processor()}
    fields = {
        name.strip(): value.strip()
        for path in ("/proc/cpuinfo", "/proc/self/status")
        for name, _, value in (line.partition(":") for line in Path(path).read_text().splitlines())
    }
    return {
        "processor": fields.get("model name", platform.machine()),
        "vnni": "vnni" in fields.get("flags", ""),
        "peak memory in MB": int(fields["VmHWM"].split()[0]) * 1024 // 10**6,
    }
