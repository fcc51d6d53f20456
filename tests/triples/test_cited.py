import pytest

LEE = ["Lee et al. (2010)"]
CASES = {
    "Lee et al. (2010) found that zinc inhibits growth.": {"found": LEE, "inhibits": LEE},
    "Lee et al. (2010) heated the film and found that zinc inhibits growth.": dict.fromkeys(
        ("heated", "found", "inhibits"), LEE
    ),
    "Previous studies [5-7] have shown that zinc inhibits growth.": {"shown": ["[5-7]"], "inhibits": ["[5-7]"]},
    "According to Lee (2010), zinc inhibits growth.": {"inhibits": ["Lee (2010)"]},
    "Zinc inhibits growth [1], but copper promotes it [2, 3].": {"inhibits": ["[1]"], "promotes": ["[2, 3]"]},
    "Zinc binds the enzyme and inhibits growth [3].": {"binds": ["[3]"], "inhibits": ["[3]"]},
    "Zinc, which binds the enzyme [2], inhibits growth.": {"binds": ["[2]"], "inhibits": []},
    "Although zinc inhibits growth (Lee, 2010), copper promotes it.": {"inhibits": ["(Lee, 2010)"], "promotes": []},
    "Unlike Lee et al. (2010), we found that copper promotes growth.": {"found": LEE, "promotes": []},
    "Zinc inhibits growth (Fig. 2; Lee et al., 2010).": {"inhibits": ["Lee et al., 2010"]},
    "Zinc inhibits growth in adults.12": {"inhibits": ["12"]},
    "Alien (1979) was shot in England.": {"shot": []},
    "Ducks eat grass.[citation needed]": {"eat": []},
}


@pytest.mark.parametrize(("sentence", "marks"), CASES.items())
def test_a_triple_has_the_marks_of_its_clause(pipeline, sentence, marks):
    (result,) = pipeline.extract(sentence, lines=True)
    found = {one.event.text: list(one.cited) for one in result.triples}
    assert "inhibits" in found or "inhibits" not in marks
    assert found and found.items() <= marks.items()


def test_another_system_s_triple_is_cited_and_still_a_fact(convert):
    triple = convert("Lee et al. (2010) found that zinc inhibits growth.", "zinc; inhibits; growth")
    assert (list(triple.cited), triple.asserted) == (LEE, True)


@pytest.mark.parametrize(
    "content",
    [
        b'<article><body><p>Zinc inhibits growth.<sup><xref ref-type="bibr">4</xref></sup> Rust weakens iron.</p></body></article>',
        b"<!doctype html><html><body><p>Zinc inhibits growth.<sup>4</sup> Rust weakens iron.</p></body></html>",
    ],
)
def test_a_mark_that_only_markup_shows(pipeline, content):
    assert [one.cited for result in pipeline.extract(content) for one in result.triples] == [("[4]",), ()]


def test_an_article_is_cited_alike_as_pdf_and_as_jats(pipeline, data):
    pdf, jats = (
        {
            mark.replace(" ", "")
            for result in pipeline.extract(data / f"documents/hindawi1.{kind}")
            for one in result.triples
            for mark in one.cited
        }
        for kind in ("pdf", "xml")
    )
    assert len(pdf & jats) >= 0.8 * len(jats) > 8
