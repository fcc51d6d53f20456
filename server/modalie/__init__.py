"""Open IE triples that know what is fact.

pipeline = modalie.load()
for sentence in pipeline.convert(modalie.read("dump.oie")): ...
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from modalie.documents import read_text
    from modalie.entities.terms.links import Terms, read_terms
    from modalie.errors import ModalieError
    from modalie.graph.loading import to_rdflib
    from modalie.loading import load
    from modalie.pipeline import Pipeline
    from modalie.readers import read
    from modalie.readers.results import read_results
    from modalie.records import Edge, Passage, Result, Sentence, SourceTriple, Trigger, Triple, Verdict
    from modalie.writers import write

__all__ = [
    "Edge",
    "ModalieError",
    "Passage",
    "Pipeline",
    "Result",
    "Sentence",
    "SourceTriple",
    "Terms",
    "Trigger",
    "Triple",
    "Verdict",
    "load",
    "read",
    "read_results",
    "read_terms",
    "read_text",
    "to_rdflib",
    "write",
]

_MODULES = {
    "ModalieError": "errors",
    "Pipeline": "pipeline",
    "Terms": "entities.terms.links",
    "load": "loading",
    "read": "readers",
    "read_results": "readers.results",
    "read_terms": "entities.terms.links",
    "read_text": "documents",
    "to_rdflib": "graph.loading",
    "write": "writers",
}


def __getattr__(name: str) -> Any:
    """Loaded on first use, so that `modalie --help` does not wait for ONNX Runtime."""
    if name not in __all__:
        raise AttributeError(f"module 'modalie' has no attribute {name!r}")
    return getattr(import_module(f"modalie.{_MODULES.get(name, 'records')}"), name)
