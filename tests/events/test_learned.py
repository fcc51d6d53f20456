"""What the rules let the model change. The guesses are made up, and the trees are the model's."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from modalie.events.learned import checked
from modalie.events.reach import Reach
from modalie.events.reading import fold
from modalie.scheme import READINGS


@pytest.fixture(scope="module")
def read(pipeline):
    def one(text, chances, no_subject=0):
        (analysis,) = pipeline.analyze([text.replace("[", "").replace("]", "")])
        verb = next(word for word in analysis.words if word.start == text.index("["))
        layers = Reach(analysis).layers(verb)
        verb.guess.readings = np.array([chances.get(reading, 0) for reading in READINGS], np.float32)
        verb.guess.subjects[None] = no_subject
        return fold(checked(analysis, verb, layers).layers)

    return one


def test_the_model_may_withhold_what_the_rules_assert(read):
    found = read("The filter [removes] lead.", {"spec": 0.9, "F": 0.1})
    assert (found.rating, found.asserted, found.why) == ("speculation", False, ("model",))


def test_an_unsure_fact_is_unjudged(read):
    found = read("The filter [removes] lead.", {"F": 0.4, "spec": 0.3, "poss": 0.3})
    assert (found.rating, found.asserted, found.basis) == ("true", False, ("unjudged",))


def test_a_presumption_gives_way_to_a_sure_fact(read):
    text = "They talked about [selling] the farm."
    assert read(text, {"F": 1}).asserted
    assert not read(text, {"F": 0.7, "spec": 0.3}).asserted
    assert not read(text, {"F": 1}, no_subject=1).asserted


def test_a_condition_that_only_the_model_finds_gets_its_words_from_the_tree(read):
    assert read("Upon payment, the seller [releases] the goods.", {"cond": 1}).condition == "Upon payment"


def test_another_template_keeps_the_denial_on_its_own_side(read):
    found = read("The tenant must not [enter] the attic.", {"allow+neg": 1})
    assert (found.template, found.negated, found.norm) == ("isAllowedTo", True, "forbidden")


def test_a_denial_of_a_duty_that_no_rule_placed_is_not_asserted(read):
    assert not read("The tenant must [enter] the attic.", {"neg+req": 1}).asserted


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("The film [lacks] defects.", False),
        ("The strain [lacked] the gene, and did not grow.", False),
        ("The film does not [lack] defects.", True),
        ("No film [lacks] defects.", True),
        ("Zero films [lack] defects.", True),
        ("The film [lacks] zero features.", True),
    ],
)
def test_a_verb_that_denies_by_itself_is_not_denied_again(read, text, negated):
    found = read(text, {"neg": 0.99, "F": 0.01})
    assert (found.negated, found.asserted) == (negated, not negated)


HEDGED = [
    "The filter does not [remove] lead.",
    "The filter might [remove] lead.",
    "The filter must [remove] lead.",
    "The filter is able to [remove] lead.",
    "The seller said that the filter [removes] lead.",
    "If the filter [removes] lead, we buy it.",
    "The filter [removes] lead if the pump runs.",
    "We tested whether the filter [removes] lead.",
]


@given(st.sampled_from(HEDGED), st.dictionaries(st.sampled_from(READINGS), st.floats(0, 0.1), max_size=4))
def test_no_guess_makes_a_plain_fact_of_what_the_rules_hedge(read, text, others):
    found = read(text, others | {"F": 0.9})
    assert found.template or not found.asserted
    assert found.denies or " not " not in text
