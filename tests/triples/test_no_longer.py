"""The words of "no longer" belong to a denial, and are no argument."""

import pytest


@pytest.mark.parametrize(
    ("sentence", "relation", "object_"),
    [
        ("The filter no longer removes lead.", "remove", "lead"),
        ("The filter does not remove lead any longer.", "remove", "lead"),
        ("The filter does not remove lead any more.", "remove", "lead"),
        ("No longer does the filter remove lead.", "remove", "lead"),
        ("The rule is no longer valid.", "be", "valid"),
        ("The plant is no longer in use.", "be_in", "use"),
        ("The drug is not sold any longer.", "be_sold", ""),
    ],
)
def test_extract_leaves_no_word_of_it(pipeline, sentence, relation, object_):
    ((triple,),) = (result.triples for result in pipeline.extract(sentence))
    assert (triple.relation, triple.object, triple.arguments, triple.negated) == (relation, object_, (), True)


def test_nor_does_convert(pipeline):
    given = {"subject": "The filter", "relation": "removes", "object": "lead", "arguments": ["no longer", "in winter"]}
    (result,) = pipeline.convert([{"sentence": "The filter no longer removes lead in winter.", "triples": [given]}])
    assert (result.triples[0].arguments, result.triples[0].negated) == (("in winter",), True)


def test_a_comparison_keeps_its_words(pipeline):
    (result,) = pipeline.extract("The test takes no longer than an hour.")
    assert [(one.object, one.asserted) for one in result.triples] == [("no longer than an hour", True)]
