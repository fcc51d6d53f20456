"""What stays in an argument, what is split, and what a list of verbs shares."""

from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from modalie import Sentence
from modalie.extraction import verb_lists
from modalie.extraction.triples import extract

# "!" marks a denial, "?" any other triple that is not asserted.
ASIDES = {
    "The film (Fig. 2) absorbs blue light (see Table 3).": ["The film; absorb; blue light"],
    "The drug lowered the pressure (p < 0.05).": ["The drug; lower; the pressure"],
    "The lake, rich in salt, attracts birds.": ["The lake; attract; birds"],
    "The loss is related to the fact that salt dissolves.": ["The loss; be_related_to; the fact that salt dissolves", "salt; dissolve;"],
    "In conclusion, the yield was raised by the addition of salt.": ["the yield; be_raised_by; the addition of salt"],
    "The cell produces 1 l/h of hydrogen.": ["The cell; produce; 1 l/h of hydrogen"],
    "We obtained engineered samples able to absorb light.": ["We; obtain; engineered samples able to absorb light", "engineered samples; hasCapabilityTo_absorb; light"],
    "All patients who died had a fever.": ["patients; die;", "All patients who died; have; a fever"],
    "On the other hand, the film absorbs light.": ["the film; absorb; light"],
    "The film, in contrast, reflects heat.": ["The film; reflect; heat"],
    "The patients had a postoperative X-ray of the chest.": ["The patients; have; a postoperative X-ray of the chest"],
    "The map can help to identify lesions.": ["The map; hasCapabilityTo_help; to identify lesions"],
    "The chips perform neural computations 30 times faster than a desktop PC.": ["The chips; perform; neural computations; 30 times faster than a desktop PC"],
    "The mean width/height was small.": ["The mean width/height; be; small"],
    "The loss could enhance the sharpness/visual quality of the image.": ["?The loss; enhance; the sharpness/visual quality of the image"],
    "The locals all speak French.": ["The locals; speak; French"],
    "The drug helps adults (over 65).": ["The drug; help; adults (over 65)"],
    "The law applies to all firms except banks and insurers.": ["The law; apply_to; all firms except banks and insurers"],
}  # fmt: skip
EXAMPLES = {
    "The drug causes side effects, including nausea and headache.": ["The drug; cause; side effects", "The drug; cause; nausea", "The drug; cause; headache"],
    "The town has two ports: Leith and Oban.": ["The town; have; two ports", "The town; have; Leith", "The town; have; Oban"],
    "The filter removes metals such as lead.": ["The filter; remove; metals such as lead", "The filter; remove; lead"],
    "The drug causes no side effects, such as nausea.": ["!The drug; cause; side effects, such as nausea"],
    "The filter does not remove metals, such as lead.": ["!The filter; remove; metals, such as lead"],
    "The tenant shall pay all costs, including legal fees.": ["The tenant; isRequiredTo_pay; all costs, including legal fees"],
}  # fmt: skip
LISTS = {
    "The size and shape of the cell affect its growth.": ["The size of the cell; affect; its growth", "The shape of the cell; affect; its growth"],
    "The oil inhibits the growth of yeast and mould.": ["The oil; inhibit; the growth of yeast", "The oil; inhibit; the growth of mould"],
    "The filler improves the mechanical and thermal properties.": ["The filler; improve; the mechanical properties", "The filler; improve; the thermal properties"],
    "The fungus improves nitrogen uptake and utilization.": ["The fungus; improve; nitrogen uptake and utilization"],
    "The drug causes fever and loss of appetite.": ["The drug; cause; fever and loss of appetite"],
    "The firm sells small and cheap sensors.": ["The firm; sell; small and cheap sensors"],
    "The presence of oxygen and water causes rust.": ["The presence of oxygen and water; cause; rust"],
    "Ann and Bob together own the farm.": ["Ann and Bob; own; the farm"],
    "We thanked Lee and Kim, who built the pump.": ["We; thank; Lee", "We; thank; Kim", "Lee; build; the pump", "Kim; build; the pump"],
    "The firm serves Leeds and other parts of England.": ["The firm; serve; Leeds", "The firm; serve; other parts of England"],
    "The specificity was 0.96 for men and 0.94 for women.": ["The specificity; be; 0.96 for men and 0.94 for women"],
    "Mortality was 12% in the drug group versus 20% in the placebo group.": ["Mortality; be; 12% in the drug group versus 20% in the placebo group"],
    "The firm gave a book to Ann and a pen to Bob.": ["The firm; give; a book to Ann", "The firm; give; a pen to Bob"],
    "One of them was HLA-DQ2/DQ8 negative.": ["One of them; be; HLA-DQ2/DQ8 negative"],
    "Cash and receivables amounted to $9 million.": ["Cash and receivables; amount_to; $9 million"],
    "China and India have 2.8 billion people.": ["China and India; have; 2.8 billion people"],
    "Both Ann and Bob own two cats.": ["Ann; own; two cats", "Bob; own; two cats"],
    "Only Ann and Bob passed the test.": ["Only Ann and Bob; pass; the test"],
    "France and Germany signed a treaty with each other.": ["France and Germany; sign; a treaty with each other"],
    "Research and development is costly.": ["Research and development; be; costly"],
}  # fmt: skip
EXCLUSIONS = {
    "The effect could be mediated by moisture rather than temperature.": ["?The effect; be_mediated_by; moisture", "!The effect; be_mediated_by; temperature"],
    "The effect is mediated by moisture rather than temperature.": ["The effect; be_mediated_by; moisture", "!The effect; be_mediated_by; temperature"],
    "The drug reduces pain in mice but not in rats.": ["The drug; reduce; pain; in mice", "!The drug; reduce; pain; in rats"],
    "The firm gave money to schools rather than hospitals.": ["The firm; give; money; to schools", "!The firm; give; money; to hospitals", "The firm; give_money_to; schools", "!The firm; give_money_to; hospitals"],
    "The drug binds to iron and possibly zinc.": ["The drug; bind_to; iron", "?The drug; bind_to; possibly zinc"],
}  # fmt: skip
PAIRS = {
    "Drug A and drug B increased and decreased blood pressure, respectively.": ["Drug A; increase; blood pressure", "drug B; decrease; blood pressure"],
    "Drug A and drug B increased and decreased pain and fever, respectively.": ["Drug A; increase; pain", "drug B; decrease; fever"],
    "The drug increased and decreased pain and fever, respectively.": ["The drug; increase; pain", "The drug; decrease; fever"],
    "Ann and Bob respectively own a cat and a dog.": ["Ann; own; a cat", "Bob; own; a dog"],
    "Iron and zinc absorb red and blue light, respectively.": ["Iron; absorb; red light", "zinc; absorb; blue light"],
    "Iron and zinc do not absorb light and heat, respectively.": ["!Iron; absorb; light", "!zinc; absorb; heat"],
    "The melting points of iron and zinc are 1538 and 420 °C, respectively.": ["The melting points of iron; be; 1538 °C", "The melting points of zinc; be; 420 °C"],
    "Iron and zinc were washed in water and heated at 500 and 300 °C, respectively.": ["Iron; be_washed_in; water", "zinc; be_washed_in; water", "Iron; be_heated_at; 500 °C", "zinc; be_heated_at; 300 °C"],
    "Iron, zinc and tin absorb light and heat, respectively.": ["Iron, zinc and tin; absorb; light and heat; respectively"],
    "The distances between Leeds and York were 5 and 7 km, respectively.": ["The distances between Leeds and York; be; 5 and 7 km; respectively"],
}  # fmt: skip
OBJECTS = {
    "The pump stopped; the engine overheated.": ["The pump; stop;", "the engine; overheat;"],
    "Ann worked with the Secretary of State.": ["Ann; work_with; the Secretary of State"],
    "The yield correlates negatively with the salinity.": ["The yield; correlate_with; the salinity; negatively"],
    "The groups did not differ significantly in age.": ["!The groups; differ_significantly_in; age"],
    "The reaction takes place in the liver.": ["The reaction; take_place_in; the liver"],
    "The lawyer acts on behalf of the tenant.": ["The lawyer; act_on_behalf_of; the tenant"],
    "This is the rock on which the moss grows.": ["This; be; the rock on which the moss grows", "the moss; grow_on; the rock"],
    "The firm opened a plant in Ohio.": ["The firm; open; a plant; in Ohio", "The firm; open_a_plant_in; Ohio"],
    "Paris is the capital of France.": ["Paris; be; the capital of France", "Paris; be_the_capital_of; France"],
    "The firm did not open a plant in Ohio.": ["!The firm; open; a plant; in Ohio"],
    "The firm shall open a plant in Ohio.": ["The firm; isRequiredTo_open; a plant; in Ohio"],
    "The bridge was built by nobody in 1950.": ["!The bridge; be_built_by; anybody; in 1950"],
    "The police arrested allegedly corrupt officials.": ["The police; arrest; allegedly corrupt officials"],
    "The team found apparently healthy cells.": ["The team; find; apparently healthy cells"],
    "The dilation causes potentially harmful pressure.": ["The dilation; cause; potentially harmful pressure"],
    "The drug is probably safe.": ["?The drug; be; safe"],
    "Ataxia is uncommon, affecting less than 1 in 100,000 people.": ["Ataxia; be; uncommon", "Ataxia; affect; less than 1 in 100,000 people"],
    "It is snowing again.": [],
    "Scientists have found clues that Mars once held water.": ["Scientists; find; clues that Mars once held water", "?Mars; once_hold; water"],
    "We found signs that the coating absorbs light.": ["We; find; signs that the coating absorbs light", "?the coating; absorb; light"],
}  # fmt: skip
FURTHER = {
    "The bank sold a share of the mine to Acme.": ["The bank; sell; a share of the mine; to Acme", "The bank; sell_a_share_of_the_mine_to; Acme"],
    "Yeast turns sugar into alcohol.": ["Yeast; turn; sugar; into alcohol", "Yeast; turn_sugar_into; alcohol"],
    "The powder was dried in an oven at 80 °C.": ["The powder; be_dried_in; an oven; at 80 °C", "The powder; be_dried_at; 80 °C; in an oven"],
    "The powder was dried in an oven at the same time.": ["The powder; be_dried_in; an oven; at the same time"],
    "Sales rose 5% in 2019.": ["Sales; rise; 5%; in 2019", "Sales; rise_in; 2019; 5%"],
    "The illness is caused by changes in the ABC1 gene.": ["The illness; be_caused_by; changes in the ABC1 gene", "The illness; be_caused_by_changes_in; the ABC1 gene"],
    "Lee served as Prime Minister of Peru.": ["Lee; serve_as; Prime Minister of Peru", "Lee; serve_as_prime_minister_of; Peru"],
    "Lee visited the Bank of England.": ["Lee; visit; the Bank of England"],
    "The shrub is native to Peru.": ["The shrub; be; native to Peru", "The shrub; be_native_to; Peru"],
    "The shrub is less common in Peru.": ["The shrub; be; less common; in Peru"],
    "The firm will open a plant in Ohio next year.": ["?The firm; open; a plant; in Ohio; next year", "?The firm; open_a_plant_in; Ohio; next year"],
    "The firm might open a plant in Ohio.": ["?The firm; open; a plant; in Ohio"],
    "The gas is referred to as ozone.": ["The gas; be_referred_to_as; ozone"],
}  # fmt: skip
TAILS = {
    "Gout is a painful disease that attacks the joints of the foot.": ["Gout; be; a painful disease; that attacks the joints of the foot", "a painful disease; attack; the joints of the foot"],
    "Gout is the only disease that attacks the joints of the foot.": ["Gout; be; the only disease that attacks the joints of the foot", "the disease; attack; the joints of the foot"],
    "We interviewed people who worked in the mines during the war.": ["We; interview; people who worked in the mines during the war", "people; work_in; the mines; during the war", "people; work_during; the war; in the mines"],
}  # fmt: skip
VERBS = {
    "The buyer shall inspect and pay for the goods.": ["The buyer; isRequiredTo_inspect; the goods", "The buyer; isRequiredTo_pay_for; the goods"],
    "The tenant shall apply and pay for the permit.": ["The tenant; isRequiredTo_apply_for; the permit", "The tenant; isRequiredTo_pay_for; the permit"],
    "The tenant shall not tamper with or remove the meter.": ["The tenant; isRequiredTo_not_tamper_with; the meter", "The tenant; isRequiredTo_not_remove; the meter"],
    "The bank may enforce, and rely upon, any provision.": ["The bank; isAllowedTo_enforce; any provision", "The bank; isAllowedTo_rely_upon; any provision"],
    "Each party is responsible for protecting and enforcing its own rights.": ["Each party; isRequiredTo_protect; its own rights", "Each party; isRequiredTo_enforce; its own rights"],
    "The licence covers the content that you create or own.": ["The licence; cover; the content that you create or own", "?you; create; the content", "?you; own; the content"],
    "The areas were recorded and compared with the weights.": ["The areas; be_recorded;", "The areas; be_compared_with; the weights"],
    "The samples were washed and dried with air.": ["The samples; be_washed_with; air", "The samples; be_dried_with; air"],
    "Ann walked by and opened the door.": ["Ann; walk_by;", "Ann; open; the door"],
    "The patient cannot smile, frown, or raise their eyebrows.": ["!The patient; hasCapabilityTo_smile;", "!The patient; hasCapabilityTo_frown;", "!The patient; hasCapabilityTo_raise; their eyebrows"],
    'To "share" a file means to make it available.': ['To "share" a file; mean; to make it available'],
    "The guests arrived and ate the cake.": ["The guests; arrive;", "The guests; eat; the cake"],
}  # fmt: skip
RELATIVES = {
    "She has a room that she moved into when she was 14.": ["She; have; a room that she moved into when she was 14", "she; move_into; a room; when she was 14", "she; be; 14"],
    "The locals we spoke to in Srinagar were friendly.": ["we; speak_to; The locals; in Srinagar", "we; speak_in; Srinagar; to The locals", "The locals we spoke to in Srinagar; be; friendly"],
    "We met the man who walked in.": ["We; meet; the man who walked in", "the man; walk_in;"],
    "Leaflets have emerged as promising methods for promoting screening.": ["Leaflets; emerge_as; promising methods for promoting screening", "promising methods; intendsTo_promote; screening"],
}  # fmt: skip
CASES = ASIDES | EXAMPLES | LISTS | EXCLUSIONS | PAIRS | OBJECTS | FURTHER | TAILS | VERBS | RELATIVES


def triples_of(pipeline, text):
    return [triple for result in pipeline.extract([text]) for triple in result.triples]


@pytest.mark.parametrize("text", CASES)
def test_cut(pipeline, text):
    assert [
        ("" if one.asserted else "!" if one.negated else "?")
        + "; ".join((one.subject, one.relation, one.object, *one.arguments)).strip()
        for one in triples_of(pipeline, text)
    ] == CASES[text]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("The pump stopped; Ann said that the engine overheated.", "that the engine overheated"),
        ("“The pump stopped; the engine overheated,” Ann said.", "The pump stopped"),
    ],
)
def test_a_clause_before_a_semicolon_is_what_was_said_only_in_a_quotation(pipeline, text, said):
    assert [one.object for one in triples_of(pipeline, text) if one.lemma == "say"] == [said]


def test_a_preposition_that_opens_a_quotation_stays_in_it(pipeline):
    found = triples_of(pipeline, "“In the old days, you had to print a map,” he said.")
    assert [(one.relation, one.object[:15]) for one in found if one.lemma == "say"] == [("say", "In the old days")]


@pytest.mark.parametrize(
    ("text", "share"),
    [
        ("About 75 percent of autosomal dominant Emery-Dreifuss muscular dystrophy cases are caused by new mutations.", "About 75 percent of"),
        ("Shops throw away 30% of all food purchased, whereas in poorer countries only 5% to 16% of food is thrown away.", "only 5% to 16% of"),
    ],
)  # fmt: skip
def test_a_subject_keeps_its_share(pipeline, text, share):
    assert triples_of(pipeline, text)[-1].subject.startswith(share)


def test_a_participle_after_with_stays_passive(pipeline):
    found = triples_of(
        pipeline, "Officials put the number of people injured at 1,200, with more than 40 taken to hospital."
    )
    assert [one.relation for one in found if one.lemma == "take"] == ["be_taken_to"]


def test_a_preposition_that_awaits_its_object_leaves_the_noun_to_the_verbs(pipeline):
    found = triples_of(pipeline, "You agree not to remove any notices we place on or embed in the API.")
    assert [(one.object, one.arguments) for one in found if one.lemma == "embed"] == [("any notices", ("in the API",))]


def test_two_auxiliaries_give_one_triple(pipeline):
    (triple,) = triples_of(pipeline, "The software does not and will not contain any virus.")
    assert (triple.lemma, triple.object) == ("contain", "any virus")
    assert triple.negated or triple.norm == "forbidden"


def test_a_stranded_agent_takes_the_object_of_a_later_phrase(pipeline):
    found = triples_of(pipeline, "This agreement shall be governed by and construed in accordance with local law.")
    assert [(one.lemma, one.object) for one in found] == [("govern", "local law"), ("construe", "local law")]


def test_convert_keeps_a_preposition_with_its_own_verb(convert):
    triple = convert("The buyer shall inspect and pay for the goods.", "The buyer; inspect; the goods")
    assert triple.relation == "isRequiredTo_inspect"


@settings(max_examples=40)
@given(st.lists(st.integers(2, 99), min_size=2, max_size=4, unique=True), st.sampled_from(["%", " g", " °C"]))
def test_no_subject_gets_the_number_of_another(pipeline, numbers, unit):
    def listed(members):
        return f"{', '.join(members[:-1])} and {members[-1]}"

    crops = ["wheat", "rice", "barley", "maize"][: len(numbers)]
    text = f"The values for {listed(crops)} were {listed(list(map(str, numbers)))}{unit}, respectively."
    pairs = {f"The values for {crop}": f"{number}{unit}" for crop, number in zip(crops, numbers, strict=True)}
    found = {one.subject: one.object for one in triples_of(pipeline, text) if " and " not in one.subject}
    assert found in (pairs, {})  # a list that is misparsed stays whole


WORDS = """Iron zinc salts the of and or , ( ) [ ] " 5 7 % ± respectively such as including which on for by pay
binds raised does not will signs that Ohio Fig. ° C -"""


@given(st.lists(st.sampled_from(WORDS.split()), max_size=25).map(" ".join))
def test_any_words_give_triples_in_those_words(pipeline, sentence):
    (result,) = pipeline.extract([Sentence(sentence, extract=True)])
    assert result.error is None
    for source in (triple.source for triple in result.triples):
        assert set(" ".join((source.subject, source.object, *source.arguments)).split()) <= set(sentence.split())


def test_a_list_of_verbs_is_not_walked_again_for_each_of_them(pipeline, monkeypatch):
    steps = Mock(wraps=verb_lists._next_in_list)
    monkeypatch.setattr(verb_lists, "_next_in_list", steps)
    (analysis,) = pipeline.analyze([f"The buyer shall {'inspect, ' * 320}and pay for the goods (in full)."])
    assert len(extract(analysis, [])) > 300
    assert steps.call_count < 10 * 320


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The bridge was built in 1950.", ("was built in", "1950")),
        ("The bridge was built by the army.", ("was built by", "the army")),
        ("The firm also sells pumps.", ("sells", "pumps")),
        ("The firm sells pumps in bulk.", ("sells", "pumps")),
    ],
)
def test_the_source_has_the_preposition_in_its_relation(pipeline, text, wanted):
    assert [(one.source.relation, one.source.object) for one in triples_of(pipeline, text)] == [wanted]
