"""The shipped model and the rules, on the corpora."""

import json
from collections import defaultdict

import pytest

import modalie
from modalie.lab.evaluation import carb

# Each bar lies about a point, or a case or two, from the measured score: int8 arithmetic differs between processors.
BARS = {
    "passages/dev.jsonl": {
        "right reading": (90.3, 100), "false facts": (0, 2.2), "lost facts": (0, 6.3), "wrong edges": (0, 5.3),
        "facts kept": (86, 100), "duties right": (82, 100), "attributed verbs asserted": (0, 2.6),
        "pronouns resolved": (49.5, 100), "resolved rightly": (84.5, 100),
    },
    "passages/dev.jsonl: trust 0.9": {"wrong edges": (0, 3.5), "facts kept": (81.2, 100)},
    "mist fold 5": {"function mF1": (71, 100)},
    "modality/dev.jsonl": {
        "trigger F1": (93.4, 100), "sense F1": (88.2, 100), "event F1": (90.4, 100), "rewrite accuracy": (94, 100),
        "false facts": (0, 1), "lost facts": (0, 6.4), "events extracted": (94, 100), "extracted readings right": (95, 100),
    },
    "modality/cases.jsonl": {
        "rewrite accuracy": (97.5, 100), "false facts": (0, 0.8), "lost facts": (0, 6.1), "events extracted": (96.5, 100),
        "extracted readings right": (97.5, 100),
    },
    "modality/real.jsonl": {"name accuracy": (98, 100)},
    "teacher-trees/papers-dev.conllu.gz": {"LAS": (90, 100)},
    "carb": {"CaRB F1": (57, 100), "CaRB AUC": (39.6, 100)},
    "benchie/dev.jsonl": {"BenchIE F1": (37, 100)},
    "ab3p/dev.jsonl.gz": {"abbreviation F1": (90, 100)},
    "edges-dev.tsv": {"false facts": (0, 7.2), "facts kept": (70, 100), "right verdict": (75, 100)},
    "uds-ih2/aligned-dev.jsonl": {"non-events as plain facts": (0, 4.9), "events as plain facts": (76, 100)},
    "meantime/dev.jsonl": {"non-facts as plain facts": (0, 4.6), "facts as plain facts": (79, 100)},
    "genia-event/dev.jsonl": {"denials as plain facts": (0, 15), "facts as plain facts": (79, 100)},
    "eu-regulatory/dev.jsonl": {"EU accuracy": (78, 100), "regulatory sentences with a duty": (85, 100)},
}  # fmt: skip


def test_every_score_meets_its_bar(run, root, data):
    scores = json.loads(run("evaluate", "--data", data, "--edges", root / "benchmarks/edges-dev.tsv").stdout)
    measured = [(name, measure, scores[name][measure], bar) for name in BARS for measure, bar in BARS[name].items()]
    assert [row for row in measured if not row[3][0] <= row[2] <= row[3][1]] == []


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("openie6/kgtoolbox-pubmed.oie", ": ("),
        ("openie6/kgtoolbox-wikipedia.oie", ": ("),
        ("openie6-allennlp/kgtoolbox-pubmed.allennlp", "<rel>"),
        ("openie6-allennlp/kgtoolbox-wikipedia.allennlp", "<rel>"),
        ("rnnoie-tabbed/nyt_clean_3.txt", "\t"),
        ("rnnoie-wrapper/example.oie", "\tV:"),
    ],
)
def test_no_triple_of_a_real_file_is_lost(pipeline, data, name, mark):
    path = data / "oie" / name
    lines = [line for line in path.read_text().split("\n") if (line[4:7] == mark if mark == ": (" else mark in line)]
    results = list(pipeline.convert(modalie.read(path)))
    assert sum(len(result.triples) for result in results) == len(lines)
    assert not any(result.error for result in results)


def test_every_frame_of_the_real_conll_file_is_read_or_counted(data):
    path = data / "oie/rnnoie-conll/wiki_in_domain.conll"
    records = list(modalie.read(path))
    frames = sum(len({triple.event for triple in record.triples}) + record.empty_frames for record in records)
    assert frames == sum(line.startswith("0\t") for line in path.read_text().split("\n"))


def test_the_carb_scorer_gives_the_official_figures(data):
    predicted = defaultdict(list)
    for line in (data / "oie/openie4-column/carb-dev.txt").read_text().splitlines():
        confidence, _, *fields, sentence = line.split("\t")
        if all(fields):
            subject, relation, object_ = (field[field.index("(") + 1 : field.index(",List(")] for field in fields)
            predicted[carb.sentence_key(sentence)].append(carb.Tuple(relation, (subject, object_), float(confidence)))
    scores = carb.carb_scores(carb.read_gold(data / "carb/dev.gold.tsv"), predicted)
    assert {name: round(score, 1) for name, score in scores.items()} == {"CaRB F1": 49.7, "CaRB AUC": 28.0}
