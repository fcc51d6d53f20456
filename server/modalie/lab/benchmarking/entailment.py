"""The usual way to check an edge, for timing: an NLI model reads the passage and the edge, once for each edge."""

from collections.abc import Mapping, Sequence

from modalie.lab.benchmarking.papers import in_own_process, seconds_of, set_up_torch
from modalie.records import Edge

MODEL = "facebook/bart-large-mnli"
Pair = tuple[str, str]  # a premise and a hypothesis


def pair_of(premise: str, edge: Edge) -> Pair:
    return premise, f"{edge.subject} {edge.relation.replace('_', ' ').lower()} {edge.object}."


def rates(samples: Mapping[str, Sequence[Pair]], threads: int, device: str) -> dict[str, float]:
    """Edges a second."""
    return in_own_process(_rates, samples, threads, device)


def _rates(samples: Mapping[str, Sequence[Pair]], threads: int, device: str) -> dict[str, float]:
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    set_up_torch(threads)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL).to(device).eval()
    longest = model.config.max_position_embeddings

    def classify(pairs: Sequence[Pair]) -> object:
        inputs = tokenizer(list(pairs), padding=True, truncation=True, max_length=longest, return_tensors="pt")
        return model(**inputs.to(device)).logits.cpu()

    warming = ("This sentence warms the model up.", "The model is warm.")
    by_length = {name: sorted(pairs, key=lambda pair: len(pair[0])) for name, pairs in samples.items()}  # less padding
    return {name: len(pairs) / seconds_of(classify, pairs, warming) for name, pairs in by_length.items()}
