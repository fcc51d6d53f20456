"""Sentences to analyses."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby, repeat
from pathlib import Path
from typing import NamedTuple

from tokenizers import Tokenizer

from modalie.inference.devices import open_session
from modalie.inference.manifest import TOKENIZER, read_manifest
from modalie.inference.pieces import Encoded, PieceEncoder
from modalie.inference.session import Outputs, Session
from modalie.inference.tree import without_cycles
from modalie.inference.triggers import decode_triggers
from modalie.inference.word_vectors import WordVectors
from modalie.scheme import STANCES
from modalie.stopwatch import Stopwatch
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.guesses import Guesses
from modalie.syntax.lists import Joined, layout_of, stands_apart
from modalie.syntax.words import words_of

PIECES_A_PASS = 220  # in training too: longer sentences are mostly tables
_WORDS_OF_CONTEXT = 30  # of a lead-in; at 8 pieces each, a pass still fits the encoder's 512
_BREAKS = ((".", "?", "!", ";"), (":",), (",",), ("and", "but", "or"))  # best first


class _Part(NamedTuple):
    """As much of a sentence as one pass reads."""

    analysis: Analysis
    context: list[Word]  # read before `words`, but decoded in another part
    words: list[Word]
    encoded: Encoded


class Analyzer:
    """Safe to call from several threads."""

    def __init__(self, folder: Path, device: str | Session = "auto", threads: int = 1) -> None:
        self.folder, self.manifest = folder.resolve(), read_manifest(folder)
        self.session = open_session(folder, device, threads) if isinstance(device, str) else device
        self._encoder = PieceEncoder(Tokenizer.from_file(str(folder / TOKENIZER)))

    @cached_property
    def word_vectors(self) -> WordVectors:
        return WordVectors(self.folder, self._encoder.pieces_of)

    def analyze(
        self, texts: Sequence[str | Joined], watch: Stopwatch | None = None, starts: Sequence[Sequence[int]] = ()
    ) -> list[Analysis]:
        """`starts` has for each text the offsets of its later sentences, which are then parsed apart."""
        watch = watch or Stopwatch()
        analyses = [untagged(text) for text in texts]
        # The session runs short inputs first, so in this order decoding starts while a GPU is still at work.
        sentences = sorted(map(list, map(self._parts, analyses, chain(starts, repeat(())))), key=_longest_pass)
        parts = [part for sentence in sentences for part in sentence]
        watch.lap("tokenize")
        for part, output in zip(parts, self.session.stream([part.encoded for part in parts]), strict=True):
            watch.lap("model")
            self._decode(part, output)
            watch.lap("decode")
        return analyses

    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        """What the model reads of them, one entry for each pass."""
        return [part.encoded for text in texts for part in self._parts(untagged(text))]

    def _parts(self, analysis: Analysis, starts: Sequence[int] = ()) -> Iterator[_Part]:
        first, *later = analysis.items or [[]]
        opening = analysis.lead_in + first
        if starts and not first:
            sentences = [list(words) for _, words in groupby(opening, lambda word: bisect_right(starts, word.start))]
            analysis.later_sentences = [words[0].index for words in sentences[1:]]
            for words in sentences:
                yield from self._passes(analysis, [], words)
        elif stands_apart(analysis.lead_in, first):
            yield from self._passes(analysis, [], analysis.lead_in)
            later = analysis.items
        else:
            yield from self._passes(analysis, [], opening)
        for item in later:
            context = [] if stands_apart(analysis.lead_in, item) else analysis.lead_in[-_WORDS_OF_CONTEXT:]
            yield from self._passes(analysis, context, item)

    def _passes(self, analysis: Analysis, context: list[Word], words: list[Word]) -> Iterator[_Part]:
        start = 0
        while start < len(words):
            part = words[start : start + PIECES_A_PASS]
            encoded = self._encode(part)
            fitting = bisect_right(encoded.last, PIECES_A_PASS) - 1
            cut_short = start + fitting < len(words)
            if cut_short:
                part = part[: _break_point(part[:fitting])]
                analysis.breaks.append(words[start + len(part)].index)
            yield _Part(analysis, context, part, self._encode(context + part) if cut_short or context else encoded)
            start, context = start + len(part), []

    def _encode(self, words: list[Word]) -> Encoded:
        return self._encoder.encode([word.text for word in words], [word.form for word in words])

    def _decode(self, part: _Part, outputs: Outputs) -> None:
        analysis, context, own, _ = part
        labels, words = self.manifest.labels, context + own
        tags, heads, relations = outputs["syntax"][: len(words) + 1].T.tolist()
        heads = without_cycles(heads, outputs["arcs"])
        skip = len(context) + 1
        guesses = None
        if labels.readings:
            guesses = Guesses(
                words, outputs["readings"], outputs["subjects"], self.manifest.thresholds, self.manifest.trust
            )
            if not context:
                analysis.stance = STANCES[outputs["stances"].argmax()]
                analysis.stances = tuple(outputs["stances"].ravel().tolist())
                if analysis.later_sentences and own[0].index not in analysis.breaks:
                    analysis.stances_at[own[0].index] = analysis.stances
        for word, tag, head, relation in zip(own, tags[skip:], heads[skip:], relations[skip:], strict=True):
            word.tag, word.relation = labels.tags[tag], labels.relations[relation] if head else "root"
            word.guesses = guesses
            if head:
                word.head = words[head - 1]
                word.head.children.append(word)
        triggers = decode_triggers(analysis.text, words, outputs, self.manifest)
        analysis.triggers += [trigger for trigger in triggers if trigger.words[0].index >= own[0].index]


def _longest_pass(parts: list[_Part]) -> int:
    return max((len(part.encoded.pieces) for part in parts), default=0)


def untagged(source: str | Joined) -> Analysis:
    text = source if isinstance(source, str) else source.text
    spans, forms = words_of(text)
    words = [
        Word(index, text[start:end], forms[index], start, end, "", "punct", None, [])
        for index, (start, end) in enumerate(spans)
    ]
    by_form: dict[str, list[Word]] = {}
    for word in words:
        by_form.setdefault(word.form, []).append(word)
    return Analysis(text, words, by_form, *layout_of(source, words))


def _break_point(words: list[Word]) -> int:
    """How many words to take: up to the strongest boundary in the second half."""
    for marks in _BREAKS:
        for count in range(len(words), len(words) // 2, -1):
            if words[count - 1].form in marks:
                return count
    return len(words)
