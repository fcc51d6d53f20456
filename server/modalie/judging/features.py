"""What the head is told of a link."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from modalie.events.event import read_event
from modalie.events.reading import fold
from modalie.judging.index import CLOSE, DERIVED, Index
from modalie.judging.links import Link, Pair, event_above, is_event, relation_likeness
from modalie.judging.mentions import Mention
from modalie.judging.routes import route
from modalie.judging.stems import shortest_lemma
from modalie.judging.verdicts import verdict_of, verdict_on
from modalie.judging.wording import Relation, Wording
from modalie.lexicon.function_words import PREPOSITIONS
from modalie.lexicon.negatives import NEGATIVES
from modalie.lexicon.relations import FAMILIES, SCALES
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import SUBJECTS, is_passive

_MODIFIERS = ("compound", "amod", "nummod", "nmod", "poss")
_WHO_WRITES_AND_READS = ("company", "researchers", "user", "patient")  # what "we" and "you" stand for
_LONGEST_ROUTE = 8
_AGENCY = {">by": 1.0, ">poss": 0.5, ">dobj": -1.0, ">attr": -0.5, ">of": -0.5}
_FAMILY = {lemma: family for family, listed in FAMILIES.items() for lemma in listed}
_SIDES = {
    lemma: (scale, side) for scale, sides in enumerate(SCALES) for side, listed in enumerate(sides) for lemma in listed
}


class Row(NamedTuple):
    numbers: list[float]
    signs: list[str]  # each has a learned vector
    words: tuple[Sequence[str], ...]  # bags of them: the relation's, the anchor, and those between the mentions


def rows_of(links: Sequence[Link], wording: Wording, index: Index) -> list[Row]:
    describer = _Describer(wording, index, links)
    return [describer.row(link) for link in links]


class _Describer:
    """Many links share a pair, and many pairs a mention."""

    def __init__(self, wording: Wording, index: Index, links: Sequence[Link]) -> None:
        self._wording, self._index = wording, index
        self._likeness = relation_likeness(wording, index)
        relation = wording.relation
        self._family = (
            "having" if relation.shape.startswith("has") else _FAMILY.get(shortest_lemma(relation.forms[0]), "other")
        )
        self._kind = self._family + " by" * relation.shape.endswith("by")
        self._pairs = list(dict.fromkeys(link.pair for link in links))
        self._best_subject = max((pair.subject.score for pair in self._pairs), default=0.0)
        self._best_object = max((pair.object.score for pair in self._pairs), default=0.0)
        self._best_anchor = max((self._like(link.anchor) for link in links), default=0.0)
        self._mentions: dict[Mention, tuple[list[float], list[str]]] = {}
        self._described = {pair: self._of_pair(pair) for pair in self._pairs}

    def row(self, link: Link) -> Row:
        pair, anchor, relation = link.pair, link.anchor, self._wording.relation
        numbers, signs, between = self._described[pair]
        like, passive = self._like(anchor), is_passive(anchor)
        lexical = "same" if like >= DERIVED else "close" if like >= CLOSE else "other"
        kind = "passive" if passive else "event" if is_event(anchor) else anchor.tag[:2]
        subject, object_ = (
            _role("s", pair.subject, anchor, pair.analysis),
            _role("o", pair.object, anchor, pair.analysis),
        )
        family = _FAMILY.get(shortest_lemma(anchor.form))
        verdict = verdict_of(link.reading)
        reading_numbers, reading_signs = _around(pair.analysis, anchor)
        return Row(
            [
                *numbers,
                *subject.numbers,
                *object_.numbers,
                *reading_numbers,
                like,
                like - self._best_anchor,
                self._index.alike(relation.forms[0]).get(anchor.form, 0.0),
                anchor in pair.between,
                anchor is pair.top,
                anchor in pair.subject.words,
                anchor in pair.object.words,
                *_slots(link, relation, like, subject, object_),
                family == self._family,
                _agreement(relation.forms, [anchor.form]),
                link.chance,
                link.event is None,
                link.event in pair.between,
            ],
            [
                *signs,
                *subject.signs,
                *object_.signs,
                *reading_signs,
                f"anchor {kind} {lexical}",
                f"anchor is {shortest_lemma(anchor.form)}",
                f"anchor in {family}",
                f"{self._kind}: anchor in {family} {subject.agency > object_.agency}",
                f"{self._kind}: s {subject.name}",
                f"{self._kind}: o {object_.name}",
                f"roles {subject.name} {kind} {object_.name}",
                f"{relation.shape}: {subject.name} {kind} {object_.name}",
                f"{relation.shape}: {lexical} s {subject.name} {kind}",
                f"{relation.shape}: {lexical} o {object_.name} {kind}",
                f"reads {verdict} {'phrase' if link.event is None else 'own' if link.event is anchor else 'governed'}",
                f"gives {verdict_on(relation, link.reading)} {bool(relation.modality)} {relation.denies}",
                *(f"why {name}" for name in link.reading.why),
            ],
            (relation.forms, [anchor.form], between or [anchor.form]),
        )

    def _like(self, word: Word) -> float:
        return self._likeness.get(word.form, 0.0)

    def _of_pair(self, pair: Pair) -> tuple[list[float], list[str], list[str]]:
        index, wording, relation, steps = self._index, self._wording, self._wording.relation, pair.steps
        subject, object_ = pair.subject, pair.object
        subject_numbers, subject_signs = self._of_mention("s", wording.subject, subject, pair)
        object_numbers, object_signs = self._of_mention("o", wording.object, object_, pair)
        named = {*subject.words, *object_.words}
        inner = [word for word in pair.between if word not in named]
        near = {word.form for word in inner} | {child.form for word in pair.between for child in word.children}
        near_enough = [
            max((index.alike(form).get(other, 0.0) for other in near), default=0.0) for form in relation.forms
        ]
        in_sentence = [index.likeness(form, pair.at) for form in relation.forms]
        on_the_way = {word.form for word in pair.between}
        prepositions = on_the_way & PREPOSITIONS
        distance = subject.top.index - object_.top.index if subject.top and object_.top else 0
        edge_forms = (*relation.forms, *subject.spelling.forms, *object_.spelling.forms)
        events = [word for word in pair.between if is_event(word)]
        numbers = [
            *subject_numbers,
            *object_numbers,
            subject.score - self._best_subject,
            object_.score - self._best_object,
            pair.rank - self._pairs[0].rank,
            len(named) < len(subject.words) + len(object_.words),
            subject.top is object_.top,
            min(len(steps), _LONGEST_ROUTE) / 4,
            min(len(events), 4) / 2,
            min(abs(distance), 40) / 20,
            (distance > 0) - (distance < 0),
            max(map(self._like, inner), default=0.0),
            max(near_enough),
            min(near_enough),
            max(in_sentence),
            min(in_sentence),
            max(self._likeness.values(), default=0.0),
            not prepositions.isdisjoint(relation.prepositions),
            bool(relation.prepositions) and near.isdisjoint(relation.prepositions),
            _agreement(edge_forms, near | on_the_way),
            not NEGATIVES.isdisjoint(near),
            any(word.trigger or word.reached_by for word in pair.between if not word.is_verb),
            any(word.triggers_nearby for word in pair.between),
            any(_plain_verdict(pair.analysis, event) != "fact" for event in events),
            len(relation.forms) > 1,
            any(_FAMILY.get(shortest_lemma(word.form)) == self._family for word in inner),
            "respectively" in pair.analysis.by_form,
            sum(1 - one.score for one in (subject, object_) if one.top) * min(len(steps), _LONGEST_ROUTE) / 4,
            min(len(pair.analysis.words), 80) / 40,
        ]
        way = " ".join(steps) if len(steps) < 4 else "long"
        signs = [
            *subject_signs,
            *object_signs,
            f"shape {relation.shape}",
            f"relation {shortest_lemma(relation.forms[0])}",
            f"preposition {relation.prepositions[-1:]}",
            f"way {way}",
            f"family {self._kind}",
            f"{self._kind}: way {way}",
            f"{self._kind}: {'forward' if distance < 0 else 'back'} {min(len(events), 2)}",
            f"beside {_beside(pair)}",
            *{f"{self._kind}: step {step}": None for step in steps[:_LONGEST_ROUTE]},
            f"{relation.shape}: way {way}",
            f"top {pair.top.tag[:2]}",
            *{f"step {step}": None for step in steps[:_LONGEST_ROUTE]},
        ]
        return numbers, signs, [word.form for word in inner if word.relation != "conj" or word.is_verb]

    def _of_mention(self, side: str, name: str, mention: Mention, pair: Pair) -> tuple[list[float], list[str]]:
        if (known := self._mentions.get(mention)) is not None:
            return known
        index, at, forms, top = self._index, pair.at, mention.spelling.forms, mention.top
        likenesses = mention.likenesses or (0.0,) * len(forms)
        anywhere = [max(index.alike(form).values(), default=0.0) for form in forms]
        missing = [
            form
            for form, here, best in zip(forms, likenesses, anywhere, strict=True)
            if here < 0.75 and best >= DERIVED
        ]
        modifiers = [child for word in mention.words for child in word.children if child.relation in _MODIFIERS]
        others = [word for word in modifiers if word not in mention.words]
        head = index.vectors.of(forms[mention.spelling.head])
        unnamed = top is None or mention.pronoun
        numbers = [
            mention.score,
            likenesses[mention.spelling.head],
            min(likenesses),
            sum(likeness >= 0.8 for likeness in likenesses) / len(forms),
            min(len(forms), 6) / 3,
            sum(best >= DERIVED for best in anywhere) / len(forms),
            len(missing) / len(forms),
            any(index.likeness(form, at) >= DERIVED for form in missing),
            any(form[0].isdigit() and likeness < CLOSE for form, likeness in zip(forms, likenesses, strict=True)),
            min(len(others), 2) / 2,
            bool(others) and min(likenesses) < 0.8,
            self._rivalry([form for form, likeness in zip(forms, likenesses, strict=True) if likeness < 0.85], others),
            index.coverage(name, at),
            index.coverage(name, at - 1),
            index.coverage(name, 0) * unnamed,
            top is None,
            mention.pronoun,
            mention.pronoun and top in pair.analysis.referents,
            top is not None and top.tag.startswith("NNP"),
            top is not None and index.alike(forms[mention.spelling.head]).get(top.form, 0.0) >= CLOSE,
            top is not None and bool(top.relation == "conj" or top.child("conj")),
            *(float(head @ index.vectors.of(word)) if unnamed else 0.0 for word in _WHO_WRITES_AND_READS),
        ]
        signs = (
            [f"{side} is {top.form if mention.pronoun else top.tag[:2]}", f"{side} as {top.relation}"] if top else []
        )
        self._mentions[mention] = numbers, signs
        return numbers, signs

    def _rivalry(self, unmatched: list[str], others: list[Word]) -> float:
        """How much another word has taken the place of one of the name's: "Level 2" for Level 1."""
        vector = self._index.vectors.of
        return max((float(vector(form) @ vector(word.form)) for form in unmatched for word in others), default=0.0)


def _beside(pair: Pair) -> str:
    """The word between two mentions that stand together, which holds where the tree is wrong: "Lyon, France"."""
    if not (pair.subject.words and pair.object.words):
        return "unsaid"
    first, second = (sorted(word.index for word in one.words) for one in (pair.subject, pair.object))
    order, start, end = (">", first[-1], second[0]) if first[0] < second[0] else ("<", second[-1], first[0])
    return (
        "within"
        if end <= start
        else "apart"
        if end - start > 2
        else order + "".join(pair.analysis.forms[start + 1 : end])
    )


def _slots(link: Link, relation: Relation, like: float, subject: "_Role", object_: "_Role") -> list[float]:
    """Whether the edge points the way that the text does, and whether others fill the places that it claims."""
    anchor = link.anchor
    reached = {*subject.words, *object_.words}
    left = [child for child in anchor.children if child not in reached]
    own = [child for child in anchor.children if child.form in relation.prepositions]
    direction = subject.agency - object_.agency
    turned = relation.shape.startswith("participle") or relation.shape.endswith("by")
    agrees = -direction if turned else direction
    return [
        direction,
        agrees,
        agrees * (like >= DERIVED),
        agrees * like,
        any(child.relation in SUBJECTS and child.tag[0] != "W" for child in left),
        any(child.relation in ("dobj", "attr") for child in left),
        any(child.relation == "agent" for child in left),
        any(child in object_.words for child in own),
        any(child in subject.words for child in own),
        bool(own) and reached.isdisjoint(own),
        len(set(subject.words[1:]).intersection(object_.words)) > 0,
    ]


class _Role(NamedTuple):
    name: str
    numbers: list[float]
    signs: list[str]
    words: Sequence[Word] = ()  # from the anchor to the mention
    agency: float = 0.0  # 1 for the doer, -1 for what it is done to


def _role(side: str, mention: Mention, anchor: Word, analysis: Analysis) -> _Role:
    """How the mention stands to the anchor."""
    if mention.top is None:
        return _Role(
            "unsaid", [0.0] * 5, [f"{side} unsaid {bool(anchor.child('nsubj', 'agent'))} {bool(anchor.child('dobj'))}"]
        )
    words, _, steps = route(analysis, anchor, mention.top)
    own = around = 0.0
    if (guess := anchor.guess) is not None and anchor.is_verb:
        own = min(guess.chance_of_subject([*mention.words, *mention.top.conjuncts()]), 1.0)
        around = min(guess.chance_of_subject(words[1:]), 1.0)
    role = "subject" if own > 0.5 else "in subject" if around > 0.5 else steps[0] if steps else "itself"
    passes_a_verb = any(map(is_event, words[1:-1]))
    numbers = [own, around, min(len(steps), _LONGEST_ROUTE) / 3, passes_a_verb, mention.top.index < anchor.index]
    signs = [
        f"{side} role {role}",
        f"{side} first {steps[:1]}",
        f"{side} second {steps[1:2]}",
        f"{side} last {steps[1:][-1:]}",
        f"{side} way {steps if len(steps) < 4 else 'long'}",
    ]
    role = "preposition" if role[1:] in PREPOSITIONS and role[1:] not in ("by", "of") else role
    agency = (-around if is_passive(anchor) else around) + (
        _AGENCY.get(steps[0], 0.0) if steps and around < 0.5 else 0.0
    )
    return _Role(role + "+" * (len(steps) > 1 and own <= 0.5), numbers, signs, words, agency)


@remembered
def _around(analysis: Analysis, anchor: Word) -> tuple[list[float], list[str]]:
    """What stands above the anchor, which tells whether it is taken for granted."""
    above = event_above(anchor.head) if anchor.head else None
    guess = anchor.guess
    numbers = [
        guess.as_predicate().chance_of("F") if guess else 1.0,
        guess.chance_of("x") if guess else 0.0,
        bool(anchor.reached_by),
        anchor.trigger is not None,
        any(word.trigger for word in anchor.ancestors()[:3]),
    ]
    signs = [
        f"anchor as {anchor.first_conjunct().relation} {anchor.tag}",
        f"under {above and _plain_verdict(analysis, above)}",
    ]
    signs += [f"above {step}" for step in route(analysis, anchor, above).steps[:3]] if above else []
    signs += [f"with {child.form}" for child in anchor.all("det", "aux")]
    return numbers, signs


@remembered
def _plain_verdict(analysis: Analysis, event: Word) -> str:
    return verdict_of(fold(read_event(analysis, event).reading.layers))


def _agreement(ours: Iterable[str], theirs: Iterable[str]) -> float:
    """1 where both are on one side of a scale, as "raises" and "higher" are; -1 where only on opposite sides."""
    if not (wanted := set(_sides(ours))):
        return 0.0
    found = set(_sides(theirs))
    return -1.0 if any((scale, 1 - side) in found for scale, side in wanted - found) else float(bool(wanted & found))


def _sides(forms: Iterable[str]) -> Iterator[tuple[int, int]]:
    return filter(None, map(_side, forms))


@lru_cache(maxsize=1 << 13)
def _side(form: str) -> tuple[int, int] | None:
    return _SIDES.get(form) or _SIDES.get(shortest_lemma(form))
