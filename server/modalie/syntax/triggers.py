"""Where a trigger stands in the tree, and which clauses are its events."""

from modalie.lexicon.function_words import BE
from modalie.lexicon.legal import ENABLING
from modalie.lexicon.nouns import THE_WRITER, THESE_PAGES
from modalie.lexicon.triggers import LIGHT_VERBS, LINKING_VERBS, NEEDED
from modalie.syntax.analysis import Analysis, TriggerInTree, Word, by_index
from modalie.syntax.grammar import (
    PREDICATIVES,
    SUBJECTS,
    auxiliaries,
    branch_towards,
    form_at,
    has_modal,
    heads_clause,
    is_finite,
    is_infinitive,
    is_passive,
    left_edge,
    lemma,
    singular,
    subject_of,
)


def head_word(trigger: TriggerInTree) -> Word:
    inside = trigger.words
    for word in inside:
        if word.head not in inside:
            return word
    return inside[0]


def stands_in_clause(trigger: TriggerInTree) -> bool:
    """An auxiliary or adverbial is part of its event's clause. Any other trigger governs a clause below it."""
    word = head_word(trigger)
    if word.child("xcomp", "ccomp"):
        return False
    return word.tag in ("MD", "RB", "RBR") or word.relation in ("aux", "auxpass", "advmod", "prep")


def host(trigger: TriggerInTree) -> Word | None:
    """The verb whose modals and negation bear on a governing trigger: "is" in "is not able", "has" in "has no plan"."""
    word = head_word(trigger)
    word = word if word.is_verb else word.first_conjunct()
    above = word.head
    if word.is_verb or word.tag == "MD" or above is None or word.child("aux", "auxpass", *SUBJECTS):
        return word
    if word.relation in PREDICATIVES or (word.relation == "ccomp" and above.is_verb):
        return above
    if word.relation in ("dobj", "nsubj") and (above.form in LIGHT_VERBS or lemma(above) in LIGHT_VERBS):
        return above if word.relation == "dobj" or above.form in BE else None
    return None


def takes_as_event(trigger: TriggerInTree, clause: Word, opener: str = "") -> bool:
    """Whether a clause below a trigger is its event, rather than its purpose or a relative clause."""
    word = head_word(trigger)
    if is_infinitive(clause) and names_the_thing_needed(trigger):
        return False
    if clause in trigger.events or clause.relation in ("ccomp", "xcomp", "csubj", "csubjpass"):
        return True
    if clause.relation == "pcomp":
        return opener in ("of", "at", "from", "to", "on", "against") and not trigger.events
    if is_infinitive(clause):
        follows = word.index < left_edge(clause).index <= word.index + 1
        return clause.relation == "acl" or (follows and not any(event.is_verb for event in trigger.events))
    return opener == "that" and word.is_noun and clause.child(*SUBJECTS) is not None


def names_the_thing_needed(trigger: TriggerInTree) -> bool:
    """As in "Monitoring is recommended to improve Y" asks for monitoring, and requires nothing of it."""
    word, verb = head_word(trigger), host(trigger)
    if word.relation == "amod" and word.form in NEEDED:  # "all permits necessary to build it"
        return True
    subject = subject_of(verb) if verb is not None else None
    if trigger.record.effects[0] not in ("required", "desires") or subject is None or subject.form in ("it", "there"):
        return False
    if not (word.tag == "JJ" or is_passive(word)):
        return False
    mass = word.form == "recommended" and subject.tag in ("NN", "VBG")
    return word.form in NEEDED or mass or subject in trigger.events


def is_passing_remark(analysis: Analysis, trigger: TriggerInTree) -> bool:
    """As in ", as the law requires,": it governs nothing outside its commas."""
    word = head_word(trigger)
    closed = form_at(analysis, word.index + 1) in (",", ".", ")")
    opening = left_edge(word)
    return (
        closed
        and word.relation == "advcl"
        and "as" in (opening.form, form_at(analysis, opening.index - 1))
        and not is_proposition(trigger)
    )


def is_proposition(trigger: TriggerInTree) -> bool:
    """Knowledge is about a whole claim, so a template or negation around it does not reach the event."""
    return not trigger.record.functions and trigger.record.effects[0] in ("speculation", "inferred", "reported")


def wish_of_another(trigger: TriggerInTree, event: Word) -> bool:
    """As in "Hopefully it holds", "we hope that X binds Y": the event's subject holds no wish or plan."""
    if trigger.record.effects[0] not in ("desires", "intends"):
        return False
    word = head_word(trigger)
    if word.tag == "MD" and (subject := subject_of(event)) and is_the_writer(subject):
        return False  # "we will compare"
    if word.tag == "RB" or subject_of(event) is not None:
        return True
    if word.is_verb:
        return word.child("dobj") is not None and lemma(word) in ("want", "wish", "like", "prefer", "desire")
    return trigger.record.effects[0] == "desires" and word.form.endswith("able")


def is_the_writer(source: Word) -> bool:
    if source.form in THE_WRITER and source.text != "US" and not source.child("prep"):
        return source.form != "one" or (source.head is not None and has_modal(source.head))
    this = source.child_in(("this", "present", "our", "my")) is not None
    return this and (singular(source) in THESE_PAGES or singular(source) in ("result", "data", "finding", "knowledge"))


def is_linked(trigger: TriggerInTree, event: Word) -> bool:
    """The model's link from a governing trigger, unless the trigger is a noun in the event's own subject or object."""
    if (
        event not in trigger.events
        or stands_in_clause(trigger)
        or (is_infinitive(event) and names_the_thing_needed(trigger))
    ):
        return False
    word = head_word(trigger)
    branch = branch_towards(event, word)
    return not (word.is_noun and branch is not None and branch.relation in (*SUBJECTS, "dobj"))


def trigger_above(clause: Word, above: Word, opener: str) -> TriggerInTree | None:
    """The trigger whose complement the clause is: on the word above, or on the predicate or subject of "be"."""
    if not above.triggers_nearby:
        return None
    candidates = [above]
    if lemma(above) in LINKING_VERBS:
        complements = above.all(*PREDICATIVES, "dobj", "ccomp")
        candidates[:0] = [word for word in complements if not heads_clause(word) or word.tag == "JJ"]
        candidates += above.all("nsubj") if above.form in BE and not above.child(*PREDICATIVES) else []
    triggers = (word.trigger for word in candidates if word is not clause and word.trigger is not None)
    return next((trigger for trigger in triggers if takes_as_event(trigger, clause, opener)), None)


def triggers_in_clause(verb: Word, group: list[Word]) -> list[TriggerInTree]:
    nearby = set(verb.reached_by)
    for word in group + verb.all(*PREDICATIVES):
        nearby.update(word.triggers_nearby)
    return sorted([trigger for trigger in nearby if _bears_on(trigger, verb, group)], key=by_index) if nearby else []


def _bears_on(trigger: TriggerInTree, verb: Word, group: list[Word]) -> bool:
    if verb in trigger.words or not stands_in_clause(trigger):
        return False
    word = head_word(trigger)
    if word in group:
        return True
    if verb in trigger.events:  # a verb with a tense of its own takes no other auxiliary
        own_tense = verb.tag == "VBZ" or (
            is_finite(verb) and (auxiliaries(verb) or verb.child("dobj")) and verb.tag != "VBP"
        )
        anothers = verb.head is not None and verb.relation != "conj" and lemma(verb.head) in ENABLING
        return word.tag != "MD" or not (own_tense or anothers or verb.index < word.index)
    above = word.head
    if above is None or above.head is not verb or word.tag != "RB":
        return False
    # "is probably a receptor", "most likely binds"
    return above.relation in (*PREDICATIVES, "advmod") and trigger.record.effects[0] in (
        "speculation",
        "inferred",
        "reported",
    )
