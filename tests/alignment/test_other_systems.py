"""Triples whose fields are not the sentence's own words."""

import pytest


@pytest.mark.parametrize(
    ("sentence", "triple", "why"),
    [
        ("The sky is blue .", "The drug; is; safe", {"subject_not_found", "object_not_found"}),
        ("Owls hunt mice .", "Foxes; hunt; hens", {"subject_not_found", "object_not_found"}),
        ("Stress causes headaches.", "Zorafen; causes; headaches", {"subject_not_found"}),
        ("Zorafen causes nausea.", "Zorafen; causes; headaches", {"object_not_found"}),
        ("Smoking causes skin cancer.", "Smoking; causes; lung cancer", {"object_not_found"}),
        ("Salt causes hypertension.", "Salt; causes; hypotension", {"object_not_found"}),
        ("The drug blocks IL-8 in 6 mice.", "The drug; blocks; IL-6", {"object_not_found"}),
        ("The pump moved 40 litres.", "The pump; moved; 400 litres", {"object_not_found"}),
        ("Bo Lee sold the van.", "Ann Lee; sold; the van", {"subject_not_found"}),
        ("Stress triggers headaches. Zorafen causes nausea.", "Zorafen; causes; headaches", {"object_not_found"}),
        ("Owls hunt mice, and foxes steal hens.", "Owls; hunt; hens", {"other_object"}),
        ("He sells pumps made in Leeds.", "Valves; made in; Leeds", {"subject_not_found"}),
    ],
)
def test_an_argument_that_the_sentence_lacks_is_unjudged(convert, sentence, triple, why):
    found = convert(sentence, triple)
    assert not found.asserted
    assert "unjudged" in found.basis
    assert why <= set(found.why)


@pytest.mark.parametrize(
    ("sentence", "triple"),
    [
        ("Owls hunted the mice.", "owl; hunt; mouse"),
        ("Zorafen causes headaches.", "ZORAFEN; CAUSES; Headache"),
        ("Smoking causes skin cancer.", "Smoking; causes; skin_cancer"),
        ("The organisation closed its theatres.", "The organization; closed; theaters"),
        ("The café sold 1,765 rolls.", "The cafe; sold; 1765 rolls"),
        ("Norvia Inc. built the G-7 pump.", "Norvia Inc; built; the G - 7 pump"),
        ("The drug blocks IL - 6 .", "The drug; blocks; IL-6"),
        ("She sold the van.", "Ann Lee; sold; the van"),
        ("Ann is a vet. She treats cats.", "Ann; treats; cats"),
        ("Ann sold it.", "Ann; sold; the van"),
        ("Bo met her sister.", "Bo; met; Ann's sister"),
        ("Lee sold the van.", "Ann Lee; sold; the van"),
    ],
)
def test_a_lemma_another_spelling_or_a_resolved_pronoun_loses_no_fact(convert, sentence, triple):
    assert convert(sentence, triple).asserted


@pytest.mark.parametrize("triple", ["Zorafen; CAUSES; Headache", "zorafen; cause; headache"])
@pytest.mark.parametrize("sentence", ["Zorafen causes nausea but not headaches.", "Zorafen causes nausea, but does not cause headaches."])  # fmt: skip
def test_a_lemma_keeps_the_denial_of_its_word(convert, sentence, triple):
    assert convert(sentence, triple).negated


@pytest.mark.parametrize("label", ["DOES_NOT_CAUSE", "doesNotCause", "DoesNotCause", "does-not-cause", "DOESNT_CAUSE", "NEG_CAUSES", "NEVER_CAUSES", "ex:doesNotCause"])  # fmt: skip
@pytest.mark.parametrize("sentence", ["", "Zorafen does not cause headaches."])
def test_a_label_keeps_its_denial(convert, sentence, label):
    found = convert(sentence, f"Zorafen; {label}; Headache")
    assert (found.relation, found.negated, found.source.relation) == ("cause", True, label)


@pytest.mark.parametrize("label", ["MAY_CAUSE", "MAY CAUSE", "mightCause", "<http://example.org/o#mightCause>"])
def test_a_label_keeps_its_hedge(convert, label):
    found = convert("", f"Zorafen; {label}; Headache")
    assert (found.relation, found.asserted) == ("cause", False)


@pytest.mark.parametrize(("label", "name"), [("TREATS", "treat"), ("CAUSED_BY", "be_caused_by"), ("up-regulates", "up-regulate")])  # fmt: skip
def test_a_plain_label_is_a_fact(convert, label, name):
    found = convert("", f"Zorafen; {label}; Headache")
    assert (found.relation, found.asserted) == (name, True)


@pytest.mark.parametrize("triple", ["Zorafen; NO_EFFECT_ON; rash", "Zorafen; with no link to; rash", "Zorafen; has; no_side_effects", "no firm; dumped; acid"])  # fmt: skip
def test_no_negative_is_lost_without_a_sentence(convert, triple):
    assert not convert("", triple).asserted


@pytest.mark.parametrize(
    ("triple", "name"),
    [("firm; dumped; acid", "dump"), ("storm; damaged; roof", "damage"), ("council; closed; road", "close"), ("oil spill; polluted; river water", "pollute"), ("The road; was closed; today", "be_closed"), ("a protein; called; p53", "be_called")],
)  # fmt: skip
def test_without_a_sentence_a_past_verb_with_an_object_is_active(convert, triple, name):
    assert convert("", triple).relation == name


@pytest.mark.parametrize(
    ("text", "asserted"),
    [
        ("Some say it is late. Norvia sells pumps.", True),
        ("If it rains, we stay. Norvia sells pumps.", True),
        ("Norvia sells pumps. It may be late, Ann said.", True),
        ("Norvia sells pumps. Is it late?", True),
        ("Norvia sells pumps? It is late.", False),
        ("It is late. Perhaps Norvia sells pumps.", False),
        ('He said: "It is late. Norvia sells pumps."', False),
        ("Suppose it is late. Norvia sells pumps.", False),
        ("We tested this hypothesis. Norvia sells pumps.", False),
        ("Norvia sells pumps. This is false.", False),
        ("It is late. Norvia sells pumps. That claim was later retracted.", False),
        ("Norvia sells pumps. It is late. This is false.", True),
        ("Norvia sells pumps. This is well known.", True),
    ],
)
def test_each_sentence_of_a_record_keeps_its_hedges_to_itself(convert, text, asserted):
    found = convert(text, "Norvia; sells; pumps")
    assert (found.asserted, text[found.event.start : found.event.end]) == (asserted, "sells")
