import pytest

from modalie.syntax.citations import citation_marks


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("Salt melts ice [3] and harms roads [2–5, 8].", ["[3]", "[2–5, 8]"]),
        ("Salt melts ice (Lee et al., 2010; Cho & Wu 2012a).", ["(Lee et al., 2010; Cho & Wu 2012a)"]),
        ("Salt melts ice ( e.g. , Lee et al. , 2010 ; Cho , 2012 ) .", ["( e.g. , Lee et al. , 2010 ; Cho , 2012 )"]),
        ("Lee et al. (2010) salted roads.", ["(2010)"]),
        ("Lee et al.3 salted roads [4].", ["3", "[4]"]),
        ("Salt harms roads.12,15–17", ["12,15–17"]),
        ("Salt harms roads4,5 and plants.", ["4,5"]),
        ("Salt harms roads¹² and plants.³", ["¹²", "³"]),
    ],
)
def test_marks_are_found(text, marks):
    assert [mark[0] for mark in citation_marks(text)] == marks


@pytest.mark.parametrize(
    "text",
    [
        "The plot covers 5 cm² or 3 metres².",
        "It holds a uint64 and joins Internet2.",
        "In total,12 patients died.",
        "There were143,122 shares.",
        "It needs version.2 of the tool.",
        "The law passed (March 2010).",
        "It lies in [0, 1].",
    ],
)
def test_other_numbers_are_no_marks(text):
    assert not citation_marks(text)


@pytest.mark.parametrize("ending", ["roads.12", "roads4,5.", "roads¹².", "roads ( Lee et al. , 2010 ) ."])
def test_a_mark_is_no_part_of_an_argument(pipeline, ending):
    first, second = pipeline.extract(f"The salt damages the {ending} The rain helps.")
    assert [triple.object for triple in first.triples] == ["the roads"]
    assert second.sentence == "The rain helps."
