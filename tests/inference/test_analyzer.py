import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

import modalie
from modalie.errors import DeviceError, ModelError
from modalie.inference.analyzer import Analyzer
from modalie.inference.manifest import TOKENIZER, shipped_model
from modalie.inference.pieces import PieceEncoder
from modalie.inference.session import Session
from modalie.inference.tree import without_cycles
from modalie.syntax.words import words_of

FILLER = "the alloy, the resin, the old glass and " * 110


def test_triggers_of_the_contract_example(pipeline):
    (result,) = pipeline.convert([{"sentence": "The coating may be able to absorb light.", "triples": []}])
    found = [(t.text, t.start, t.sense, t.functions, t.effects, [e.text for e in t.events]) for t in result.triggers]
    assert found == [
        ("may", 12, "knowledge", ("speculation",), ("speculation",), ["be"]),
        ("able", 19, "agent", (), ("capability",), ["absorb"]),
    ]


def test_a_look_alike_is_no_trigger(pipeline):
    (result,) = pipeline.convert([{"sentence": "We opened a tin can in May 2020.", "triples": []}])
    assert result.triggers == ()


def test_a_result_does_not_depend_on_its_neighbours(pipeline, example):
    records = list(modalie.read(example))
    together = list(pipeline.convert([*records, modalie.Sentence(FILLER)] * 9))
    assert together[: len(records)] == [next(pipeline.convert([record])) for record in records]
    assert together == together[: len(records) + 1] * 9


def test_a_modal_at_the_far_end_of_a_long_sentence_counts(pipeline):
    triple = {"subject": "the glue", "relation": "absorb", "object": "water"}
    (result,) = pipeline.convert(
        [{"sentence": f"We tested {FILLER}tin; the glue might absorb water.", "triples": [triple]}]
    )
    assert result.triples[0].hasFactualityRating in ("speculation", "possible")
    assert "parts" in result.warnings[0]


def test_a_hedge_at_the_near_end_of_a_long_sentence_counts(convert):
    assert not convert(f"Perhaps, with {FILLER}tin, the glue absorbs water.", "the glue; absorbs; water").asserted


def test_the_cuda_graph_agrees_with_the_cpu_graph(pipeline, example):
    """Here on the CPU provider, in padded batches as on a GPU."""
    batched = modalie.Pipeline(Analyzer(shipped_model(), Session(shipped_model() / "cuda.onnx", "cpu")))
    assert batched.analyzer.session.graph.pads
    ours, theirs = ([r.triples for r in one.convert(modalie.read(example))] for one in (pipeline, batched))
    assert ours == theirs


def test_cuda_is_used_or_refused(example):
    if modalie.load().device == "cuda":
        assert next(modalie.load(device="cuda").convert(modalie.read(example))).triples[0].relation == "absorb"
    else:
        with pytest.raises(DeviceError, match="CUDA is not available"):
            modalie.load(device="cuda")


def test_a_damaged_model_is_refused(tmp_path):
    with pytest.raises(ModelError, match="not a model folder"):
        modalie.load(tmp_path)
    folder = shutil.copytree(shipped_model(), tmp_path / "model")
    with (folder / "weights.safetensors").open("r+b") as file:
        file.seek(-9, os.SEEK_END)
        file.write(b"damaged")
    with pytest.raises(ModelError, match=r"weights\.safetensors"):
        modalie.load(folder)


def test_converting_loads_neither_torch_nor_spacy_and_sends_no_telemetry(example):
    script = (
        "import modalie, os, sys; list(modalie.load().convert(modalie.read(sys.argv[1])));"
        "print({'torch', 'spacy', 'transformers'} & set(sys.modules), os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    clean = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    assert subprocess.check_output([sys.executable, "-c", script, example], text=True, env=clean) == "set() 1\n"


def test_words():
    _, forms = words_of("Smith et al. won't pay $1,000.50 for IL-6 (e.g. self-made); we’ll see.")
    assert " ".join(forms) == "smith et al. will not pay $ 1,000.50 for il-6 ( e.g. self - made ) ; we will see ."


@given(st.text(st.characters(exclude_characters="*_")))
def test_words_lose_no_character(text):
    assert "".join("".join(text[start:end] for start, end in words_of(text)[0]).split()) == "".join(text.split())


@given(st.integers(1, 12), st.integers(0, 999))
def test_any_arcs_become_one_tree(size, seed):
    arcs = np.random.default_rng(seed).normal(size=(size + 1, size + 1)) - 1e4 * np.eye(size + 1)
    heads = [0, 0, *(arcs[2:, 1:].argmax(1) + 1).tolist()]
    heads = without_cycles(heads, arcs)
    for word in range(2, size + 1):
        for _ in range(size):
            word = heads[word] or word
        assert word == 1


@pytest.mark.parametrize(
    ("sentence", "coarse", "spans"),
    [
        ("The data suggest that the coating absorbs light (see below).", "plausibility", ["the coating absorbs light"]),
        ("Operators must stop the pump and close the valve.", "priority", ["Operators must stop the pump", "close the valve"]),
        ("The firm plans to build a plant (a large one) in Ohio.", "priority", ["to build a plant (a large one) in Ohio"]),
    ],
)  # fmt: skip
def test_a_trigger_has_its_coarse_sense_and_its_events_spans(pipeline, sentence, coarse, spans):
    (trigger,) = next(pipeline.extract(sentence)).triggers
    assert trigger.coarse_sense == coarse
    assert [sentence[span.start : span.end].removesuffix(" (see below)") for span in trigger.event_spans] == spans


@pytest.fixture(scope="module")
def tokenizer():
    return Tokenizer.from_file(str(shipped_model() / TOKENIZER))


@given(forms=st.lists(st.text("aeinstxC09é-", min_size=1, max_size=8), min_size=1, max_size=6))
def test_each_word_has_the_tokenizers_own_pieces(tokenizer, forms):
    pieces, _, first, last = PieceEncoder(tokenizer).encode(forms, forms)
    assert pieces == tokenizer.encode(" ".join(forms)).ids
    assert [pieces[start : end + 1] for start, end in zip(first[1:], last[1:], strict=True)] == [
        tokenizer.encode(form, add_special_tokens=False).ids for form in forms
    ]
