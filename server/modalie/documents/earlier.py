"""The earlier sentences in which a pronoun's antecedent is looked for."""

import re
from collections import deque

from modalie.lexicon.pronouns import ANAPHORS, FOR_A_PERSON
from modalie.limits import CONTEXT_CHARACTERS
from modalie.syntax.quotations import quotations_in

MOST_EARLIER = 8
_NEAR = 2
_LONGEST_TAG = 20  # characters
_EARLY = 60  # characters: a pronoun further into its sentence seldom looks far back
_ANAPHOR = re.compile(rf"\b(?:{'|'.join(sorted(ANAPHORS))})\b")


def reach_of(form: str, start: int) -> int:
    """How many sentences a pronoun looks back. A person is named once, and then goes by pronouns for long."""
    if form in FOR_A_PERSON:
        return MOST_EARLIER
    return _NEAR if start < _EARLY else 1


class Earlier:
    """The last sentences of a section."""

    def __init__(self) -> None:
        self._sentences: deque[tuple[str, str]] = deque(maxlen=3 * MOST_EARLIER)

    def note(self, text: str, quotation: str) -> None:
        if len(text) > CONTEXT_CHARACTERS:
            self.clear()
        else:
            self._sentences.append((text, quotation))

    def clear(self) -> None:
        self._sentences.clear()

    def wanted_by(self, text: str, quotation: str) -> tuple[str, ...]:
        """None for a sentence without a pronoun. `quotation` is the mark that is open where it starts.

        Nothing in the middle of a long quotation shows that it is quoted, so only that quotation goes on from it.
        """
        reach = max((reach_of(match[0], match.start()) for match in _ANAPHOR.finditer(text.lower())), default=0)
        if not reach:
            return ()
        wanted: list[str] = []
        for one, mark in reversed(self._sentences):
            if len(wanted) == reach:
                break
            if len(wanted) >= _NEAR and _is_speech_alone(one, mark):
                continue
            if quotation or not _stays_open(one, mark):
                wanted.append(one)
        return tuple(reversed(wanted))


def _is_speech_alone(text: str, mark: str) -> bool:
    """It names no speaker: "'No,' she said"."""
    edges = [0, *(max(edge, 0) for one in quotations_in(text, mark) for edge in (one.start, one.end)), len(text)]
    rest = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return len(rest) <= _LONGEST_TAG and rest == rest.lower()


def _stays_open(text: str, mark: str) -> bool:
    return bool(mark) and any(one.start < 0 and one.end > len(text) for one in quotations_in(text, mark))
