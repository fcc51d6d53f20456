import json
import shutil

import pytest

from modalie import Edge, Passage, load
from modalie.errors import ModelError
from modalie.inference.manifest import shipped_model
from modalie.judging.wording import wording_of
from modalie.limits import EDGE_CHARACTERS, EDGES_A_PASSAGE, PASSAGE_CHARACTERS

EDGE = {"subject": "Zorafen", "relation": "CAUSES", "object": "Headache"}


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Zorafen causes headaches.", "fact"),
        ("Zorafen probably causes headaches.", "hedged"),
        ("Zorafen did not cause headaches.", "denied"),
        ("The plaintiff said that Zorafen caused headaches.", "reported"),
        ("If the dose is doubled, Zorafen causes headaches.", "conditional"),
        ("Zorafen is designed to cause headaches.", "modal"),
        ("Aspirin causes headaches.", "unsupported"),
    ],
)
def test_an_edge_gets_the_reading_of_its_event(pipeline, text, verdict):
    assert [one.verdict for one in pipeline.judge(text, [EDGE])] == [verdict]


def test_the_evidence_is_a_stretch_of_the_text(pipeline):
    text = "The café 🙂 opened in May.\r\n\r\nZorafen causes\r\nheadaches. The trial ended."
    [one] = pipeline.judge(text, [EDGE], id="7", doc="leaflet")
    assert one.evidence == text[one.evidence_start : one.evidence_end] == "Zorafen causes\r\nheadaches."
    assert (one.id, one.doc, one.subject, one.relation, one.object) == ("7", "leaflet", *EDGE.values())


def test_passages_come_out_lazily_and_in_order(pipeline):
    def passages():
        for number in range(10**9):
            yield Passage("Zorafen causes headaches.", (Edge(**EDGE),) * (number % 3), id=str(number))

    for number, verdicts in zip(range(20), pipeline.judge_all(passages()), strict=False):
        assert [one.id for one in verdicts] == [str(number)] * (number % 3)


@pytest.mark.parametrize(
    ("passage", "cause"),
    [
        ({"triples": [EDGE]}, "no text"),
        ({"text": " \n", "triples": [EDGE]}, "no text"),
        ({"text": 3, "triples": [EDGE]}, "is a string"),
        ({"text": "a" * (PASSAGE_CHARACTERS + 1), "triples": [EDGE]}, "the limit is 500,000"),
        ({"text": "It is.", "triples": [EDGE] * (EDGES_A_PASSAGE + 1)}, "the limit is 10,000"),
        ({"text": "It is.", "triples": [EDGE], "id": "x" * 3000}, "`id`"),
        ({"text": "It is."}, "needs `triples`"),
        ("It is.", "a passage is a dict"),
    ],
)
def test_a_bad_passage_gives_each_edge_its_cause(pipeline, passage, cause):
    refused, good = pipeline.judge_all([passage, {"text": "Zorafen causes headaches.", "triples": [EDGE]}])
    assert refused and all(one.verdict is None and cause in one.error for one in refused)
    assert good[0].verdict == "fact"


@pytest.mark.parametrize(
    ("edge", "cause"),
    [
        ({"subject": "Zorafen", "relation": "CAUSES"}, "no object"),
        (["Zorafen", "CAUSES"], "those three"),
        (["Zorafen", "x" * EDGE_CHARACTERS, "Headache"], "the limit is 20,000"),
        (["Zorafen\ud800", "CAUSES", "Headache"], "surrogate"),
    ],
)
def test_a_bad_edge_is_refused_alone(pipeline, edge, cause):
    refused, good = pipeline.judge("Zorafen causes headaches.", [edge, tuple(EDGE.values())])
    assert refused.verdict is None and cause in refused.to_dict()["error"]
    assert good.verdict == "fact"


def test_a_model_folder_without_the_head_is_refused_before_any_work(tmp_path):
    folder = shutil.copytree(shipped_model(), tmp_path / "model")
    manifest = json.loads((folder / "manifest.json").read_text())
    for key in ("attached", "sha256"):
        del manifest[key]["judge.npz"]
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(ModelError, match=r"has no judge\.npz"):
        load(folder, device="cpu", threads=1).judge_all([])


def test_evaluate_scores_labelled_edges(run, tmp_path):
    (tmp_path / "texts.jsonl").write_text('{"text": "Zorafen causes headaches. It does not cause nausea."}\n')
    rows = [("Headache", "fact"), ("Headache", "hedged/modal"), ("Nausea", "denied"), ("Asthma", "fact")]
    lines = "".join(f"0\tZorafen\tCAUSES\t{name}\t{right}\t\n" for name, right in rows)
    (tmp_path / "edges.tsv").write_text(f"# texts.jsonl\n{lines}")
    scores = json.loads(run("evaluate", "--edges", tmp_path / "edges.tsv", "--threads", 1).stdout)["edges.tsv"]
    assert [scores[name] for name in ("edges", "false facts", "facts kept", "right verdict")] == [4, 50, 50, 50]


@pytest.mark.parametrize("filling", ["a", ","])
def test_a_long_object_that_starts_like_an_amount_takes_linear_time(assert_linear, filling):
    assert_linear(lambda size: wording_of("Sales", "INCREASED_BY", f"1{filling * size}1x1"), 16_000)


@pytest.mark.parametrize(
    "text",
    [
        "The film lacks defects.",
        "The film lacked defects.",
        "Films lacking defects sell.",
        "The film is free of defects.",
        "Defects are absent in the film.",
        "The film is missing the defects.",
        "The film omits the defects.",
    ],
)
def test_what_a_thing_lacks_it_does_not_have(pipeline, text):
    verdicts = pipeline.judge(text, [("Film", relation, "Defects") for relation in ("HAS", "CONTAINS", "INCLUDES")])
    assert {one.verdict for one in verdicts} <= {"denied", "unsupported"}


def test_that_a_thing_lacks_something_is_a_fact(pipeline):
    assert pipeline.judge("The film lacks defects.", [("Film", "LACKS", "Defects")])[0].verdict == "fact"
