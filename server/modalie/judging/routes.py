"""The way through the tree from one word to another."""

from typing import NamedTuple

from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import SUBJECTS, is_passive

_NAMED_BY_THEIR_WORD = ("prep", "agent", "dative")


class Route(NamedTuple):
    words: tuple[Word, ...]  # both ends included
    top: Word | None  # none where they are in different trees, as the parts of a long sentence are
    steps: tuple[str, ...]  # "<nsubj" goes up from a subject, ">of" down through that preposition


@remembered
def route(analysis: Analysis, start: Word, end: Word) -> Route:
    """The members of a list all stand where its first does, so only a way from one member to another has a step."""
    up, down = _chain(analysis, start), _chain(analysis, end)
    shared = 0
    while shared < min(len(up), len(down)) and up[shared] is down[shared]:
        shared += 1
    rising, falling = up[shared:][::-1], down[shared:]
    top = up[shared - 1] if shared else None
    steps = [*_steps("<", rising, rising[-1:]), *["|"] * (top is None), *_steps(">", falling, falling[:1])]
    return Route((*rising, *up[max(shared - 1, 0) : shared], *falling), top, tuple(steps))


@remembered
def _chain(analysis: Analysis, word: Word) -> list[Word]:
    """From the root down to it."""
    return [*reversed(word.ancestors()), word]


def _steps(direction: str, words: list[Word], under_the_top: list[Word]) -> list[str]:
    return [
        direction + _label(word)
        for word in words
        if word.relation != "pobj" and (word.relation != "conj" or word.is_verb or word in under_the_top)
    ]


def _label(word: Word) -> str:
    if word.relation in _NAMED_BY_THEIR_WORD and not word.is_noun:
        return word.form
    if word.relation == "conj":
        return "conj" if not word.is_verb else "conj clause" if word.child(*SUBJECTS) else "conj verb"
    if word.relation in ("acl", "relcl", "advcl", "amod") and is_passive(word):
        return f"{word.relation} passive"
    return word.relation
