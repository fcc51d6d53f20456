"""Signs that what is said of a coordination is said of its members together."""

from modalie.lexicon import words

# What is said of these is said of the members together: "A and B differ", "mixes A and B".
COLLECTIVE_VERBS = words(
    """differ meet combine interact overlap share agree disagree collide merge react mix blend compete coincide
    coexist cooperate collaborate marry divorce converge diverge intersect correlate match join connect link
    separate compare distinguish exchange swap alternate balance unite fuse total sum add multiply constitute form
    pair couple relate confuse reconcile integrate contrast consist compose divide split battle fight mean"""
)
COLLECTIVE_PREDICATES = words(
    """similar different equal identical equivalent compatible incompatible parallel perpendicular alike distinct
    independent related complementary miscible immiscible adjacent comparable interchangeable exclusive same pair
    couple friend partner rival sibling brother sister neighbour neighbor twin synonym isomer team"""
)
# "a mixture of A and B"
COLLECTIVE_NOUNS = words(
    """mixture mix blend combination ratio sum total difference interaction alloy composite complex pair union product
    intersection comparison correlation"""
)
# "the growth of A and B": each has its own.
OF_EACH = words(
    """growth production expression activity activation formation release secretion synthesis risk incidence
    prevalence level rate price cost use uptake absorption adsorption removal emission loss development treatment
    detection concentration yield quality stability degradation proliferation migration transcription supply sale"""
)
# "the mean height and weight": both are means.
SHARED_ADJECTIVES = words("mean average median total maximum minimum highest lowest initial final overall same")
ENDINGS_OF_A_CLASS = ("ical", "mal", "ial", "ural", "ntal", "onal", "ic", "ular")  # "optical and thermal properties"
ENDINGS_OF_AN_ABSTRACT = ("tion", "sion", "ity", "ment", "ance", "ence", "ency", "sis", "growth", "ness")
AMONG = words("between among amongst")
TOGETHER = words("together respectively jointly mutually combined collectively simultaneously altogether")
