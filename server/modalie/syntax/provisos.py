"""What limits a duty, found by its place in the sentence. In a long clause, the tree often hangs it on another word."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from modalie.lexicon.function_words import BE, CONJUNCTIONS, NOT_NEVER_NO, PREPOSITIONS
from modalie.lexicon.legal import BEFORE_A_PROVISO, CONSENTS, LICENCES, MODALS_OF_A_NORM, OPENING_PROVISOS, PROVISOS
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import SUBJECTS, form_at, has_modal, is_finite, is_infinitive, is_passive, left_edge

_SIGNS = frozenset(phrase.split()[0] for phrase in (*PROVISOS, *OPENING_PROVISOS)) | {"without"}
_ANYWHERE = tuple(f"{phrase} " for phrase in PROVISOS)
_AT_THE_OPENING = tuple(f"{phrase} " for phrase in OPENING_PROVISOS)
_A_FEW_WORDS = 9
_WORDS_OF_A_NOTICE = 13  # "upon not less than thirty (30) days' prior written notice"
_DENIALS = NOT_NEVER_NO | {"neither", "nor"}
_EDGES = frozenset(',;:.-–—"') | CONJUNCTIONS | {"then"}


class Stretch(NamedTuple):
    """Of words, by their indices."""

    first: int
    last: int


def stretch_of(analysis: Analysis, phrase: Word) -> Stretch:
    inside = phrase.subtree()
    return tidied(analysis, inside[0].index, inside[-1].index)


def tidied(analysis: Analysis, first: int, last: int) -> Stretch:
    """Without the marks at its edges, and with an "except" or "only" that the tree has left out."""
    forms = analysis.forms
    while first < last and forms[first] in _EDGES:
        first += 1
    while first < last and (forms[last] in _EDGES or not analysis.words[last].tag):  # or the next item's label
        last -= 1
    if forms[first] == "(" and last - first > 1:
        first, last = first + 1, last - (forms[last] == ")")
    while form_at(analysis, first - 1) in BEFORE_A_PROVISO:
        first -= 1
    inside = forms[first : last + 1]
    if inside.count('"') % 2 and form_at(analysis, last + 1) == '"':
        last += 1
    unclosed = inside.count("(") - inside.count(")")
    if unclosed > 0 and form_at(analysis, last + 1) == ")":
        last += 1
    elif unclosed < 0 and first < last and forms[last] == ")":
        last -= 1
    return Stretch(first, last)


def up_to_a_pause(analysis: Analysis, opener: Word) -> Stretch:
    last = part_around(analysis, opener.index).last
    pauses = (word.index for word in analysis.words[opener.index + 2 : last] if word.form == ",")
    return tidied(analysis, opener.index, next(pauses, last))


def texts_of(analysis: Analysis, stretches: list[Stretch]) -> list[str]:
    """In the sentence's order. Those that overlap are one."""
    merged: list[Stretch] = []
    for one in sorted(stretches):
        if merged and one.first <= merged[-1].last + 1:
            merged[-1] = Stretch(merged[-1].first, max(merged[-1].last, one.last))
        else:
            merged.append(one)
    return [analysis.quote(analysis.words[first], analysis.words[last]) for first, last in merged]


def may_state_a_norm(analysis: Analysis) -> bool:
    return bool(analysis.triggers or analysis.find(LICENCES))


def modal_over(verb: Word) -> Word | None:
    """The "shall" of a main clause that the verb has, shares, or goes on from: "shall be entitled to sell". Other
    wording stands for one: "agrees to pay", "a licence to sell"."""
    modal = None
    for word in (verb, *verb.ancestors()):
        own = next((aux for aux in word.all("aux") if aux.form in MODALS_OF_A_NORM), None)
        own = own or _norm_word(word)
        has_its_own_tense = not (modal or own) and is_finite(word) and word.child(*SUBJECTS)
        if (
            has_its_own_tense
            or word.relation in ("advcl", "csubj")
            or (word.relation == "relcl" and own is not word.head)
        ):
            return None
        modal = modal or own
    return modal


def _norm_word(verb: Word) -> Word | None:
    for trigger in verb.reached_by:
        if trigger.record.sense == "rules_norms" and trigger.words[0].index < verb.index:
            return trigger.words[0]
    noun = verb.head if verb.relation in ("acl", "relcl") else None
    return noun if noun is not None and noun.form in LICENCES and is_infinitive(verb) else None


class _Landmarks(NamedTuple):
    """Indices of words: those in provisos, and some outside them."""

    inside: set[int]
    verbs: list[int]  # under a main clause's modal
    modals: list[int]
    buts: list[int]


def provisos_on(analysis: Analysis, verb: Word) -> list[Stretch]:
    if not (
        may_state_a_norm(analysis) and analysis.find(_SIGNS) and modal_over(verb) and (found := _provisos(analysis))
    ):
        return []
    return [] if verb.index in _landmarks(analysis).inside else [one for one in found if _covers(analysis, one, verb)]


def limits_a_norm(analysis: Analysis, word: Word, verb: Word) -> bool:
    """Whether the word is in a proviso, so that `provisos_on` has told whether it covers the verb."""
    inside = _landmarks(analysis).inside
    return word.index in inside and verb.index not in inside and modal_over(verb) is not None


def _covers(analysis: Analysis, proviso: Stretch, verb: Word) -> bool:
    marks = _landmarks(analysis)
    part, own = part_around(analysis, proviso.first), part_around(analysis, verb.index)
    if proviso.last < verb.index:
        in_the_lead_in = bool(analysis.items) and proviso.first < analysis.items[0][0].index
        opens = not _any_between(marks.verbs, part.first, proviso.first)
        turns = _any_between(marks.buts, proviso.last, verb.index)
        return (in_the_lead_in and verb.index > part.last) or (part == own and opens and not turns)
    if _any_between(marks.modals, verb.index, proviso.first):
        return False
    # After a semicolon, or after "in each case", it closes all that went before.
    before = analysis.forms[max(proviso.first - 3, 0) : proviso.first]
    if part == own or "each" in before:
        return True
    # One that ends the last item, and that a comma parts from it, belongs to all items.
    if before[-1] == "," and analysis.items and proviso.first > analysis.items[-1][0].index:
        return not _any_between(marks.verbs, proviso.last, part.last + 1)
    return before[-1] == ";" and not any(item[0].index == proviso.first for item in analysis.items)


def _any_between(indices: list[int], start: int, end: int) -> bool:
    return bisect_left(indices, start) < bisect_left(indices, end)


@remembered
def _landmarks(analysis: Analysis) -> _Landmarks:
    inside = {at for one in _provisos(analysis) for at in range(one.first, one.last + 1)}
    outside = [word for word in analysis.words if word.index not in inside]
    modals = {word: modal for word in outside if word.is_verb and (modal := modal_over(word))}
    return _Landmarks(
        inside,
        [verb.index for verb in modals],
        sorted({modal.index for modal in modals.values() if modal.index not in inside}),
        [word.index for word in outside if word.form == "but"],
    )


def part_around(analysis: Analysis, at: int) -> Stretch:
    """The lead-in, the item, or the words between two semicolons."""
    starts = _starts(analysis)
    following = bisect_right(starts, at)
    return Stretch(starts[following - 1], starts[following] - 1)


@remembered
def _starts(analysis: Analysis) -> list[int]:
    semicolons = [word.index + 1 for word in analysis.by_form.get(";", ())]
    items = [item[0].index for item in analysis.items]
    return sorted({0, *semicolons, *items, *analysis.later_sentences, len(analysis.words)})


@remembered
def _provisos(analysis: Analysis) -> list[Stretch]:
    found: list[Stretch] = []
    for word in analysis.find(_SIGNS):
        if (not found or word.index > found[-1].last) and _opens_proviso(analysis, word):
            found.append(tidied(analysis, word.index, _end(analysis, word)))
    return found


def _opens_proviso(analysis: Analysis, word: Word) -> bool:
    opening = " ".join(analysis.forms[word.index : word.index + 4]) + " "
    before = form_at(analysis, word.index - 1)
    if opening.startswith(_ANYWHERE):  # but "is subject to tax", "goods subject to tax", "has provided that"
        set_off = before in ("", ",", ";", "(", "and", "but") or word.index in _starts(analysis)
        return set_off or not (word.form == "provided" or (word.form == "subject" and _is_a_predicate(word, before)))
    if word.form == "provided":  # "may copy it, provided you keep this notice"
        return before in (",", ";") and form_at(analysis, word.index + 1) not in PREPOSITIONS
    if word.form == "without":  # "may not sell it without consent", where "may end it without notice" sets no limit
        ahead = analysis.forms[word.index : word.index + _A_FEW_WORDS]
        denials = [
            one for one in analysis.find(_DENIALS) if one.form != "no" or form_at(analysis, one.index - 1) != "or"
        ]
        denied = any(one.index < word.index or word.index in _starts(analysis) for one in denials)
        return denied and not CONSENTS.isdisjoint(ahead) and before != "or" and "limiting" not in ahead
    first, last = part_around(analysis, word.index)
    if word.form in ("where", "when") and "following" in analysis.forms[word.index : last + 1]:
        return True  # "shall erase it where one of the following applies:"
    if word.form == "upon" and "notice" in analysis.forms[word.index : min(word.index + _WORDS_OF_A_NOTICE, last + 1)]:
        return True  # "may end it upon thirty days' notice"
    if word.form in ("if", "unless") and analysis.items and word is analysis.lead_in[-1]:
        return True  # its items are the condition
    labelled = before == ")" and word.index - first <= len("(a)")
    after_a_connective = word.index - first <= 2 or analysis.forms[first : word.index] == ["in", "addition", ","]
    opens = word.index == first or labelled or (after_a_connective and before in (",", "and", "or", "but"))
    return opening.startswith(_AT_THE_OPENING) and opens and analysis.last_word(word).form != "?"


def _is_a_predicate(word: Word, before: str) -> bool:
    return before in BE or word.relation not in ("advcl", "prep", "advmod")


def _end(analysis: Analysis, opener: Word) -> int:
    """Up to where the main clause goes on; or else to the end of its part."""
    last = part_around(analysis, opener.index).last
    rest = analysis.words[opener.index + 1 : last + 1]
    if form_at(analysis, opener.index - 1) == "(":
        depth = 1
        for word in rest:
            depth += (word.form == "(") - (word.form == ")")
            if not depth:
                return word.index - 1
    is_a_clause = opener.form == "provided" or analysis.forms[opener.index : opener.index + 2] == ["except", "that"]
    if (is_a_clause and opener.index) or (analysis.items and opener is analysis.lead_in[-1]):
        return _end_of_parts(analysis, opener, last)
    clauses = (_main_clause_at(word, opener) or _statement_at(analysis, word, opener) for word in rest)
    resumed = next(filter(None, clauses), None)
    if resumed is None:
        return last
    commas = [word.index for word in rest if word.index < resumed.index and word.form == ","]
    return commas[-1] if commas and resumed.index - commas[-1] <= _A_FEW_WORDS else resumed.index - 1


def _end_of_parts(analysis: Analysis, opener: Word, last: int) -> int:
    """As in "provided that it (1) gives notice; and (2) pays": a later part without a modal goes on from it."""
    in_an_item = bool(analysis.items) and opener.index >= analysis.items[0][0].index
    while not in_an_item and last < analysis.last_word(opener).index:
        following = part_around(analysis, last + 1)
        own = analysis.forms[following.first : following.last + 1][:_A_FEW_WORDS]
        if not analysis.items and not MODALS_OF_A_NORM.isdisjoint(own):
            break
        last = following.last
    return last


def _main_clause_at(word: Word, opener: Word) -> Word | None:
    """The first word of the main clause, or of its rest, if this is its modal or a verb that shares that."""
    verb = word.head if word.form in MODALS_OF_A_NORM and word.relation == "aux" else word
    shares_it = word.is_verb and has_modal(word) and (word.tag == "VB" or is_passive(word) or word.child("aux"))
    if verb is None or not (shares_it or word.form in MODALS_OF_A_NORM):
        return None
    own = opener.head is verb and opener.relation in ("mark", "advmod") and verb.head is not None
    modal = modal_over(verb) or (verb if verb.form in MODALS_OF_A_NORM and verb.head is None else None)
    if own or modal is None or modal.index > verb.index:
        return None
    subject = verb.child(*SUBJECTS) or word.child(*SUBJECTS)
    return left_edge(subject) if subject and opener.index < left_edge(subject).index < word.index else word


def _statement_at(analysis: Analysis, verb: Word, opener: Word) -> Word | None:
    """The first word of a main clause that has no modal: "Subject to clause 2, the Licensor grants"."""
    if not verb.is_verb or verb.first_conjunct().head is not None or (subject := verb.child(*SUBJECTS)) is None:
        return None
    first = left_edge(subject)
    set_off = "," in analysis.forms[max(first.index - 2, opener.index) : first.index]
    return first if set_off and opener.index < first.index < verb.index else None
