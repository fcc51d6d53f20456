"""Kinds of trigger. The model finds triggers; these lists only sort those that it has found."""

from modalie.lexicon import words
from modalie.lexicon.function_words import BE, HAVE

SEEMING = words("seem appear")
ADVICE_STEMS = (
    "had better",
    "'d better",
    *"should ought recommend advis inadvis encourag discourag urg suggest".split(),
)
FEASIBILITY_STEMS = tuple("can could possib impossib feasib infeasib unfeasib enabl allow permit let".split())
# "We do not think that X" is a guess that X is not so. "They did not say that X" leaves X open.
RAISES_NEGATION = words(
    """think believe expect suppose anticipate predict project consider seem appear likely probable plausible
    possible go going will would bound deem feel"""
)
WRITERS_OWN_IN_PASSIVE = words(
    """assume expect infer conclude deduce predict anticipate hypothesize hypothesise presume suppose project
    indicate imply hope bind"""
)
EVIDENTIAL = words("suggest indicate imply mean predict point hint follow tend seem appear go have look sound")
HEARSAY = words("reportedly allegedly supposedly purportedly reputedly")
LEARNING = words("hear read gather")  # the subject only received the report
NEEDED = words("needed necessary essential crucial critical vital indispensable unnecessary desirable")
LIGHT_VERBS = BE | HAVE | words("possess exhibit show demonstrate display retain gain acquire provide offer give make")
STANDS_FOR_BE = SEEMING | words("consider deem think believe presume assume report say")
LINKING_VERBS = SEEMING | words("be have become remain make find")
# By definition no triggers: they commit the writer to their clause, or to its denial.
NEVER_TRIGGERS = words(
    """show find demonstrate confirm reveal prove know realise realize regret unaware begin manage refrain prevent
    false untrue"""
)
# The model can take these for plans, which would turn their meaning around.
OPPOSING = words("object oppose resist")
# The effect "none" makes a plain fact, so other triggers have it only in remarks such as "it has to be noted".
REMARKING_STEMS = tuple("thank acknowledg note mention point emphasi stress say said admit express".split())

# RFC 2119's key words, where they are written in capitals: the effect, and whether it is only advice.
REQUIREMENT_KEYWORDS = {
    **dict.fromkeys(("MUST", "SHALL", "REQUIRED"), ("required", False)),
    **dict.fromkeys(("SHOULD", "RECOMMENDED"), ("required", True)),
    "MAY": ("allowed", False),
    "OPTIONAL": ("allowed", False),
}
ATTEMPT_STEMS = ("attempt", "try", "tri", "seek", "sought", "endeavo", "effort", "striv")
