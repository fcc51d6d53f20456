"""A real Ray, on this machine alone."""

import gzip
import ipaddress
import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

import modalie

pytestmark = pytest.mark.skipif(not find_spec("ray"), reason="needs the extra `ray`")
COMMAND = str(Path(sys.executable).with_name("modalie"))


def family_of(pid):
    """Each process below it, with its title and its sockets' addresses."""
    for process in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.Error):
            ends = [end for one in process.net_connections() for end in (one.laddr, one.raddr) if end]
            yield process, " ".join(process.cmdline()), {end.ip.removeprefix("::ffff:") for end in ends}


def test_two_actors_give_converts_records_though_one_is_killed(run, tmp_path):
    (inputs := tmp_path / "in").mkdir()
    blocks = [f"Pump {n} may leak oil .\n0.97: (Pump {n}; leak; oil)\n0.50: (Pump{'; leak; ' * (n != 700)})\n\n" for n in range(1_500)]  # fmt: skip
    (inputs / "a.oie").write_text("".join(blocks[:1_200]))
    (inputs / "b.oie.gz").write_bytes(gzip.compress("".join(blocks[1_200:]).encode()))
    out = tmp_path / "out"
    (terms := tmp_path / "terms.csv").write_text("id,name\nurn:example:oil,oil\n")
    arguments = [COMMAND, "cluster", inputs, "-o", out, "--actors", "2", "--shard-records", "200", "--terms", terms]
    with (tmp_path / "log").open("w") as log, subprocess.Popen(arguments, stderr=log) as driver:
        while driver.poll() is None and not (any(out.glob("part-*")) and any(out.glob(".*.partial"))):
            time.sleep(0.01)
        assert driver.poll() is None, (tmp_path / "log").read_text()
        family = list(family_of(driver.pid))
        busy = []
        while not busy and driver.poll() is None:
            actors = [process for process, title, _ in family if title.startswith("ray::MapWorker")]
            busy = [actor for actor in actors if any(".partial" in file.path for file in actor.open_files())]
        busy[0].kill()
    assert driver.returncode == 3, (tmp_path / "log").read_text()

    wanted = run("convert", inputs, "--device", "cpu", "--threads", "1", "--terms", terms, status=3).stdout
    assert b"urn:example:oil" in wanted
    shards = sorted(out.glob("part-*.jsonl"))
    assert b"".join(shard.read_bytes() for shard in shards) == wanted
    assert sorted(out.iterdir()) == [out / "_SUCCESS", *shards]
    assert (len(shards), json.loads((out / "_SUCCESS").read_text())["records"]) == (9, 1_501)
    addresses = {address for _, _, found in family for address in found}
    assert addresses
    assert all(ipaddress.ip_address(address).is_loopback for address in addresses)
    assert not any("dashboard.py" in title for _, title, _ in family)


@pytest.mark.parametrize("to", ["nt", "parquet"])
def test_the_stages_write_what_extract_writes(pipeline, root, tmp_path, to):
    import pyarrow

    from modalie.cluster.places import Place
    from modalie.cluster.stages import Converter, Work, cut

    text = root / "examples/paper.txt"
    work = Work(Place.of(tmp_path.as_uri()), to, extract=True)
    (shard,) = cut(pyarrow.table({"id": [0]}), Place.of(str(text)).files(), work)
    Converter(work)(shard)
    modalie.write(pipeline.extract(modalie.read_text(text)), tmp_path / f"whole.{to}")
    assert (tmp_path / f"part-00000-000000.{to}").read_bytes() == (tmp_path / f"whole.{to}").read_bytes()


def test_actors_are_scheduled_on_a_gpu(example, tmp_path):
    """Ray is only told that it has one, so the run gets as far as opening the model."""
    resources = {"RAY_OVERRIDE_RESOURCES": '{"GPU": 1}', "CUDA_VISIBLE_DEVICES": "99"}
    arguments = [COMMAND, "cluster", example, "-o", tmp_path, "--device", "cuda", "--actors", "2"]
    done = subprocess.run(arguments, env=os.environ | resources, capture_output=True, text=True, timeout=300)
    assert done.returncode == 1
    assert re.match("error: the run failed: .*CUDA is not available", done.stderr.splitlines()[-1]), done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_store_that_cannot_move_gets_its_shards(tmp_path):
    from pyarrow import ArrowNotImplementedError, fs

    from modalie.cluster.places import Place

    class FlatNamespace(fs.LocalFileSystem):
        def move(self, *_):
            raise ArrowNotImplementedError

    with Place("store", FlatNamespace(), str(tmp_path)).created("part") as file:
        file.write(b"whole")
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("part", b"whole")]


def test_a_second_run_to_the_same_folder_is_refused(run, example, tmp_path):
    from modalie.cluster.places import Place

    with Place.of(str(tmp_path)).claimed():
        assert b"not empty" in run("cluster", example, "-o", tmp_path, status=1).stderr


def test_a_folder_with_files_in_it_is_not_written_to(run, example, tmp_path):
    (tmp_path / "mine.txt").write_text("")
    assert b"not empty" in run("cluster", example, "-o", tmp_path, status=1).stderr
