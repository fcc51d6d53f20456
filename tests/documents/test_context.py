"""Each sentence read in its document, through the model."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import modalie


@pytest.fixture(scope="module")
def triples(pipeline):
    """The triples of a text, by their verb's lemma."""

    def by_lemma(text):
        results = list(pipeline.extract([text]))
        assert not [result.error for result in results if result.error]
        return {triple.lemma: triple for result in results for triple in result.triples}

    return by_lemma


def is_fact(triple):
    return triple.asserted and not triple.template


FACT = " The town owns a mill."


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ('"The well is dry. The mayor stole the pump. The council hid the papers," the farmer said.', "the farmer"),
        ("“The mayor stole the pump. It is gone,” said Ann Lee.", "Ann Lee"),
        ("‘The workers’ pay is low. The mayor stole the pump. It isn’t fair,’ Lee said.", "Lee"),
        ('"The well is dry," Lee said. "The mayor stole the pump."', "Lee"),
        ('Lee said: "The well is dry.\n\n"The mayor stole the pump."', "Lee"),
        ('Lee said, "The well is dry.\n\nThe mayor stole the pump.\n\nIt is gone."', "Lee"),
        ("Lee wrote:\n\n> The well is dry. The mayor\n> stole the pump.\n\n", "Lee"),
        ('"The mayor stole the pump!" Morgan exclaimed.', "Morgan"),
        ('"The well is dry. The mayor stole the pump."', "unspecified"),
    ],
)
def test_a_quotation_is_its_speakers(triples, text, speaker):
    found = triples(text + FACT)
    assert (found["steal"].attribution, found["steal"].asserted) == (speaker, False)
    assert is_fact(found["own"])


def test_a_later_sentence_of_a_quotation_says_why(triples):
    triple = triples('"The well is dry. The mayor stole the pump. It is gone," Lee said.')["steal"]
    assert (triple.basis, triple.why) == (("quotation",), ("quotation",))


@pytest.mark.parametrize(
    "before", ['The pipe is 5" wide.', "The '90s were good.", "The boys' team won.", 'It is a "stray mark.\n\n']
)
def test_a_mark_that_opens_nothing_loses_no_fact(triples, before):
    assert is_fact(triples(before + FACT)["own"])


@pytest.mark.parametrize(
    "items",
    [
        ": 1. Keep dogs. 2. Paint the walls.",
        ": • keep dogs • paint the walls.",
        ":\n- keep dogs\n- paint the walls.",
        "\n* keep dogs;\n* paint the walls.",
        ":\n\n(a)\n\nkeep dogs;\n\n(b)\n\npaint the walls.",
        ":\nA. Keep dogs.\nB. Paint the walls.",
        ":\nI. Keep dogs.\nII. Paint the walls.",
        ":\n1.1 keep dogs;\n1.2 paint the walls.",
        "—\n— keep dogs,\n— paint the walls.",
        ":\n    Keep dogs\n    Paint the walls",
        ":\n\nkeep dogs;\n\npaint the walls.",
        ":\n(a) keep dogs; or\n\nA guide dog is welcome.\n\n(b) paint the walls.",
        " do the following:\n* Keep dogs.\n* Paint the walls.",
    ],
)
def test_a_ban_reaches_each_item_however_it_is_marked(triples, items):
    found = triples(f"The tenant must not{items}\n\n{FACT}")
    assert [(found[verb].subject, found[verb].norm) for verb in ("keep", "paint")] == [("The tenant", "forbidden")] * 2
    assert is_fact(found["own"])


@pytest.mark.parametrize("between", ["\n", " "])
def test_lists_nest(triples, between):
    lines = ["The seller shall:", "(a) deliver the goods;", "(b) not:", "(i) sell the data;", "(ii) copy the files;"]
    found = triples(between.join([*lines, "(c) train the staff."]))
    norms = [found[verb].norm for verb in ("deliver", "sell", "copy", "train")]
    assert norms == ["required", "forbidden", "forbidden", "required"]


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_long_list_is_many_records(between):
    text = between.join(["The seller shall not:", *(f"({n}) sell the data of client {n};" for n in range(1, 700))])
    found = list(modalie.read_text(io.StringIO(text)))
    assert len(found) == 700
    assert {record.context.lead_ins for record in found[1:]} == {("The seller shall not:",)}


def test_an_item_has_only_its_own_offsets_and_triggers(pipeline):
    lead_in, item = pipeline.extract("The seller shall:\n(a) deliver the goods that he may own.")
    assert ([trigger.text for trigger in lead_in.triggers], lead_in.triples) == (["shall"], ())
    assert [item.sentence[trigger.start : trigger.end] for trigger in item.triggers] == ["may"]
    duty = item.triples[0]
    assert (duty.subject, duty.subject_offsets, duty.triggers) == ("The seller", (), ())
    assert item.sentence[duty.event.start : duty.event.end] == "deliver"
    assert item.sentence[slice(*duty.object_offsets)] == duty.object


@pytest.mark.parametrize(
    "text",
    [
        "The warranty ends if: 1. The buyer opens the case. 2. The unit gets wet.",
        "The warranty ends when:\n- the buyer opens the case\n- the unit gets wet",
        "The warranty ends unless:\n\n1) The buyer opens the case.\n\n2) The unit gets wet.",
        "The warranty ends if the buyer:\n(a) opens the case; or\n(b) gets it wet.",
    ],
)
def test_items_are_the_condition_of_their_lead_in(triples, text):
    found = triples(text)
    assert "opens the case" in found["end"].condition and "wet" in found["end"].condition
    assert not any(triple.asserted for triple in found.values())


def test_a_lead_in_is_the_condition_of_its_items(triples):
    assert triples("If the pump fails:\n- The tank overflows.\n- The relay cuts the power.")["cut"].condition == (
        "If the pump fails"
    )


@pytest.mark.parametrize(("joint", "rating"), [("or", "possible"), ("and", "true")])
def test_items_joined_by_or_are_alternatives(triples, joint, rating):
    found = triples(f"The seller shall:\n(a) repair the unit;\n(b) refund the price; {joint}\n(c) replace the goods.")
    assert {(triple.norm, triple.hasFactualityRating) for triple in found.values()} == {("required", rating)}


@pytest.mark.parametrize("lead_in", ["Police allege the following:", "Police allege that:"])
def test_a_claim_reaches_all_sentences_of_an_item(triples, lead_in):
    found = triples(f"{lead_in}\n- Lee stole the car.\n- He sold the engine. He spent the money.\n\n{FACT}")
    assert found["steal"].attribution == found["sell"].attribution == "Police"
    assert not found["spend"].asserted and is_fact(found["own"])


@pytest.mark.parametrize(
    "text",
    [
        "There is no evidence that\n\n12\n\n\fthe additive causes cancer.",
        "It is unlikely that\n\nAnnual Safety Report 2020\n\nVitamin D causes cancer.",
        "Some have speculated that long exposure to\n\nJournal of Soil Science 14\n\nthe additive causes cancer.",
        "The licence is cancelled if\n\n7\n\nthe additive causes cancer.",
        "55 It is unlikely that\n\n56 the additive causes cancer.",
        "The additive nev\n\u00ad\ner causes cancer.",
    ],
)
def test_a_break_strands_no_hedge(triples, text):
    assert not triples(text)["cause"].asserted


@pytest.mark.parametrize(
    ("answer", "asserted", "negated"),
    [
        (": no.", False, True),
        (" - No", False, True),
        (": N", False, True),
        (" = false", False, True),
        (": not yet", False, False),
        (": N/A", False, False),
        (". No.", False, False),
        (": Yes", True, False),
    ],
)
def test_a_forms_answer_decides(triples, answer, asserted, negated):
    found = triples(f"The unit has a fan: No\nThe server encrypts the backups{answer}\nThe room has a lock: No")
    triple = found["encrypt"]
    assert (triple.asserted, triple.negated, triple.object) == (asserted, negated, "the backups")


@pytest.mark.parametrize(("empty", "ticked"), [("- [ ]", "- [x]"), ("☐", "☒")])
def test_an_unticked_box_is_not_asserted(triples, empty, ticked):
    found = triples(f"{empty} The site holds a permit\n{ticked} The site has a fence\n")
    assert (found["hold"].asserted, found["hold"].basis, found["have"].asserted) == (False, ("context",), True)


@pytest.mark.parametrize(
    "text",
    [
        "~~The seller owns the land.~~ The seller leases the land.",
        "<del>The seller owns the land. He owns the road.</del> The seller leases the land.",
        "The seller leases the land ~~and owns the road~~.",
        "The seller <s>never</s> leases the land.",
    ],
)
def test_what_is_struck_out_gives_nothing(triples, text):
    assert [(lemma, triple.asserted) for lemma, triple in triples(text).items()] == [("lease", True)]


@pytest.mark.parametrize(
    "mark", [" [5]", "[2, 7–9]", " [3], [4]", " (Lee, 2010)", " (see Lee et al. 2010a; Cho & Wu, 2012)", " in [5]"]
)
def test_a_citation_mark_is_no_argument(triples, mark):
    inside = mark.removeprefix(" in")
    (triple,) = triples(f"Graphene oxide{inside} can absorb water{mark}.").values()
    assert (triple.subject, triple.relation, triple.object, triple.arguments) == (
        "Graphene oxide", "hasCapabilityTo_absorb", "water", ()
    )  # fmt: skip


def test_a_cited_source_keeps_its_claim(triples):
    assert triples("According to [6, 7], boron binds zinc.")["bind"].attribution == "[6, 7]"


@pytest.mark.parametrize(
    ("text", "relation", "rating"),
    [
        ("The firm may -- heaven forbid! -- close the plant.", "close", "speculation"),
        ("The client must send a |Token| header.", "isRequiredTo_send", "true"),
    ],
)
def test_marks_inside_a_sentence_hide_no_modal(triples, text, relation, rating):
    (triple,) = triples(text).values()
    assert (triple.relation, triple.hasFactualityRating, triple.negated) == (relation, rating, False)


@pytest.mark.parametrize(
    "text",
    [
        "Sugar causes fever. This claim is false.\n\n",
        "Sugar causes fever.\n\nThat is not true.\n\n",
        "We tested the following hypothesis. Sugar causes fever.\n\n",
        "We tested this hypothesis. Sugar causes fever.\n\n",
        "Suppose the pump fails. The tank overflows. The water causes damage.\n\n",
        "The following claims are false:\n- Bats are blind.\n- Sugar causes fever.\n\n",
        "The following claims are false: • Bats are blind. • Sugar causes fever.\n\n",
        "# Myths\n\nBats are blind.\n\n## Food\n\nSugar causes fever.\n\n# Findings\n\n",
        "4 Hypotheses\n\nSugar causes fever.\n\n5 Results\n\n",
    ],
)
def test_the_models_stance_reaches_as_far_as_it_should(triples, text):
    found = triples(text + FACT)
    assert not found["cause"].asserted and "context" in found["cause"].basis
    assert is_fact(found["own"])


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("Minister: The driver ran the red light.", "Minister"),
        ("Witness: The car was fast. The driver ran the red light.", "Witness"),
        ("The driver ran the red light: police", "police"),
        ("The driver ran the red light - sources", "sources"),
        ("Results: The car was fast. The driver ran the red light.", None),
    ],
)
def test_the_model_tells_a_speakers_label(triples, text, speaker):
    assert triples(text)["run"].attribution == speaker


PIECES = [
    *("Suppose it rains. ", "This is false. ", "The pump moves oil. ", '"', 'It leaks," Lee said. ', "Witness: "),
    *("You shall not:", "It ends if", "\n(a) ", "\n(b) ", "\n- ", " (i) ", "sell it; or", "\n\n", "\n# Myths\n", "\f"),
    *("12\n", " [5]", ": No\n", "~~", "it may be able to"),
]
DOCUMENTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(max_examples=60)
@given(DOCUMENTS)
def test_a_sentence_gives_one_result_in_any_batch(pipeline, text):
    records = list(modalie.read_text(io.StringIO(text)))
    together = pipeline.process(records)
    assert [type(pipeline)(pipeline.analyzer).process([record])[0] for record in records] == together
    for result in together:
        spans = [*result.triggers, *(triple.event for triple in result.triples if triple.event)]
        assert result.error is None
        assert all(result.sentence[span.start : span.end] == span.text for span in spans)


def test_context_goes_to_a_server(run, address):
    text = '1 Duties\n\nYou shall:\n(a) sell it; or\n(b) lend it.\n\f\n"It is dry. He stole it," Lee said.\n☐ It rains'
    local = run("extract", stdin=text.encode()).stdout
    assert b'"section":["1 Duties"],"page":2' in local and b'"attribution":"Lee"' in local
    assert run("extract", "--server", address, stdin=text.encode()).stdout == local


@pytest.mark.parametrize(
    "text", ["The town owns a mill.Denies taking aspirin.", "Discussion\n\nThe town owns a mill. This is new."]
)
def test_an_ordinary_neighbour_leaves_a_fact_alone(triples, text):
    assert is_fact(triples(text)["own"])
