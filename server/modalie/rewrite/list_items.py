"""Giving each item of a list its own place in the tree, so that the lead-in reaches it and its neighbours do not."""

from itertools import pairwise

from modalie.analysis import Analysis, Word
from modalie.inference.lists import OPEN_LEAD_IN
from modalie.rewrite.dictionary import verb_lemma
from modalie.rewrite.grammar import SUBJECTS, has_modal, is_finite, may_be_verb


def arrange_list(analysis: Analysis) -> None:
    """As in "shall: (a) deliver it; (b) install it" is one coordination under "shall"."""
    if not analysis.items or len(analysis.parts) > 1:
        return
    bounds = [*(word.index for word in analysis.items), len(analysis.words)]
    items = [analysis.words[start:end] for start, end in pairwise(bounds)]
    colon = next(word for word in analysis.words if word.form == ":")
    lead_in = analysis.words[: colon.index]
    is_open = lead_in[-1].form in OPEN_LEAD_IN
    duty = next((word for word in reversed(lead_in) if word.is_verb and has_modal(word)), None)
    takes_verbs = (
        lead_in[-1].form not in ("that", "from", "be") if is_open else duty is not None and _opens_verb_phrase(items[0])
    )
    tops = [(_bare_verb(item) if takes_verbs else None) or _finite_verb(item) for item in items]
    anchor = tops[0] if is_open else duty if takes_verbs else next((word for word in lead_in if word.is_verb), None)
    if anchor is None or not any(tops):
        return
    listed = {word for item, top in zip(items, tops, strict=True) if top for word in item}
    root = next(word for word in analysis.words if word.relation == "root")
    # Detached first, so that no step can close a circle.
    hung_on = anchor.head if is_open and root not in listed else None
    for item, top in zip(items, tops, strict=True):
        if top is not None:
            _close_off(item, top)
    if root in listed and anchor not in listed:
        anchor.attach(None, "root")
    for word in analysis.words:
        if word not in listed and word.head in listed:
            word.attach(anchor, word.relation)
    if anchor in listed:
        inside = hung_on is None or hung_on in listed or anchor in hung_on.ancestors()
        anchor.attach(None if inside else hung_on, "root" if inside else anchor.relation)
    for top in tops:
        if top is not None and top is not anchor:
            top.attach(anchor, "conj" if is_open or takes_verbs else "parataxis")


def _bare_verb(item: list[Word]) -> Word | None:
    """The item's opening verb, whatever the tagger took it for."""
    word = next((word for word in item[:3] if word.tag != "RB"), None)
    if word is None or not may_be_verb(word) or verb_lemma(word.form, base_form=True) != word.form:
        return None
    word.tag = "VB"
    return word


def _opens_verb_phrase(item: list[Word]) -> bool:
    return item[0].tag in ("VB", "VBP", "RB") or (len(item) > 1 and may_be_verb(item[0]) and item[1].tag == "DT")


def _finite_verb(item: list[Word]) -> Word | None:
    inside = set(item)
    return next(
        (word for word in item if word.head not in inside and is_finite(word) and word.child(*SUBJECTS) in inside), None
    )


def _close_off(item: list[Word], top: Word) -> None:
    inside = set(item)
    top.attach(None, top.relation)
    for word in item:
        if (word is not top and word.head is not None and word.head not in inside) or (
            word.relation == "root" and word is not top
        ):
            word.attach(
                top,
                "dobj"
                if word.is_noun and not top.child("dobj")
                else "dep"
                if word.relation == "root"
                else word.relation,
            )
