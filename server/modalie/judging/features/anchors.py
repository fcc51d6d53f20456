"""The word that would state the relation: its likeness to it, its reading, and how the mentions stand to it."""

from collections.abc import Sequence
from typing import NamedTuple

from modalie.judging.features.common import LONGEST_ROUTE, Features, Sought
from modalie.judging.index import CLOSE, DERIVED
from modalie.judging.links import Link, event_above, is_event
from modalie.judging.meanings import agreement, families_of
from modalie.judging.mentions import Mention
from modalie.judging.readings import verdict_alone
from modalie.judging.routes import route
from modalie.judging.stems import shortest_lemma
from modalie.judging.verdicts import verdict_of, verdict_on
from modalie.lexicon.function_words import PREPOSITIONS
from modalie.scheme import NO_PREDICATE, PLAIN_FACT
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import PREDICATIVES, SUBJECTS, is_passive

_AGENCY = {">by": 1.0, ">poss": 0.5, ">dobj": -1.0, ">attr": -0.5, ">of": -0.5}


class _Role(NamedTuple):
    name: str
    features: Features
    step: str = ""  # as `name`, but with its preposition
    words: Sequence[Word] = ()  # from the anchor to the mention
    agency: float = 0.0  # 1 for the doer, -1 for what it is done to


def of_anchor(link: Link, sought: Sought) -> Features:
    pair, anchor, relation = link.pair, link.anchor, sought.relation
    like, akin = sought.like(anchor), sought.is_akin(anchor)
    lexical = "same" if like >= DERIVED else "akin" if akin else "close" if like >= CLOSE else "other"
    kind = "event" if is_event(anchor) or is_passive(anchor) else anchor.tag[:2]
    subject, object_ = _role("s", pair.subject, anchor, pair.analysis), _role("o", pair.object, anchor, pair.analysis)
    family = next(iter(families_of(anchor.form)), None)
    forward = subject.agency > object_.agency
    above = _above(pair.analysis, anchor)
    source = "phrase" if link.event is None else "own" if link.event is anchor else "governed"
    numbers = [
        *subject.features.numbers,
        *object_.features.numbers,
        *above.numbers,
        *_slots(anchor, sought, subject, object_),
        like,
        sought.index.alike(relation.forms[0]).get(anchor.form, 0.0),
        anchor in pair.between,
        anchor is pair.top,
        anchor in pair.subject.words,
        anchor in pair.object.words,
        akin,
        bool(sought.families and family and not akin),
        agreement(relation.forms, [anchor.form]),
        link.chance,
        link.event is None,
        link.event in pair.between,
    ]
    signs = [
        *subject.features.signs,
        *object_.features.signs,
        *above.signs,
        f"anchor {kind} {lexical}",
        f"anchor is {shortest_lemma(anchor.form)}",
        f"anchor in {family}",
        f"{sought.kind}: anchor {lexical}",
        f"{sought.kind}: anchor in {family} {forward}",
        f"{sought.kind}: {family} {subject.step} {object_.step}",
        f"{sought.kind}: anchor is {shortest_lemma(anchor.form)} {forward}",
        f"{sought.lemma}: anchor in {family}",
        f"{sought.kind}: s {subject.name}",
        f"{sought.kind}: o {object_.name}",
        f"roles {subject.name} {kind} {object_.name}",
        f"{sought.kind}: roles {subject.name} {object_.name}",
        f"{relation.shape}: {subject.name} {kind} {object_.name}",
        f"{relation.shape}: {lexical} s {subject.name} {kind}",
        f"{relation.shape}: {lexical} o {object_.name} {kind}",
        f"reads {verdict_of(link.reading)} {source}",
        f"gives {verdict_on(relation, link.reading)} {bool(relation.modality)} {relation.denies}",
        *(f"why {name}" for name in link.reading.why),
    ]
    return Features(numbers, signs)


def _slots(anchor: Word, sought: Sought, subject: _Role, object_: _Role) -> list[float]:
    """Whether the edge points the way that the text does, and whether others fill the places that it claims."""
    relation, like = sought.relation, sought.like(anchor)
    reached = {*subject.words, *object_.words}
    left = [child for child in _predicate_of(anchor).children if child not in reached and child is not anchor]
    own = [child for child in anchor.children if child.form in relation.prepositions]
    direction = subject.agency - object_.agency
    agrees = (
        abs(direction) if sought.both_ways else -direction if relation.shape.startswith("participle") else direction
    )
    return [
        direction * (not sought.both_ways),
        agrees,
        agrees * (like >= DERIVED),
        agrees * like,
        agrees * sought.is_akin(anchor),
        any(child.relation in SUBJECTS and child.tag[0] != "W" for child in left),
        any(child.relation in ("dobj", "attr") for child in left),
        any(child.relation == "agent" for child in left),
        any(child in object_.words for child in own),
        any(child in subject.words for child in own),
        bool(own) and reached.isdisjoint(own),
        not set(subject.words[1:]).isdisjoint(object_.words),
    ]


def _role(side: str, mention: Mention, anchor: Word, analysis: Analysis) -> _Role:
    if mention.top is None:
        filled = f"{bool(anchor.child('nsubj', 'agent'))} {bool(anchor.child('dobj'))}"
        return _Role("unsaid", Features([0.0] * 6, [f"{side} unsaid {filled}"]))
    words, _, steps = route(analysis, anchor, mention.top)
    own = around = 0.0
    predicate = _predicate_of(anchor)
    if (guess := predicate.guess) is not None and (predicate.is_verb or predicate.relation == "appos"):
        own = min(guess.chance_of_subject([*mention.words, *mention.top.conjuncts()]), 1.0)
        around = min(guess.chance_of_subject(word for word in words[1:] if word is not predicate), 1.0)
    as_subject = ">dobj" if is_passive(anchor) else "subject"  # "was sold" has what "sold it" has
    role = as_subject if own > 0.5 else f"in {as_subject}" if around > 0.5 else steps[0] if steps else "itself"
    role = "subject" if role == ">by" and is_passive(anchor) else role
    numbers = [
        own,
        around,
        min(len(steps), LONGEST_ROUTE) / 3,
        any(map(is_event, words[1:-1])),
        mention.top.index < anchor.index,
        min(abs(mention.top.index - anchor.index), 30) / 15,
    ]
    signs = [
        f"{side} role {role}",
        f"{side} first {steps[:1]}",
        f"{side} second {steps[1:2]}",
        f"{side} last {steps[1:][-1:]}",
        f"{side} way {steps if len(steps) < 4 else 'long'}",
    ]
    name = "preposition" if role[1:] in PREPOSITIONS and role[1:] not in ("by", "of") else role
    by_step = _AGENCY.get(steps[0], 0.0) if steps and around < 0.5 else 0.0
    agency = by_step + (-around if is_passive(anchor) else around)
    return _Role(name + "+" * (len(steps) > 1 and own <= 0.5), Features(numbers, signs), role, words, agency)


def _predicate_of(anchor: Word) -> Word:
    """The "is" of "is useful for", which has the subject."""
    first = anchor.first_conjunct()
    return first.head if first.head and first.relation in PREDICATIVES and not anchor.is_verb else anchor


@remembered
def _above(analysis: Analysis, anchor: Word) -> Features:
    """What stands above the anchor tells whether it is taken for granted."""
    above = event_above(anchor.head) if anchor.head else None
    guess = anchor.guess
    numbers = [
        guess.as_predicate().chance_of(PLAIN_FACT) if guess else 1.0,
        guess.chance_of(NO_PREDICATE) if guess else 0.0,
        bool(anchor.reached_by),
        anchor.trigger is not None,
        any(word.trigger for word in anchor.ancestors()[:3]),
    ]
    signs = [
        f"anchor as {anchor.first_conjunct().relation} {anchor.tag}",
        f"under {above and verdict_alone(analysis, above)}",
        *(f"with {child.form}" for child in anchor.all("det", "aux")),
    ]
    signs += [f"above {step}" for step in route(analysis, anchor, above).steps[:3]] if above else []
    return Features(numbers, signs)
