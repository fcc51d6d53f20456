"""Words by which two findings are compared."""

from modalie.lexicon import words

# Verbs that only say which way a thing changes. "Improves pain" is "reduces pain", so better is not more.
DIRECTION_OF_VERB = {
    **dict.fromkeys(
        words("increase raise elevate enhance boost augment promote stimulate potentiate rise upregulate"), "more"
    ),
    **dict.fromkeys(
        words("decrease reduce lower diminish lessen inhibit suppress repress attenuate decline downregulate"), "less"
    ),
    **dict.fromkeys(words("improve ameliorate alleviate"), "better"),
    **dict.fromkeys(words("worsen impair aggravate exacerbate"), "worse"),
    **dict.fromkeys(words("affect influence alter change impact"), ""),
}
DIRECTION_OF_COMPARATIVE = {
    **dict.fromkeys(words("higher greater larger"), "more"),
    **dict.fromkeys(words("lower smaller"), "less"),
    "better": "better",
    "worse": "worse",
}
DIRECTION_OF_ADJECTIVE = {
    **DIRECTION_OF_COMPARATIVE,
    **dict.fromkeys(words("increased elevated enhanced"), "more"),
    **dict.fromkeys(words("decreased reduced"), "less"),
    "improved": "better",
    "poorer": "worse",
}
DIRECTION_OF_NOUN = {
    **dict.fromkeys(words("increase rise"), "more"),
    **dict.fromkeys(words("decrease reduction decline"), "less"),
    "improvement": "better",
}
CAUSING = frozenset(("cause", "induce", "produce", "lead to", "result in"))  # "leads to a rise in" is "raises"
LINKING = frozenset(("be associated with", "be correlated with", "correlate with", "be related to", "be linked to"))
# "There was", "we found" or "the data showed" a correlation between two things.
REPORTING_A_LINK = words("be exist find observe show reveal") | {"be found", "be observed", "be seen"}
DIRECTION_OF_SIGN = {
    **dict.fromkeys(words("positive positively"), "more"),
    **dict.fromkeys(words("negative negatively inversely"), "less"),
}
EFFECTS = words("effect influence impact")  # "has an effect on" is "affects"
# These say how clear a finding is, not what it is: "does not significantly affect" denies "affects".
OF_SIGNIFICANCE = words(
    """significant significantly statistically appreciable appreciably noticeable noticeably measurable measurably
    detectable detectably any"""
)
# Alone, these name another thing in each text: "the difference was significant".
NAMES_NOTHING_ALONE = words(
    """difference result effect value change increase decrease trend correlation association relationship interaction
    datum data finding study analysis experiment test model method approach algorithm system problem case sample group
    patient participant subject author figure table amount number site person people technique network device"""
)
# Alone, these tell of one comparison among many: "the yield was different".
OF_ONE_COMPARISON = words("different similar significant same comparable")
# With no object, these hold in one experiment and not in the next: "padding was used".
STEPS_OF_A_METHOD = frozenset(
    f"be {verb}" for verb in words("used applied added included considered performed measured observed detected shown")
)
# A clause under one of these is set up for the sake of argument, and nobody thinks it likely.
FOR_ARGUMENTS_SAKE = words(
    """suppose supposing imagine consider hypothetically pretend pretends pretended pretending assume assumes assumed
    assuming assumption assumptions"""
)

# British letters and their American spelling, as patterns. The shortest words are left alone: "four", "rise".
AMERICAN_SPELLINGS = {
    r"(?<=[a-z]{3})our(?=$|ed|ing|abl|al|it|less|hood)": "or",
    r"(?<=[a-z]{3}[iy])s(?=e$|ed$|er$|es$|ing$|ation|able$)": "z",
    r"(?<=[a-z]{2}[bt])re$": "er",
    r"(?<=[a-z]{3}[ae]l)l(?=ed$|ing$|er$)": "",
    r"(?<=[a-z]{3}og)ue$": "",
    r"(?<=[hnplkcf])a(?=e[mdosc][a-z])": "",
    r"(?<![a-z])o(?=e[sd][a-z]{3})": "",
    r"(?<=sul)ph": "f",
    r"(?<=alumin)i(?=um)": "",
}
