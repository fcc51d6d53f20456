"""Words as the model's training trees cut them, and their plain spelling."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from modalie.lexicon.function_words import BEFORE_NOT, CONTRACTED, TAKES_NT
from modalie.syntax.citations import superscripts
from modalie.syntax.dictionary import is_known
from modalie.syntax.garbled import mended

_WORD = re.compile(
    r"""
    \s*+(
      [^\W\d_]{2,}+(?![^\s,;:)])(?<![Nn][Oo][Tt])(?<![Nn][Tt])(?!://) | [,;:()]  # most words: no need to try the rest
    | (?:https?://|www\.)\S*[\w/]
    | (?:[A-Za-z]\.){2,} | [A-Z]\.(?=\s+\S)                          # e.g., initials
    | (?:al|etc|vs|cf|Figs?|Eqs?|Mrs?|Ms|Dr|Prof|St|Inc|Ltd|Corp|Co|Jr)\.(?!\w)
    | (?i: can(?=_*not\b) | [a-z]+(?=n['`]t\b) | n['`]t\b | '(?:s|re|ve|ll|d|m)\b | and/or\b
         | (?:do|does|did|ca|wo|is|are|was|were|has|have|had|could|should|would|must)(?=nt\b) )
    | (?:(?<!\S)[-+−∼~.](?=\d))?[^\W_]+                              # -3.5, 1,000, 10:30, IL-6, R&D
      (?:(?:(?<=\d)[.,:/–](?=\d) | (?<=[^\W\d])[-/.](?=\d) | [&@] | _+ | \.(?=[a-z]))[^\W_]+)*
    | `` | '' | \.{2,} | -{2,} | \S
    | $)                                                            # or each last space would start a search
    """,
    re.VERBOSE,
)
# One character for one, so that offsets hold. A soft hyphen or a joiner inside a word is hidden as an underscore.
_PLAIN_CHARACTERS = str.maketrans(
    {**dict.fromkeys("‘’ʼ´′", "'"), **dict.fromkeys("“”", '"'), **dict.fromkeys("‐‑", "-")}
)
_TYPOGRAPHIC = re.compile(f"[{''.join(map(chr, _PLAIN_CHARACTERS))}]")  # `translate` is slow beyond ASCII
_INVISIBLE_CHARACTER = re.compile("[\u00ad\u200b-\u200d\u2060]")
_INVISIBLE = re.compile(rf"\s{{0,2}}\u00ad\s{{1,2}}(?=[a-z])|{_INVISIBLE_CHARACTER.pattern}")
_ACCENT = re.compile("[\u0300-\u036f]")  # saved apart from its letter, it is still part of the word
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,2}|_{1,2})([^\W_](?:[^*_]{0,80}[^\W_])?)\1(?![\w*])")
_WRAPPED = re.compile(r"\b([^\W\d_]+)-\s+([a-z]{2,})\b")
_LONG_RUN = re.compile(r"([^\0-\x7f]{100})")
_BEFORE_A_SOURCE = re.compile(r"(?<=\w )-(?= [a-z]+(?: [a-z]+)?$)")  # "It leaked - sources": read as a colon

Spans = list[tuple[int, int]]


def words_of(text: str) -> tuple[Spans, list[str]]:
    """Each word's span, and its plain form."""
    if (repair := mended(text)) is None:
        return _words_of(text)
    meant, places = repair
    spans, forms = _words_of(meant)
    return [(places[start], places[end]) for start, end in spans], forms


def _words_of(text: str) -> tuple[Spans, list[str]]:
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda match: match[0].translate(_PLAIN_CHARACTERS), text)
        if _INVISIBLE_CHARACTER.search(text):
            text = _INVISIBLE.sub(lambda match: "_" * len(match[0]), text)
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(lambda match: match[2].center(len(match[0])), text)
    if "- " in text:
        text = _BEFORE_A_SOURCE.sub(":", text)
        text = _WRAPPED.sub(_unwrapped, text)
    letters = text if text.isascii() else _ACCENT.sub("a", text)
    cuts = [0, *[mark.start() for mark in superscripts(text)], len(text)]  # a citation is no part of its word
    spans = [
        match.span(1) for start, end in pairwise(cuts) for match in _WORD.finditer(letters, start, end) if match[1]
    ]
    return spans, plain_forms([text[start:end] for start, end in spans])


def _unwrapped(match: re.Match[str]) -> str:
    """A word hyphenated at a line's end: "nev- er"."""
    whole = (match[1] + match[2]).lower()
    is_word = match[2] not in ("and", "or", "to") and (
        is_known(whole) or whole in ("cannot", "unless", "whether", "without")
    )
    return match[1] + "_" * (match.start(2) - match.end(1)) + match[2] if is_word else match[0]


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Python sorts a run of accents in quadratic time, so a run longer than any word goes in pieces."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _LONG_RUN.split(text))


def plain_forms(words: Sequence[str]) -> list[str]:
    """Lower case with contractions spelled out, so that "CAN'T", "ca n't" and "cannot" read alike."""
    forms = [word.lower() for word in words]
    for at, form in enumerate(forms):
        if not form.isascii() or form == "nt" or (len(form) > 1 and not form.isalnum()):
            form = normalized("NFKC", form).translate(_PLAIN_CHARACTERS).replace("n`t", "n't")
            form = form.replace("_", "").replace(" ", "") or "_"
            negates = form == "n't" or (form == "nt" and forms[at - 1] in TAKES_NT)
            forms[at] = "not" if negates else CONTRACTED.get(form, form)
            if negates and at:
                forms[at - 1] = BEFORE_NOT.get(forms[at - 1], forms[at - 1])
    return forms
