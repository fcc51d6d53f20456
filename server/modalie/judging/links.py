"""The ways in which a sentence might state an edge: two mentions, and the word that links them."""

from collections.abc import Iterator, Mapping
from itertools import product

import msgspec

from modalie.events.reading import Reading
from modalie.judging.index import Index
from modalie.judging.meanings import agreement
from modalie.judging.mentions import Mention, mentions_of
from modalie.judging.readings import reading_of_event, reading_of_phrase
from modalie.judging.routes import route
from modalie.judging.stems import has_content, shortest_lemma
from modalie.judging.wording import Wording
from modalie.lexicon.relations import ABSENCE
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import PREDICATIVES

_MOST_PAIRS = 5
_MOST_VERBS = 3  # between two mentions
_PAIR_MARGIN = 0.75
_A_STEP = 0.04  # of a pair's rank
_SHARED = 0.6  # likewise, where one mention has only the other's words
_STATES_IT = 0.45  # the least likeness to the relation, for a word that is not between the mentions
_NO_EVENTS = ("amod", "compound", "nmod", "aux", "auxpass", "prep", "mark")


class Pair(msgspec.Struct, gc=False, eq=False):
    at: int  # the sentence's number in the passage
    analysis: Analysis
    subject: Mention
    object: Mention
    between: tuple[Word, ...]  # the route from one to the other
    steps: tuple[str, ...]
    top: Word
    rank: float
    opposed: bool  # a verb between them is the relation's opposite: "lowers" for RAISES


class Link(msgspec.Struct, gc=False, eq=False):
    pair: Pair
    anchor: Word  # it states the relation
    event: Word | None  # whose reading it has. None for a phrase that is taken for granted: "Acme's plant"
    reading: Reading
    chance: float  # the encoder's, that this reading is right


def links_of(wording: Wording, index: Index, analyses: Mapping[int, Analysis]) -> list[Link]:
    pairs = [pair for at, analysis in analyses.items() for pair in _pairs(wording, index, at, analysis)]
    pairs.sort(key=lambda pair: -pair.rank)
    likeness = relation_likeness(wording, index)
    # The best pair of each sentence stays, as it may say otherwise than the rest.
    leading = {pair.at: pair for pair in reversed(pairs)}.values()
    kept = [pair for at, pair in enumerate(pairs) if at < _MOST_PAIRS or pair in leading]
    links = [link for pair in kept if pair.rank >= pairs[0].rank - _PAIR_MARGIN for link in _links(pair, likeness)]
    return links if any(map(_may_tell_of_absence, wording.relation.forms)) else list(map(_with_its_denial, links))


def _with_its_denial(link: Link) -> Link:
    """That a film lacks defects, or is free of them, is a fact. It denies that the film has, holds or shows any."""
    own = [word for word in (link.anchor, link.event) if word]
    said = [child for word in own for child in word.all(*PREDICATIVES)]
    named = (*link.pair.subject.words, *link.pair.object.words)
    if link.reading.denies or not any(word not in named and _tells_of_absence(word) for word in own + said):
        return link
    return msgspec.structs.replace(link, reading=msgspec.structs.replace(link.reading, negated=True))


def _may_tell_of_absence(form: str) -> bool:
    return form in ABSENCE or shortest_lemma(form) in ABSENCE


def _tells_of_absence(word: Word) -> bool:
    return _may_tell_of_absence(word.form) and (word.form != "free" or word.child_in(("of", "from")) is not None)


def relation_likeness(wording: Wording, index: Index) -> dict[str, float]:
    """Of the passage's words, to any of the relation's."""
    first, *others = wording.relation.forms
    likeness = dict(index.alike(first))
    for form in others:
        for other, value in index.alike(form).items():
            likeness[other] = max(value, likeness.get(other, 0.0))
    return likeness


def is_event(word: Word) -> bool:
    return word.is_verb and word.relation not in _NO_EVENTS


def event_above(word: Word) -> Word | None:
    above: Word | None = word
    while above is not None and not is_event(above):
        above = above.head
    return above


def _pairs(wording: Wording, index: Index, at: int, analysis: Analysis) -> Iterator[Pair]:
    subjects, objects = (mentions_of(name, index, at, analysis) for name in (wording.subject, wording.object))
    for subject, object_ in product(subjects, objects):
        start, end = subject.top or object_.top, object_.top or subject.top
        if start is None or end is None or not (subject.score or object_.score):
            continue
        if max(start.start, end.start) < analysis.setting.start and subject.top and object_.top:
            continue  # both are in the lead-in, which has a record of its own
        if subject.top is object_.top:  # (Company; HAS; Company Policy)
            start, end = (
                next((word for word in one.words if word not in other.words), start)
                for one, other in ((subject, object_), (object_, subject))
            )
            subject, object_ = msgspec.structs.replace(subject, top=start), msgspec.structs.replace(object_, top=end)
        words, top, steps = route(analysis, start, end)
        opposed = agreement(wording.relation.forms[:1], (word.form for word in words if is_event(word))) < 0
        rank = pair_rank(subject, object_, steps)
        yield Pair(at, analysis, subject, object_, words, steps, top or start, rank, opposed)


def pair_rank(one: Mention, other: Mention, steps: tuple[str, ...]) -> float:
    return one.rank + other.rank - _A_STEP * len(steps) - _SHARED * _overlap(one, other)


def _overlap(one: Mention, other: Mention) -> float:
    return len(set(one.words).intersection(other.words)) / max(min(len(one.words), len(other.words)), 1)


def _links(pair: Pair, likeness: dict[str, float]) -> Iterator[Link]:
    analysis = pair.analysis
    named = (*pair.subject.words, *pair.object.words)
    events = dict.fromkeys(_anchors(pair, likeness, named))
    for anchor in events:
        if is_event(anchor):
            yield Link(pair, anchor, anchor, *reading_of_event(analysis, anchor, pair.subject.words, pair.object.words))
            continue
        granted = reading_of_phrase(analysis, anchor, pair.between)
        apposition = next((word for word in pair.between if word.relation == "appos" and word is not pair.top), None)
        if event := event_above(anchor) or apposition:
            governed = Link(
                pair, anchor, event, *reading_of_event(analysis, event, pair.subject.words, pair.object.words)
            )
            if governed.reading != granted or event in pair.between:
                yield governed
            if event in pair.between and (governed.reading == granted or anchor.relation in ("acomp", "attr")):
                continue
        yield Link(pair, anchor, None, granted, 1.0)


def _anchors(pair: Pair, likeness: dict[str, float], named: tuple[Word, ...]) -> Iterator[Word]:
    def like(word: Word) -> float:
        return likeness.get(word.form, 0.0) - 0.3 * (word in named)

    analysis = pair.analysis
    verbs = sorted(filter(is_event, pair.between), key=lambda word: -like(word) - 0.1 * (word is pair.top))
    yield from verbs[:_MOST_VERBS]
    if not is_event(pair.top):
        yield pair.top
    if not (pair.subject.top and pair.object.top) and (event := event_above(pair.top)):
        yield event
    inner = [word for word in pair.between[1:-1] if has_content(word.form) and not is_event(word)]
    if inner and (like(best := max(inner, key=like)) >= _STATES_IT or not verbs or best.relation in ("acomp", "attr")):
        yield best
    alike = [
        word
        for form in analysis.vocabulary.intersection(likeness)
        if likeness[form] >= _STATES_IT and has_content(form)
        for word in analysis.by_form[form]
        if word.tag
    ]
    if alike:
        ends = pair.between[0].index, pair.between[-1].index
        yield max(alike, key=lambda word: (like(word) - 0.004 * sum(abs(word.index - end) for end in ends), word.index))
