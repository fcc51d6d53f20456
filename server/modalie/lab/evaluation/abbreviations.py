"""Abbreviation F1 on the corpus of Ab3P (Sohn et al. 2008)."""

from pathlib import Path

from modalie.documents import sentences_of
from modalie.documents.abbreviations.definitions import definitions_in
from modalie.lab.corpora.jsonl import read_json_lines
from modalie.lab.evaluation.tagging import Scores

Pairs = set[tuple[int, str, str]]


def abbreviation_scores(path: Path) -> Scores:
    """Pairs of short and long form in each abstract. The rules were developed on the odd lines."""
    gold: Pairs = set()
    found: Pairs = set()
    for line, row in enumerate(read_json_lines(path), 1):
        gold |= {(line, short, long.lower()) for short, long in row["pairs"]}
        defined = (one for sentence in sentences_of(row["text"]) for one in definitions_in(sentence.sentence))
        found |= {(line, one.short, one.long.lower()) for one in defined}
    even_gold, even_found = ({pair for pair in pairs if pair[0] % 2 == 0} for pairs in (gold, found))
    return {"abbreviation F1": _f1(gold, found), "abbreviation F1, even lines": _f1(even_gold, even_found)}


def _f1(gold: Pairs, found: Pairs) -> float:
    return 200 * len(gold & found) / max(len(gold) + len(found), 1)
