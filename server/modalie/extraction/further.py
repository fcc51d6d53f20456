"""A further triple for a name, a date or a circumstance that would otherwise be no entity of the graph."""

from collections.abc import Iterator

from msgspec.structs import replace

from modalie.extraction.clauses import Frame, is_plain_claim
from modalie.extraction.phrases import Phrase, phrase
from modalie.lexicon.function_words import BE
from modalie.lexicon.names import AMOUNTS, OFFICES
from modalie.lexicon.negatives import NEGATIVES
from modalie.lexicon.prepositions import (
    BETWEEN_PREPOSITIONS,
    CIRCUMSTANCES,
    LINKS_TO_A_THING,
    NAMES_NO_THING,
    THIRD_PARTIES,
)
from modalie.lexicon.time import MONTHS
from modalie.scheme import TEMPLATE_OF_PART
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import PREDICATIVES, has_modal, is_a_time, left_edge, singular
from modalie.syntax.prepositions import governs

_LONGEST_OBJECT = 7  # words, in a relation's name
_PREPOSITIONAL = ("prep", "agent", "dative")
_LISTED = ("spec", "poss", *TEMPLATE_OF_PART)  # a table of guesses, duties or capabilities lists each once


def further_frames(analysis: Analysis, frame: Frame) -> list[Frame]:
    """Each keeps all words of the clause, so none claims more than the first."""
    if not frame.relation or not frame.arguments or frame.subject is None:
        return []
    first, *others = frame.arguments
    found = list(_within_the_object(analysis, frame))
    if others:
        found += _in_another_order(frame) if _is_a_circumstance(frame.verb, first) else _beyond(analysis, frame)
    if not found or _may_be_listed(frame.verb) or not is_plain_claim(analysis, frame):
        return []
    return [] if any(frame.verb in word.ancestors() for word in analysis.find(NEGATIVES)) else found


def _may_be_listed(verb: Word) -> bool:
    if not (verb.reached_by or has_modal(verb)):
        return False
    return verb.guess is None or verb.guess.chance_of(*_LISTED) > 0.1


def _is_a_circumstance(verb: Word, head: Word) -> bool:
    """Not what the verb needs: "results in fever"."""
    if head.relation == "npadvmod":
        return verb.form not in BE and (is_a_time(head) or head.tag == "CD" or head.child("nummod") is not None)
    is_free = head.relation in ("prep", "agent") and head.form in CIRCUMSTANCES
    return is_free and verb.form not in BE and not governs(verb, head)


def _in_another_order(frame: Frame) -> Iterator[Frame]:
    """As in "was built by the army in 1950"."""
    for head in frame.arguments[1:]:
        is_an_entity = head.relation == "agent" or _leads_to_a_name(head) or _leads_to_a_thing(head)
        if is_an_entity and head.form in CIRCUMSTANCES:
            yield _with_object(frame, [], head, frame.arguments)


def _beyond(analysis: Analysis, frame: Frame) -> Iterator[Frame]:
    """As in "sold a share of the firm to Acme", where the object joins the relation."""
    first, *others = frame.arguments
    named = [
        head for head in others if _leads_to_a_name(head) or (head.form in THIRD_PARTIES and _leads_to_a_thing(head))
    ]
    if not named or (noun := _noun_of_object(frame)) is None:
        return
    trailing = [word for word in noun.all("prep") if word.index > noun.index and word.form != "of"]
    words = phrase(analysis, first, set(trailing))
    if _fits_a_relation(words):
        yield from (_with_object(frame, words, head, trailing + others) for head in named)


def _within_the_object(analysis: Analysis, frame: Frame) -> Iterator[Frame]:
    """As in "is the capital of France", "is native to Peru", "is caused by mutations in the FN1 gene"."""
    noun = _noun_of_object(frame)
    if noun is None or not noun.child("prep") or singular(noun) in AMOUNTS:
        return
    is_held = noun.relation != "pobj" or frame.arguments[0].form == "as"  # not "met with the Secretary of State"
    if noun.tag not in ("NN", "NNS", "JJ") and not (noun.form in OFFICES and is_held):
        return
    head, *later = [word for word in noun.children if word.index > noun.index and word.relation != "punct"] or [noun]
    if head.index != noun.index + 1 or any(one.relation != "prep" or one.form == "of" for one in later):
        return
    if not (_leads_to_a_name(head) or (noun.tag == "JJ" and _leads_to_a_thing(head))):
        return
    first, *others = frame.arguments
    words = phrase(analysis, first, {head, *later})
    if _fits_a_relation(words):
        yield _with_object(frame, words, head, later + others)


def _noun_of_object(frame: Frame) -> Word | None:
    """Or its adjective, where the object follows the verb as its own."""
    first = frame.arguments[0]
    if first.head is not frame.verb or first.index < frame.verb.index:
        return None
    noun = first.child("pobj") if first.relation in _PREPOSITIONAL else first
    if noun is None or noun.relation not in ("dobj", "pobj", *PREDICATIVES):
        return None
    if noun.tag == "JJ":  # the name of a relation leaves adverbs out, and "less toxic" is not "toxic"
        return noun if noun.relation == "acomp" and noun.index == frame.relation[-1].index + 1 else None
    return noun if noun.is_noun else None


def _fits_a_relation(words: Phrase) -> bool:
    """Short, and with no figure, list or clause."""
    return len(words) <= _LONGEST_OBJECT and all(
        (word.form.isalpha() or word.form in ("-", "'s") or word.tag == "NNP")
        and word.relation not in ("cc", "relcl", "acl")
        for word in words
    )


def _with_object(frame: Frame, into_relation: Phrase, head: Word, others: list[Word]) -> Frame:
    relation = sorted({*frame.relation, *into_relation}, key=by_index)
    arguments = [head, *[other for other in others if other is not head]]
    return replace(frame, relation=relation, arguments=arguments, further=True)


def _leads_to_a_name(head: Word) -> bool:
    """Or to a noun that one picks out: "the Pathfinder line", "the outskirts of Leeds", "such towns as Leeds"."""
    if (noun := _noun_after(head)) is None:
        return False
    if noun.tag == "CD":
        return len(noun.form) == len("1950") and noun.form.startswith(("1", "20")) and noun.form.isdigit()
    owners = [one for word in noun.all("prep") if word.form in ("of", "as") for one in word.all("pobj")]
    return any(map(_is_a_name, (noun, *noun.all("compound", "poss", "appos"), *owners)))


def _leads_to_a_thing(head: Word) -> bool:
    """A long phrase meets no other in the graph, and "in turn" or "at the same time" is only a turn of speech."""
    noun = _noun_after(head)
    if noun is None or head.head is None or head.index < head.head.index or len(head.subtree()) > _LONGEST_OBJECT:
        return False
    if noun.tag == "NN" and not noun.children and head.form != "into":
        return False
    return (noun.is_noun or noun.tag == "CD") and singular(noun) not in NAMES_NO_THING


def _noun_after(head: Word) -> Word | None:
    """Not "this Agreement", nor the "accordance" of "in accordance with"."""
    if head.form not in LINKS_TO_A_THING or head.relation not in _PREPOSITIONAL or head.child("conj"):
        return None
    if left_edge(head) is not head:  # "only in Peru", "such as Peru"
        return None
    noun = head.child("pobj")
    return None if noun is None or noun.child_in(("this",)) or noun.form in BETWEEN_PREPOSITIONS else noun


def _is_a_name(noun: Word) -> bool:
    """Or a month; not "Table 2"."""
    labelled = any(number.index > noun.index for number in noun.all("nummod"))
    return noun.tag in ("NNP", "NNPS") and (noun.form in MONTHS or not labelled)
