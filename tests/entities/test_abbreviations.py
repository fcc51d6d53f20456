import json
from itertools import count

import pytest

import modalie
from modalie.documents.abbreviations.definitions import definitions_in
from modalie.lab.evaluation.abbreviations import abbreviation_scores
from modalie.records import Abbreviation

PAPER = (
    "Graphene oxide (GO) absorbs water. We made nanoparticles (NPs). "
    + "The pump moves water. " * 20
    + "Thin GO films absorb light. GO-based filters hold salt. Each NP carries a charge."
)
NAMES = ["thin graphene oxide films", "graphene oxide-based filters", "each nanoparticle"]


def names(results):
    return [triple.subject_name for result in results for triple in result.triples]


@pytest.mark.parametrize(
    ("sentence", "pairs"),
    [
        ("We used thin graphene oxide (GO) films.", {"GO": "graphene oxide"}),
        ("We used GO (graphene oxide).", {"GO": "graphene oxide"}),
        ("We used a filler (graphene oxide, GO).", {"GO": "graphene oxide"}),
        ("We used graphene oxide [4] (hereafter GO; Lee, 2010).", {"GO": "graphene oxide"}),
        ('It went to the Food and Drug Administration ("FDA").', {"FDA": "Food and Drug Administration"}),
        ("They added 2,4-dinitrophenol (DNP) and lead (Pb).", {"DNP": "2,4-dinitrophenol", "Pb": "lead"}),
        ("It depends on the ambient temperature (Ta).", {"Ta": "ambient temperature"}),
        ("Plants take up carbon dioxide ( CO2 ) .", {"CO2": "carbon dioxide"}),
        ("We counted natural killer cells (NK cells).", {"NK cells": "natural killer cells"}),
        ("We counted the natural killer(NK) cells.", {"NK": "natural killer"}),
        ("They gave sodium valproate (NaV).", {"NaV": "sodium valproate"}),
        ("It lowers alpha-linolenic acid (LA).", {"LA": "alpha-linolenic acid"}),
        ("It binds Fe(II) and poly(A).", {}),
        ("The risk rose in our cohort (OR = 1.8).", {}),
        ("We give the mean age (males) and the first insight (Fig. 1).", {}),
        ("We repeated the calculation for S[CO2] at each concentration (CO2).", {}),
        ("The model has a second resistance (R2).", {}),
        ("We measured four nutrients (Fe, Mn, Zn).", {}),
        ("Write to gunho @ example.org (GHE).", {}),
        ("We gave soluble complement receptor type 1 (sCR1, CD35).", {"sCR1": "soluble complement receptor type 1"}),
        ("It oxidises iron (II) and Fe(III).", {}),
    ],
)
def test_definitions(sentence, pairs):
    assert {one.short: one.long for one in definitions_in(sentence)} == pairs


def test_they_are_spelled_out_for_the_rest_of_their_document_only(pipeline):
    results = list(pipeline.extract([PAPER, "GO absorbs light."]))
    assert results[0].abbreviations == (Abbreviation("GO", "Graphene oxide"),)
    assert not results[-2].abbreviations
    assert names(results)[0] == "graphene oxide"
    assert names(results)[-4:] == [*NAMES, "GO"]
    assert results[-4].triples[0].subject == "Thin GO films"
    assert results[-4].triples[0].subject_concepts[0].name == "film"


def test_the_service_gets_them_with_each_sentence(run, address):
    done = run("extract", "--server", address, stdin=PAPER.encode())
    assert [json.loads(line)["triples"][0]["subject_name"] for line in done.stdout.splitlines()[-3:]] == NAMES


def test_a_lone_sentence_spells_out_only_its_own(pipeline):
    text = "Graphene oxide (GO) absorbs water, and GO repels oil.\nGO absorbs light."
    assert names(pipeline.extract(text, lines=True)) == ["graphene oxide", "graphene oxide", "GO"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("We ran a neural network (NN). The NNs need data.", "neural networks"),
        ("We made graphene oxide (GO). We made reduced GO (rGO). The rGO absorbs light.", "reduced graphene oxide"),
        ("We used mass spectrometry (MS). They have multiple sclerosis (MS). MS damages nerves.", "multiple sclerosis"),
        ("Monte Carlo (MC) is slow. The MC method needs time.", "Monte Carlo method"),
        ("We measured carbon (C). The C content affects growth.", "carbon content"),
        ("We measured carbon (C). Vitamin C affects growth.", "vitamin C"),
        ("We used one chamber (Ch) and another chamber (Cb). The Cb holds water.", "Cb"),
        ("We measured carbon (C). We studied clipping (C). The C content affects growth.", "C content"),
        ("We took a fatty acid (FA). We gave the fatty acid content (FA). FA markers vary.", "fatty acid markers"),
        ("We measured nitric oxide (NO). The NO− 3 level affects growth.", "NO− 3 level"),
        ("We made graphene oxide (GO). The GO2 sample absorbs light.", "GO2 sample"),
    ],
)
def test_spelling_out(pipeline, text, name):
    assert names(pipeline.extract(text))[-1].lower() == name.lower()


def test_a_context_that_a_caller_made_cannot_blow_up_a_name(pipeline):
    context = modalie.records.Context(abbreviations=(Abbreviation("GO", "x" * 5_000), Abbreviation("", "")))
    assert names(pipeline.extract([modalie.Sentence("GO absorbs light.", extract=True, context=context)])) == ["GO"]


@pytest.mark.parametrize("unit", ["(", "ab (AB) ", "a-", "((a) ", "[1] "])
def test_finding_them_takes_time_in_step_with_the_sentence(assert_linear, unit):
    calls = count()  # the same sentence would come from a cache
    assert_linear(lambda size: definitions_in(unit * (size // len(unit)) + f" (AA) {next(calls)}"), 16_000)


def test_f1_on_ab3p(data):
    assert abbreviation_scores(data / "ab3p/dev.jsonl.gz")["abbreviation F1"] >= 90
