"""How sure an extraction is: a logistic model of its shape, fitted by `modalie.lab.training.confidence`."""

import math
from functools import cache
from importlib.resources import files
from itertools import repeat
from operator import mul

import msgspec

from modalie.extraction.clauses import Frame
from modalie.extraction.phrases import Phrase
from modalie.lexicon.function_words import BE
from modalie.syntax.analysis import Analysis
from modalie.syntax.grammar import SUBJECTS, is_finite, is_infinitive, is_passive

WEIGHTS = "confidence.json"


def features(
    analysis: Analysis, frame: Frame, subject: Phrase, arguments: list[Phrase], siblings: int
) -> dict[str, float]:
    verb = frame.verb
    length = sum(map(len, arguments))
    below = {child.relation for child in verb.children}
    return {
        "bias": 1,
        frame.construction: 1,
        "own subject": not below.isdisjoint(SUBJECTS),
        "finite": is_finite(verb),
        "infinitive": is_infinitive(verb),
        "led in": len(frame.relation) > 1 and frame.relation[0].head is not verb,
        "passive": is_passive(verb),
        "copula": verb.form in BE,
        "no subject": not subject,
        "no object": not arguments,
        "pronoun subject": len(subject) == 1 and subject[0].tag in ("PRP", "DT", "WDT", "WP"),
        "subject after verb": bool(subject) and subject[0].index > verb.index,
        "subject length": math.log1p(len(subject)),
        "subject distance": math.log1p(abs(verb.index - subject[-1].index)) if subject else 0,
        "object length": math.log1p(length),
        "long object": max(length - 12, 0) / 10,
        "arguments": len(arguments),
        "direct object": not below.isdisjoint(("dobj", "attr", "acomp")),
        "clause as object": bool(frame.arguments) and frame.arguments[0].is_verb,
        "leads on": "xcomp" in below,
        "further edge": frame.further,
        "split": math.log(siblings),
        "depth": math.log1p(sum([word.is_verb for word in verb.ancestors()])),
        "sentence length": math.log(len(analysis.words)),
    }


def confidence(features: dict[str, float]) -> float:
    weights = _weights()
    odds = sum(map(mul, map(weights.get, features, repeat(0)), features.values()))
    return round(1 / (1 + math.exp(-odds)), 3)


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(files("modalie.extraction").joinpath(WEIGHTS).read_bytes(), type=dict[str, float])
