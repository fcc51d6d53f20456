"""The training loop: one source a step, seeded, and resumable to the same weights."""

import logging
import random
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import torch

from modalie.corpora import Labelled
from modalie.errors import ModalieError
from modalie.inference.pieces import PieceEncoder
from modalie.training.checkpoint import CHECKPOINT, Checkpoint
from modalie.training.examples import (
    Example,
    collate,
    endless_batches,
    labels_of,
    make_examples,
    positive_weights,
    read_sources,
)
from modalie.training.loss import batch_loss
from modalie.training.network import Network
from modalie.training.recipe import Recipe, read_recipe

log = logging.getLogger(__name__)
_WARM_UP = 0.04  # of the steps


def train(recipe_file: Path, data: Path, run: Path, start_from: Path | None = None) -> None:
    """Train into `run`, going on from its checkpoint if it has one. `start_from` is a model folder."""
    recipe = read_recipe(recipe_file)
    torch.manual_seed(recipe.seed)
    rows = read_sources(recipe, recipe_file.parent, data)
    state = _starting_point(recipe, rows, run, start_from)
    encoder = PieceEncoder(state.tokenizer)
    sources = [make_examples(source, encoder, state.labels) for source in rows]
    weights = positive_weights([example for source in sources for example in source])
    network = state.network.train()
    optimizer = _optimizer(network, recipe)
    if state.optimizer:
        optimizer.load_state_dict(state.optimizer)

    log.info("training on %s sentences, from step %d", " + ".join(str(len(source)) for source in sources), state.step)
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
            scores = network(**batch.inputs, heads=batch.targets["heads"])
        loss = batch_loss(scores, batch, weights)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimizer.step()
        losses.append(loss.item())
        if state.step % recipe.checkpoint_every == 0 or state.step == recipe.steps:
            state.optimizer = optimizer.state_dict()
            state.save(run)
            left = (time.monotonic() - since) / len(losses) * (recipe.steps - state.step) / 60
            log.info(
                "step %d of %d, loss %.3f, %.0f min left", state.step, recipe.steps, sum(losses) / len(losses), left
            )
            losses, since = [], time.monotonic()


def _starting_point(recipe: Recipe, rows: list[list[Labelled]], run: Path, start_from: Path | None) -> Checkpoint:
    if (run / CHECKPOINT).exists():
        state = Checkpoint.load(run)
        if state.recipe != recipe:
            raise ModalieError(f"{run} holds a run of another recipe: choose a new folder")
        return state
    return Checkpoint.from_model(recipe, start_from) if start_from else Checkpoint.from_encoder(recipe, labels_of(rows))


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
