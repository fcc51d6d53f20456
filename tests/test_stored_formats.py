"""What users have stored keeps its meaning. The files in stored/ are never rewritten."""

import io
import json
import shutil
import tarfile
from pathlib import Path

import msgspec
import pytest
import rdflib

import modalie
from modalie.graph.answers import answer
from modalie.graph.loading import in_memory
from modalie.graph.rows import as_json
from modalie.graph.sparql import saved_query
from modalie.graph.store import open_store

SECOND = Path(__file__).parent / "stored/0.2"  # what that release made of notes.txt
every_release = pytest.mark.parametrize("release", [SECOND, SECOND.with_name("9635290")], ids=lambda path: path.name)


def stored_results(root):
    return msgspec.json.Decoder(modalie.Result).decode_lines((root / "tests/stored/format-1.jsonl").read_bytes())


def holds(opened, stored):
    """Every stored value is there; later releases add fields."""
    if isinstance(stored, dict):
        return all(holds(opened[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(opened) == len(stored) and all(map(holds, opened, stored))
    return opened == stored


def test_stored_json_opens_whole(root):
    lines = (root / "tests/stored/format-1.jsonl").read_text().splitlines()
    for line, result in zip(lines, stored_results(root), strict=True):
        assert holds(result.to_dict(), json.loads(line))


def test_the_same_records_still_give_the_stored_graph(root):
    out = io.BytesIO()
    modalie.write(stored_results(root), out, "nt")
    stored = rdflib.Graph().parse(root / "tests/stored/format-1.ttl")
    assert len(stored) > 100
    assert set(stored) <= set(rdflib.Graph().parse(data=out.getvalue(), format="nt"))


def test_a_model_folder_opens_without_the_keys_that_0_1_lacked(root, tmp_path):
    folder = shutil.copytree(root / "models/modalie_model", tmp_path / "model")
    manifest = json.loads((folder / "manifest.json").read_text())
    keys = ("format", "version", "encoder", "labels", "thresholds", "sha256", "training", "scores")
    (folder / "manifest.json").write_text(json.dumps({key: manifest[key] for key in keys}))
    (trigger,) = next(modalie.load(folder, device="cpu").extract("The seal might leak.")).triggers
    assert (trigger.effects, trigger.score > 0.99) == (("speculation",), True)


def records_of(release):
    return [json.loads(line) for line in (release / "results.jsonl").read_text().splitlines()]


@every_release
@pytest.mark.parametrize("name", ["results.jsonl", "results.parquet"])
def test_stored_results_open_whole(release, name):
    assert holds(
        [result.to_dict() for result in modalie.read_results(release / name, strict=True)], records_of(release)
    )


@every_release
def test_stored_results_still_give_their_quads(release, tmp_path):
    modalie.write(modalie.read_results(release / "results.jsonl"), tmp_path / "now.nq")
    stored = set(in_memory([release / "results.nq.gz"]))
    assert len(stored) > 100
    assert stored <= set(in_memory([tmp_path / "now.nq"]))


@every_release
@pytest.mark.parametrize("name", ["results.jsonl", "results.parquet", "results.ttl.gz", "results.nq.gz", "store"])
def test_what_a_release_stored_gives_the_answers_that_it_gave(release, name, tmp_path):
    with tarfile.open(release / "store.tar.gz") as packed:
        packed.extractall(tmp_path, filter="data")
    store = open_store(tmp_path / name) if name == "store" else in_memory([release / name])
    for query, stored in json.loads((release / "answers.json").read_text()).items():
        rows = json.loads(b"".join(as_json(answer(store, saved_query(query)))))
        first_columns = [list(row.items())[: len(stored[0])] for row in rows]
        assert sorted(first_columns, key=str) == sorted((list(row.items()) for row in stored), key=str)


def test_a_run_that_0_2_began_goes_on_as_one_document(run, pipeline, tmp_path, monkeypatch):
    """The state is given this release's model, since that of 0.2 is not kept."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(SECOND / "notes.txt", tmp_path)
    state = shutil.copytree(SECOND / "resume", tmp_path / ".out.jsonl.resume") / "run.json"
    begun, manifest = json.loads(state.read_text()), pipeline.analyzer.manifest
    thresholds = {name: getattr(manifest.thresholds, name) for name in begun["model"]["thresholds"]}
    begun["model"] |= {"version": manifest.version, "sha256": manifest.sha256, "thresholds": thresholds}
    state.write_text(json.dumps(begun))
    assert b"resuming after 3" in run("extract", "notes.txt", "-o", "out.jsonl", "--resume", "--device", "cpu").stderr
    records, stored = [result.to_dict() for result in modalie.read_results("out.jsonl")], records_of(SECOND)
    assert holds(records[:3], stored[:3])
    assert [(one["sentence"], one["doc_id"]) for one in records] == [(one["sentence"], None) for one in stored]
