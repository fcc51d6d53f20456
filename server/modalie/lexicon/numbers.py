"""Numbers in words, and the words that make a number a bound."""

from modalie.lexicon import words

_BELOW_TWENTY = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: number for number, word in enumerate(_BELOW_TWENTY.split())}
NUMBER_WORDS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}
# Powers of ten.
SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "bn": 9, "trillion": 12}
# "5m people" has no metres.
COUNTED_IN_MILLIONS = words("people users customers viewers visitors children homes households jobs shares copies")
SCALES_OF_MONEY = {"k": 3, "m": 6, "mm": 6, "mn": 6, "b": 9, "tn": 12}  # "$5m"


def _phrases(text: str) -> frozenset[str]:
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


ABOVE = _phrases(
    """>, ≥, ⩾, ≧, ≳, ≫, >=, > =, >/=, > or =, above, over, beyond, at least, more than, greater than, higher than,
    larger than, longer than, older than, thicker than, faster than, later than, in excess of, upwards of, exceed,
    exceeds, exceeded, exceeding, minimum of, greater than or equal to, at or above"""
)
BELOW = _phrases(
    """<, ≤, ⩽, ≦, ≲, ≪, <=, < =, </=, < or =, below, under, within, at most, up to, less than, fewer than, lower than,
    smaller than, shorter than, younger than, thinner than, slower than, earlier than, maximum of,
    less than or equal to, at or below"""
)
OR_ABOVE = words("more above over higher greater larger longer older")
OR_BELOW = words("less fewer below under lower smaller shorter younger")
ROUGHLY = words("about around approximately approx. roughly nearly almost ca. ~ ∼ ≈")
# After these, "over" and "under" compare: "for over 5 years", but "spread over 5 years", "under 5 V".
BEFORE_A_COMPARISON = words("for of in at to by just well aged is are was were be took takes lasted with")
# After these, "from 3 to 5" gives two values, not a range.
STEMS_OF_CHANGE = words(
    """increas decreas reduc improv declin drop rose rise rising rais fell fall grew grown lowered shift chang jump
    boost"""
)
BEFORE_A_DECADE = ("the ", "their ", "his ", "her ", "early ", "late ", "mid-", "'", "’")
