import json
import re
import shlex
import shutil
from collections import Counter

import pytest


@pytest.fixture(scope="module")
def edges(root):
    return root / "examples/edges.jsonl"


def parsed(data):
    return [json.loads(line) for line in data.splitlines()]


def test_the_command_gives_the_librarys_verdicts_also_through_a_server(run, pipeline, edges, address):
    expected = [one.to_dict() for some in pipeline.judge_all(parsed(edges.read_bytes())) for one in some]
    done = run("judge", "--device", "cpu", stdin=edges.read_bytes())
    assert parsed(done.stdout) == expected
    counts = Counter(one["verdict"] for one in expected)
    by_verdict, totals = done.stderr.decode().splitlines()
    assert all(f"{count} {name}" in by_verdict for name, count in counts.items())
    assert totals == "7 edges (1 fact), 0 refused; on cpu"
    assert parsed(run("judge", edges, "--server", address).stdout) == expected


def test_refusals_name_their_file_and_give_status_3(run, edges, tmp_path):
    shutil.copy(edges, tmp_path / "a.jsonl")
    (tmp_path / "b.csv").write_text("text,head,type,tail\n,Zorafen,CAUSES,Headache\n")
    (tmp_path / "c.csv").write_text("No edges here.\n")
    (tmp_path / "LICENSE").write_text("No edges here either.\n")
    done = run("judge", tmp_path, status=3)
    *good, no_text, no_edges = parsed(done.stdout)
    assert len(good) == 7 and all(one["verdict"] for one in good)
    assert no_text["error"].startswith(f"{tmp_path / 'b.csv'}: line 2: it has no text to be judged against")
    assert (no_text["subject"], no_text["verdict"]) == ("Zorafen", None)
    assert "c.csv" in no_edges["error"]
    assert b"refused edge 8: " in done.stderr and b"left out" in done.stderr


@pytest.mark.parametrize("stdin", [b"", b"head,type,tail\na,b,c\n"])
def test_nothing_usable_gives_status_1_and_keeps_the_old_output(run, tmp_path, stdin):
    (tmp_path / "out.csv").write_text("old")
    assert b"error: " in run("judge", "-o", tmp_path / "out.csv", stdin=stdin, status=1).stderr
    assert (tmp_path / "out.csv").read_text() == "old"


def test_a_wrong_call_gives_status_2(run, edges, tmp_path):
    copy = shutil.copy(edges, tmp_path)
    for arguments in (["--to", "ttl"], ["--from", "openie6"], ["-o", copy]):
        assert run("judge", copy, *arguments, status=2).stdout == b""


def test_graphrags_own_tables_go_through(run, data):
    lines = parsed(run("judge", data / "edges", "--from", "graphrag").stdout)
    assert [line["human_readable_id"] for line in lines] == list(range(107))
    assert all(line["text_unit_id"] in line["text_unit_ids"] for line in lines)


def test_the_guide_prints_what_it_shows(run, root, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (root / "docs/judge.md").read_text(), re.DOTALL))
    steps = re.findall(r"^\$ modalie (.*)\n((?:[^$].*\n)*)", blocks["console"], re.MULTILINE)
    assert len(steps) == 2
    for command, shown in steps:
        assert run(*shlex.split(command)).stdout.decode() == shown, command
    assert len((tmp_path / "verdicts.csv").read_text().splitlines()) == 8
    assert [one["verdict"] for one in parsed(run("judge", stdin=blocks["json"].encode()).stdout)] == ["hedged"]
    exec(blocks["python"], {})


def test_a_verdict_does_not_depend_on_the_other_edges_of_its_passage(pipeline, edges):
    """The command joins and parts a passage's edges as it finds them."""
    for passage in parsed(edges.read_bytes()):
        alone = [pipeline.judge(passage["text"], [edge])[0] for edge in passage["triples"]]
        assert pipeline.judge(passage["text"], passage["triples"]) == alone
