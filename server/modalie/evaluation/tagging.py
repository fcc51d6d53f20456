"""Measures of the model's heads, in percent."""

from collections.abc import Hashable, Iterable, Sequence
from statistics import mean

from modalie.analysis import Analysis
from modalie.corpora import Labelled, LabelledTrigger
from modalie.records import Trigger
from modalie.scheme import SCORED_FUNCTIONS

Pairs = Sequence[tuple[Labelled, Analysis]]
Scores = dict[str, float]


def f1(wanted: Iterable[Hashable], found: Iterable[Hashable]) -> float:
    wanted, found = set(wanted), set(found)
    return 200 * len(wanted & found) / max(len(wanted) + len(found), 1)


def share(outcomes: Iterable[bool]) -> float:
    counted = list(outcomes)
    return 100 * sum(counted) / max(len(counted), 1)


def function_scores(pairs: Pairs) -> Scores:
    """MiST's mF1: the mean over the six verbs of the mean F1 of their functions, less those with no instance."""
    instances: list[tuple[str, Sequence[str], Sequence[str]]] = []
    plain_facts: list[bool] = []
    for labelled, analysis in pairs:
        found = {cue.trigger.start: cue.trigger for cue in analysis.cues}
        for modal in labelled.modals:
            trigger = found.get(modal.start)
            instances.append((modal.text.lower(), modal.functions, trigger.functions if trigger else ()))
            if trigger and trigger.effects == ("none",):
                plain_facts.append("rhetorical" in modal.functions)
    scores = {}
    for verb, functions in SCORED_FUNCTIONS.items():
        uses = [(wanted, found) for modal, wanted, found in instances if modal == verb]
        by_function = [
            f1(*({at for at, use in enumerate(uses) if function in use[side]} for side in (0, 1)))
            for function in functions
            if any(function in wanted for wanted, _ in uses)
        ]
        if by_function:
            scores[f"{verb} mF1"] = mean(by_function)
    return {"function mF1": mean(scores.values()), **scores, "rhetorical precision": share(plain_facts)}


def trigger_scores(pairs: Pairs) -> Scores:
    wanted = [(at, trigger) for at, (labelled, _) in enumerate(pairs) for trigger in labelled.triggers or ()]
    found = [(at, cue.trigger) for at, (_, analysis) in enumerate(pairs) for cue in analysis.cues]
    return {
        name: f1(*(((at, key) for at, trigger in side for key in keys(trigger)) for side in (wanted, found)))
        for name, keys in (("trigger F1", _span), ("sense F1", _span_and_sense), ("event F1", _links))
    }


def _span(trigger: Trigger | LabelledTrigger) -> list[Hashable]:
    return [(trigger.start, trigger.end)]


def _span_and_sense(trigger: Trigger | LabelledTrigger) -> list[Hashable]:
    return [(trigger.start, trigger.end, trigger.sense.replace("desires_wishes", "plans_goals"))]


def _links(trigger: Trigger | LabelledTrigger) -> list[Hashable]:
    return [(trigger.start, trigger.end, event.start, event.end) for event in trigger.events]


def tree_scores(pairs: Pairs) -> Scores:
    """From raw text, punctuation included: a word that is cut differently counts as wrong, and so do arcs to it."""
    arcs, tags = [], []
    for labelled, analysis in pairs:
        found = {(word.start, word.end): word for word in analysis.words}
        tree = labelled.tree
        assert tree is not None
        for span, tag, head, relation in zip(tree.spans, tree.tags, tree.heads, tree.relations, strict=True):
            word = found.get(span)
            wanted_head = found.get(tree.spans[head - 1], False) if head else None
            arcs.append(word is not None and word.head is wanted_head and word.relation == relation)
            tags.append(word is not None and word.tag == tag)
    return {"LAS": share(arcs), "tag accuracy": share(tags)}
