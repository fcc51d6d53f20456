"""Plain words for readings, ratings, templates and norms."""

from typing import NamedTuple

from modalie.lexicon.function_words import BE, HAVE
from modalie.records import Triple


class Term(NamedTuple):
    label: str
    meaning: str
    sign: str = ""  # so that colour carries nothing by itself


_NORMS = {
    "required": Term("Must", "Required: “must”, “shall”, “has to”, or a party’s “will”.", "■"),
    "recommended": Term("Should", "Recommended, but not required.", "■"),
    "allowed": Term("May", "Allowed: a right or a permission.", "□"),
    "optional": Term("Need not", "Optional: the text frees someone from it.", "□"),
    "discouraged": Term("Should not", "Advised against, but not forbidden.", "⊘"),
    "forbidden": Term("Must not", "Forbidden: “must not”, “may not”.", "⊘"),
}

GLOSSARY = {
    "reading": {
        "fact": Term("Fact", "The text states it in its own voice, with no hedge or condition.", "●"),
        "capability": Term("Capability", "Something is able to do it. That does not say that it does.", "▲"),
        "duty": Term("Duty or right", "It must, may or must not be done. That does not say that it is done.", "■"),
        "guess": Term("Guess", "Someone thinks it likely: “may”, “probably”, “suggests that”.", "?"),
        "denial": Term("Denial", "It is said not to be so.", "✕"),
        "reported": Term("Reported", "It is someone else’s claim, which the text passes on.", "»"),
        "conditional": Term("Conditional", "It holds only under a condition.", "↳"),
        "possible": Term("Possible", "It can happen, or is one of several cases. Nobody says that it does.", "◐"),
        "inferred": Term("Inferred", "It is concluded, forecast or laid down, and not observed.", "◇"),
        "supposed": Term("Left open", "The text does not state it: it is asked, supposed, or no clear guess.", "○"),
        "aim": Term("Aim", "It is a purpose, a plan or a wish.", "→"),
        "unjudged": Term("Unjudged", "modalie could not be sure of it, and does not assert it.", "!"),
        "only-guessed": Term("Only guessed", "It is a guess that no source here confirms or denies.", "?"),
        "disputed": Term("Disputed", "Another statement here says the opposite.", "≠"),
    },
    "rating": {
        "true": Term("True", "The text does not hedge it. It can still be a duty, a denial or another’s claim."),
        "possible": Term("Possible", "The text says that it can be so."),
        "inferred": Term("Inferred", "The text concludes or expects it."),
        "speculation": Term("Speculation", "The text guesses it, or leaves it open."),
    },
    "template": {
        "none": Term("Does or is", "The relation is the verb alone."),
        "hasCapabilityTo": Term("Is able to", "The relation names a capability: hasCapabilityTo."),
        "isRequiredTo": Term("Is required to", "The relation names a duty: isRequiredTo."),
        "isAllowedTo": Term("Is allowed to", "The relation names a permission: isAllowedTo."),
        "intendsTo": Term("Intends to", "The relation names a plan or a purpose: intendsTo."),
        "desiresTo": Term("Wants to", "The relation names a wish: desiresTo."),
    },
    "norm": _NORMS,
}

_BEFORE_THE_VERB = {  # affirmed, and negated
    None: ("", "not"),
    "hasCapabilityTo": ("can", "cannot"),
    "isRequiredTo": ("must", "need not"),
    "isAllowedTo": ("may", "must not"),
    "intendsTo": ("intend to", "not intend to"),
    "desiresTo": ("want to", "not want to"),
}


def plain_relation(triple: Triple) -> tuple[str, str]:
    """Its template and polarity, then its verb: "must not" and "open" for `isRequiredTo_not_open`."""
    verb = triple.relation.removeprefix(f"{triple.template}_") if triple.template else triple.relation
    if triple.norm and triple.template in ("isRequiredTo", "isAllowedTo"):
        return _NORMS[triple.norm].label.lower(), verb.removeprefix("not_").replace("_", " ")
    mode, verb = _BEFORE_THE_VERB[triple.template][triple.negated], verb.replace("_", " ")
    return mode, verb if mode else _inflected(verb, triple)


def _inflected(verb: str, triple: Triple) -> str:
    """The text's own form, where it adds nothing but tense and number: "were caught in" for "be caught in"."""
    words, event = triple.source.relation.lower().split(), triple.event.text.lower() if triple.event else ""
    head = f"be {event}" if triple.voice == "passive" else triple.lemma
    if event not in words or not f"{verb} ".startswith(f"{head} "):
        return verb
    auxiliaries = words[: words.index(event)]
    return " ".join([*auxiliaries, event]) + verb[len(head) :] if (BE | HAVE).issuperset(auxiliaries) else verb
