"""The papers' models, for timing: their encoders, which is where their time goes."""

import time
from collections.abc import Sequence

from modalie.inference.words import words_of
from modalie.scheme import MODAL_VERBS

_BATCH = 8


def papers_models_rate(sentences: Sequence[str], threads: int, device: str) -> float:
    """Sentences a second of BERT-base on those with a modal verb (MiST) plus RoBERTa-base on all (event-based
    modality): PyTorch, fp32, batches of 8 in text order."""
    import torch
    from transformers import AutoModel, AutoTokenizer, logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.set_num_threads(threads)
    with_modal = [text for text in sentences if set(words_of(text)[1]).intersection(MODAL_VERBS)]
    seconds = 0.0
    for name, texts in (("google-bert/bert-base-uncased", with_modal), ("FacebookAI/roberta-base", list(sentences))):
        tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).to(device).eval()
        batches = [texts[at : at + _BATCH] for at in range(0, len(texts), _BATCH)]
        for number, batch in enumerate(batches[:1] + batches):  # the first warms up
            start = time.perf_counter()
            with torch.inference_mode():
                inputs = tokenizer(batch, padding=True, truncation=True, return_tensors="pt").to(device)
                model(**inputs).last_hidden_state.cpu()
            seconds += (time.perf_counter() - start) * (number > 0)
    return len(sentences) / seconds
