import shutil

import pytest
from msgspec.structs import replace

import modalie
from modalie.errors import ModalieError
from modalie.inference.manifest import shipped_model
from modalie.inference.pieces import PieceEncoder

torch = pytest.importorskip("torch", reason="needs the extra `train`")

from modalie.lab.corpora.jsonl import read_passages  # noqa: E402
from modalie.lab.corpora.mist import mist_papers  # noqa: E402
from modalie.lab.corpora.passages import is_set_aside  # noqa: E402
from modalie.lab.training.attached import attach, attached_to  # noqa: E402
from modalie.lab.training.checkpoint import Checkpoint  # noqa: E402
from modalie.lab.training.distillation import distillation_loss  # noqa: E402
from modalie.lab.training.examples import collate, make_examples  # noqa: E402
from modalie.lab.training.experiment import run_recipe  # noqa: E402
from modalie.lab.training.recipe import read_recipe  # noqa: E402
from modalie.lab.training.sources import read_sources  # noqa: E402


def train(path, run, start_from=None):
    run_recipe(read_recipe(path), path.parent, None, run, start_from)


@pytest.fixture
def recipe(root, tmp_path):
    def written(rate, steps=4, more=""):
        labels = [str(root / "models/labels" / name) for name in ("written-rules.jsonl", "written-trees.conllu.gz")]
        settings = f"steps = {steps}\nencoder_rate = {rate}\nhead_rate = {rate}\ncheckpoint_every = 2\nbfloat16 = false"
        sources = "".join(f"[[sources]]\nshare = 1\nlabels = [{name!r}]\n" for name in labels)
        (tmp_path / "recipe.toml").write_text(f'encoder = "the shipped one"\n{settings}\n{more}\n{sources}')
        return tmp_path / "recipe.toml"

    return written


def test_the_shipped_weights_survive_training_and_export(run, recipe, pipeline, example, tmp_path):
    start = shutil.copytree(shipped_model(), tmp_path / "start")
    attach(start, {"head.bin": (b"\x00\xff", "Our own labels")})
    run("train", recipe(rate=0.0), "--data", tmp_path, "-o", tmp_path / "run", "--start-from", start)
    run("export", tmp_path / "run", "-o", tmp_path / "model")
    again = modalie.load(tmp_path / "model", device="cpu")
    ours, theirs = (
        [replace(triple, trust=None) for result in one.convert(modalie.read(example)) for triple in result.triples]
        for one in (pipeline, again)
    )
    assert ours == theirs
    assert attached_to(tmp_path / "model") == attached_to(start)
    assert "- For `head.bin`: Our own labels" in (tmp_path / "model/README.md").read_text()
    assert not any(b"site-packages" in (tmp_path / "model" / graph).read_bytes() for graph in ("cpu.onnx", "cuda.onnx"))


def test_a_resumed_run_ends_with_the_same_weights(recipe, tmp_path, monkeypatch):
    path, save = recipe(rate=1e-3), Checkpoint.save

    def save_and_stop(state, folder):
        save(state, folder)
        raise KeyboardInterrupt

    train(path, tmp_path / "whole", shipped_model())
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Checkpoint, "save", save_and_stop)
        train(path, tmp_path / "resumed", shipped_model())
    halfway = Checkpoint.load(tmp_path / "resumed").network.classes.weight
    train(path, tmp_path / "resumed")
    whole, resumed = (Checkpoint.load(tmp_path / name).network for name in ("whole", "resumed"))
    torch.testing.assert_close(whole.state_dict(), resumed.state_dict())
    assert not torch.equal(halfway, resumed.classes.weight)
    with pytest.raises(ModalieError, match="another recipe"):
        train(recipe(rate=1e-3, steps=9), tmp_path / "resumed")


def test_a_pruned_copy_learns_to_say_what_the_whole_model_said(recipe, tmp_path, monkeypatch):
    monkeypatch.setattr("modalie.lab.training.pruning._BATCHES_TO_PRUNE_ON", 4)
    settings = read_recipe(recipe(1e-4, 6, "distil = true\nlayers = 2\nattention_heads = 3\nfeed_forward = 640"))
    teacher = Checkpoint.from_model(settings, shipped_model())
    rows = read_sources(settings, tmp_path, None)[0][:16]
    batch = collate(make_examples(rows, PieceEncoder(teacher.tokenizer), teacher.labels, None))
    students = [teacher.network]
    for run, one in (("taught", settings), ("untaught", replace(settings, encoder_rate=0.0, head_rate=0.0, steps=1))):
        run_recipe(replace(one, checkpoint_every=one.steps), tmp_path, None, tmp_path / run, shipped_model())
        students.append(Checkpoint.load(tmp_path / run).network)
    itself, taught, untaught = (distillation_loss(one.eval(), teacher, batch).item() for one in students)
    assert itself == pytest.approx(0, abs=1e-4)
    assert itself < taught < untaught
    layers = students[1].encoder.encoder.layer
    assert [(one.attention.self.query.out_features, one.intermediate.dense.out_features) for one in layers] == [
        (96, 640)
    ] * 2


def test_the_shipped_recipe_leaves_out_nc_papers_its_fold_and_what_is_scored(root, data):
    path, papers = root / "models/recipes/shipped.toml", mist_papers(data)
    docs = {row.doc for source in read_sources(read_recipe(path), path.parent, data) for row in source}
    used = {papers[doc] for doc in docs & papers.keys()}
    assert not any(map(is_set_aside, docs))
    assert docs.isdisjoint(passage.doc for passage in read_passages(data / "passages/dev.jsonl", data))
    assert {(paper.fold, paper.noncommercial) for paper in used} == {(fold, False) for fold in (1, 2, 3, 4)}
    assert sum(paper.noncommercial for paper in papers.values()) == 22
