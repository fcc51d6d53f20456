"""The page's data, without a browser. Its views must list what the saved queries list."""

import json
import logging
import re
from itertools import count

import pytest
from msgspec.structs import replace

import modalie
from modalie import limits
from modalie.entities.terms.links import read_terms
from modalie.graph.about import statements_about
from modalie.graph.loading import in_memory
from modalie.graph.sparql import saved_query
from modalie.lab.rules_page import all_rules
from modalie.records import Concept, Result
from modalie.writers.iris import prefixes_for
from modalie.writers.page.reasons import REASON_OF_RULE

QUERY_OF_READING = {
    "fact": "facts",
    "capability": "capabilities",
    "duty": "obligations",
    "guess": "speculations",
    "denial": "denials",
    "only-guessed": "only-speculated",
    "disputed": "contradictions",
}
SHORT_FORMS = [
    "Carbon dioxide (CO2) traps heat.",
    "CO2 feeds plants. GO blocks water.",
]  # only a formula holds elsewhere
STORED = {"0.1": "format-1.jsonl", "0.2": "0.2/results.jsonl", "9635290": "9635290/results.jsonl"}


@pytest.fixture(scope="session")
def content(written):
    return lambda results: json.loads(
        re.search(rb'type="application/json">(.*?)</script>', written(results, "html"))[1]
    )


@pytest.fixture(scope="module", params=["written", "linked", "real", *STORED])
def both(request, results, sourced, pipeline, content, root, tmp_path_factory):
    """The page's data and the graph of the same results, and the id of each statement."""
    folder = tmp_path_factory.mktemp("both")
    if request.param in STORED:
        results = list(modalie.read_results(root / "tests/stored" / STORED[request.param]))
    elif request.param == "real":
        files = [request.getfixturevalue("data") / "documents" / name for name in ("csa.md", "hindawi1.xml")]
        results = [result for file in files for result in pipeline.extract(modalie.read_text(file))]
    elif request.param == "linked":
        (folder / "terms.csv").write_text("id,name,synonyms\nT:1,coating,film\n")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("XDG_CACHE_HOME", str(folder))
            results = list(map(read_terms(folder / "terms.csv").link, results))
    else:
        results = [*results, *sourced, *pipeline.extract({"text": text, "doc": text} for text in SHORT_FORMS)]
    modalie.write(results, folder / "graph.nq")
    return content(results), in_memory([folder / "graph.nq"]), [one.id for result in results for one in result.triples]


def id_of(node):
    return node.value.rpartition("#")[2]


def asked(store, name):
    return list(store.query(saved_query(name).replace("SELECT DISTINCT", "SELECT DISTINCT ?statement", 1)))


@pytest.mark.parametrize("reading", QUERY_OF_READING)
def test_a_reading_has_the_statements_of_its_saved_query(both, reading):
    page, store, ids = both
    shown = {id_ for id_, one in zip(ids, page["statements"], strict=True) if reading in one["readings"]}
    if reading == "duty":  # a mention is marked as one, but has no row
        shown -= {id_ for id_, one in zip(ids, page["statements"], strict=True) if one.get("mention")}
    assert shown == {id_of(row["statement"]) for row in asked(store, QUERY_OF_READING[reading])}


def test_the_written_texts_have_every_reading_that_is_compared(content, results):
    assert {reading for one in content(results)["statements"] for reading in one["readings"]} >= set(QUERY_OF_READING)


def test_disagreements_are_grouped_as_the_saved_query_groups_them(both):
    page, store, ids = both
    topics = {}
    for row in asked(store, "contradictions"):
        topics.setdefault(row["topic"], set()).add(id_of(row["statement"]))
    shown = [{ids[at] for at in group} for group in page["disagreements"]]
    assert sorted(map(sorted, shown)) == sorted(map(sorted, topics.values()))


def test_the_table_of_duties_has_each_obligation_under_its_bearer(both):
    page, store, ids = both
    shown = {ids[at]: (bearer["name"] or "").lower() for bearer in page["bearers"] for at in bearer["duties"]}
    rows = {
        id_of(row["statement"]): row["bearer"].value.lower() if row["bearer"] else ""
        for row in asked(store, "obligations")
    }
    assert shown.keys() == rows.keys()
    assert all(
        shown[id_].removeprefix("the ").rstrip("s") == rows[id_].removeprefix("the ").rstrip("s") for id_ in rows
    )


def test_a_thing_has_the_statements_that_about_finds(both):
    page, store, ids = both
    assert page["things"]
    for thing in page["things"]:
        found = statements_about(store, thing["name"], prefixes_for(None))
        assert [{ids[at] for at in role} for role in thing["roles"]] == [set(map(id_of, role)) for role in found], (
            thing["name"]
        )


def test_every_statement_has_a_reading_and_every_hedge_its_word_or_reason(both):
    for one in both[0]["statements"]:
        assert one["readings"]
        if one["rating"] != "true" or "template" in one:
            assert one.get("triggers") or one.get("reasons"), one


def test_reasons_are_those_of_rules_that_exist():
    assert set(REASON_OF_RULE) <= {rule.name for rule in all_rules()}


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("Operators must not open the chamber.", ["must not", "open"]),
        ("Operators need not open the chamber.", ["need not", "open"]),
        ("Operators are forbidden to open the chamber.", ["must not", "open"]),
        ("The film is unable to repel water.", ["cannot", "repel"]),
        ("No sample contained lead.", ["not", "contain"]),
        ("The sharks were caught in nets.", [None, "were caught in"]),
        ("The film has absorbed light.", [None, "has absorbed"]),
    ],
)
def test_a_relation_in_plain_words_keeps_its_meaning(content, pipeline, sentence, said):
    (statement,) = content(pipeline.extract([sentence]))["statements"]
    assert [statement.get("mode"), statement["verb"]] == said


def test_documents_are_named_without_their_paths(content, written):
    docs = ["/home/ann/a/paper.txt", "C:\\Users\\ann\\b\\paper.txt", "drafts/notes.md", "10.1000/x.y", "A/B test", None]
    results = [Result("1", doc, "Text.") for doc in docs]
    results.append(Result(None, "/home/ann/bad.pdf", "", error="/home/ann/bad.pdf is encrypted"))
    names = [one["name"] for one in content(results)["documents"]]
    assert names == [
        "a/paper.txt",
        "b/paper.txt",
        "notes.md",
        "10.1000/x.y",
        "A/B test",
        "Text without a name",
        "bad.pdf",
    ]
    assert not re.search(rb"\bann\b", written(results, "html"))


def test_a_file_that_was_read_twice_is_shown_once(content, results):
    assert content([*results, *(replace(one, doc="copy") for one in results)]) == content(results)


def test_past_its_size_it_says_so_at_once_and_points_to_a_store(tmp_path, caplog):
    numbers = count()
    with (
        caplog.at_level(logging.WARNING),
        pytest.raises(modalie.ModalieError, match=r"at most 50,000 sentences.*--store"),
    ):
        modalie.write((Result(str(number), None, "Text.") for number in numbers), tmp_path / "page.html")
    assert next(numbers) == limits.SENTENCES_A_PAGE + 1
    assert re.search(r"more than 20,000 sentences.*--store", caplog.text)
    assert not list(tmp_path.iterdir())


def test_the_time_to_write_it_grows_linearly(written, sourced, assert_linear):
    """Each statement has a long name of its own, and all names end alike."""

    def result(number):
        name = f"batch {number} of coating"
        named = {"subject_key": name, "subject_name": name, "subject_concepts": (Concept(name), Concept("coating"))}
        return replace(sourced[0], id=f"{number}", triples=(replace(sourced[0].triples[0], **named),))

    assert_linear(lambda size: written(map(result, range(size)), "html"), 2_000)
