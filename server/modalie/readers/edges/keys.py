"""The names under which extractors write an edge and its passage, in any letter case."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

_ENDS = (("subject", "object"), ("head", "tail"), ("source", "target"))
_RELATIONS = ("relation", "predicate", "relationship", "relation_type", "type", "label", "description")
_TEXTS = ("text", "passage", "chunk", "chunk_text", "source_text", "page_content", "content", "context", "sentence")
_LISTS = ("triples", "triplets", "relations", "relationships", "edges")  # KGGen's `edges` are only its relations' names
EXPECTED = "`text`, and `triples` or an edge: subject, relation, object; head, type, tail; or source, type, target"


class Keys(NamedTuple):
    """Each as the record spells it."""

    subject: str | None
    relation: str | None
    object: str | None
    text: str | None
    triples: str | None
    id: str | None
    doc: str | None

    @property
    def has_edge(self) -> bool:
        return None not in (self.subject, self.relation, self.object)


def keys_among(names: Iterable[str]) -> Keys:
    return _keys_among(tuple(names))


@lru_cache(maxsize=64)
def _keys_among(names: tuple[str, ...]) -> Keys:
    spelled = {folded(name): name for name in reversed(names)}

    def first(choices: Collection[str]) -> str | None:
        return next((spelled[name] for name in choices if name in spelled), None)

    subject, object_ = max(_ENDS, key=lambda pair: sum(name in spelled for name in pair))
    return Keys(*map(first, ([subject], _RELATIONS, [object_], _TEXTS, _LISTS, ["id"], ["doc"])))


def folded(name: str) -> str:
    return "_".join(name.lower().split())
