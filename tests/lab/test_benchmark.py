import json
import subprocess
import sys

import pytest

from modalie.lab.benchmarking.bench import Bench, Settings, Timing
from modalie.lab.benchmarking.interfaces import row_for
from modalie.lab.benchmarking.machine import PeakMemory
from modalie.lab.benchmarking.papers import Baseline
from modalie.lab.benchmarking.report import markdown, rounded
from modalie.lab.benchmarking.texts import evenly, paragraphs_of, texts_from

SHORT, GUESS, LONG = (
    "Bats eat moths in Canada.",
    "The pump may fail at night.",
    "Mayors " + "very " * 50 + "often vote.",
)


@pytest.fixture
def text(tmp_path):
    (path := tmp_path / "text.txt").write_text("\n".join([SHORT, GUESS, SHORT, "", LONG]))
    return path


def test_the_command_times_each_interface(run, example):
    parts = "library,command,grpc,stages,cores,gpu-path"
    done = run("benchmark", example, "--no-baseline", "--threads", 1, "--size", 5, "--part", parts)
    report = json.loads(done.stdout)
    assert report.keys() == {"machine", "texts", *parts.split(",")}
    assert report["texts"][0]["sentences"] == 6
    assert {row["interface"] for row in report["grpc"]} == {"gRPC calls", "gRPC stream", "command, --server"}
    assert markdown(report["library"]) in done.stderr.decode()


def test_each_feature_is_timed(run, root, text):
    inputs = ["--text", text, "--documents", root / "examples/papers", "--part", "features,documents"]
    report = json.loads(run("benchmark", *inputs, "--no-baseline", "--threads", 1, "--size", 1).stdout)
    assert [row["sentences"] for row in report["features"]] == [1] * 7
    assert [(row["interface"], row["files"], row["sentences"]) for row in report["documents"]] == [
        (name, 2, 12)
        for name in ("library", "command", "gRPC calls")  # four are headings
    ]


def test_a_file_that_is_no_document_is_not_timed(run, tmp_path, text):
    (tmp_path / "sources.tsv").write_text("file\tyear\ntext.txt\t2020\n")
    report = json.loads(run("benchmark", "--documents", tmp_path, "--no-baseline", "--threads", 1).stdout)
    assert [row["files"] for row in report["documents"]] == [1, 1, 1]


def test_judge_is_timed_through_each_interface(run, root):
    done = run("benchmark", "--edges", root / "examples/edges.jsonl", "--no-baseline", "--threads", 1, "--size", 5)
    rows = json.loads(done.stdout)["judge"]
    assert [(row["interface"], row["edges"], row["passages"]) for row in rows] == [
        (name, 5, 2) for name in ("library", "command", "gRPC calls")
    ]
    assert rows[0]["ms for 1"] < rows[1]["ms for 1"]  # the command has to start


@pytest.mark.parametrize(
    "arguments", [[], ["--part", "all", "--text", __file__], ["--part", "judge", "--text", __file__]]
)
def test_a_wrong_call_is_refused(run, arguments):
    run("benchmark", *arguments, status=2)


def test_sentences_are_distinct_and_sorted_into_kinds(text):
    kinds = {kind: [one.sentence for one in records] for kind, records in texts_from([], text, True).items()}
    assert kinds == {
        "mixed": [SHORT, GUESS, LONG],
        "short": [SHORT, GUESS],
        "long": [LONG],
        "with modals": [GUESS],
        "without modals": [SHORT, LONG],
    }


def test_a_sample_spans_the_whole_text():
    assert evenly(range(15), 10) == [0, 2, 3, 5, 6, 8, 9, 11, 12, 14]
    assert evenly(range(3), 10) == [0, 1, 2]


def test_a_heading_ends_its_paragraph():
    assert paragraphs_of(["Results", *["A b."] * 7]) == ["Results", " ".join(["A b."] * 6), "A b."]


def test_a_rate_leaves_start_up_aside_and_is_set_against_the_others(text, tmp_path):
    bench = Bench(Settings(None, "cpu", 1, 3, 1), texts_from([], text, False), tmp_path)
    bench.library, bench.encoder = lambda *_: Timing(1.0, 0), lambda _: 6.0
    bench.baselines = {"mixed": Baseline(0.1, 0.5)}
    row = row_for(bench, "any", lambda job, _: Timing(4.0 + job.size, 0), "mixed", "extract", starts_up=True)
    names = ("ms for 1", "a second", "% of library", "% of encoder", "× papers' models", "× int8 pair")
    assert [rounded(row)[name] for name in names] == [5000, 1.5, 50, 25, 15, 3]


@pytest.mark.skipif(sys.platform != "linux", reason="needs PSS")
def test_memory_counts_every_process_and_shared_pages_once():
    code = "import os; shared = b'x' * 10**8; os.fork(); own = b'y' * 10**8; os.write(1, b'.'); os.read(0, 1)"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.read(2)
        with PeakMemory(process.pid) as memory:
            pass
    assert 300 <= memory.megabytes < 350
