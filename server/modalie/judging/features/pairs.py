"""The way between two mentions, through the tree and along the line, which holds where the tree is wrong."""

from modalie.judging.features.common import LONGEST_ROUTE, Features, Sought
from modalie.judging.links import Pair, is_event
from modalie.judging.meanings import agreement
from modalie.judging.mentions import Mention
from modalie.judging.readings import verdict_alone
from modalie.judging.routes import route
from modalie.lexicon.function_words import PREPOSITIONS
from modalie.lexicon.negatives import NEGATIVES
from modalie.syntax.analysis import Word

_MOST_RIVALS = 4
_SHORT = 4  # words between two mentions


def inner_words(pair: Pair) -> list[Word]:
    return [word for word in pair.between if word not in pair.subject.words and word not in pair.object.words]


def of_pair(pair: Pair, sought: Sought) -> Features:
    tree, line = _through_the_tree(pair, sought), _along_the_line(pair, sought)
    rivals = [*_rivals(pair, pair.subject, pair.object), *_rivals(pair, pair.object, pair.subject)]
    return Features(tree.numbers + line.numbers + rivals, tree.signs + line.signs)


def _through_the_tree(pair: Pair, sought: Sought) -> Features:
    index, relation, kind, subject, object_ = sought.index, sought.relation, sought.kind, pair.subject, pair.object
    steps, inner = pair.steps[:LONGEST_ROUTE], inner_words(pair)
    near = {word.form for word in inner} | {child.form for word in pair.between for child in word.children}
    near_enough = [
        max(map(alike.__getitem__, near.intersection(alike)), default=0.0) for alike in map(index.alike, relation.forms)
    ]
    in_sentence = [index.likeness(form, pair.at) for form in relation.forms]
    on_the_way = {word.form for word in pair.between}
    events = [word for word in pair.between if is_event(word)]
    numbers = [
        not set(subject.words).isdisjoint(object_.words),
        subject.top is object_.top,
        len(steps) / 4,
        min(len(events), 4) / 2,
        max(map(sought.like, inner), default=0.0),
        max(near_enough),
        min(near_enough),
        max(in_sentence),
        min(in_sentence),
        max(sought.likeness.values(), default=0.0),
        not on_the_way.isdisjoint(relation.prepositions),
        bool(relation.prepositions) and near.isdisjoint(relation.prepositions),
        agreement(relation.forms, near | on_the_way),
        agreement((*subject.spelling.forms, *object_.spelling.forms), near | on_the_way),
        not NEGATIVES.isdisjoint(near),
        any(word.trigger or word.reached_by for word in pair.between if not word.is_verb),
        any(word.triggers_nearby for word in pair.between),
        any(verdict_alone(pair.analysis, event) != "fact" for event in events),
        len(relation.forms) > 1,
        any(map(sought.is_akin, inner)),
        any(sought.is_akin(word) for word in (*subject.words, *object_.words)),
        "respectively" in pair.analysis.by_form,
        sum(1 - one.score for one in (subject, object_) if one.top) * len(steps) / 4,
        min(len(pair.analysis.words), 80) / 40,
    ]
    way, preposition = " ".join(steps) if len(steps) < 4 else "long", "".join(relation.prepositions[-1:])
    signs = [
        f"shape {relation.shape}",
        f"relation {sought.lemma}",
        f"preposition {preposition}",
        f"preposition {preposition}: s {_preposition_of(subject)}",
        f"preposition {preposition}: o {_preposition_of(object_)}",
        f"way {way}",
        f"family {kind}",
        f"{kind}: way {way}",
        f"{kind}: events {min(len(events), 2)}",
        f"{relation.shape}: way {way}",
        f"top {pair.top.tag[:2]}",
        *(f"{opening}step {step}" for step in dict.fromkeys(steps) for opening in ("", f"{kind}: ")),
    ]
    return Features(numbers, signs)


def _preposition_of(mention: Mention) -> str | None:
    first = mention.top and mention.top.first_conjunct()
    return first.head.form if first and first.head and first.relation == "pobj" else None


def _along_the_line(pair: Pair, sought: Sought) -> Features:
    if not (pair.subject.words and pair.object.words):
        return Features([0.0] * 10, ["beside unsaid"])
    one, other = (sorted(word.index for word in side.words) for side in (pair.subject, pair.object))
    forward = one[0] < other[0]
    start, end = (one[-1], other[0]) if forward else (other[-1], one[0])
    words = pair.analysis.words[start + 1 : end]
    forms, order = [word.form for word in words], ">" if forward else "<"
    like = max(map(sought.like, words), default=0.0)
    turned = "by" in forms and not sought.relation.prepositions
    numbers = [
        min(len(words), 40) / 20,
        1.0 if forward else -1.0,
        like,
        like if forward != turned or sought.both_ways else -like,
        any(map(sought.is_akin, words)),
        min(sum(map(is_event, words)), 4) / 2,
        min(forms.count(","), 4) / 2,
        ";" in forms or any(word.relation == "mark" for word in words),
        forms.count("(") != forms.count(")"),
        not set(forms).isdisjoint(sought.relation.prepositions),
    ]
    outline = " ".join(word.form if word.form in PREPOSITIONS else word.tag[:1] for word in words if word.tag != "DT")
    beside = "within" if end <= start else order + outline if len(words) <= _SHORT else "apart"
    return Features(numbers, [f"beside {beside}", f"{sought.kind}: beside {beside}", f"{sought.kind}: {order}"])


def _rivals(pair: Pair, mention: Mention, other: Mention) -> list[float]:
    """Whether another number, or another name, stands nearer to the other mention than this one does."""
    own = next((word for word in mention.words if word.tag == "CD"), mention.top)
    if own is None or other.top is None or own.tag[:3] not in ("CD", "NNP"):
        return [0.0] * 3
    place, analysis = other.top.index, pair.analysis
    named = [word.index for word in (*mention.words, *other.words)]
    rivals = [
        word
        for word in analysis.words
        if word.tag[:3] == own.tag[:3]
        and word.relation != "compound"
        and all(abs(word.index - at) > 1 for at in named)
        and word not in own.conjuncts()
    ]
    rivals.sort(key=lambda word: abs(word.index - place))
    steps = [len(route(analysis, other.top, word).steps) for word in (own, *rivals[:_MOST_RIVALS])]
    return [
        bool(rivals),
        any(min(own.index, place) < word.index < max(own.index, place) for word in rivals),
        max(min(steps[0] - min(steps[1:], default=steps[0]), 3), -3) / 2,
    ]
