"""Without the model, whose passes have a fixed size, and whose cost would hide that of the rest."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from modalie import SourceTriple
from modalie.alignment.locate import Locator
from modalie.alignment.passages import separate_sentences
from modalie.entities.names import Namer
from modalie.inference.analyzer import untagged

UNITS = [*'a_-.1*&"(:é', "aB", "a_", "a- ", "&amp;", "â€™", "n t ", "not ", "moves ", "Pumps move. ", '"A." ']


@pytest.mark.parametrize("field", ["sentence", "subject", "relation", "object"])
@settings(max_examples=8)
@given(unit=st.sampled_from(UNITS))
@example(unit="\u0316\u0301")  # accents out of their canonical order
def test_placing_a_triple_takes_time_in_step_with_a_fields_length(assert_linear, field, unit):
    def place_with(size):
        texts = {"sentence": "Pumps move water ", "subject": "pump", "relation": "move ", "object": "water"}
        texts[field] += unit * (size // len(unit))
        sentence, *fields = texts.values()
        separate_sentences(sentence)
        for placement in Locator(untagged(sentence)).place(SourceTriple(*fields, (), None)):
            Namer(None, sentence).entity(placement.subject, placement.analysis)

    assert_linear(place_with, 12_000)
