"""What the sentence says around a triple's arguments, and the triple left out."""

import re

from modalie.alignment.placement import EMPTY, Field, cut
from modalie.events.reading import ALTERNATIVE, EMBEDDED, NOT, conditioned_on
from modalie.events.rule import Answer, rule
from modalie.events.triggers import trigger_layers
from modalie.lexicon.adverbs import HEDGING_ADJECTIVES
from modalie.lexicon.function_words import OR, PREPOSITIONS
from modalie.lexicon.negatives import (
    CONTRASTS,
    EXCEPTION_OPENERS,
    EXCEPTION_PHRASES,
    EXCEPTIONS,
    EXCLUDERS,
    NEGATIVE_PRONOUNS,
)
from modalie.lexicon.quantifiers import FEW, LIMITING_QUANTIFIERS, OPEN_ENDED_AMOUNTS
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import SUBJECTS, branch_towards, form_at, left_edge, phrase_text, subject_of
from modalie.syntax.negation import has_negative_argument, is_excepted, is_excluded, is_negative_phrase, negation_words
from modalie.syntax.provisos import limits_a_norm
from modalie.triples.cases import Aligned


def _chain(head: Word, event: Word) -> list[Word]:
    """From an argument up to the verb, or up to another clause: its conjuncts and prepositions on the way."""
    chain = [head]
    for word in head.ancestors():
        if word is event or word.is_verb or chain[-1].relation not in ("conj", "pobj", "appos"):
            break
        chain.append(word)
    return chain


def _polarity(analysis: Analysis, event: Word, fields: list[Field], kept: set[Word]) -> bool | None:
    """Whether the side of a contrast that the triple keeps is denied; None where the clause decides."""
    if not analysis.find(CONTRASTS):
        return None
    for field in fields:
        head = field.head
        if head is None or (event.relation == "relcl" and head.index < event.index) or head in event.ancestors():
            continue
        if _excluder_length(field) and field.found[0].index > event.index + 1:
            return True
        for word in _chain(head, event):
            edge = left_edge(word)
            edge = (
                analysis.words[edge.index + 1] if edge.form in ("not", "neither", "nor") and edge is not word else edge
            )
            if word.relation == "conj" and word.head in kept and word.head not in (event, *event.ancestors()):
                continue
            if is_excluded(analysis, edge) and analysis.words[edge.index - 1] not in {
                word for other in fields for word in other.found[2:]
            }:
                return True
            if is_excepted(word):
                return not is_negative_phrase(analysis, word.first_conjunct())
            if word.form == "unlike" and word.index < event.index:
                return True
            if word.relation == "conj" and word.coordinator == "but" and not is_negative_phrase(analysis, word):
                return False if _is_contrast(event, word) else None
        if _lost_its_negative(analysis, field, head, kept):
            return True
    return None


def _is_contrast(event: Word, conjunct: Word) -> bool:
    """As in "comes not from A but from B" """
    first = conjunct.first_conjunct()
    return branch_towards(event, first) is not None and first.relation not in SUBJECTS


def _lost_its_negative(analysis: Analysis, field: Field, head: Word, kept: set[Word]) -> bool:
    """As in "binds to no receptor". "With no side effects" denies only a triple that dropped the "no"."""
    noun = head.child("pobj") if head.relation in ("prep", "agent") else head
    if noun is None or noun.first_conjunct().relation != "pobj" or not is_negative_phrase(analysis, noun):
        return False
    preposition = noun.first_conjunct().head
    negative = noun.child_in(("no", "neither")) or noun
    return negative not in kept or preposition is None or preposition.form not in ("with", "at", "for")


def _excluder_length(field: Field) -> int:
    for phrase in EXCLUDERS:
        if field.forms[: len(phrase)] == phrase and field.forms[len(phrase) : len(phrase) + 1] not in (
            ["only"],
            ["all"],
            ["every"],
        ):
            return len(phrase) if field.words[0] is not None else 0
    return 0


def without_negative(analysis: Analysis, field: Field) -> Field:
    """The argument of a denied triple: (No X; binds; Y) becomes (X, bind, Y), negated."""
    field = field.after(_excluder_length(field))
    forms, head = field.forms, field.head
    if forms[1:2] == ["no"] and forms[0] in PREPOSITIONS and forms[0] != "with" and forms[3:4] != ["than"]:
        start, end = field.spans[1]  # "in no event"
        return cut(field.text[:start] + "any" + field.text[end:])
    if not forms or (forms[0] != "no" and forms[0] not in NEGATIVE_PRONOUNS):
        return field
    if head is not None and head.is_noun and not is_negative_phrase(analysis, head):
        return field
    if forms[:2] == ["no", "one"]:
        return cut("anyone" + field.text[field.spans[1][1] :])
    if forms[1:2] == ["of"]:
        return field.after(2)
    if forms[0] == "no":
        return field if forms[2:3] == ["than"] else field.after(1)
    if forms[0] == "neither" and len(forms) > 1:
        rest = field.after(1)
        return cut(re.sub(r"\bnor\b", "or", rest.text)) if "nor" in forms else rest
    return cut(NEGATIVE_PRONOUNS[forms[0]] + field.text[field.spans[0][1] :])


def without_any_longer(objects: list[Field]) -> list[Field]:
    """Of a denied triple. "No longer" and "any longer" are part of its denial, and no argument."""
    return [field for field in objects if not _is_any_longer(field)] or [EMPTY]


def _is_any_longer(field: Field) -> bool:
    if field.forms in (["no", "more"], ["any", "more"]):  # not in "does not sell any more"
        return field.head is not None and field.head.relation == "advmod"
    return field.forms in (["no", "longer"], ["any", "longer"], ["anymore"])


@rule
def denied_argument(case: Aligned) -> Answer:
    """Negated, for the side of a contrast that is denied: The dye [binds] iron but not zinc."""
    object_, *further = case.placement.objects
    members = [one for one in further if one.head and one.head.relation == "conj" and not _excluder_length(one)]
    fields = [case.placement.subject, object_, *members]
    denied = _polarity(case.analysis, case.verb, fields, case.kept)
    if denied is None and has_negative_argument(case.analysis, case.verb) != (
        kept := has_negative_argument(case.analysis, case.verb, case.kept)
    ):
        denied = kept or bool(negation_words(case.analysis, case.verb))
    return None if denied is None else [NOT] * denied


@rule
def alternative_argument(case: Aligned) -> Answer:
    """Possible, unless it is denied, allowed or a capability: A virus or a toxin [caused] the rash."""
    one_only = case.analysis.find(OR) and _keeps_one_alternative(case.analysis, case.verb, case.kept)
    return [ALTERNATIVE] if one_only else None


@rule
def dropped_quantifier(case: Aligned) -> Answer:
    """A quantifier that the triple left out, as its condition: Few seedlings [survive] the winter."""
    if not case.analysis.find(LIMITING_QUANTIFIERS):
        return None
    return [
        conditioned_on(text) for head in case.heads if (text := _dropped_quantifier(case.analysis, head, case.kept))
    ]


@rule
def dropped_exception(case: Aligned) -> Answer:
    """An exception that the triple left out, as its condition: All states except the capital [signed] it."""
    if not case.analysis.find(EXCEPTION_OPENERS):
        return None
    return list(map(conditioned_on, _dropped_exceptions(case.analysis, case.verb, case.kept)))


@rule
def dropped_hedging_adjective(case: Aligned) -> Answer:
    """Speculation, where the triple left the adjective out: He [is] an alleged spy."""
    for word in case.analysis.find(HEDGING_ADJECTIVES):
        if (
            word not in case.kept
            and word.relation == "amod"
            and word.head in case.heads
            and word.head.relation == "attr"
        ):
            return [EMBEDDED]
    return None


@rule
def hedged_argument(case: Aligned) -> Answer:
    """The adverb's effect, for a triple that keeps the hedged part: The dye [binds] iron and possibly zinc."""
    layers = []
    for trigger in case.analysis.triggers:
        adverb = trigger.words[0]
        if adverb.tag == "RB" and trigger.record.effects[0] in ("speculation", "possible", "inferred", "reported"):
            for head in (head for head in case.heads if not head.is_verb):
                chain = _chain(head, case.verb)
                before = any(left_edge(word).index - 1 == adverb.index > case.verb.index for word in chain)
                if before or (adverb.head in chain and adverb.index < adverb.head.index):
                    layers += trigger_layers(case.analysis, trigger)
    return layers


@rule
def elliptical_modal(case: Aligned) -> Answer:
    """Speculation, for the subject of a bare modal: The first pump [leaks] oil, and the second may too."""
    return [EMBEDDED] if case.anchor.judged_by is not None and case.anchor.judged_by.tag == "MD" else None


def _keeps_one_alternative(analysis: Analysis, event: Word, kept: set[Word]) -> bool:
    for later, one, other in _alternatives(analysis):
        if (one in kept) != (other in kept):
            first = later.first_conjunct()
            if _belongs_to(first, event) and not _is_example(first) and not first.child_in(("any", "all", "every")):
                return True
    return False


@remembered
def _alternatives(analysis: Analysis) -> list[tuple[Word, Word, Word]]:
    """Each phrase after an "or", with the words that tell it from the one before."""
    return [
        (later, _core(later.head), _core(later))
        for later in analysis.words
        if later.coordinator in OR and later.head is not None and not later.is_verb
        if later.form not in OPEN_ENDED_AMOUNTS and not _renames(analysis, later.head, later)
    ]


def _core(conjunct: Word) -> Word:
    """As in "by cheque or by transfer": the preposition does not tell which one a triple keeps."""
    return (conjunct.child("pobj") or conjunct) if conjunct.form in PREPOSITIONS else conjunct


def _belongs_to(noun: Word, event: Word) -> bool:
    """The noun stands in the event's clause, in one above that lends it a subject, or at most in a participle's."""
    verb = next((above for above in noun.ancestors() if above.is_verb and above.relation != "acl"), None)
    if verb is event:
        return True
    return verb is not None and verb in event.ancestors() and event.relation != "relcl" and not event.child(*SUBJECTS)


def _is_example(first: Word) -> bool:
    """As in "metals such as zinc or tin corrode": each of them does."""
    above = first.head
    return above is not None and (above.form in ("like", "including") or above.child_in(("such",)) is not None)


def _renames(analysis: Analysis, earlier: Word, later: Word) -> bool:
    """As in "table salt, or halite, …" """
    joint = left_edge(later).index - 1
    if form_at(analysis, joint) != "or" or form_at(analysis, joint - 1) not in (",", "("):
        return False
    closed = form_at(analysis, later.subtree()[-1].index + 1) in (",", ")") or later.subtree()[-1].form in (",", ")")
    pair = (
        earlier.relation != "conj"
        and earlier.all("conj") == [later]
        and not later.child("conj")
        and not earlier.child("preconj")
    )
    return pair and later.is_noun and (closed or not later.child("det"))


def _dropped_quantifier(analysis: Analysis, head: Word, kept: set[Word]) -> str | None:
    """As in "few seedlings survive", "not all of the cells die" """
    noun = head.first_conjunct()
    if noun.relation == "pobj" and noun.head is not None and noun.head.form == "of" and noun.head.head is not None:
        noun = noun.head.head if not noun.head.head.is_noun else noun
    start = left_edge(noun).index
    for word in analysis.words[start : noun.index + 1]:
        before = form_at(analysis, word.index - 1)
        if word.form in FEW and word not in kept and word.index - start < 2 and before not in ("a", "the"):
            return analysis.quote(analysis.words[start], word)
        scarce = before == "not" or (before in ("hardly", "scarcely") and word.form == "any")
        if (
            word.form in ("all", "every", "many", "much", "any")
            and scarce
            and analysis.words[word.index - 1] not in kept
        ):
            return analysis.quote(analysis.words[word.index - 1], word)
    return None


def _dropped_exceptions(analysis: Analysis, event: Word, kept: set[Word]) -> list[str]:
    """As in "All provinces except the capital ratified it." """
    shared = subject_of(event)
    return [
        text
        for opener, text, verb, above in _exceptions(analysis)
        if opener not in kept and (verb is event or shared in above) and not limits_a_norm(analysis, opener, event)
    ]


@remembered
def _exceptions(analysis: Analysis) -> list[tuple[Word, str, Word | None, set[Word]]]:
    """Each one's first word and text, the verb of its clause, and all the words above it."""
    found = []
    for word in analysis.find(EXCEPTION_OPENERS):
        if word.form in EXCEPTIONS or (word.form, form_at(analysis, word.index + 1)) in EXCEPTION_PHRASES:
            top = word.head if word.head and (word.relation in ("mark", "pobj") or not word.children) else word
            verb = next((above for above in top.ancestors() if above.is_verb), None)
            found.append((word, phrase_text(analysis, top), verb, set(top.ancestors())))
    return found
