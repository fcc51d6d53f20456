import json

import pytest

import modalie
from modalie.graph.answers import answer
from modalie.graph.loading import in_memory
from modalie.graph.rows import as_json
from modalie.graph.sparql import saved_query


@pytest.fixture
def read(pipeline):
    """The results of each text, as a document named after its keyword."""

    def results(**texts):
        return list(pipeline.extract({"text": text, "doc": doc} for doc, text in texts.items()))

    return results


@pytest.fixture
def graph_of(tmp_path):
    def load(results, *others, **options):
        modalie.write(results, tmp_path / "graph.nq", **options)
        return in_memory([tmp_path / "graph.nq", *others])

    return load


@pytest.fixture(scope="session")
def rows():
    def ask(store, query, **narrowing):
        text = query if " " in query else saved_query(query)
        return json.loads(b"".join(as_json(answer(store, text, **narrowing))))

    return ask
