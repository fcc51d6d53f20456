"""Why a statement is no plain fact: the words that made it so, or else the reason."""

import re
from collections import defaultdict

from modalie.records import Result, Triple

_OF_A_TRIPLE = re.compile(r"triple ([1-9][0-9]{0,8}) is not asserted: (.+)", re.DOTALL)  # see `warning_of`
_RULES = {
    "it is said not to have happened": "without_doing not_by_doing yet_to_come fail_to prevented_from",
    "it is called false": "myth_that false_that",
    "it follows “too” or “enough”": "too_or_enough",
    "it lays down how things stand": "stipulation",
    "it stands under “necessarily”": "necessarily",
    "it seems to stand under a modal verb": "untagged_modal",
    "it lies in the future": "scheduled",
    "it stands in a scenario": "scenario",
    "it is an instruction": "imperative instruction_to_you",
    "it would follow from an instruction": "result_of_a_command joined_to_a_command",
    "it is one of several alternatives": "alternative_verbs alternative_argument alternative_items",
    "it is itself a condition": "conditional_clause",
    "it stands in a “whether” clause": "whether_clause",
    "it is a question": "question indirect_question",
    "it is a purpose": "purpose infinitive_alone with_a_view_to means_to",
    "it is only a charge": "charged_with",
    "it names a time that may not come": "time_clause gerund_of_time step_of_a_plan",
    "it only picks out a kind, which may not exist": "on_a_kind on_any_or_every on_whoever_it_is on_a_denied_noun",
    "it stands under a word that does not vouch for it": "embedded_clause other_gerund other_marker doubted_noun",
    "the text does not say that it was shown or is known": "shown_that factive_verb",
    "it is only as sure as the clause that it hangs on": "by_doing infinitive_of_result participle_clause "
    "unknown_link cause_to",
    "it is only hoped for": "hopefully wish_for_another",
    "a form’s answer denies it or leaves it open": "form_answer",
    "its box is not ticked": "unticked_box",
    "the lead-in of its list is hedged": "hedged_lead_in",
    "the next sentence withdraws it": "withdrawn",
    "a heading or an earlier sentence sets it up as a supposition": "suspended",
    "it stands in a quotation": "quotation speaker_label",
    "a part of it is hedged": "dropped_hedging_adjective hedged_argument elliptical_modal",
    "the system that extracted it said so": "source_negation source_possibility source_context source_attribution "
    "source_condition",
}
REASON_OF_RULE = {rule: reason for reason, rules in _RULES.items() for rule in rules.split()}
# For the other rules, and for results that were stored without `why`.
_RULE_OF_BASIS = {
    "alternative": "alternative_verbs",
    "restriction": "on_a_kind",
    "question": "question",
    "embedded": "embedded_clause",
    "quotation": "quotation",
    "context": "suspended",
    "stipulation": "stipulation",
}


def deciding_triggers(triple: Triple, result: Result) -> list[int]:
    """Not those of a clause above it, whose meaning did not reach it."""
    meanings = ((at, (*result.triggers[at].effects, *result.triggers[at].functions)) for at in triple.triggers)
    return [at for at, meaning in meanings if any(one in triple.basis for one in meaning)]


def reasons_for(triple: Triple, result: Result, has_trigger: bool, has_warning: bool) -> list[str]:
    """Besides its triggers. A negation, a condition, an attribution and a warning speak for themselves."""
    rules = [rule for rule in triple.why if rule in REASON_OF_RULE]
    if not rules and "model" not in triple.why:
        rules = [_RULE_OF_BASIS[one] for one in triple.basis if one in _RULE_OF_BASIS]
        rules += ["conditional_clause"] * ("condition" in triple.basis and triple.condition is None)
    reasons = list(dict.fromkeys(REASON_OF_RULE[rule] for rule in rules))
    if "unjudged" in triple.basis and not has_warning:  # in results that were stored before each had one
        return [*reasons, "the model is not sure of it"]
    if has_trigger or reasons or (triple.hasFactualityRating == "true" and not triple.template):
        return reasons
    if "model" in triple.why:
        return ["the model reads it so"]
    # In a list's item, or without a sentence, the word that decided is not among the record's triggers.
    return ["the wording of its clause or its lead-in" if result.sentence else "its own wording"]


def warnings_by_triple(result: Result) -> dict[int | None, list[str]]:
    """By the triple's index. Those of the whole sentence are under None."""
    found: dict[int | None, list[str]] = defaultdict(list)
    for warning in result.warnings:
        match = _OF_A_TRIPLE.fullmatch(warning)
        if match and int(match[1]) <= len(result.triples):
            found[int(match[1]) - 1].append(f"Not asserted: {match[2]}")
        else:
            found[None].append(warning)
    return found
