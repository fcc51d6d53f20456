"""One encoder, read once, with a head for each job."""

from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedModel

from modalie.inference.manifest import Labels
from modalie.inference.pieces import CASES
from modalie.lab.training.recipe import Reads
from modalie.scheme import READING_PARTS, STANCES

_ARC, _RELATION, _LINK, _READING, _SUBJECT = 128, 96, 64, 192, 96  # widths of the scorers
_FARTHEST = 24  # longer distances share one bias
_MOST_WORDS = 512  # of a pass. A fixed size spares the graph the work of finding one
_NEVER = -1e4  # finite in half precision


class VerbScores(NamedTuple):
    readings: Tensor
    subjects: Tensor  # for each pair of words; word 0 stands for no subject
    stances: Tensor  # of the whole sentence


class Scores(NamedTuple):
    """Logits for each word; `arcs` and `events` for each pair of words."""

    tags: Tensor
    heads: Tensor  # not logits: the arcs that `relations` were scored on
    arcs: Tensor
    relations: Tensor
    spans: Tensor  # outside, opens or continues a trigger
    meanings: Tensor
    negative: Tensor
    events: Tensor
    functions: Tensor
    verbs: VerbScores | None


def decodable(scores: Scores) -> dict[str, Tensor]:
    """The outputs as `modalie.inference` reads them."""
    of_verbs = scores.verbs._asdict() if scores.verbs else {}
    return {
        "syntax": torch.stack([scores.tags.argmax(-1), scores.heads, scores.relations.argmax(-1)], -1),
        "arcs": scores.arcs,
        "spans": scores.spans.softmax(-1),
        "meanings": scores.meanings,
        "negative": scores.negative.sigmoid(),
        "events": scores.events.sigmoid(),
        "functions": scores.functions.sigmoid(),
        **{name: logits.softmax(-1) for name, logits in of_verbs.items()},
    }


def _rows(states: Tensor, index: Tensor) -> Tensor:
    """`states[sentence, index[sentence]]` for each sentence, as one plain gather."""
    if isinstance(states.shape[0], int) and len(states) == 1:  # in a trace, a size that varies is no int
        return nn.functional.embedding(index, states.squeeze(0))
    offsets = torch.arange(states.shape[0]).unsqueeze(1) * states.shape[1]
    return nn.functional.embedding(index + offsets, states.flatten(0, 1))


def _columns(joined: Tensor, widths: tuple[int, ...]) -> list[Tensor]:
    """`split` would be exported as slow sequence operators."""
    return [joined[..., start:end] for start, end in pairwise((0, *accumulate(widths)))]


def _best_heads(arcs: Tensor, is_word: Tensor) -> Tensor:
    """Each word's best head, with exactly one root."""
    best, heads = arcs[..., 1:].max(-1)
    root = (arcs[..., 0] - best).masked_fill(~is_word, _NEVER).argmax(-1, keepdim=True)
    return (heads + 1).masked_fill(torch.arange(arcs.shape[1]) == root, 0)


class PairScorer(nn.Module):
    """A bilinear score from each word to each word, with a bias for their distance."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.bilinear = nn.Linear(width, width)
        self.distance = nn.Parameter(torch.zeros(2 * _FARTHEST + 1))
        nn.init.zeros_(self.bilinear.weight)

    def forward(self, sources: Tensor, targets: Tensor, distances: Tensor, absent: Tensor | None) -> Tensor:
        """No word points at itself, nor at padding."""
        biases = self.distance + torch.tensor([0.0] * _FARTHEST + [_NEVER] + [0.0] * _FARTHEST)
        scores: Tensor = self.bilinear(sources) @ targets.transpose(1, 2)
        scores = scores + biases.expand(_MOST_WORDS, -1).gather(1, distances)
        return scores if absent is None else scores.masked_fill(absent, _NEVER)


class VerbHeads(nn.Module):
    """Each verb's reading and subject. A reading's logit is the sum of its parts', so rare ones learn from the rest."""

    parts_of_readings: Tensor

    def __init__(self, width: int, readings: tuple[str, ...]) -> None:
        super().__init__()
        self.features = nn.Linear(width, _READING + 2 * _SUBJECT)
        self.classes = nn.Linear(_READING, len(READING_PARTS) + len(STANCES))
        self.prior = nn.Parameter(torch.zeros(len(readings)))
        self.subjects = PairScorer(_SUBJECT)
        has_part = [[part in reading.split("+") for reading in readings] for part in READING_PARTS]
        self.register_buffer("parts_of_readings", torch.tensor(has_part).float())

    def forward(self, words: Tensor, distances: Tensor, absent: Tensor | None) -> VerbScores:
        meaning, verb, subject = _columns(nn.functional.relu(self.features(words)), (_READING, _SUBJECT, _SUBJECT))
        parts, stances = _columns(self.classes(meaning), (len(READING_PARTS), len(STANCES)))
        subjects = self.subjects(verb, subject, distances, absent)
        return VerbScores(parts @ self.parts_of_readings + self.prior, subjects, stances[:, 0])


class Network(nn.Module):
    def __init__(self, encoder: PreTrainedModel, labels: Labels, reads: Reads = "both") -> None:
        super().__init__()
        width = encoder.config.hidden_size
        encoder.pooler = None  # type: ignore[assignment]
        encoder.get_input_embeddings().requires_grad_(False)
        encoder.set_attn_implementation("eager")  # at sentence length, the fused kernel learns 30% slower on a CPU
        self.encoder = encoder
        self.case = nn.Embedding(CASES, width, _weight=torch.zeros(CASES, width))
        self.dropout = nn.Dropout(0.1)
        self._features = (_ARC, _ARC, _RELATION, _RELATION, _LINK, _LINK)
        self._classes = (len(labels.tags), 3, len(labels.meanings), 1, len(labels.functions))
        self._reads = reads
        # One product serves all heads: each product has a fixed cost at run time.
        self.features = nn.Linear(width, sum(self._features))
        self.classes = nn.Linear(width, sum(self._classes))
        self.sentence_functions = nn.Linear(width, max(len(labels.functions), 1))
        self.arcs = PairScorer(_ARC)
        self.events = PairScorer(_LINK)
        self.relations = nn.Linear(3 * _RELATION, len(labels.relations))
        self.verbs = VerbHeads(width, labels.readings) if labels.readings else None

    @classmethod
    def from_config(cls, config: dict[str, Any], labels: Labels, reads: Reads) -> "Network":
        encoder = AutoModel.from_config(AutoConfig.for_model(**config))
        if heads := config.get("kept_attention_heads"):  # BERT's configuration cannot say that some were pruned
            for attention in (layer.attention for layer in encoder.encoder.layer):
                width, kept = encoder.config.hidden_size, heads * attention.self.attention_head_size
                attention.self.query, attention.self.key, attention.self.value = (nn.Linear(width, kept) for _ in "qkv")
                attention.output.dense = nn.Linear(kept, width)
        return cls(encoder, labels, reads)

    def forward(
        self,
        pieces: Tensor,
        cases: Tensor,
        first: Tensor,
        last: Tensor,
        heads: Tensor | None = None,
        *,
        alone: bool = False,
    ) -> Scores:
        """Relations are scored on `heads`, or on the best arcs. A sentence that is `alone` has no padding to mask."""
        mask, absent = None, None
        if not alone:
            mask, absent = pieces >= 0, (first < 0).unsqueeze(1)
            pieces, cases, first, last = (inputs.clamp(min=0) for inputs in (pieces, cases, first, last))
        embedded = self.encoder.get_input_embeddings()(pieces) + self.case(cases)
        states = self.encoder(inputs_embeds=embedded, attention_mask=mask).last_hidden_state
        words = self.dropout(_rows(states, first) + _rows(states, last))

        tags, spans, meanings, negative, functions = _columns(self.classes(words), self._classes)
        features = nn.functional.relu(self.features(words))
        child, head, child_role, head_role, trigger, event = _columns(features, self._features)
        places = torch.arange(words.shape[1])
        distances = (places - places.unsqueeze(1)).clamp(-_FARTHEST, _FARTHEST) + _FARTHEST
        arcs = self.arcs(child, head, distances, absent)
        if heads is None:
            heads = _best_heads(arcs, first > 0)
        head_role = _rows(head_role, heads.clamp(min=0))
        return Scores(
            tags=tags,
            heads=heads,
            arcs=arcs,
            relations=self.relations(torch.cat([child_role, head_role, child_role * head_role], -1)),
            spans=spans,
            meanings=meanings,
            negative=negative.squeeze(-1),
            events=self.events(trigger, event, distances, absent),
            functions=self._functions(functions, words[:, :1]),
            verbs=self.verbs(words, distances, absent) if self.verbs else None,
        )

    def _functions(self, of_words: Tensor, opening: Tensor) -> Tensor:
        if self._reads == "modal" or not of_words.shape[-1]:
            return of_words
        of_sentence: Tensor = self.sentence_functions(opening)
        return of_sentence.expand_as(of_words) if self._reads == "cls" else of_words + of_sentence
