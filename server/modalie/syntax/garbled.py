"""Text that was escaped or wrongly decoded on its way here: "doesn&#39;t", "doesnâ€™t". Unmended, it loses denials."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from modalie.lexicon.function_words import BEFORE_NOT, TAKES_NT

_ENCODED = re.compile(
    r"""
      &(?:amp;){0,3}\#?\w{1,24};        # an HTML entity
    | (?:[ÂÃÎÏâ]|‚Ä)[^\0-\x7f]{1,24}    # UTF-8 bytes, shown one by one
    | [\x80-\x84\x86-\x9f]              # Windows-1252 punctuation, read as Latin-1
    | \x1b\[[\d;]{0,20}[mK]             # a terminal's colour code
    """,
    re.VERBOSE,
)
_ODD_APOSTROPHE = re.compile(r"""(?<=[nN])(?!['’][tT])(?: ?['’] ?|['"?\\\ufffdÕ]{1,3}|%27|\\u2019| )(?=[tT]\b(?!-))""")
_MAY_HAVE_ONE = re.compile(r"[ '’\"?\\\ufffdÕ79][tT]\b")
_STEM = re.compile(rf"\b(?:{'|'.join(sorted({*TAKES_NT, *BEFORE_NOT, 'need', 'might'}))})n$", re.IGNORECASE)
_LONGEST_STEM = 7


def mended(text: str) -> tuple[str, Sequence[int]] | None:
    """The text as it was meant, with the place in `text` of each character and of the end. None if it is sound."""
    meant, places = decoded(text)
    if _MAY_HAVE_ONE.search(meant):
        meant, places = _replaced(meant, places, _ODD_APOSTROPHE, _apostrophe)
    return None if meant == text else (meant, places)


def decoded(text: str) -> tuple[str, Sequence[int]]:
    """Likewise, but with its odd apostrophes left as they are."""
    places = range(len(text) + 1)
    if "&" in text or "\x1b" in text or not text.isascii():
        return _replaced(text, places, _ENCODED, lambda match: _fixed(match[0]))
    return text, places


@lru_cache(maxsize=1 << 10)
def _fixed(piece: str) -> str:
    if piece == "â€":  # of a closing mark, whose last byte shows as nothing and is often lost
        return '"'
    from ftfy import fix_text  # few texts need it

    return fix_text(piece) or " "


def _apostrophe(match: re.Match[str]) -> str:
    """As in "doesn?t", "doesn ' t"; not "can T cells"."""
    text, (start, end) = match.string, match.span()
    same_case = text[start - 1].islower() == text[end].islower()
    return "'" if same_case and _STEM.search(text, max(start - _LONGEST_STEM, 0), start) else match[0]


def _replaced(
    text: str, places: Sequence[int], pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str]
) -> tuple[str, Sequence[int]]:
    """The characters of a replacement share out the places of those that it replaces."""
    parts: list[str] = []
    kept: list[int] = []
    done = 0
    for match in pattern.finditer(text):
        new, (start, end) = replace(match), match.span()
        if 0 < len(new) <= end - start and new != match[0]:
            parts += text[done:start], new
            kept += places[done:start]
            kept += (places[start + at * (end - start) // len(new)] for at in range(len(new)))
            done = end
    return ("".join(parts) + text[done:], [*kept, *places[done:]]) if parts else (text, places)
