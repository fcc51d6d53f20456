"""Parquet tables. In GraphRAG's, a relationship has a description for its relation, and names its text units."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from modalie.errors import FormatError
from modalie.files.lines import BadRecord
from modalie.readers.edges.given import GivenEdge, Source, edges_in, refused
from modalie.readers.edges.keys import EXPECTED, keys_among
from modalie.writers.parquet import stored_columns, stored_rows

_UNIT_IDS = "text_unit_ids"
_RELATIONSHIPS = {"source", "target", "description", _UNIT_IDS}


def has_edges(path: Path) -> bool:
    keys = keys_among(stored_columns(path))
    return keys.has_edge or bool(keys.text and keys.triples)


def is_relationships(path: Path) -> bool:
    return set(stored_columns(path)) >= _RELATIONSHIPS


def units_of(relationships: Path, tables: Sequence[Path]) -> Path:
    """The table of text units that lies beside it, or else the only one among `tables`."""
    beside = relationships.with_name(relationships.name.replace("relationships", "text_units"))
    if beside != relationships and beside.is_file() and _is_units(beside):
        return beside
    if len(found := [path for path in tables if _is_units(path)]) != 1:
        raise FormatError(f"{relationships}: it needs GraphRAG's text_units.parquet: put that beside it, or name both")
    return found[0]


def _is_units(path: Path) -> bool:
    """The table of documents has a text too."""
    columns = set(stored_columns(path))
    return {"id", "text"} <= columns and _UNIT_IDS not in columns


def read(path: Path, units: Path | None) -> Iterator[GivenEdge]:
    if not has_edges(path):
        raise FormatError(f"{path}: this table has no edges. It needs {EXPECTED}; or name relationships.parquet")
    texts = {} if units is None else {str(unit["id"]): unit["text"] or "" for unit in stored_rows(units)}
    for number, row in enumerate(stored_rows(path), 1):
        try:
            for given in edges_in(row, f"row {number}"):
                yield given if units is None else _with_units(given, row[_UNIT_IDS], texts)
        except BadRecord as error:
            yield refused(error, f"row {number}")


def _with_units(given: GivenEdge, listed: Any, texts: dict[str, str]) -> GivenEdge:
    """A unit that is missing might deny the edge, so the others do not decide it. The row itself had no text."""
    ids = [*dict.fromkeys(map(str, listed if isinstance(listed, list) else filter(None, [listed])))]
    if missing := next((one for one in ids if one not in texts), None):
        return given._replace(edge=replace(given.edge, error=f"its text unit {missing} is not in the table"))
    sources = tuple(Source(texts[one], (("text_unit_id", one),)) for one in ids)
    return given._replace(
        edge=replace(given.edge, error=None if ids else "it names no text unit"), sources=sources or given.sources
    )
