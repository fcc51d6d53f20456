"""The words that a pronoun takes from its antecedent, unless they could turn its triple into a false fact."""

from collections.abc import Sequence

from modalie.entities.pronouns.mentions import NOUN_SUBJECTS, STAND_INS, Mention
from modalie.entities.pronouns.question import Candidate
from modalie.extraction.phrases import phrase
from modalie.lexicon.function_words import OR
from modalie.lexicon.pronouns import DEFINITE, FOR_SEVERAL, SHARES
from modalie.lexicon.quantifiers import ANY_OR_EVERY, ANYONE, FEW
from modalie.scheme import TEMPLATE_OF_PART
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import branch_towards, left_edge
from modalie.syntax.negation import is_excluded, is_negative_phrase

_NO_FACT = ("neg", "poss", "spec", "cond", *TEMPLATE_OF_PART)
_LIKELY = 0.5


def words_for(pronoun: Word, candidate: Candidate) -> list[Word]:
    """Empty where the antecedent names nothing ("no drug"), or cannot take a possessive's place."""
    analysis, mention, _ = candidate
    head = _with_its_share(mention.named) if pronoun.form in FOR_SEVERAL else mention.named
    if is_negative_phrase(analysis, head) or (_has(head, FEW) and not head.child_in(("a", "the"))):
        return []
    if head.child("mark"):  # a clause that was misparsed as a noun's: "if the ratio changed"
        return []
    binds = mention.role in NOUN_SUBJECTS and mention.clause in pronoun.ancestors()
    if not binds and _has(head, ANY_OR_EVERY | ANYONE):
        return []
    leave = set() if mention.group or head is not mention.named else set(head.all("conj", "cc", "preconj"))
    leave.update(
        (word for word in head.all("case") if word.index > head.index), filter(None, [branch_towards(head, pronoun)])
    )
    words = phrase(analysis, head, leave)
    return words if pronoun.tag != "PRP$" or _ends_in_its_head(words, head) else []


def _has(head: Word, forms: frozenset[str]) -> bool:
    return head.form in forms or head.child_in(forms) is not None


def _with_its_share(noun: Word) -> Word:
    """After "some of the cells died", "they" are not all the cells."""
    while noun.head and noun.head.form == "of" and (share := noun.head.head):
        if share.form == "one" or not (share.tag in STAND_INS or share.form in SHARES):
            break
        noun = share
    return noun


def _ends_in_its_head(words: list[Word], head: Word) -> bool:
    """ "The size of the film's value" would be the film's value. "The Bank of England's" is plain."""
    last = head.conjuncts()[-1] if head.child("conj") in words else head
    later = [word for word in words if word.index > last.index]
    return not later or (later[0].form == "(" and later[-1].form == ")") or last.tag == later[-1].tag == "NNP"


def is_established(candidate: Candidate, own: Analysis, earlier: Sequence[Analysis]) -> bool:
    """Whether the writer holds that there is such a thing, so that a fact may be told of it.

    It goes by the model's readings alone, which are the same wherever a sentence is read as a neighbour.
    """
    analysis, mention, _ = candidate
    head = mention.named
    if not mention.group and any(member.coordinator in OR for member in mention.head.conjuncts()):
        return False
    if head.tag.startswith("NNP") and not head.child_in(("a", "an")):
        return True
    if mention.quoted:
        return False
    if analysis is own:  # its own clause would show a doubt: "he may buy a car, and it would be red"
        return True
    if any(sentence.stance != "plain" for sentence in earlier):
        return False
    if head.child_in(DEFINITE) or head.child("poss"):
        return True
    if is_excluded(analysis, left_edge(head)) or any(word.form == "without" for word in head.ancestors()):
        return False
    return _is_introduced(mention)


def is_only_supposed(pronoun: Word, candidate: Candidate, own: Analysis) -> bool:
    """As in "We may build a plant. It employs welders." Not "this", which as often stands for the whole clause."""
    analysis, mention, _ = candidate
    head = mention.named
    if pronoun.tag != "PRP" or (analysis is own and pronoun.index <= own.last_word(head).index):
        return False
    kind = head.tag == "NNS" and mention.role not in NOUN_SUBJECTS and not head.child("det", "poss", "nummod")
    return bool(kind or head.child_in(("a", "an", "another"))) and not _is_introduced(mention)


def _is_introduced(mention: Mention) -> bool:
    """Of an indefinite. "Drugs may cause a rash" takes drugs for granted, but no rash."""
    guess, topic = mention.clause.guess, mention.role in NOUN_SUBJECTS and mention.clause.head is None
    if topic and not mention.head.child("det"):
        return True
    return guess is not None and guess.chance_of(*(("spec",) if topic else _NO_FACT)) < _LIKELY
