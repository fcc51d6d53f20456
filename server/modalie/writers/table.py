"""`table`: for reading in a terminal. Rows are written as they come, so columns have fixed widths."""

from collections.abc import Iterable, Iterator

from modalie.records import Result, Triple
from modalie.writers.cells import defined, linked, measured, outline, says_more
from modalie.writers.layout import Layout

_COLUMNS = "  {:<12} {:<24} {:<32} {}"


def printable(text: str) -> str:
    """Users' text must not steer the terminal."""
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)


def _lines(result: Result) -> Iterator[str]:
    place = filter(None, (outline(result.section), result.page and f"page {result.page}"))
    yield (result.sentence or "(no sentence)") + bracketed(place)
    for triple in result.triples:
        relation = f"NOT {triple.relation}" if triple.negated else triple.relation
        rating = "unjudged" if "unjudged" in triple.basis else triple.hasFactualityRating
        rest = "; ".join((triple.object, *triple.arguments)) + bracketed(_notes(triple))
        yield _COLUMNS.format(rating, triple.subject, relation, rest)
    if result.abbreviations:
        yield f"  abbreviations: {'; '.join(map(defined, result.abbreviations))}"
    if result.quantities:
        yield f"  quantities: {'; '.join(map(measured, result.quantities))}"
    if result.error:
        yield f"  refused: {result.error}"


def _notes(triple: Triple) -> Iterator[str]:
    if triple.norm:
        yield triple.norm
    if triple.bearer and triple.bearer != triple.subject:
        yield f"bearer: {triple.bearer}"
    if triple.deadline:
        yield f"deadline: {triple.deadline}"
    if triple.attribution:
        yield f"says: {triple.attribution}"
    if triple.condition:
        yield f"condition: {triple.condition}"
    if says_more(triple.subject_name, triple.subject):
        yield f"subject: {triple.subject_name}"
    if says_more(triple.object_name, triple.object):
        yield f"object: {triple.object_name}"
    concepts = dict.fromkeys(triple.subject_concepts + triple.object_concepts + triple.other_concepts)
    if terms := [linked(concept) for concept in concepts if concept.id]:
        yield f"terms: {'; '.join(terms)}"
    if triple.cited:
        yield f"cited: {'; '.join(triple.cited)}"


def bracketed(notes: Iterable[object]) -> str:
    return "".join(f"  [{note}]" for note in notes)


def text_lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{printable(line).rstrip()}\n" for line in lines).encode()


_HEADER = _COLUMNS.format("RATING", "SUBJECT", "RELATION", "OBJECT")
TABLE = Layout(lambda result: text_lines(_lines(result)), text_lines([_HEADER]))
