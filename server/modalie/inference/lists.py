"""Lists inside a sentence: "The supplier shall: (a) deliver it; (b) install it."

The model reads such a sentence without its markers, as the plain coordination that it is.
"""

import re
from bisect import bisect_left

from modalie.analysis import Word
from modalie.scheme import MODAL_VERBS

LIST_MARKER = (
    r"(?:\(\s?(?:[a-zA-Z]|[ivx]{1,4}|\d{1,2})\s?\)|(?:[a-z]|[ivx]{1,4}|\d{1,2}(?:\.\d{1,2})*)\s?[.)]|[-*•‣◦▪–])"
)
_MARKER = re.compile(rf"(?<!\S){LIST_MARKER}(?=\s+\S)")
OPEN_LEAD_IN = frozenset((*MODAL_VERBS, "shall", "will", "would", "not", "never", "to", "that", "from", "be", "also"))
_SEPARATORS = (";", ",", ".", "and", "or")


def hide_list_markup(text: str, words: list[Word]) -> tuple[list[Word], list[Word]]:
    """The words for the model to read, and the first word of each item."""
    colon = next((word for word in words if word.form == ":"), None)
    first = _MARKER.match(text) or (colon and _MARKER.search(text, colon.end))
    if not first and (colon is None or words[colon.index - 1].form not in OPEN_LEAD_IN):
        return words, []
    starts = [word.start for word in words]
    hidden: set[Word] = set()
    items: list[Word] = []
    if opening := _MARKER.match(text):
        hidden.update(words[: bisect_left(starts, opening.end())])
    if colon is not None and 0 < colon.index < len(words) - 1:
        if words[colon.index - 1].form in OPEN_LEAD_IN:
            hidden.add(colon)
        markers = list(_MARKER.finditer(text, colon.end))
        if markers and markers[0].start() == words[colon.index + 1].start:
            for match in (match for match in markers if _same_style(match[0], markers[0][0])):
                start, end = bisect_left(starts, match.start()), bisect_left(starts, match.end())
                if items and words[start - 1].form not in _SEPARATORS:
                    words[start].form = ";"  # the marker stands in for the separator
                    start += 1
                hidden.update(words[start:end])
                items += words[end : end + 1]
    return [word for word in words if word not in hidden], items


def _same_style(marker: str, first: str) -> bool:
    return marker[-1] == first[-1] and any(map(str.isdigit, marker)) == any(map(str.isdigit, first))
