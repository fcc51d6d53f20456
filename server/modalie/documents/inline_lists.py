"""Lists that run on inside a paragraph. One that is a single, flat sentence stays one; any other becomes items."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from modalie.documents.blocks import Block
from modalie.documents.labels import follows, opens_a_list, style_of
from modalie.documents.lead_ins import announces, ends_open
from modalie.documents.sentences import sentence_spans
from modalie.syntax.lists import markers_in

_LONGEST_LIST_IN_A_SENTENCE = 2_000  # characters


class _Item(NamedTuple):
    label: re.Match[str]
    depth: int


def with_lists_apart(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        markers = markers_in(block.text, block.label_end) if block.kind in ("paragraph", "item", "cell") else []
        if any(_opens(marker[0], _before(marker)) for marker in markers[:-1]):
            yield from _apart(block, markers)
        else:
            yield block


def _apart(block: Block, markers: list[re.Match[str]]) -> Iterator[Block]:
    text = block.text
    ends = [end for _, end in sentence_spans(text)]
    rest, start = block, 0
    for items in _lists(markers, ends):
        first, last = items[0].label, items[-1].label
        end = ends[min(bisect_right(ends, last.end()), len(ends) - 1)]
        several = bisect_right(ends, first.start()) < bisect_right(ends, last.end())
        nested = any(item.depth > 1 for item in items)
        if len(items) > 1 and (several or nested or end - first.start() > _LONGEST_LIST_IN_A_SENTENCE):
            yield _part(rest, block, start, first.start())
            for item, stop in zip(items, [*(item.label.start() for item in items[1:]), end], strict=True):
                kind = Block("item", "", item.label[0], block.depth + item.depth, label_end=len(item.label[0]))
                yield _part(kind, block, item.label.start(), stop)
            rest, start = Block("paragraph", ""), end
    yield _part(rest, block, start, len(text))


def _lists(markers: list[re.Match[str]], ends: list[int]) -> Iterator[list[_Item]]:
    items: list[_Item] = []
    labels: list[str] = []  # the last of each depth
    for marker in markers:
        label, before = marker[0], _before(marker)
        depth = next((at for at in reversed(range(len(labels))) if follows(label, labels[at])), None)
        if _opens(label, before) and (depth is None or announces(before)):
            if items and bisect_right(ends, items[-1].label.end()) < bisect_right(ends, marker.start()):
                yield items
                items, labels = [], []
            labels.append(label)
        elif depth is not None and _parts_items(label, before):
            labels[depth:] = [label]
        else:
            continue
        items.append(_Item(marker, len(labels)))
    if items:
        yield items


def _before(marker: re.Match[str]) -> str:
    return marker.string[max(marker.start() - 40, 0) : marker.start()].rstrip()


def _opens(label: str, before: str) -> bool:
    """Not the "1." of "rose to 1. Then"."""
    bracketed = label.endswith(")") and ends_open(before) and not before.endswith((" and", " or", " in", " of"))
    return opens_a_list(label) and (announces(before) or bracketed)


def _parts_items(label: str, before: str) -> bool:
    """Not the "(b)" of "under paragraph (b)", nor a dash."""
    if label in "-–*":
        return before.endswith((".", ";"))
    return style_of(label) in ("•", "1") or before.endswith((".", ";", ",", " and", " or", "?", "!"))


def _part(kind: Block, whole: Block, start: int, end: int) -> Block:
    breaks = whole.page_breaks
    first, last = bisect_right(breaks, start), bisect_left(breaks, end)
    return replace(
        kind,
        text=whole.text[start:end],
        page=whole.page and whole.page + first,
        page_breaks=tuple(at - start for at in breaks[first:last]),
        offset=None if whole.offset is None else whole.offset + start,
    )
