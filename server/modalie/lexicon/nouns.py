"""Nouns and pronouns, by the kind of thing that they name."""

from modalie.lexicon import words
from modalie.lexicon.time import TIME_NOUNS

THE_WRITER = words("we i us me our my one")
PEOPLE = words("he she they author researcher scientist expert analyst official critic economist al al.")
THESE_PAGES = words("paper article study work section table figure")
MEANS = words("way means method approach step thing option chance opportunity attempt solution reason place")
MANNERS = words("way manner extent degree case situation event")  # "the extent to which"
# A relative clause on one of these may lack only its time or place: "the day that we signed the lease".
SETTINGS = TIME_NOUNS | words("moment night morning evening occasion place")
PLACEHOLDERS = words("person one first last party player team candidate bidder")
NOUNS_WITH_A_BEARER = words(
    """ability inability capability capacity potential failure refusal attempt effort plan intention right duty
    obligation tendency need desire wish decision willingness permission"""
)
