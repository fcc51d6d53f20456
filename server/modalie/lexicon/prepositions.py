"""Prepositions that belong to a verb."""

from modalie.lexicon import words
from modalie.lexicon.nouns import MANNERS

_ON = words("rely depend insist focus act infringe encroach comment agree decide call draw build report base impose")
GOVERNED_BY = {
    "about": words("ask care complain know learn talk think worry speak"),
    "against": words("discriminate guard protect insure defend retaliate appeal"),
    "at": words("look aim"),
    "by": words("abide"),
    "for": words("account allow apply ask bid call care compensate look pay plan prepare provide search vouch wait"),
    "from": words("benefit result arise derive differ suffer refrain profit stem recover depart deviate withdraw"),
    "in": words("engage participate invest result believe specialise specialize assist involve consist lie"),
    "into": words("enter look inquire break divide convert transform"),
    "of": words("dispose know consist approve learn hear think complain compose"),
    "on": _ON,
    "to": words(
        """adhere agree apply attend belong bind conform consent contribute correspond lead listen object pertain
        react refer relate reply respond submit subscribe link expose attribute subject limit compare add"""
    ),
    "upon": _ON,
    "with": words(
        """agree comply cooperate compete communicate consult deal interfere interact tamper cope correlate associate
        react coincide combine compare treat"""
    ),
}
# "in accordance with", "on behalf of": with the prepositions around it, each is one preposition.
BETWEEN_PREPOSITIONS = words("accordance compliance connection conjunction relation respect regard behalf")
# Who did it, when and where: the claim holds with any one of them.
CIRCUMSTANCES = words("in on at by during from to near within throughout across for as after")
# These say where, when, whose or with what, and neither compare nor exclude, as "like" and "without" do.
LINKS_TO_A_THING = CIRCUMSTANCES | words("of with into onto under over against around along about between since before")
# After an object, these bring in a third party to the event: "turns sugar into acid".
THIRD_PARTIES = words("to into from as")
# After a preposition, these only frame a claim: "in most cases", "as a result".
NAMES_NO_THING = MANNERS | words("basis result whole time attempt effort end rest point term course line")
# "take place in": the noun is a part of the verb.
IDIOMS = {
    "take": words("place part advantage care account effect"),
    "make": words("use"),
    "give": words("rise birth"),
    "pay": words("attention"),
    "shed": words("light"),
}
