from importlib.resources import files

import pyoxigraph
import pyshacl
import pytest
import rdflib
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from rdflib import OWL, PROV, RDF, RDFS, Literal, Namespace

import modalie
from modalie.records import Concept
from modalie.writers.formats import RDF_FORMATS
from modalie.writers.iris import DEFAULT_BASE

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")
MOD, REL, ENT = (Namespace(f"urn:modalie:{name}#") for name in ("vocabulary", "relation", "entity"))
OA = Namespace("http://www.w3.org/ns/oa#")
IN_RDFLIB = {"ttl": "turtle", "nt": "nt", "nq": "nquads", "jsonld": "json-ld"}


def by_rdflib(data, format):
    dataset = rdflib.Dataset()
    dataset.parse(data=data, format=IN_RDFLIB[format])
    return {quad[:3] for quad in dataset.quads()}


def by_oxigraph(data, format):
    def term(node):
        if isinstance(node, pyoxigraph.NamedNode):
            return rdflib.URIRef(node.value)
        return Literal(node.value, datatype=None if node.datatype.value.endswith("#string") else node.datatype.value)

    quads = pyoxigraph.parse(data, pyoxigraph.RdfFormat.from_extension(format))
    return {tuple(map(term, quad.triple)) for quad in quads}


def shipped(name):
    return rdflib.Graph().parse(data=(files("modalie.graph") / name).read_bytes(), format="turtle")


@pytest.fixture(scope="module")
def named(pipeline):
    text = """Graphene oxide (GO) forms 5–7 nm layers at 500 ± 5 °C [3]. This might explain the colour.
        A dose of 5 mg causes sleep if the patient weighs 50 kg."""
    first, *rest = pipeline.extract([{"text": text, "doc": "paper"}])
    termed = replace(first.triples[0], subject_concepts=(Concept("graphene oxide", "https://example.org/térm#1"),))
    return [replace(first, triples=(termed,)), *rest]


@pytest.fixture(scope="module")
def results(sourced, named, root):
    return [*sourced, *named, *modalie.read_results(root / "tests/stored/format-1.jsonl")]


@pytest.mark.parametrize("base_iri", [None, "https://example.org/grâph"])
@pytest.mark.parametrize("format", RDF_FORMATS)
def test_two_parsers_read_one_graph_from_every_syntax(results, written, format, base_iri):
    expected = set(modalie.to_rdflib(results, base_iri=base_iri))
    data = written(results, format, base_iri=base_iri)
    assert by_rdflib(data, format) == by_oxigraph(data, format) == expected
    assert all(subject.startswith(base_iri or DEFAULT_BASE) for subject, _, _ in expected)
    assert not by_oxigraph(written([], format), format)


@settings(max_examples=15)
@given(st.data())
def test_any_text_comes_back_as_text(written, filled, hostile_texts, every_piece, data):
    text = data.draw(st.just(every_piece[-1]) | hostile_texts)
    graphs = [
        read(written([filled(text)], format), format) for format in RDF_FORMATS for read in (by_rdflib, by_oxigraph)
    ]
    assert all(graph == graphs[0] for graph in graphs)
    names = "text id doc warning error event eventSpan subjectText objectText argument lemma attribution condition version sourceSubject sourceRelation sourceObject sourceArgument why bearer deadline section subjectName objectName cited name"
    for predicate in (RDFS.label, *(MOD[name] for name in names.split())):
        assert {value for _, found, value in graphs[0] if found == predicate} == {Literal(text)}
    plain = by_oxigraph(written([filled("x" * len(text))], "nt"), "nt")
    by_its_words = (MOD.key, MOD.takes)  # a text may have no capital, or no word
    assert len({sum(found not in by_its_words for _, found, _ in graph) for graph in (graphs[0], plain)}) == 1


def test_overlapping_files_add_nothing_twice(results, written):
    halves = written(results[:12], "nt") + written(results[5:], "nt")
    assert by_oxigraph(halves, "nt") == by_oxigraph(written(results, "nt"), "nt")


def test_a_claim_joins_a_fact_and_its_guess(sourced):
    graph = modalie.to_rdflib(sourced)
    (claim,) = {graph.value(statement, MOD.claim) for statement in graph.subjects(RDF.predicate, REL.absorb)}
    ratings = {str(graph.value(statement, MOD.hasFactualityRating)) for statement in graph.subjects(MOD.claim, claim)}
    assert ratings == {"true", "speculation"}
    assert set(map(str, graph.objects(ENT.coating, RDFS.label))) == {"coating", "The coating", "the coating"}


def test_a_name_is_a_label_and_a_resolved_pronoun_is_none(sourced):
    triple = replace(sourced[0].triples[0], subject="It", object="UV light", object_name="ultraviolet light")
    graph = modalie.to_rdflib([replace(sourced[0], triples=(triple,))])
    assert set(map(str, graph.objects(ENT.coating, RDFS.label))) == {"coating"}
    assert set(map(str, graph.objects(ENT.ultraviolet_light, RDFS.label))) == {"ultraviolet light", "UV light"}


def test_capabilities_are_found_without_matching_strings(sourced):
    rows = modalie.to_rdflib(sourced).query(
        'SELECT ?s ?verb ?o { ?p mod:relationTemplate "hasCapabilityTo" ; mod:relationLemma ?verb . ?s ?p ?o }'
    )
    assert [tuple(row) for row in rows] == [(ENT.coating, Literal("repel"), ENT.water)]


def test_a_statement_leads_to_its_words_document_and_model(sourced):
    graph = modalie.to_rdflib(sourced)
    statement = graph.value(None, RDF.predicate, REL.hasCapabilityTo_repel)
    start, end = (graph.value(statement, MOD.trigger / OA.hasSelector / edge).value for edge in (OA.start, OA.end))
    assert graph.value(statement, MOD.sentence / MOD.text)[start:end] == "able"
    assert graph.value(statement, MOD.sentence / PROV.wasQuotedFrom / RDFS.label) == Literal("lab-report")
    assert graph.value(statement, PROV.wasGeneratedBy / PROV.wasAssociatedWith / MOD.version) == Literal(
        sourced[0].model
    )


def test_the_vocabulary_and_its_page_define_exactly_the_terms_in_use(results, filled, root):
    graph = modalie.to_rdflib([*results, filled("x"), replace(results[0], offset=3)])
    used = {term for triple in graph for term in triple if term in MOD}
    vocabulary = shipped("vocabulary.ttl")
    assert used == set(vocabulary.subjects(RDF.type)) - set(vocabulary.subjects(RDF.type, OWL.Ontology))
    page = (root / "docs/vocabulary.md").read_text()
    for term in used:
        assert vocabulary.value(term, RDFS.label)
        assert f"| {vocabulary.value(term, RDFS.comment)} |" in page


def test_the_shapes_accept_real_and_stored_output(sourced, named, root):
    graph = modalie.to_rdflib([*sourced, *named]).parse(root / "tests/stored/format-1.ttl")
    conforms, _, report = pyshacl.validate(graph, shacl_graph=shipped("shapes.ttl"))
    assert conforms, report


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda graph, guess: graph.add((ENT.boron, REL.strengthen, ENT.coating)), "needs an asserted statement"),
        (lambda graph, guess: graph.set((guess, MOD.asserted, Literal(True))), "An asserted statement is rated true"),
        (lambda graph, guess: graph.remove((guess, MOD.hasFactualityRating, None)), "MinCount"),
        (lambda graph, guess: graph.set((guess, MOD.hasFactualityRating, Literal("maybe"))), "InConstraint"),
        (lambda graph, guess: graph.add((guess, MOD.takes, ENT.boron)), "rated true takes"),
    ],
)
def test_the_shapes_reject_a_broken_graph(sourced, damage, cause):
    graph = modalie.to_rdflib(sourced[4:5])
    damage(graph, graph.value(None, RDF.predicate, REL.strengthen))
    conforms, _, report = pyshacl.validate(graph, shacl_graph=shipped("shapes.ttl"))
    assert not conforms
    assert cause in report


@pytest.mark.parametrize("base_iri", ["graph", "https://example.org/a b/", "https://example.org/g#", "ent:"])
def test_a_bad_base_is_refused(written, base_iri):
    with pytest.raises(modalie.ModalieError, match="no base IRI"):
        written([], "ttl", base_iri=base_iri)
