"""The whole action of a duty. A claim may be cut to its core, but a duty that lacks some words is another duty."""

from itertools import groupby, takewhile

from msgspec.structs import replace

from modalie.extraction.brackets import BRACKETS, apart_from
from modalie.extraction.clauses import Frame
from modalie.extraction.pairs import Slots
from modalie.extraction.phrases import Phrase, finished
from modalie.extraction.verb_lists import end_of_list
from modalie.lexicon.adverbs import LIMITING_ADVERBS
from modalie.lexicon.connectives import CONNECTING_ADVERBS, OPENS_A_CONDITION
from modalie.lexicon.function_words import CONJUNCTIONS
from modalie.lexicon.legal import PARTS_OF_A_VERB, PROVISO_MARKERS
from modalie.lexicon.time import AT_ONCE
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import SUBJECTS, form_at, is_finite, is_infinitive, left_edge, lemma
from modalie.syntax.guesses import states_a_norm
from modalie.syntax.negation import negation_words
from modalie.syntax.provisos import Stretch, may_state_a_norm, modal_over, part_around, provisos_on

_JOINTS = CONJUNCTIONS | {","}
_ENDS = (OPENS_A_CONDITION - {"until"}) | {":", "but", "not"}
_NO_MANNER = CONNECTING_ADVERBS | LIMITING_ADVERBS | AT_ONCE
_HINT_OF_A_DENIAL = 0.05
_LEFT_OPEN = ("IN", "TO", "DT", "WDT", "CC", ",")


def with_its_manner(analysis: Analysis, frame: Frame) -> Frame:
    """A relation's name drops the adverb of "may publicly display" unless it is denied, so an argument keeps it."""
    verb, adverb = frame.verb, analysis.words[frame.verb.index - 1]
    if not adverb.form.endswith("ly") or adverb not in frame.relation or adverb.form in _NO_MANNER or adverb.trigger:
        return frame
    denied = negation_words(analysis, verb) or (verb.guess and verb.guess.chance_of("neg") > _HINT_OF_A_DENIAL)
    if denied or adverb is verb or not frame.arguments or not _is_a_norm(analysis, frame):
        return frame
    relation = [word for word in frame.relation if word is not adverb]
    return replace(frame, relation=relation, arguments=[*frame.arguments, adverb])


def _is_a_norm(analysis: Analysis, frame: Frame) -> bool:
    whole_verb = may_state_a_norm(analysis) and bool(frame.relation) and not frame.further
    return whole_verb and states_a_norm(frame.verb) and modal_over(frame.verb) is not None


def with_whole_action(analysis: Analysis, frame: Frame, every: list[Slots]) -> list[Slots]:
    """With the words of its clause that the tree has hung elsewhere, as further arguments in the sentence's order."""
    verb = frame.verb
    if not _is_a_norm(analysis, frame):
        return every
    provisos = provisos_on(analysis, verb)
    phrases = [frame.relation, *(phrase for slots in every for phrase in slots if phrase)]
    held = {word.index for phrase in (frame.relation, *(slots[0] for slots in every)) for word in phrase}
    held.update(at for one in phrases if one[0].index > verb.index for at in range(one[0].index, one[-1].index + 1))
    held.update(at for first, last in provisos for at in range(first, last + 1))
    end = part_around(analysis, verb.index).last + 1
    if frame.arguments:  # or else the object may follow a proviso: "shall send, on request, a copy"
        end = min([end, *(first for first, _ in provisos if first > verb.index and analysis.forms[first - 1] != "(")])
    lost = _lost_phrases(analysis, verb, analysis.words[end_of_list(analysis, verb).index + 1 : end], held)
    apart = [one for one in provisos if one.last < verb.index or analysis.forms[one.first] in PROVISO_MARKERS]
    return [_in_order(verb, slots, lost, apart) for slots in every]


def _in_order(verb: Word, slots: Slots, lost: list[Phrase], apart: list[Stretch]) -> Slots:
    """Less the provisos that are no part of the action: the condition has them."""
    subject, *arguments = slots
    arguments = [one for one in arguments if one and not any(start <= one[0].index <= end for start, end in apart)]
    objects = [one for one in arguments[:1] if one[0].index > verb.index or one[0].relation != "prep" or not lost]
    further = sorted(arguments[len(objects) :] + lost, key=lambda one: (one[0].index < verb.index, one[0].index))
    return [subject, *objects, *further]


def _lost_phrases(analysis: Analysis, verb: Word, rest: list[Word], held: set[int]) -> list[Phrase]:
    found = []
    for is_held, words in groupby(rest, lambda word: word.index in held):
        if is_held:
            continue
        run = list(words)
        kept = list(takewhile(lambda word: not _ends_the_action(analysis, word, verb), run))
        ends = len(kept) < len(run)
        if ends and run[len(kept)].tag[:2] in ("VB", "MD"):
            kept = _before_clause(kept, run[len(kept)])
        if phrase := _as_phrase(analysis, kept, verb):
            found.append(phrase)
        if ends:
            break
    return found


def _before_clause(words: Phrase, verb: Word) -> Phrase:
    """The next clause starts at the last comma or conjunction before its subject."""
    subject = _main_verb(verb).child(*SUBJECTS)
    start = min(left_edge(subject).index, verb.index) if subject else verb.index
    return words[: max((at for at, word in enumerate(words) if word.form in _JOINTS and word.index < start), default=0)]


def _main_verb(word: Word) -> Word:
    return word.head if word.relation.startswith("aux") and word.head is not None else word


def _ends_the_action(analysis: Analysis, word: Word, verb: Word) -> bool:
    """It opens a condition, a remark or another clause."""
    if word.form in _ENDS or not word.tag:
        return True
    if word.form in ("which", "who", "whose"):
        return form_at(analysis, word.index - 1) in (",", "(") or form_at(analysis, word.index + 1) == "case"
    if not word.is_verb and word.tag != "MD":
        return False
    clause = _main_verb(word)
    first = clause.first_conjunct()
    if first is verb.first_conjunct() or first in verb.ancestors():
        return True
    tensed_or_listed = is_finite(clause) or (clause.tag == "VB" and not is_infinitive(first))
    return first.relation != "relcl" and tensed_or_listed


def _as_phrase(analysis: Analysis, run: Phrase, verb: Word) -> Phrase:
    """With the "and" or "or" that joins it to the words before. Brackets alone are an aside."""
    while run and (run[-1].tag in _LEFT_OPEN or run[-1].form == "rather"):
        run = run[:-1]
    if run and lemma(verb) not in PARTS_OF_A_VERB.get(run[0].form, (lemma(verb),)):
        run = run[1:]  # "defend and hold it harmless from"
    phrase = finished(analysis, run)
    words = [word for word in phrase if word.form[0].isalnum()]
    if analysis.find(BRACKETS):
        words = [word for word in words if apart_from(analysis, word, verb) is None]
    if len(words) < 2:
        return []
    joint = analysis.words[phrase[0].index - 1]
    return [joint, *phrase] if joint.form in ("and", "or") and joint in run else phrase
