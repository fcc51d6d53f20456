import asyncio
import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from modalie import Edge, Passage
from modalie.inference.manifest import shipped_model
from modalie.judging.head import FILE
from modalie.limits import PASSAGE_CHARACTERS
from modalie_client import AsyncClient, Client, to_dict
from modalie_client.messages import BYTES_AN_ITEM
from modalie_client.v1 import modality_pb2 as pb

TEXT, EDGE = "Zorafen causes headaches.", ("Zorafen", "CAUSES", "Headache")
GOOD = {"text": TEXT, "triples": [EDGE]}
ODD = [
    {"text": TEXT, "triples": []},
    {"triples": [EDGE], "id": 7},
    {"text": 3, "triples": [EDGE]},
    {"text": TEXT},
    TEXT,
    {"text": "a" * (PASSAGE_CHARACTERS + 1), "triples": [EDGE, EDGE]},
    {"text": TEXT, "triples": [EDGE[:2], ("\ud800", "is", "it"), {"subject": 1998, "error": "mine"}, Edge(*EDGE)]},
    Passage(TEXT, (Edge(*EDGE, error="the reader's cause"), Edge(*EDGE)), doc="d"),
    Passage(error="the reader's cause"),
]


@pytest.fixture(scope="module")
def server(start):
    return start(
        "--queue-length", 64, "--call-memory", 64, faulty=True, env={"MODALIE_TOKEN": "open-sesame-0123456789"}
    )


@pytest.fixture
def caller(server):
    with Client(server.address, token="open-sesame-0123456789", retry_for=0) as client:
        yield client


def test_both_clients_give_the_librarys_verdicts(pipeline, address, root):
    passages = [*map(json.loads, (root / "examples/edges.jsonl").read_text().splitlines()), *ODD]
    expected = [[one.to_dict() for one in some] for some in pipeline.judge_all(passages)]
    with Client(address, items_per_request=3) as client:
        assert [[*map(to_dict, some)] for some in client.judge_all(passages)] == expected
        (single,) = client.judge(TEXT, [EDGE], id="7")

    async def source():
        for passage in passages:
            yield passage

    async def ask():
        async with AsyncClient(address, items_per_request=3) as client:
            assert [[*map(to_dict, some)] async for some in client.judge_all(source())] == expected
            assert await client.judge(TEXT, [EDGE], id="7") == [single]

    asyncio.run(ask())
    assert (single.id, single.verdict) == ("7", "fact")


def test_a_passage_too_large_to_send_keeps_its_place(client):
    (refused,), (good,) = client.judge_all([{"text": "a" * (BYTES_AN_ITEM + 1), "triples": [EDGE]}, GOOD])
    assert (refused.subject, refused.verdict, good.verdict) == ("Zorafen", "", "fact")
    assert "the limit is" in refused.error


def test_it_needs_the_token(server, fails):
    with Client(server.address) as stranger, fails("UNAUTHENTICATED"):
        stranger.judge(TEXT, [EDGE])


def test_a_passage_that_breaks_the_pipeline_fails_alone_and_is_counted(server, caller, until):
    names = ("items_total", "records_total", "refused_records_total")
    before = [server.metric(name) for name in names]
    good, bad = caller.judge_all([GOOD, {"text": "POISON kills.", "triples": [EDGE, EDGE]}])
    assert good[0].verdict == "fact"
    assert [(one.verdict, one.error) for one in bad] == [("", "the server failed on this record")] * 2
    assert [server.metric(name) - old for name, old in zip(names, before, strict=True)] == [2, 3, 2]
    assert server.metric("calls_total", method="Judge", code="OK") == 1
    (call,) = until(lambda: [line for line in server.log() if line.get("method") == "Judge"])
    assert (call["items"], call["records"], call["refused"]) == (2, 3, 2)
    assert "POISON" not in json.dumps(server.log())


def test_a_full_queue_refuses_it(server, caller, fails, until):
    with ThreadPoolExecutor(3) as threads:
        with server.fault("hold"):
            held = [threads.submit(caller.judge, TEXT, [EDGE]) for _ in range(3)]
            until(lambda: server.metric("queue_items") == 48)
            with fails("RESOURCE_EXHAUSTED", "queue is full"):
                caller.judge(TEXT, [EDGE])
        assert [one.result()[0].verdict for one in held] == ["fact"] * 3


def test_a_request_and_its_reply_have_limits(server, caller, fails, until):
    limits = caller.info().limits
    assert limits.characters_per_passage == PASSAGE_CHARACTERS
    with fails("INVALID_ARGUMENT", "10,001 passages"):
        caller.stub.Judge(pb.JudgeRequest(passages=[{}] * (limits.items_per_request + 1)), metadata=caller.metadata)
    with fails("INVALID_ARGUMENT", "send fewer edges"):
        caller.judge("", [EDGE] * limits.edges_per_passage, id="x" * limits.bytes_per_name)
    until(lambda: server.metric("call_memory_bytes") == 0)


def test_a_model_without_the_head_serves_the_other_calls(start, tmp_path, fails):
    folder = shutil.copytree(shipped_model(), tmp_path / "model")
    manifest = json.loads((folder / "manifest.json").read_text())
    del manifest["attached"][FILE], manifest["sha256"][FILE]
    (folder / FILE).unlink()
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with Client(start("--model", folder).address) as client:
        with fails("FAILED_PRECONDITION", "cannot judge"):
            client.judge(TEXT, [EDGE])
        assert next(client.extract(TEXT)).triples
