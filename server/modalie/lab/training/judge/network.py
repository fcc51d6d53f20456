"""The head in torch: a few small networks for each fold of the documents, trained side by side."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag, relu

from modalie.inference.word_vectors import WordVectors
from modalie.lab.training.judge.examples import FOLDS, Example

MEMBERS = 3 * FOLDS  # member n does not see fold n % FOLDS
_HIDDEN = 32
_PROJECTED = 32  # dimensions of a word's vector
_FEWEST_USES = 12  # of a sign
_WORD_SCALE = 0.5
_DROPPED = {"signs": 0.45, "words": 0.4, "hidden": 0.2}


class Inputs:
    """The links of all examples, one after another."""

    def __init__(self, examples: Sequence[Example], vectors: WordVectors) -> None:
        rows = [row for one in examples for row in one.rows]
        uses = Counter(
            sign
            for one in examples
            if one.origin != "made"
            for sign in {sign for row in one.rows for sign in row.signs}
        )
        self.signs = tuple(sorted(sign for sign, count in uses.items() if count >= _FEWEST_USES))
        numbered = {sign: at for at, sign in enumerate(self.signs, 1)}
        known = [
            torch.tensor([numbered[sign] for sign in row.signs if sign in numbered], dtype=torch.int32) for row in rows
        ]
        self.sign_rows = nn.utils.rnn.pad_sequence(known, batch_first=True)

        forms = Counter(form for row in rows for bag in row.words for form in bag)
        spread = np.array([vectors.of(form) * count**0.25 for form, count in sorted(forms.items())])
        self.projection = np.linalg.svd(spread.T @ spread)[2][:_PROJECTED].T
        projected = {form: vectors.of(form) @ self.projection for form in forms}
        words = np.array([[sum(map(projected.__getitem__, bag)) / len(bag) for bag in row.words] for row in rows])
        words = words.reshape(len(rows), -1)
        numbers = np.array([row.numbers for row in rows], np.float32)
        self.mean = np.concatenate((numbers.mean(0), np.zeros(words.shape[1])))
        self.scale = np.concatenate((1 / (numbers.std(0) + 0.1), np.full(words.shape[1], _WORD_SCALE / words.std())))
        self.dense = torch.tensor((np.hstack((numbers, words)) - self.mean) * self.scale, dtype=torch.float32)
        self.numbers = numbers.shape[1]
        self.made = torch.tensor([one.origin == "made" for one in examples for _ in one.rows])


class Network(nn.Module):
    def __init__(self, inputs: Inputs) -> None:
        super().__init__()
        self._inputs = inputs
        self.first = _uniform(inputs.dense.shape[1], MEMBERS * _HIDDEN)
        self.first_bias = nn.Parameter(torch.zeros(MEMBERS * _HIDDEN))
        self.signs = nn.Parameter(torch.randn(len(inputs.signs) + 1, MEMBERS * _HIDDEN) * 0.02)
        # Made edges are wrong more often than real ones, and in other ways. This takes up the difference.
        self.made = nn.Parameter(torch.zeros(MEMBERS * _HIDDEN))
        self.second, self.second_bias = (
            _uniform(MEMBERS, _HIDDEN, _HIDDEN),
            nn.Parameter(torch.zeros(MEMBERS, 1, _HIDDEN)),
        )
        self.last, self.last_bias = _uniform(MEMBERS, _HIDDEN, 2), nn.Parameter(torch.zeros(MEMBERS, 1, 2))

    def forward(self, links: Tensor) -> Tensor:
        """Each member's two scores for each link."""
        inputs, dense, signs = self._inputs, self._inputs.dense[links], self._inputs.sign_rows[links]
        dense[:, inputs.numbers :] = dropout(dense[:, inputs.numbers :], _DROPPED["words"], self.training)
        kept = dropout((signs > 0).float(), _DROPPED["signs"], self.training)
        first = dense @ self.first + embedding_bag(
            signs, self.signs, mode="sum", per_sample_weights=kept, padding_idx=0
        )
        first = first + self.first_bias + 5 * self.made * inputs.made[links, None]
        hidden = dropout(relu(first), _DROPPED["hidden"], self.training).view(len(links), MEMBERS, -1).transpose(0, 1)
        hidden = hidden + relu(hidden @ self.second + self.second_bias)
        return hidden @ self.last + self.last_bias

    def penalty(self) -> Tensor:
        """On the weights that could learn single edges by heart."""
        return self.signs.square().sum() + self.first[self._inputs.numbers :].square().sum()

    def weights(self) -> dict[str, NDArray[Any]]:
        """As `judging.head` reads them, with the scaling of the inputs folded in."""
        found = {name: one.detach().numpy().copy() for name, one in self.named_parameters() if name != "made"}
        found["first"] *= self._inputs.scale[:, None]
        found["first_bias"] -= self._inputs.mean @ found["first"]
        found["signs"][0] = 0
        step = np.abs(found["signs"]).max() / 127
        signs = {"signs": np.round(found["signs"] / step).astype(np.int8), "sign_step": step}
        found["projection"] = self._inputs.projection
        return {name: one.astype(np.float16) for name, one in found.items()} | signs


def _uniform(*shape: int) -> nn.Parameter:
    return nn.Parameter((torch.rand(shape) * 2 - 1) / shape[-2] ** 0.5)
