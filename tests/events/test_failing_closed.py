import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from modalie.alignment.locate import Locator
from modalie.entities.names import Namer
from modalie.records import SourceTriple
from modalie.scheme import PLAIN_FACT, READINGS
from modalie.triples.triple import rewrite


@pytest.mark.parametrize(
    ("sentence", "triple", "warning"),
    [
        ("The coating is thin.", ("The coating", "absorbs", "light"), "not in the sentence"),
        ("The mayor, a vet, is tall.", ("The mayor", "is", "a vet"), "not in the sentence"),
        ("The coating absorbs light.", ("The coating", "never absorbs", "light"), "not in the sentence"),
        ("The road was built in May.", ("The road", "was", "May"), "auxiliary"),
        ("The coating absorbs light.", ("", "absorbs", "light"), "no subject"),
        ("The coating absorbs light.", ("The", "absorbs", "light"), "no subject"),
        ("The coating absorbs light.", ("The coating", "", "light"), "no words"),
    ],
)
def test_a_triple_that_cannot_be_judged_is_not_asserted(pipeline, sentence, triple, warning):
    fields = dict(zip(("subject", "relation", "object"), triple, strict=True))
    (result,) = pipeline.convert([{"sentence": sentence, "triples": [fields]}])
    assert not result.triples[0].asserted
    assert "unjudged" in result.triples[0].basis
    assert warning in result.warnings[0]


@pytest.mark.parametrize(
    ("reading", "sentence", "warning"),
    [
        ("spec", "The pump moves water.", "not sure enough of its reading"),
        ("neg+req", "The pump must move water.", "whether that forbids or frees"),
    ],
)
def test_a_triple_that_the_model_leaves_unjudged_has_a_warning(pipeline, reading, sentence, warning):
    (analysis,) = pipeline.analyze([sentence])
    guess = next(word for word in analysis.words if word.form.startswith("move")).guess
    guess.readings = np.zeros_like(guess.readings)
    guess.readings[READINGS.index(reading)] = 1
    if reading == "spec":  # a fact is still the likeliest, once the rules' agreement counts
        guess.readings[READINGS.index(PLAIN_FACT)] = 0.5
    source = SourceTriple("The pump", "move", "water", (), None)
    found, warnings = rewrite(source, Locator(analysis).place(source), Namer(None, sentence), own_words=False)
    assert "unjudged" in found.basis
    assert [warning in one for one in warnings] == [True]


def test_a_duty_that_its_source_negates_has_a_warning(pipeline):
    fields = {"subject": "The pump", "relation": "move", "object": "water", "negated": True}
    (result,) = pipeline.convert([{"sentence": "The pump must move water.", "triples": [fields]}])
    assert "unjudged" in result.triples[0].basis
    assert "whether that forbids or frees" in result.warnings[0]


def test_without_a_sentence_a_triple_is_judged_on_its_own_words(convert):
    fact = convert("", "The pump; moves; water")
    assert (fact.relation, fact.asserted, fact.event) == ("move", True, None)
    assert convert("", "The pump; must not move; sand").relation == "isRequiredTo_not_move"


@pytest.mark.parametrize(
    ("known", "field", "value"),
    [
        ({"negated": True}, "negated", True),
        ({"possible": True}, "hasFactualityRating", "possible"),
        ({"attribution": "the maker"}, "attribution", "the maker"),
        ({"condition": "if primed"}, "condition", "if primed"),
        ({"context": "The maker believes"}, "hasFactualityRating", "speculation"),
    ],
)
@pytest.mark.parametrize("sentence", ["", "The pump moves water."])
def test_what_the_source_system_knew_is_kept(convert, sentence, known, field, value):
    found = convert(sentence, "The pump; moves; water", **known)
    assert getattr(found, field) == value
    assert not found.asserted


def test_a_negation_that_both_know_counts_once(convert):
    assert convert("The pump does not move water.", "The pump; move; water", negated=True).negated


def test_a_modal_that_the_tagger_missed_still_hedges(pipeline, convert):
    sentence = "The pump might move water."
    source = convert(sentence, "The pump; move; water").source
    (analysis,) = pipeline.analyze([sentence])
    for word in analysis.words:
        word.trigger, word.reached_by, word.triggers_nearby = None, (), ()
    found, _ = rewrite(source, Locator(analysis).place(source), Namer(None, sentence), own_words=False)
    assert found.hasFactualityRating == "speculation"


@pytest.mark.parametrize(
    "frame",
    [
        "The claim that {} has been refuted.",
        "Whether {} is not known.",
        "We will stop if {}.",
        "If the valve leaks because it is old, {}.",
        "Were the dam to fail, {}.",
        "Suppose {}.",
    ],
)
@pytest.mark.parametrize(
    ("clause", "triple"),
    [
        ("the samples were spun during the scan", "the samples; were spun during; the scan"),
        ("a large number of studies provided weak results", "a large number of studies; provided; weak results"),
        ("a jury, as the law requires, named him the winner", "a jury; named; him"),
    ],
)
def test_a_clause_that_is_hard_to_parse_is_no_fact_under_a_hedge(convert, frame, clause, triple):
    assert not convert(frame.format(clause), triple).asserted


@given(
    subject=st.sampled_from(["The valve", "This enzyme", "Our supplier", "Warm air", "The new law"]),
    modal=st.sampled_from(
        "may|might|must|should|shall|can|could|would|will|does not|cannot|won't|is said to".split("|")
    ),
    verb=st.sampled_from(["block", "raise", "damage", "cover", "replace", "affect"]),
    object_=st.sampled_from(["the flow", "small firms", "it", "two of the pipes"]),
    opening=st.sampled_from(["", "In winter, ", "However, "]),
    capitals=st.booleans(),
)
def test_no_modal_or_denial_comes_out_as_a_plain_fact(convert, subject, modal, verb, object_, opening, capitals):
    spell = str.upper if capitals else str
    found = convert(spell(f"{opening}{subject} {modal} {verb} {object_}."), spell(f"{subject}; {verb}; {object_}"))
    assert not found.asserted or found.template is not None


WORDS = "the a no not may must be is to if or and but , ; : ( ) (a) - that able said pump moves move water 's ? of by"
PHRASES = st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join) | st.text(max_size=30)


@given(PHRASES, PHRASES, PHRASES, PHRASES, PHRASES)
def test_any_text_gives_one_consistent_triple(pipeline, subject, relation, object_, before, after):
    sentence = " ".join((before, subject, relation, object_, after))
    fields = {"subject": subject, "relation": relation, "object": object_}
    (result,) = pipeline.convert([{"sentence": sentence, "triples": [fields]}])
    (triple,) = result.triples
    assert (triple.source.subject, triple.source.relation, triple.source.object) == (subject, relation, object_)
    hedged = triple.hasFactualityRating != "true" or triple.negated or triple.attribution or triple.condition
    assert triple.asserted == (not hedged and "unjudged" not in triple.basis)
    assert triple.asserted or triple.basis
    assert ("unjudged" in triple.basis) == any(one.startswith("triple 1 is not asserted") for one in result.warnings)
    for span in (*result.triggers, *filter(None, [triple.event])):
        assert sentence[span.start : span.end] == span.text


@pytest.mark.parametrize(
    ("sentence", "asserted"),
    [
        ("We need trackers able to follow objects.", False),
        ("These applications require trackers capable of following objects.", False),
        ("Any device capable of storing energy is a battery.", False),
        ("No drug able to cure it exists.", False),
        ("We seek a tracker that can follow objects.", False),
        ("We train nurses so that they can counsel children.", False),
        ("We asked how robots can learn grammar.", False),
        ("The score tells how well the model can predict rain.", False),
        ("We analysed the ability of the yeast to digest starch.", False),
        ("The strains were screened for their ability to digest starch.", False),
        ("An assessment of the ability of the yeast to digest starch is overdue.", False),
        ("The ability of the model to predict rain was poor.", False),
        ("The mice are defective in their ability to store fat.", False),
        ("The strains differ in their ability to digest starch.", False),
        ("The noise limits the ability of the sensor to detect leaks.", False),
        ("Toughness is the ability of a material to resist cracks.", False),
        ("The yeast is studied because of its ability to digest starch.", True),
        ("The ability of the yeast to digest starch limits the waste.", True),
        ("The trial confirmed the ability of the drug to lower fever.", True),
        ("The pores are wide, so that ions can enter the film.", True),
        ("We showed how robots can learn grammar.", True),
        ("We built a robot able to climb stairs.", True),
        ("Bacteria able to fix nitrogen live in the roots.", True),
    ],
)
def test_what_is_only_sought_or_asked_about_is_no_capability(pipeline, sentence, asserted):
    (result,) = pipeline.extract(sentence)
    assert [one.asserted for one in result.triples if one.template == "hasCapabilityTo"] == [asserted]


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        ("We found signs that the coating absorbs light.", "speculation"),
        ("We found traces that the coating absorbs light.", "speculation"),
        ("Signs emerged that the coating absorbs light.", "speculation"),
        ("Rumours spread that the coating absorbs light.", "speculation"),
        ("It emerged that the coating absorbs light.", "true"),
        ("We measured the light that the coating absorbs.", "true"),
        ("We like the fact that the coating absorbs light.", "true"),
    ],
)
def test_a_nouns_that_clause_holds_only_with_a_gap_or_a_noun_that_grants_it(pipeline, text, rating):
    (result,) = pipeline.extract(text)
    assert [one.hasFactualityRating for one in result.triples if one.lemma == "absorb"] == [rating]
