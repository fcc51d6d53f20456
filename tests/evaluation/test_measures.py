import pytest

from modalie.corpora import Labelled, LabelledModal
from modalie.evaluation.carb import Tuple, carb_scores
from modalie.evaluation.rewriting import Case, rewrite_scores
from modalie.evaluation.tagging import function_scores

FACT = {"template": None, "rating": "true", "negated": False, "inner_not": False, "qualified": False}


def test_rewrite_measures_count_each_kind_of_fault(convert):
    fact = convert("Bats eat moths.", "Bats; eat; moths")
    duty = convert("Tenants must pay rent.", "Tenants; pay; rent")
    ban = {**FACT, "template": "isRequiredTo", "inner_not": True}
    pairs = [
        (FACT, fact),
        (FACT, duty),
        ({**FACT, "rating": "possible"}, fact),
        (ban, duty),
        ({**ban, "inner_not": False}, duty),
    ]
    scores = rewrite_scores([Case("", {"readings": [reading]}, triple) for reading, triple in pairs])
    assert scores == pytest.approx({"rewrite accuracy": 40, "false facts": 200 / 3, "lost facts": 50})


def test_function_mf1_leaves_out_functions_without_an_instance(pipeline):
    sentence = "Tenants must pay rent."
    rows = [Labelled(sentence, modals=[LabelledModal("must", 8, [name])]) for name in ("deontic", "inference")]
    scores = function_scores(list(zip(rows, pipeline.analyze([sentence] * 2), strict=True)))
    assert scores["function mF1"] == pytest.approx((200 / 3 + 0) / 2)


def test_carb_by_hand():
    gold = {"s": [Tuple("eat", ("bats", "small moths"))]}
    predicted = {"s": [Tuple("eat", ("bats", "moths"), 0.9), Tuple("fly", ("bats", ""), 0.1)]}
    assert carb_scores(gold, predicted) == pytest.approx({"CaRB F1": 100 * 1.5 / 1.75, "CaRB AUC": 75})
