"""CSV, Parquet and Neo4j's files, and the way back from saved results."""

import csv
import gzip
import io
import json

import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import modalie
from modalie.records import Concept
from modalie.writers.formats import FORMATS


def rows(data, **dialect):
    return list(csv.DictReader(io.StringIO(data.decode(), newline=""), **dialect))


def test_csv_has_a_row_for_each_triple_and_keeps_refusals(sourced, written):
    found = rows(written([*sourced, modalie.Result(None, None, "", error="too long")], "csv"))
    assert [row["triple_id"] for row in found[:-1]] == [one.id for result in sourced for one in result.triples]
    assert [found[5][name] for name in ("asserted", "negated", "attribution", "doc")] == [
        "false",
        "true",
        "The supplier",
        "news",
    ]
    assert found[-1]["error"] == "too long"


@given(st.data())
def test_no_cell_is_a_formula_whatever_the_separator(written, filled, hostile_texts, data):
    text = data.draw(hostile_texts)
    table = written([filled(text)], "csv")
    for delimiter in ",;\t":
        for row in csv.reader(io.StringIO(table.decode(), newline=""), delimiter=delimiter):
            assert not any(cell.lstrip(" ").startswith(("=", "+", "-", "@")) for cell in row)
    assert rows(table)[0]["sentence"].replace("'", "") == text.replace("'", "")


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.parquet", "a.jsonl.gz", "a.json.zst"])
@settings(max_examples=15)
@given(st.data())
def test_saved_results_come_back_the_same(sourced, filled, hostile_texts, tmp_path_factory, name, data):
    results, path = [filled(data.draw(hostile_texts)), *sourced], tmp_path_factory.mktemp("saved") / name
    modalie.write(results, path)
    assert list(modalie.read_results(path, strict=True)) == results


def test_parquet_has_the_fields_of_jsonl(sourced, written):
    table = pq.read_table(io.BytesIO(written(sourced, "parquet")))
    assert table.column_names == list(sourced[0].to_dict())
    assert table["triples"][4][0]["hasFactualityRating"].as_py() == "speculation"


def test_neo4j_has_edges_for_asserted_triples_only_and_no_row_twice(sourced, filled, every_piece, tmp_path):
    text = every_piece[-1]
    modalie.write([*sourced, *sourced, filled(text)], tmp_path / "import", "neo4j")
    files = {path.stem: rows(path.read_bytes()) for path in (tmp_path / "import").glob("*.csv")}
    edges = [tuple(row.values())[:3] for row in files["asserted"]]
    assert edges == [
        (one.subject_key, one.relation, one.object_key) for result in sourced for one in result.triples if one.asserted
    ] + [(text,) * 3]
    keys = [row["key:ID(Entity)"] for row in files["entities"]]
    assert len(keys) == len(set(keys))
    assert {row[":END_ID(Entity)"] for row in files["statement-entities"]} == set(keys)
    assert len(files["statements"]) == len(sourced) + 2


def test_neo4j_gets_no_more_types_than_it_can_hold(sourced, tmp_path):
    fact = sourced[0].triples[0]
    rare = tuple(replace(fact, relation=f"verb{number}") for number in range(66_000))
    common = tuple(replace(fact, relation="zap", object_key=key) for key in "ab")
    modalie.write([replace(sourced[0], triples=rare + common)], tmp_path / "import", "neo4j")
    edges = rows((tmp_path / "import/asserted.csv").read_bytes())
    assert [edge["relation"] for edge in edges] == [one.relation for one in rare + common]
    assert all(edge[":TYPE"] in (edge["relation"], "OTHER") for edge in edges)
    assert (len({edge[":TYPE"] for edge in edges}), edges[-1][":TYPE"]) == (60_001, "zap")


def test_every_flat_format_says_where_a_duty_stands_and_who_has_it(sourced, written, tmp_path):
    duty = replace(sourced[0].triples[0], why=("one", "two"), trust=0.25, bearer="the Buyer", deadline="by May")
    results = [replace(sourced[0], triples=(duty,), section=("5 Fees", "5.2 Late"), page=3, doc_id="f00d")]
    of_triple = {"trust": "0.25", "bearer": "the Buyer", "deadline": "by May"}
    place = {"section": "5 Fees > 5.2 Late", "page": "3", "doc_id": "f00d"}
    with_triple, without = rows(written([*results, replace(results[0], triples=())], "csv"))
    assert with_triple.items() >= {**of_triple, **place, "why": "one; two"}.items()
    assert without.items() >= place.items()
    modalie.write(results, tmp_path / "import", "neo4j")
    for name, wanted in (("statements", {**of_triple, "why": "one;two"}), ("sentences", place)):
        (row,) = rows((tmp_path / f"import/{name}.csv").read_bytes())
        assert {header.partition(":")[0]: cell for header, cell in row.items()}.items() >= wanted.items()
    table = written(results, "table").decode()
    assert all(f"[{note}]" in table for note in (place["section"], "page 3", "bearer: the Buyer", "deadline: by May"))


@pytest.fixture(scope="module")
def findings(pipeline):
    text = "Graphene oxide (GO) absorbs light. GO melts above 500 °C (Lee, 2010; Cho, 2012)."
    first, second = pipeline.extract(text)
    concepts = {
        "subject_concepts": (Concept("oxide", "urn:x:1"), Concept("graphene")),
        "other_concepts": (Concept("air"),),
    }
    return [first, replace(second, triples=(replace(second.triples[0], subject_name="graphene oxide", **concepts),))]


def test_csv_and_table_hold_names_citations_and_quantities(findings, written):
    first, second = rows(written(findings, "csv"))
    assert list(first).index("doi") == 37  # the earlier columns keep their places
    assert first["abbreviations"] == "GO = Graphene oxide"
    assert [
        second[name]
        for name in ("subject", "subject_name", "subject_concepts", "other_concepts", "cited", "quantities")
    ] == ["GO", "graphene oxide", "oxide <urn:x:1>; graphene", "air", "(Lee, 2010; Cho, 2012)", "at least 500 Cel"]
    assert rows(written([replace(findings[1], triples=())], "csv"))[0]["quantities"] == "at least 500 Cel"
    table = written(findings, "table").decode()
    assert table.count("[subject: ") == 1
    assert "[subject: graphene oxide]  [terms: oxide <urn:x:1>]  [cited: (Lee, 2010; Cho, 2012)]" in table
    assert "  abbreviations: GO = Graphene oxide\n" in table
    assert "  quantities: at least 500 Cel\n" in table


def test_neo4j_tells_what_an_entity_is_about_as_rdf_does(pipeline, tmp_path):
    modalie.write(pipeline.extract("Thin oxide films absorb light."), tmp_path / "import", "neo4j")
    links = {tuple(row.values())[1:] for row in rows((tmp_path / "import/entity-concepts.csv").read_bytes())}
    assert {("ABOUT", "film"), ("ABOUT", "oxide film"), ("MENTIONS", "oxide")} <= links


def test_neo4j_holds_them_too_and_every_link_has_its_nodes(findings, tmp_path):
    modalie.write(findings * 2, tmp_path / "import", "neo4j")
    files = {path.stem: rows(path.read_bytes()) for path in (tmp_path / "import").glob("*.csv")}
    (quantity,) = files["quantities"]
    assert [quantity[name] for name in ("value:double", "low:double", "si_low:double", "si_unit")] == [
        "",
        "500.0",
        "773.15",
        "K",
    ]
    assert files["statements"][1]["cited:string[]"] == "(Lee, 2010, Cho, 2012)"
    assert ("ABOUT", "oxide <urn:x:1>") in [tuple(row.values())[1:] for row in files["entity-concepts"]]
    assert all(files.values())
    cells = [
        (header.partition(":")[2], cell) for some in files.values() for row in some for header, cell in row.items()
    ]
    nodes = [(kind, cell) for kind, cell in cells if kind.startswith("ID(")]
    assert len(nodes) == len(set(nodes))
    assert {(kind.partition("_")[2], cell) for kind, cell in cells if "_ID(" in kind} <= set(nodes)


def test_neo4j_leaves_a_folder_of_other_files_alone(sourced, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(modalie.ModalieError, match="holds other files"):
        modalie.write(sourced, tmp_path, "neo4j")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


@pytest.mark.parametrize("format", sorted(set(FORMATS) - {"neo4j"}))
def test_the_same_results_give_the_same_bytes_compressed_or_not(sourced, written, tmp_path, format):
    modalie.write(sourced, tmp_path / f"out.{format}.gz")
    assert gzip.decompress((tmp_path / f"out.{format}.gz").read_bytes()) == written(sourced, format)


def test_reformat_needs_no_model_and_keeps_going_past_damage(run, sourced, written):
    lines = written(sourced, "jsonl").splitlines()
    assert run("reformat", "--to", "ttl", stdin=b"\xef\xbb\xbf" + b"\r\n\r\n".join(lines)).stdout == written(
        sourced, "ttl"
    )
    lines[0] = lines[0].replace(b'"hasFactualityRating":"true"', b'"hasFactualityRating":"speculation"')
    lines[1] = lines[1][:50]
    found = [json.loads(line) for line in run("reformat", stdin=b"\n".join(lines), status=3).stdout.splitlines()]
    assert "`asserted`, yet hedged" in found[0]["error"]
    assert "line 2" in found[1]["error"]
    assert found[2:] == [result.to_dict() for result in sourced[2:]]


def test_reformat_joins_the_shards_of_a_cluster_run(run, sourced, written, tmp_path):
    (tmp_path / "part-00000-000000.jsonl").write_bytes(written(sourced[:2], "jsonl"))
    (tmp_path / "part-00000-000001.jsonl").write_bytes(written(sourced[2:], "jsonl"))
    (tmp_path / "_SUCCESS").write_text(json.dumps({"records": len(sourced)}))
    assert run("reformat", tmp_path, "--to", "nt").stdout == written(sourced, "nt")
