"""Measures of the model's heads, in percent. A pair is a sentence as the corpus labels it, and as the model does."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import mean

from modalie.lab.corpora.labelled import Labelled, LabelledTrigger
from modalie.scheme import MODAL_VERBS, SCORED_FUNCTIONS, sense_at

Pairs = Sequence[tuple[Labelled, Labelled]]
Scores = dict[str, float]
_Keys = Callable[[LabelledTrigger], Iterable[Hashable]]
_CALIBRATION_BINS = 10


def f1(wanted: Iterable[Hashable], found: Iterable[Hashable]) -> float:
    wanted, found = set(wanted), set(found)
    return 200 * len(wanted & found) / max(len(wanted) + len(found), 1)


def share(outcomes: Iterable[bool]) -> float:
    counted = list(outcomes)
    return 100 * sum(counted) / max(len(counted), 1)


def function_scores(pairs: Pairs) -> Scores:
    """MiST's mF1: the mean over the six verbs of the mean F1 of their functions, less those with no instance."""
    uses: dict[str, list[tuple[list[str], list[str]]]] = {verb: [] for verb in MODAL_VERBS}
    plain_facts: list[bool] = []
    for wanted, found in pairs:
        functions = {modal.start: modal.functions for modal in found.modals}
        effects = {trigger.start: trigger.effects for trigger in found.triggers or ()}
        for modal in wanted.modals:
            uses.get(modal.text.lower(), []).append((modal.functions, functions.get(modal.start, [])))
            if effects.get(modal.start) == ["none"]:
                plain_facts.append("rhetorical" in modal.functions)
    macro, accuracy = {}, {}
    for verb, counted in SCORED_FUNCTIONS.items():
        if present := [name for name in counted if any(name in right for right, _ in uses[verb])]:
            macro[f"{verb} mF1"] = mean(
                f1(*({at for at, use in enumerate(uses[verb]) if name in use[side]} for side in (0, 1)))
                for name in present
            )
            decisions = ((name in right) == (name in said) for right, said in uses[verb] for name in counted)
            accuracy[f"{verb} accuracy"] = share(decisions)
    if not macro:
        return {}
    scores = {"function mF1": mean(macro.values()), **macro, "function accuracy": mean(accuracy.values()), **accuracy}
    return scores | ({"rhetorical precision": share(plain_facts)} if plain_facts else {})


def trigger_scores(pairs: Pairs) -> Scores:
    """Of the triggers' places and senses: all of them, then the six modal verbs alone."""
    measures: dict[str, _Keys] = {
        "trigger F1": lambda _: [None],
        "coarse sense F1": lambda trigger: [sense_at("coarse", trigger.sense)],
        "sense F1": lambda trigger: [sense_at("fine", trigger.sense)],
    }
    scores = {name: _f1_of(pairs, keys) for name, keys in measures.items()}
    return scores | {f"{name}, modal verbs": _f1_of(pairs, keys, verbs_only=True) for name, keys in measures.items()}


def sense_scores(pairs: Pairs) -> Scores:
    """Of the senses of triggers whose places were given."""
    outcomes = [
        (wanted, found is not None and sense_at("fine", wanted.sense) == sense_at("fine", found.sense))
        for wanted, found in _matched(pairs)
    ]
    return {
        "sense accuracy": share(right for _, right in outcomes),
        "sense accuracy, modal verbs": share(right for wanted, right in outcomes if _is_modal_verb(wanted)),
    }


def event_scores(pairs: Pairs) -> Scores:
    """Of pairs of trigger and event: by the event's head, and by its span, each where the corpus has them."""
    wanted = [trigger for row, _ in pairs for trigger in row.triggers or ()]
    scores = {}
    if any(trigger.events for trigger in wanted):
        scores["event F1"] = _f1_of(pairs, lambda trigger: trigger.events or ())
    if any(trigger.event_spans for trigger in wanted):
        scores["event span F1"] = _f1_of(pairs, lambda trigger: trigger.event_spans or ())
    return scores


def link_scores(pairs: Pairs) -> Scores:
    """For corpora that link only some triggers: how many of their links the model has."""
    return {
        "links found": share(
            found is not None and event in (found.events or ())
            for wanted, found in _matched(pairs)
            for event in wanted.events or ()
        )
    }


def trigger_outcomes(pairs: Pairs) -> list[tuple[float, bool]]:
    """Each found trigger's score, and whether the corpus has it."""
    return [(found.score or 0, wanted is not None) for found, wanted in _matched([pair[::-1] for pair in pairs])]


def calibration_scores(pairs: Pairs) -> Scores:
    return {"calibration error": calibration_error(trigger_outcomes(pairs))}


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float:
    """The mean gap between scores and how often they are right, in bins of equal width."""
    gaps = [0.0] * _CALIBRATION_BINS
    for score, right in outcomes:
        gaps[min(int(score * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)] += score - right
    return 100 * sum(map(abs, gaps)) / max(len(outcomes), 1)


def tree_scores(pairs: Pairs) -> Scores:
    """From raw text, punctuation included: a word that is cut differently counts as wrong, and so do arcs to it."""
    arcs, tags = [], []
    for wanted, found in pairs:
        said = _tree_by_word(found)
        for span, (tag, arc) in _tree_by_word(wanted).items():
            arcs.append(span in said and said[span][1] == arc)
            tags.append(span in said and said[span][0] == tag)
    return {"LAS": share(arcs), "tag accuracy": share(tags)}


def _tree_by_word(row: Labelled) -> dict[tuple[int, int], tuple[str, Hashable]]:
    tree = row.tree
    assert tree is not None
    words = zip(tree.spans, tree.tags, tree.heads, tree.relations, strict=True)
    return {span: (tag, (head and tree.spans[head - 1], relation)) for span, tag, head, relation in words}


def _is_modal_verb(trigger: LabelledTrigger) -> bool:
    return trigger.text.lower() in MODAL_VERBS


def _f1_of(pairs: Pairs, keys: _Keys, *, verbs_only: bool = False) -> float:
    sides = (
        [
            (at, trigger.start, trigger.end, key)
            for at, pair in enumerate(pairs)
            for trigger in pair[side].triggers or ()
            if not verbs_only or _is_modal_verb(trigger)
            for key in keys(trigger)
        ]
        for side in (0, 1)
    )
    return f1(*sides)


def _matched(pairs: Pairs) -> list[tuple[LabelledTrigger, LabelledTrigger | None]]:
    """Each trigger of the first side, with the other side's in the same place."""
    return [
        (
            trigger,
            next((one for one in other.triggers or () if (one.start, one.end) == (trigger.start, trigger.end)), None),
        )
        for row, other in pairs
        for trigger in row.triggers or ()
    ]
