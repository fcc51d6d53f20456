import pytest
from hypothesis import given
from hypothesis import strategies as st

from modalie import Sentence


def shown(triple):
    hedge = "" if triple.asserted else "!" if triple.negated else "?"
    return hedge + "; ".join((triple.subject, triple.relation, triple.object, *triple.arguments)).strip()


def triples(pipeline, text):
    return [shown(triple) for result in pipeline.extract([text]) for triple in result.triples]


# "!" marks a denial, "?" any other triple that is not asserted.
CONSTRUCTIONS = {
    "The coating absorbs light.": ["The coating; absorb; light"],
    "The bridge was built by the army in 1950.": ["The bridge; be_built_by; the army; in 1950", "The bridge; be_built_in; 1950; by the army"],
    "The valve may be faulty.": ["?The valve; be; faulty"],
    "This lamp doesn't work.": ["!This lamp; work;"],
    "The boiler, which heats the wing, leaks oil.": ["The boiler; heat; the wing", "The boiler; leak; oil"],
    "Films coated with gold reflect heat.": ["Films coated with gold; reflect; heat"],
    "The robot is able to climb stairs.": ["The robot; hasCapabilityTo_climb; stairs"],
    "The protein seems to bind zinc.": ["?The protein; bind; zinc"],
    "The ability of cells to repair DNA declines.": ["cells; hasCapabilityTo_repair; DNA", "The ability of cells to repair DNA; decline;"],
    "The union said that the mill employs children.": ["The union; say; that the mill employs children", "?the mill; employ; children"],
    "Paris, the capital of France, has a metro.": ["Paris; be; the capital of France", "Paris; have; a metro"],
    "There is no cure.": ["!cure; be;"],
    "Close the valve.": ["?; isRequiredTo_close; the valve"],
    "Press the button; the alarm stops.": ["?; isRequiredTo_press; the button", "?the alarm; stop;"],
    "The film absorbs light (see Table 3).": ["The film; absorb; light"],
    "In 1879, he was re-elected senator.": ["he; be_re-elected; senator; In 1879", "he; be_re-elected_senator_in; 1879"],
    "The supplier shall: (a) deliver the goods; (b) train the staff.": ["The supplier; isRequiredTo_deliver; the goods", "The supplier; isRequiredTo_train; the staff"],
    "The tenant must not:\n- keep pets\n- sublet the flat": ["The tenant; isRequiredTo_not_keep; pets", "The tenant; isRequiredTo_not_sublet; the flat"],
    "THE BUYER SHALL NOT COPY THE SOFTWARE.": ["THE BUYER; isRequiredTo_not_copy; THE SOFTWARE"],
    "The protein fails to bind zinc.": ["!The protein; bind; zinc"],
    "The drug works neither in mice nor in rats.": ["!The drug; work_in; mice", "!The drug; work_in; rats"],
    "Lee et al. found cracks.": ["Lee et al.; find; cracks"],
    "Iron and zinc absorb light.": ["Iron; absorb; light", "zinc; absorb; light"],
    "Iron and zinc differ.": ["Iron and zinc; differ;"],
    "The road runs between the lake and the forest.": ["The road; run_between; the lake and the forest"],
    "The tank holds a mixture of oil and water.": ["The tank; hold; a mixture of oil and water"],
    "A virus or a toxin caused it.": ["?A virus; cause; it", "?a toxin; cause; it"],
    "The drug binds zinc but not iron.": ["The drug; bind; zinc", "!The drug; bind; iron"],
}  # fmt: skip


@pytest.mark.parametrize("text", CONSTRUCTIONS)
def test_construction(pipeline, text):
    assert triples(pipeline, text) == CONSTRUCTIONS[text]


def test_the_product_of_lists_is_capped_with_a_warning(pipeline):
    text = "Cats, dogs, cows, pigs, hens and goats eat oats, corn, rice, beans, peas and hay."
    (result,) = pipeline.extract([text])
    assert [triple.subject for triple in result.triples] == ["Cats, dogs, cows, pigs, hens and goats"]
    assert "stay whole" in result.warnings[0]


@pytest.mark.parametrize("lead_in", ["Employees must not:", "Employees must not"])
def test_a_lead_in_reaches_every_item_of_a_long_list(pipeline, lead_in):
    items = [
        (verb, f"the {noun} of a client")
        for verb in ("sell", "copy", "share") * 4
        for noun in ("data", "address", "file")
    ]
    text = "\n- ".join([lead_in, *(f"{verb} {object_};" for verb, object_ in items)])
    assert triples(pipeline, text) == [f"Employees; isRequiredTo_not_{verb}; {object_}" for verb, object_ in items]


@pytest.mark.parametrize("hedge", ["nev-\ner", "proba-\nbly", "_never_", "*never*", "ｎｅｖｅｒ"])
def test_typography_hides_no_hedge(pipeline, hedge):
    (found,) = triples(pipeline, f"The drug {hedge} cures cancer.")
    assert found in ("!The drug; cure; cancer", "?The drug; cure; cancer")


def test_min_confidence(pipeline):
    text = "The firm, which makes pumps, hired lawyers to contest the patent."
    (everything,) = pipeline.extract(text)
    surest = max(everything.triples, key=lambda triple: triple.source.confidence)
    (result,) = pipeline.extract(text, min_confidence=surest.source.confidence)
    assert len(everything.triples) > 1
    assert result.triples == (surest,)


@pytest.mark.parametrize(
    "odd",
    [
        "Results",
        "A fine, quiet film.",
        "| aspirin | cures | cancer |",
        "aspirin\tcures\tcancer",
        "E = mc^2 + f(x) / 2",
        "https://example.org/cats?eat=fish",
        "😀 🎉 👍",
        "Die Beschichtung kann kein Licht absorbieren.",
        "Le chat ne mange pas la souris.",
        "El gato no come pescado.",
        "涂层可能吸收光。",
        pytest.param("x" * 3_000, id="long word"),
        pytest.param("The pump might " + "move oil and " * 333 + "stop.", id="long sentence"),
        "Oil and gas may dip, no bids or offers.",
        "The only way in and out may be shut.",
    ],
)
def test_odd_input_gives_no_fact_and_stops_nothing(pipeline, odd):
    before, result, after = pipeline.extract(f"Bats eat moths.\n{odd}\n\nBats eat moths.", lines=True)
    assert [shown(one.triples[0]) for one in (before, after)] == ["Bats; eat; moths"] * 2
    assert result.error is None
    assert not [triple for triple in result.triples if triple.asserted and not triple.template]


def test_each_text_is_a_document(pipeline):
    results = list(pipeline.extract([{"text": "Bats fly. Cats purr.", "doc": "zoo"}, "Dogs bark.", 7]))
    assert [(one.doc, one.id, one.offset) for one in results[:2]] == [("zoo", "1", 0), ("zoo", "2", 10)]
    assert results[2].doc not in (None, "zoo")
    assert "not int" in results[3].error


WORDS = "the no not may shall be is to if or and , ; : ( ) (a) (b) - that which able said pump moves move oil of et al."


@given(st.lists(st.sampled_from(WORDS.split()), max_size=30).map(" ".join))
def test_a_source_triple_is_in_the_sentences_own_words(pipeline, sentence):
    (result,) = pipeline.extract([Sentence(sentence, extract=True)])
    for source in (triple.source for triple in result.triples):
        assert all(word in sentence for field in (source.subject, source.object) for word in field.split())
        assert 0 <= source.confidence <= 1
