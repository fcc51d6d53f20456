"""A frame for each clause: its subject, the words of its relation, and the heads of its arguments."""

from collections.abc import Iterator

import msgspec

from modalie.extraction.arguments import argument_heads
from modalie.extraction.phrases import is_apposition
from modalie.extraction.relations import fixed_words, relation_words
from modalie.extraction.subjects import chosen_subject
from modalie.extraction.verb_lists import earlier_in_list, shared_by_list
from modalie.lexicon import words
from modalie.lexicon.connectives import PREPOSITIONAL_PARTICIPLES
from modalie.lexicon.function_words import BE, HAVE, PREPOSITIONS, RELATIVE_PRONOUNS
from modalie.lexicon.legal import REVERSED
from modalie.lexicon.negatives import NEGATIVES
from modalie.lexicon.predicates import POINTING
from modalie.scheme import NO_PREDICATE
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import (
    auxiliaries,
    has_modal,
    hyphenated_word,
    is_deemed,
    is_imperative,
    is_passive,
    may_be_verb,
)
from modalie.syntax.guesses import states_a_norm
from modalie.syntax.hidden import is_citation
from modalie.syntax.negation import has_negative_argument, negation_words

_CLAUSES = words("root conj ccomp xcomp advcl relcl acl pcomp parataxis csubj dep acomp oprd")
_WORDS_OF_A_TITLE = 6


class Frame(msgspec.Struct, gc=False):
    construction: str
    verb: Word
    subject: Word | None
    relation: list[Word]  # empty for the "is" that an apposition implies
    arguments: list[Word]
    further: bool = False  # its verb has an earlier frame, with another object
    tail: Word | None = None  # of its object, where that has become a further argument


def frames(analysis: Analysis) -> Iterator[Frame]:
    for word in analysis.words:
        if word.relation in _CLAUSES and (word.is_verb or (word.child("aux", "auxpass") and may_be_verb(word))):
            if not _is_no_statement(word) and (frame := clause(analysis, word)) is not None:
                yield frame
        elif word.relation == "appos" and is_apposition(analysis, word) and not _is_no_statement(word):
            yield apposition(word)


def apposition(noun: Word) -> Frame:
    """As in "Ann, the vet, treats cats." """
    return Frame("apposition", noun, noun.head, [], [noun])


def clause(analysis: Analysis, verb: Word) -> Frame | None:
    """As in "The coating absorbs light", "It was made in 1990", "The valve is faulty", "Close the valve." """
    if verb.form in PREPOSITIONAL_PARTICIPLES and verb.relation == "advcl":
        return None
    if verb.form == "reverse" and not REVERSED.isdisjoint(analysis.forms[verb.index + 1 : verb.index + 3]):
        return None  # the first half of "reverse engineer"
    if "-" in analysis.by_form and (last := hyphenated_word(analysis, verb)[-1]) is not verb and last.is_verb:
        return None  # or of "re-export"
    if verb.relation in ("xcomp", "oprd", "acomp") and is_deemed(verb.head):
        return None  # it holds only as the object of "shall be deemed"
    if verb.relation in ("xcomp", "ccomp") and _can_help(verb.head):
        return None  # "can help to find it" does not say that it can find it; the triple of "help" holds this verb
    subject = chosen_subject(verb) or _subject_of_list(analysis, verb)
    if subject is None and (_is_a_title(analysis, verb) or not (_is_imperative(verb) or _is_a_subjectless_norm(verb))):
        return None
    if subject is not None and _names_nothing(analysis, subject):
        return None
    shared = shared_by_list(analysis, verb)
    relation = relation_words(analysis, verb, shared)
    arguments = [
        word for word in argument_heads(analysis, verb, shared) if word is not subject and word not in relation
    ]
    if arguments and (fixed := fixed_words(verb, arguments[0])):
        relation, arguments = sorted({*relation, *fixed}, key=by_index), fixed[-1].children + arguments[1:]
    if len(arguments) > 1 and arguments[1].relation in ("prep", "agent") and _is_left_behind(verb, arguments[0]):
        relation, arguments = sorted({*relation, arguments[0]}, key=by_index), arguments[1:]
    if not arguments and verb.relation == "parataxis" and not analysis.items:
        return None  # "you know", "that said"
    if not arguments and (verb.form in BE or verb.form in HAVE) and not verb.child("expl"):
        return None
    return Frame(verb.relation, verb, subject, relation, arguments)


def _is_left_behind(verb: Word, word: Word) -> bool:
    """The "to" of "is referred to as ozone", whose object has become the subject."""
    return word.index == verb.index + 1 and not word.children and word.form in PREPOSITIONS and is_passive(verb)


def _can_help(verb: Word | None) -> bool:
    return verb is not None and verb.form == "help" and verb.first_conjunct().child_in(("can", "could")) is not None


def _subject_of_list(analysis: Analysis, verb: Word) -> Word | None:
    """Nothing stands between the verbs of "shall not copy, sell or lend", so they have one subject."""
    earlier = earlier_in_list(analysis, verb)
    return (chosen_subject(earlier) or _subject_of_list(analysis, earlier)) if earlier else None


def _names_nothing(analysis: Analysis, subject: Word) -> bool:
    if subject.is_verb and subject.relation == "nsubj" and subject.child("mark"):
        return True  # a misparse: "Although …" is no subject
    return _is_a_bare_relative(subject) or is_citation(analysis, subject)


def _is_a_bare_relative(subject: Word) -> bool:
    """A "which" or "all of which" names nothing."""
    of = subject.child_in(("of",)) if not subject.is_noun else None
    word = (of.child("pobj") if of else None) or subject
    return word.tag in ("WDT", "WP") and word.form in RELATIVE_PRONOUNS


def _is_a_title(analysis: Analysis, verb: Word) -> bool:
    """As in "Export Controls.", "Invoicing.", which open a contract's clauses and command nothing."""
    if len(analysis.words) > _WORDS_OF_A_TITLE:
        return False
    long = [word for word in analysis.words if len(word.text) > 3]
    named = all(word.text.istitle() for word in long)
    return named and (len(long) > 1 or verb.tag == "VBG")


def _is_a_subjectless_norm(verb: Word) -> bool:
    """As in "It is forbidden to smoke": a duty that names no bearer is still a duty."""
    in_passing = verb.form in POINTING and verb.head is not None
    label = verb.head is None and verb.tag == "VBG" and not auxiliaries(verb)  # "Ensuring data quality:"
    return not (in_passing or label or _is_a_detail(verb)) and states_a_norm(verb)


def _is_a_detail(verb: Word) -> bool:
    """The means or purpose of another verb, whose triple holds it: "by posting a notice", "to add a cap"."""
    first = verb.first_conjunct()
    if first.head is None or has_modal(verb) or first.reached_by or verb.reached_by or first.head.triggers_nearby:
        return first.relation == "pcomp" and first.head is not None and first.head.form == "by"
    return first.relation in ("pcomp", "advcl", "acl", "relcl", "dep")


def is_plain_claim(analysis: Analysis, frame: Frame) -> bool:
    """Only such a one is cut finely. A duty stays in one piece, and what is denied of a whole may hold of a part."""
    verb = frame.verb
    if not frame.relation or (
        analysis.find(NEGATIVES) and (negation_words(analysis, verb) or has_negative_argument(analysis, verb))
    ):
        return False
    return verb.guess is None or verb.guess.chance_of("req", "allow", "neg") < 0.5


def _is_no_statement(verb: Word) -> bool:
    """A member of a list or other non-predicate; or a participle that only picks out a kind: "any data received"."""
    if verb.guess is None:
        return False
    participle = verb.first_conjunct().relation == "acl" and verb.tag in ("VBN", "VBG") and not auxiliaries(verb)
    return verb.guess.chance_of(NO_PREDICATE, *["poss"] * participle) > 0.5


def _is_imperative(verb: Word) -> bool:
    """Not a pointer in passing: "(see Table 3)"."""
    first = verb.first_conjunct()
    stands_alone = first.relation == "root" or (first.relation == "parataxis" and first.form not in POINTING)
    return stands_alone and first.tag == "VB" and is_imperative(first)
