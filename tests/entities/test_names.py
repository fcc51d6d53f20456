import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modalie.alignment.placement import cut
from modalie.entities.names import Namer
from modalie.records import Abbreviation
from modalie.syntax.concept_names import concept_name


def test_a_guess_and_a_fact_share_their_claim(convert):
    guess = convert("The coating might not absorb light.", "The coating; might not absorb; light")
    fact = convert("We saw that a coating absorbs light.", "a coating; absorbs; light")
    assert guess.claim == fact.claim
    assert guess.id != fact.id


def test_entity_keys(convert):
    def key(subject):
        return convert(f"{subject} absorbs light.", f"{subject}; absorbs; light").subject_key

    assert [key(subject) for subject in ("The coating", "Water", "CO", "Co", "DNA", "Germany")] == [
        *("coating", "water", "CO", "Co", "DNA", "Germany")
    ]


def test_pronouns_join_nothing_outside_their_scope(pipeline):
    def key(subject, doc, object_):
        triple = {"subject": subject, "relation": "tested", "object": object_}
        (result,) = pipeline.convert([{"doc": doc, "sentence": f"{subject} tested {object_}.", "triples": [triple]}])
        return result.triples[0].subject_key

    assert key("We", "one", "zinc") == key("We", "one", "iron") != key("We", "two", "zinc")
    assert key("We", None, "zinc") != key("We", None, "iron")
    assert key("They", "one", "zinc") != key("They", "one", "iron")
    assert key("This study", "one", "zinc") != key("This study", "one", "iron")


def test_accents_saved_apart_from_their_letters_give_the_same_claim(convert):
    texts = ("The café sautés crème fraîche.", "The café; sautés; crème fraîche")
    joined, apart = (convert(*(unicodedata.normalize(form, text) for text in texts)) for form in ("NFC", "NFD"))
    assert (apart.claim, apart.subject_key, apart.asserted) == (joined.claim, "café", True)


def subject(pipeline, text, doc="one"):
    triple = {"subject": text.rstrip(", —"), "relation": "absorbs", "object": "light"}
    (result,) = pipeline.convert([{"doc": doc, "sentence": f"{text} absorbs light.", "triples": [triple]}])
    return result.triples[0]


@pytest.mark.parametrize(
    "text",
    [
        "The coating [3, 4]",
        "The coating (Lee et al., 2010)",
        "The coating¹²",
        "The coating (see Fig. 2)",
        "The coating (n = 4; p < 0.05)",
        "The coating (a thin polymer film)",
        "The coating (which may crack)",
        "The coating, which is thin,",
        "The coating, made of zinc,",
        "The coating — a polymer —",
        "The coating, e.g. a varnish,",
        "The ~~old~~ coating",
    ],
)
def test_what_is_said_in_passing_is_no_part_of_a_name(pipeline, text):
    triple, plain = subject(pipeline, text), subject(pipeline, "A coating")
    assert (triple.subject_name, triple.subject_key, triple.claim) == ("coating", "coating", plain.claim)
    assert triple.subject == text.rstrip(", —")


@pytest.mark.parametrize(
    "name",
    [
        "coating that contains zinc",
        "iron (III) oxide",
        "poly(vinyl alcohol)",
        "aspirin (100 mg)",
        "mouse (wild type)",
        "metal (except zinc)",
        "cause (allegedly)",
        "metal such as zinc",
        "Clean Air Act (1990)",
        "patient (age > 18 years)",
        "sum of reactions (1) and (2)",
    ],
)
def test_what_restricts_stays(pipeline, name):
    assert subject(pipeline, f"The {name}").subject_name == name


def test_a_letter_before_a_hyphen_is_no_article(pipeline):
    assert subject(pipeline, "a-Si").subject_name == "a-Si"


@pytest.mark.parametrize("amount", ["few coatings", "number of coatings"])
def test_the_article_of_an_amount_stays(pipeline, amount):
    assert (
        subject(pipeline, f"A {amount}").subject_key == f"a {amount}" != subject(pipeline, f"The {amount}").subject_key
    )


@pytest.mark.parametrize(
    "text", ["The surface of this film", "The film that we made", "The film in Figure 2", "The film described in [14]"]
)
def test_what_only_its_document_explains_joins_no_other(pipeline, text):
    one, other = subject(pipeline, text), subject(pipeline, text, "two")
    assert one.subject_name == other.subject_name == text.removeprefix("The ")
    assert one.subject_key != other.subject_key


@pytest.mark.parametrize(
    ("text", "about", "mentioned"),
    [
        ("The zinc oxide", "zinc oxide", {"zinc", "oxide"}),
        ("The thin graphene oxide film", "film", {"graphene oxide"}),
        ("The efficiency of organic solar cells", "efficiency", {"solar cell", "organic solar cell", "cell"}),
        ("A number of mice", "mouse", set()),
        ("The zinc-coated steel", "steel", {"zinc"}),
        ("The risk of Crohn's disease", "risk", {"crohn disease"}),
        ("The treatment for type 2 diabetes", "treatment", {"type 2 diabetes"}),
        ("The degree of freedom", "degree", {"degree of freedom"}),
    ],
)
def test_concepts(pipeline, text, about, mentioned):
    first, *others = (concept.name for concept in subject(pipeline, text).subject_concepts)
    assert first == about
    assert mentioned <= set(others)


def test_further_arguments_and_asides_are_mentioned_too(pipeline):
    triple = {"subject": "Metals (e.g. zinc) [3]", "relation": "corrode", "object": "", "arguments": ["in sea water"]}
    (result,) = pipeline.convert([{"sentence": "Metals (e.g. zinc) [3] corrode in sea water.", "triples": [triple]}])
    (found,) = result.triples
    assert [concept.name for concept in found.subject_concepts] == ["metal"]
    assert {"zinc", "sea water"} <= {concept.name for concept in found.object_concepts + found.other_concepts}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("The Solar-Cells", "solar cell"),
        ("nanowires", "nanowire"),
        ("Bacteria", "bacterium"),
        ("leaves", "leaf"),
        ("species", "species"),
        ("analysis", "analysis"),
        ("Crohn’s  disease", "crohn disease"),
        ("In vitro tests", "in vitro test"),
        ("CNTs", "CNT"),
        ("IL-6", "IL-6"),
        ("CO", "CO"),
        ("Co", "Co"),
        ("", ""),
    ],
)
def test_a_typed_name_meets_its_concept(typed, name):
    assert concept_name(typed) == name


@given(
    st.lists(
        st.sampled_from([*"()[],;:—–-/'\"", "the", "a", "GO", "(GO)", "zinc", "it", "e.g.", "3", "'s"]), max_size=9
    )
)
def test_any_argument_with_words_has_a_name_that_its_key_starts_with(words):
    text = " ".join(words)
    entity = Namer("doc", text, (Abbreviation("GO", "graphene oxide"),)).entity(cut(text))
    assert bool(entity.name) == bool(words)
    assert entity.key.startswith(entity.name)
    assert all(concept.name == concept.name.strip() != "" for concept in entity.concepts)
