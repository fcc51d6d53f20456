"""Words to the model's input, for training and inference alike."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.models import WordPiece

CASES = 3  # lower, Capitalised, UPPER
_MAX_PIECES_A_WORD = 8
_MAX_LETTERS_A_WORD = 40
_PLAIN = re.compile("[a-z0-9]+")

Ints = NDArray[np.int64]


class Encoded(NamedTuple):
    """One sentence. Word 0 is the opening special piece, which stands for the sentence and for the tree's root."""

    pieces: list[int]
    cases: list[int]  # of each piece's word
    first: list[int]  # of each word: where its first and last piece are
    last: list[int]


class PieceEncoder:
    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        self._word_pieces = tokenizer.model if isinstance(tokenizer.model, WordPiece) else None
        self._opening, self._closing = tokenizer.encode("").ids
        self.pieces_of = lru_cache(maxsize=1 << 14)(self._pieces_of)

    def _pieces_of(self, form: str) -> list[int]:
        form = form[:_MAX_LETTERS_A_WORD]
        if self._word_pieces and _PLAIN.fullmatch(form):  # nothing to normalise or split: far quicker
            pieces = [token.id for token in self._word_pieces.tokenize(form)]
        else:  # The space is a word's start to byte-level tokenizers. Invisible characters have no pieces of their own.
            pieces = self._tokenizer.encode(" " + form, add_special_tokens=False).ids
        return pieces[:-1][: _MAX_PIECES_A_WORD - 1] + pieces[-1:] if pieces else self._pieces_of("*")

    def encode(self, words: Sequence[str], forms: Sequence[str]) -> Encoded:
        of_words = [*map(self.pieces_of, forms)]
        pieces = [self._opening, *chain.from_iterable(of_words), self._closing]
        last = [*accumulate(map(len, of_words), initial=0)]
        first = [0, *[before + 1 for before in last[:-1]]]
        cases = [0] * len(pieces)
        if not "".join(words).isupper():  # in a sentence of capitals, case says nothing
            for at, word in enumerate(words, 1):
                if word[0].isupper():
                    cases[first[at]] = 2 if len(word) > 1 and word.isupper() else 1
        return Encoded(pieces, cases, first, last)


def padded(rows: Sequence[Sequence[int]], filler: int) -> Ints:
    width = max(map(len, rows))
    return np.array([[*row, *[filler] * (width - len(row))] for row in rows], dtype=np.int64)


def model_inputs(batch: Sequence[Encoded]) -> dict[str, Ints]:
    """Padding is -1, whatever the tokenizer."""
    return {name: padded(rows, -1) for name, rows in zip(Encoded._fields, zip(*batch, strict=True), strict=True)}
