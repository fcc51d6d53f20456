"""Why a triple could not really be judged. Such a triple is not asserted."""

from bisect import bisect_right
from collections.abc import Container, Iterator

from modalie.analysis import Analysis, Word
from modalie.rewrite.event import Event
from modalie.rewrite.grammar import may_be_verb, words
from modalie.rewrite.locate import Field, Placement
from modalie.rewrite.stance import hedges

VERB_NOT_FOUND = "its verb is not in the sentence, so it was judged on its own words"
NO_RELATION = "its relation has no words"
_ARTICLES = words("the a an")
_NO_NOUNS = _ARTICLES | words("no and or of to in by with")


def doubts(placement: Placement, event: Event, *, plain: bool, own_words: bool) -> Iterator[str]:
    """`plain` says that nothing was found to reach the event."""
    analysis, relation, object_ = placement.analysis, placement.relation.found, placement.objects[0]
    if not own_words and relation and not any(map(may_be_verb, relation)):
        yield "its relation has no verb"
    if event.only_auxiliary:
        yield "its relation is only the auxiliary of another verb"
    if _is_fragment(placement.subject, _NO_NOUNS):
        yield "it has no subject"
    if object_.forms and _is_fragment(object_, _ARTICLES):
        yield "its object is only an article"
    if plain and _may_be_misread(analysis, event.verb):
        yield "the parser took its verb for another kind of word, so a hedge or negation before it may reach it"
    if _may_be_reached_unseen(analysis, event.verb):
        yield "a hedge, negation or condition in another part of this long sentence may reach it"


def _is_fragment(field: Field, fragments: Container[str]) -> bool:
    """A capital "A" may name something."""
    return all(form in fragments or not any(map(str.isalnum, form)) for form in field.forms) and field.text != "A"


def _may_be_misread(analysis: Analysis, verb: Word) -> bool:
    """Where the tree has no clause for the verb, it cannot show what reaches it."""
    if (verb.is_verb and verb.relation not in ("compound", "amod", "nmod")) or verb.relation in ("root", "appos"):
        return False
    return any(word.index < verb.index for word in hedges(analysis))


def _may_be_reached_unseen(analysis: Analysis, verb: Word) -> bool:
    """The model reads a very long sentence in parts, and sees no link from one part to another."""
    part = bisect_right(analysis.breaks, verb.index)
    return bool(analysis.breaks) and any(bisect_right(analysis.breaks, word.index) != part for word in hedges(analysis))
