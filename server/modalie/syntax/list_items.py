"""Joining the items of a list, each parsed after its lead-in, into one tree."""

from modalie.lexicon.function_words import OPEN_LEAD_IN
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.dictionary import verb_lemma
from modalie.syntax.grammar import SUBJECTS, has_modal, is_finite, may_be_verb


def arrange_list(analysis: Analysis) -> None:
    """As in "shall: (a) deliver it; (b) install it", which is one coordination under "shall"."""
    if not analysis.items:
        return
    lead_in, items = analysis.lead_in, analysis.items
    is_open = lead_in[-1].form not in (":", "—", "-", "--")
    duty = None if is_open else next((word for word in reversed(lead_in) if word.is_verb and has_modal(word)), None)
    if is_open:
        takes_verbs = lead_in[-1].form in OPEN_LEAD_IN - {"that", "from", "be"}
    else:  # "shall do the following:"
        takes_verbs = duty is not None and _opens_verb_phrase(items[0])
    main = next((word for word in lead_in if word.relation == "root"), None)
    tops = [(_bare_verb(item) if takes_verbs else None) or _top(item) for item in items]
    if (
        tops[0].is_noun
        and tops[0].relation == "dep"
        and any(tops[0].head is one for one in lead_in[-2:] if one.is_verb)
    ):
        tops[0].relation = "dobj"  # "must not keep: (a) dogs"
    for item, top in zip(items, tops, strict=True):
        if takes_verbs and duty is not None and main is not None:
            anchor, relation = duty, "conj"
        elif not is_open and main is not None and is_finite(top) and top.child(*SUBJECTS) in item:
            anchor, relation = main, "parataxis"
        else:
            anchor, relation = tops[0], "conj"
        if top is not anchor and top not in anchor.ancestors():
            _close_off(item, top, anchor)
            top.attach(anchor, relation)
        if item[-1].form in ("and", "or") and item[-1] is not top and not item[-1].children:
            item[-1].attach(tops[0], "cc")


def _bare_verb(item: list[Word]) -> Word | None:
    """The item's opening verb, whatever the tagger took it for."""
    opening = item[2:] if [word.form for word in item[:2]] == ["do", "not"] else item
    word = next((word for word in opening[:3] if word.tag != "RB"), None)
    if word is None or not may_be_verb(word) or verb_lemma(word.form, base_form=True) != word.form:
        return None
    if word.relation == "dep" and word.head in item[1:4] and word.head.is_verb:  # the first half of "reverse engineer"
        word = word.head
    word.tag = "VB"
    return word


def _opens_verb_phrase(item: list[Word]) -> bool:
    return item[0].tag in ("VB", "VBP", "RB") or (len(item) > 1 and may_be_verb(item[0]) and item[1].tag == "DT")


def _top(item: list[Word]) -> Word:
    inside = set(item)
    outermost = [word for word in item if word.head not in inside]
    return max(outermost or item, key=lambda word: (is_finite(word), word.relation != "punct", len(word.children)))


def _close_off(item: list[Word], top: Word, anchor: Word) -> None:
    """So that nothing of the item hangs on the lead-in, or on the item before."""
    inside = set(item)
    above = set(anchor.ancestors())
    top.attach(None, top.relation)
    for word in item:
        if word is not top and word.head not in inside and word is not anchor and word not in above:
            as_object = word.is_noun and top.is_verb and not top.child("dobj") and word.index > top.index
            word.attach(top, "dobj" if as_object else "dep" if word.relation == "root" else word.relation)
