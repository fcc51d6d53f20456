"""Each view, in each browser, by mouse and by keyboard."""

from pathlib import Path

import pytest
from msgspec.structs import replace

import modalie
from modalie.records import Result

AXE = Path(__file__).with_name("node_modules") / "axe-core/axe.min.js"
VIEWS = [
    "view=read",
    "view=read&document=1&open=s3 t1",
    "view=statements&words=graphene&open=t2",
    "view=things",
    "view=thing&thing=graphene oxide&back=view=read",
    "view=graph&thing=graphene oxide",
    "view=duties&open=t16",
    "view=disagreements",
]


def test_a_document_is_read_in_order_under_its_headings(user, corpus):
    user.open(corpus).press(".card a", "A coating for steel")
    assert (
        user.texts(".text :is(h2, h3)")
        == user.texts(".contents a")
        == ["1 Introduction", "2 Results", "2.1 Tests", "2.2 Concrete"]
    )
    assert user.texts(".prose")[:2] == ["Graphene oxide (GO) absorbs ultraviolet light.", "GO is able to repel water."]
    user.press(".contents a", "2.2 Concrete")
    assert user.run("return document.querySelector(':focus + *').textContent").startswith("Graphene oxide probably")
    assert user.texts(".line .badges")[-4:] == ["Guess", "Guess", "Denial Disputed", "Must"]
    user.press(".opener", "Must")
    assert user.texts(".claim") == ["Graphene oxide must carry a label"]
    user.choose("reading", "capability")
    assert user.texts(".text :is(h2, h3, .prose)") == ["1 Introduction", "GO is able to repel water."]


def test_readings_differ_by_sign_and_by_word(page, corpus):
    page.open(corpus, "view=statements")
    script = "return [...document.querySelectorAll('main .badge')].map((one) => [one.textContent, one.dataset.sign])"
    signs = dict(page.run(script))
    assert (
        len({signs[word] for word in ("Fact", "Capability", "Guess", "Must", "May", "Must not", "Denial", "Reported")})
        == 8
    )
    assert page.run("return document.querySelector('.verb.guess').dataset.sign") == signs["Guess"]


def test_a_thing_is_found_by_another_name_and_has_all_that_is_said_of_it(user, corpus):
    user.open(corpus).type("name", "GO")
    user.press(".things a", "graphene oxide")
    assert user.text("#lead .quiet") == "Also called GO"
    parts = ("fact", "capability", "duty", "only-guessed", "denial", "disputed", "other")
    assert [user.texts(f"#part-{part} .relation") for part in parts] == [
        ["absorbs", "conducts"],
        ["can repel"],
        ["must carry"],
        ["strengthen"],
        ["not conduct"],
        ["not conduct", "conducts"],
        ["absorb"],  # a guess that is also stated
    ]
    user.type("name", "the Carbon-Fibers\n")
    assert user.text("h1") == "carbon fibre"


def test_duties_are_a_table_by_bearer_and_by_clause(user, corpus):
    user.open(corpus, "document=3").press("#views a", "Duties")
    assert [text.partition(" Lease")[0] for text in user.texts(".group")] == [
        "The Tenant",
        "The Landlord",
        "No bearer is named",
    ]
    assert user.texts(".duty td")[:4] == ["1 Rent", "Must", "pay the rent within 30 days", "Deadline within 30 days"]
    assert user.texts(".duty .badge") == ["Must", "Must not", "May", "Must", "Must"]
    user.press(".tabs a", "By clause")
    assert user.texts(".duty .badge") == ["Must", "May", "Must not", "Must", "Must"]
    user.choose("bearer", "The Landlord")
    assert user.texts(".duty .clause") == ["1 Rent", "2 Use"]
    user.press(".opener", "Trace")
    assert user.texts(".quotes .sentence") == ["The Landlord may inspect the flat if the alarm sounds."]


def test_a_disagreement_shows_both_sides_and_who_holds_them(user, corpus):
    user.open(corpus).press("#views a", "Disagreements")
    user.choose("reading", "fact")
    assert user.texts(".card:first-child .claim") == ["The coating contains lead", "the coating not contain lead"]
    assert {"In A coating for steel", "In news.txt", "Said by The supplier"} <= set(
        user.texts(".card:first-child .note")
    )


def test_the_words_are_explained(user, corpus):
    user.open(corpus).press("#glossary summary")
    assert user.find("dd", "Recommended").is_displayed()
    assert all(user.texts("dd"))


@pytest.mark.parametrize("width", [1280, 360])
def test_every_view_fits_and_axe_finds_nothing_serious(page, corpus, width):
    if not AXE.is_file():
        pytest.skip(f"needs `npm install` in {AXE.parents[2]}")
    page.open(corpus, width=width).run(AXE.read_text())
    for address in VIEWS:
        page.visit(address)
        found = page.run("return axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
        assert [
            (one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")
        ] == [], address
        assert page.run("return document.documentElement.scrollWidth") <= width, address


def test_users_text_is_shown_and_runs_as_nothing(page, saved, filled, every_piece):
    page.open(saved([filled(text) for text in every_piece]), "view=statements")
    script = "return [...document.querySelectorAll('.sentence')].map((one) => [...one.textContent].map((one) => one.codePointAt()))"
    shown = page.run(script)
    page.press(".pages a", "Next")
    assert shown + page.run(script) == [[*map(ord, text)] for text in every_piece]
    page.press(f"#sentence-{len(every_piece)} .claim a")
    assert page.run("return document.querySelector('h1').textContent") == every_piece[-1]
    for view in ("read", f"read&document={len(every_piece)}", "things", "duties", "disagreements", "refused"):
        page.visit(f"view={view}")
        page.run("document.querySelectorAll('.opener').forEach((one) => one.click())")
        assert page.run("return [window.ran, document.scripts.length, document.images.length]") == [None, 2, 0]


def test_an_edited_address_still_gives_a_view(page, corpus):
    for address in ("view=constructor&reading=x&document=99&page=-3&sentence=x", "view=thing&thing=__proto__&part=x"):
        assert page.open(corpus, address).text("h1") in ("Documents", "Things")


def test_marks_stay_on_their_words_after_a_character_beyond_16_bits(page, saved, pipeline):
    page.open(saved(pipeline.extract(["The 𝛼 phase may weaken the film."])))
    assert page.texts(".sentence :is(.trigger, .verb)") == ["may", "weaken"]


@pytest.mark.parametrize("stored", ["format-1.jsonl", "0.2/results.jsonl"])
def test_results_that_earlier_releases_stored_give_every_view(page, saved, root, stored):
    results = list(modalie.read_results(root / "tests/stored" / stored))
    page.open(saved(results), "view=statements")
    assert page.text("#status").startswith(f"{sum(len(one.triples) for one in results)} statements")
    for view in ("Read", "Duties", "Disagreements", "Things"):
        page.press("#views a", view)
    page.press(".things a")
    assert page.texts(".claim")


def test_nothing_and_refusals_are_said_to_be_so(page, saved):
    page.open(saved([]))
    for view in ("Read", "Statements", "Things", "Duties", "Disagreements"):
        page.press("#views a", view)
        assert "no " in page.text("#status").lower()
    page.open(saved([Result(None, "a.pdf", "", error="it is encrypted")])).press("#totals a", "1 refused")
    assert page.texts(".warning") == ["Refused: it is encrypted"]


@pytest.fixture(scope="session")
def large(saved, results):
    return saved(replace(results[at % len(results)], id=f"{at}", doc_id="one") for at in range(10_000))


def test_ten_thousand_sentences_keep_the_document_small(page, large):
    page.open(large)
    assert "10,000 sentences" in page.text("#totals")
    for address in VIEWS:
        page.visit(address)
        assert page.run("return document.querySelectorAll('*').length") < 10_000
    page.press("#views a", "Statements")
    page.press(".pages a", "Last")
    assert page.texts(".origin")[-1].endswith("sentence 9999")


def test_a_part_of_a_thing_opens_whole_with_its_own_count(user, saved, sourced):
    triple = sourced[0].triples[0]
    facts = [replace(sourced[0], id=f"{at}", triples=(replace(triple, arguments=(f"at {at} K",)),)) for at in range(9)]
    user.open(saved([*facts, sourced[1]]), "view=thing&thing=coating")
    assert len(user.texts("#part-fact .claim")) == 6
    user.press(".more", "Show all 9 statements")
    assert (len(user.texts(".claim")), user.text("#status")) == (9, "9 statements in 9 sentences.")


def test_any_of_many_documents_can_be_opened(page, saved, sourced):
    page.open(saved(replace(sourced[0], doc=f"abstract {at}") for at in range(300)), "view=read&page=6")
    page.press(".card a", "abstract 299")
    assert page.texts("[name=document] option") == ["All (300)", "abstract 299 (1)"]
