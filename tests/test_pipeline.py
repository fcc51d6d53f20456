import gc
import io
import multiprocessing
import os
import pickle
import time

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import modalie
from modalie.judging.passages import passage_from
from modalie.runtime.cores import usable_cores
from modalie.syntax.analysis import Word

GUESS = modalie.Sentence("Bats might eat moths.", extract=True)


def test_a_submitted_batch_keeps_its_times_across_processes(pipeline):
    batch = pickle.loads(pickle.dumps(pipeline.submit([GUESS]).result()))
    assert batch == list(pipeline.extract([GUESS]))
    assert batch.seconds.keys() == {"tokenize", "model", "decode", "rules"}
    assert min(batch.seconds.values()) > 0


def test_every_result_names_its_model(pipeline):
    results = pipeline.process([GUESS, modalie.Sentence(error="refused")])
    assert [result.model for result in results] == [pipeline.analyzer.manifest.version] * 2


@pytest.mark.parametrize("count", [0, 16, 21])
def test_an_input_that_fails_loses_none_of_the_records_before(pipeline, count):
    def records():
        yield from [GUESS] * count
        raise OSError("the disk is gone")

    results = []
    with pytest.raises(OSError, match="gone"):
        results.extend(pipeline.extract(records()))
    assert len(results) == count


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_pipeline_that_has_worked_still_works_after_a_fork(pipeline):
    list(pipeline.extract([GUESS] * 100))
    child = multiprocessing.get_context("fork").Process(target=lambda: list(pipeline.extract([GUESS])), daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("0::/", {"cpu.max": "250000 100000"}, 3),
        ("0::/", {"cpu.max": "10000 100000"}, 1),
        ("0::/", {"cpu.max": "max 100000"}, 64),
        ("0::/pod/app", {"pod/cpu.max": "200000 100000", "pod/app/cpu.max": "400000 100000"}, 2),
        ("3:cpuset:/\n2:cpu,cpuacct:/docker/1f", {"cpu,cpuacct/cpu.cfs_quota_us": "400000", "cpu,cpuacct/cpu.cfs_period_us": "100000"}, 4),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
        (None, {}, 64),
    ],
)  # fmt: skip
def test_a_containers_quota_caps_the_cores(tmp_path, monkeypatch, groups, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    for name, text in {"proc/self/cgroup": groups, **{f"sys/fs/cgroup/{n}": t for n, t in files.items()}}.items():
        if text:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text + "\n")
    assert usable_cores(tmp_path) == cores


def test_an_analysis_is_freed_once_its_batch_is_done(pipeline):
    """Words, guesses and events refer to each other, which must not leave them to the garbage collector."""

    def words_alive():
        return sum(isinstance(one, Word) for one in gc.get_objects())

    sentences = [modalie.Sentence(f"Pump {number} may leak if it overheats.", extract=True) for number in range(20)]
    gc.collect()
    gc.disable()
    try:
        before = words_alive()
        pipeline.process(sentences)
        assert words_alive() <= before
    finally:
        gc.enable()


def test_a_batch_keeps_to_its_callers_core_and_leaves_numpy_as_it_was(pipeline):
    parts = ", ".join(f"a {name} valve" for name in "red blue green black white grey brown pink small large".split())
    text = f"The pump has {parts} and a seal. The motor has {parts} and a fan. It leaks."
    records, passage = (
        list(modalie.read_text(io.BytesIO(text.encode()))),
        passage_from({"text": text, "triples": [("pump", "HAS", "valve")]}),
    )
    with threadpool_limits(2, "blas"):
        time.sleep(0.2)  # new threads spin at first
        all_threads, own = time.process_time(), time.thread_time()
        for _ in range(20):
            pipeline.process(records)
            pipeline.process_passages([passage])
        assert time.process_time() - all_threads < 1.2 * (time.thread_time() - own)
        assert {one["num_threads"] for one in threadpool_info() if one["user_api"] == "blas"} == {2}
