"""Examples of an object, of which the claim holds too: "causes side effects, such as nausea"."""

from modalie.extraction.coordination import each_member, noun_of
from modalie.extraction.phrases import Phrase, finished, phrase
from modalie.lexicon.adverbs import HEDGING_ADJECTIVES
from modalie.lexicon.coordination import AMONG, COLLECTIVE_VERBS
from modalie.lexicon.function_words import BE
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import form_at, left_edge, lemma
from modalie.syntax.negation import is_negative_phrase

_SIGNS = frozenset(("such", "including", ":"))


def with_examples(analysis: Analysis, head: Word, verb: Word, leave: set[Word]) -> list[Phrase] | None:
    """The object of a claim that is not denied, then each example. With no comma before them, they also restrict it."""
    if not analysis.find(_SIGNS) or (noun := noun_of(head)) is None or (opener := _opener(analysis, noun)) is None:
        return None
    first = opener if opener.relation == "appos" else opener.child("pobj")
    if first is None or not all(one.is_noun and one.coordinator in ("", "and", "or") for one in first.conjuncts()):
        return None
    if verb.form in BE or lemma(verb) in COLLECTIVE_VERBS or head.form in AMONG or _is_doubted(analysis, noun):
        return None
    if any(word.is_noun for word in verb.ancestors()):
        return None  # "faults that harm pumps, including rust": they may be examples of that noun
    whole = phrase(analysis, head, leave)
    edge = left_edge(noun).index
    examples = each_member(analysis, [word for word in whole if word.index < edge], first, leave)
    if form_at(analysis, noun.index + 1) in (",", ":"):
        inside = set(opener.subtree())
        whole = finished(analysis, [word for word in whole if word not in inside and word.index != noun.index + 1])
    return [whole, *examples]


def _opener(analysis: Analysis, noun: Word) -> Word | None:
    """Right after a plural: further off, they may be examples of another noun."""
    if noun.tag != "NNS" or noun.child("conj"):
        return None
    if form_at(analysis, noun.index + 1) == ":":  # "has two ports: Leith and Oban"
        first, *others = noun.all("appos") or [noun]
        return first if first.child("conj") and not others and left_edge(first).index == noun.index + 2 else None
    at = noun.index + 1 + (form_at(analysis, noun.index + 1) == ",")
    at += form_at(analysis, at) == "such"
    form = form_at(analysis, at)
    opens = form == "including" or (form == "as" and (form_at(analysis, at - 1) == "such" or noun.child_in(("such",))))
    return analysis.words[at] if opens and analysis.words[at].head is noun else None


def _is_doubted(analysis: Analysis, noun: Word) -> bool:
    """As in "no side effects", "possible causes": an example alone would lose the word."""
    return is_negative_phrase(analysis, noun) or bool(noun.triggers_nearby or noun.child_in(HEDGING_ADJECTIVES))
