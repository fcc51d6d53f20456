"""A condition of several clauses: "if it rains, the road is shut, and no bus runs". The tree often takes the later ones
for main clauses, which would cut the condition short."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from modalie.lexicon import words
from modalie.lexicon.legal import MODALS_OF_A_NORM
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import SUBJECTS, form_at, is_finite, is_imperative, is_past, left_edge
from modalie.syntax.quotations import end_of_quotation

_MARKERS = words("if unless when whenever where")
_JOINTS = ("and", "or")
_OPENS_AN_EXAMPLE = ("for example", "for instance", "e.g.", "i.e.", "that is")


def join_conditions(analysis: Analysis) -> None:
    for marker in analysis.find(_MARKERS):
        first = marker.head
        if first is None or first.head is None or first.relation != "advcl" or first.index < marker.index:
            continue
        if marker.tag != "WRB" or not is_past(first):
            _join_example(analysis, first)
            if not analysis.items:
                _join_list(analysis, first, first.head)


def _join_example(analysis: Analysis, condition: Word) -> None:
    """As in "if it is faulty (for example, the screen is cracked)"."""
    at = condition.subtree()[-1].index + 1
    if form_at(analysis, at) == "(" and " ".join(analysis.forms[at + 1 : at + 3]).startswith(_OPENS_AN_EXAMPLE):
        inside = list(takewhile(lambda word: word.form != ")", analysis.words[at + 1 :]))
        if (clause := _clause_of(inside)) is not None:
            clause.attach(condition, "parataxis")


def _join_list(analysis: Analysis, first: Word, main: Word) -> None:
    parts = _between_commas(analysis, first)
    members = _members(parts)
    if not members:
        return
    opens = not any(word.is_verb and word.child(*SUBJECTS) for word in first.ancestors() if word.index < first.index)
    if first.index < main.index or opens:  # "If A, B, and C" is a list only where a main clause is still to come
        later = next(filter(None, map(_clause_of, parts)), None)
        if later is None or (later.trigger and later.subtree()[-1].index <= later.index + 1):  # "…, the manual says."
            return
        main = later
    _lift(main, over={first, *members})
    first.attach(main, "advcl")
    last = members[-1].subtree()[-1].index
    for earlier, member in pairwise((first, *members)):
        member.attach(earlier, "conj")
    for member in members:
        for word in member.children[:]:
            if word.index < first.index or word.index == last == analysis.last_word(word).index:
                word.attach(main, word.relation)
    opening = analysis.words[left_edge(members[-1].child(*SUBJECTS) or members[-1]).index - 1]
    if opening.form in _JOINTS:
        opening.attach((first, *members)[-2], "cc")


def _members(parts: Iterator[list[Word]]) -> list[Word]:
    """The clauses up to the one after "and" or "or". None has a duty of its own."""
    found: list[Word] = []
    for part in parts:
        joined = bool(part) and part[0].form in _JOINTS
        clause = _clause_of(part[joined:])
        if clause is None or not clause.child(*SUBJECTS) or clause.child_in(MODALS_OF_A_NORM) or part[0].form == "then":
            return []
        if joined:
            return [*found, clause] if found else []
        found.append(clause)
        if later := [word for word in clause.all("conj") if word in part and word.is_verb and word.child(*SUBJECTS)]:
            return [*found, later[0]] if clause.child_in(_JOINTS) else []
    return []


def _between_commas(analysis: Analysis, after: Word) -> Iterator[list[Word]]:
    """The stretches that follow the next comma, up to a semicolon or a quotation's end. Brackets are passed over."""
    part: list[Word] | None = None
    depth = 0
    end = end_of_quotation(analysis.text, after.start) or len(analysis.text)
    for word in takewhile(lambda word: word.form not in ";:" and word.start < end, analysis.sentence_from(after.index)):
        depth += (word.form == "(") - (word.form == ")")
        if word.form == "," and not depth:
            if part is not None:
                yield part
            part = []
        elif part is not None:
            part.append(word)
    if part:
        yield part


def _clause_of(part: list[Word]) -> Word | None:
    """The verb of a stretch that could stand as a sentence."""
    inside = set(part)
    tops = [word for word in part if word.head not in inside and word.is_verb]
    if len(tops) != 1 or part[0].relation in ("mark", "cc") or part[0].tag[:1] == "W" or tops[0].relation == "relcl":
        return None
    has_subject = is_finite(tops[0]) and tops[0].child(*SUBJECTS) in inside
    return tops[0] if has_subject or is_imperative(tops[0]) else None


def _lift(main: Word, over: set[Word]) -> None:
    """The main clause takes the place of the conditions that the tree has put above it."""
    path = [main, *main.ancestors()]
    if above := [word for word in path if word in over]:
        path[path.index(above[0]) - 1].attach(above[-1].head, above[-1].relation)
