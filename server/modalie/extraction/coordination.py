"""Coordinations, split where each part holds alone."""

from modalie.extraction.brackets import is_pointer
from modalie.extraction.listings import listing_at
from modalie.extraction.phrases import Phrase, finished, phrase
from modalie.lexicon.coordination import (
    AMONG,
    COLLECTIVE_PREDICATES,
    COLLECTIVE_VERBS,
    ENDINGS_OF_A_CLASS,
    ENDINGS_OF_AN_ABSTRACT,
    OF_EACH,
    TOGETHER,
)
from modalie.lexicon.function_words import BE, OR
from modalie.lexicon.negatives import EXCEPTIONS
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import PREDICATIVES, is_restrictive, left_edge, lemma, singular, tense_carrier
from modalie.syntax.negation import is_excepted, is_excluded

_EACH = ("both", "each")
_OWN_WORDS = ("det", "poss", "amod", "compound")


def noun_of(head: Word) -> Word | None:
    """An argument's head, or the object of its preposition."""
    return head.child("pobj") if head.relation in ("prep", "agent", "dative") and not head.child("conj") else head


def parts(analysis: Analysis, head: Word, verb: Word, leave: set[Word], *, denied: bool) -> list[Phrase]:
    """One phrase for each conjunct that holds alone, or the whole."""
    noun = noun_of(head)
    if noun is None or not noun.child("conj"):
        return [phrase(analysis, head, leave)]
    members = noun.conjuncts() if noun.relation != "conj" else [noun]
    if _shares_words(analysis, members, leave) or not _distributes(analysis, head, members, verb, denied):
        return [phrase(analysis, head, leave)]
    return each_member(analysis, phrase(analysis, head, leave | {noun}) if noun is not head else [], noun, leave)


def each_member(analysis: Analysis, opening: Phrase, noun: Word, leave: set[Word]) -> list[Phrase]:
    """Each after those words of `opening` that stand before the list."""
    members = [noun]
    for member in members:
        members += [one for one in member.all("conj") if one not in leave and not is_pointer(analysis, one, noun)]
    apart = leave.union(word for member in members for word in member.all("conj", "cc", "preconj"))
    apart.update(word for word in noun.all("det") if word.form == "both")
    before = [word for word in opening if word.index < noun.index]
    return [
        before + words
        for member in sorted(members, key=by_index)
        if (words := _without_not(phrase(analysis, member, apart), member is noun))
    ]


def with_shared_words(analysis: Analysis, head: Word, verb: Word, whole: Phrase) -> list[Phrase]:
    """An argument of a claim that is not denied, for each member of a list inside it that holds alone: "the size and
    shape of the cell", and in an object "the growth of yeast and mould" and "its optical and thermal properties"."""
    joints = [word for word in analysis.by_form.get("and", ()) if word in whole]
    noun, first = noun_of(head), joints[0].head.first_conjunct() if len(joints) == 1 and joints[0].head else None
    if noun is None or first is None or any(member.tag == "CD" for member in first.conjuncts()):
        return [whole]
    is_object = not noun.relation.startswith("nsubj") and head.index > verb.index and verb.form not in BE
    if first is noun:
        splits = _share_their_owner(noun.conjuncts()) and _distributes(analysis, head, noun.conjuncts(), verb, False)
    else:
        splits = is_object and _is_of_each(first, noun) and not _belong_together(head, first.conjuncts(), verb)
    listing = listing_at(analysis, joints[0]) if splits else None
    if listing is None:
        return [whole]
    return [finished(analysis, listing.member(whole, number)) for number in range(len(listing.spans))]


def _share_their_owner(members: list[Word]) -> bool:
    """In a longer list, "of" more often belongs to the last alone: "the angle, stiffness and moment of inertia"."""
    first, last = members[0], members[-1]
    owners = [word for word in (first.child_in(("of",)), last.child_in(("of",))) if word and word.index > last.index]
    return first.child_in(("the",)) is not None and bool(owners) and (len(members) == 2 or owners[0].head is first)


def _is_of_each(first: Word, noun: Word) -> bool:
    """Adjectives that sort things into kinds, unlike "small and cheap"; or things that each have their own of it."""
    if noun.child("nummod", "conj") or noun.child_in(("a", "an", "no", "same")):
        return False
    if first.relation == "amod":
        kinds = all(member.form.endswith(ENDINGS_OF_A_CLASS) for member in first.conjuncts())
        return first.head is noun and noun.tag == "NNS" and kinds
    of = first.head if first.relation == "pobj" else None
    return of is not None and of.form == "of" and of.head is noun and singular(noun) in OF_EACH


def _without_not(found: Phrase, first: bool) -> Phrase:
    """The rewrite reads "but not" from the sentence."""
    return found[1:] if not first and len(found) > 1 and found[0].form == "not" else found


def _distributes(analysis: Analysis, head: Word, members: list[Word], verb: Word, denied: bool) -> bool:
    noun, last = members[0], members[-1]
    joint = last.coordinator if len(members) > 1 else ""
    if not joint or joint == "&" or any(member.is_verb or member.tag in ("CD", "RB") for member in members):
        return False
    if any(member.tag == "IN" and not member.child("pobj") for member in members):
        return False  # "with or without it"
    if head.form in AMONG or head.form in EXCEPTIONS or is_excepted(last):
        return False
    if joint in OR and not denied and (noun is not head or not noun.is_noun):
        return False  # "in their teens or twenties", "shorter or thicker": only the whole is a fact
    if last.tag == "IN" and last.form != noun.form and (last.child("neg") or is_excluded(analysis, left_edge(last))):
        return False  # "in May, but not to the same extent" denies no part of the claim
    if joint != "and":
        return True
    is_subject = noun.relation.startswith("nsubj")
    if (denied and not is_subject) or _belong_together(head, members, verb):
        return False
    if is_subject and (noun.child_in(("only",)) or _may_be_their_sum(noun, verb)):
        return False
    if is_subject and tense_carrier(verb).form in ("is", "was") and not noun.child("preconj") and noun.head is verb:
        return False  # "research and development is costly"
    predicate = verb.child(*PREDICATIVES) if verb.form in BE else None
    if predicate is None or not is_subject:
        subject = verb.child("nsubj") if predicate is noun else None
        return subject is None or subject.child("nummod") is None
    return singular(predicate) not in COLLECTIVE_PREDICATES and not predicate.child("nummod")


def _may_be_their_sum(first: Word, verb: Word) -> bool:
    """As in "cash and stock amounted to $9 million"; not where "both" or "each" says otherwise."""
    if first.child_in(_EACH) or verb.child_in(_EACH):
        return False
    links = [word for word in verb.all("prep") if word.form in ("to", "for") and word.index == verb.index + 1]
    amounts = [*verb.all("dobj", "attr"), *(noun for word in links for noun in word.all("pobj"))]
    return any(word.tag == "CD" or word.child("nummod") for word in amounts)


def _shares_words(analysis: Analysis, members: list[Word], leave: set[Word]) -> bool:
    """As in "the size and shape of the cell", "toxic metals and salts": a part alone would lose them."""
    first, last = members[0], members[-1]
    later = [child for child in first.all("prep", "relcl", "acl") if child.index > last.index and child not in leave]
    if any(child.relation == "prep" or is_restrictive(analysis, child, first) for child in later):
        return True
    if first.child_in(("no",)) and not last.child("det", "poss", "amod", "nummod") and last.coordinator == "and":
        return True  # "no assets and liabilities"
    modified = first.child("amod", "compound", "poss") and not last.child("det", "poss", "amod", "compound", "nummod")
    if modified and first.relation.startswith("nsubj") and (first.tag != "NNP" or first.child("poss")):
        return True
    abstract = last.form.endswith(ENDINGS_OF_AN_ABSTRACT) and last.coordinator == "and" and first.tag == "NN"
    if abstract and first.child("compound") and not any(one.child(*_OWN_WORDS) for one in members[1:]):
        return True  # "nitrogen uptake and utilization"
    bare_last = last.is_noun and "NNP" not in (first.tag, last.tag) and not last.child("det", "poss")
    return bare_last and not first.child("prep") and last.child_in(("of",)) is not None


def _belong_together(head: Word, members: list[Word], verb: Word) -> bool:
    return head.form in AMONG or lemma(verb) in COLLECTIVE_VERBS or _says_together(verb, members)


def _says_together(verb: Word, members: list[Word]) -> bool:
    near = [
        verb,
        *members,
        *verb.all("dobj", "acomp", "attr"),
        *(noun for above in (verb, *verb.all("dobj")) for word in above.all("prep") for noun in word.all("pobj")),
    ]
    reciprocal = any(word.form in ("other", "another") and word.child_in(("each", "one")) for word in near)
    return reciprocal or any(word.child_in(TOGETHER) for word in near)
