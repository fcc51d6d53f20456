"""Starting a job and summing it up. Ray Data schedules the stages, restarts actors and retries their shards."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

import msgspec

from modalie.cluster.connection import connected
from modalie.cluster.places import Place
from modalie.cluster.stages import Converter, Report, Work, cut
from modalie.entities.terms.links import Terms
from modalie.errors import ModalieError
from modalie.files.folders import FINISHED
from modalie.runtime.cores import usable_cores
from modalie.summary import REFUSALS_SHOWN, Summary
from modalie.writers.table import printable

log = logging.getLogger(__name__)
_ACTORS_PER_READER = 4


def run(
    inputs: Sequence[str], work: Work, address: str | None = None, actors: int | None = None, terms: Terms | None = None
) -> Summary:
    """Without an address, on this machine alone. `_SUCCESS` is written last, and holds the counts."""
    files = [file for given in inputs for file in Place.of(given).files()]
    if not files:
        raise ModalieError("the input has no files")
    summary = Summary()
    with work.output.claimed(), connected(address, actors or usable_cores()):
        for report in _reports(files, work, actors, terms):
            for refusal in report.refusals[: max(REFUSALS_SHOWN - summary.counts["refused"], 0)]:
                log.warning("refused a record %s", printable(refusal))
            summary.counts.update(report.counts)
    if cause := summary.why_unusable:
        raise ModalieError(cause)
    with work.output.created(FINISHED) as file:
        file.write(msgspec.json.encode(summary.counts, order="sorted") + b"\n")
    return summary


def _reports(files: list[Place], work: Work, actors: int | None, terms: Terms | None) -> Iterator[Report]:
    import ray.data
    from ray.exceptions import RayError

    resources = ray.cluster_resources()
    actors = actors or max(int(resources.get("CPU", 0)), 1)
    if work.device == "cuda" and not resources.get("GPU"):
        raise ModalieError("the cluster has no GPU")
    # The rules keep a core busier than the model keeps a GPU, so actors share each.
    # A share is rounded down to thousandths, so that those of one GPU never add up to more than 1.
    share = 1000 // ceil(actors / resources["GPU"]) / 1000 if work.device == "cuda" else 0
    context = ray.data.DataContext.get_current()
    context.target_max_block_size = 1  # each shard is passed on as soon as it is cut
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.CRITICAL)  # its failures reach us as exceptions
    shards = ray.data.from_items([{"id": at} for at in range(len(files))], override_num_blocks=len(files)).map_batches(
        partial(cut, files=files, work=work),
        batch_size=None,
        batch_format="pyarrow",
        num_cpus=0,  # the actors may hold every core
        compute=ray.data.TaskPoolStrategy(size=ceil(actors / _ACTORS_PER_READER)),
    )
    reports = shards.map_batches(
        Converter,
        fn_constructor_args=(work, [ray.put(terms)] if terms else []),  # by reference, so that each node has one copy
        batch_size=1,  # a row is a shard; with a GPU, Ray insists on a number
        batch_format="pyarrow",
        num_cpus=1,
        num_gpus=share,
        compute=ray.data.ActorPoolStrategy(size=actors),
    )
    try:
        for row in reports.iter_rows():
            yield msgspec.json.decode(row["report"], type=Report)
    except RayError as error:
        raise ModalieError(f"the run failed: {str(error).strip().splitlines()[-1]}") from error
