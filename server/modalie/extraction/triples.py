"""Frames to triples in the sentence's own words, placed for the rewrite."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import NamedTuple

from modalie.analysis import Analysis, Word
from modalie.extraction.clauses import Frame, frames
from modalie.extraction.confidence import confidence, features
from modalie.extraction.phrases import Phrase, parts, phrase
from modalie.extraction.prose import is_english_verb, why_not_prose
from modalie.extraction.subjects import antecedent
from modalie.limits import TRIPLES_A_CLAUSE, most_triples
from modalie.records import SourceTriple
from modalie.rewrite.event import find_event
from modalie.rewrite.locate import Field, Placement, cut

_IMPLIED = "is"


class Extraction(NamedTuple):
    source: SourceTriple
    placement: Placement
    features: dict[str, float]


def extract(analysis: Analysis, warnings: list[str]) -> list[Extraction]:
    """In the order of their verbs."""
    if cause := why_not_prose(analysis):
        warnings.append(f"no triples were cut: {cause}")
        return []
    found: list[Extraction] = []
    most = most_triples(analysis.text)
    for frame in frames(analysis):
        if not frame.relation or is_english_verb(frame.verb):
            found += _extractions(analysis, frame, warnings)
        if len(found) > most:
            warnings.append(f"only the first {most:,} triples were cut")
            return found[:most]
    return found


def _extractions(analysis: Analysis, frame: Frame, warnings: list[str]) -> Iterator[Extraction]:
    verb = frame.verb
    # A noun's phrase leaves out the clause that this triple is about.
    leave = {verb, *frame.relation, *verb.ancestors()}
    denied = any(word.form in ("not", "never") for word in frame.relation)
    subjects = _subjects(analysis, frame, leave)
    arguments = [
        [phrase(analysis, head, leave, whole=True)]
        if head.is_verb
        else parts(analysis, head, verb, leave - {head}, denied=denied)
        for head in frame.arguments
    ]
    count = len(subjects) * prod(map(len, arguments))
    if count > TRIPLES_A_CLAUSE:
        warnings.append(
            f"the lists around {verb.text!r} stay whole: {count:,} triples is past the limit of {TRIPLES_A_CLAUSE}"
        )
        subjects = [phrase(analysis, frame.subject, leave)] if frame.subject else subjects
        arguments, count = [[phrase(analysis, head, leave)] for head in frame.arguments], 1
    relation = _field(frame.relation) if frame.relation else cut(_IMPLIED)
    for subject, *chosen in product(subjects, *arguments):
        chosen = [words for words in chosen if words]
        fields = [_field(words) for words in (subject, *(chosen or [[]]))]
        shape = features(analysis, frame, subject, chosen, count)
        texts = [field.text for field in fields]
        source = SourceTriple(texts[0], relation.text, texts[1], tuple(texts[2:]), confidence(shape), verb.start)
        placement = Placement(analysis, verb, fields[0], relation, fields[1:])
        if find_event(placement).verb is verb:  # or this is "is able", and the frame of "bind" says it all
            yield Extraction(source, placement, shape)


def _subjects(analysis: Analysis, frame: Frame, leave: set[Word]) -> list[Phrase]:
    head = frame.subject
    if head is None:
        return [[]]
    if head.index < frame.verb.index and frame.verb in head.subtree():  # "A, which binds, and B": B is no part of it
        later = {child for child in head.children if child.index > frame.verb.index}
        return [phrase(analysis, head, leave | later | set(head.all("case")))]
    whose, owner = head.child_in(("whose",)), antecedent(frame.verb)
    if whose is not None and owner is not None:  # "the firm whose plant closed"
        return [phrase(analysis, owner, leave) + phrase(analysis, head)]
    return parts(analysis, head, frame.verb, leave | set(head.all("case")), denied=False)


def _field(words: Phrase) -> Field:
    """Spaced as in the sentence."""
    text, spans, end = "", [], None
    for word in words:
        if end is not None and word.start != end:
            text += " "
        spans.append((len(text), len(text) + len(word.text)))
        text += word.text
        end = word.end
    return Field(text, spans, [word.form for word in words], list(words))
