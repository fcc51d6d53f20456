"""Words that decide what belongs to a name."""

from modalie.lexicon import words
from modalie.lexicon.function_words import ARTICLES, IF, NOT_NEVER_NO, PREPOSITIONS

# In brackets, these narrow or qualify the noun: "all cells (except neurons)".
NARROWING = IF | NOT_NEVER_NO | words("except excluding only unless without than but non")
OPENS_A_RESTRICTION = (PREPOSITIONS - {"as", "like"}) | words("when where aged or and that")
OPENS_AN_ASIDE = (
    *("e.g.", "i.e.", "eg", "ie", "cf.", "see", "viz.", "namely", "including", "such as", "for example"),
    *("for instance", "especially", "particularly", "notably", "which", "data not shown", "not shown"),
)
PARTS_OF_A_DOCUMENT = words(
    """eq eq. eqs eqs. eqn equation equations section sections paragraph clause figure figures fig fig. figs figs. table
    tables appendix annex exhibit schedule"""
)
# A number or letter after one of these is its label: "Eq. (3)", "vitamin C".
TAKES_A_LABEL = PARTS_OF_A_DOCUMENT | words(
    """formula expression example examples article rule condition step case part group type class sample site phase
    stage grade model vitamin hepatitis protein kinase factor panel"""
)
TAKES_A_YEAR = words("act law code directive regulation convention treaty standard order")
BOUND_PREFIXES = words("anti non pre post sub semi multi inter intra micro nano pseudo quasi")
# These pick out or count things, and are no part of what the things are called.
NO_PART_OF_A_CONCEPT = words(
    """other such same several many much few little various different own certain particular given following above
    aforementioned former latter first second third last next further additional respective corresponding previous
    present numerous whole entire only overall al al. et etc etc. % e.g. i.e. fig fig. figs figs. eq eq. eqs."""
)
# "A number of films" is about films.
AMOUNTS = words(
    """number lot couple variety range series majority kind type sort set pair half total percent rest none plenty
    dozen hundred thousand million"""
)
# "Prime Minister of Peru" is an office and a country, where "Bank of England" is one name.
OFFICES = words(
    """president minister governor mayor secretary chancellor director chairman chair professor member fellow senator
    king queen emperor bishop archbishop commander head chief ambassador"""
)
SINGULAR_ENDINGS = ("ss", "us", "is", "ics", "as", "os", "itis")
# A short form may leave these out: "Food and Drug Administration (FDA)".
LEFT_OUT_OF_ACRONYMS = ARTICLES | PREPOSITIONS | words("and or s")
# Symbols whose letters are not those of the English name.
SYMBOLS = {
    "sodium": "Na",
    "potassium": "K",
    "iron": "Fe",
    "copper": "Cu",
    "silver": "Ag",
    "gold": "Au",
    "lead": "Pb",
    "tin": "Sn",
    "mercury": "Hg",
    "tungsten": "W",
    "antimony": "Sb",
    "serotonin": "5-HT",
    "glutathione": "GSH",
    "thyroxine": "T4",
    "triiodothyronine": "T3",
    "estradiol": "E2",
    "oestradiol": "E2",
    "estrone": "E1",
    "corticotropin": "ACTH",
    "thyrotropin": "TSH",
    "zidovudine": "AZT",
    "erythrocyte": "RBC",
    "leukocyte": "WBC",
}
GREEK_LETTERS = words("alpha beta gamma delta epsilon zeta kappa lambda sigma omega")
ENDINGS_OF_A_SUBSTANCE = ("ide", "ate", "ite", "gen", "ane", "ene", "one", "ine", "ol", "um", "acid", "ia")
ENDINGS_OF_A_KIND = ("ic", "al", "ar")  # of adjectives that sort things, and do not describe them
