"""A bound stays in one piece, and with what it bounds: "weight < 5 kg", "age >= 60", "a level > or = 80".

The tree may cut it anywhere, which turns "at least 80" into "= 80", or into one side of an "or".
"""

from modalie.lexicon.function_words import BE
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import SUBJECTS, form_at, head_of_phrase

_SIGNS = frozenset("<>≤≥")
_BEFORE_A_NUMBER = frozenset("$£€¥-−.")
_OR_EQUAL = (("or", "="), ("/", "="), ("=",))


def join_bounds(analysis: Analysis) -> None:
    for sign in analysis.find(_SIGNS):
        at = sign.index + 1
        at += next((len(forms) for forms in _OR_EQUAL if tuple(analysis.forms[at : at + len(forms)]) == forms), 0)
        at += form_at(analysis, at) in _BEFORE_A_NUMBER
        if form_at(analysis, at).lstrip(".-−")[:1].isdigit():
            bound = _in_one_piece(analysis.words[sign.index : at], analysis.words[at])
            if sign.index:
                _give_to_the_word_before(analysis.words[sign.index - 1], bound)


def _in_one_piece(signs: list[Word], number: Word) -> Word:
    """Its head: the sign that the tree took for a preposition, or else the number's noun."""
    amount = head_of_phrase(number, after=signs[0].index - 1)
    head = next((word for word in reversed(number.ancestors()) if word in signs), amount)
    for sign in signs:
        if sign is not head:
            for word in sign.children[:]:
                word.attach(head if word.index > sign.index else sign.head, word.relation)
            sign.attach(head, "dep")
    return head


def _give_to_the_word_before(before: Word, bound: Word) -> None:
    if (above := bound.head) is None:
        return
    if before is above and before.is_verb and bound.relation == "conj":  # the "or" has misled the tree
        bound.relation = "attr" if before.form in BE else "dobj"
    if before.form == ")" and (held := before.head) is not None:  # "birth weight (BW) < 1500 g"
        before = (held.head or before) if held.relation == "appos" else held
    if not before.is_noun or before.index > bound.index or before.relation == "dative":
        return
    if above.child(*SUBJECTS) is not bound and (above.is_verb or above.index <= before.index):
        for word in bound.all("conj", "cc") if bound.relation == "conj" else ():
            word.attach(above, word.relation)
        bound.attach(before, "prep" if bound.relation == "prep" else "dep")
