import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modalie.syntax.garbled import mended
from modalie.syntax.quotations import quotations_in
from modalie.syntax.words import words_of

APOSTROPHES = ["&#39;", "&#8217;", "&#x27;", "&apos;", "&rsquo;", "&amp;#39;", " &apos;", "â€™", "â\x80\x99", "Ã¢â‚¬â„¢", "‚Äô", "\x92", "\ufffd", "?", "\\'", "''", " ' ", " ", "%27", "\\u2019"]  # fmt: skip


@pytest.mark.parametrize("apostrophe", APOSTROPHES)
@pytest.mark.parametrize("sentence", ["The pump doesn't move water.", "The filter can't remove lead.", "I don't like the colour.", "THE HEATER DIDN'T WARM THE ROOM."])  # fmt: skip
def test_a_garbled_apostrophe_keeps_its_denial_and_the_offsets(pipeline, sentence, apostrophe):
    garbled = sentence.replace("'", apostrophe)
    (clean,), (found,) = (result.triples for result in pipeline.extract([sentence, garbled], lines=True))
    assert (found.relation, found.negated, found.asserted) == (clean.relation, True, False)
    assert garbled[slice(*found.object_offsets)] == clean.object


def test_a_colour_code_hides_no_word():
    assert words_of("It does \x1b[01;31m\x1b[Knot\x1b[m\x1b[K leak")[1] == ["it", "does", "not", "leak"]


@pytest.mark.parametrize("text", ["An area of 5 Å², “naïve”—or so.", "AT&T; R&D; then", "How can T cells win? Don T. Lee won t-shirts.", "Âge, château, SÃO"])  # fmt: skip
def test_sound_text_is_left_alone(text):
    assert mended(text) is None


@given(st.lists(st.sampled_from(["won’t", "café", "“no", "R&D", "<b>", "it’s", "—", "5 °C", "pump"]), max_size=8).map(" ".join))  # fmt: skip
def test_escaped_or_misdecoded_text_has_the_words_of_the_clean_text(text):
    escaped = html.escape(text).encode("ascii", "xmlcharrefreplace").decode()
    for garbled in (escaped, text.encode().decode("windows-1252")):
        spans, forms = words_of(garbled)
        assert forms == words_of(text)[1]
        assert "".join(garbled[start:end] for start, end in spans) == garbled.replace(" ", "")


@pytest.mark.parametrize("text", ["The firm – a maker of pumps – grew.", "It grew.— Ann left.", "Zoë and Óscar left.", "“It grew. Ann left,” Bo said.", "Bo said: ‘It grew.’ Ann left.", "He said: “It grew."])  # fmt: skip
def test_garbled_text_has_the_quotations_of_the_clean_text(text):
    def garbled(clean):
        return clean.encode().decode("windows-1252", "ignore")

    def quoted(whole):
        return [(whole[one.start : one.end], one.mark, one.end > len(whole)) for one in quotations_in(whole)]

    assert quoted(garbled(text)) == [(garbled(words), *rest) for words, *rest in quoted(text)]


def test_a_garbled_dash_makes_no_speech(pipeline):
    (result,) = pipeline.extract("The firm â€“ a maker of pumps â€“ sells valves.")
    assert [one.asserted for one in result.triples if one.lemma == "sell"] == [True]
