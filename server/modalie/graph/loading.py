"""Files and results as RDF quads, and as a graph in memory."""

import logging
import os
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from pyoxigraph import DefaultGraph, Quad, RdfFormat, Store, parse
from xopen import xopen

from modalie.errors import FormatError, ModalieError
from modalie.readers.results import RESULT_ENDINGS, read_results
from modalie.records import Result
from modalie.writers.formats import RDF_FORMATS, ending_of
from modalie.writers.iris import prefixes_for
from modalie.writers.rdf import rdf_layout

if TYPE_CHECKING:
    import rdflib

log = logging.getLogger(__name__)


def in_memory(paths: Iterable[Path], base_iri: str | None = None) -> Store:
    store = Store()
    for path in paths:
        store.bulk_extend(quads_of(path, base_iri))
    return store


def quads_of(path: Path, base_iri: str | None = None) -> Iterator[Quad]:
    """What stands in a named graph stands in the default graph too, so that one query serves every format."""
    ending = ending_of(path)
    if path.is_file() and not path.stat().st_size:
        log.warning("%s is empty", path)
    if ending in RESULT_ENDINGS:
        return _of_results(read_results(path, strict=True), base_iri)
    if (format := RdfFormat.from_extension(ending)) is None:
        raise FormatError(f"the ending of {path} names no graph: give {', '.join((*RDF_FORMATS, *RESULT_ENDINGS))}")
    return quads_of_rdf(path, format)


def _of_results(results: Iterable[Result], base_iri: str | None) -> Iterator[Quad]:
    record = rdf_layout("nt", prefixes_for(base_iri)).record
    for result in results:
        yield from parse(record(result), RdfFormat.N_TRIPLES, lenient=True)  # lenient: our IRIs need no check


def quads_of_rdf(path: Path, format: RdfFormat) -> Iterator[Quad]:
    try:
        with xopen(path, "rb", threads=0) as stream:
            if stream.peek(len(BOM_UTF8)).startswith(BOM_UTF8):  # type: ignore[attr-defined]
                stream.read(len(BOM_UTF8))
            for quad in parse(stream, format, rename_blank_nodes=True):
                yield quad
                if format.supports_datasets and not isinstance(quad.graph_name, DefaultGraph):
                    yield Quad(quad.subject, quad.predicate, quad.object)
    except Exception as error:  # each decompressor has errors of its own
        raise FormatError(f"{path} cannot be read as {format.name}: {error}") from error


def to_rdflib(results: Iterable[Result] | str | os.PathLike[str], *, base_iri: str | None = None) -> "rdflib.Graph":
    """Results, or a file of saved ones, as the graph that `nt` holds, with our prefixes bound."""
    try:
        import rdflib
    except ModuleNotFoundError as error:
        raise ModalieError("to_rdflib needs rdflib: install modalie with the extra `rdflib`") from error

    prefixes = prefixes_for(base_iri)
    graph, record = rdflib.Graph(), rdf_layout("nt", prefixes).record
    for prefix, iri in prefixes.items():
        graph.bind(prefix, iri)
    for result in read_results(results, strict=True) if isinstance(results, str | os.PathLike) else results:
        graph.parse(data=record(result), format="nt")
    return graph
