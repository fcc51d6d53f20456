"""Sentence boundaries inside a paragraph, by spaCy's tokenizer and sentencizer."""

import re
from bisect import bisect_right
from functools import cache
from itertools import accumulate
from threading import Lock

import spacy
from spacy.language import Language

from modalie.readers.lines import printable_bytes

# Those that spaCy does not know, and that hardly ever end a sentence.
_ABBREVIATIONS = (
    "Fig Figs Eq Eqs Eqn Ref Refs Sect Sec Tab Ch Chap Vol Art Para No Nos Suppl pp cf ca approx viz resp sp spp"
)
_MOST_STRINGS = 50_000  # spaCy remembers every word that it has seen
_LONG_WORD = 100  # its patterns take quadratic time on these
_WORD = re.compile(r"\S+")
_STOP = re.compile("[.?!。]")
_GOES_ON = re.compile(r"[a-z]+\b(?![-\d])|[,;:)\]]")
_CITATION_GOES_ON = re.compile(r"[(\[\d]|&")
# "at 4 °C. They …": spaCy takes the full stop for the abbreviation's alone.
_AFTER_ABBREVIATION = re.compile(
    r"\b(?:[A-Z]|al|etc|Inc|Ltd|Co|[ap]\.m)\.\s+"
    r"(?=(?:The|They|This|These|Those|It|We|In|He|She|There|However|Our|But|If|An?)[ ,])"
)
_OPENERS = "\"'([“‘`"
_lock = Lock()


@cache
def _splitter() -> Language:
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    for short in _ABBREVIATIONS.split():
        for spelled in {short, short.upper(), short if short == "No" else short.lower()} - {"NO", "art"}:
            nlp.tokenizer.add_special_case(f"{spelled}.", [{"ORTH": f"{spelled}."}])  # type: ignore[union-attr]
    return nlp


def sentence_spans(paragraph: str) -> list[tuple[int, int]]:
    """Without the space around each."""
    starts = [0]
    for start in sorted(
        {*_proposed_starts(paragraph), *(match.end() for match in _AFTER_ABBREVIATION.finditer(paragraph))}
    ):
        while start > starts[-1] and paragraph[start - 1] in _OPENERS and paragraph[start : start + 1].strip():
            start -= 1  # the sentencizer leaves an opening bracket with the sentence before
        if _is_boundary(paragraph[starts[-1] : start], paragraph[start : start + 40]):
            starts.append(start)
    spans = []
    for start, end in zip(starts, [*starts[1:], len(paragraph)], strict=True):
        if text := paragraph[start:end].strip():
            first = paragraph.index(text[0], start)
            spans.append((first, first + len(text)))
    return spans


def _proposed_starts(paragraph: str) -> list[int]:
    """spaCy decides by the words at a full stop alone, so it is spared the rest: most of the time would go there."""
    words = list(_WORD.finditer(paragraph))
    stops = [at for at, word in enumerate(words) if _STOP.search(word[0])]
    near = [words[at] for at in sorted({at + step for at in stops for step in range(4)}) if at < len(words)]
    texts = [word[0] if len(word[0]) < _LONG_WORD else "x" * (len(word[0]) - 1) + word[0][-1] for word in near]
    offsets = [0, *accumulate(len(text) + 1 for text in texts)]
    with _lock:
        if len(_splitter().vocab.strings) > _MOST_STRINGS:
            _splitter.cache_clear()
        starts = [sentence.start_char for sentence in _splitter()(printable_bytes(" ".join(texts))).sents][1:]
    return [near[at].start() + start - offsets[at] for start in starts for at in [bisect_right(offsets, start) - 1]]


def _is_boundary(before: str, after: str) -> bool:
    """Cutting inside a sentence parts a verb from its hedge, so a doubtful full stop is none."""
    if not (before[-1:].isspace() or after[:1].isspace()) or not any(map(str.isalpha, before[-60:])):
        return False
    before, after = before.rstrip(), after.lstrip()
    if before.endswith((" al.", " etc.", " al .")) and _CITATION_GOES_ON.match(after):
        return False
    if before.endswith(" al.") and after[:1].islower():
        return False
    in_brackets = before[-200:].rfind("(") > before[-200:].rfind(")") and ")" in after
    return not in_brackets and not _GOES_ON.match(after)
