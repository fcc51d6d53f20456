"""Words that deny, exclude or except."""

from modalie.lexicon import words
from modalie.lexicon.function_words import NOT_NEVER_NO

NEGATIVE_PRONOUNS = {
    "none": "any",
    "nothing": "anything",
    "nobody": "anybody",
    "noone": "anyone",
    "nowhere": "anywhere",
    "neither": "either",
}
NEGATION_WORDS = words("not never nowhere neither nor longer more")
# No clause or phrase is negative in a sentence without one of these.
NEGATIVES = NOT_NEVER_NO.union(NEGATIVE_PRONOUNS, ("nor", "zero"))
ENDS_OF_EXCLUDERS = words("nor neither from but than of not never to")
FOCUS_ADVERBS = words("only just merely simply solely least surprisingly unexpectedly unlike")
OCCASIONS_AFTER_NO = words(
    "case circumstance circumstances event time point means way account condition conditions stage"
)
SIGNIFYING = words("mean signify imply constitute equal")
SIGNIFYING_IF_MODAL = words("indicate suggest signal count amount")
EXCEPTIONS = words("except excepting excluding barring")
EXCEPTION_PHRASES = (("other", "than"), ("apart", "from"), ("aside", "from"), ("exception", "of"), ("save", "for"))
EXCEPTION_OPENERS = EXCEPTIONS | {first for first, _ in EXCEPTION_PHRASES}
CONTRASTS = NEGATIVES | words("but rather instead unlike far opposed place lieu")
EXCLUDERS = (["rather", "than"], ["instead", "of"], ["but", "not"], ["and", "not"], ["not"])
ABSENT = words("lacking missing absent unavailable elusive")
DENYING_BY_ITSELF = words("lack")  # "lacks it" is "does not have it"
