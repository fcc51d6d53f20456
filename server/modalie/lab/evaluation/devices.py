"""The GPU's graph against the CPU's: whether their triples agree, and how fast each is."""

import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from modalie.errors import ModalieError
from modalie.inference.analyzer import Analyzer
from modalie.inference.manifest import GRAPHS, shipped_model
from modalie.inference.session import Session
from modalie.loading import load, with_workers
from modalie.pipeline import Pipeline
from modalie.records import Result, Sentence, Triple


def compare_devices(
    records: Sequence[Sentence], model: Path | None, threads: int | None, *, on_cpu: bool
) -> dict[str, Any]:
    """With `on_cpu`, the CPU runs the GPU's graph too."""
    folder = model or shipped_model()
    cpu = load(folder, device="cpu", threads=threads)
    gpu = with_workers(Analyzer(folder, Session(folder / GRAPHS["cuda"], "cpu") if on_cpu else "cuda"), folder, threads)
    cpu_results, cpu_rate = _timed(cpu, records)
    gpu_results, gpu_rate = _timed(gpu, records)
    return {
        "GPU graph on": gpu.device,
        "sentences": len(records),
        **agreement(cpu_results, gpu_results),
        "sentences a second": {"CPU graph": round(cpu_rate, 1), "GPU graph": round(gpu_rate, 1)},
    }


def _timed(pipeline: Pipeline, records: Sequence[Sentence]) -> tuple[list[Result], float]:
    pipeline.warm_up()
    pipeline.process(records[: pipeline.batch_size])  # a GPU picks its kernels on the first run of each shape
    start = time.perf_counter()
    results = list(pipeline.convert(records))
    seconds = time.perf_counter() - start
    pipeline.close()
    return results, len(records) / seconds


def agreement(first: Sequence[Result], second: Sequence[Result]) -> dict[str, Any]:
    """Of each sentence, the side with more triples counts. A triple agrees if the other side has it too."""
    triples = agreeing = same_words = 0
    differing = []
    for number, pair in enumerate(zip(first, second, strict=True), 1):
        ours, theirs = (Counter(map(_reading, result.triples)) for result in pair)
        triples += max(ours.total(), theirs.total())
        agreeing += (ours & theirs).total()
        our_words, their_words = (Counter(one.source for one in side.elements()) for side in (ours, theirs))
        same_words += (our_words & their_words).total()
        differing += [number] * (ours != theirs)
    if not triples:
        raise ModalieError("the input gives no triple to compare")
    return {
        "triples": triples,
        "agreeing": agreeing,
        "percent": round(100 * agreeing / triples, 2),
        "cut differently": triples - same_words,
        "read differently": same_words - agreeing,
        "first records that differ": differing[:20],
    }


def _reading(triple: Triple) -> Triple:
    """All that it says. An extractor's confidence moves with the scores, and a trigger's index with other triggers."""
    source = msgspec.structs.replace(triple.source, confidence=None)
    return msgspec.structs.replace(triple, id="", triggers=(), source=source)
