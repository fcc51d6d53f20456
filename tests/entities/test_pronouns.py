import json
import pickle
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import modalie
from modalie.documents import sentences_of
from modalie.entities.pronouns.ranker import RANKER
from modalie.inference.manifest import read_manifest, shipped_model, write_manifest
from modalie.lexicon.pronouns import ANAPHORS
from modalie.limits import PRONOUNS_A_SENTENCE
from modalie_client import Client

MEMBRANE = "The membrane is thin. It blocks water."


@pytest.fixture(scope="module")
def last(pipeline):
    """The last triple of a text, or the last with a verb."""

    def triple(text, lemma=None, **options):
        triples = [one for result in pipeline.extract(text, **options) for one in result.triples]
        return [one for one in triples if lemma in (None, one.lemma)][-1]

    return triple


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (MEMBRANE, "membrane"),
        ("Aerogels are light solids. They can insulate buildings.", "aerogels"),
        ("The alloy is useful because it resists acid.", "alloy"),
        ("Although it resists acid, the alloy is brittle.", "alloy"),
        ("Maria Lopez runs a clinic in Lima. She treats children.", "Maria Lopez"),
        ("Peter Novak thanked Sarah Miller. He left the company in May.", "Peter Novak"),
        ("Graphene oxide (GO) is cheap. GO is also light. It absorbs water.", "graphene oxide"),
        ("The membrane is thin. Its pores block water.", "membrane's pores"),
        ("Aerogels are light solids. Their pores trap air.", "aerogels' pores"),
    ],
)
def test_a_pronoun_takes_its_antecedents_name(pipeline, text, name):
    *_, result = pipeline.extract(text)
    triple = next(one for one in result.triples if one.subject.split()[0].lower() in ANAPHORS)
    assert triple.subject_name == name
    assert triple.subject in result.sentence


def test_it_is_one_entity_with_its_antecedent_and_is_trusted_less(pipeline, last):
    first, second = (result.triples[0] for result in pipeline.extract(MEMBRANE))
    assert (second.subject, second.subject_key) == ("It", first.subject_key)
    assert second.subject_concepts == first.subject_concepts
    assert second.claim == last("The membrane blocks water.").claim
    assert 0.5 < second.trust < last("It blocks water.").trust


def test_a_duty_is_borne_by_the_antecedent(last):
    duty = last("The Supplier shall deliver the goods. It shall also pay the carrier.")
    assert (duty.subject, duty.bearer) == ("It", "The Supplier")


def test_an_object_is_resolved(last):
    assert last("The samples were dried, and we weighed them.").object_name == "samples"


@pytest.mark.parametrize(
    "text",
    [
        "It blocks water.",
        "The film was heated for an hour. This removes water.",  # the heating does
        "No drug cured the disease. It reached the brain.",
        "We may build a plant. It employs welders.",
        "The pump or the valve failed. It leaked oil.",
        "The reactors were cold. She opened the valve.",
        "The nurses were tired. It needs oil.",
    ],
)
def test_in_doubt_it_stays_a_pronoun_of_its_sentence(last, text):
    triple = last(text)
    assert triple.subject_name == triple.subject
    assert "@" in triple.subject_key


@pytest.mark.parametrize(
    "sentence", ["It is hard to measure the pores.", "It is known that salt harms crops.", "It rained on Monday."]
)
def test_an_empty_it_stands_for_nothing(pipeline, sentence):
    _, result = pipeline.extract(f"The membrane is thin. {sentence}")
    assert not [one for one in result.triples if "membrane" in one.subject_name]


def test_a_name_that_holds_its_own_antecedent_stays_as_it_is(last):
    assert last("Patients who lost their hair left the trial.").subject_name.endswith("who lost their hair")


def test_a_speaker_is_found_past_quotations_and_is_not_their_he(last):
    speech = "Peter Novak runs the farm. " + '"The soil is dry," he said. ' * 10
    assert last(speech + "He sells wheat.").subject_name == "Peter Novak"
    assert last('"He stole the tractor," said Peter Novak.', "steal").subject_name == "He"


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Okoro never knew her grandfather. He died in 1946.", "Okoro"),
        ("Angela Novak thanked the driver. He left the town.", "Angela Novak"),
        ("In Tembisa, crowds filled the house where he once lived.", "Tembisa"),
    ],
)
def test_he_is_no_woman_and_no_place(pipeline, text, wrong):
    names = [
        one.subject_name for result in pipeline.extract(text) for one in result.triples if one.subject.lower() == "he"
    ]
    assert names
    assert wrong not in names


def test_a_heading_ends_the_search(last):
    def in_markdown(between):
        content = f"Maria Lopez runs a clinic.\n\n{between}She treats children.\n".encode()
        return last([{"content": content, "name": "note.md"}]).subject_name

    assert (in_markdown(""), in_markdown("# Staff\n\n")) == ("Maria Lopez", "She")


def test_the_search_passes_over_a_table(last):
    content = b"The membrane is thin.\n\n| part | note |\n|---|---|\n| pump | The valve is new. |\n\nIt blocks water.\n"
    assert last([{"content": content, "name": "note.md"}]).subject_name == "membrane"


def test_pronouns_past_the_limit_stay(last):
    def after(others):
        return last("We saw him, " * others + "and the alloy is useful because it resists acid.").subject_name

    assert (after(PRONOUNS_A_SENTENCE - 1), after(PRONOUNS_A_SENTENCE)) == ("alloy", "it")


def test_lines_and_documents_stand_alone(run, last):
    lines = MEMBRANE.replace(". ", ".\n") + "\nThe alloy is useful because it resists acid.\n"
    output = run("extract", "--lines", "--threads", "1", "-", stdin=lines.encode()).stdout
    names = [json.loads(line)["triples"][-1]["subject_name"] for line in output.splitlines()]
    assert names == ["membrane", "It", "alloy"]
    assert last(MEMBRANE.split(". ")).subject_name == "It"


def test_another_systems_triple_is_resolved_in_its_sentence(convert):
    assert convert("The alloy is useful because it resists acid.", "it; resists; acid").subject_name == "alloy"


def test_the_service_resolves_as_the_library(address):
    with Client(address) as client:
        *_, result = client.extract([MEMBRANE])
    assert result.triples[0].subject_name == "membrane"


def test_only_a_sentence_with_a_pronoun_carries_earlier_ones():
    records = list(sentences_of(MEMBRANE + " Salt stays behind."))
    assert [record.context.earlier for record in records] == [(), ("The membrane is thin.",), ()]


SENTENCES = [
    "The membrane is thin.",
    "It blocks water.",
    "The valve leaks because it is old.",
    "Maria Lopez tested the pumps.",
    "They moved oil.",
    '"It works," she said.',
    "\n\nThe supplier shall:\n\n(a) clean its tanks; and\n\n(b) seal them.\n\n",
]


@settings(max_examples=25)
@given(st.lists(st.sampled_from(SENTENCES), min_size=2, max_size=6))
def test_a_result_is_the_same_in_any_batch(pipeline, sentences):
    records = pickle.loads(pickle.dumps(list(sentences_of(" ".join(sentences)))))
    assert list(pipeline.process(records)) == [pipeline.process([record])[0] for record in records]


def test_a_model_folder_without_the_ranker_resolves_nothing(tmp_path):
    folder = shutil.copytree(shipped_model(), tmp_path / "model", ignore=shutil.ignore_patterns(RANKER))
    manifest = read_manifest(shipped_model())
    hashes, credits = (
        {name: one for name, one in each.items() if name != RANKER} for each in (manifest.sha256, manifest.attached)
    )
    write_manifest(folder, replace(manifest, sha256=hashes, attached=credits))
    *_, result = modalie.load(folder, device="cpu", threads=1).extract(MEMBRANE)
    assert result.triples[0].subject_name == "It"


@pytest.mark.parametrize(
    ("text", "asserted"),
    [
        ("We may build a plant. It employs welders.", False),
        ("The firm must hire an auditor. She checks the books.", False),
        ("We might buy robots. They weld frames.", False),
        ("We built a plant. It employs welders.", True),
        ("We may close the plant. It employs welders.", True),
        ("The drug may cause a rash. It lowers blood pressure.", True),
    ],
)
def test_no_fact_is_told_of_a_thing_that_is_only_supposed(last, text, asserted):
    assert last(text).asserted == asserted
