"""The files that `judge` reads, as one stream of edges."""

import logging
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from modalie.cli.inputs import STANDARD_INPUT, Inputs
from modalie.errors import FormatError
from modalie.files.lines import printable_bytes
from modalie.readers.edges import text
from modalie.readers.edges.given import GivenEdge, refused
from modalie.writers.formats import ending_of

log = logging.getLogger(__name__)
FORMATS = ("jsonl", "csv", "graphrag")
_ENDINGS = {"jsonl": ("jsonl", "ndjson", "json"), "csv": ("csv", "tsv"), "graphrag": ("parquet",)}


class EdgeFiles:
    def __init__(self, named: list[Path] | None, format: str | None, encoding: str | None) -> None:
        self.inputs = Inputs(named, "triples")
        self._format, self._encoding = format, encoding
        given = set(named or [STANDARD_INPUT])
        paths = [path for path in self.inputs.paths if path in given or self._may_hold_edges(path)]
        self._tables = [path for path in paths if _is_parquet(path)]
        self._paths = [path for path in paths if not self._is_beside_the_edges(path)]
        for path in self._tables:  # text units are read though they are not named, so no output may replace them
            with suppress(FormatError):
                self.inputs.paths += filter(None, [self._units_of(path)])

    def edges(self) -> Iterator[GivenEdge]:
        """Of several files, each refusal names its own, and one that cannot be read is one refusal."""
        if len(self._paths) == 1:
            yield from self._edges_of(self._paths[0])
            return
        for path in self._paths:
            name = printable_bytes(str(path))
            try:
                yield from (given._replace(place=f"{name}: {given.place}") for given in self._edges_of(path))
            except (FormatError, PermissionError) as error:
                yield refused(error)

    def _may_hold_edges(self, path: Path) -> bool:
        """Of a file in a folder."""
        if ending_of(path) in (one for name in FORMATS if self._format in (None, name) for one in _ENDINGS[name]):
            return True
        if self._format is None:
            log.warning("left out %s: its ending is none of JSON, CSV or Parquet", path)
        return False

    def _is_beside_the_edges(self, path: Path) -> bool:
        """As GraphRAG's tables of text units, entities and communities are."""
        if path not in self._tables or len(self._tables) == 1:
            return False
        from modalie.readers.edges.parquet import has_edges, is_relationships

        with suppress(FormatError):  # its reader will name the cause
            return not has_edges(path) and any(map(is_relationships, self._tables))
        return False

    def _units_of(self, path: Path) -> Path | None:
        from modalie.readers.edges.parquet import is_relationships, units_of

        return units_of(path, self._tables) if is_relationships(path) else None

    def _edges_of(self, path: Path) -> Iterator[GivenEdge]:
        if path in self._tables and self._format in (None, "graphrag"):
            from modalie.readers.edges import parquet

            yield from parquet.read(path, self._units_of(path))
            return
        name = "the input" if path == STANDARD_INPUT else str(path)
        if self._format == "graphrag":
            raise FormatError(f"{name}: it is no Parquet file: name GraphRAG's output folder, or relationships.parquet")
        with self.inputs.opened(sys.stdin.buffer if path == STANDARD_INPUT else path) as file:
            yield from text.read(file, name, self._format, self._encoding)


def _is_parquet(path: Path) -> bool:
    if path == STANDARD_INPUT or not path.is_file():
        return False
    with suppress(PermissionError), path.open("rb") as file:
        return file.read(4) == b"PAR1"
    return False
