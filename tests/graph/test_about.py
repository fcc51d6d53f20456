import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import modalie
from modalie.errors import QueryError
from modalie.graph import hints
from modalie.graph.loading import in_memory
from modalie.graph.sparql import saved_names
from modalie.records import Concept

PAPERS = {
    "chemistry": """GO absorbs light. Thin films of carbon fibre protect graphene oxide (GO). Thin GO films repel water.
        GO is able to separate hydrogen. GO might resist acid. GO does not contain lead. Operators must dry GO.""",
    "review": "Graphene oxide contains lead. The team coated the glass with graphene oxide. CO binds iron.",
    "biology": "The gene ontology (GO) lists terms. GO describes genes. Co forms salts.",
    "games": "GO attracts players. The thin porous carbon fibre mat absorbs oil. The rate of water loss doubled.",
}
GRAPHENE = [
    {"absorb", "hasCapabilityTo_separate", "resist", "contain"},
    {"protect", "isRequiredTo_dry"},
    {"repel", "coat"},
]


@pytest.fixture(scope="module")
def saved(pipeline, tmp_path_factory):
    path = tmp_path_factory.mktemp("about") / "papers.jsonl"
    modalie.write(pipeline.extract({"text": text, "doc": doc} for doc, text in PAPERS.items()), path)
    return path


@pytest.fixture(scope="module")
def store(saved):
    return in_memory([saved], "https://example.org/g/")


@pytest.fixture
def about(store, rows):
    return lambda name, query="by-source", **more: [row["relation"] for row in rows(store, query, about=name, **more)]


@pytest.mark.parametrize("name", ["graphene oxide", "The Graphene-Oxides", " graphene  oxide"])
def test_a_thing_is_found_as_subject_then_as_object_then_as_a_mention(about, name):
    found = about(name)
    assert [set(found[:5]), set(found[5:7]), set(found[7:])] == GRAPHENE


def test_a_short_form_finds_all_that_it_stands_for_and_says_so(about, caplog):
    assert set(about("GO")) == set().union(*GRAPHENE, {"list", "describe", "attract"})
    assert "'GO' stands for gene ontology; graphene oxide" in caplog.text
    assert sorted(about("gene ontology")) == ["describe", "list"]


@pytest.mark.parametrize("name", ["E. coli", "e. coli"])
def test_an_initial_is_part_of_the_name(read, graph_of, rows, name):
    texts = {"a": "E. coli causes diarrhoea.", "b": "Resistant E. coli strains survive.", "c": "C. coli infects pigs."}
    assert [row["doc"] for row in rows(graph_of(read(**texts)), "by-source", about=name)] == ["a", "b"]


def test_a_formula_that_one_document_defines_is_found_in_all(read, graph_of, rows):
    store = graph_of(read(a="Plants absorb carbon dioxide (CO2).", b="CO2 warms the air."))
    assert {row["doc"] for row in rows(store, "by-source", about="carbon dioxide")} == {"a", "b"}


def test_case_counts_only_where_it_tells_things_apart(about):
    assert (about("CO"), about("Co"), sorted(about("co"))) == (["bind"], ["form"], ["bind", "form"])
    assert about("carbon fibers") == about("CARBON FIBRE") == ["protect", "absorb"]


def test_a_name_may_be_longer_than_any_concept(about):
    assert (about("thin porous carbon fibre mat"), about("thick porous carbon fibre mat")) == (["absorb"], [])
    assert about("rate of water loss") == ["double"]


@pytest.mark.parametrize("query", saved_names())
def test_every_saved_query_is_narrowed_and_loses_nothing(store, rows, query):
    sentences = {row["sentence"] for row in rows(store, "by-source", about="graphene oxide")}
    expected = [row for row in rows(store, query) if row["sentence"] in sentences]
    assert sorted(rows(store, query, about="graphene oxide"), key=str) == sorted(expected, key=str)
    assert expected or query in ("permissions", "prohibitions")
    assert rows(store, query, about="gold") == []


def test_it_joins_with_a_subject_and_with_your_own_query(store, rows, about):
    assert about("graphene oxide", subject="operators") == ["isRequiredTo_dry"]
    own = rows(store, "SELECT ?statement ?verb { ?statement mod:lemma ?verb }", about="film")
    assert sorted(row["verb"] for row in own) == ["protect", "repel"]
    with pytest.raises(QueryError, match=r"binds \?statement"):
        rows(store, "SELECT ?verb { ?s mod:lemma ?verb }", about="film")


@pytest.mark.parametrize("scanned", [0, 10_000], ids=["in a large graph", "in a small one"])
@pytest.mark.parametrize("name", ["grafene oxide", "graphen oxyde", "purple graphene oxide"])
def test_a_name_that_matches_nothing_gets_the_nearest(about, caplog, monkeypatch, name, scanned):
    monkeypatch.setattr(hints, "_SCANNED", scanned)
    assert about(name) == []
    assert "The nearest names are 'graphene oxide'" in caplog.text or (not scanned and "'oxide'" in caplog.text)


def test_the_users_terms_join_their_graph_and_a_things_names(read, graph_of, rows):
    iri = "http://purl.obolibrary.org/obo/CHEBI_26710"
    ids = {"salt": iri, "halite": iri, "brine": "C 7"}
    results = [
        replace(
            result, triples=(replace(triple, subject_concepts=(Concept(triple.subject_key, ids[triple.subject_key]),)),)
        )
        for result in read(a="The salt melts ice. The halite forms cubes. The brine corrodes steel.")
        for triple in result.triples
    ]
    store = graph_of(results)
    assert len(rows(store, f"SELECT ?entity {{ ?entity mod:about <{iri}> }}")) == 2
    for name, relations in (("salt", {"melt", "form"}), (iri, {"melt", "form"}), ("C 7", {"corrode"})):
        assert {row["relation"] for row in rows(store, "facts", about=name)} == relations


@pytest.mark.parametrize("name", ["format-1.ttl", "format-1.jsonl"])
def test_without_concepts_an_entity_is_found_by_its_whole_name(root, rows, caplog, name):
    store = in_memory([root / "tests/stored" / name])
    assert {row["object"] for row in rows(store, "by-source", about="alloy")} == {"the alloy"}
    assert rows(store, "by-source", about="the membrame") == []
    assert "'membrane'" in caplog.text


@settings(max_examples=20)
@given(st.lists(st.sampled_from([*"\"'>\\\n\0 -/", "} ; DROP ALL #", "WHERE {", "urn:", "of", "é"]), max_size=5))
def test_any_name_is_only_a_name(store, rows, pieces):
    assert rows(store, "contradictions", about="".join(pieces)) == []


def test_the_command_needs_no_query_and_its_table_spells_names_out(run, saved):
    assert len(json.loads(run("query", saved, "--about", "graphene oxide", "--to", "json").stdout)) == 9
    table = run("query", saved, "--about", "graphene oxide", "--saved", "capabilities").stdout.decode()
    assert table.splitlines()[1].split()[:4] == ["graphene", "oxide", "hasCapabilityTo_separate", "hydrogen"]
    assert b"give a name" in run("query", saved, "--about", " ", status=2).stderr
