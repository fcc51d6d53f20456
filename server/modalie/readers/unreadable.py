"""Why a file holds no triples, and what to use in its place."""

import re

from modalie.files.lines import Line, is_blank
from modalie.readers.json_values import looks_like_json

NEEDS_HEADER = "A table needs a header with subject, relation and object"
_LABELS = re.compile(r"(?:(?:ARG1|REL|ARG2|NONE)(?: +|$)){2,}")
_IMOJIE = re.compile(r"\s*\( [^;]+; [^;]+;.*\)\s*")
_OTHER_FILES = {"PK\x03\x04": "a zip archive or a workbook: unpack it, or save the sheet as CSV", "PAR1": "Parquet"}


def why_no_text(first: Line) -> str | None:
    if kind := next((kind for start, kind in _OTHER_FILES.items() if first.text.startswith(start)), None):
        return f"this is not text but {kind}"
    return first.fault and f"line {first.number}: {first.fault}"


def why_unreadable(head: list[Line]) -> str | None:
    first = next((line for line in head if not is_blank(line)), head[0])
    texts = [line.text[:2_000].strip() for line in head]
    if cause := why_no_text(first):
        return cause
    if any(map(_LABELS.fullmatch, texts)):
        return "this is OpenIE6's .labels file, which has no triples: convert the .oie file"
    if any(map(_IMOJIE.fullmatch, texts)):
        return "IMoJIE's standalone script puts the wrong sentence above its triples: convert its tagged output"
    if any(map(looks_like_json, texts)):
        return "this JSON has no triples under the keys `triples`, `verbs`, `extraction`, `sentences` or `facts`"
    if not any("\t" in text or "; " in text.replace(" ; ", "") for text in texts):
        return (
            f"no triple in its first {head[-1].number:,} lines. Of OpenIE6's files, convert the .oie file, not .conj. "
            f"{NEEDS_HEADER}. For plain text, use `modalie extract`"
        )
    return None
