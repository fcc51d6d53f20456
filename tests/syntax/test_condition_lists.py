"""A condition of several clauses stays whole, and takes no main clause into it."""

import pytest

LIST = "the tenant dies, the house is empty, and the rent is unpaid"


def conditions(pipeline, text):
    triples = [one for result in pipeline.extract([text]) for one in result.triples]
    assert not any(one.asserted for one in triples if one.lemma not in ("agree", "tell"))
    return {one.lemma: one.condition for one in triples}


@pytest.mark.parametrize(
    ("text", "lemma", "condition"),
    [
        (f"The lease ends if {LIST}.", "end", f"if {LIST}"),
        (f"If {LIST}, the lease ends.", "end", f"If {LIST}"),
        (f"The parties agree that if {LIST}, then the owner shall sell it.", "sell", f"if {LIST}"),
        (
            "You may return the phone if it is faulty (for example, the screen is cracked).",
            "return",
            "if it is faulty (for example, the screen is cracked)",
        ),
    ],
)
def test_the_condition_is_whole(pipeline, text, lemma, condition):
    assert conditions(pipeline, text)[lemma] == condition


@pytest.mark.parametrize("frame", ["{}.", "“{},” Ann told the paper."])
def test_with_no_main_clause_to_come_the_later_clauses_are_the_main_ones(pipeline, frame):
    found = conditions(pipeline, frame.format("If it rains, the road floods, and the bus stops"))
    assert (found["flood"], found["stop"]) == ("If it rains", "If it rains")
