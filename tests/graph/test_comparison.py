"""Which statements meet, and which are guesses."""

import pytest
from msgspec.structs import replace

import modalie
from modalie.writers.spellings import respelled

OPPOSED = [
    ("Salt significantly affects growth.", "Salt does not significantly affect growth."),
    ("Salt affects growth.", "Salt does not affect growth significantly."),
    ("Salt directly affects growth.", "Salt does not directly affect growth."),
    ("Salt increases growth.", "Salt decreases growth."),
    ("Salt increased growth by 20%.", "Salt rapidly reduces growth."),
    ("Growth is increased by salt.", "Salt inhibits growth."),
    ("Salt increases growth.", "Salt has no significant effect on growth."),
    ("Salt is positively correlated with growth.", "Salt is negatively correlated with growth."),
    ("Pressure is higher in smokers.", "Pressure is lower in smokers."),
    ("Carbon fibres change the colour.", "Carbon fiber does not change the color."),
    ("In mice, the drug reduces pain.", "The drug does not reduce pain in mice."),
    ("The drug reduces pain in mice.", "The drug does not reduce pain."),
    ("Salt increases growth.", "In our study, salt did not increase growth."),
    ("Salt increases growth.", "Contrary to earlier reports, salt did not affect growth."),
    ("Salt increased growth compared with the control.", "In contrast, salt decreased growth."),
    ("Salt inhibits root growth.", "Salt does not inhibit the growth of roots."),
    ("Salt activates the pump.", "The pump is not activated by salt."),
    ("Warming leads to an increase in decay.", "Warming reduced decay."),
    ("Warming resulted in higher yields.", "Warming caused a reduction of yields."),
    ("Obesity is associated with gout.", "Gout was not correlated with obesity."),
    ("Obesity is associated with gout.", "We found no association between obesity and gout."),
    ("Age correlated with gout.", "There was no significant correlation between gout and age."),
    ("Obesity is associated with increased mortality.", "Obesity is associated with lower mortality."),
    ("Operators may open the chamber.", "Operators must not open the chamber on Sundays."),
]
COMPATIBLE = [
    ("The drug reduces pain in mice.", "The drug does not reduce pain in humans."),
    ("The drug reduces pain in mice.", "The drug increases pain in humans."),
    ("The drug reduces pain.", "The drug does not reduce pain in humans."),
    ("The drug reduces pain.", "The drug improves pain."),
    ("Salt does not increase growth.", "Salt decreases growth."),
    ("Salt affects growth.", "Salt does not directly affect growth."),
    ("Salt rarely affects growth.", "Salt does not affect growth."),
    ("Salt increases growth.", "Growth decreases salt."),
    ("Salt increases growth.", "Salt might decrease growth."),
    ("Salt increases growth if the soil is wet.", "Salt decreases growth if the soil is dry."),
    ("Pressure is higher in mice than in rats.", "Pressure is lower in rats than in mice."),
    ("The pressure increased.", "The pressure decreased."),
    ("The difference was significant.", "The difference was not significant."),
    ("CO binds iron.", "Co does not bind iron."),
    ("We sampled forests that were felled.", "We avoided forests that were not felled."),
    ("When tephra was available, we dated it.", "When tephra was not available, we used fossils."),
    ("The signals increase and decrease in unison.", "The pump is new."),
    ("Zero padding is used.", "Zero padding is not used."),
    ("Some strains produced acid, but other strains did not.", "Some strains did not grow, but other strains did."),
    ("The yield was significantly different.", "The yield was not significantly different."),
    ("Salt increases growth.", "In a study of ferns, salt did not increase growth."),
    ("Salt increased growth compared with sand.", "Salt decreased growth compared with peat."),
    ("Salt activates the pump.", "Salt is not activated by the pump."),
    ("Obesity is associated with gout in men.", "We found no association between obesity and gout in women."),
    ("Obesity is associated with lower mortality.", "Obesity is not associated with increased mortality."),
    ("We found cracks.", "We did not find cracks."),
]


@pytest.mark.parametrize(("one", "other"), OPPOSED + COMPATIBLE)
def test_what_contradicts_across_papers(read, graph_of, rows, one, other):
    results = read(a=one, b=other)
    assert all(result.triples for result in results)
    found = rows(graph_of(results), "contradictions")
    assert sorted(row["doc"] for row in found) == ["a", "b"] * ((one, other) in OPPOSED)
    assert len({row["topic"] for row in found}) <= 1


def test_a_review_can_give_both_sides_in_one_sentence(read, graph_of, rows):
    text = "Some studies found that salt raises growth, while others found that salt lowers growth."
    assert sorted(row["relation"] for row in rows(graph_of(read(a=text)), "contradictions")) == ["lower", "raise"]


def test_a_question_or_a_likely_group_is_no_guess(read, graph_of, rows):
    text = "It is unclear which patients will develop gout. We treated those most likely to develop gout."
    assert not rows(graph_of(read(a=text)), "speculations")


def test_a_subject_that_names_nothing_alone_has_the_sentence_before_it(read, graph_of, rows):
    text = "We built a radar forecaster. The model is able to predict rain. The coating is able to repel water."
    found = rows(graph_of(read(a=text)), "capabilities")
    assert {row["object"]: row["before"] for row in found} == {"rain": "We built a radar forecaster.", "water": None}


def test_what_the_writers_did_and_did_not_do_is_no_contradiction(read, graph_of, rows):
    results = read(a="We heated the film. In a second run the pump failed. We did not heat the film.")
    assert [one.negated for result in results for one in result.triples if one.lemma == "heat"] == [False, True]
    assert not rows(graph_of(results), "contradictions")


def test_a_guess_that_the_model_doubts_is_not_listed(read, graph_of, rows):
    (sure,) = read(a="Boron might strengthen the alloy.")
    unsure = replace(sure, triples=(replace(sure.triples[0], trust=0.5),))
    assert [len(rows(graph_of([one]), "speculations")) for one in (sure, unsure)] == [1, 0]


def test_a_comparison_of_rates_is_no_guess(read, graph_of, rows):
    text = "Smokers are likely to have asthma. Drinkers were more likely to have gout."
    assert [row["object"] for row in rows(graph_of(read(a=text)), "speculations")] == ["asthma"]


def test_a_row_shows_its_further_arguments_and_its_citation(read, graph_of, rows):
    own, other = read(a="The drug reduces pain in mice.", b="The drug does not reduce pain.")
    cited = replace(own, triples=(replace(own.triples[0], cited=("[4]", "[7]")),))
    found = rows(graph_of([cited, other]), "contradictions")
    assert [(row["arguments"], row["cited"]) for row in found] == [("in mice", "[4] [7]"), (None, None)]


def test_a_stored_graph_still_meets_a_new_one(read, graph_of, rows, root):
    store = graph_of(read(new="The membrane is unable to separate hydrogen."), root / "tests/stored/0.2/results.nq.gz")
    assert [row["doc"] for row in rows(store, "contradictions", subject="membrane")] == ["notes.txt", "new"]


@pytest.mark.parametrize(
    ("sentence", "is_guess"),
    [
        ("Boron might strengthen the alloy.", True),
        ("Our results suggest that boron strengthens the alloy.", True),
        ("We hypothesise that:\n(a) boron strengthens the alloy;\n(b) zinc weakens it.", True),
        ("We tested whether boron strengthens the alloy.", False),
        ("It is unclear whether boron might strengthen the alloy.", False),
        ("Does boron strengthen the alloy?", False),
        ("We did not show that boron strengthens the alloy.", False),
        ("Boron does not necessarily strengthen the alloy.", False),
        ("We assume that boron strengthens the alloy.", False),
        ("In that design, boron would strengthen the alloy.", False),
        ("Suppose that boron strengthens the alloy.", False),
    ],
)
def test_only_a_real_guess_is_listed(read, graph_of, rows, sentence, is_guess):
    store = graph_of(read(a=sentence))
    assert "speculation" in [row["rating"] for row in rows(store, "by-source") if row["relation"] == "strengthen"]
    for query in ("speculations", "only-speculated"):
        assert ("strengthen" in [row["relation"] for row in rows(store, query)]) == is_guess


@pytest.mark.parametrize(
    ("other", "settles"),
    [
        ("The drugs lower pain in humans.", True),
        ("The drug increases pain in humans.", True),
        ("The drug does not affect pain in humans.", True),
        ("The drug reduces pain in mice.", False),
        ("The maker said that the drug reduces pain in humans.", False),
    ],
)
def test_a_guess_is_settled_in_other_words_but_not_in_other_circumstances(read, graph_of, rows, other, settles):
    store = graph_of(read(a="The drug might reduce pain in humans.", b=other))
    assert len(rows(store, "only-speculated")) == (not settles)


def test_denials_are_what_is_said_not_to_be_so(read, graph_of, rows):
    text = """The film does not contain lead. The film is unable to repel water. The film absorbs light.
        The film might not resist acid. Operators are forbidden to open the chamber."""
    assert [row["relation"] for row in rows(graph_of(read(a=text)), "denials")] == ["contain", "hasCapabilityTo_repel"]


def test_a_row_that_points_back_has_the_sentence_before_it(read, graph_of, rows):
    text = "The seal cracked in May. This might explain the leak. Many pumps might fail."
    found = rows(graph_of(read(a=text, b="The pump is new.")), "speculations")
    assert {row["relation"]: row["before"] for row in found} == {"explain": "The seal cracked in May.", "fail": None}


def test_spellings_meet_and_other_words_stay_apart():
    british = "fibre colour oxidised analyse haemoglobin oestrogen sulphur aluminium modelled catalogue behavioural"
    american = "fiber color oxidized analyze hemoglobin estrogen sulfur aluminum modeled catalog behavioral"
    assert respelled(british) == respelled(american) == american
    assert respelled(short := "four hour tour rise prise filled rogue aerosol") == short


def test_results_that_were_stored_without_names_are_compared_too(root, graph_of, rows):
    store = graph_of(modalie.read_results(root / "tests/stored/0.2/results.jsonl"))
    assert {row["topic"] is None for row in rows(store, "contradictions")} == {False}
