"""By when a duty is due, in the text's words."""

from itertools import takewhile

from modalie.lexicon.function_words import NOT_NEVER_NO
from modalie.lexicon.time import AT_ONCE, BOUNDS_OF_TIME, COUNTED_FROM, SIGNS_OF_A_DEADLINE
from modalie.syntax.analysis import Analysis, Word, by_index, remembered
from modalie.syntax.grammar import SUBJECTS, form_at, has_modal, is_a_time, left_edge
from modalie.syntax.provisos import Stretch, stretch_of, up_to_a_pause

_OPENINGS = ("within ", "no later ", "not later ", "before ", "prior to ", "promptly", "without delay")


def deadline_of(analysis: Analysis, verb: Word) -> str | None:
    """Its own; or one that stands before the verbs that it is joined to, or after them or their list."""
    closing = analysis.setting.closing if analysis.setting.closing.startswith(_OPENINGS) else None
    if not analysis.find(SIGNS_OF_A_DEADLINE):
        return closing
    found = _deadlines(analysis)
    governors = list(
        takewhile(lambda one: one.relation in ("xcomp", "acomp", "dobj", "acl"), (verb, *verb.ancestors()))
    )
    own = [text for one in (verb, *(word.head for word in governors if word.head)) for _, text in found.get(one, ())]
    before = [text for one in sharing(verb, later=False) for at, text in found.get(one, ()) if at < one.index]
    after = [text for one in sharing(verb, later=True)[-1:] for at, text in found.get(one, ()) if at > one.index]
    return "; ".join(dict.fromkeys(own + before or after)) or closing


@remembered
def _deadlines(analysis: Analysis) -> dict[Word, list[tuple[int, str]]]:
    """For each verb, where its deadlines start, and their words."""
    found: dict[Word, list[tuple[int, str]]] = {}
    end = -1
    for word in analysis.find(SIGNS_OF_A_DEADLINE):
        if word.index > end and (top := _deadline_at(analysis, word)) is not None:
            first, end = _whole(analysis, top, word)
            for verb in _verbs_above(top, word):
                found.setdefault(verb, []).append((first, analysis.quote(analysis.words[first], analysis.words[end])))
    return found


def _verbs_above(top: Word, sign: Word) -> list[Word]:
    """In "shall pay the fees that it owes within 30 days", the tree may take the time for that of owing."""
    above = takewhile(lambda word: word.relation not in ("nsubj", "nsubjpass"), top.ancestors())
    verbs = [word for word in above if word.is_verb]
    astray = verbs and sign.form in ("within", "later") and verbs[0].relation in ("acl", "relcl", "pcomp", "advcl")
    astray = astray and not verbs[0].child("mark")
    return verbs[: 2 if astray and not has_modal(verbs[0]) and top.index > verbs[0].index else 1]


def _whole(analysis: Analysis, top: Word, sign: Word) -> Stretch:
    """With its length before it, and with the day that it counts from: "30 days before", "within a week after"."""
    first, last = stretch_of(analysis, top)
    if sign.form in ("advance", "delay", "time"):
        last = sign.index
    while form_at(analysis, first - 1) in ("no", "not") and sign.form == "later":
        first -= 1
    if first and sign.form in ("before", "prior", "advance") and is_a_time(length := analysis.words[first - 1]):
        first = min(first - 1, left_edge(length).index)
    if sign.form == "delay":  # "shall tell it without delay of any change"
        return Stretch(first, last)
    if form_at(analysis, last) == "than":  # the tree has lost what it compares with
        last = up_to_a_pause(analysis, analysis.words[last]).last
    while form_at(analysis, last + 1) in COUNTED_FROM and last + 2 < len(analysis.words):
        link = analysis.words[last + 1]
        phrase = link.head if link.relation == "mark" and link.head is not None else link
        last = stretch_of(analysis, phrase).last if phrase.children else up_to_a_pause(analysis, link).last
        last = max(last, link.index)
    return Stretch(first, last)


def _deadline_at(analysis: Analysis, word: Word) -> Word | None:
    """The head of the phrase, if this word makes it one."""
    if word.form in AT_ONCE and form_at(analysis, word.index + 1) not in ("above", "below", "preceding", "following"):
        return word if word.form != "soon" or form_at(analysis, word.index - 1) == "as" else None
    if word.form == "time":
        return word.head if form_at(analysis, word.index - 1) == "on" and word.relation == "pobj" else None
    if word.form == "delay":  # "without undue delay"
        return word.head if word.head is not None and word.head.form == "without" else None
    if word.form == "later":
        return (
            word
            if form_at(analysis, word.index + 1) == "than" and form_at(analysis, word.index - 1) in NOT_NEVER_NO
            else None
        )
    if word.form == "prior" and form_at(analysis, word.index + 1) in ("written", "notice"):
        return None  # the notice is a condition
    if word.form in ("before", "prior"):
        top = word.first_conjunct()  # "on or before"
        return top.head if top.relation == "mark" else top if top.children else None
    if word.form == "end":  # "at the end of the month"
        of = word.child_in(("of",))
        period = of.child("pobj") if of is not None else None
        return word.head if word.head is not None and word.head.form == "at" and period and is_a_time(period) else None
    if word.form == "advance":  # "30 days in advance"
        return word.head if word.head is not None and word.head.form == "in" else None
    noun = word.child("pobj")
    dated = noun is not None and is_a_time(noun) and noun.form != "terms"  # "bound by these terms"
    return word if word.form in BOUNDS_OF_TIME and dated else None


def sharing(verb: Word, *, later: bool) -> list[Word]:
    """The verbs before or after it with which it shares a subject and a modal."""
    members = sorted(verb.conjuncts(), key=by_index)
    at = members.index(verb)
    if later:
        return list(takewhile(lambda one: not one.child("aux", *SUBJECTS), members[at + 1 :]))
    opening = next((back for back in range(at, -1, -1) if members[back].child("aux", *SUBJECTS)), 0)
    return members[opening:at]
