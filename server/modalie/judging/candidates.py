"""Passages read once, and the links that each of their edges might have come from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from modalie.events.reading import Reading
from modalie.judging.choice import Option
from modalie.judging.index import Index
from modalie.judging.links import Link, links_of, relation_likeness
from modalie.judging.verdicts import verdict_on
from modalie.judging.wording import Wording
from modalie.lexicon.adverbs import HEDGING_ADJECTIVES, UNDOING_ADVERBS
from modalie.records import Sentence
from modalie.syntax.analysis import Analysis

Read = Callable[[Sequence[Sentence]], list[Analysis]]
_LIMITING = HEDGING_ADJECTIVES | UNDOING_ADVERBS


class Question(NamedTuple):
    passage: Index
    wording: Wording


def candidates(questions: Sequence[Question], read: Read) -> list[list[Link]]:
    """The encoder reads all the sentences that are needed in one batch, and each once."""
    wanted = [index.likeliest(wording) for index, wording in questions]
    places = list(dict.fromkeys((one.passage, at) for one, ats in zip(questions, wanted, strict=True) for at in ats))
    analyses = dict(zip(places, read([index.sentences[at] for index, at in places]), strict=True))
    return [
        links_of(wording, index, {at: analyses[index, at] for at in ats})
        for (index, wording), ats in zip(questions, wanted, strict=True)
    ]


def options_of(links: Sequence[Link], question: Question) -> list[Option]:
    index, wording = question
    likeness = relation_likeness(wording, index)
    return [
        Option(
            "unsupported" if link.pair.opposed else verdict_on(wording.relation, _reading_for(wording, link)),
            link.pair.at,
            link.pair.subject.score + link.pair.object.score + likeness.get(link.anchor.form, 0.0),
            link.reading.denies,
        )
        for link in links
    ]


def _reading_for(wording: Wording, link: Link) -> Reading:
    """A triple keeps the limit of "almost acquired" or "a potential treatment for" in its words. An edge may not."""
    pair = link.pair
    for word in (link.anchor, link.event, *pair.between[1:-1]):
        limit = word and word.child_in(_LIMITING)
        if limit and limit.relation in ("amod", "advmod") and link.reading.asserted:
            kept = limit.form in wording.relation.forms or limit in pair.subject.words or limit in pair.object.words
            if not kept:
                return replace(link.reading, rating="possible")
    return link.reading
