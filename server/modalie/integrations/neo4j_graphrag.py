"""For neo4j-graphrag's pipelines. The chunks' texts come from the lexical graph, which its extractor adds."""

import asyncio
from collections.abc import Iterator

from neo4j_graphrag.components.base import Component
from neo4j_graphrag.components.kg_writer import KGWriter, KGWriterModel
from neo4j_graphrag.components.types import LexicalGraphConfig, Neo4jGraph, Neo4jNode, Neo4jRelationship
from pydantic import validate_call

from modalie.integrations.properties import Extracted, judged_properties
from modalie.pipeline import Pipeline

_USUAL = LexicalGraphConfig()
_NAMES = ("name", "title")


class Judge(Component):
    """Connect it just before the writer: a pruner would remove the properties that its schema lacks."""

    def __init__(self, *, facts_only: bool = False, pipeline: Pipeline | None = None) -> None:
        self.facts_only, self.pipeline = facts_only, pipeline

    @validate_call
    async def run(self, graph: Neo4jGraph, lexical_graph_config: LexicalGraphConfig = _USUAL) -> Neo4jGraph:
        lexical = lexical_graph_config.lexical_graph_relationship_types
        edges = _extracted(graph, [one for one in graph.relationships if one.type not in lexical], lexical_graph_config)
        judged = iter(await asyncio.to_thread(judged_properties, edges, self.pipeline, self.facts_only))
        kept = []
        for edge in graph.relationships:
            if edge.type in lexical:
                kept.append(edge)
            elif properties := next(judged):
                kept.append(edge.model_copy(update={"properties": properties}))
        return Neo4jGraph(nodes=graph.nodes, relationships=kept)


class JudgingWriter(KGWriter):
    """For `SimpleKGPipeline`, which takes a `kg_writer` but no further component."""

    def __init__(self, writer: KGWriter, *, facts_only: bool = False, pipeline: Pipeline | None = None) -> None:
        self.writer, self.judge = writer, Judge(facts_only=facts_only, pipeline=pipeline)

    @validate_call
    async def run(self, graph: Neo4jGraph, lexical_graph_config: LexicalGraphConfig = _USUAL) -> KGWriterModel:
        return await self.writer.run(await self.judge.run(graph, lexical_graph_config), lexical_graph_config)


def _extracted(graph: Neo4jGraph, edges: list[Neo4jRelationship], config: LexicalGraphConfig) -> Iterator[Extracted]:
    """The extractor gives each chunk its own nodes, so an edge's chunk is that of its start."""
    chunks = (node for node in graph.nodes if node.label == config.chunk_node_label)
    texts = {chunk.id: str(chunk.properties.get(config.chunk_text_property, "")) for chunk in chunks}
    from_chunk = (one for one in graph.relationships if one.type == config.node_to_chunk_relationship_type)
    text_of = {one.start_node_id: texts.get(one.end_node_id, "") for one in from_chunk}
    names = {node.id: _name(node) for node in graph.nodes}
    for edge in edges:
        subject, object_ = names.get(edge.start_node_id, ""), names.get(edge.end_node_id, "")
        yield Extracted(text_of.get(edge.start_node_id, ""), subject, edge.type, object_, edge.properties)


def _name(node: Neo4jNode) -> str:
    """Its id is only a number. Under a schema with no name, its first text stands for it."""
    named = (node.properties[key] for key in _NAMES if key in node.properties)
    texts = (value for value in node.properties.values() if isinstance(value, str))
    return str(next(named, None) or next(texts, ""))
