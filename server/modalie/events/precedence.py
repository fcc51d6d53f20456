"""Every rule that reads an event, in the order in which they are asked.

An event's layers are those of its own clause (`MODALS`, `DENIALS`, `OWN_CLAUSE`), then those of its link to the clause
above (`LINKS`), then those from around its sentence (`DOCUMENT`). `triples.precedence` goes on from there.
"""

from modalie.events import (
    abilities,
    adverbials,
    clause,
    complements,
    conditions,
    document,
    future,
    gerunds,
    governors,
    links,
    norms,
    relatives,
    stance,
)
from modalie.events.rule import Group

# For each modal auxiliary or adverb of the clause, the first that answers.
MODALS = (
    norms.requirement_keyword,
    norms.definition,
    norms.stipulation,
    norms.promise,
    clause.polite_modal,
    clause.necessarily,
    clause.hopefully,
    clause.ceiling,
    clause.modal_word,
)

# The first that answers.
DENIALS = (clause.excluded_conjunct, clause.negation_word, clause.no_occasion, clause.negative_argument)

# All that answer, innermost first.
OWN_CLAUSE = (
    norms.responsibility,
    norms.present_duty,
    clause.untagged_modal,
    future.scheduled,
    stance.cited_source,
    stance.scenario,
    stance.otherwise,
    stance.instruction_to_you,
    clause.alternative_verbs,
    conditions.condition,
)

# For a trigger that governs the clause, the first that answers.
GOVERNORS = (
    governors.wish_for_another,
    governors.claim_or_report,
    governors.advised_against,
    governors.letting_another,
    abilities.ability_in_question,
    abilities.scant_ability,
    governors.governing_trigger,
)

# For an infinitive that is no complement, the first that answers.
INFINITIVES = (
    adverbials.actual_use,
    adverbials.infinitive_of_result,
    adverbials.purpose,
)

# For a later conjunct with a subject of its own, where `LINKS` found a command.
CONJUNCTS = (links.joined_to_a_command,)

RESTRICTIONS = Group(
    relatives.restricts,
    (
        relatives.on_a_denied_noun,
        relatives.on_any_or_every,
        relatives.on_whoever_it_is,
        abilities.sought_ability,
        relatives.on_a_kind,
    ),
)

# The first that answers. A clause is a speculation unless a rule knows that its link commits the writer.
LINKS = (
    links.conditional_clause,
    links.whether_clause,
    Group(
        links.stands_alone,
        (links.question, links.infinitive_alone, links.imperative, links.result_of_a_command, links.main_clause),
    ),
    links.apposition,
    links.word_in_a_clause,
    links.excluded_clause,
    abilities.asked_how_able,
    links.how_or_why_clause,
    links.yet_to_come,
    Group(
        gerunds.follows_a_preposition,
        (
            norms.not_restrained,
            gerunds.without_doing,
            gerunds.not_by_doing,
            gerunds.with_a_view_to,
            gerunds.despite_doing,
            gerunds.gerund_of_time,
            gerunds.charged_with,
            gerunds.gerund_under_a_trigger,
            gerunds.prevented_from,
            gerunds.by_doing,
            gerunds.other_gerund,
        ),
    ),
    links.clause_under_a_trigger,
    adverbials.too_or_enough,
    Group(
        adverbials.is_adverbial,
        (
            Group(adverbials.is_infinitive_clause, INFINITIVES),
            adverbials.step_of_a_plan,
            adverbials.committing_clause,
            adverbials.time_clause,
            abilities.so_that_able,
            adverbials.other_marker,
            adverbials.participle_clause,
        ),
    ),
    Group(
        relatives.is_on_a_noun,
        (
            Group(adverbials.is_infinitive_clause, (relatives.first_to, relatives.means_to)),
            relatives.cleft,
            RESTRICTIONS,
            relatives.relative_clause,
        ),
    ),
    Group(
        complements.is_complement,
        (
            complements.indirect_question,
            complements.given_that,
            Group(
                complements.is_tensed_under_a_noun,
                (
                    complements.myth_that,
                    complements.the_case_that,
                    complements.doubted_noun,
                    complements.fact_that,
                    complements.relative_without_a_gap,
                ),
            ),
            Group(
                complements.is_tensed_under_a_predicate,
                (
                    complements.false_that,
                    complements.true_that,
                    complements.factive_verb,
                    complements.shown_that,
                ),
            ),
            Group(
                complements.is_untensed_under_a_predicate,
                (
                    complements.fail_to,
                    complements.manage_to,
                    complements.cause_to,
                ),
            ),
            complements.embedded_clause,
        ),
    ),
    links.unknown_link,
)

# All that answer, innermost first.
DOCUMENT = (
    document.form_answer,
    document.items_as_condition,
    document.lead_in_as_condition,
    document.closing_condition,
    document.answer_to_what_if,
    document.alternative_items,
    document.hedged_lead_in,
    document.unticked_box,
    document.withdrawn,
    document.suspended,
    document.quotation,
    document.speaker_label,
)
