"""For the `GraphDocument`s that LangChain's `LLMGraphTransformer` gives."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from modalie.integrations.properties import Extracted, judged_properties
from modalie.pipeline import Pipeline

if TYPE_CHECKING:
    from langchain_neo4j.graphs.graph_document import GraphDocument, Relationship


def judge_graph_documents(
    documents: Iterable["GraphDocument"], *, facts_only: bool = False, pipeline: Pipeline | None = None
) -> list["GraphDocument"]:
    """Copies, in which each relationship has its verdict against the document's `source`. All nodes stay."""
    documents = list(documents)
    edges = (_extracted(document, edge) for document in documents for edge in document.relationships)
    judged = iter(judged_properties(edges, pipeline, facts_only))

    def copy(document: "GraphDocument") -> "GraphDocument":
        pairs = ((edge, next(judged)) for edge in document.relationships)
        kept = [edge.model_copy(update={"properties": properties}) for edge, properties in pairs if properties]
        return document.model_copy(update={"relationships": kept})

    return list(map(copy, documents))


def _extracted(document: "GraphDocument", edge: "Relationship") -> Extracted:
    """The transformer puts a node's name in its `id`."""
    text = document.source.page_content if document.source else ""
    return Extracted(text, str(edge.source.id), edge.type, str(edge.target.id), edge.properties)
