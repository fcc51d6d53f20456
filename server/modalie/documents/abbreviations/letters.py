"""Which of the words before a short form it stands for: the cheapest way to find its letters in them."""

import re
from collections.abc import Iterator

from modalie.lexicon.function_words import AUXILIARIES, RELATIVE_PRONOUNS
from modalie.lexicon.names import ENDINGS_OF_A_SUBSTANCE, LEFT_OUT_OF_ACRONYMS, SYMBOLS

_PIECE = re.compile(r"[^\W\d_]+|\d+")
_NO_LOCANT = re.compile(r"\s|[^\W\d_]{2}")  # before the first letter, only the likes of "12-O-"
_INNER_SHORT_FORM = re.compile(r"\([A-Z][\w-]{1,9}\)")  # "Epstein-Barr virus (EBV) nuclear antigen"
_NEVER_INSIDE = (AUXILIARIES | RELATIVE_PRONOUNS | {"we"}) - {"am", "do"}

# A word's first letter costs nothing.
_NEXT_LETTER = 0.25  # the "a" of "Fab"
_INNER_LETTER = 0.6  # the "C" of "ECG"
_SKIPPED_FUNCTION_WORD = 0.15
_SKIPPED_PIECE = 0.45  # of a hyphenated word, or a number
_SKIPPED_WORD = 1.0
_SKIPPED_LAST_WORD = 1.1
_MISSING_DIGIT = 0.5
_MISSING_LETTER = 1.4
_OTHER_ORDER = 1.0
_ALLOWED, _ALLOWED_FOR_EACH_LETTER = 0.4, 0.45
_LAST_RESORT = 0.75  # more, for capitals in their own order that nothing else explains
_NEVER = 99.0


def long_form_start(short: str, text: str, *, whole: bool = False) -> int | None:
    """Where the long form starts that ends with `text`. With `whole`, it has to be all of the text."""
    letters = "".join(_PIECE.findall(short)).lower()
    if short[-1] == "s" and short[-2:-1].isupper() and len(letters) > 2:
        letters = letters[:-1]
    pieces = list(_PIECE.finditer(text))[-2 * len(letters) - 4 :]
    words = [piece[0].lower() for piece in pieces]
    if not words:
        return None
    if SYMBOLS.get(words[-1].removesuffix("s")) in (short, short.rstrip("0123456789+s")):
        return None if whole and len(words) > 1 else pieces[-1].start()
    words = [_as_spelled_in(short, word) for word in words]
    if short[0] == "[" and short[-2] == "]" and any(word[0] == letters[-1] for word in words[-5:-1]):
        letters = letters[-1] + letters[:-1] + "c" * words[-1].startswith("concentration")  # "[Ca2+]i"
    if _has_subscript(short, letters, words) and "," not in text[pieces[-2].end() :]:
        return None if whole and len(words) > 2 else pieces[-2].start()
    if not whole and _are_initials(letters, words[-len(letters) :]):
        return pieces[-len(letters)].start()
    opens = [at == 0 or text[piece.start() - 1].isspace() for at, piece in enumerate(pieces)]
    skipping = _costs_of_skipping(words, opens)
    for inner in _INNER_SHORT_FORM.finditer(text, pieces[0].start()):
        skipping = [
            0 if inner.start() < piece.start() < inner.end() else cost
            for piece, cost in zip(pieces, skipping, strict=True)
        ]
    starts = [
        at
        for at, piece in enumerate(pieces)
        if not (whole and _NO_LOCANT.search(text, 0, piece.start()))
        if piece[0] not in LEFT_OUT_OF_ACRONYMS or piece[0] == "in" or (opens[at] and text[piece.end() :][:1] == "-")
    ]
    initials = {words[at][0] for at in starts}
    allowed, last_resort = _ALLOWED + _ALLOWED_FOR_EACH_LETTER * len(letters), None
    for variant, extra in _variants(letters, words):
        if variant[0] not in initials:
            continue
        first = next(at for at in starts if words[at][0] == variant[0])
        costs = [_NEVER] * first + _costs(variant, words[first:], skipping[first:])
        best = min(reversed(starts), key=costs.__getitem__, default=None)
        if best is not None and costs[best] + extra <= allowed and not (extra and words[best] == "in"):
            return pieces[best].start()
        if (
            best is not None
            and not extra
            and costs[best] <= allowed + _LAST_RESORT
            and len(letters) > 2
            and short.isupper()
        ):
            last_resort = pieces[best].start()
    return last_resort


def _as_spelled_in(short: str, word: str) -> str:
    """The "sodium" of "sodium butyrate (NaB)" gives the letters of its symbol."""
    symbol = SYMBOLS.get(word.removesuffix("s"))
    return "".join(_PIECE.findall(symbol)).lower() if symbol and symbol in short else word


def _are_initials(letters: str, words: list[str]) -> bool:
    """The usual case, which costs nothing and needs no search."""
    initials = "".join([word[0] for word in words])
    return initials == letters and words[0] not in LEFT_OUT_OF_ACRONYMS and _NEVER_INSIDE.isdisjoint(words)


def _has_subscript(short: str, letters: str, words: list[str]) -> bool:
    """As in "ambient temperature (Ta)"; not "treated platinum (Pt)"."""
    if len(letters) != 2 or len(words) < 2 or not (short[0].isupper() and short[1:].islower()):
        return False
    is_element = words[-1].endswith(ENDINGS_OF_A_SUBSTANCE) or words[-1].startswith(letters)
    return words[-1][0] + words[-2][0] == letters and not is_element and words[-2] not in LEFT_OUT_OF_ACRONYMS


def _variants(letters: str, words: list[str]) -> Iterator[tuple[str, float]]:
    """The letters as they are; in another order, "turkey herpesvirus (HVT)"; and without the last."""
    yield letters, 0.0
    initials = "".join(word[0] for word in words[-len(letters) :])
    if initials != letters and sorted(initials) == sorted(letters):
        yield initials, _OTHER_ORDER
    if len(letters) > 2:
        yield from ((letters[-size:] + letters[:-size], _OTHER_ORDER) for size in (1, 2))
    if len(letters) > 3:
        yield letters[:-1], _MISSING_LETTER


def _costs_of_skipping(words: list[str], opens: list[bool]) -> list[float]:
    costs = []
    for at, word in enumerate(words):
        is_last = at + 1 == len(words)
        if word in _NEVER_INSIDE:
            costs.append(_NEVER)
        elif word in LEFT_OUT_OF_ACRONYMS and not is_last:
            costs.append(_SKIPPED_FUNCTION_WORD)
        elif word.isdigit() or len(word) == 1 or not opens[at] or not (is_last or opens[at + 1]):
            costs.append(_SKIPPED_PIECE)
        else:
            costs.append(_SKIPPED_LAST_WORD if is_last else _SKIPPED_WORD)
    return costs


def _costs(letters: str, words: list[str], skipping: list[float]) -> list[float]:
    """For each word, the cost of a long form that starts with it."""
    size = len(letters)
    # rest[n] is the cost of finding letters[n:] in the words after this one.
    rest = [_NEVER] * size + [0.0]
    for at in range(size - 1, -1, -1):
        rest[at] = rest[at + 1] + _MISSING_DIGIT if letters[at].isdigit() else _NEVER
    costs = []
    for word, skip in zip(reversed(words), reversed(skipping), strict=True):
        here = [cost + skip for cost in rest]
        opening = _NEVER
        for at in range(size - 1, -1, -1):
            if letters[at] == word[0] and skip < _NEVER:
                cost = _cost_within(letters, at + 1, word, 1, rest)
                here[at], opening = min(here[at], cost), opening if at else cost
            elif at and (place := word.find(letters[at])) > 0 and word not in LEFT_OUT_OF_ACRONYMS:
                cost = _INNER_LETTER + skip / 2 + _cost_within(letters, at + 1, word, place + 1, rest)
                here[at] = min(here[at], cost)
            if letters[at].isdigit():
                here[at] = min(here[at], here[at + 1] + _MISSING_DIGIT)
        costs.append(opening)
        rest = here
    return costs[::-1]


def _cost_within(letters: str, at: int, word: str, place: int, rest: list[float]) -> float:
    """The word gives as many further letters as is best."""
    best, spent = rest[at], 0.0
    for letter in letters[at:]:
        found, at = word.find(letter, place), at + 1
        if found >= 0:
            spent += _NEXT_LETTER if found == place else _INNER_LETTER if letter.isalpha() else 0
            place = found + 1
        elif letter.isdigit():
            spent += _MISSING_DIGIT
        else:
            break
        best = min(best, spent + rest[at])
    return best
