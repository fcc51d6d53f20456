import json

import numpy as np
import pytest

pytest.importorskip("torch")

from modalie.entities.pronouns.meanings import Meanings
from modalie.entities.pronouns.ranker import RANKER, Ranker, read_ranker
from modalie.lab.corpora.coreference import LabelledPronouns, read_pronouns
from modalie.lab.evaluation.passages import passage_scores
from modalie.lab.training.pronoun_examples import from_pronouns
from modalie.lab.training.pronoun_ranker import fit
from modalie.lab.training.pronoun_words import Vocabulary
from modalie.lexicon.pronouns import ANAPHORS

NOUNS = "pump valve pipe tank filter motor".split()


@pytest.mark.parametrize("taught", [0, 1])
def test_the_ranker_learns_whichever_role_it_is_taught(pipeline, taught):
    vector_of, folder = pipeline.analyzer.word_vectors.of, pipeline.analyzer.folder
    kinds, projections = read_ranker(folder, vector_of).settings.kinds, np.load(folder / RANKER)["projections"]
    meanings = Meanings(vector_of, projections.astype(np.float32), kinds)
    pairs = [(one, other) for one in NOUNS for other in NOUNS if one != other]
    texts = [f"The {one} hit the {other}. It leaked oil." for one, other in pairs]
    labels = [
        LabelledPronouns("", text, {text.index("It"): [pair[taught]]}) for text, pair in zip(texts, pairs, strict=True)
    ]
    examples = list(from_pronouns(pipeline, labels, meanings))
    ranker = Ranker(*fit(examples[5:] * 20, Vocabulary(projections, kinds, meanings)), vector_of)
    assert [one.right[ranker.best(one.question)[0]] for one in examples[:5]] == [True] * 5


@pytest.mark.parametrize("name", ["papers", "passages"])
def test_our_labels_point_at_pronouns(root, data, name):
    rows = list(read_pronouns(root / f"models/labels/{name}-pronouns.jsonl.gz", data))
    forms = [text[start:].lower() for _, text, pronouns in rows for start in pronouns]
    assert len(forms) > 1000
    assert all(form.startswith(tuple(ANAPHORS)) for form in forms)


def test_the_score_counts_a_pronoun_that_stays_and_one_that_is_wrong(pipeline, tmp_path):
    def passage(text, antecedent):
        verb = {"text": "blocks", "start": text.index("blocks"), "readings": ["F"], "subjects": ["It"]}
        return json.dumps({"text": text, "verbs": [{**verb, "antecedents": antecedent}]}) + "\n"

    both, alone = "The membrane is thin. It blocks water.", "It blocks water."
    (tmp_path / "labels.jsonl").write_text(passage(both, ["membrane"]) + passage(both, []) + passage(alone, []) * 2)
    scores = passage_scores(pipeline, tmp_path / "labels.jsonl")[""]
    assert (scores["pronouns resolved"], scores["resolved rightly"]) == (50, 50)
