"""Telling our own output by its start, so that it is not taken for input. Every release's output counts."""

import logging
import os
import re
from pathlib import Path

from xopen import xopen

log = logging.getLogger(__name__)
_START_BYTES = 1 << 17  # enough for a record's longest names and sentence
_TEXT = rb'(?:null|"(?:[^"\\]|\\.)*+")'
_STARTS = {
    "json, jsonl": rb'(?:\[\n)?\{"id":%s,"doc":%s,"sentence":%s,"triggers":\[' % (_TEXT, _TEXT, _TEXT),
    "rejects": rb'\{"file":%s,"record":\d+,"error":' % _TEXT,
    "ttl": rb"(?:@prefix [^\n]*+\n)*?@prefix mod: <urn:modalie:",
    "nt, nq": rb"<\S++ <\S++ <urn:modalie:vocabulary#",
    "jsonld": rb'\{"@context":\{"mod":"urn:modalie:',
    "csv": rb"(?:\xef\xbb\xbf)?asserted,negated,subject,relation,object,",
    "neo4j": rb"\w*:(?:START_)?ID\([A-Z][a-z]+\)|--multiline-fields=true\n",
    "html": rb"<!doctype html>\n(?s:.){0,1000}<title>modalie</title>",
    "table": rb"(?:  RATING|VERDICT) +SUBJECT +RELATION +OBJECT\n",
    "verdicts as jsonl": rb'\{"id":%s,"doc":%s,"subject":[^\n]*,"evidence_start":' % (_TEXT, _TEXT),
    "verdicts as csv": rb"(?:\xef\xbb\xbf)?id,doc,subject,relation,object,verdict,evidence,evidence_start,",
}
_OWN_START = re.compile(b"|".join(_STARTS.values()))


def without_own_output(files: list[Path]) -> list[Path]:
    kept = []
    for file in files:
        if file.is_file() and is_own_output(file):
            log.warning("left out %s: it is modalie's own output", file)
        else:
            kept.append(file)
    return kept


def is_own_output(path: Path) -> bool:
    try:
        with xopen(path, "rb", threads=0) as file:
            start = file.read(_START_BYTES)
            if not start.startswith(b"PAR1"):
                return _OWN_START.match(start) is not None
            file.seek(-min(path.stat().st_size, _START_BYTES), os.SEEK_END)  # Parquet has its metadata at the end
            return b"modalie.format" in file.read()
    except Exception:  # each codec has errors of its own; the file's reader will name the cause
        return False
