"""Frames to triples in the sentence's own words, placed for the rewrite."""

from collections.abc import Iterator

import msgspec

from modalie.alignment.event import find_event
from modalie.alignment.placement import EMPTY, Field, Placement, cut
from modalie.extraction.actions import with_its_manner, with_whole_action
from modalie.extraction.clauses import Frame, frames
from modalie.extraction.confidence import confidence, features
from modalie.extraction.further import further_frames
from modalie.extraction.phrases import Phrase
from modalie.extraction.prose import is_english_verb, why_not_prose
from modalie.extraction.slots import slots_of
from modalie.extraction.tails import with_a_short_object
from modalie.lexicon.function_words import PREPOSITIONS
from modalie.limits import most_triples
from modalie.records import SourceTriple
from modalie.syntax.analysis import Analysis

_IMPLIED = cut("is")
_GLUED = frozenset(',;%-"') | {"'s"}  # these follow a gap with no space: "56%" of "56 and 44%"


class Extraction(msgspec.Struct, gc=False):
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
            further = further_frames(analysis, frame)
            for one in (with_a_short_object(analysis, frame, further), *further):
                found += _extractions(analysis, with_its_manner(analysis, one), warnings)
        if len(found) > most:
            warnings.append(f"only the first {most:,} triples were cut")
            return found[:most]
    return found


def _extractions(analysis: Analysis, frame: Frame, warnings: list[str]) -> Iterator[Extraction]:
    verb = frame.verb
    relation = _field(analysis.text, frame.relation) if frame.relation else _IMPLIED
    every = with_whole_action(analysis, frame, slots_of(analysis, frame, warnings))
    for slots in every:
        subject, *arguments = [_field(analysis.text, words) for words in slots]
        objects = list({field.text: field for field in arguments if field.found}.values())
        if frame.relation and verb in subject.found:
            continue  # "salt-induced" is one word, and no clause
        placement = Placement(analysis, verb, subject, relation, objects or [EMPTY])
        placement.event = find_event(placement)
        if placement.event.verb is verb:  # or this is "is able", and the frame of "bind" says it all
            shape = features(analysis, frame, subject.found, [field.found for field in objects], len(every))
            object_, *further = placement.objects
            texts = *_with_preposition(relation, object_), tuple([field.text for field in further])
            source = SourceTriple(subject.text, *texts, confidence(shape), verb.start)
            yield Extraction(source, placement, shape)


def _with_preposition(relation: Field, object_: Field) -> tuple[str, str]:
    """As Open IE systems cut it, and as the relation is named: (was made in; 1990)."""
    first = object_.found[0] if len(object_.found) > 1 else None
    if (
        first is None
        or first.relation not in ("prep", "agent")
        or first.form not in PREPOSITIONS
        or first.child("conj")
    ):
        return relation.text, object_.text
    return f"{relation.text} {first.text}", object_.text[object_.spans[1][0] :]


def _field(sentence: str, words: Phrase) -> Field:
    """Spaced as in the sentence."""
    text, spans, forms, end = "", [], [], words[0].start if words else 0
    for word in words:
        if word.start != end and not (word.form in _GLUED and sentence[word.start - 1] != " "):
            text += " "
        start, end = len(text), word.end
        text += word.text
        spans.append((start, len(text)))
        forms.append(word.form)
    return Field.of(text, spans, forms, words)
