import asyncio
import json
from unittest.mock import MagicMock

import neo4j
import pytest
from neo4j_graphrag.components.entity_relation_extractor import LLMEntityRelationExtractor
from neo4j_graphrag.components.kg_writer import KGWriter, KGWriterModel
from neo4j_graphrag.components.types import LexicalGraphConfig, Neo4jGraph, TextChunk, TextChunks
from neo4j_graphrag.embeddings import Embedder
from neo4j_graphrag.experimental.pipeline import Pipeline
from neo4j_graphrag.experimental.pipeline.kg_builder import SimpleKGPipeline
from neo4j_graphrag.llm import LLMBase, LLMResponse

from modalie.integrations.neo4j_graphrag import Judge, JudgingWriter


class Scripted(LLMBase):
    """It answers as the extractor's prompt asks, with the edges of the text in it."""

    def __init__(self, chunks, key):
        super().__init__("scripted")
        self.chunks, self.key = chunks, key

    def invoke(self, prompt, **_):
        edges = next(edges for text, edges in self.chunks.items() if text in prompt)
        names = list(dict.fromkeys(name for edge in edges for name in edge[::2]))
        nodes = [{"id": str(at), "label": "Thing", "properties": {self.key: name}} for at, name in enumerate(names)]
        links = [{"start_node_id": str(names.index(one)), "type": type_, "end_node_id": str(names.index(other))} for one, type_, other in edges]  # fmt: skip
        return LLMResponse(content=json.dumps({"nodes": nodes, "relationships": links}))

    async def ainvoke(self, prompt, **_):
        return self.invoke(prompt)


class Constant(Embedder):
    def embed_query(self, text):
        return [1.0]


class Keeping(KGWriter):
    def __init__(self):
        self.edges = []

    async def run(self, graph: Neo4jGraph, lexical_graph_config: LexicalGraphConfig) -> KGWriterModel:
        self.edges += graph.relationships
        return KGWriterModel(status="SUCCESS")


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_component_judges_each_edge_against_its_own_chunk(pipeline, chunks, facts_only, expected):
    steps = Pipeline()
    steps.add_component(LLMEntityRelationExtractor(Scripted(chunks, "label")), "extractor")
    steps.add_component(Judge(facts_only=facts_only, pipeline=pipeline), "judge")
    steps.connect("extractor", "judge", {"graph": "extractor"})
    given = TextChunks(chunks=[TextChunk(text=text, index=at) for at, text in enumerate(chunks)])
    graph = Neo4jGraph(**asyncio.run(steps.run({"extractor": {"chunks": given}})).result["judge"])
    verdicts = {edge.type: edge.properties.get("verdict") for edge in graph.relationships}
    assert verdicts == {**expected, "FROM_CHUNK": None, "NEXT_CHUNK": None}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_simple_pipeline_writes_verdicts(pipeline, chunks, facts_only, expected):
    writer = Keeping()
    builder = SimpleKGPipeline(
        Scripted(chunks, "name"),
        MagicMock(spec=neo4j.Driver),
        Constant(),
        schema="FREE",
        from_file=False,
        kg_writer=JudgingWriter(writer, facts_only=facts_only, pipeline=pipeline),
        perform_entity_resolution=False,
        lexical_graph_config=LexicalGraphConfig(chunk_text_property="body", node_to_chunk_relationship_type="IN"),
    )
    for text in chunks:
        asyncio.run(builder.run_async(text=text))
    verdicts = {edge.type: edge.properties.get("verdict") for edge in writer.edges}
    assert verdicts == {**expected, "IN": None, "FROM_DOCUMENT": None}
