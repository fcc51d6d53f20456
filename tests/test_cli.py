import json
import re
import shutil
from collections import Counter

import pytest
import rdflib

import modalie


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_pipe_gets_the_librarys_records_and_nothing_else(run, pipeline, example):
    done = run("convert", "--device", "cpu", stdin=example.read_bytes())
    assert records(done) == [result.to_dict() for result in pipeline.convert(modalie.read(example))]
    ratings, templates, totals = done.stderr.decode().splitlines()
    triples = [triple for record in records(done) for triple in record["triples"]]
    assert totals == f"6 records, 8 triples ({sum(one['asserted'] for one in triples)} asserted), 0 refused; on cpu"
    for line, key in ((ratings, "hasFactualityRating"), (templates, "template")):
        counts = {name: int(count) for count, name in re.findall(r"(\d+) (\w+)", line)}
        assert counts == Counter(one[key] or "none" for one in triples)


def test_the_format_follows_the_ending(run, example, tmp_path):
    assert run("convert", example, "-o", tmp_path / "graph.TTL").stdout == b""
    assert len(rdflib.Graph().parse(tmp_path / "graph.TTL", format="ttl")) > 100


def test_extract_keeps_document_and_place(run, tmp_path):
    (tmp_path / "a.txt").write_bytes("\ufeffBats eat moths. Cats might\r\neat fish.\r\n".encode())
    found = records(run("extract", tmp_path / "a.txt"))
    assert [(one["doc"], one["offset"], one["triples"][0]["asserted"]) for one in found] == [
        (str(tmp_path / "a.txt"), 0, True),
        (str(tmp_path / "a.txt"), 16, False),
    ]


def test_refused_records_keep_their_line_and_give_status_3(run):
    good = '{"sentence": "Bats fly.", "triples": [{"subject": "Bats", "relation": "fly", "object": ""}]}\n'
    too_long = json.dumps({"id": "big", "sentence": "word " * 5_000}) + "\n"
    found = records(run("convert", stdin=(good + "{oops\n" + too_long + good).encode(), status=3))
    assert [len(one["triples"]) for one in found] == [1, 0, 0, 1]
    assert found[1]["error"].startswith("line 2: ")
    assert (found[2]["id"], "limit is 20,000" in found[2]["error"]) == ("big", True)


def test_one_unreadable_file_does_not_lose_the_others(run, example, tmp_path):
    (tmp_path / "notes.txt").write_text("No triples here.\n")
    found = records(run("convert", tmp_path / "notes.txt", example, status=3))
    assert "notes.txt" in found[0]["error"]
    assert len(found) == 7


@pytest.mark.parametrize("stdin", [b"", b"Plain text.\n", b'{"triples": 7}\n'])
def test_nothing_usable_gives_status_1_and_keeps_the_old_output(run, tmp_path, stdin):
    (tmp_path / "out.nt").write_text("old")
    assert b"error: " in run("convert", "-o", tmp_path / "out.nt", stdin=stdin, status=1).stderr
    assert (tmp_path / "out.nt").read_text() == "old"


@pytest.mark.parametrize(
    "arguments", [["--to", "xml"], ["--from", "xml"], ["-o", "out.xyz"], ["--threads", "0"], ["missing.oie"]]
)
def test_a_wrong_call_gives_status_2(run, example, arguments):
    assert run("convert", example, *arguments, status=2).stdout == b""


def test_the_output_never_replaces_an_input(run, example, tmp_path):
    dump = shutil.copy(example, tmp_path / "dump.jsonl")
    run("convert", dump, "-o", dump, status=2)
    assert dump.read_bytes() == example.read_bytes()


def test_our_own_output_is_not_converted_into_facts(run, example):
    done = run("convert", stdin=run("convert", example).stdout, status=1)
    assert b"own output" in done.stderr


def test_a_summary_counts_one_thing_in_the_singular(run):
    given = b'{"text": "Pumps move water.", "triples": [["Pumps", "move", "water"]]}'
    assert run("convert", stdin=given).stderr.splitlines()[-1].startswith(b"1 record, 1 triple (1 asserted), 0 refused")
    assert run("judge", stdin=given).stderr.splitlines()[-1].startswith(b"1 edge (1 fact), 0 refused")
