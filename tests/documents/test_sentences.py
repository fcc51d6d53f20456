import importlib.util
from pathlib import Path

import pytest

from modalie.documents import sentences_of
from modalie.documents.sentences import sentence_spans


def cut(text):
    return [text[start:end] for start, end in sentence_spans(text)]


@pytest.mark.parametrize(
    "sentence",
    [
        "It is false that Supt. Moore took the cash.",
        "It is unlikely that the Dept. of Agric. & Fish. Board approved the permit.",
        "There is no evidence that Zenith Hldgs. Europe owns the mine.",
        "It is unclear whether the Natl. Transp. Board approved the design.",
        "We found no evidence that wheat cv. Cadenza resists rust.",
        "It is false that the firm obeys the EU-U.S. Data Privacy Framework.",
        "Nobody says that non-U.S. Persons owe the tax.",
        "Police suspect Assoc. Professor Lee took the cash.",
        "Critics deny that the drug made by Acme Pharm. Group causes cancer.",
        "Perhaps Cllr. Webb sold it.",
        '"The bridge is safe!" Morgan exclaimed.',
        "'The tank is empty!' Sam lied.",
        "“Is it safe?” Ann Lee asked the mayor.",
        "The firm may -- heaven forbid! -- close the plant.",
        "Call os.Exit or open example.Com later.",
    ],
)
def test_no_cut_strands_a_hedge(sentence):
    assert cut(f"It rained. {sentence} The end came.") == ["It rained.", sentence, "The end came."]


@pytest.mark.parametrize(
    "sentences",
    [
        ["The test ended.", "", "If it works, we continue."],
        ["There is no fever.", "", "Denies taking aspirin."],
        ["The alloy resists heat.[4]", " ", "Boron strengthens it. [5]", " ", "Zinc does not."],
        ["We stirred it for 2 h.", " ", "Samples were dried."],
        ["We tested wheat for Fusarium poae.", " ", "F. poae grows slowly."],
        ["Is it safe?", " ", "No.", " ", "Water gets in."],
        ['"Run!"', " ", "The crowd fled."],
    ],
)
def test_a_sure_end_is_cut(sentences):
    assert cut("".join(sentences)) == sentences[::2]


def test_boundaries_agree_with_peoples(data):
    spec = importlib.util.spec_from_file_location("boundaries", Path(__file__).with_name("boundaries.py"))
    spec.loader.exec_module(boundaries := importlib.util.module_from_spec(spec))
    for name, least_found in {"GUM": 95, "EWT": 72, "CRAFT": 88}.items():
        right, found = boundaries.scores(boundaries.ours, boundaries.paragraphs_of(data / boundaries.TREEBANKS[name]))
        assert right >= 98 and found >= least_found, name


def test_an_open_single_quote_before_a_paragraph_with_an_apostrophe_is_no_quotation():
    records = list(sentences_of("We grew 'Gala apples. They were ripe.\n\nWe picked 'em in May."))
    assert [record.context.quotation if record.context else "" for record in records] == ["", "", ""]
