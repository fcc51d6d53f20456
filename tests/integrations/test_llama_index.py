import pytest
from llama_index.core import PropertyGraphIndex
from llama_index.core.indices.property_graph import ImplicitPathExtractor, SimpleLLMPathExtractor
from llama_index.core.llms import MockLLM
from llama_index.core.schema import NodeRelationship, TextNode

from modalie.integrations.llama_index import Judge


@pytest.mark.parametrize("use_async", [False, True])
def test_an_index_stores_the_verdicts_and_keeps_its_own_links(pipeline, chunks, facts_only, expected, use_async):
    def edges_for(prompt):  # the mock answers with its prompt
        return next(list(edges) for text, edges in chunks.items() if text in prompt)

    first, second = nodes = [TextNode(text=text, metadata={"page": 3}) for text in chunks]
    first.relationships[NodeRelationship.NEXT] = second.as_related_node_info()
    judge = Judge(facts_only=facts_only, pipeline=pipeline)
    extractors = [SimpleLLMPathExtractor(MockLLM(), parse_fn=edges_for), ImplicitPathExtractor(), judge]
    index = PropertyGraphIndex(
        nodes, kg_extractors=extractors, embed_kg_nodes=False, transformations=[judge], use_async=use_async
    )
    graph = index.property_graph_store.graph
    assert {one.label: one.properties.get("verdict") for one in graph.get_all_relations()} == {**expected, "NEXT": None}
    assert all(one.properties["page"] == 3 for one in graph.get_all_relations())
    assert not any("verdict" in node.properties for node in graph.get_all_nodes())
    assert judge.to_dict() == {"facts_only": facts_only, "class_name": "ModalieJudge"}
