"""What the verbs of a list share: "shall inspect and pay for the goods"."""

from typing import NamedTuple

from modalie.lexicon.function_words import BE, OR, PREPOSITIONS
from modalie.lexicon.legal import ENABLING, REVERSED
from modalie.lexicon.predicates import INTRANSITIVE
from modalie.lexicon.prepositions import BETWEEN_PREPOSITIONS
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import SUBJECTS, auxiliaries, form_at, has_modal, hyphenated_word, is_passive, lemma
from modalie.syntax.guesses import states_a_norm
from modalie.syntax.lawyers import end_of_member
from modalie.syntax.prepositions import governs, is_stranded, lends_its_object

_BETWEEN_VERBS = ("punct", "cc", "advmod")
_OBJECTS = ("dobj", "ccomp")
_DERIVING = ("create", "make", "prepare")


class Shared(NamedTuple):
    """The arguments that a verb takes from the others of its list."""

    heads: list[Word]
    has_object: bool = False  # the first is its object, and no mere time, place or agent
    stranded: Word | None = None  # its own preposition for that object: "tamper with or remove the meter"


_NOTHING = Shared([])


def shared_by_list(analysis: Analysis, verb: Word) -> Shared:
    """As in "shall repair or replace the unit", "may copy, sell, or otherwise use it"."""
    last = _last_in_list(analysis, verb)
    if last is not verb and verb.child("dobj") and end_of_member(analysis, verb) is not verb:
        return _NOTHING  # "make copies of, and sell, the work" has an object of its own
    stranded = _stranded(analysis, verb) if last is not verb else None
    if not stranded and lemma(verb) in INTRANSITIVE and not (states_a_norm(verb) and last.coordinator in OR):
        return _NOTHING
    heads = _after_the_list(analysis, last) if last is not verb or verb.relation == "conj" else []
    if not heads or heads[0].head is verb:
        return _NOTHING
    first, *rest = heads
    rest = rest if has_modal(verb) or states_a_norm(verb) else []  # a duty needs its "to whom" and "against what"
    if stranded:
        if rest and rest[0].form == "to" and first.tag == "NN" and not first.child("det", "poss"):
            first, *rest = rest  # "cooperate with and give help to the Buyer"
        object_ = _object_of(first) if _awaits_an_object(verb, stranded, last) else None
        return Shared([object_, *rest], True, stranded) if object_ else _NOTHING
    if (of := _of_a_copy(last)) is not None:
        return Shared([of.child("pobj") or first, *rest], True)
    if first.relation in _OBJECTS:
        return _NOTHING if is_passive(verb) or verb.form in BE else Shared([first, *rest], True)
    if lends_its_object(first, verb) and (object_ := _object_of(first)):
        return Shared([object_, *rest], True)
    if is_passive(verb) and governs(last, first) and not governs(verb, first) and not states_a_norm(verb):
        return _NOTHING  # "were recorded and compared with it"
    return Shared([first, *rest]) if is_passive(verb) or not is_passive(last) else _NOTHING


def end_of_list(analysis: Analysis, verb: Word) -> Word:
    """The word after which its action goes on: the last verb of its list, or that one's own preposition."""
    last = _last_in_list(analysis, verb)
    if last is not verb and (of := _of_a_copy(last)) is not None:
        return of
    following = analysis.words[min(last.index + 1, len(analysis.words) - 1)]
    own = following.head is last and (following.relation == "prt" or governs(last, following))
    return following if own and last is not verb else last


def _of_a_copy(last: Word) -> Word | None:
    """In "sell or make copies of the map", it is the map that is sold."""
    copy = last.child("dobj") if lemma(last) in _DERIVING else None
    return copy.child_in(("of",)) if copy is not None and copy.form in ("works", "copies") else None


def _last_in_list(analysis: Analysis, verb: Word) -> Word:
    """The answer is kept for each verb on the way, so that a list is walked once."""
    known: dict[Word, Word] = analysis.answers.setdefault(_last_in_list, {})
    passed = []
    while verb not in known and (later := _next_in_list(analysis, verb)):
        passed.append(verb)
        verb = _past_its_object(analysis, later)
    last = known.get(verb, verb)
    known.update(dict.fromkeys(passed, last))
    return last


def _past_its_object(analysis: Analysis, verb: Word) -> Word:
    """In "may test, prepare copies, and use it", a mere comma leads to "prepare", so the list goes on after it."""
    later = verb.child("conj")
    listed = form_at(analysis, verb.index - 1) == "," and verb.child("dobj") and not _next_in_list(analysis, verb)
    goes_on = listed and later and later.tag == "VB" and not later.child("aux", *SUBJECTS) and states_a_norm(verb)
    return later if later and goes_on else verb


def earlier_in_list(analysis: Analysis, verb: Word) -> Word | None:
    if verb.relation != "conj":
        return None
    return next((one for one in verb.conjuncts() if _next_in_list(analysis, one) is verb), None)


def _next_in_list(analysis: Analysis, verb: Word) -> Word | None:
    """The verb that follows it with nothing between them but their commas, conjunctions and adverbs."""
    stranded = _stranded(analysis, verb)
    start = at = (stranded or _last_part(analysis, verb)).index + 1
    sentence = analysis.words
    while at < len(sentence) and sentence[at].relation in _BETWEEN_VERBS and sentence[at].form != ";":
        at += 1
    if at == start or at == len(sentence):
        return None
    later = hyphenated_word(analysis, sentence[at])[-1]
    if later.form == "reverse" and form_at(analysis, at + 1) in REVERSED:
        later = sentence[at + 1]
    if later.relation == "auxpass" and stranded and later.head is not None:  # "is owned by, or is controlled by"
        later = later.head
    elif auxiliaries(later):
        return None
    twin = later.is_verb and later.head is verb.head and later.relation == verb.relation == "pcomp"
    joined = twin or (later.relation == "conj" and later.first_conjunct() is verb.first_conjunct())
    return later if joined and not later.child(*SUBJECTS) else None


def _last_part(analysis: Analysis, verb: Word) -> Word:
    """Of "set up", "hold harmless" and "offer for sale", which stand in a lawyer's list like one word."""
    if (last := end_of_member(analysis, verb)) is not verb:
        return last
    particle = verb.child("prt")
    return particle if particle is not None and particle.index == verb.index + 1 and states_a_norm(verb) else verb


def _stranded(analysis: Analysis, verb: Word) -> Word | None:
    at = verb.index + 1 + form_at(analysis, verb.index + 1).endswith("ly")
    return (
        analysis.words[at]
        if form_at(analysis, at) in PREPOSITIONS and is_stranded(analysis, analysis.words[at])
        else None
    )


def _awaits_an_object(verb: Word, stranded: Word, last: Word) -> bool:
    """Other pairs are more often steps of a story: "walked by and opened the door"."""
    if is_passive(verb):  # the subject is the object of "was referred to and used as a guide"
        return stranded.form == "by"
    return has_modal(verb) or governs(verb, stranded) or last.coordinator in OR


def _after_the_list(analysis: Analysis, last: Word) -> list[Word]:
    """The tree hangs them on the last verb, or else on an earlier one."""
    if last.coordinator in OR and (lemma(last) in ENABLING or lemma(last) in ("attempt", "try")):
        inner = last.child("ccomp", "xcomp")  # "sell, rent or allow others to use the goods"
        if inner is not None and (objects := inner.conjuncts()[-1].all("dobj") or inner.all("dobj")):
            return objects
    verb: Word | None = last
    while verb is not None:
        kinds = (*_OBJECTS, "agent", "prep") if verb is last else _OBJECTS
        if heads := [word for word in verb.all(*kinds) if word.index > last.index and _is_shareable(word)]:
            return heads
        verb = earlier_in_list(analysis, verb)
    return []


def _is_shareable(head: Word) -> bool:
    """Not the clause of "sell or allow others to use it"."""
    return head.relation != "ccomp" or head.child_in(("that",)) is not None


def _object_of(head: Word) -> Word | None:
    """As in "the law" of "in accordance with the law"."""
    if head.relation in _OBJECTS:
        return head
    noun = head.child("pobj")
    inner = noun.child("prep") if noun is not None and noun.form in BETWEEN_PREPOSITIONS else None
    return inner.child("pobj") if inner is not None else noun
