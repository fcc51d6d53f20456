"""What the head is told of a link: of its two mentions, of the way between them, and of the word that links them."""

from collections.abc import Sequence
from typing import NamedTuple

from modalie.judging.features.anchors import of_anchor
from modalie.judging.features.common import Sought
from modalie.judging.features.lapses import of_lapses
from modalie.judging.features.mentions import of_mention
from modalie.judging.features.pairs import inner_words, of_pair
from modalie.judging.index import Index
from modalie.judging.links import Link
from modalie.judging.wording import Wording


class Row(NamedTuple):
    numbers: list[float]
    signs: list[str]  # each has a learned vector
    words: tuple[Sequence[str], ...]  # bags of them: the relation's, the anchor, and those between the mentions


def rows_of(links: Sequence[Link], wording: Wording, index: Index) -> list[Row]:
    """Many links share a pair, and many pairs a mention. Each link is also told how far it falls short of the best."""
    if not links:
        return []
    sought = Sought(wording, index)
    pairs = list(dict.fromkeys(link.pair for link in links))
    subjects = {one.subject: one for one in pairs}
    objects = {one.object: one for one in pairs}
    mentions = {one: of_mention("s", wording.subject, one, pair, index) for one, pair in subjects.items()}
    mentions |= {one: of_mention("o", wording.object, one, pair, index) for one, pair in objects.items()}
    ways = {pair: of_pair(pair, sought) for pair in pairs}
    best_subject, best_object = (max(one.score for one in side) for side in (subjects, objects))
    best_anchor = max(sought.like(link.anchor) for link in links)
    rows = []
    for link in links:
        pair, anchor = link.pair, link.anchor
        own = (of_anchor(link, sought), of_lapses(link, sought))
        parts = (mentions[pair.subject], mentions[pair.object], ways[pair], *own)
        numbers = [
            pair.subject.score - best_subject,
            pair.object.score - best_object,
            pair.rank - pairs[0].rank,
            sought.like(anchor) - best_anchor,
        ]
        signs = []
        for part in parts:
            numbers += part.numbers
            signs += part.signs
        between = [word.form for word in inner_words(pair) if word.relation != "conj" or word.is_verb]
        rows.append(Row(numbers, signs, (wording.relation.forms, [anchor.form], between or [anchor.form])))
    return rows
