"""Words that join clauses."""

from modalie.lexicon import words
from modalie.lexicon.function_words import ENDS_OPEN, IF, NOT_NEVER_NO, OPEN_LEAD_IN

COMMITTING_MARKERS = frozenset(
    (*words("because since as although though while whilst whereas after given albeit now except"), "such that")
)
CONDITIONAL_MARKERS = IF | words("provided providing assuming supposing lest")
CONDITIONS_UNLESS_PAST = ("to the extent", "in cases where", "except where", "except when", "except if")
CONDITIONAL_PHRASES = (
    *("in the event", "in case", "on condition", "on the condition", "as long as", "so long as", "except as"),
    *CONDITIONS_UNLESS_PAST,
)
TEMPORAL_MARKERS = words("when whenever once until till wherever")
OPENS_A_CONDITION = IF | TEMPORAL_MARKERS | {"where", "provided"}
LEAVES_OPEN = ENDS_OPEN | OPEN_LEAD_IN | OPENS_A_CONDITION  # no sentence ends in one of these
TEMPORAL_PHRASES = ("as soon as", "every time", "each time", "any time")
MARKER_PHRASES = (*CONDITIONAL_PHRASES, *TEMPORAL_PHRASES, "as if", "as though", "so that", "such that")
MARKER_PARTICIPLES = words("provided providing assuming supposing given now")
CONDITIONAL_OPENINGS = (
    *("in the event of ", "in the event that ", "in case ", "subject to "),
    *("on condition ", "on the condition ", "to the extent that ", "except where ", "except when ", "except if "),
    *("given enough ", "given sufficient "),
)
# No phrase states a condition in a sentence without one of these.
SIGNS_OF_A_CONDITION = (
    CONDITIONAL_MARKERS
    | TEMPORAL_MARKERS
    | words(
        """event case cases condition subject long soon time where only barring permitting should had were extent given
        except must shall"""
    )
)
FACTS_IF_PAST = TEMPORAL_MARKERS.union(TEMPORAL_PHRASES, ("before",))
COMMITTING_PREPOSITIONS = words("despite since besides because due given")
PREPOSITIONS_OF_MEANS = words("by through in with")
CONDITIONAL_ADVERBS = ("otherwise", "in that case", "in which case", "if so", "if not", "failing that")
FAR_REACHING = NOT_NEVER_NO | IF | words("neither none without far whether ?")
RUN_ON_MARKS = (";", ":", "so", "—", "--")
ENDS_OF_A_CLAUSE = words("; . ... - -- but")
IF_OR_WHETHER = IF | {"whether"}
BEFORE_A_SENTENCE = frozenset(("", ".", ";", ":", "-", "--", "—", "...", "!", "(", '"', "then", "so", "but"))
SENTENCE_ADVERBS = words(
    """however therefore thus hence moreover furthermore nevertheless nonetheless instead indeed meanwhile so also
    then finally consequently accordingly additionally similarly likewise yet though too otherwise rather
    according"""
)
CONNECTING_PHRASES = frozenset(
    (
        *("in particular", "in contrast", "by contrast", "in turn", "in short", "as a result", "as a consequence"),
        *("in other words", "on the other hand", "on the one hand", "on the contrary"),
    )
)
CONNECTING_NOUNS = frozenset(phrase.rpartition(" ")[2] for phrase in CONNECTING_PHRASES)
PREPOSITIONAL_PARTICIPLES = words("according including based compared following given regarding concerning depending")
# These say how the sentence connects, not how the event went, so they go even under negation.
CONNECTING_ADVERBS = SENTENCE_ADVERBS | words(
    """still even again either anymore ever actually really simply just certainly clearly obviously definitely
    unfortunately now currently here there thereby surprisingly interestingly importantly notably when where how why
    that far please respectively together alone more before"""
)
# Where the model finds a condition, a phrase that opens with one of these is the likeliest to be it.
OPENERS_OF_A_CONDITION = (
    CONDITIONAL_MARKERS | TEMPORAL_MARKERS | words("upon without except subject only given absent where depending")
)
BOUNDS_OF_A_DUTY = words("before after while during following")  # failing those
CONCEDING = words("while although though notwithstanding despite regardless")
