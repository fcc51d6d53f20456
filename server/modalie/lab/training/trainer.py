"""The training loop: one source a step, seeded, and resumable to the same weights."""

import hashlib
import logging
import random
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import mean

import msgspec
import torch

from modalie.errors import ModalieError
from modalie.inference.pieces import PieceEncoder
from modalie.lab.corpora.labelled import Labelled
from modalie.lab.training.checkpoint import CHECKPOINT, Checkpoint
from modalie.lab.training.distillation import distillation_loss
from modalie.lab.training.examples import (
    Example,
    collate,
    endless_batches,
    labels_of,
    make_examples,
    positive_weights,
)
from modalie.lab.training.loss import batch_loss
from modalie.lab.training.network import Network
from modalie.lab.training.pruning import shrink
from modalie.lab.training.recipe import Recipe

log = logging.getLogger(__name__)
_WARM_UP = 0.04  # of the steps


def train(
    recipe: Recipe,
    rows: list[list[Labelled]],
    run: Path,
    start_from: Path | None = None,
    validate: Callable[[Checkpoint], float] | None = None,
) -> None:
    """Train into `run`, going on from its checkpoint if it has one. With `validate`, the best checkpoint is kept."""
    torch.manual_seed(recipe.seed)
    state = _starting_point(recipe, rows, run, start_from)
    if state.finished:
        return
    teacher = _teacher(recipe, start_from)
    encoder = PieceEncoder(state.tokenizer)
    sources = [
        make_examples(labelled, encoder, state.labels, source.head)
        for labelled, source in zip(rows, recipe.sources, strict=True)
    ]
    if not all(sources):
        raise ModalieError("every sentence of a source is too long to train on")
    if not state.step:
        shrink(state.network, recipe, map(collate, _schedule(sources, recipe)))
    log.info("training on %s sentences, from step %d", " + ".join(str(len(source)) for source in sources), state.step)
    checks_without_gain = 0
    for _ in _checkpoints(state, sources, teacher):
        score = validate(state) if validate else None
        if score is None or state.best is None or score > state.best:
            state.best, checks_without_gain = score, 0
            state.save(run)
        elif (checks_without_gain := checks_without_gain + 1) == recipe.patience:
            break
    state = Checkpoint.load(run)
    state.finished, state.optimizer = True, None
    state.save(run)


def _teacher(recipe: Recipe, start_from: Path | None) -> Checkpoint | None:
    if not recipe.distil:
        return None
    if start_from is None:
        raise ModalieError("the recipe distils the model that it starts from: give --start-from")
    teacher = Checkpoint.from_model(recipe, start_from)
    teacher.network.eval().requires_grad_(False)
    return teacher


def _checkpoints(state: Checkpoint, sources: list[list[Example]], teacher: Checkpoint | None) -> Iterator[None]:
    """Train `state` in place, and pause wherever a checkpoint is due."""
    recipe, network = state.recipe, state.network.train(not teacher)  # dropout would only blur the copy
    weights = positive_weights([example for source in sources for example in source])
    optimizer = _optimizer(network, recipe)
    if state.optimizer:
        optimizer.load_state_dict(state.optimizer)
    losses: list[float] = []
    since = time.monotonic()
    for examples in islice(_schedule(sources, recipe), state.step, recipe.steps):
        state.step += 1
        torch.manual_seed(recipe.seed * recipe.steps + state.step)  # dropout must not depend on where a run resumed
        scale = min(state.step / (_WARM_UP * recipe.steps), 1 - (state.step - 1) / recipe.steps)
        for group, rate in zip(optimizer.param_groups, (recipe.encoder_rate, recipe.head_rate), strict=True):
            group["lr"] = rate * scale
        batch = collate(examples)
        with torch.autocast("cpu", torch.bfloat16, enabled=recipe.bfloat16):
            if teacher:
                loss = distillation_loss(network, teacher, batch)
            else:
                loss = batch_loss(network(**batch.inputs, heads=batch.targets["heads"]), batch, weights)
        if loss.requires_grad:  # not where the batch has nothing that this network can learn
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
            optimizer.step()
        losses.append(loss.item())
        if state.step % recipe.checkpoint_every == 0 or state.step == recipe.steps:
            left = (time.monotonic() - since) / len(losses) * (recipe.steps - state.step) / 60
            log.info("step %d of %d, loss %.3f, %.0f min left", state.step, recipe.steps, mean(losses), left)
            state.optimizer = optimizer.state_dict()
            yield
            network.train(not teacher)
            losses, since = [], time.monotonic()


def _starting_point(recipe: Recipe, rows: list[list[Labelled]], run: Path, start_from: Path | None) -> Checkpoint:
    digest = hashlib.sha256(msgspec.json.encode(rows)).hexdigest()
    if (run / CHECKPOINT).exists():
        state = Checkpoint.load(run)
        if state.recipe != recipe or state.digest not in (digest, None):
            raise ModalieError(f"{run} holds a run of another recipe, or of other labels: choose a new folder")
    elif start_from:
        state = Checkpoint.from_model(recipe, start_from)
    else:
        state = Checkpoint.from_encoder(recipe, labels_of(rows, recipe))
    if not state.labels.readings and any(row.verbs for source in rows for row in source):
        state.add_verb_heads()
    state.digest = digest
    return state


def _optimizer(network: Network, recipe: Recipe) -> torch.optim.Optimizer:
    learning = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
    encoder = [weight for name, weight in learning if name.startswith(("encoder.", "case."))]
    heads = [weight for name, weight in learning if not name.startswith(("encoder.", "case."))]
    return torch.optim.AdamW([{"params": encoder}, {"params": heads}], betas=(0.9, 0.98), fused=True)


def _schedule(sources: list[list[Example]], recipe: Recipe) -> Iterator[list[Example]]:
    rng = random.Random(recipe.seed)
    streams = [endless_batches(source, recipe.batch_size, rng) for source in sources]
    shares = [source.share for source in recipe.sources]
    while True:
        yield next(rng.choices(streams, shares)[0])
