import json

from langchain_core.documents import Document
from langchain_core.language_models.fake import FakeListLLM
from langchain_neo4j import LLMGraphTransformer
from langchain_neo4j.graphs.graph_document import GraphDocument, Node, Relationship

from modalie.integrations.langchain import judge_graph_documents


def test_the_transformers_documents_get_their_verdicts(pipeline, chunks, facts_only, expected):
    keys = ("head", "relation", "tail")
    replies = [json.dumps([dict(zip(keys, edge, strict=True)) for edge in edges]) for edges in chunks.values()]
    extracted = LLMGraphTransformer(FakeListLLM(responses=replies)).convert_to_graph_documents([*map(Document, chunks)])
    judged = judge_graph_documents(extracted, facts_only=facts_only, pipeline=pipeline)
    assert {edge.type: edge.properties["verdict"] for one in judged for edge in one.relationships} == expected
    assert [(one.nodes, one.source) for one in judged] == [(one.nodes, one.source) for one in extracted]
    assert [edge.properties for one in extracted for edge in one.relationships] == [{}] * 3


def test_properties_are_kept_and_an_edge_without_text_is_no_fact(pipeline, caplog):
    text, own = "Zorafen causes headaches.", {"id": 4, "condition": "mild"}
    edge = Relationship(source=Node(id="Zorafen"), target=Node(id="Headache"), type="CAUSES", properties=own)
    documents = [GraphDocument(nodes=[], relationships=[edge], source=source) for source in (Document(text), None)]
    fact, refused = (one.relationships[0].properties for one in judge_graph_documents(documents, pipeline=pipeline))
    assert 0 < fact.pop("trust") <= 1
    assert fact == {"verdict": "fact", "evidence": text, "evidence_start": 0, "evidence_end": 25, "hasFactualityRating": "true", "negated": False, "id": 4, "input_condition": "mild"}  # fmt: skip
    assert "verdict" not in refused and "no text" in refused["error"]
    assert [len(one.relationships) for one in judge_graph_documents(documents, facts_only=True)] == [1, 0]
    assert "1 of 2 edges could not be judged" in caplog.text
