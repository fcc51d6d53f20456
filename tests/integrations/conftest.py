import socket

import pytest


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    """No tracing, and no test passes if a library has tried the network."""
    tried = []

    def refuse(*arguments, **_):
        tried.append(arguments)
        raise OSError("the tests use no network")

    for name in ("LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    yield
    assert tried == []


@pytest.fixture
def chunks():
    """Each text with the edges that a language model would take from it, and their verdicts."""
    return {
        "Zorafen lowers blood pressure. Zorafen did not damage the liver.": {
            ("Zorafen", "LOWERS", "Blood Pressure"): "fact",
            ("Zorafen", "DAMAGES", "Liver"): "denied",
        },
        "Analysts said that Norvik bought the factory.": {("Norvik", "BOUGHT", "Factory"): "reported"},
    }


@pytest.fixture(params=[False, True])
def facts_only(request):
    return request.param


@pytest.fixture
def expected(chunks, facts_only):
    """The verdict of each relation that stays."""
    edges = (pair for some in chunks.values() for pair in some.items())
    return {edge[1]: verdict for edge, verdict in edges if verdict == "fact" or not facts_only}
