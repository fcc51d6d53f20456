"""What misled a reader of the page in 0.2, in each browser, by mouse and by keyboard."""

import pytest
from msgspec.structs import replace

DRUG = "view=thing&thing=drug"


@pytest.mark.parametrize("view", ["thing", "graph"])
def test_an_edge_opens_its_sentences_and_documents(user, corpus, view):
    user.open(corpus, f"view={view}&thing=drug").press(".opener", "2 sentences")
    assert user.texts(".quotes .sentence") == ["The drug reduces pain in mice."] * 2
    assert user.texts(".quotes .origin a") == ["A coating for steel", "news.txt"]
    user.press(".quotes .origin a", "news.txt")
    assert (user.text("h1"), user.text(".sought .prose")) == ("news.txt", "The drug reduces pain in mice.")


def test_an_edge_opens_from_its_label_and_from_its_line(page, corpus):
    page.open(corpus, "view=graph&thing=drug").press(".relation", "reduces")
    assert len(page.texts(".quotes > li")) == 2
    x, y = page.run(
        """const line = document.querySelector("path.edge"), box = line.parentNode.getBoundingClientRect();
        const { x, y } = line.getPointAtLength(line.getTotalLength() * 0.8);
        return [box.left + x, box.top + y].map(Math.round)"""
    )
    page.click_at(x, y)
    assert page.texts(".quotes > li") == []


def test_a_speculation_shows_its_own_word_or_its_reason(user, corpus):
    user.open(corpus, "view=statements&words=film").choose("reading", "supposed")
    assert user.texts(".claim") == ["the film blocks light"]
    assert user.texts(".statement .note") == ["Why it stands in a “whether” clause"]
    assert (user.texts(".card .trigger"), user.texts(".verb")) == ([], ["blocks"])
    user.choose("reading", "guess")
    assert (user.texts(".statement .note"), user.texts(".card .trigger")) == (["Why may"], ["may"])
    assert (user.texts(".verb"), len(user.texts("path.arc"))) == (["weaken"], 1)
    user.press(".opener", "Trace")
    assert user.texts(".quotes :is(.part, .trigger, .verb)") == ["the glue", "may", "weaken", "the film"]


def test_further_arguments_keep_two_findings_apart(user, corpus):
    user.open(corpus).type("name", "drug\n")
    assert user.texts("#part-fact .claim") == ["The drug reduces pain in mice"]
    assert user.texts("#part-denial .claim") == ["The drug not reduce pain in humans"]
    assert user.texts("#part-disputed .claim") == []
    user.press(".tabs a", "Graph")
    assert user.texts(".claim") == ["The drug reduces pain in mice", "The drug not reduce pain in humans"]


def test_an_edge_counts_sentences_and_not_their_triples(page, saved, sourced):
    page.open(saved([replace(sourced[0], triples=sourced[0].triples * 10)]), "view=graph&thing=coating")
    assert page.texts(".opener") == ["1 sentence"]


def test_a_word_finds_the_statements_that_hold_it(user, corpus):
    user.open(corpus, "view=statements").type("words", "ice")
    assert (user.texts(".claim"), user.texts("mark")) == (["Ice covers the pond"], ["Ice", "Ice"])
    user.type("words", "work")  # a folder of two documents
    assert (user.texts(".card"), user.text("#status")) == ([], "No statement here matches the filters.")
    user.press("#clear")
    assert len(user.texts(".card")) > 20


def test_a_word_is_found_however_it_is_typed(page, corpus):
    page.open(corpus, "view=statements")
    typings = {"can't": "can’t", "CREME": "crème", "mouse": "mice", "fiber": "fibres", "fibr*": "fibres"}
    for typed, written in typings.items():
        page.type("words", typed)
        assert set(page.texts(".sentence mark")) == {written}


def test_back_a_reload_and_the_address_give_the_same_view(user, corpus):
    def view():
        return user.run("return [document.querySelector('main').textContent, ...new FormData(filters).values()]")

    first = user.open(corpus, "view=statements") and view()
    user.type("words", "graphene")
    user.choose("reading", "fact")
    user.press(".opener", "Trace")
    second = view()
    user.press(".claim a", "Graphene oxide")
    third, address = view(), user.run("return location.hash.slice(1)")
    user.reload()
    assert view() == third != second != first
    user.back()
    assert view() == second
    user.back()
    user.back()  # over all the letters of the word
    assert view() == first
    assert user.open(corpus, address) and view() == third


def test_every_count_is_what_its_filter_gives(page, corpus):
    page.open(corpus, "view=statements")
    choices = page.run(
        """return [...document.querySelectorAll("[name=reading], aside option")].map((one) =>
            [one.name ?? one.parentNode.name, one.value, (one.text ?? one.parentNode.textContent).match(/(\\d+)\\)?$/)[1]])"""
    )
    assert len(choices) > 30
    for name, value, count in choices:
        page.visit(f"view=statements&{name}={value}")
        assert len(page.texts(".statement")) == int(count), value
        assert page.text("#status").startswith(f"{count} statement" if int(count) else "No statement"), value


def test_counts_follow_the_other_filters(user, corpus):
    user.open(corpus, "view=statements").choose("norm", "required")
    assert user.text("label:has([value=duty]) .count") == str(len(user.texts(".statement"))) == "4"
    assert user.text("#norm-meaning").startswith("Required")
    user.choose("document", "1")
    assert user.text("[name=norm] :checked") == "Must (1)"
    assert user.text("#status") == "1 statement in 1 sentence."


def test_a_warning_stands_at_its_triple(user, saved, pipeline):
    triples = [{"subject": subject, "relation": "hunt", "object": "mice"} for subject in ("Foxes", "Owls")]
    user.open(saved(pipeline.convert([{"sentence": "Owls hunt mice.", "triples": triples}])))
    assert user.texts(".statement:has(.warning) .claim") == ["Foxes hunt mice"]
    user.choose("reading", "fact")
    assert (user.texts(".claim"), user.texts(".warning")) == (["Owls hunt mice"], [])


def test_a_thing_that_is_not_there_gets_a_message(user, corpus):
    user.open(corpus, DRUG).type("name", "dru\n")
    assert user.text("#status") == "Nothing here is called “dru”. 1 thing with such a name."
    user.type("name", "zebra\n")
    assert (user.text("#status"), user.texts(".thing")) == ("Nothing here is called “zebra”.", [])


def test_back_to_the_sentence_works_from_any_page(user, saved, sourced):
    user.open(saved(replace(sourced[at % 9], id=str(at)) for at in range(70)), "view=statements")
    user.press(".pages a", "Next")
    user.press("#sentence-37 .claim a", "coating")
    user.press(".claim a", "light")
    user.press("#back")
    assert user.run("return document.activeElement.id") == "sentence-37"
    assert "Page 2 of 3" in user.text(".pages")
