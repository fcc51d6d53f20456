"""The heads of a clause's arguments, with the object first."""

from modalie.extraction.brackets import BRACKETS, apart_from
from modalie.extraction.subjects import antecedent
from modalie.extraction.verb_lists import Shared, earlier_in_list
from modalie.lexicon.adverbs import LIMITING_ADVERBS
from modalie.lexicon.connectives import CONNECTING_NOUNS, CONNECTING_PHRASES, SENTENCE_ADVERBS
from modalie.lexicon.function_words import PREPOSITIONS, RELATIVE_PRONOUNS
from modalie.lexicon.nouns import MANNERS
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.connectives import is_conditional, marker
from modalie.syntax.grammar import (
    PREDICATIVES,
    SUBJECTS,
    is_passive,
    left_edge,
    singular,
)
from modalie.syntax.hidden import is_citation
from modalie.syntax.quotations import end_of_quotation

_COMPLEMENTS = ("dative", "dobj", *PREDICATIVES, "ccomp", "xcomp")
_ADVERBIALS = ("prep", "agent", "npadvmod", "advmod", "advcl")
_LEAVE_NO_GAP = ("where", "when", "why", "how", "so")


def argument_heads(analysis: Analysis, verb: Word, shared: Shared) -> list[Word]:
    """Complements first; then time, place and the like, those after the verb before those in front of it."""
    complements: list[Word] = []
    fronted: list[Word] = []
    later: list[Word] = []
    opening: list[Word] = []
    for word in verb.children:
        if word.relation in _COMPLEMENTS:
            if _is_complement(analysis, word, verb) and not (shared.has_object and word.index > verb.index):
                complements.append(word)
                (later if word.index > verb.index else fronted).append(word)
        elif word.relation in _ADVERBIALS and _is_adverbial(analysis, word, verb):
            (later if word.index > verb.index else opening).append(word)
        elif word.relation == "conj" and word.tag == "RB" and word.child("neg"):
            later.append(word)  # "rose, but not significantly"
    if not complements:
        fronted = shared.heads if shared.has_object else _gap(analysis, verb) + shared.heads
        later = _with_the_thing_first(later)
    elif later and later[0].relation in ("advmod", "npadvmod", "prep") and complements[0] in later:
        later.insert(0, later.pop(later.index(complements[0])))
    alone = not complements and not fronted
    place = _place_of_relative(verb, alone=alone)
    found = (
        place + later + opening
        if alone and place and place[0].relation == "prep"
        else fronted + later + opening + place
    )
    return _less_asides(analysis, found, verb) if analysis.find(BRACKETS) else found


def _less_asides(analysis: Analysis, heads: list[Word], verb: Word) -> list[Word]:
    """As in "(Fig. 2)" and "(p < 0.05)". Other brackets may restrict the claim, "(in mice)", and come last."""
    outside, inside = [], []
    for head in heads:
        if (pair := apart_from(analysis, head, verb)) is None:
            outside.append(head)
        elif not pair.points_elsewhere:
            figures = any(form[0].isdigit() or form[-1].isdigit() for form in analysis.forms[pair.first : pair.last])
            if not figures or (head.relation in ("prep", "advcl") and head.form.isalpha()):
                inside.append(head)
    return outside + inside


def _with_the_thing_first(later: list[Word]) -> list[Word]:
    """In "correlates negatively with age", the object is age. "Depends little on it" holds only with its adverb."""
    if len(later) < 2 or later[0].relation != "advmod" or later[1].relation not in ("prep", "agent"):
        return later
    adverb = later[0]
    manner = adverb.form.endswith("ly") and adverb.form not in LIMITING_ADVERBS
    moves = manner and not adverb.child("conj", "neg") and later[1].child("pobj", "pcomp")
    return [later[1], adverb, *later[2:]] if moves else later


def _is_complement(analysis: Analysis, word: Word, verb: Word) -> bool:
    if word.form in RELATIVE_PRONOUNS and word.index < verb.index:
        return False
    if word.relation == "ccomp" and word.index < verb.index:  # a quotation, unless it is a sentence of its own
        if ";" in analysis.forms[word.index : verb.index] and _ends_at_a_semicolon(analysis, word, verb):
            return False
        filled = verb.child(*_COMPLEMENTS[:-2], "xcomp", "prep", "auxpass") or verb.all("ccomp")[-1].index > verb.index
        return verb.trigger is not None or not filled
    return True


def _ends_at_a_semicolon(analysis: Analysis, clause: Word, verb: Word) -> bool:
    """As in "The pump stopped; the engine overheated". A quotation goes on past one."""
    opening = left_edge(verb.child(*SUBJECTS) or verb)
    quoted = (end_of_quotation(analysis.text, clause.start) or verb.end) <= verb.start
    return ";" in analysis.forms[clause.index : opening.index] and not quoted


def _is_adverbial(analysis: Analysis, word: Word, verb: Word) -> bool:
    if (
        is_citation(analysis, word)
        or word.form in SENTENCE_ADVERBS
        or word.tag == "WRB"
        or (word.form == "except" and word.index < verb.index)
        or _takes_the_antecedent(word, verb)
        or _is_a_loose_preposition(analysis, word, verb)
        or _is_a_connective(word)
    ):
        return False
    if word.relation == "advcl":
        return (
            word.index > verb.index
            and not is_conditional(analysis, word, marker(analysis, word))
            and _is_close(analysis, word)
        )
    if word.relation == "advmod":
        return word.index > verb.index or bool(word.children)
    return True


def _is_a_loose_preposition(analysis: Analysis, word: Word, verb: Word) -> bool:
    """The tree has given its object to another word: the "with" of ", with the data published elsewhere"."""
    apart = word.index < verb.index or analysis.forms[word.index - 1] == ","
    return apart and not word.children and word.form in PREPOSITIONS


def _is_a_connective(preposition: Word) -> bool:
    """As in "in addition" and "for example"; not "by the addition of salt" or "due to the fact that"."""
    if preposition.child_in(CONNECTING_NOUNS):
        return " ".join([word.form for word in preposition.subtree() if word.form != ","]) in CONNECTING_PHRASES
    noun = preposition.child_in(("example", "instance", "addition", "fact", "conclusion", "summary"))
    return noun is not None and preposition.form in ("in", "for", "as") and not noun.child_in(("the",))


def _is_close(analysis: Analysis, clause: Word) -> bool:
    """A clause that no comma sets off."""
    first = clause.subtree()[0]
    return "," not in (first.form, analysis.words[first.index - 1].form)


def _gap(analysis: Analysis, verb: Word) -> list[Word]:
    """As in "the parcel that the courier delivered", "the data that you create or own" """
    if (noun := antecedent(verb)) is None:
        return []
    if earlier := earlier_in_list(analysis, verb):
        return _gap(analysis, earlier)
    if not _has_a_subject_of_its_own(verb) or is_passive(verb):
        return []
    if preposition_of_relative(verb) or verb.child_in(_LEAVE_NO_GAP) or left_edge(verb).form in _LEAVE_NO_GAP:
        return []
    return [] if verb.child("mark") and verb.child("prep") else [noun]


def _place_of_relative(verb: Word, *, alone: bool) -> list[Word]:
    """As in "Leeds, where it was made"; and where the verb has no object, "the rock on which it grows"."""
    if (noun := antecedent(verb)) is None:
        return []
    named = noun.tag in ("NNP", "CD")
    if preposition := preposition_of_relative(verb):
        return [preposition] if named or (alone and singular(noun) not in MANNERS) else []
    return [noun] if named and verb.child_in(("where", "when")) else []


def preposition_of_relative(verb: Word) -> Word | None:
    """Its object is the noun that the clause describes: "the rock on which it grows", "the rock that it grows on"."""
    return next((word for word in verb.all("prep", "agent") if _takes_the_antecedent(word, verb)), None)


def _takes_the_antecedent(word: Word, verb: Word) -> bool:
    if word.child_in(("which", "whom")):
        return True
    if word.form not in PREPOSITIONS or word.index < verb.index or antecedent(verb) is None:
        return False
    if not _has_a_subject_of_its_own(verb) or verb.child_in(_LEAVE_NO_GAP):
        return False
    if any(later.index == word.index + 2 and later.child("prep") for later in verb.all("conj")):
        return False  # "the marks that we print on or embed in it" has the preposition's object still to come
    return all(child.form in RELATIVE_PRONOUNS for child in word.children)


def _has_a_subject_of_its_own(relative: Word) -> bool:
    """Otherwise the noun that it describes is its subject, or that one's owner."""
    subject = relative.child(*SUBJECTS)
    return subject is not None and subject.form not in RELATIVE_PRONOUNS and not subject.child_in(("whose",))
