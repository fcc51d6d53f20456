"""The rules that add to an event's reading what depends on a triple, in the order in which they are asked."""

from modalie.triples import arguments, certainty, doubts, source_knowledge

# It overrules the polarity of the event's own clause.
POLARITY = (arguments.denied_argument,)

# All that answer.
ARGUMENTS = (
    arguments.alternative_argument,
    arguments.dropped_quantifier,
    arguments.dropped_exception,
    arguments.dropped_hedging_adjective,
    arguments.hedged_argument,
    arguments.elliptical_modal,
)

# All that answer, given the reading so far.
SOURCE_KNOWLEDGE = (
    source_knowledge.source_negation,
    source_knowledge.source_possibility,
    source_knowledge.source_context,
    source_knowledge.source_attribution,
    source_knowledge.source_condition,
)

# All that answer, given the reading so far. Each adds a warning.
DOUBTS = (
    doubts.verb_not_found,
    doubts.no_verb,
    doubts.only_an_auxiliary,
    doubts.no_subject,
    doubts.other_subject,
    certainty.unsure_subject,
    doubts.other_object,
    doubts.subject_not_found,
    doubts.object_not_found,
    doubts.article_as_object,
    doubts.unread_negation,
    doubts.misread_verb,
    doubts.loose_if,
    doubts.lost_condition,
    doubts.after_supposition,
    doubts.supposed_subject,
    doubts.read_in_parts,
    doubts.lossy_format,
)

# Those of them that hold whatever its arguments are. `judge` weighs the arguments itself.
DOUBTS_OF_THE_VERB = (
    doubts.misread_verb,
    doubts.loose_if,
    doubts.lost_condition,
    doubts.supposed_subject,
    doubts.read_in_parts,
)
