import gzip
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import modalie
from modalie.entities.terms.index import Index, index_of
from modalie.errors import FormatError
from modalie_client import Client

TEXT = "Graphene oxide (GO) absorbs water. GO harms mice."
GO, MOUSE = "https://example.org/t/go", "https://example.org/t/mouse"
CSV = f"id,name,synonyms\n{GO},Graphene Oxide,graphite oxide|graphitic acid\n{MOUSE},Mus musculus,house mouse; Mice\n"
SKOS = """@prefix : <https://example.org/t/> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
:go a skos:Concept ; skos:prefLabel "graphene oxide"@en-GB .
:mouse xl:altLabel [ xl:literalForm "mouse"@en ] .
:dutch skos:prefLabel "water"@nl .
:scheme a skos:ConceptScheme ; skos:prefLabel "Water" .
:old skos:prefLabel "mouse" ; <http://www.w3.org/2002/07/owl#deprecated> true .
"""
RDF_XML = f"""<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:s="http://www.w3.org/2004/02/skos/core#">
<s:Concept rdf:about="{GO}"><s:prefLabel xml:lang="en">GRAPHENE OXIDE</s:prefLabel></s:Concept>
<s:Concept rdf:about="{MOUSE}"><s:altLabel>mouse</s:altLabel></s:Concept></rdf:RDF>"""
OBO = """format-version: 1.2
idspace: T https://example.org/t/

[Term]
id: T:go
name: graphene oxide ! a comment
synonym: "water" RELATED []

[Term]
id: T:old
name: mouse
is_obsolete: true

[Typedef]
id: wets
name: water

[Term]
id: T:mouse
name: Mus musculus
synonym: "mouse" EXACT []"""
FILES = {
    "terms.csv": CSV.encode(),
    "excel.csv": ("My terms;;\r\n" + CSV.replace(";", "|").replace(",", ";").replace("id;", "ID;", 1)).encode("utf-16"),
    "bare.tsv": f"{GO}\tgraphene oxide\n{MOUSE}\tMus\thouse mouse\tmouse\n".encode(),
    "padded.csv": CSV.replace("Oxide,", "Oxide\0\0,").encode(),
    "terms.ttl": SKOS.encode(),
    "terms.rdf": RDF_XML.encode(),
    "terms.obo": OBO.encode(),
    "terms.obo.gz": gzip.compress(OBO.replace("\n", "\r\n").encode("utf-8-sig")),
}


def saved(folder, content=CSV, name="terms.csv"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def links(results):
    """Of records as the `jsonl` output has them."""
    triples = [triple for result in results for triple in result["triples"]]
    concepts = [one for triple in triples for key in triple if key.endswith("_concepts") for one in triple[key]]
    return {one["name"]: one["id"] for one in concepts if one["id"]}


def linked(pipeline, text, terms):
    return links(result.to_dict() for result in pipeline.extract(text, terms=terms))


@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_the_same_links(pipeline, tmp_path, name):
    assert linked(pipeline, TEXT, saved(tmp_path, FILES[name], name)) == {"graphene oxide": GO, "mouse": MOUSE}


def test_an_obo_id_becomes_its_purl(pipeline, tmp_path):
    terms = saved(tmp_path, "[Term]\nid: CHEBI:15377\nname: water\n", "terms.obo")
    assert linked(pipeline, TEXT, terms) == {"water": "http://purl.obolibrary.org/obo/CHEBI_15377"}


@pytest.mark.parametrize(
    ("rows", "text", "expected"),
    [
        ("1,common cold,cold\n2,low temperature,cold", "The cold harms crops.", {}),
        ("1,lion\n2,sea lion", "Sea lions eat fish.", {"sea lion": "2"}),
        ("1,lion\n2,sea lion\n3,Sea Lions", "Sea lions eat fish.", {}),
        ("1,lead", "Farmers want to lead horses.", {}),
        ("1,Co\n2,CO", "The CO harms people.", {"CO": "2"}),
        ("1,GO", "Graphene oxide (GO) absorbs water. GO harms mice.", {}),
        ("1,sea water", "The pump lifts sand from the pit in sea water.", {"sea water": "1"}),
    ],
)
def test_only_what_is_meant_is_linked(pipeline, tmp_path, rows, text, expected):
    assert linked(pipeline, text, saved(tmp_path, f"id,name,synonyms\n{rows}\n")) == expected


def test_a_long_term_is_what_its_entity_is_about(pipeline, tmp_path):
    terms = saved(tmp_path, "id,name\n1,cancer of the upper lip\n2,cancer\n")
    (result,) = pipeline.extract("Smoking causes cancers of the upper lip.", terms=terms)
    first, *others = result.triples[0].object_concepts
    assert (first.name, first.id) == ("cancer of the upper lip", "1")
    assert not any(one.id for one in others)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("terms.csv", "word,meaning\nzinc,a metal\n", "needs a header with the columns id and name"),
        ("terms.csv", "id,name\n1,zinc\n,iron\n", "line 3 has no id"),
        ("terms.csv", "id,name\n1,2,4-dinitrophenol\n", "line 2 has no id, or not the header's columns"),
        ("terms.csv", 'id,name\n1,"zinc\n2,iron\n', "its quotes are not those of CSV"),
        ("terms.csv", "id,name\n", "no term with an English name"),
        ("terms.obo", "[Term]\nname: zinc\n", "line 2 is not OBO"),
        ("terms.ttl", "<a> <b", "cannot be read as Turtle"),
        ("terms.xlsx", "PK", "its ending names no format"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    with pytest.raises(FormatError, match=cause):
        modalie.read_terms(saved(tmp_path, content, name))


WORDS = st.lists(st.sampled_from(["zinc", "zincate", "é", "iron", "2"]), min_size=1, max_size=4).map(" ".join)


@given(st.dictionaries(WORDS, st.sampled_from(["1", "x" * 900, "y" * 2_040]), min_size=1, max_size=30), WORDS)
def test_the_index_answers_as_a_dictionary_would(ids, other):
    index = Index(memoryview(index_of((id_, name) for name, id_ in ids.items())))
    for name in (*ids, other):
        assert index.find(name) == (ids.get(name), any(one.startswith(name + " ") for one in ids))


@pytest.mark.skipif(sys.platform != "linux", reason="only there does the variable name the cache folder")
def test_a_large_files_index_is_kept_until_the_file_changes(pipeline, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    many = CSV + "".join(f"https://example.org/t/{number},compound {number}\n" for number in range(15_000))
    modalie.read_terms(saved(tmp_path, many))
    (kept,) = (tmp_path / "modalie/terms").iterdir()
    kept.write_bytes(kept.read_bytes().replace(b"t/go", b"t/GO"))
    again = pickle.loads(pickle.dumps(modalie.read_terms(saved(tmp_path, many))))
    assert linked(pipeline, TEXT, again)["graphene oxide"].endswith("t/GO")
    assert linked(pipeline, TEXT, saved(tmp_path, many + "1,water\n"))["graphene oxide"] == GO


def test_the_command_links_what_a_server_gives(run, address, tmp_path):
    dump = json.dumps(
        {"sentence": "Mice eat seeds.", "triples": [{"subject": "Mice", "relation": "eat", "object": "seeds"}]}
    )
    done = run("convert", "--server", address, "--terms", saved(tmp_path), stdin=dump.encode())
    assert links(map(json.loads, done.stdout.splitlines())) == {"mouse": MOUSE}


def test_the_output_may_not_replace_the_terms(run, tmp_path):
    terms = saved(tmp_path)
    run("extract", "--terms", terms, "-o", terms, stdin=TEXT.encode(), status=2)
    assert terms.read_text() == CSV


def test_a_server_links_to_its_own_terms(tmp_path):
    command = [Path(sys.executable).with_name("modalie"), "serve", "--port", "0", "--threads", "1"]
    with subprocess.Popen([*command, "--terms", saved(tmp_path)], stderr=subprocess.PIPE, text=True) as process:
        try:
            client = Client(re.search(r"listening on (\S+),", process.stderr.readline())[1])
            found = {one.id for record in client.extract([TEXT]) for t in record.triples for one in t.subject_concepts}
        finally:
            process.terminate()
    assert GO in found
