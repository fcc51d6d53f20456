"""Files of terms as pairs of an id and one of its names."""

import csv
import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from modalie.errors import FormatError
from modalie.files.streams import opened
from modalie.readers.rows import SEPARATORS, split_row
from modalie.writers.formats import ending_of
from modalie.writers.iris import VOCABULARIES

log = logging.getLogger(__name__)
Names = Iterator[tuple[str, str]]

_SKOS, _SKOS_XL = "http://www.w3.org/2004/02/skos/core#", "http://www.w3.org/2008/05/skos-xl#"
_KINDS_OF_LABEL = ("prefLabel", "altLabel", "hiddenLabel")
_LABELS, _XL_LABELS = ({start + kind for kind in _KINDS_OF_LABEL} for start in (_SKOS, _SKOS_XL))
_NO_CONCEPTS = {_SKOS + kind for kind in ("ConceptScheme", "Collection", "OrderedCollection")}
_DEPRECATED = "http://www.w3.org/2002/07/owl#deprecated"
_OBO = "http://purl.obolibrary.org/obo/"

_IDS, _NAMES = ("id", "iri", "uri", "identifier", "code"), ("name", "label", "term", "preflabel", "preferredlabel")
_SYNONYMS = ("synonym", "alias", "altlabel")
_LINES_OF_A_TITLE = 20
_BETWEEN_SYNONYMS = re.compile(r"[|;\n]")
_LOOKS_LIKE_AN_ID = re.compile(r"\S*[\d:]\S*")


def names_in(path: Path) -> Names:
    """The ending tells the format."""
    ending = ending_of(path)
    if ending in ("csv", "tsv", "txt", "obo"):
        with opened(path) as text:
            yield from _of_obo(text) if ending == "obo" else _of_table(text)
    else:
        yield from _of_skos(path, "rdf" if ending in ("owl", "skos") else ending)


def _of_skos(path: Path, ending: str) -> Names:
    """English and untagged labels, also in SKOS-XL, of what is neither deprecated nor a scheme or a collection."""
    from pyoxigraph import Literal, NamedNode, RdfFormat

    from modalie.graph.loading import quads_of_rdf

    if (format := RdfFormat.from_extension(ending)) is None:
        raise FormatError("its ending names no format of terms: give csv, tsv, obo, or for SKOS ttl, rdf, nt or jsonld")
    names: list[tuple[str, str]] = []
    label_nodes: list[tuple[str, Any]] = []
    forms, left_out, is_a = defaultdict(list), set(), VOCABULARIES["rdf"] + "type"
    for subject, predicate, value, _ in quads_of_rdf(path, format):
        relation, is_named = predicate.value, isinstance(subject, NamedNode)
        if not isinstance(value, Literal):
            if relation in _XL_LABELS and is_named:
                label_nodes.append((subject.value, value))
            elif relation == is_a and isinstance(value, NamedNode) and value.value in _NO_CONCEPTS:
                left_out.add(subject.value)
        elif relation == _DEPRECATED and value.value in ("true", "1"):
            left_out.add(subject.value)
        elif (value.language or "en").partition("-")[0] == "en":
            if relation in _LABELS and is_named:
                names.append((subject.value, value.value))
            elif relation == _SKOS_XL + "literalForm":
                forms[subject].append(value.value)
    names += [(iri, form) for iri, node in label_nodes for form in forms.get(node, ())]
    return (pair for pair in names if pair[0] not in left_out)


class _AsUtf8:
    """What fastobo reads: UTF-8 that ends in a line break."""

    def __init__(self, text: TextIO) -> None:
        self._text, self._end = text, b"\n"

    def read(self, size: int) -> bytes:
        if piece := self._text.read(size // 4).encode(errors="replace"):
            return piece
        piece, self._end = (self._end, b"") if size else (b"", self._end)
        return piece


def _of_obo(text: TextIO) -> Names:
    """Names and exact synonyms of the terms that are not obsolete. Any other synonym names something else."""
    import fastobo
    from fastobo import header, term

    try:
        frames = fastobo.iter(_AsUtf8(text), threads=1)
        starts = {str(one.prefix): str(one.url) for one in frames.header() if isinstance(one, header.IdspaceClause)}
        for frame in (frame for frame in frames if isinstance(frame, term.TermFrame)):
            names = []
            for clause in frame:
                if (kind := type(clause)) is term.NameClause:
                    names.append(clause.name)
                elif kind is term.SynonymClause and (synonym := clause.synonym).scope == "EXACT":
                    names.append(synonym.desc)
                elif kind is term.IsObsoleteClause and clause.obsolete:
                    break
            else:
                id_ = frame.id
                is_short = isinstance(id_, fastobo.id.PrefixedIdent)
                iri = starts.get(id_.prefix, f"{_OBO}{id_.prefix}_") + id_.local if is_short else str(id_)
                yield from ((iri, name) for name in names)
    except SyntaxError as error:
        raise FormatError(f"line {error.lineno} is not OBO 1.4: {error.msg}") from None


def _of_table(text: TextIO) -> Names:
    """Cells past the header are synonyms too, where those come last."""
    opening = list(islice(text, _LINES_OF_A_TITLE))
    skipped, separator, header = _header(opening)
    id_at, name_at = (min(header.index(one) for one in names if one in header) for names in (_IDS, _NAMES))
    others = [at for at, name in enumerate(header) if name.startswith(_SYNONYMS)]
    further = len(header) if len(header) - 1 in others else None
    rows = csv.reader(
        chain(opening[skipped:], text), delimiter=separator, skipinitialspace=True, strict=separator != "\t"
    )
    has_commas = False
    try:
        for row in rows:
            if not any(map(str.strip, row)) or row[0].startswith("#"):
                continue
            id_, name = (row[at].strip() if at < len(row) else "" for at in (id_at, name_at))
            if not id_ or len(row) <= name_at or (further is None and any(map(str.strip, row[len(header) :]))):
                raise FormatError(f"line {rows.line_num + skipped} has no id, or not the header's columns")
            yield id_, name
            for cell in [row[at] for at in others if at < len(row)] + (row[further:] if further else []):
                synonyms = _BETWEEN_SYNONYMS.split(cell)
                has_commas = has_commas or (len(synonyms) == 1 and ", " in cell)
                yield from ((id_, synonym) for synonym in synonyms)
    except csv.Error as error:
        raise FormatError(f"line {rows.line_num + skipped}: its quotes are not those of CSV ({error})") from None
    if has_commas:
        log.warning("synonyms are parted by | or ; and a cell with commas is taken as one name")


def _header(lines: list[str]) -> tuple[int, str, list[str]]:
    """How many lines come before the rows, the separator, and the columns."""
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            names = [re.sub(r"[^a-z]", "", name.lower()) for name in split_row(line, separator) or ()]
            if not set(names).isdisjoint(_IDS) and not set(names).isdisjoint(_NAMES):
                return number, separator, names
    first = next((line for line in lines if line.strip()), "")
    for separator in SEPARATORS:
        cells = split_row(first, separator) or ()
        if len(cells) > 1 and _LOOKS_LIKE_AN_ID.fullmatch(cells[0]) and not set(cells[0]) & set(SEPARATORS):
            return 0, separator, ["id", "name", "synonyms"]
    raise FormatError("it needs a header with the columns id and name, and perhaps synonyms")
