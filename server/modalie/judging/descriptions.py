"""A relation that is a whole description, as GraphRAG's are, cut down to what it first says of the two entities."""

from collections.abc import Sequence
from itertools import product

from modalie.judging.index import Index
from modalie.judging.links import event_above, is_event, pair_rank
from modalie.judging.mentions import Mention, mentions_of
from modalie.judging.readings import reading_of_event
from modalie.judging.routes import route
from modalie.judging.stems import lemmas
from modalie.judging.wording import Modality, Wording, forms_of, oriented, relation_of, spellings_of
from modalie.lexicon.function_words import RELATIVE_PRONOUNS
from modalie.records import Edge
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import PREDICATIVES, SUBJECTS, is_infinitive, is_passive

SENTENCES = 3  # of a description, that are read
_LONGEST_RELATION = 8  # in words
_NAMED = 0.4  # the least share of a name


def is_described(edge: Edge) -> bool:
    """It is long, or it holds both names: "Ann founded Acme"."""
    if " " not in edge.relation.strip():
        return False
    forms = forms_of(edge.relation)
    held = frozenset().union(*map(lemmas, forms))
    names = (spellings_of(edge.subject), spellings_of(edge.object))
    has_both = all(any(not held.isdisjoint(lemmas(form)) for one in name for form in one.forms) for name in names)
    return len(forms) > _LONGEST_RELATION or (has_both and len(forms) > 2)


def wording_in(edge: Edge, description: Index, analyses: Sequence[Analysis]) -> Wording:
    """The description gives the direction too, since GraphRAG's source and target stand in any order."""
    found = []
    for analysis in analyses:
        one, other = (_named(name, description, analysis) for name in (edge.subject, edge.object))
        if pairs := [(a.top, b.top, [a, b]) for a, b in product(one, other) if a.top and b.top and a.top is not b.top]:
            ranks = [pair_rank(a, b, route(analysis, start, end).steps) for start, end, (a, b) in pairs]
            return _between(edge, analysis, *pairs[ranks.index(max(ranks))])
        found.append((analysis, one[:1], other[:1]))
    for analysis, one, other in found[:1]:
        if verb := next((word for word in analysis.words if word.head is None and is_event(word)), None):
            start, end = ((named and named[0].top) or verb for named in (one, other))
            return _between(edge, analysis, start, end, [*one, *other])
    return Wording(edge.subject, relation_of(edge.relation), edge.object)


def _named(name: str, description: Index, analysis: Analysis) -> list[Mention]:
    return [one for one in mentions_of(name, description, 0, analysis) if one.score >= _NAMED and not one.pointing]


def _between(edge: Edge, analysis: Analysis, start: Word, end: Word, mentions: list[Mention]) -> Wording:
    way = route(analysis, start, end)
    named = {word for one in mentions for word in one.words}
    kept = [word for word in way.words if word not in named and (word.relation != "conj" or word.is_verb)]
    events = [word for word in way.words if is_event(word)]
    if above := None if kept else event_above(way.top or start):  # "Ann and Bo are partners"
        kept, events = [above], [above]
    if len(events) == 1 and (above or events[0] in (start, end)):
        kept += [word for word in events[0].all("dobj", *PREDICATIVES) if word not in named]
    verbs = [word for word in events if word is way.top] or events[:1]
    if clause := _telling_clause(way.words):
        kept, verbs = [word for word in kept if word is clause or clause in word.ancestors()], [*verbs, clause]
    kept = _less_its_opening(sorted(kept, key=by_index), named)
    relation = relation_of(" ".join(["is"] * any(map(is_passive, kept[:1])) + [word.form for word in kept]))
    readings = [reading_of_event(analysis, verb, (start,), (end,))[0] for verb in verbs]
    if reading := next((one for one in readings if not one.asserted or one.template), None):
        modality: Modality = "modal" if reading.template else "" if reading.rating == "true" else "hedging"
        relation = relation._replace(denies=reading.denies, modality=modality)
    subject, object_ = (edge.subject, edge.object) if start.index <= end.index else (edge.object, edge.subject)
    return oriented(subject, relation, object_)


def _telling_clause(way: Sequence[Word]) -> Word | None:
    """In "Ann is the chemist who founded Acme", what ties the two is "founded", and "chemist" only sorts her."""
    for word in way[1:-1]:
        if word.relation in ("relcl", "acl") and word.is_verb and not is_infinitive(word):
            subject = word.child(*SUBJECTS)
            sorts = word.head in way[1:-1] and _is_a_class(word.ancestors())
            return word if sorts and (subject is None or subject.form in RELATIVE_PRONOUNS) else None
    return None


def _is_a_class(upwards: list[Word]) -> bool:
    """As in "is a gene", "is one of the genes"."""
    one_of = [word.form for word in upwards[1:3]] == ["of", "one"]
    return upwards[2 * one_of].relation == "attr"


def _less_its_opening(kept: list[Word], named: set[Word]) -> list[Word]:
    """Less the "one of" of "is one of the symptoms of", and the noun of "Aspirin tablets relieve"."""
    if [word.form for word in kept[1:3]] == ["one", "of"] and len(kept) > 3:
        return [kept[0], *kept[3:]]
    if len(kept) > 1 and kept[0].relation in SUBJECTS and not named.isdisjoint(kept[0].all("compound")):
        return kept[1:]
    return kept
