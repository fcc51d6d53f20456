"""The wording of contracts, laws and standards, where *shall* and *will* do not always ask something of someone."""

from msgspec.structs import replace

from modalie.events.cases import Clause, Governor, Link, Modal
from modalie.events.reading import NOT, Layer, Reading, fold
from modalie.events.rule import Answer, rule
from modalie.events.triggers import trigger_layers
from modalie.lexicon import predicates
from modalie.lexicon.function_words import BE
from modalie.lexicon.legal import (
    ANSWERABLE,
    IN_FORCE,
    LIABILITIES,
    PARTIES,
    PROMISING,
    PROVISIONS,
    RESTRAINING,
    STANDARDS_OF_A_DUTY,
    TAKING_EFFECT,
)
from modalie.lexicon.triggers import REQUIREMENT_KEYWORDS
from modalie.records import Norm
from modalie.scheme import PLAIN_FACT, Template
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import clause_of, is_a_time, is_deemed, is_finite, is_passive, lemma, subject_of

_SURE = 0.8  # for what is asserted as it stands: a definition, "smoking is prohibited"
_FOR_A_DUTY = 4  # a duty that is missing from the list costs more than a row too many
_HINT_OF_A_DUTY = 0.03
_STANDARDS = tuple(f" {phrase}" for phrase in STANDARDS_OF_A_DUTY)
_SIGNS_OF_A_DUTY = frozenset(phrase.split()[-1] for phrase in STANDARDS_OF_A_DUTY) | {"within"}
_IN_FORCE_ITSELF = PROVISIONS | {"nothing", "right", "obligation", "sublicense", "sublicence"}
_NO_ACTS = PROMISING | {"be", "have", "grant", "consider", "believe"}


@rule
def requirement_keyword(case: Modal) -> Answer:
    """The norm that RFC 2119 gives the word, in capitals among lower case: The client MAY [send] a token."""
    layer = _keyword_layer(case.analysis, case.trigger.words[0])
    return [replace(layer, triggers=(case.trigger.index,))] if layer else None


def _keyword_layer(analysis: Analysis, word: Word) -> Layer | None:
    if word.text not in REQUIREMENT_KEYWORDS:
        return None
    around = analysis.words[max(word.index - 3, 0) : word.index + 4]
    if not any(other.text.islower() for other in around):  # a disclaimer in capitals
        return None
    effect, advice = REQUIREMENT_KEYWORDS[word.text]
    template: Template = "isRequiredTo" if effect == "required" else "isAllowedTo"
    return Layer(basis=(effect,), template=template, advice=advice, settled=True)


@rule
def definition(case: Modal) -> Answer:
    """Nothing, where the model is sure of a definition: "Goods" shall [mean] the items in the order."""
    guess = case.verb.guess
    defines = case.trigger.words[0].form in ("shall", "will") and lemma(case.verb) in predicates.DEFINING
    return [] if defines and guess is not None and guess.chance_of(PLAIN_FACT) > _SURE else None


@rule
def stipulation(case: Modal) -> Answer:
    """Inferred, where the model finds that it asks nothing: This Decision shall [enter] into force on 1 May."""
    form, verb, guess = case.trigger.words[0].form, case.verb, case.verb.guess
    layer = Layer("inferred", ("stipulation",), None, (case.trigger.index,), modal=True)
    if form in ("shall", "will") and case.denied and _is_about_liability(verb):
        return [replace(layer, settled=True)]  # "shall not be liable" frees, and must never read as a ban
    if form in ("shall", "will") and _is_about_its_own_effect(verb, denied=case.denied):
        return [replace(layer, settled=True)]
    legal = form == "shall" or (form == "will" and case.trigger.record.sense == "rules_norms")
    asks_nothing = guess is not None and guess.chance_of("inf") > _FOR_A_DUTY * guess.chance_of("req")
    return [layer] if (legal and asks_nothing and not _is_a_partys_act(verb)) or is_deemed(verb) else None


def _is_about_its_own_effect(verb: Word, *, denied: bool) -> bool:
    """As in "These terms shall govern", "Nothing herein shall limit that right"."""
    if (subject := subject_of(verb)) is None or lemma(verb) not in (TAKING_EFFECT if denied else IN_FORCE):
        return False
    if verb.child_in(("automatically",)) and lemma(verb) in IN_FORCE and not is_a_party(subject):
        return True
    return not _IN_FORCE_ITSELF.isdisjoint((subject.form, subject.form.removesuffix("s")))


def _is_about_liability(verb: Word) -> bool:
    if verb.form == "have":
        noun = verb.child("dobj")
        return noun is not None and noun.form in LIABILITIES and noun.trigger is None
    return verb.form == "bound" or (verb.form == "be" and verb.child_in(ANSWERABLE) is not None)


@rule
def promise(case: Modal) -> Answer:
    """`isRequiredTo`, for a party's *will* that the model takes for a duty at all: The parties will [meet] in May."""
    if case.trigger.words[0].form != "will" or not _is_a_partys_act(case.verb):
        return None
    return [Layer(basis=("required",), template="isRequiredTo", triggers=(case.trigger.index,), modal=True)]


def _is_a_partys_act(verb: Word) -> bool:
    if verb.guess is None or not is_a_party(subject_of(verb)) or verb.guess.chance_of("req") < _HINT_OF_A_DUTY:
        return False
    return not is_passive(verb) and (lemma(verb) not in ("be", "have") or _answers_for_a_thing(verb))


@rule
def responsibility(case: Clause) -> Answer:
    """`isRequiredTo`, or optional where it is denied: The Customer [is] responsible for all taxes."""
    if "responsible" not in case.analysis.by_form or case.triggers or case.verb.form not in ("is", "are"):
        return None
    if not _answers_for_a_thing(case.verb) or not is_a_party(subject_of(case.verb)):
        return None
    # Its denial is among the layers already, and belongs outside the duty: this takes it back and adds it there.
    denial = [NOT] * case.denied
    return [*denial, Layer(basis=("required",), template="isRequiredTo", settled=True), *denial]


def _answers_for_a_thing(verb: Word) -> bool:
    """In "is responsible for paying it", the duty is that of "paying"."""
    word = verb.child_in(("responsible",))
    matter = word.child_in(("for",)) if word is not None else None
    return matter is not None and not matter.child("pcomp")


@rule
def present_duty(case: Clause) -> Answer:
    """`isRequiredTo` and inferred, for a party's act with a deadline or a standard: The Buyer [pays] within 30 days."""
    analysis, verb = case.analysis, case.verb
    if not analysis.find(_SIGNS_OF_A_DUTY) or verb.first_conjunct().head is not None:
        return None
    present = verb.tag in ("VBZ", "VBP") and not verb.child("aux", "auxpass") and lemma(verb) not in _NO_ACTS
    if not present or verb.trigger or verb.triggers_nearby or not is_a_party(subject_of(verb)):
        return None
    due = any(_sets_a_standard(analysis, word) for word in analysis.find(_SIGNS_OF_A_DUTY) if clause_of(word) is verb)
    return [Layer("inferred", ("required", "inferred"), "isRequiredTo", settled=True)] if due else None


def _sets_a_standard(analysis: Analysis, word: Word) -> bool:
    if word.form == "within":
        return is_a_time(word.child("pobj") or word)
    return f" {' '.join(analysis.forms[max(word.index - 3, 0) : word.index + 1])}".endswith(_STANDARDS)


@rule
def not_restrained(link: Link) -> Answer:
    """`isAllowedTo`: Nothing in this Agreement prevents the Buyer from [selling] the goods."""
    verb = clause_of(link.above)
    if link.above.form != "from" or lemma(verb) not in RESTRAINING or (subject := subject_of(verb)) is None:
        return None
    legal = any(word.form in PROVISIONS or word.form == "herein" for word in subject.subtree())
    free = Layer(basis=("allowed",), template="isAllowedTo", settled=True)
    return [free] if legal and link.reach.reading(verb).denies else None


def is_a_party(subject: Word | None) -> bool:
    """As in "the Buyer", "each party"; not "the Labour Party", or "the Company" of an annual report."""
    if subject is None or subject.form == "company" or subject.child("compound"):
        return False
    if subject.form in ("party", "parties"):
        return subject.form == "parties" or subject.child_in(("each", "either", "neither")) is not None
    return subject.form.removesuffix("s") in PARTIES and subject.text.istitle()


def without_shall(case: Governor, around: list[Layer]) -> list[Layer]:
    """In "shall have the right to" and "shall not be required to", the norm is the inner one alone."""
    if case.trigger.record.effects[0] not in ("required", "allowed"):
        return around
    shall = {one.index for one in case.reach.analysis.triggers if one.words[0].form == "shall"}
    will = {one.index for one in case.reach.analysis.triggers if one.words[0].form == "will"}
    dropped = shall | will if case.trigger.record.sense == "rules_norms" else shall
    return [layer for layer in around if len(layer.triggers) != 1 or layer.triggers[0] not in dropped]


def norm_as_predicate(analysis: Analysis, verb: Word, reading: Reading) -> Norm | None:
    """In "Smoking is prohibited" and "the field is REQUIRED", the relation keeps its verb, and has the word's norm."""
    word = (
        (verb.child("acomp") if verb.form in BE else verb if is_passive(verb) else None)
        if not reading.template
        else None
    )
    if not is_finite(verb.first_conjunct()) or verb.relation == "advcl":  # "the extent permitted", "if it is required"
        return None
    mentioned = verb.first_conjunct().relation in ("relcl", "acl", "pcomp", "advcl")  # "any tax that is required"
    if word is None or word.child("xcomp", "ccomp") or verb.child("xcomp", "ccomp"):
        return None
    if (keyword := _keyword_layer(analysis, word)) is not None:
        layers = [keyword]
    elif mentioned:
        return None
    elif (trigger := word.trigger) and trigger.record.sense == "rules_norms" and trigger.record.score > _SURE:
        layers = trigger_layers(analysis, trigger)
    else:
        return None
    if word.form == "optional":
        return None if reading.negated else "optional"
    inside = bool(layers[0].advice)  # "is not recommended" discourages, where "is not required" only frees
    return fold([*[NOT] * (reading.negated and inside), *layers, *[NOT] * (reading.negated and not inside)]).norm
