"""Edges that need no labeller: our own triples as a language model would write them, and corrupted copies."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from modalie.extraction.triples import extract
from modalie.judging.links import event_above
from modalie.judging.meanings import agreement, families_of, side_of
from modalie.judging.stems import has_content, shortest_lemma
from modalie.judging.wording import relation_of
from modalie.lab.corpora.edges import Label
from modalie.lexicon import words
from modalie.lexicon.relations import BOTH_WAYS
from modalie.records import Edge
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import is_passive, lemma

Labelled = tuple[Edge, Label]
AS_READ: frozenset[str] = frozenset()  # whatever verdict its event's reading gives
UNSUPPORTED = Label(frozenset({"unsupported"}))
_TRIED_AS_OPPOSITES = 300
_OFTEN_BOTH_WAYS = BOTH_WAYS | words("be with know call mean")


def own_edges(analysis: Analysis, start: int, random: Random) -> Iterator[Labelled]:
    """`start` is where the analysed text would start in its passage."""
    for one in extract(analysis, []):
        verb, subject = one.placement.verb, one.placement.subject.head
        for field in one.placement.objects[:2]:
            if subject is None or field.head is None:
                continue
            preposition = field.head if field.head.relation in ("prep", "agent") else None
            object_ = preposition.child("pobj") if preposition else field.head
            if object_ is not None and subject.is_noun and (object_.is_noun or object_.relation == "acomp"):
                edge = _edge(_name(subject, random), verb, preposition, _name(object_, random), random)
                yield edge, Label(AS_READ, start + verb.start)
    for word in analysis.words:
        if word.is_noun and event_above(word) and (link := _noun_link(word, random)) and random.random() < 0.3:
            yield link, Label(AS_READ, None)


def _edge(subject: str, verb: Word, preposition: Word | None, object_: str, random: Random) -> Edge:
    if not verb.is_verb:
        return Edge(subject, "IS_A", object_)
    if preposition is not None and preposition.relation == "agent" and random.random() < 0.6:
        return Edge(object_, lemma(verb), subject)
    if preposition is None and verb.form.endswith("ed") and not is_passive(verb) and random.random() < 0.2:
        return Edge(object_, f"{verb.form} by", subject)
    parts = [verb.form, *(word.form for word in verb.all("prt")), *([preposition.form] if preposition else [])]
    return Edge(subject, " ".join(parts), object_)


def _noun_link(noun: Word, random: Random) -> Edge | None:
    """As in "the rate of growth", "Acme's plant"."""
    above = noun.head
    if above is not None and noun.relation == "poss":
        return Edge(_name(noun, random), "has", _name(above, random))
    if above is not None and noun.relation == "pobj" and above.head is not None and above.head.is_noun:
        return Edge(_name(above.head, random), above.form, _name(noun, random))
    return None


def _name(head: Word, random: Random) -> str:
    kept = [word for word in head.all("compound", "amod", "nummod") if word.tag == "NNP" or random.random() < 0.7]
    return " ".join(word.text for word in (*kept, head) if word.index <= head.index)


def corrupted(edge: Edge, others: Sequence[Edge], foreign: Sequence[Edge], random: Random) -> Iterator[Labelled]:
    """With the other direction, another entity of its passage or of any, and another relation. A few stay true."""
    relation = relation_of(edge.relation)
    if _OFTEN_BOTH_WAYS.isdisjoint(map(shortest_lemma, (*relation.forms, *relation.prepositions))):
        yield Edge(edge.object, edge.relation, edge.subject), UNSUPPORTED
    for side in ("subject", "object"):
        alike = {getattr(one, side) for one in others if relation_of(one.relation).forms == relation.forms}
        taken = set().union(*map(words_in, (edge.subject, edge.object, *alike)))
        names = [name for one in others for name in (one.subject, one.object) if taken.isdisjoint(words_in(name))]
        if names:
            yield replace(edge, **{side: random.choice(names)}), UNSUPPORTED
    side, stranger = random.choice(("subject", "object")), random.choice(foreign)
    if (words_in(edge.subject) | words_in(edge.object)).isdisjoint(words_in(name := getattr(stranger, side))):
        yield replace(edge, **{side: name}), UNSUPPORTED
    verb, other = relation.forms[0], relation_of(stranger.relation)
    if other.forms != relation.forms and set(families_of(verb)).isdisjoint(families_of(other.forms[0])):
        yield replace(edge, relation=stranger.relation), UNSUPPORTED
    for one in random.sample(foreign, min(len(foreign), _TRIED_AS_OPPOSITES)) if side_of(verb) else ():
        other = relation_of(one.relation)
        if other.shape == relation.shape and agreement([verb], other.forms[:1]) < 0:
            yield replace(edge, relation=one.relation), UNSUPPORTED
            break


def words_in(name: str) -> set[str]:
    return {shortest_lemma(word) for word in name.lower().split() if has_content(word)}
