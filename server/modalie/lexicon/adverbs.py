"""Adverbs and adjectives that limit or hedge a claim."""

from modalie.lexicon import words

# With these the event did not happen, or hardly.
UNDOING_ADVERBS = words(
    "almost nearly hardly scarcely rarely seldom falsely wrongly mistakenly erroneously incorrectly"
)
# With these it fell short.
FAILING_ADVERBS = words(
    """poorly badly weakly marginally minimally negligibly insignificantly unsuccessfully inadequately insufficiently
    incompletely imperfectly improperly inconsistently inaccurately ineffectively inefficiently sparsely"""
)
# The claim does not hold without these.
LIMITING_ADVERBS = (UNDOING_ADVERBS | FAILING_ADVERBS) | words(
    """barely infrequently partly partially formerly once only solely virtually ostensibly nominally half tentatively
    provisionally preliminarily conditionally"""
)
LESSENING_ADVERBS = words("less little least")
HEDGING_ADJECTIVES = words(
    """alleged suspected supposed purported presumed putative possible probable likely potential plausible expected
    apparent false fake hypothetical"""
)
SHORT_ADVERBS = words("often always very well perhaps already later first soon")
