"""Sentences to analyses."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tokenizers import Tokenizer

from modalie.analysis import Analysis, Word
from modalie.inference.lists import hide_list_markup
from modalie.inference.manifest import TOKENIZER, read_manifest
from modalie.inference.pieces import Encoded, PieceEncoder, model_inputs
from modalie.inference.session import Outputs, Session, open_session
from modalie.inference.tree import without_cycles
from modalie.inference.triggers import decode_triggers
from modalie.inference.words import plain_forms, word_spans

PIECES_A_PASS = 200  # little more than the longest training sentence
_PIECES_A_BATCH = 16_384
_BREAKS = ((".", "?", "!", ";"), (":",), (",",), ("and", "but", "or"))  # best first


class _Part(NamedTuple):
    """As much of a sentence as one pass reads."""

    analysis: Analysis
    words: list[Word]
    encoded: Encoded


class Analyzer:
    """Safe to call from several threads."""

    def __init__(self, folder: Path, device: str | Session = "auto") -> None:
        self.manifest = read_manifest(folder)
        self.session = open_session(folder, device) if isinstance(device, str) else device
        self._encoder = PieceEncoder(Tokenizer.from_file(str(folder / TOKENIZER)))

    def analyze(self, texts: Sequence[str]) -> list[Analysis]:
        analyses = [Analysis(text, _untagged_words(text), [], [], []) for text in texts]
        parts = [part for analysis in analyses for part in self._parts(analysis)]
        outputs = self._run([part.encoded for part in parts])
        for part, output in zip(parts, outputs, strict=True):
            self._decode(part, output)
        return analyses

    def _parts(self, analysis: Analysis) -> Iterator[_Part]:
        words, analysis.items = hide_list_markup(analysis.text, analysis.words)
        start = 0
        while start < len(words):
            part = words[start : start + PIECES_A_PASS]
            encoded = self._encode(part)
            fitting = bisect_right(encoded.last, PIECES_A_PASS) - 1
            if start + fitting < len(words):
                part = part[: _break_point(part[:fitting])]
                encoded = self._encode(part)
            analysis.parts.append(range(part[0].index, part[-1].index + 1))
            start += len(part)
            yield _Part(analysis, part, encoded)

    def _encode(self, words: list[Word]) -> Encoded:
        return self._encoder.encode([word.text for word in words], [word.form for word in words])

    def _run(self, sentences: list[Encoded]) -> list[Outputs]:
        outputs: dict[int, Outputs] = {}
        for batch in self._batches(sentences):
            stacked = self.session.run(model_inputs([sentences[at] for at in batch]))
            for row, at in enumerate(batch):
                outputs[at] = {name: array[row] for name, array in stacked.items()}
        return [outputs[at] for at in range(len(sentences))]

    def _batches(self, sentences: list[Encoded]) -> Iterator[list[int]]:
        """The int8 graph scales activations by the whole call, so each sentence has a call to itself."""
        budget = _PIECES_A_BATCH if self.session.takes_batches else 0
        batch: list[int] = []
        for at in sorted(range(len(sentences)), key=lambda at: len(sentences[at].pieces)):
            if batch and (len(batch) + 1) * len(sentences[at].pieces) > budget:
                yield batch
                batch = []
            batch.append(at)
        if batch:
            yield batch

    def _decode(self, part: _Part, outputs: Outputs) -> None:
        analysis, words, _ = part
        labels = self.manifest.labels
        tags, heads, relations = outputs["syntax"][: len(words) + 1].T.tolist()
        heads = without_cycles(heads, outputs["arcs"])
        for word, tag, head, relation in zip(words, tags[1:], heads[1:], relations[1:], strict=True):
            word.tag = labels.tags[tag]
            if head:
                word.head, word.relation = words[head - 1], labels.relations[relation]
                words[head - 1].children.append(word)
            else:
                word.relation = "root"
        analysis.cues += decode_triggers(analysis.text, words, outputs, self.manifest, len(analysis.cues))


def _untagged_words(text: str) -> list[Word]:
    spans = word_spans(text)
    texts = [text[start:end] for start, end in spans]
    return [
        Word(index, word, form, start, end, "", "punct", None, [])
        for index, (word, form, (start, end)) in enumerate(zip(texts, plain_forms(texts), spans, strict=True))
    ]


def _break_point(words: list[Word]) -> int:
    """How many words to take: up to the strongest boundary in the second half."""
    for marks in _BREAKS:
        for count in range(len(words), len(words) // 2, -1):
            if words[count - 1].form in marks:
                return count
    return len(words)
