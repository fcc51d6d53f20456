"""A network with all that is needed to use it, from a hub, a run's folder or a model folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer

from modalie.errors import ModalieError
from modalie.inference.manifest import TOKENIZER, WEIGHTS, Labels, read_manifest
from modalie.training.network import Network
from modalie.training.recipe import Recipe

CHECKPOINT = "checkpoint.pt"


@dataclass
class Checkpoint:
    network: Network
    tokenizer: Tokenizer
    labels: Labels
    recipe: Recipe
    step: int = 0
    optimizer: dict[str, Any] | None = None

    @classmethod
    def from_encoder(cls, recipe: Recipe, labels: Labels) -> "Checkpoint":
        config = AutoConfig.from_pretrained(recipe.encoder)
        config.num_hidden_layers = recipe.layers or config.num_hidden_layers
        config.attention_probs_dropout_prob = 0.0  # drawing its random numbers is slow on a CPU
        network = Network(AutoModel.from_pretrained(recipe.encoder, config=config), labels)
        return cls(network, AutoTokenizer.from_pretrained(recipe.encoder).backend_tokenizer, labels, recipe)

    @classmethod
    def from_model(cls, recipe: Recipe, folder: Path) -> "Checkpoint":
        from modalie.training.weights import read_widened

        manifest = read_manifest(folder)
        network = Network.from_config(manifest.encoder, manifest.labels)
        network.load_state_dict(read_widened(folder / WEIGHTS))
        return cls(network, Tokenizer.from_file(str(folder / TOKENIZER)), manifest.labels, recipe)

    @classmethod
    def load(cls, run: Path) -> "Checkpoint":
        if not (run / CHECKPOINT).is_file():
            raise ModalieError(f"{run} has no {CHECKPOINT}: name a folder that `modalie train` wrote")
        saved = torch.load(run / CHECKPOINT, map_location="cpu", weights_only=True)
        labels = msgspec.convert(saved["labels"], Labels)
        network = Network.from_config(saved["encoder"], labels)
        network.load_state_dict(saved["network"])
        recipe = msgspec.convert(saved["recipe"], Recipe)
        return cls(network, Tokenizer.from_str(saved["tokenizer"]), labels, recipe, saved["step"], saved["optimizer"])

    @property
    def encoder_config(self) -> dict[str, Any]:
        config: dict[str, Any] = self.network.encoder.config.to_diff_dict()
        return config

    def save(self, run: Path) -> None:
        saved = {
            "encoder": self.encoder_config,
            "network": self.network.state_dict(),
            "tokenizer": self.tokenizer.to_str(),
            "labels": msgspec.to_builtins(self.labels),
            "recipe": msgspec.to_builtins(self.recipe),
            "step": self.step,
            "optimizer": self.optimizer,
        }
        run.mkdir(parents=True, exist_ok=True)
        partial = run / f"{CHECKPOINT}.partial"
        torch.save(saved, partial)
        partial.replace(run / CHECKPOINT)
