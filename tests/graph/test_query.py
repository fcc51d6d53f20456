import csv
import io
import json
import re
import shlex
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import modalie
from modalie.errors import ModalieError, QueryError
from modalie.graph.answers import answer
from modalie.graph.loading import in_memory
from modalie.graph.rows import as_csv, as_json, as_table
from modalie.graph.sparql import check, saved_names, saved_query
from modalie.graph.store import open_store
from modalie.writers.iris import prefixes_for

EXPECTED = {
    "capabilities": ["lab-report hasCapabilityTo_repel"],
    "requirements": ["manual isRequiredTo_inspect"],
    "permissions": ["memo isAllowedTo_open"],
    "prohibitions": ["manual isRequiredTo_not_open"],
    "facts": ["lab-report absorb", "lab-report contain"],
    "denials": ["news contain"],
    "speculations": ["review absorb", "review strengthen"],
    "only-speculated": ["review strengthen"],
    "contradictions": ["lab-report contain", "manual isRequiredTo_not_open", "memo isAllowedTo_open", "news contain"],
}


@pytest.fixture
def saved(tmp_path):
    def save(results, name="graph.jsonl", **options):
        modalie.write(results, tmp_path / name, **options)
        return tmp_path / name

    return save


def ask(store, name, subject=None):
    return json.loads(b"".join(as_json(answer(store, saved_query(name), subject))))


def found(store, name, subject=None):
    return sorted(f"{row['doc']} {row['relation']}" for row in ask(store, name, subject))


@pytest.mark.parametrize("name", ["g.jsonl", "g.parquet", "g.ttl", "g.nt.gz", "g.nq", "g.jsonld"])
def test_saved_queries_answer_alike_from_every_format(sourced, saved, name):
    store = in_memory([saved(sourced, name)] * 2)
    assert {query: found(store, query) for query in EXPECTED} == EXPECTED
    assert len(ask(store, "by-source")) == len(sourced)


def test_rows_show_their_sentence_condition_and_attribution(sourced, saved):
    store = in_memory([saved(sourced)])
    assert [row["condition"] for row in ask(store, "requirements")] == ["if the alarm sounds"]
    assert [
        (row["stance"], row["attribution"], row["sentence"]) for row in ask(store, "contradictions", "coating")
    ] == [
        ("fact", None, sourced[2].sentence),
        ("not fact", "The supplier", sourced[5].sentence),
    ]


def variant(result, doc, **changes):
    return replace(result, doc=doc, triples=(replace(result.triples[0], id=doc, **changes),))


@pytest.mark.parametrize(
    ("other", "settles"),
    [
        ({}, True),
        ({"negated": True}, True),
        ({"attribution": "Lee"}, False),
        ({"condition": "if hot"}, False),
        ({"basis": ("unjudged",)}, False),
        ({"template": "isRequiredTo"}, False),
        ({"hasFactualityRating": "possible"}, False),
    ],
)
def test_only_an_outright_statement_settles_a_guess(sourced, saved, other, settles):
    store = in_memory([saved([sourced[3], variant(sourced[0], "other", asserted=False, **other)])])
    assert (
        found(store, "only-speculated")
        == found(store, "only-speculated", "coating")
        == ["review absorb"] * (not settles)
    )


DENIED = {"negated": True, "basis": ("negation",)}
CAN = {"template": "hasCapabilityTo"}


@pytest.mark.parametrize(
    ("one", "other", "opposed"),
    [
        (CAN, CAN | DENIED, True),
        ({}, CAN | DENIED, True),
        (DENIED, CAN, False),
        ({}, DENIED | {"hasFactualityRating": "speculation"}, False),
        ({"norm": "required"}, {"norm": "optional"}, True),
        ({"norm": "recommended"}, {"norm": "optional"}, False),
        ({"norm": "allowed"}, {"norm": "discouraged"}, False),
        ({"norm": "forbidden"} | DENIED, {}, False),
        ({"norm": "forbidden"}, DENIED, True),
        ({"norm": "required", "template": "isRequiredTo"}, DENIED, False),
    ],
)
def test_what_contradicts_what(sourced, saved, one, other, opposed):
    pair = [variant(sourced[0], doc, asserted=False, **changes) for doc, changes in (("a", one), ("b", other))]
    assert found(in_memory([saved(pair)]), "contradictions") == ["a absorb", "b absorb"] * opposed


@pytest.mark.parametrize("ending", ["jsonl", "ttl"])
def test_what_the_first_release_stored_gives_its_answers(root, ending):
    store = in_memory([root / f"tests/stored/format-1.{ending}"])
    counts = {
        "by-source": 15,
        "capabilities": 1,
        "denials": 2,
        "facts": 4,
        "obligations": 3,
        "only-speculated": 4,
        "prohibitions": 3,
        "speculations": 4,
    }
    assert {name: len(rows) for name in saved_names() if (rows := ask(store, name))} == counts
    (row,) = ask(store, "capabilities", "the membrane")
    assert (row["subject"], row["relation"], row["object"]) == (
        "The membrane",
        "hasCapabilityTo_separate",
        "hydrogen from methane",
    )
    assert [row["object"] for row in ask(store, "by-source", "we")] == ["cracks"]


def test_a_subject_is_found_as_people_type_it_and_symbols_stay_apart(sourced, saved):
    symbols = [
        variant(sourced[0], name, subject=name, subject_name=name, subject_key=name) for name in ("CO", "Co", "co")
    ]
    store = in_memory([saved([*sourced, *symbols], "g.ttl", base_iri="https://example.org/g/")])
    for name in ("coating", "The coating", "a  coating", "Coating"):
        assert found(store, "facts", name) == EXPECTED["facts"]
    assert [found(store, "facts", name) for name in ("CO", "Co", "co", "gold")] == [
        ["CO absorb"],
        ["Co absorb"],
        ["co absorb"],
        [],
    ]
    assert b"".join(as_table(answer(store, "SELECT ?o { ent:coating rel:contain ?o }"))) == b"O\nent:lead\n"


@settings(max_examples=25)
@given(
    st.lists(
        st.sampled_from(['"', "'", ">", "\\", "\n", "\0", "\x1b", "} ; DROP ALL #", "=cmd()", "</script>", "x"]),
        max_size=4,
    )
)
def test_a_subject_is_a_value_and_comes_out_as_text(sourced, tmp_path_factory, pieces):
    name, path = f"={''.join(pieces)}!", tmp_path_factory.mktemp("graph") / "g.jsonl"
    modalie.write(
        [sourced[2], variant(sourced[0], "odd", subject=name, subject_name=name, subject_key=" ".join(name.split()))],
        path,
    )
    store, query = in_memory([path]), saved_query("facts")
    assert [row["subject"] for row in ask(store, "facts", name)] == [name]
    (row,) = csv.DictReader(io.StringIO(b"".join(as_csv(answer(store, query, name))).decode(), newline=""))
    assert row["subject"].startswith("'=")
    assert all(line.isprintable() for line in b"".join(as_table(answer(store, query, name))).decode().split("\n"))


@pytest.mark.parametrize(
    "pattern",
    [
        "SERVICE <URL> { ?s ?p ?o }",
        "sErViCe SILENT<URL>{ ?s ?p ?o }",
        "\\u0053ERVICE <URL> { ?s ?p ?o }",
        "SERVICE:sparql { ?s ?p ?o }",
        "BIND(1 AS ?a) FILTER(?a<2)SERVICE#>\n<URL> { ?s ?p ?o }",
        "FILTER EXISTS { SERVICE <URL> { ?s ?p ?o } }",
    ],
)
def test_service_calls_no_host(pattern):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        with pytest.raises(QueryError, match="SERVICE is refused"):
            check(f"PREFIX : <{url}> ASK {{ {pattern.replace('URL', url)} }}", prefixes_for())
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_service_is_an_ordinary_word_elsewhere(run, sourced, saved):
    query = 'SELECT ?service { BIND("SERVICE <a> {}" AS ?service) OPTIONAL { ent:service rel:service ?o } } # service'
    assert json.loads(run("query", saved(sourced), "--sparql", query, "--to", "json").stdout) == [
        {"service": "SERVICE <a> {}"}
    ]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("PREFIX a: <urn:a#>\nINSERT DATA { a:a a:a a:a }", "only reads"),
        ("drop all", "only reads"),
        ("ASK {} ; DROP ALL", "line 1"),
        ("SELECT * {\n?s ?p ?o .\n?s ?p ?o ?x\n.\n}\nLIMIT 1", "line 3"),
        ("SELECT * {\n?s nope:p ?o\n}", "line 2"),
    ],
)
def test_a_refused_query_says_why(query, message):
    with pytest.raises(QueryError, match=message):
        check(query, prefixes_for())


def test_the_command_refuses_before_it_loads(run, sourced, saved, tmp_path):
    done = run(
        "query", saved(sourced), "--store", tmp_path / "store", "--sparql", "ASK { SERVICE <urn:x> {} }", status=2
    )
    assert b"SERVICE is refused" in done.stderr
    assert not (tmp_path / "store").exists()


def test_a_store_loads_each_file_once_and_follows_its_changes(sourced, saved, tmp_path):
    folder, facts, rest = tmp_path / "store", saved(sourced[:3], "a.jsonl"), saved(sourced[3:], "b.ttl")
    assert found(open_store(folder, [facts]), "contradictions") == []
    assert found(open_store(folder, [facts, rest]), "contradictions") == EXPECTED["contradictions"]
    copies = set(folder.iterdir())
    assert len(ask(open_store(folder, [rest]), "by-source")) == len(sourced)
    assert set(folder.iterdir()) == copies
    saved(sourced[:1], "a.jsonl")
    assert found(open_store(folder, [facts]), "facts") == ["lab-report absorb"]
    rest.unlink()
    assert found(open_store(folder), "permissions") == EXPECTED["permissions"]
    with pytest.raises(ModalieError, match="cannot be built again"):
        open_store(folder, [saved(sourced, "a.jsonl")])


@pytest.mark.parametrize("name", ["cut.jsonl", "cut.ttl", "cut.nt.gz"])
def test_a_failed_load_changes_nothing(sourced, saved, tmp_path, name):
    size = len(open_store(tmp_path / "store", [saved(sourced[:1])]))
    cut = saved(sourced, name)
    cut.write_bytes(cut.read_bytes()[:-20])
    with pytest.raises(ModalieError, match=re.escape(name)):
        open_store(tmp_path / "store", [cut])
    assert len(open_store(tmp_path / "store")) == size


def test_a_store_takes_no_folder_of_other_files(sourced, saved, tmp_path):
    with pytest.raises(ModalieError, match="holds other files"):
        open_store(tmp_path, [saved(sourced)])


def test_the_tutorial_prints_what_it_shows(run, root, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(root / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = "".join(re.findall(r"```console\n(.*?)```", (root / "docs/tutorial.md").read_text(), re.DOTALL))
    steps = re.findall(r"^\$ modalie (.*)\n((?:[^$].*\n)*)", blocks, re.MULTILINE)
    assert len(steps) == blocks.count("$ ") > 5
    for command, shown in steps:
        assert run(*shlex.split(command)).stdout.decode() == shown, command
    assert (tmp_path / "graph.html").is_file()
