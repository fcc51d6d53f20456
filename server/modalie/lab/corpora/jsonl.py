"""Labels as JSON lines: ours, and a user's own. A bad label is an error that names its line."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from modalie.errors import ModalieError
from modalie.lab.corpora.factuality import marked_events, voted_predicates
from modalie.lab.corpora.files import numbered_lines
from modalie.lab.corpora.labelled import Labelled, LabelledModal, LabelledTrigger, LabelledVerb
from modalie.lab.corpora.mist import full_texts
from modalie.lab.corpora.passages import sentences_in
from modalie.lab.corpora.propbank import modal_links
from modalie.lab.corpora.trees import read_trees
from modalie.records import Span
from modalie.scheme import COARSE_SENSES, EFFECTS, FUNCTIONS, MODAL_VERBS, READING_PARTS, STANCES

_FAULTS_SHOWN = 20


def read_json_lines(path: Path) -> list[dict[str, Any]]:
    return [msgspec.json.decode(line, type=dict[str, Any]) for _, line in numbered_lines(path)]


_passages = cache(read_json_lines)


def read_passages(path: Path, data: Path | None) -> list[Labelled]:
    """Each one whole, where `read_labels` cuts it into sentences."""
    return [_labelled(fields, data) for fields in read_json_lines(path)]


def read_labels(path: Path, data: Path | None) -> list[Labelled]:
    rows: list[Labelled] = []
    faults = []
    for number, line in numbered_lines(path):
        try:
            fields = msgspec.json.decode(line, type=dict[str, Any])
            row = _labelled(fields, data)
            faults += [f"line {number}: {fault}" for fault in _faults(row)]
            rows += sentences_in(row) if "text" in fields and "events" not in fields else [row]
        except (msgspec.DecodeError, LookupError) as error:
            faults.append(f"line {number}: {error}")
    if faults:
        more = [f"and {len(faults) - _FAULTS_SHOWN:,} more"] * (len(faults) > _FAULTS_SHOWN)
        raise ModalieError("\n  ".join([f"{path} has bad labels:", *faults[:_FAULTS_SHOWN], *more]))
    return rows


def _labelled(row: dict[str, Any], data: Path | None) -> Labelled:
    if "frames" in row:
        return modal_links(row)
    if "predicates" in row:
        return voted_predicates(row)
    if "text" in row and "events" in row:
        return marked_events(row)
    if "corpus" in row:
        row.update(_named_text(row, data))
    if "text" in row:
        row["sentence"] = row["text"]
    if row.get("error"):  # a record that the product refused was never read
        return Labelled("")
    labelled = msgspec.convert(row, Labelled)
    # The product's own output, corrected, is a file of labels too. It has the functions on the triggers.
    on_triggers = [trigger for trigger in row.get("triggers") or () if trigger.get("functions")]
    return msgspec.convert({**row, "modals": on_triggers}, Labelled) if on_triggers else labelled


def _named_text(row: dict[str, Any], data: Path | None) -> dict[str, str]:
    """Our labels for a public corpus name their text instead of copying it."""
    if data is None:
        raise ModalieError(f"labels for {row['corpus']} need the folder of corpora: give --data")
    path = data / row["corpus"]
    if row["corpus"] == "mist/full_papers":
        return {"sentence": " ".join(full_texts(data)[row["doc"], sid] for sid in row.get("sids") or [row["sid"]])}
    if ".conllu" in path.suffixes:
        return {"sentence": read_trees(path)[row["index"]].sentence}
    passage = _passages(path)[row["index"]]
    text = {"sentence": passage["text"][slice(*row["span"])]} if "span" in row else {"text": passage["text"]}
    return {"doc": passage["doc"], "genre": passage["genre"], **text}


def _faults(row: Labelled) -> Iterator[str]:
    triggers = row.triggers or []
    events = [event for trigger in triggers for event in trigger.events or ()]
    spans: list[LabelledTrigger | LabelledModal | LabelledVerb | Span] = [*triggers, *row.modals, *row.verbs, *events]
    for span in spans:
        there = row.sentence[span.start : span.end]
        if not span.text.strip() or span.start < 0 or there != span.text:
            yield f"{span.text!r} is not at {span.start} to {span.end}, where the sentence has {there!r}"
    for trigger in triggers:
        yield from _unknown("sense", [trigger.sense] if trigger.sense is not None else [], tuple(COARSE_SENSES))
        yield from _unknown("effect", trigger.effects or [], EFFECTS)
    for modal in row.modals:
        if modal.text.lower() not in (*MODAL_VERBS, "ca"):
            yield f"{modal.text!r} has functions, which only {', '.join(MODAL_VERBS)} have"
        if not modal.functions:
            yield f"{modal.text!r} has no function"
        yield from _unknown("function", [*modal.functions, *(modal.shares or ())], FUNCTIONS)
    for verb in row.verbs:
        parts = {part for reading in verb.readings for part in reading.split("+")}
        yield from _unknown("reading", sorted(parts), READING_PARTS)
    yield from _unknown("stance", [row.stance] if row.stance else [], STANCES)


def _unknown(kind: str, names: list[str], known: tuple[str, ...]) -> Iterator[str]:
    return (f"unknown {kind} {name!r}: choose {', '.join(known)}" for name in names if name not in known)
