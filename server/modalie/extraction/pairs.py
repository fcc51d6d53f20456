"""Lists that "respectively" pairs: the first member of each goes with the first of the others, and so on."""

from modalie.extraction.brackets import apart_from, bracketed
from modalie.extraction.clauses import Frame
from modalie.extraction.listings import Listing, listing_at
from modalie.extraction.phrases import Phrase, finished, phrase
from modalie.extraction.verb_lists import earlier_in_list
from modalie.lexicon.negatives import EXCEPTIONS
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import SUBJECTS, clause_of, form_at, is_finite

Slots = list[Phrase]  # the subject, then the arguments


def paired(analysis: Analysis, frame: Frame, leave: set[Word]) -> list[Slots] | None:
    """One triple's phrases for each pair, or the whole lists where they cannot be paired. None where the clause has
    no "respectively"."""
    if "respectively" not in analysis.by_form or not frame.relation:
        return None
    verb = frame.verb
    verbs = sorted((one for one in verb.conjuncts() if one.is_verb and _has_one_subject(one, verb)), key=by_index)
    signs = [word for word in analysis.by_form["respectively"] if not set(verbs).isdisjoint(_under(analysis, word))]
    if not signs or verb not in verbs:
        return None
    slots = _whole_slots(analysis, frame, leave)
    lists = _lists(analysis, frame, slots)
    last = verbs[-1]
    own = [sign for sign in signs if _nearest_verb(verbs, sign) is verb]
    if len(signs) == 1 and _verbs_are_paired(analysis, verbs, signs[0]):
        if matching := [listing for listing in lists if len(listing.spans) == len(verbs)]:
            return [_member(analysis, slots, matching, verbs.index(verb))]
        if not own:
            return [slots]
    if not own and not (earlier_in_list(analysis, last) and verb is not last):
        return None
    sizes = [len(listing.spans) for listing in lists]
    size = next((size for size in reversed(sizes) if sizes.count(size) > 1), 0)
    matching = [listing for listing in lists if len(listing.spans) == size]
    if len(matching) > size:  # one of three pairs may be none: "research and development costs were 5 and 7 in …"
        matching = [listing for listing in matching if not listing.modifies]
    if len(own) > 1 or not 2 <= len(matching) <= size:
        return [slots]
    return [_member(analysis, slots, matching, number) for number in range(size)]


def _has_one_subject(one: Word, verb: Word) -> bool:
    """Whether two coordinated verbs have the same."""
    return _holder_of_subject(one) is _holder_of_subject(verb)


def _holder_of_subject(verb: Word) -> Word:
    while verb.relation == "conj" and verb.head is not None and not verb.child(*SUBJECTS):
        verb = verb.head
    return verb


def _under(analysis: Analysis, sign: Word) -> list[Word]:
    """The words above it, and those above the word before it: the tree may hang it on any of them."""
    pair = bracketed(analysis).get(sign.index)
    if pair and "and" in analysis.forms[pair[-1].first : sign.index]:
        return []  # "(5 and 7 g, respectively)" has its own list
    before = analysis.words[max(sign.index - 1 - (form_at(analysis, sign.index - 1) == ","), 0)]
    above = []
    for word in (sign, before):
        for one in (word, *word.ancestors()):
            above.append(one)
            if one.is_verb and (one.relation == "conj" or (is_finite(one) and one.child(*SUBJECTS))):
                break
    return above


def _nearest_verb(verbs: list[Word], sign: Word) -> Word:
    return next((verb for verb in reversed(verbs) if verb.index < sign.index), verbs[0])


def _verbs_are_paired(analysis: Analysis, verbs: list[Word], sign: Word) -> bool:
    """As in "raised and lowered it". In "were dried in air and heated at 5 and 9 °C", the numbers are paired."""
    last = verbs[-1]
    if len(verbs) < 2 or last.coordinator != "and" or verbs[0].index < sign.index < last.index:
        return False
    if earlier_in_list(analysis, last) or sign.index < verbs[0].index:
        return True
    return "and" not in analysis.forms[last.index : sign.index]


def _whole_slots(analysis: Analysis, frame: Frame, leave: set[Word]) -> Slots:
    verb, subject = frame.verb, frame.subject
    if subject is not None and subject in verb.ancestors():  # "iron and zinc, which melt at …"
        whole = [word for word in phrase(analysis, subject.first_conjunct(), {verb}) if word.index < verb.index]
    else:
        whole = phrase(analysis, subject, leave) if subject is not None else []
    return [whole, *(phrase(analysis, head, leave - {head}, whole=head.is_verb) for head in frame.arguments)]


def _lists(analysis: Analysis, frame: Frame, slots: Slots) -> list[Listing]:
    """In sentence order. Of a list within a list, only the inner one."""
    held = {word for slot in slots for word in slot}
    found = []
    for joint in analysis.by_form.get("and", ()):
        if joint in held and not _is_beyond(analysis, joint, frame.verb) and (listing := listing_at(analysis, joint)):
            found.append(listing)
    return [one for one in found if not any(other is not one and _holds(one, other) for other in found)]


def _is_beyond(analysis: Analysis, joint: Word, verb: Word) -> bool:
    """In another tensed clause, in brackets, or in an exception, which no triple may have only half of."""
    clause = clause_of(joint.head) if joint.head is not None else verb
    if clause not in verb.conjuncts() and clause not in verb.ancestors() and is_finite(clause):
        return True
    return apart_from(analysis, joint, verb) is not None or any(word.form in EXCEPTIONS for word in joint.ancestors())


def _holds(outer: Listing, inner: Listing) -> bool:
    return any(inner.spans[0].start in span and inner.spans[-1].start in span for span in outer.spans)


def _member(analysis: Analysis, slots: Slots, lists: list[Listing], number: int) -> Slots:
    for listing in lists:
        slots = [listing.member(slot, number) for slot in _in_one_slot(slots, listing)]
    return [finished(analysis, _without_sign(analysis, slot)) for slot in slots]


def _in_one_slot(slots: Slots, listing: Listing) -> Slots:
    """The tree may make an argument of each number in a list."""
    places = [at for at, slot in enumerate(slots) if at and any(word.index in listing.whole for word in slot)]
    if len(places) < 2:
        return slots
    merged = sorted({word for at in places for word in slots[at]}, key=by_index)
    return [merged if at == places[0] else slot for at, slot in enumerate(slots) if at not in places[1:]]


def _without_sign(analysis: Analysis, found: Phrase) -> Phrase:
    def is_sign(word: Word) -> bool:
        near = analysis.forms[max(word.index - 1, 0) : word.index + 2]
        return word.form == "respectively" or (word.form == "," and "respectively" in near)

    return [word for word in found if not is_sign(word)]
