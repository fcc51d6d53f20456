"""The members of a list with "and", told from the words that they share: "the size and shape of the cell"."""

from typing import NamedTuple

from modalie.extraction.phrases import Phrase
from modalie.lexicon.coordination import AMONG, COLLECTIVE_NOUNS, SHARED_ADJECTIVES
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import form_at, left_edge, singular

_IN_A_NUMBER = frozenset("±–-−×") | {"to"}
_LONGEST_UNIT = 5  # words
_MODIFIERS = ("amod", "compound", "nmod", "poss", "nummod")
_TRAILING = ("prep", "relcl", "acl")


class Listing(NamedTuple):
    spans: list[range]  # of its members' own words
    modifies: bool = False  # "red and blue light"

    @property
    def whole(self) -> range:
        return range(self.spans[0].start, self.spans[-1].stop)

    def member(self, found: Phrase, number: int) -> Phrase:
        """The phrase with only that member of the list."""
        whole, own = self.whole, self.spans[number]
        return [word for word in found if word.index in own or word.index not in whole]


def listing_at(analysis: Analysis, joint: Word) -> Listing | None:
    """The list of this "and". None where its members belong together, or where it is unclear what they share."""
    listing = _of_numbers(analysis, joint) or _of_phrases(analysis, joint)
    if listing is None or joint.head is None:
        return None
    first = joint.head.first_conjunct()
    while first.head is not None and first.relation in _MODIFIERS:
        first = first.head
    preposition = first.head if first.relation == "pobj" else None
    if preposition is None or preposition.head is None:
        return listing
    return None if preposition.form in AMONG or singular(preposition.head) in COLLECTIVE_NOUNS else listing


def _of_numbers(analysis: Analysis, joint: Word) -> Listing | None:
    """As in "5, 7 and 9 kg" and "5% and 7%", by the words alone: the tree is often wrong about them."""
    if not _is_number(analysis, joint.index + 1):
        return None
    forms, after = analysis.forms, _number_around(analysis, joint.index + 1)
    end = joint.index - (form_at(analysis, joint.index - 1) == ",")
    for width in range(_LONGEST_UNIT + 1):
        unit = forms[after.stop : after.stop + width]
        spans = [range(after.start, after.stop + width)]
        at = end
        while _is_number(analysis, at - width - 1) and forms[at - width : at] == unit:
            spans.insert(0, range(_number_around(analysis, at - width - 1).start, at))
            at = spans[0].start - 1
            if form_at(analysis, at) != ",":
                break
        if len(spans) > 1:
            return Listing(spans)
    return None


def _is_number(analysis: Analysis, at: int) -> bool:
    return form_at(analysis, at).lstrip("-+−∼~.")[:1].isdigit()


def _number_around(analysis: Analysis, at: int) -> range:
    """With its error or the other end of its range: "5 ± 1"."""
    start = end = at
    while form_at(analysis, start - 1) in _IN_A_NUMBER and _is_number(analysis, start - 2):
        start -= 2
    while form_at(analysis, end + 1) in _IN_A_NUMBER and _is_number(analysis, end + 2):
        end += 2
    return range(start, end + 1)


def _of_phrases(analysis: Analysis, joint: Word) -> Listing | None:
    if joint.head is None or joint.relation != "cc":
        return None
    members = sorted((one for one in joint.head.conjuncts() if one.form != "respectively"), key=by_index)
    if len(members) < 2 or not members[-2].index < joint.index < members[-1].index:
        return None
    if any(member.child("preconj", "nsubj", "nsubjpass") or member.child_in(("no",)) for member in members):
        return None
    if any(other.index < members[-2].index for member in members for other in member.all("cc")):
        return None  # a list of lists
    start, stop = _start_of_first(members), _end_of_last(members)
    if start is None or stop is None:
        return None
    starts = [start, *(left_edge(member).index for member in members[1:-1]), joint.index + 1]
    stops = [at - (form_at(analysis, at - 1) == ",") for at in (*starts[1:-1], joint.index)]
    spans = [range(first, end) for first, end in zip(starts, [*stops, stop], strict=True)]
    in_place = all(member.index in span for member, span in zip(members, spans, strict=True))
    return Listing(spans, members[0].relation in _MODIFIERS) if in_place else None


def _start_of_first(members: list[Word]) -> int | None:
    """After the words that it shares: "their" of "their size and shape". "Red wine and beer" is unclear."""
    first, last = members[0], members[-1]
    before = [word for word in first.children if word.index < first.index and word.relation != "punct"]
    if any(word.index < last.index for word in last.all("det", "poss")):
        return left_edge(first).index
    own = [word for word in before if word.relation != "det" and word.tag != "PRP$"]
    while own and own[0].form in SHARED_ADJECTIVES and not last.child_in(SHARED_ADJECTIVES):
        own.pop(0)
    if first.tag in ("NN", "NNS") and last.tag in ("NN", "NNS") and bool(own) != bool(last.child(*_MODIFIERS)):
        return None
    return left_edge(own[0]).index if own else first.index


def _end_of_last(members: list[Word]) -> int | None:
    """Before the words that it shares: "of the cell". "Fever and loss of appetite" is unclear."""
    first, last = members[0], members[-1]
    below = [word for word in last.subtree() if word.form not in (",", ".", "respectively")]
    trailing = next((word for word in last.all(*_TRAILING) if word.index > last.index), None)
    if trailing is None or any(word.index < last.index for word in first.all(*_TRAILING)) or last.tag == "IN":
        return below[-1].index + 1
    if trailing.form == "of" and not last.child("nummod") and (last.child("det") or not first.child("det")):
        return below[-1].index + 1 if last.child("det") and not first.child("det") else None
    return left_edge(trailing).index
