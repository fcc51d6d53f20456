"""How well a mention fits its name."""

from modalie.judging.features.common import Features
from modalie.judging.index import CLOSE, DERIVED, Index
from modalie.judging.links import Pair
from modalie.judging.mentions import Mention
from modalie.judging.stems import shortest_lemma

_MODIFIERS = ("compound", "amod", "nummod", "nmod", "poss")
_WHO_WRITES_AND_READS = ("company", "researchers", "user", "patient")  # what "we" and "you" stand for
_FOUND = 0.8  # the likeness of a word of the name that the mention has


def of_mention(side: str, name: str, mention: Mention, pair: Pair, index: Index) -> Features:
    at, forms, top, vector = pair.at, mention.spelling.forms, mention.top, index.vectors.of
    head = forms[mention.spelling.head]
    likenesses = mention.likenesses or (0.0,) * len(forms)
    unmatched = [form for form, likeness in zip(forms, likenesses, strict=True) if likeness < _FOUND]
    elsewhere = [form for form in unmatched if index.has(form)]
    modifiers = [child for word in mention.words for child in word.children if child.relation in _MODIFIERS]
    others = [word for word in modifiers if word not in mention.words]
    unnamed = top is None or mention.pointing
    referent = pair.analysis.referents.get(top) if top else None
    prominence = index.prominence(name, at)
    numbers = [
        mention.score,
        likenesses[mention.spelling.head],
        min(likenesses),
        1 - len(unmatched) / len(forms),
        min(len(forms), 6) / 3,
        sum(map(index.has, forms)) / len(forms),
        any(map(index.has, forms)),
        len(elsewhere) / len(forms),
        any(index.likeness(form, at) >= DERIVED for form in elsewhere),
        any(form[0].isdigit() for form in unmatched),
        min(len(others), 2) / 2,
        bool(others and unmatched),
        # Another word has taken the place of one of the name's: "Level 2" for Level 1.
        max((float(vector(form) @ vector(word.form)) for form in unmatched for word in others), default=0.0),
        head in unmatched and top is not None and top.relation in _MODIFIERS,  # "blood sugar" for Blood Pressure
        head in unmatched and not index.has(head),
        *prominence,
        *(value * unnamed for value in prominence),
        top is None,
        mention.pointing,
        referent is not None and mention.score < 0.5,
        referent is not None and mention.score >= 0.5,
        top is not None and top.tag.startswith("NNP"),
        top is not None and index.alike(head).get(top.form, 0.0) >= CLOSE,
        top is not None and bool(top.relation == "conj" or top.child("conj")),
        float(vector(head) @ vector(top.form)) if top and mention.pointing else 0.0,
        *(float(vector(head) @ vector(word)) if unnamed else 0.0 for word in _WHO_WRITES_AND_READS),
    ]
    signs = [f"{side} unnamed {shortest_lemma(head)}"] * unnamed
    if top is not None:
        signs += [f"{side} is {top.tag[:2]} {mention.pointing}", f"{side} as {top.relation}"]
        signs += [f"{side} points by {top.form}"] * mention.pointing
    return Features(numbers, signs)
