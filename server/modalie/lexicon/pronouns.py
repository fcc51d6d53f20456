"""The pronouns that are resolved."""

from modalie.lexicon import words

_FAMILIES = {
    "it": words("it its"),
    "they": words("they them their"),
    "he": words("he him his"),
    "she": words("she her"),
    "this": words("this"),
    "these": words("these"),
}
FAMILY_OF = {form: family for family, forms in _FAMILIES.items() for form in forms}
ANAPHORS = frozenset(FAMILY_OF)
FOR_A_PERSON = _FAMILIES["he"] | _FAMILIES["she"]
FOR_SEVERAL = _FAMILIES["they"] | _FAMILIES["these"]
DEMONSTRATIVES = _FAMILIES["this"] | _FAMILIES["these"]
PERSONAL = ANAPHORS - DEMONSTRATIVES
MALE = words("man boy father son brother husband king")
FEMALE = words("woman girl mother daughter sister wife queen")
SAYING = words("say tell add explain continue write ask recall admit")
DEFINITE = words("the this that these those both")
SHARES = words("% percent half third quarter majority minority fraction proportion number subset part")
