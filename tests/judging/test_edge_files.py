"""From a file's bytes to the lines of the output, with a judge that only says what it was asked."""

import csv
import gzip
import io
import json
from datetime import date

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from modalie import Edge, Verdict
from modalie.cli.edge_files import EdgeFiles
from modalie.errors import FormatError
from modalie.judging import given as grouping
from modalie.judging.given import judge_given
from modalie.judging.passages import checked
from modalie.limits import PASSAGE_CHARACTERS
from modalie.readers.edges import text
from modalie.readers.edges.given import GivenEdge, Source
from modalie.writers.recognition import is_own_output
from modalie.writers.verdicts import FORMATS, write_verdicts

TEXT = 'Dr. Müller said, "It works";\n\nshe left.'
TRIPLE = ["Müller", "SAID", "It works"]


def echo(passages):
    """The verdict is the passage's first word, and the evidence all of it."""
    for passage in map(checked, passages):
        said = {} if passage.error else {"verdict": passage.text.split()[0], "evidence": passage.text}
        yield [Verdict(None, None, one.subject, one.relation, one.object, **({"error": one.error} if one.error else said)) for one in passage.triples]  # fmt: skip


def judged(edges):
    return [one.line() for one in judge_given(edges, echo)]


def lines_of(content, format=None):
    data = content if isinstance(content, bytes) else content.encode()
    return judged(text.read(io.BytesIO(data), "edges", format, None))


def jsonl(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def table(*rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def named(keys):
    return dict(zip(keys.split(), TRIPLE, strict=True))


PLAIN = table(["text", "subject", "relation", "object"], [TEXT, *TRIPLE])


@pytest.mark.parametrize(
    "content",
    [
        jsonl({"text": TEXT, "triples": [named("subject relation object")]}),
        jsonl({"Text": TEXT, "Relationships": [named("Head Type Tail")]}),
        jsonl({"chunk": TEXT, "edges": [named("source label target")]}),
        jsonl({"text": TEXT, "edges": ["SAID"], "relations": [TRIPLE]}),
        jsonl({"passage": TEXT, **named("subject predicate object")}),
        jsonl({"triples": [{"text": TEXT, **named("head relation tail")}]}),
        json.dumps([{"text": TEXT, "triples": [TRIPLE]}], indent=2),
        repr({"text": TEXT, "triples": [tuple(TRIPLE)]}),
        PLAIN,
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("cp1252"),
        gzip.compress(PLAIN.encode(), mtime=0),
        PLAIN.replace(",subject,", ", subject, "),
        "Edges of May\n\n" + PLAIN + ",,,\n",
        table(["HEAD", "TYPE", "TAIL", "Chunk Text"], [*TRIPLE, TEXT], delimiter=";"),
        table(["source", "description", "target", "text"], [*TRIPLE, TEXT], delimiter="\t"),
        table(["text", "triples"], [TEXT, json.dumps([TRIPLE])], [TEXT, ""]),
        table(["", "text", "triples"], [0, TEXT, [tuple(TRIPLE)]]),
    ],
)
def test_every_layout_gives_the_same_edge(content):
    (line,) = lines_of(content)
    assert [line[name] for name in ("subject", "relation", "object", "evidence", "error")] == [*TRIPLE, TEXT, None]


def test_the_triple_is_untouched_and_other_columns_pass_through():
    edge = {"head": " Norvik ", "type": "founded_In", "tail": 1998, "id": "e1", "evidence": "a quote", "page": 2}
    (line,) = lines_of(jsonl({"id": 7, "doc": "d", "text": TEXT, "subject": "Mail", "page": [1], "triples": [edge]}))
    assert list(line)[: len(Verdict.__struct_fields__)] == list(Verdict.__struct_fields__)
    assert {name: value for name, value in line.items() if value} == {
        "id": "7",
        "doc": "d",
        "subject": " Norvik ",
        "relation": "founded_In",
        "object": 1998,
        "verdict": "Dr.",
        "evidence": TEXT,
        "head": " Norvik ",
        "type": "founded_In",
        "tail": 1998,
        "page": 2,
        "input_id": "e1",
        "input_evidence": "a quote",
        "input_subject": "Mail",
        "input_page": [1],
    }


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (jsonl({"triples": [TRIPLE]}), "no text"),
        (jsonl(named("head type tail")), "no text"),
        (jsonl({"text": "a" * (PASSAGE_CHARACTERS + 1), "triples": [TRIPLE]}), "the limit is 500,000"),
        (jsonl({"text": TEXT, "triples": [TRIPLE], "vector": [0.123456] * 2000}), "the limit is 10,000"),
        (jsonl({"text": TEXT, "triples": [TRIPLE[:2]]}), "an edge is"),
        (jsonl({"text": TEXT, "triples": [["a", "b", ["c"]]]}), "object is neither"),
        (jsonl({"text": TEXT, "triples": [{"head": "a", "tail": "b"}]}), "no relation"),
        (jsonl({"text": TEXT, "triples": "none"}), "not a list"),
        (jsonl({"text": TEXT}), "a record needs"),
        (jsonl([TRIPLE]), "a record needs"),
        ('{"text": "cut\n', "JSON"),
    ],
    ids=range(11),
)
def test_a_bad_record_is_refused_in_its_own_line(bad, cause):
    good = jsonl({"text": TEXT, "triples": [TRIPLE]})
    before, refused, after = lines_of(good + bad + good)
    assert refused["error"].startswith("line 2: ") and cause in refused["error"] and refused["verdict"] is None
    assert before == after and before["verdict"]


def test_a_cell_holds_any_passage_and_one_past_the_limit_keeps_its_edge():
    texts = [
        "a, b " * (PASSAGE_CHARACTERS // 5),
        "a line\n" * 20_000,
        "a,b,c,d " * 200_000,
        "a long, long line\n" * 70_000,
        "",
    ]
    lines = lines_of(table(["text", "head", "type", "tail"], *([one, *TRIPLE] for one in texts), ["short", "row"]))
    assert [line["evidence"] for line in lines] == [*texts[:2], None, None, None, None]
    assert [line["subject"] for line in lines[:-1]] == ["Müller"] * 5
    for line, cause in zip(lines[2:], ("is 500,000", "is 500,000", "no text", "has 4 columns"), strict=True):
        assert cause in line["error"]


def test_a_quote_that_never_closes_is_one_refusal_or_only_text():
    header, row = "text,head,type,tail\n", "It is.,a,b,c\n"
    (cut_short,) = lines_of(header + '"A passage\n' + "that goes on\n" * 500)
    assert "lines 2 to 502" in cut_short["error"]
    assert [line["error"] for line in lines_of(header + '"' + row * 500)] == [None] * 500


def test_each_edge_of_a_very_long_passage_keeps_its_line():
    lines = lines_of(jsonl({"text": "word " * 400_000, "triples": [named("head type tail")] * 200}))
    assert len(lines) == 200 and all("has 2,000,000 characters" in line["error"] for line in lines)


@pytest.mark.parametrize(
    ("content", "format", "cause"),
    [
        (table([TEXT, *TRIPLE]), None, "whose header has"),
        (PLAIN, "jsonl", "looks like csv"),
        ("text,Text,head,type,tail\n", None, "`text` twice"),
        (b"PK\x03\x04", None, "workbook"),
    ],
)
def test_a_file_without_edges_says_why(content, format, cause):
    with pytest.raises(FormatError, match=cause):
        lines_of(content, format)


@given(st.lists(st.lists(st.sampled_from("abcd"), min_size=1, max_size=3, unique=True)), st.integers(1, 9), st.integers(1, 4))  # fmt: skip
def test_edges_keep_their_order_and_a_passage_is_read_once_for_a_stretch(texts, at_once, a_passage):
    edges = [GivenEdge(Edge(str(at), "is", "it"), tuple(map(Source, some))) for at, some in enumerate(texts)]
    asked = []

    def noting(passages):
        return echo(asked.append(passage.text) or passage for passage in passages)

    in_order = [(str(at), some[0]) for at, some in enumerate(texts)]
    assert [(one.verdict.subject, one.verdict.evidence) for one in judge_given(edges, noting)] == in_order
    assert sorted(asked) == sorted({one for some in texts for one in some})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(grouping, "EDGES_AT_ONCE", at_once)
        patch.setattr(grouping, "EDGES_A_PASSAGE", a_passage)
        assert [(line["subject"], line["evidence"]) for line in judged(edges)] == in_order


@pytest.fixture
def graphrag(tmp_path):
    """Each text unit's text, and its id, is the verdict that it gives."""
    units = ["fact", "denied", "hedged", "unsupported"]
    lists = [["hedged", "fact"], ["fact", "denied"], ["unsupported", "hedged"], ["fact", "lost"], []]
    rows = [{"id": f"r{at}", **named("source description target"), "weight": 1.5, "text_unit_ids": ids} for at, ids in enumerate(lists)]  # fmt: skip
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "relationships.parquet")
    pq.write_table(pa.table({"id": units, "text": units}), tmp_path / "text_units.parquet")
    pq.write_table(pa.table({"id": ["d"], "text": ["all"], "text_unit_ids": [units]}), tmp_path / "documents.parquet")
    (tmp_path / "stats.json").write_text("{}")
    return tmp_path


@pytest.mark.parametrize(
    ("names", "format"),
    [(["."], "graphrag"), (["relationships.parquet"], None), (["text_units.parquet", "relationships.parquet"], None)],
)
def test_of_several_text_units_a_denial_decides_and_then_a_fact(graphrag, names, format):
    files = EdgeFiles([graphrag / name for name in names], format, None)
    lines = judged(files.edges())
    assert [(line["verdict"], line["text_unit_id"]) for line in lines[:3]] == [(one, one) for one in ("fact", "denied", "hedged")]  # fmt: skip
    assert [line["error"] for line in lines[3:]] == [
        "row 4: its text unit lost is not in the table",
        "row 5: it names no text unit",
    ]
    assert [lines[0][name] for name in ("id", "relation", "description", "weight")] == ["r0", "SAID", "SAID", 1.5]
    assert files.inputs.include(graphrag / "text_units.parquet")


def test_either_table_alone_names_the_other(graphrag):
    with pytest.raises(FormatError, match=r"name relationships\.parquet"):
        list(EdgeFiles([graphrag / "text_units.parquet"], None, None).edges())
    (graphrag / "text_units.parquet").unlink()
    with pytest.raises(FormatError, match=r"needs GraphRAG's text_units\.parquet"):
        list(EdgeFiles([graphrag], "graphrag", None).edges())


def test_a_table_has_every_lines_columns_and_keeps_their_types(tmp_path):
    first = {"count": 1, "mixed": 1, "tags": [], "meta": {}, "day": date(2020, 1, 2), "=sum": "-0.5"}
    last = {"count": 2.5, "mixed": "=1+1", "tags": ["a"], "meta": {"a": 1}, "late": True}
    (line,) = lines_of(jsonl({"text": TEXT, "triples": [["a", "b", 1998]]}))
    for format in FORMATS:
        write_verdicts([line | first] * 300 + [line | last], tmp_path / format, format)
        assert is_own_output(tmp_path / format)
    rows = pq.read_table(tmp_path / "parquet").to_pylist()
    line |= {"object": "1998"}
    assert rows[0] == line | first | {"mixed": "1", "meta": "{}", "late": None}
    assert rows[-1] == line | last | {"meta": '{"a":1}', "day": None, "=sum": None}
    rows = list(csv.DictReader(io.StringIO((tmp_path / "csv").read_bytes().decode(), newline="")))
    assert [rows[0][name] for name in ("evidence", "'=sum", "late", "day")] == [TEXT, "-0.5", "", "2020-01-02"]
    assert [rows[-1][name] for name in ("mixed", "tags", "late")] == ["'=1+1", '["a"]', "true"]
