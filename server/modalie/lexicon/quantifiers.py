"""Words of amount and degree."""

from modalie.lexicon import words

ANY_OR_EVERY = words("any every each whichever whatever")
OF_ALL_THAT_FIT = words("all most only")  # they count what a restrictive clause has picked out
ANYONE = words("anyone anybody anything everyone everybody everything whoever")
SPECIFIC_DETERMINERS = words("the this that these those both some many several")
FLOATING = words("all both each himself herself itself themselves")  # after the subject: "the locals all agree"
FEW = words("few little")
LIMITING_QUANTIFIERS = FEW | words("not hardly scarcely")
COMPARATIVES = words("more less fewer later earlier sooner greater higher lower larger smaller longer")
OPEN_ENDED_AMOUNTS = COMPARATIVES | words("so above below equal better not older")
SCARCE = FEW | words("insufficient scant")
QUANTIFIERS_AFTER_NOT = words("all every everyone everything many much both")
CEILINGS = ("no more than ", "not more than ", "at most ", "a maximum of ")
DEGREE_ADVERBS = words("too enough sufficiently")
