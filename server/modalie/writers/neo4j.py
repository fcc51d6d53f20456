"""`neo4j`: a folder of files for `neo4j-admin database import`.

As in RDF, every triple is a Statement node, and only an asserted one is also an edge between its entities.
"""

import csv
import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from modalie.errors import FormatError
from modalie.files.outputs import whole_folder
from modalie.records import Concept, Quantity, Result, digest
from modalie.writers.cells import linked, outline, spelled
from modalie.writers.concepts import is_chief
from modalie.writers.rdf import sentence_name
from modalie.writers.si import in_si

log = logging.getLogger(__name__)
_STATEMENT = """id:ID(Statement) subject relation object arguments hasFactualityRating negated:boolean asserted:boolean
    basis:string[] template lemma voice norm attribution condition confidence:double model
    why:string[] trust:double bearer deadline subject_name object_name cited:string[]"""
_QUANTITY = """id:ID(Quantity) text start:int end:int value:double low:double high:double error:double unit
    si_value:double si_low:double si_high:double si_error:double si_unit"""
# Each file: its option for the importer, its header, and how many of the first columns identify a row.
_FILES = {
    "entities": ("nodes=Entity", "key:ID(Entity) name", 1),
    "sentences": ("nodes=Sentence", "id:ID(Sentence) text doc record error section page:int doc_id title doi", 1),
    "claims": ("nodes=Claim", "id:ID(Claim)", 1),
    "statements": ("nodes=Statement", _STATEMENT, 1),
    "concepts": ("nodes=Concept", "key:ID(Concept) name term", 1),
    "quantities": ("nodes=Quantity", _QUANTITY, 1),
    "abbreviations": ("nodes=Abbreviation", "id:ID(Abbreviation) short long", 1),
    "asserted": ("relationships", ":START_ID(Entity) :TYPE :END_ID(Entity) template relation", 3),
    "statement-entities": ("relationships", ":START_ID(Statement) :TYPE :END_ID(Entity)", 2),
    "statement-claims": ("relationships=CLAIM", ":START_ID(Statement) :END_ID(Claim)", 1),
    "statement-sentences": ("relationships=SENTENCE", ":START_ID(Statement) :END_ID(Sentence)", 2),
    "entity-concepts": ("relationships", ":START_ID(Entity) :TYPE :END_ID(Concept)", 3),
    "statement-concepts": ("relationships=MENTIONS", ":START_ID(Statement) :END_ID(Concept)", 2),
    "sentence-quantities": ("relationships=QUANTITY", ":START_ID(Sentence) :END_ID(Quantity)", 2),
    "sentence-abbreviations": ("relationships=DEFINES", ":START_ID(Sentence) :END_ID(Abbreviation)", 2),
}
_ARGUMENTS = "import.args"
_NAMES = {_ARGUMENTS, *(f"{name}.csv" for name in _FILES)}
_ROWS = "rows.sqlite"
_STATEMENTS_A_BATCH = 1000
_MOST_TYPES = 60_000  # Community Edition holds 65,536, and the user needs some too
_OTHER_TYPE = "OTHER"  # no relation's name is in capitals

Rows = dict[str, list[tuple[str | float | None, ...]]]


def write_neo4j(results: Iterable[Result], folder: Path, scratch: Path | None = None) -> None:
    """The files appear only when all are whole. The folder may be new, empty, or an earlier export."""
    if folder.is_dir() and any(not (path.name in _NAMES or path.name.startswith(".")) for path in folder.iterdir()):
        raise FormatError(f"{folder} holds other files: name a new or empty folder")
    try:
        with whole_folder(folder, scratch) as unfinished:
            _export(results, unfinished)
            (unfinished / _ROWS).unlink()
    except sqlite3.OperationalError as error:
        raise OSError(f"cannot write to {folder}: {error}") from error


def _export(results: Iterable[Result], folder: Path) -> None:
    # The importer refuses a repeated node and keeps a repeated edge. Tables on disk drop both with flat memory.
    with closing(sqlite3.connect(folder / _ROWS)) as tables:
        tables.execute("PRAGMA journal_mode = OFF")
        tables.execute("PRAGMA synchronous = OFF")
        for name, (_, header, identifying) in _FILES.items():
            columns = [f"c{number}" for number in range(len(header.split()))]
            tables.execute(f'CREATE TABLE "{name}" ({", ".join(columns)}, UNIQUE ({", ".join(columns[:identifying])}))')
        rows: Rows = {name: [] for name in _FILES}
        for result in results:
            _add(result, rows)
            if len(rows["statements"]) + len(rows["sentences"]) >= _STATEMENTS_A_BATCH:
                _move(rows, tables)
        _move(rows, tables)
        for name, (_, header, _) in _FILES.items():
            with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
                writer = csv.writer(file)
                writer.writerow(header.split())
                stored = tables.execute(f'SELECT * FROM "{name}" ORDER BY rowid')
                writer.writerows(_with_few_types(stored, tables) if name == "asserted" else stored)
    options = [f"--{option}={name}.csv" for name, (option, _, _) in _FILES.items()]
    (folder / _ARGUMENTS).write_text(
        "\n".join(["--multiline-fields=true", "--legacy-style-quoting=false", "--input-encoding=UTF-8", *options, ""])
    )


def _with_few_types(edges: Iterable[tuple[str, ...]], tables: sqlite3.Connection) -> Iterator[tuple[str, ...]]:
    """The commonest relations are types of their own. Every edge also has its relation as a property."""
    commonest = "SELECT c1 FROM asserted GROUP BY c1 ORDER BY count(*) DESC, c1 LIMIT ?"
    types, others = {relation for (relation,) in tables.execute(commonest, (_MOST_TYPES,))}, 0
    for start, relation, *rest in edges:
        others += relation not in types
        yield start, relation if relation in types else _OTHER_TYPE, *rest
    if others:
        log.warning("Neo4j has too few types: %s edges of rare relations are %s", f"{others:,}", _OTHER_TYPE)


def _move(rows: Rows, tables: sqlite3.Connection) -> None:
    for name, batch in rows.items():
        if batch:
            tables.executemany(f'INSERT OR IGNORE INTO "{name}" VALUES ({", ".join("?" * len(batch[0]))})', batch)
            batch.clear()


def _add(result: Result, rows: Rows) -> None:
    sentence = sentence_name(result)
    place = (outline(result.section), result.page, result.doc_id, result.title, result.doi)
    rows["sentences"].append((sentence, result.sentence, result.doc, result.id, result.error, *place))
    _add_findings(result, sentence, rows)
    for triple in result.triples:
        rows["statements"].append(
            (
                triple.id,
                triple.subject,
                triple.relation,
                triple.object,
                "; ".join(triple.arguments),
                triple.hasFactualityRating,
                spelled(triple.negated),
                spelled(triple.asserted),
                ";".join(triple.basis),
                triple.template,
                triple.lemma,
                triple.voice,
                triple.norm,
                triple.attribution,
                triple.condition,
                triple.source.confidence,
                result.model,
                ";".join(triple.why),
                triple.trust,
                triple.bearer,
                triple.deadline,
                triple.subject_name,
                triple.object_name,
                ";".join(mark.replace(";", ",") for mark in triple.cited),  # the importer cuts a list at each one
            )
        )
        rows["claims"].append((triple.claim,))
        rows["statement-claims"].append((triple.id, triple.claim))
        rows["statement-sentences"].append((triple.id, sentence))
        rows["statement-concepts"] += [(triple.id, _added(concept, rows)) for concept in triple.other_concepts]
        for role, key, name, concepts in (
            ("SUBJECT", triple.subject_key, triple.subject_name, triple.subject_concepts),
            ("OBJECT", triple.object_key, triple.object_name, triple.object_concepts),
        ):
            if key:
                rows["entities"].append((key, name))
                rows["statement-entities"].append((triple.id, role, key))
                for concept in concepts:
                    link = "ABOUT" if is_chief(concept, concepts) else "MENTIONS"
                    rows["entity-concepts"].append((key, link, _added(concept, rows)))
        if triple.asserted and triple.subject_key and triple.object_key:
            edge = (triple.subject_key, triple.relation, triple.object_key)
            rows["asserted"].append((*edge, triple.template, triple.relation))


def _added(concept: Concept, rows: Rows) -> str:
    """Its key. One name may stand for different terms in runs with different `--terms`."""
    key = linked(concept)
    rows["concepts"].append((key, concept.name, concept.id))
    return key


def _add_findings(result: Result, sentence: str, rows: Rows) -> None:
    for quantity in result.quantities:
        key = digest(sentence, quantity.start)
        place = (quantity.text, quantity.start, quantity.end)
        rows["quantities"].append((key, *place, *_numbers(quantity), *_numbers(in_si(quantity))))
        rows["sentence-quantities"].append((sentence, key))
    for abbreviation in result.abbreviations:
        key = digest(abbreviation)
        rows["abbreviations"].append((key, abbreviation.short, abbreviation.long))
        rows["sentence-abbreviations"].append((sentence, key))


def _numbers(quantity: Quantity) -> tuple[str | float | None, ...]:
    return quantity.value, quantity.low, quantity.high, quantity.error, quantity.unit
