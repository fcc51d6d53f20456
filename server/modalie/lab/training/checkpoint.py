"""A network with all that is needed to use it, from a hub, a run's folder or a model folder."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import torch
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer

from modalie.errors import ModalieError
from modalie.inference.manifest import FORMAT, TOKENIZER, WEIGHTS, Labels, Manifest, read_manifest
from modalie.lab.training.attached import Attached, attached_to
from modalie.lab.training.network import Network, VerbHeads
from modalie.lab.training.recipe import Recipe
from modalie.lab.training.weights import read_widened
from modalie.scheme import READINGS

CHECKPOINT = "checkpoint.pt"
_PROGRESS = ("step", "optimizer", "best", "finished", "earlier", "digest", "attached")


@dataclass
class Checkpoint:
    network: Network
    tokenizer: Tokenizer
    labels: Labels
    recipe: Recipe
    step: int = 0
    optimizer: dict[str, Any] | None = None
    best: float | None = None  # the validation score, where training stops early
    finished: bool = False
    digest: str | None = None  # of the labelled sentences
    earlier: list[dict[str, Any]] = field(default_factory=list)  # the recipes that the weights went through before
    attached: Attached = field(default_factory=dict)  # of the model that it started from

    @classmethod
    def from_encoder(cls, recipe: Recipe, labels: Labels) -> "Checkpoint":
        config = AutoConfig.from_pretrained(recipe.encoder)
        config.num_hidden_layers = recipe.layers or config.num_hidden_layers
        config.attention_probs_dropout_prob = 0.0  # drawing its random numbers is slow on a CPU
        network = Network(AutoModel.from_pretrained(recipe.encoder, config=config), labels, recipe.reads)
        return cls(network, AutoTokenizer.from_pretrained(recipe.encoder).backend_tokenizer, labels, recipe)

    @classmethod
    def from_model(cls, recipe: Recipe, folder: Path) -> "Checkpoint":
        """The weights of a model folder, or of a run's folder."""
        if (folder / CHECKPOINT).is_file():
            run = cls.load(folder)
            return cls(run.network, run.tokenizer, run.labels, recipe, earlier=run.history, attached=run.attached)
        manifest = read_manifest(folder)
        network = Network.from_config(manifest.encoder, manifest.labels, recipe.reads)
        network.load_state_dict(read_widened(folder / WEIGHTS))
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        earlier = [*manifest.earlier, manifest.training]
        return cls(network, tokenizer, manifest.labels, recipe, earlier=earlier, attached=attached_to(folder))

    @classmethod
    def load(cls, run: Path) -> "Checkpoint":
        if not (run / CHECKPOINT).is_file():
            raise ModalieError(f"{run} has no {CHECKPOINT}: name a folder that `modalie train` wrote")
        saved = torch.load(run / CHECKPOINT, map_location="cpu", weights_only=True)
        labels = msgspec.convert(saved["labels"], Labels)
        recipe = msgspec.convert(saved["recipe"], Recipe)
        network = Network.from_config(saved["encoder"], labels, recipe.reads)
        network.load_state_dict(saved["network"])
        progress = {key: saved[key] for key in _PROGRESS if key in saved}
        return cls(network, Tokenizer.from_str(saved["tokenizer"]), labels, recipe, **progress)

    def add_verb_heads(self) -> None:
        """New heads, for a model that had none and now meets labelled verbs."""
        self.labels = msgspec.structs.replace(self.labels, readings=READINGS)
        self.network.verbs = VerbHeads(self.network.encoder.config.hidden_size, READINGS)

    @property
    def encoder_config(self) -> dict[str, Any]:
        config: dict[str, Any] = self.network.encoder.config.to_diff_dict()
        return config

    @property
    def history(self) -> list[dict[str, Any]]:
        """Every recipe that the weights went through, this one last."""
        settings = {**msgspec.to_builtins(self.recipe), "steps": self.step}
        return [*self.earlier, {key: value for key, value in settings.items() if key not in ("thresholds", "test")}]

    def manifest(self, hashes: dict[str, str]) -> Manifest:
        *earlier, training = self.history
        version, thresholds = hashes.get(WEIGHTS, "")[:12], self.recipe.thresholds
        return Manifest(FORMAT, version, self.encoder_config, self.labels, thresholds, hashes, training, {}, earlier)

    def save(self, run: Path) -> None:
        saved = {
            "encoder": self.encoder_config,
            "network": self.network.state_dict(),
            "tokenizer": self.tokenizer.to_str(),
            "labels": msgspec.to_builtins(self.labels),
            "recipe": msgspec.to_builtins(self.recipe),
            **{key: getattr(self, key) for key in _PROGRESS},
        }
        run.mkdir(parents=True, exist_ok=True)
        partial = run / f"{CHECKPOINT}.partial"
        torch.save(saved, partial)
        partial.replace(run / CHECKPOINT)
