import re

import pytest


def test_the_documented_query_compares_across_units(read, graph_of, rows, root):
    (query,) = re.findall(r"```sparql\n([^`]*mod:siUnit[^`]*)```", (root / "docs/query.md").read_text())
    hot = ["The alloy melts at 900 °C.", "The glass softens at 1073 K.", "The oxide forms at 600–700 °C."]
    cool = [
        "The salt melts at 500 °C.",
        "The wax burns at 600 K.",
        "The beam weighs 900 kg.",
        "The ice melts below 800 °C.",
    ]
    found = rows(graph_of(read(a=" ".join(hot + cool))), query)
    assert sorted(row["sentence"] for row in found) == sorted(hot)


@pytest.mark.parametrize(
    ("sentence", "relation", "expected"),
    [
        ("The team heated 15 g of salt for 2 h.", "heat", {("object", "15 g"), ("argument", "2 h")}),
        ("A dose of 5 mg reduces pain, and a dose of 0.5 mg causes sleep.", "reduce", {("subject", "5 mg")}),
        ("The pump stops if the oil reaches 90 °C.", "stop", {("condition", "90 °C")}),
        ("The rod weighs 5 kg, and the team cut the wire.", "cut", set()),
    ],
)
def test_a_quantity_is_tied_to_its_statement_and_its_part(read, graph_of, rows, sentence, relation, expected):
    query = f'SELECT ?part ?text {{ ?s mod:lemma "{relation}" ; ?part ?q . ?q a mod:Quantity ; mod:text ?text }}'
    found = {(row["part"].partition("#")[2], row["text"]) for row in rows(graph_of(read(a=sentence)), query)}
    assert found == {(name, text) for part, text in expected for name in (f"{part}Quantity", "quantity")}


def test_a_quantity_keeps_its_own_unit_and_its_error(read, graph_of, rows):
    query = (
        "SELECT * { [] mod:value ?value ; mod:margin ?margin ; mod:unit ?unit ; mod:siValue ?si ; mod:siMargin ?by }"
    )
    found = rows(graph_of(read(a="The salt melts at 800 ± 5 °C.")), query)
    assert found == [{"value": 800, "margin": 5, "unit": "Cel", "si": 1073.15, "by": 5}]
