"""The phrases of a frame's triples: one set for each way in which its lists are split."""

from collections.abc import Iterator
from itertools import product, takewhile
from math import prod

from modalie.extraction.arguments import preposition_of_relative
from modalie.extraction.clauses import Frame, is_plain_claim
from modalie.extraction.coordination import noun_of, parts, with_shared_words
from modalie.extraction.examples import with_examples
from modalie.extraction.pairs import Slots, paired
from modalie.extraction.phrases import Phrase, phrase
from modalie.extraction.subjects import antecedent
from modalie.lexicon.negatives import NEGATIVES
from modalie.lexicon.quantifiers import OF_ALL_THAT_FIT
from modalie.limits import TRIPLES_A_CLAUSE
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import is_restrictive
from modalie.syntax.guesses import states_a_norm
from modalie.syntax.negation import is_negation_word

_SIGNS_OF_A_LIST = frozenset(("and", "such", "including"))
_PARTS_OF_A_DUTY = 2  # a lawyer's longer lists share words in ways that the tree misses, and are one duty
_BEFORE_A_NOUN = ("det", "poss", "amod", "compound")
_AFTER_A_NOUN = ("prep", "acl", "relcl", "advmod")


def slots_of(analysis: Analysis, frame: Frame, warnings: list[str]) -> list[Slots]:
    verb = frame.verb
    # A noun's phrase leaves out the clause that this triple is about.
    leave = {verb, *frame.relation, *verb.ancestors(), *frame.arguments[1:]}
    if analysis.find(OF_ALL_THAT_FIT):
        leave.update(_quantifiers_above(analysis, verb))
    if (pairs := paired(analysis, frame, leave)) is not None:
        return pairs
    denied = bool(analysis.find(NEGATIVES)) and any(is_negation_word(analysis, word) for word in frame.relation)
    described = antecedent(verb)
    its_preposition = preposition_of_relative(verb) if described else None
    choices = [_subjects(analysis, frame, leave)]
    for at, head in enumerate(frame.arguments):
        if described is not None and head is its_preposition:
            choices.append([[head, *phrase(analysis, described, leave | set(described.all("conj", "cc")))]])
        elif at and (frame.further or head is frame.tail):  # another frame splits it
            choices.append([phrase(analysis, head, leave - {head})])
        else:
            choices.append(_objects(analysis, frame, head, leave, denied))
    if analysis.find(_SIGNS_OF_A_LIST) and is_plain_claim(analysis, frame):
        _split_further(analysis, frame, choices, leave)
    count = prod(map(len, choices))
    if count > TRIPLES_A_CLAUSE:
        warnings.append(
            f"the lists around {verb.text!r} stay whole: {count:,} triples is past the limit of {TRIPLES_A_CLAUSE}"
        )
    if count > TRIPLES_A_CLAUSE or (count > 1 and states_a_norm(verb) and not _are_two_duties(frame, choices)):
        subject = phrase(analysis, frame.subject, leave) if frame.subject and len(choices[0]) > 1 else choices[0][0]
        return [[subject, *[phrase(analysis, head, leave) for head in frame.arguments]]]
    return list(map(list, product(*choices)))


def _quantifiers_above(analysis: Analysis, verb: Word) -> Iterator[Word]:
    """ "All patients who died" does not say that all patients died."""
    clause = verb.first_conjunct()
    while clause.head is not None and clause.relation in ("xcomp", "acomp", "pcomp", "prep"):
        clause = clause.head.first_conjunct()
    noun = clause.head
    if noun is not None and clause.relation in ("relcl", "acl", "amod") and is_restrictive(analysis, clause, noun):
        yield from (word for word in noun.children if word.form in OF_ALL_THAT_FIT and word.index < noun.index)


def _are_two_duties(frame: Frame, choices: list[list[Phrase]]) -> bool:
    """Two subjects or two objects, neither of which borrows words from the other. "Shall pay by cash or cheque" is one
    duty, and so is "shall obey all local laws and regulations"."""
    split = [head for head, some in zip((frame.subject, *frame.arguments[:1]), choices, strict=False) if len(some) > 1]
    noun = noun_of(split[0]) if split and split[0] is not None else None
    if noun is None or prod(map(len, choices)) > _PARTS_OF_A_DUTY:
        return False
    first, last = noun, noun.conjuncts()[-1]
    if last.coordinator == "or" and frame.verb.guess is not None and frame.verb.guess.chance_of("allow", "neg") < 0.5:
        return False
    opens = last.child("det", "poss") or last.tag in ("NNP", "PRP", "IN") or not first.child(*_BEFORE_A_NOUN)
    return bool(opens and (first.child(*_AFTER_A_NOUN) or not last.child(*_AFTER_A_NOUN)))


def _objects(analysis: Analysis, frame: Frame, head: Word, leave: set[Word], denied: bool) -> list[Phrase]:
    if frame.verb.form in ("means", "mean") and any(word.coordinator == "or" for word in head.conjuncts()):
        return [phrase(analysis, head, leave - {head})]  # a term means the whole choice, and neither side of it
    if head.is_verb:
        return [phrase(analysis, head, leave, whole=head.relation != "prep")]
    if head is antecedent(frame.verb):  # "the care that it takes, but no less than due care" takes only the first
        leave = leave | {word for word in head.all("conj", "cc") if word.index > frame.verb.index}
    return parts(analysis, head, frame.verb, leave - {head} if head in leave else leave, denied=denied)


def _split_further(analysis: Analysis, frame: Frame, choices: list[list[Phrase]], leave: set[Word]) -> None:
    """The subject and the object, where they are still whole. A further argument is no entity, so it gains nothing."""
    for at, head in enumerate((frame.subject, *frame.arguments[:1])):
        if head is not None and not head.is_verb and len(choices[at]) == 1:
            examples = with_examples(analysis, head, frame.verb, leave) if at and head not in leave else None
            finer = examples or with_shared_words(analysis, head, frame.verb, choices[at][0])
            if len(finer) * prod(map(len, choices)) <= TRIPLES_A_CLAUSE:
                choices[at] = finer


def _subjects(analysis: Analysis, frame: Frame, leave: set[Word]) -> list[Phrase]:
    head = frame.subject
    if head is None:
        return [[]]
    if possessive := head.all("case"):
        leave = leave.union(possessive)
    if head.index < frame.verb.index and head in frame.verb.ancestors():  # "A, which binds, and B": B is no part of it
        # The clause may hang lower in the phrase: "the loss of cells seen in mice".
        between = list(takewhile(lambda word: word is not head, frame.verb.ancestors()))
        inner = set(takewhile(lambda word: not word.is_verb, reversed(between)))
        if any(word.trigger for word in inner):  # "cells able to grow", "cells with the ability to grow"
            inner = set()
        if frame.verb.relation == "pcomp":  # "methods for promoting it"
            inner.discard(frame.verb.head)
        later = {child for word in (head, *inner) for child in word.children if child.index > frame.verb.index}
        if head is frame.verb.head and all(
            one.tag == "NNP" and one.coordinator in ("", "and") for one in head.conjuncts()
        ):
            return parts(analysis, head, frame.verb, leave | later, denied=False)  # "Lee and Kim, who built it"
        return [phrase(analysis, head, (leave - inner) | later)]
    if head.child_in(("whose",)) and (owner := antecedent(frame.verb)):  # "the firm whose plant closed"
        return [phrase(analysis, owner, leave) + phrase(analysis, head)]
    return parts(analysis, head, frame.verb, leave, denied=False)
