"""A sign, a bound or a conjunction is not lost from its phrase, however the tree cuts it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modalie.extraction.phrases import phrase

FRAMES = [
    "The predictors of late recovery included ventilation, weight{} kg, a longer operation, and sepsis.",
    "Study patients had a blood alcohol level{} mg/dL and a normal score.",
    "Fasting glucose{} mmol/L identified a higher risk for women.",
    "In 83 subjects, the cholesterol level was {} mg/dL.",
    "Of the remaining 250 patients, 149 (60%) were {} years.",
    "Only 26% of patients had {}% decrease in their level after treatment.",
]


def fields_of(pipeline, text):
    triples = [triple for result in pipeline.extract([text]) for triple in result.triples]
    return [field for one in triples for field in (one.subject, one.object, *one.arguments)]


@settings(max_examples=80)
@given(
    st.sampled_from(FRAMES), st.sampled_from(["<", ">", "≥", ">=", "<or=", ">or = ", " > ", "</="]), st.integers(31, 82)
)
def test_a_number_keeps_its_bound(pipeline, frame, sign, number):
    bound = f"{sign}{number}".strip()
    a_part = re.compile(rf"[<>≥=]|(?<![\d(]){number}\b")
    holding = list(filter(a_part.search, fields_of(pipeline, frame.format(f"{sign}{number}"))))
    assert holding
    assert all(bound in field for field in holding)


def test_or_equal_is_no_alternative(pipeline):
    (result,) = pipeline.extract(["Only 25% achieved levels>or = 30 ng/ml."])
    assert [(one.object, one.asserted) for one in result.triples] == [("levels>or = 30 ng/ml", True)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The firm reported -$3 million in profit.", "-$3 million in profit"),
        ("-5 °C is the lowest temperature.", "-5 °C"),
        ("The cells were CD8-.", "CD8-"),
        ("The solution contains NO3- and SO42-.", "SO42-"),
        ("The firm sold the plant- a blow to the town.", "The firm"),
    ],
)
def test_a_minus_is_no_dash(pipeline, text, wanted):
    fields = fields_of(pipeline, text)
    assert wanted in fields
    assert not any(field.endswith("plant-") for field in fields)


def test_a_conjunction_that_hangs_outside_its_phrase_stays_in_it(pipeline):
    (analysis,) = pipeline.analyze(["General and administrative costs rose."])
    _, joint, _, costs, rose, _ = analysis.words
    joint.attach(rose, "cc")
    assert [word.text for word in phrase(analysis, costs)] == ["General", "and", "administrative", "costs"]
