"""For LlamaIndex's `PropertyGraphIndex`."""

import asyncio
from collections.abc import Sequence
from typing import Any

from llama_index.core.graph_stores.types import KG_NODES_KEY, KG_RELATIONS_KEY, Relation
from llama_index.core.schema import BaseNode, MetadataMode, TransformComponent
from pydantic import Field

from modalie.integrations.properties import Extracted, judged_properties
from modalie.pipeline import Pipeline


class Judge(TransformComponent):
    """Put it last in `kg_extractors`. It judges each relation against the chunk that it was extracted from."""

    facts_only: bool = False
    pipeline: Pipeline | None = Field(default=None, exclude=True)

    @classmethod
    def class_name(cls) -> str:
        return "ModalieJudge"

    def __call__(self, nodes: Sequence[BaseNode], **_: Any) -> Sequence[BaseNode]:
        edges = (edge for chunk in nodes for edge in _extracted(chunk))
        judged = iter(judged_properties(edges, self.pipeline, self.facts_only))
        for chunk in nodes:
            kept = []
            for relation in chunk.metadata.get(KG_RELATIONS_KEY, ()):
                if _is_structural(relation, chunk):
                    kept.append(relation)
                elif properties := next(judged):
                    kept.append(relation.model_copy(update={"properties": properties}))
            chunk.metadata[KG_RELATIONS_KEY] = kept
        return nodes

    async def acall(self, nodes: Sequence[BaseNode], **_: Any) -> Sequence[BaseNode]:
        return await asyncio.to_thread(self, nodes)


def _extracted(chunk: BaseNode) -> list[Extracted]:
    text = chunk.get_content(MetadataMode.NONE)
    names = {node.id: getattr(node, "name", node.id) for node in chunk.metadata.get(KG_NODES_KEY, ())}
    return [
        Extracted(
            text,
            names.get(one.source_id, one.source_id),
            one.label,
            names.get(one.target_id, one.target_id),
            one.properties,
        )
        for one in chunk.metadata.get(KG_RELATIONS_KEY, ())
        if not _is_structural(one, chunk)
    ]


def _is_structural(relation: Relation, chunk: BaseNode) -> bool:
    """As those of `ImplicitPathExtractor`, which tie the chunk to its document and its neighbours."""
    return chunk.node_id in (relation.source_id, relation.target_id)
