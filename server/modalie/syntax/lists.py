"""Lists: "The supplier shall: (a) deliver it; (b) install it.", in one sentence or in several.

The model reads each item after the lead-in, without the markup: "The supplier shall install it."
"""

import re
import sys
from bisect import bisect_left
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from modalie.lexicon.connectives import LEAVES_OPEN, OPENS_A_CONDITION
from modalie.lexicon.function_words import BE, IF, OPEN_LEAD_IN, PREPOSITIONS
from modalie.lexicon.layout import POINTS_AHEAD
from modalie.scheme import MODAL_AUXILIARIES
from modalie.syntax.analysis import Word
from modalie.syntax.dictionary import is_known_verb, is_only_a_verb
from modalie.syntax.hidden import shown
from modalie.syntax.others import around_an_aside

BULLETS = "•‣◦▪●○■□➢➤►▸⁃\uf0b7\uf0a7"  # the last two are Word's
TICK_BOX = r"(?:\[\s{0,3}[xX✓✔]?\s{0,2}\]|[☐☑☒❏])"
LIST_MARKER = (
    r"(?:\(\s?(?:[a-zA-Z]|[ivx]{1,5}|[IVX]{1,5}|\d{1,3})\s?\)|(?:[a-z]|[ivx]{1,5}|\d{1,3}(?:\.\d{1,2})*)\s?[.)]|[A-Z]\)"
    rf"|(?:[-*]\s)?{TICK_BOX}|[-*–{BULLETS}])"
)
# These mark an item only where a list is due: "A. Smith" and "1.5 litres" also start that way.
DOUBTFUL_MARKER = r"(?:(?:[A-Z]|[IVX]{2,5})\.|\d{1,3}(?:\.\d{1,2})+|[o·—→✓✔✗])"
_MARKER = re.compile(rf"(?<!\S){LIST_MARKER}(?=\s+\S)")
_MARKER_ENDS = re.compile(rf"[.)\]☐☑☒❏*–{BULLETS}-]\s")
_OPENING_LABEL = re.compile(rf"\s*(?:{LIST_MARKER}|[#>]{{1,6}}|[+—]|\d{{1,3}}(?:\.\d{{1,2}})+(?=\s+[A-Z]))(?=\s+\S)")
_ITEM_LABEL = re.compile(rf"{DOUBTFUL_MARKER}\s")
_FIRST_MARKER = re.compile(rf"\(?\s?[ai1]\s?\)|[-*{BULLETS}]")
_LEAD_IN_MARKS = (":", "—")


class Layout(NamedTuple):
    """The words for the model to read. A sentence without a list is all lead-in."""

    lead_in: list[Word]
    items: list[list[Word]]

    @property
    def words(self) -> list[Word]:
        return self.lead_in + [word for item in self.items for word in item]


class Joined(NamedTuple):
    """Sentences of a document that are read as one: lead-ins, then items."""

    lead_ins: tuple[str, ...]
    items: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join((*self.lead_ins, *self.items))

    @property
    def starts(self) -> list[int]:
        """Of each lead-in and each item, in `text`."""
        return [*accumulate((len(part) + 1 for part in (*self.lead_ins, *self.items)), initial=0)][:-1]


def markers_in(text: str, start: int, end: int = sys.maxsize) -> list[re.Match[str]]:
    return list(_MARKER.finditer(text, start, end)) if _MARKER_ENDS.search(text, start, end) else []


def layout_of(text: str | Joined, words: list[Word]) -> Layout:
    layout = _as_marked(text, words)
    if (parts := around_an_aside(layout.lead_in)) is None:
        return layout
    before, aside, after = parts
    if not aside or (after and layout.items):
        return Layout(before + after, layout.items)
    return _list(before, [aside, after, *layout.items])


def _as_marked(text: str | Joined, words: list[Word]) -> Layout:
    if isinstance(text, str):
        return _layout(text, shown(text, words), 0, len(text))
    whole = text.text
    parts: list[Layout] = []
    words = shown(whole, words)
    starts = [word.start for word in words]
    for part, start in zip((*text.lead_ins, *text.items), text.starts, strict=True):
        end = start + len(part)
        if parts and (label := _ITEM_LABEL.match(whole, start, end)):
            start = label.end()
        parts.append(_layout(whole, words[bisect_left(starts, start) : bisect_left(starts, end)], start, end))
    leading, items = parts[: len(text.lead_ins)], parts[len(text.lead_ins) :]
    lead_in = [word for part in leading for word in _without_last_mark(part.words)]
    if len(items) == 1 and items[0].items:
        return Layout(lead_in + items[0].lead_in, items[0].items)
    return _list(lead_in, [item.words for item in items])


def _layout(text: str, words: list[Word], start: int, end: int) -> Layout:
    if label := _OPENING_LABEL.match(text, start, end):  # the sentence is itself an item
        start = label.end()
        words = [word for word in words if word.start >= start]
    markers = markers_in(text, start, end)
    starts = [word.start for word in words] if markers else []
    places = [(bisect_left(starts, match.start()), bisect_left(starts, match.end()), match[0]) for match in markers]
    first = next((at for at, (to, _, marker) in enumerate(places) if to and _opens_list(words[to - 1], marker)), None)
    if first is None:
        return Layout(_without_open_colon(words) if ":" in text else words, [])
    places = [place for place in places[first:] if _same_style(place[2], places[first][2])]
    bounds = pairwise([*places, (len(words), 0, "")])
    return _list(_without_last_mark(words[: places[0][0]]), [words[after:to] for (_, after, _), (to, _, _) in bounds])


def _list(lead_in: list[Word], items: list[list[Word]]) -> Layout:
    layout = Layout(lead_in, [item for item in items if item])
    return layout if lead_in else Layout(layout.words, [])


def _opens_list(before: Word, marker: str) -> bool:
    return before.form in _LEAD_IN_MARKS or (
        before.form in OPEN_LEAD_IN and _FIRST_MARKER.fullmatch(marker) is not None
    )


def _without_last_mark(lead_in: list[Word]) -> list[Word]:
    """As in "is void if:", where the item goes straight on."""
    marked = len(lead_in) > 1 and lead_in[-1].form in _LEAD_IN_MARKS
    return lead_in[:-1] if marked and needs_items([word.form for word in lead_in[:-1]]) else lead_in


def needs_items(forms: list[str]) -> bool:
    """Whether a lead-in is no sentence without them: "shall not", "contains", "is void if the buyer"."""
    if not forms or forms[-1] in LEAVES_OPEN:
        return bool(forms)
    if sets_the_scene(forms):
        return False
    takes_objects = is_only_a_verb(forms[-1]) and BE.isdisjoint(forms[-3:])
    last_clause = takewhile(lambda form: not form.endswith(","), reversed(forms))
    return POINTS_AHEAD.isdisjoint(forms) and (takes_objects or not IF.isdisjoint(last_clause))


def sets_the_scene(forms: list[str]) -> bool:
    """As in "If the pump fails:" and "Upon termination:", where each item is the main clause."""
    opens = forms[0] in OPENS_A_CONDITION or forms[0] in PREPOSITIONS
    return opens and not any(form.endswith(",") for form in forms) and POINTS_AHEAD.isdisjoint(forms)


def stands_apart(lead_in: list[Word], item: list[Word]) -> bool:
    """A sentence of its own after a whole one. Read as one, they would get each other's subjects."""
    if not lead_in or not item or lead_in[-1].form not in _LEAD_IN_MARKS or not item[0].text[0].isupper():
        return False
    forms = [word.form for word in lead_in]
    if not MODAL_AUXILIARIES.isdisjoint(forms) and "do" in forms:  # "must not do the following:"
        return False
    may_take_objects = len(forms) > 1 and is_known_verb(forms[-2]) and BE.isdisjoint(forms[-4:])
    return (not may_take_objects or not POINTS_AHEAD.isdisjoint(forms)) and not sets_the_scene(forms)


def _without_open_colon(words: list[Word]) -> list[Word]:
    """As in "shall not: sell it"."""
    return words[:1] + [word for before, word in pairwise(words) if word.form != ":" or before.form not in OPEN_LEAD_IN]


def _same_style(marker: str, first: str) -> bool:
    return marker[-1] == first[-1] and any(map(str.isdigit, marker)) == any(map(str.isdigit, first))
