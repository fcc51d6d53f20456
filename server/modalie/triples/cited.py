"""Which citation marks belong to a verb's clause."""

import re
from bisect import bisect_left
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from modalie.lexicon.citations import BEFORE_A_SOURCE, WHAT_AUTHORS_DO
from modalie.lexicon.nouns import THE_WRITER, THESE_PAGES
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.citations import citation_marks, named_works
from modalie.syntax.grammar import SUBJECTS, clause_of, form_at, is_finite, is_restrictive, lemma, subject_of

_NO_SOURCES = ("[citation needed", "[note ")
_TWO_NAMES = re.compile(r"\s(?:and|&)\s")
_COMPLEMENTS = ("ccomp", "xcomp", "csubj", "csubjpass")


class _Mark(NamedTuple):
    start: int
    text: str


def cited_by(analysis: Analysis, verb: Word) -> tuple[str, ...]:
    """In the sentence's order and spelling."""
    if not (marks := _marks_by_clause(analysis)):
        return ()
    clause = clause_of(verb)
    own = _marks_within(analysis).get(clause) or _of_the_next_verb(analysis, clause)
    return tuple(dict.fromkeys(mark.text for mark in sorted({*own, *_handed_down(clause, marks)})))


@remembered
def _marks_by_clause(analysis: Analysis) -> dict[Word, list[_Mark]]:
    """Each mark under the clause of the word before it."""
    found: dict[Word, list[_Mark]] = {}
    for mark in _sources(analysis):
        if analysis.setting.leads_in and mark.start() >= analysis.setting.end:
            continue
        start, end = _word_at(analysis, mark.start()), _word_at(analysis, mark.end())
        nearest = chain(range(start, end), reversed(range(start)), range(end, len(analysis.words)))
        words = (analysis.words[at] for at in nearest)
        if host := next((word for word in words if word.tag and word.relation != "punct"), None):
            found.setdefault(clause_of(host), []).append(_Mark(mark.start(), mark[0]))
    return found


def _sources(analysis: Analysis) -> list[re.Match[str]]:
    """Each work once: "Lee et al. (2010)" is one mark, and of "Lee et al. [5]" the number is."""
    marks = [mark for mark in citation_marks(analysis.text) if not mark[0].startswith(_NO_SOURCES)]
    numbered = {mark.start() - gap for mark in marks for gap in (0, 1)}
    named = [work for work in named_works(analysis.text) if work.end() not in numbered and _is_a_work(analysis, work)]
    kept: list[re.Match[str]] = []
    for mark in sorted(marks + named, key=re.Match.start):
        if not kept or mark.start() >= kept[-1].end():
            kept.append(mark)
    return kept


def _is_a_work(analysis: Analysis, named: re.Match[str]) -> bool:
    """A name with a year may be a film or a law: "Alien (1979) was shot in England"."""
    if "et al" in named[0] or _TWO_NAMES.search(named[0]):
        return True
    at = _word_at(analysis, named.start())
    if form_at(analysis, at - 1) in BEFORE_A_SOURCE:
        return True
    name = analysis.words[min(at, len(analysis.words) - 1)]
    verb = clause_of(name)
    return name.index < verb.index and (verb.child("ccomp") is not None or lemma(verb) in WHAT_AUTHORS_DO)


def _word_at(analysis: Analysis, offset: int) -> int:
    return bisect_left(analysis.words, offset, key=attrgetter("start"))


@remembered
def _marks_within(analysis: Analysis) -> dict[Word, list[_Mark]]:
    """A clause also has the marks of those that are part of it."""
    found: dict[Word, list[_Mark]] = {}
    for clause, marks in _marks_by_clause(analysis).items():
        found.setdefault(clause, []).extend(marks)
        while clause.head is not None and _is_part_of_the_clause_above(analysis, clause, clause.head):
            clause = clause_of(clause.head)
            found.setdefault(clause, []).extend(marks)
    return found


def _is_part_of_the_clause_above(analysis: Analysis, clause: Word, head: Word) -> bool:
    if clause.relation == "relcl":
        return is_restrictive(analysis, clause, head)
    if clause.relation == "advcl":  # "as Lee (2010) showed"
        return not is_finite(clause) or (clause.child_in(("as",)) is not None and _lacks_content(clause))
    return clause.relation not in ("conj", "parataxis") or not is_finite(clause.first_conjunct())


def _lacks_content(clause: Word) -> bool:
    return clause.child("dobj", "ccomp", "acomp", "attr") is None


def _of_the_next_verb(analysis: Analysis, clause: Word) -> list[_Mark]:
    """One mark closes "X binds Y and activates Z [3]"."""
    for later in clause.conjuncts():
        if later.index > clause.index:
            if later.child(*SUBJECTS):
                break
            if marks := _marks_within(analysis).get(later):
                return marks
    return []


def _handed_down(clause: Word, marks: dict[Word, list[_Mark]]) -> list[_Mark]:
    """In "Lee et al. (2010) heated X and found that Y", the mark reaches "found" and Y."""
    found: list[_Mark] = []
    while clause.head is not None:
        above = clause_of(clause.head)
        is_content = clause.relation in _COMPLEMENTS or (clause.relation == "acl" and clause.child_in(("that",)))
        if is_content:
            if _is_the_writers(above):
                break
            found += marks.get(above, ())
        elif clause.relation == "conj" and clause.child(*SUBJECTS):
            if above.relation not in _COMPLEMENTS:
                break
        elif clause.relation == "conj" or not is_finite(clause):
            found += [mark for mark in marks.get(above, ()) if mark.start < above.start]
        else:
            break
        clause = above
    return found


def _is_the_writers(verb: Word) -> bool:
    """X is not cited in "Unlike Lee (2010), we found that X"."""
    if (subject := subject_of(verb)) is None:
        return False
    is_this_work = subject.form in THESE_PAGES and subject.child_in(("this", "present")) is not None
    return subject.form in THE_WRITER or subject.child_in(THE_WRITER) is not None or is_this_work
