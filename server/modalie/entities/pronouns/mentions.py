"""The pronouns of a sentence, and the noun phrases that one could stand for, each with its own traits."""

import msgspec

from modalie.entities.pronouns.meanings import Slot
from modalie.lexicon import words
from modalie.lexicon.function_words import BE
from modalie.lexicon.pronouns import ANAPHORS, DEMONSTRATIVES, FAMILY_OF, PERSONAL, SAYING
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import clause_of, form_at, left_edge, lemma
from modalie.syntax.quotations import quotations_in

Traits = tuple[object, ...]

NOUN_SUBJECTS = words("nsubj nsubjpass")
_ARGUMENTS = NOUN_SUBJECTS | words("dobj pobj attr dative")
_PLACES = _ARGUMENTS | words("conj appos poss root npadvmod oprd dep")
_BOUND = NOUN_SUBJECTS | {"poss"}  # the "her" of "Lee saw her" is someone else
_HEADS = words("NN NNS NNP NNPS")
STAND_INS = words("CD JJ JJS DT FW SYM")  # "two of the cells", "many of them"
_PLURAL = words("NNS NNPS")
_QUOTES = words("\" ' « »")


class Mention(msgspec.Struct, eq=False):
    head: Word
    named: Word  # the head of its name, where an apposition gives one: "the mayor, Ann Lee"
    group: bool  # it is all of "A and B", not A alone
    number: str  # one, several, or either
    role: str  # the relation of its phrase, which a conjunct or an apposition shares
    top: Word  # the word that has that relation
    clause: Word
    quoted: bool
    speaks: bool  # it is the subject of "said" or the like
    next_pronoun: str  # the family of the first that follows it in its sentence
    binds: str  # the family of a pronoun below its verb, where it is the subject: "Lee sold her car"
    first_word: str  # of its name, or else its head
    slot: Slot
    traits: Traits


def anaphors_in(analysis: Analysis) -> list[Word]:
    """Not the "this" of "this cell", and not "IT"."""
    return [
        word
        for word in analysis.find(ANAPHORS)
        if (_stands_alone(word) if word.form in DEMONSTRATIVES else word.tag.startswith("PRP"))
        and (not word.text.isupper() or analysis.text.isupper())
    ]


def _stands_alone(word: Word) -> bool:
    return word.relation in _ARGUMENTS and not word.children


def stands_for_no_noun(pronoun: Word) -> bool:
    """The plainest cases, which need no ranker: "it is clear that", "this shows that", "to do this"."""
    verb = pronoun.head
    if pronoun.form == "this":
        return pronoun.relation not in NOUN_SUBJECTS or (verb is not None and verb.child("ccomp", "advcl") is not None)
    if pronoun.form != "it" or pronoun.relation not in NOUN_SUBJECTS or verb is None:
        return False
    said = verb if pronoun.relation == "nsubjpass" else verb.child("acomp")
    return said is not None and any(one.index > said.index for word in (verb, said) for one in word.all("ccomp"))


@remembered
def mentions_in(analysis: Analysis) -> list[Mention]:
    """In sentence order."""
    found: list[Mention] = []
    for word in analysis.words:
        if word.relation in _PLACES and (word.tag in _HEADS or (word.tag in STAND_INS and _is_phrase(word))):
            found.append(_mention(analysis, word, len(found), group=False))
            if word.relation != "conj" and word.child("conj"):
                found.append(_mention(analysis, word, len(found) - 1, group=True))
    return found


def _is_phrase(word: Word) -> bool:
    return word.relation in _ARGUMENTS and word.form not in ANAPHORS and word.child("prep", "det") is not None


def _mention(analysis: Analysis, head: Word, rank: int, *, group: bool) -> Mention:
    top = head
    while top.relation in ("conj", "appos") and top.head is not None and not top.head.is_verb:
        top = top.head
    governor = top.head or top
    clause = clause_of(governor)
    below = {child.relation: child for child in reversed(head.children)}
    name = below.get("compound", head)
    name = name.child("compound") or name
    determiner = below.get("det") or below.get("poss")
    number = "several" if group or head.tag in _PLURAL else "one" if head.tag in _HEADS else "either"
    quoted = is_quoted(analysis, head)
    owner = governor.head if top.relation == "pobj" else None
    traits = (
        (head.tag, group and head.conjuncts()[-1].coordinator),
        (top.relation, top is not head and head.relation),
        (top.relation, clause.relation),
        determiner and (determiner.form if determiner.relation == "det" else determiner.tag),
        owner and governor.form,
        owner and (owner.is_verb or owner.relation, owner.tag in STAND_INS),
        min(len(head.ancestors()), 7),
        min(rank, 5),
        ("relcl" in below, "acl" in below, "prep" in below, "appos" in below),
        ("amod" in below, "nummod" in below, "compound" in below and name.tag, "conj" in below),
        (head.text.isupper(), head.text.istitle(), name.text.istitle()),
        form_at(analysis, left_edge(head).index - 1) == "(",
        (top.relation in NOUN_SUBJECTS, clause.child("ccomp") is not None, head.index > clause.index),
        clause.form if top.relation in NOUN_SUBJECTS else None,
    )
    later = [word for word in analysis.find(PERSONAL) if word.index > head.index]
    following = FAMILY_OF[later[0].form] if later else ""
    is_bound = (
        later and top.relation in NOUN_SUBJECTS and later[0].relation in _BOUND and clause in later[0].ancestors()
    )
    binds = following if is_bound and is_quoted(analysis, later[0]) == quoted else ""
    speaks = top.relation == "nsubj" and not quoted and is_speech(clause)
    return Mention(
        head,
        head if group else _named(head),
        group,
        number,
        top.relation,
        top,
        clause,
        quoted,
        speaks,
        following,
        binds,
        name.form,
        slot_of(top),
        traits,
    )


def slot_of(noun: Word) -> Slot:
    """What is said of it. "The film's thickness" and "the thickness of the film" say the same."""
    governor = noun.head or noun
    if noun.relation == "nsubj":
        said = governor.child("acomp", "attr") if governor.form in BE else None
        return ("attr", said.form) if said else ("nsubj", governor.form)
    if noun.relation == "pobj" and governor.head:
        return ("dobj" if governor.head.is_verb else "poss", governor.head.form)
    return ("poss" if noun.relation == "poss" else "dobj", governor.form)


def _named(head: Word) -> Word:
    other = head.head if head.relation == "appos" else head.child("appos")
    return other if other is not None and (head.tag, other.tag) == ("NN", "NNP") and not other.text.isupper() else head


def is_speech(verb: Word) -> bool:
    return lemma(verb) in SAYING


def is_quoted(analysis: Analysis, word: Word) -> bool:
    return any(start <= word.start < end for start, end in quotations_of(analysis))


@remembered
def quotations_of(analysis: Analysis) -> list[tuple[int, int]]:
    """By the sentence's own marks, so that it reads alike as a neighbour."""
    return [(one.start, one.end) for one in quotations_in(analysis.text)] if analysis.find(_QUOTES) else []
