import pickle
from itertools import count

import pytest
import spacy
from spacy.tokens import Doc


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("modalie")
    return nlp


def test_spans_are_in_the_users_tokens(nlp):
    doc = nlp("Bats eat moths. The coating may absorb blue light.")
    (trigger,) = doc._.triggers
    assert (trigger.span.start, trigger.span.text, [event.text for event in trigger.events]) == (6, "may", ["absorb"])
    fact, guess = doc._.triples
    assert [span.text for span in (guess.subject, guess.event, guess.object)] == ["The coating", "absorb", "blue light"]
    assert (fact.triple.asserted, guess.triple.asserted) == (True, False)


def test_quantities_names_and_citations(nlp):
    doc = nlp("Graphene oxide (GO) absorbs light. GO melts at 900 °C [4].")
    assert [(one.span.text, one.quantity.unit) for one in doc._.quantities] == [("900 °C", "Cel")]
    assert (doc._.triples[-1].triple.subject_name.lower(), doc._.triples[-1].triple.cited) == (
        "graphene oxide",
        ("[4]",),
    )
    assert [one.short for one in doc._.modalie[0].abbreviations] == ["GO"]


def test_the_users_own_tokens_and_sentences_are_kept(nlp):
    words, starts = (
        ["Cranes", "can't", "lift", "ships", "Bats", "eat", "moths"],
        [True, False, False, False, True, False, False],
    )
    doc = nlp(Doc(nlp.vocab, words, sent_starts=starts))
    assert doc._.triggers[0].span.text == "can't"
    assert [one.sentence.text for one in doc._.triples] == ["Cranes can't lift ships", "Bats eat moths"]


def test_results_follow_a_doc_that_is_sliced_or_joined(nlp):
    doc = nlp("Bats eat moths. Dogs chase cats.")
    assert [one.event.start for one in doc[4:].as_doc(copy_user_data=True)._.triples] == [1]
    assert [one.event.text for one in Doc.from_docs([doc, doc])._.triples] == ["eat", "chase"] * 2


def test_piped_docs_keep_their_own_triples_when_saved(nlp):
    docs = [Doc(nlp.vocab).from_bytes(doc.to_bytes()) for doc in nlp.pipe(["Bats eat moths.", "", "Cats chase mice."])]
    assert [[one.triple.relation for one in doc._.triples] for doc in docs] == [["eat"], [], ["chase"]]


def test_docs_stream_through_in_order(nlp):
    docs = nlp.pipe(f"The {number} pumps have failed." if number % 3 else "" for number in count())
    subjects = [[one.subject.text for one in next(docs)._.triples] for _ in range(50)]
    assert subjects == [[f"The {number} pumps"] if number % 3 else [] for number in range(50)]


def test_the_component_can_be_sent_to_another_process(nlp):
    component = pickle.loads(pickle.dumps(nlp.get_pipe("modalie")))
    assert component(nlp.make_doc("Bats eat moths."))._.triples[0].event.text == "eat"


def test_the_users_own_sentences_are_read_in_context(nlp):
    doc = nlp.make_doc('"It is dry. Lee stole the pump," Ann said. It is false that Supt. Moore took the cash.')
    for token in doc:
        token.is_sent_start = token.i == 0 or doc[token.i - 1].text == "."
    found = {one.triple.lemma: one for one in nlp(doc)._.triples}
    assert (found["steal"].triple.attribution, found["steal"].event.text) == ("Ann", "stole")
    assert (found["take"].sentence.text, found["take"].triple.asserted) == ("Moore took the cash.", False)
