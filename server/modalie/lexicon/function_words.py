"""Auxiliaries, prepositions, determiners and pronouns."""

from modalie.lexicon import words
from modalie.scheme import MODAL_AUXILIARIES, MODAL_VERBS

BE = words("be am is are was were been being 's")
HAVE = words("have has had having 'd")
DO = words("do does did")
AUXILIARIES = BE | HAVE | DO | MODAL_AUXILIARIES
OR = words("or and/or")
CONJUNCTIONS = words("and or but nor")
NOT_NEVER_NO = words("not never no")
IF = words("if unless")
PREPOSITIONS = words(
    """aboard about above across after against along alongside amid among amongst around as at atop away back before
    behind below beneath beside besides between beyond by despite down during for forth from in inside into like
    near of off on onto out outside over past per since through throughout till to toward towards under underneath
    unlike until up upon versus via with within without"""
)
ARTICLES = words("a an the")
PRONOUNS_OF_THE_DOCUMENT = words("we us our ours ourselves i me my myself")
PRONOUNS_OF_THE_SENTENCE = words(
    """he him his himself she her hers herself it its itself they them their theirs themselves you your yourself this
    that these those such which who whom what there here someone somebody something anyone anybody anything"""
)
WHOLE_PRONOUNS = words(
    "one ones some others other both each all many most any either former latter authors author same"
)
RELATIVE_PRONOUNS = words("which that who whom")
PLAIN_AUXILIARIES = AUXILIARIES - {"'d"} | {"to", "na", "ta"}
POINTING_PRONOUNS = words("this that these those which who")
NEVER_A_SUBJECT = ARTICLES | words("no and or of to in by with")
WITHOUT_CONTENT = AUXILIARIES | NOT_NEVER_NO | ARTICLES | words("to also")
PERSONAL_PRONOUNS = words("i we you he she they")
# A lead-in that ends in one of these is not yet a sentence.
OPEN_LEAD_IN = frozenset(
    (*MODAL_VERBS, "shall", "will", "would", "not", "never", "to", "that", "from", "be", "also", "either")
)
ENDS_OPEN = AUXILIARIES | PREPOSITIONS | ARTICLES | IF | words("and or but that not no whether")
CONTRACTED = {"n't": "not", "'ll": "will", "'re": "are", "'ve": "have", "'m": "am", "``": '"', "''": '"'}
BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
TAKES_NT = DO | words("ca wo is are was were has have had could should would must")
PRONOUNS_FOR_A_NAME = words("he him she her it they them i me we us this these those")
ADD_NOTHING_TO_A_NAME = (
    ARTICLES | BE | PRONOUNS_FOR_A_NAME | words("his its their our my and of in on at to for by with from as that")
)
