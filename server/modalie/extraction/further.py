"""A further triple for a name or a date that would otherwise be no entity of the graph."""

from collections.abc import Iterator

from msgspec.structs import replace

from modalie.extraction.clauses import Frame, is_plain_claim
from modalie.lexicon.function_words import BE
from modalie.lexicon.names import AMOUNTS
from modalie.lexicon.negatives import EXCEPTION_OPENERS, NEGATIVES
from modalie.lexicon.prepositions import CIRCUMSTANCES
from modalie.lexicon.time import MONTHS
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import has_modal, singular
from modalie.syntax.prepositions import governs

_LONGEST_OBJECT = 5  # words, in a relation's name


def further_frames(analysis: Analysis, frame: Frame) -> list[Frame]:
    """Each keeps all words of the clause, so none claims more than the first."""
    if not frame.relation or not frame.arguments or frame.subject is None or frame.verb.reached_by:
        return []
    first = frame.arguments[0]
    if first.relation in ("prep", "agent"):
        found = list(_in_another_order(frame)) if len(frame.arguments) > 1 else []
    else:
        found = list(_beyond_the_object(frame)) if first.relation in ("dobj", "attr") else []
    if not found or has_modal(frame.verb) or not is_plain_claim(analysis, frame):
        return []  # a table of duties or capabilities lists each once
    return [] if any(frame.verb in word.ancestors() for word in analysis.find(NEGATIVES)) else found


def _in_another_order(frame: Frame) -> Iterator[Frame]:
    """As in "was built by the army in 1950". Not where the verb needs the first: "results in fever in Peru"."""
    first, *others = frame.arguments
    if frame.verb.form in BE or first.form not in CIRCUMSTANCES or governs(frame.verb, first):
        return
    for head in others:
        if head.form in CIRCUMSTANCES and (head.relation == "agent" or _leads_to_a_name(head)):
            yield _with_object(frame, frame.relation, head, frame.arguments)


def _beyond_the_object(frame: Frame) -> Iterator[Frame]:
    """As in "opened a plant in Ohio" and "is the capital of France", where the object joins the relation."""
    noun, *others = frame.arguments
    if noun.tag not in ("NN", "NNS") or noun.head is not frame.verb or noun.index < frame.verb.index:
        return
    after = [word for word in noun.children if word.index > noun.index and word.relation != "punct"]
    named = [head for head in after or others if _leads_to_a_name(head)] if len(after) < 2 else []
    if not named or singular(noun) in AMOUNTS:
        return
    words = [word for word in noun.subtree() if word.index <= noun.index]
    if len(words) <= _LONGEST_OBJECT and all(word.form.isalpha() and word.relation != "cc" for word in words):
        relation = sorted([*frame.relation, *words], key=by_index)
        yield from (_with_object(frame, relation, head, others) for head in named)


def _with_object(frame: Frame, relation: list[Word], head: Word, others: list[Word]) -> Frame:
    arguments = [head, *[other for other in others if other is not head]]
    return replace(frame, relation=relation, arguments=arguments, further=True)


def _leads_to_a_name(head: Word) -> bool:
    """A proper name, a year or a month; not "this Agreement", "Table 2" or "500 °C"."""
    noun = head.child("pobj") if head.tag in ("IN", "TO") and head.form not in EXCEPTION_OPENERS else None
    if noun is None or noun.child_in(("this",)) or head.relation not in ("prep", "agent", "dative"):
        return False
    if noun.tag == "CD":
        return len(noun.form) == len("1950") and noun.form.startswith(("1", "20")) and noun.form.isdigit()
    return noun.tag in ("NNP", "NNPS") and (noun.form in MONTHS or not noun.child("nummod"))
