"""The words of an argument: the thing itself with what restricts it, and without its asides."""

import re

from modalie.extraction.brackets import BRACKETS, CLOSING, OPENING, apart_from, with_whole_brackets
from modalie.lexicon import words
from modalie.lexicon.function_words import CONJUNCTIONS
from modalie.lexicon.quantifiers import FLOATING
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import form_at, hyphenated_word, is_restrictive, left_edge

Phrase = list[Word]

_EDGES = CONJUNCTIONS | {",", ";", ":", ".", "-", "--", "–", "—", "?", "!", '"', "'", "`", "..."}
_NEVER_LAST = _EDGES | OPENING
_NEVER_FIRST = _EDGES | CLOSING
_SIGNS = frozenset("-−–+")
_MINUS = re.compile(r"(?<![\w)%])[-−–+][$£€¥]?\.?\d")
_CHARGE = re.compile(r"[-−+](?![\w-])")
_FORMULA = re.compile(r"(?:[A-Z][a-z]?\d*)+")
_SYMBOLS = frozenset('°%$£€¥±"')
_MAY_BE_ASIDES = words("relcl acl advcl appos parataxis amod")
_DASHES = frozenset(("--", "—"))
_SETS_OFF = _DASHES | {","}


def phrase(
    analysis: Analysis, head: Word, leave: set[Word] | frozenset[Word] = frozenset(), *, whole: bool = False
) -> Phrase:
    """The head with all below it, less `leave`, and unless `whole` less its asides, which make triples of their own."""
    if not head.children and "-" not in analysis.by_form:
        return [] if head.form in _EDGES or head.form in BRACKETS else [head]
    found, left_out = [head], []
    for word in found:
        for child in word.children:
            if child in leave or (child.relation in _MAY_BE_ASIDES and not whole and _is_aside(analysis, child, word)):
                left_out.append(child)
            else:
                found.append(child)
    found.sort(key=by_index)
    if "-" in analysis.by_form:
        found = _with_whole_words(analysis, found)
    if analysis.find(BRACKETS):
        found = with_whole_brackets(analysis, found, head, leave, left_out)
    if left_out:
        found = _without_their_commas(found)
    if found and found[-1].index - found[0].index >= len(found):
        found = _with_their_joints(analysis, found)
    return finished(analysis, found)


def finished(analysis: Analysis, found: Phrase) -> Phrase:
    """Without loose punctuation at its edges."""
    start, end = 0, len(found)
    while end and found[end - 1].form in _NEVER_LAST and found[end - 1].tag != "POS":
        end -= 1
    while start < end and found[start].form in _NEVER_FIRST:
        start += 1
    found = found[start:end]
    if found and found[-1].form in CLOSING and not any(word.form in OPENING for word in found):
        return finished(analysis, found[:-1])
    if found and analysis.find(_SIGNS):
        found = _with_its_signs(analysis, found)
    return _with_both_quotes(analysis, found) if '"' in analysis.by_form else found


def _with_its_signs(analysis: Analysis, found: Phrase) -> Phrase:
    """The minus of "-$3 million" and of "CD8-" is no dash."""
    first, last, text = found[0], found[-1], analysis.text
    if form_at(analysis, first.index - 1) in _SIGNS and _MINUS.match(text, first.start - 1):
        found = [analysis.words[first.index - 1], *found]
    if form_at(analysis, last.index + 1) in _SIGNS and _CHARGE.match(text, last.end) and _FORMULA.fullmatch(last.text):
        found = [*found, analysis.words[last.index + 1]]
    return found


def _with_whole_words(analysis: Analysis, found: Phrase) -> Phrase:
    """The tree takes "co-doping" for three words, and may put them into different phrases."""
    forms = analysis.forms
    joined = [word for word in found if "-" in forms[max(word.index - 1, 0) : word.index + 2]]
    missing = {part for word in joined for part in hyphenated_word(analysis, word)}.difference(found)
    articles = [article for part in missing for article in part.all("det") if article.index < found[0].index]
    return sorted({*found, *missing, *articles}, key=by_index) if missing else found


def _with_their_joints(analysis: Analysis, found: Phrase) -> Phrase:
    """The tree may hang the "and" of "general and administrative costs", or the "°" of "5 °C", outside the phrase."""
    kept = found[:1]
    for word in found[1:]:
        joint = analysis.words[word.index - 1]
        gap = word.index - kept[-1].index - 1
        alone = gap == 1 or (gap == 2 and analysis.forms[word.index - 2] == ",")
        if alone and (joint.form in CONJUNCTIONS or joint.form in _SYMBOLS):
            kept += analysis.words[word.index - gap : word.index]
        kept.append(word)
    return kept


def _is_aside(analysis: Analysis, child: Word, noun: Word) -> bool:
    if child.relation == "parataxis":
        return True
    if child.index < noun.index:
        return False
    if child.relation == "appos":
        return is_apposition(analysis, child) or (child.form in FLOATING and not child.children)
    if child.relation == "amod":  # "the lake, rich in salt, …"; not "adults, young or old"
        return child.child("prep") is not None and form_at(analysis, left_edge(child).index - 1) == ","
    return not noun.is_verb and _is_set_off(analysis, child, noun)


def _is_set_off(analysis: Analysis, child: Word, noun: Word) -> bool:
    return not is_restrictive(analysis, child, noun) or form_at(analysis, left_edge(child).index - 1) in _DASHES


def is_apposition(analysis: Analysis, noun: Word) -> bool:
    """As in "Ann, the vet, …"; not a member of a list, a date, "Leeds, England" or "salt, not sand"."""
    head = noun.head
    if noun.relation != "appos" or head is None or not noun.is_noun or noun.index < head.index:
        return False
    described = noun.tag != "NNP" or head.tag != "NNP" or noun.child("det", "prep", "poss") is not None
    in_list = len(head.all("appos")) > 1 or head.relation == "appos"
    if not described or in_list or not _is_set_off(analysis, noun, head):
        return False
    edge = left_edge(noun)
    if "not" in (edge.form, form_at(analysis, edge.index - 1)) or edge.form in OPENING:
        return False
    return form_at(analysis, edge.index - 1) not in OPENING and apart_from(analysis, noun, head) is None


def _without_their_commas(found: Phrase) -> Phrase:
    """The marks around what was left out: "the firm, which grew, and its owner". A list keeps one of them."""
    kept: Phrase = []
    for word in found:
        if kept and kept[-1].form in _SETS_OFF and word.index > kept[-1].index + 1:
            if word.form in _SETS_OFF:
                kept.pop()
                if word.head is None or not word.head.child("conj"):
                    continue
            elif word.relation == "cc":
                kept.pop()
        kept.append(word)
    return kept


def _with_both_quotes(analysis: Analysis, found: Phrase) -> Phrase:
    """With the other half of a quotation mark, where it stands next to the phrase or behind its comma."""
    if sum(word.form == '"' for word in found) % 2 == 0:
        return found
    before, after = found[0].index - 1, found[-1].index + 1
    after += form_at(analysis, after) in (",", ".")
    if form_at(analysis, after) == '"':
        return [*found, analysis.words[after]]
    return [analysis.words[before], *found] if form_at(analysis, before) == '"' else found
