"""Sentence boundaries inside a paragraph.

Cutting inside a sentence parts a verb from its hedge, so a doubtful full stop is none.
"""

import re
from collections.abc import Iterator

from modalie.lexicon.abbreviations import ABBREVIATIONS, OPENS_A_SENTENCE
from modalie.lexicon.connectives import IF_OR_WHETHER
from modalie.lexicon.function_words import AUXILIARIES, ENDS_OPEN
from modalie.syntax.citations import superscripts
from modalie.syntax.dictionary import is_known, starts_a_word, verb_lemma
from modalie.syntax.hidden import DRAFTING_NOTE

_PUNCTUATION = r"""!"#%&'()*,\-./:;?@\[\]_{}«»‘’“”„…–—•·§。"""
_CITATION = r"(?: ?\[\d[\d,–\- ]{0,40}\](?!\s*[a-z.,]))*"
_STOP = re.compile(rf"[.?!。][\"”’']?{_CITATION}[\s{_PUNCTUATION}]*")  # with what follows it, up to the next word
_LONE_STOP = re.compile(r"[?!。]|(?<!\.)\.(?!\.)")  # an ellipsis is a pause
_LAST_WORD = re.compile(r"(?<![\w°])(?:[\w°]++[-.'’/])*[\w°]++$")
_INITIALS = re.compile(r"(?:\w+[-/](?=\w\.))?(?:[^\W\d_][-.])*[^\W\d_]")  # E., e.g., U.S., non-U.S.
_UNIT = re.compile(r"\d [a-z]$")  # "for 2 h."
_LONGEST_ABBREVIATION = 12
_LONGEST_UNLISTED = 7
_GOES_ON = re.compile(r"[a-z]+\b(?![-\d])|[,;:)\]&]")
_CITATION_GOES_ON = re.compile(r"[(\[\d]")
# "vitamin C. They …": one full stop ends both the abbreviation and the sentence.
_AFTER_ABBREVIATION = re.compile(
    r"\.(?:(?:(?<=\b[A-Z].)|(?<=\b(?:al|Co).)|(?<=\b(?:etc|Inc|Ltd|[ap]\.m).))\s+"
    r"(?=(?:The|They|This|These|Those|It|We|In|He|She|There|However|Our|But|If|An?"
    r"|Neither|None|Nothing|Nobody|Both|Each|You|When|Although)[ ,])"
    r"|(?<=\bNo.)\s+(?=[A-Z][a-z]|I ))"
)
_OPENERS = "\"'([“‘`«„"
_LABEL = re.compile(r"(?<=\s)[-*•–—#§]\s+$")
_BEFORE_NO_SPACE = re.compile(r"(?<!\S)([a-z]{3,})[.?!]$")
_AFTER_NO_SPACE = re.compile(r"([A-Z][a-z]+|I|A)[ ,]")
_WORD = re.compile(r"[^\W\d_]+")
_SHORT_GENUS = re.compile(r"([A-Z])\. [a-z]{3}")
_VOWEL = re.compile(r"[aeiouy]")
# '"It is safe!" Morgan exclaimed.'
_SPEECH_TAG = re.compile(r"([A-Z][\w'’.-]*) (?:[A-Z][\w'’.-]* ){0,2}(?:\w+ly )?([a-z]+)(?: [\w ]{1,25})?[.,;]")


def sentence_spans(paragraph: str) -> list[tuple[int, int]]:
    """Without the space around each."""
    starts = [0]
    proposed = {*_proposed_starts(paragraph), *(match.end() for match in _AFTER_ABBREVIATION.finditer(paragraph))}
    for note in DRAFTING_NOTE.finditer(paragraph):  # it stays whole, so that all of it is hidden from the model
        proposed.difference_update(range(note.start() + 2, note.end()))
    for start in sorted(proposed):
        if label := _LABEL.search(paragraph, max(start - 4, 0), start):
            start = label.start()
        while start > starts[-1] and paragraph[start - 1] in _OPENERS and paragraph[start : start + 1].strip():
            start -= 1  # an opening bracket belongs to the sentence that follows
        if _is_boundary(paragraph[max(starts[-1], start - 200) : start], paragraph[start : start + 60]):
            starts.append(start)
    spans = []
    for start, end in zip(starts, [*starts[1:], len(paragraph)], strict=True):
        if text := paragraph[start:end].strip():
            first = paragraph.index(text[0], start)
            spans.append((first, first + len(text)))
    return spans


def _proposed_starts(paragraph: str) -> Iterator[int]:
    """The first word after each full stop, question mark or exclamation mark."""
    for marks in _STOP.finditer(paragraph):
        start, end = marks.span()
        if end < len(paragraph) and _LONE_STOP.search(paragraph, start + _abbreviates(paragraph, start), end):
            yield end
    for mark in superscripts(paragraph):  # "in adults.12 The …"
        stop, end = mark.start() - 1, mark.end()
        if paragraph[stop] == "." and paragraph[end : end + 2].strip() and not _abbreviates(paragraph, stop):
            yield end


def _abbreviates(paragraph: str, stop: int) -> bool:
    word = _LAST_WORD.search(paragraph[max(stop - _LONGEST_ABBREVIATION, 0) : stop])
    return (
        paragraph[stop] == "."
        and not _UNIT.search(paragraph, max(stop - 3, 0), stop)
        and word is not None
        and (word[0] in ABBREVIATIONS or _INITIALS.fullmatch(word[0]) is not None)
    )


def _is_boundary(before: str, after: str) -> bool:
    if not (before[-1:].isspace() or after[:1].isspace()):
        return _lacks_only_a_space(before, after)
    if not any(map(str.isalpha, before[-60:])):
        return False
    before, after = before.rstrip(), after.lstrip()
    if before.endswith((" al.", " etc.", " al .")) and _CITATION_GOES_ON.match(after):
        return False
    if (before.endswith(" al.") and after[:1].islower()) or before.endswith(("&", ",")):
        return False
    in_brackets = before.rfind("(") > before.rfind(")") and ")" in after[:40]
    if in_brackets or _GOES_ON.match(after.lstrip("-–— ") if before[-1] in "?!" else after):
        return False
    return not _is_speech_tag(before, after) and not _may_be_an_abbreviation(before, after)


def _lacks_only_a_space(before: str, after: str) -> bool:
    """As in "The test ended.If it fails, …", but not in "os.Exit" or "Amazon.Com"."""
    last, first = _BEFORE_NO_SPACE.search(before[-30:]), _AFTER_NO_SPACE.match(after)
    if not last or not first or not is_known(last[1]) or last[1] in ABBREVIATIONS:
        return False
    opening = first[1].lower()
    return opening in OPENS_A_SENTENCE or _is_inflected_verb(opening)


def _is_speech_tag(before: str, after: str) -> bool:
    tag = _SPEECH_TAG.match(after) if before[-2:-1] in "?!" and before[-1] in "\"”'’" else None
    return tag is not None and (tag[1] == "I" or tag[1].lower() not in OPENS_A_SENTENCE) and _is_inflected_verb(tag[2])


def _is_inflected_verb(word: str) -> bool:
    return verb_lemma(word, guess=False) != word


def _may_be_an_abbreviation(before: str, after: str) -> bool:
    """No list has them all: "Supt. Moore", "wheat cv. Cadenza". The words on both sides must allow it."""
    last, first = _LAST_WORD.search(before[-_LONGEST_ABBREVIATION - 1 : -1]), _WORD.match(after)
    if before[-1] != "." or not last or (first and first[0].lower() in OPENS_A_SENTENCE) or not after[0].isalnum():
        return False
    word, earlier = last[0], before[: -len(last[0]) - 1].split()
    if not word.isalpha() or len(word) > _LONGEST_UNLISTED or not word[1:].islower():
        return False
    if earlier and (earlier[-1][-1].isdigit() and word.islower()):  # a unit
        return False
    if _is_a_species(earlier, word, after):
        return False
    if is_known(word) or word.lower() in ENDS_OPEN | OPENS_A_SENTENCE:
        return word.istitle() and _awaits_its_verb(earlier)
    clipped = len(word) <= 4 or not _VOWEL.search(word[1:]) or starts_a_word(word) or not earlier
    return clipped or _awaits_its_verb(earlier) or (word.istitle() and _is_a_name(first))


def _is_a_species(earlier: list[str], word: str, after: str) -> bool:
    """As in "… for Fusarium poae. F. poae is …": the next sentence opens with the same genus."""
    genus = _SHORT_GENUS.match(after)
    return bool(genus and earlier and word.islower() and earlier[-1].istitle() and earlier[-1][0] == genus[1])


def _awaits_its_verb(earlier: list[str]) -> bool:
    """As in "It is false that the Fish.": a clause has opened, and nothing in it can be its verb."""
    for word in reversed(earlier[-8:]):
        if word.lower() in IF_OR_WHETHER or word == "that":
            return True
        if word in AUXILIARIES or (word.islower() and word.isalpha() and _is_inflected_verb(word)):
            return False
    return False


def _is_a_name(word: re.Match[str] | None) -> bool:
    return word is not None and word[0].istitle() and not is_known(word[0])
