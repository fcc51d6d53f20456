"""Queries that the engine cannot finish."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

GRAPH = Path(__file__).parent.parent / "stored/format-1.ttl"
ENDLESS = "{ ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?n ?o FILTER (CONCAT(?c, ?f, ?i, ?l, ?o) = 'never') }"


@pytest.mark.parametrize("query", [f"ASK {ENDLESS}", "ASK { " + "<<" * 49_000], ids=["to answer", "to parse"])
def test_a_timeout_ends_a_costly_query(run, query):
    said = run("query", GRAPH, "--sparql", query, "--timeout", 0.3, status=1).stderr
    assert said.splitlines() == [b"error: the query took longer than --timeout 0.3"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_costly_query(number):
    query = f"SELECT * {{ {{ ?a ?b ?c }} UNION {ENDLESS} }}"  # its first rows show that the engine is at work
    command = [Path(sys.executable).with_name("modalie"), "query", GRAPH, "--to", "csv", "--sparql", query]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        try:
            process.stdout.readline()
            process.send_signal(number)
            assert process.wait(30) == -number
        finally:
            process.kill()


def test_deep_brackets_are_refused_and_a_long_chain_is_answered(run):
    deep = "ASK { FILTER " + "(" * 5_000 + "1" + ")" * 5_000 + " }"
    assert b"the limit is 1,000" in run("query", GRAPH, "--sparql", deep, status=2).stderr
    chain = "SELECT (0" + "+1" * 49_000 + " AS ?n) {}"
    assert run("query", GRAPH, "--sparql", chain, "--timeout", 100).stdout == b"N\n49000\n"
