"""A pronoun with its candidates, as the ranker sees them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from modalie.entities.pronouns.agreement import agrees, is_bound_apart, is_other_voice
from modalie.entities.pronouns.meanings import Meanings, Slot
from modalie.entities.pronouns.mentions import (
    NOUN_SUBJECTS,
    Mention,
    Traits,
    is_quoted,
    is_speech,
    mentions_in,
    quotations_of,
    slot_of,
)
from modalie.lexicon.pronouns import ANAPHORS, FAMILY_OF, FOR_A_PERSON
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import clause_of, form_at, subject_of

_FAR = 3  # sentences
_MOST_CANDIDATES = 24


class Candidate(NamedTuple):
    analysis: Analysis
    mention: Mention
    traits: Traits  # of the pair


class Question(NamedTuple):
    pronoun: Word
    words: tuple[str, str]  # whose vectors count: what governs the pronoun, and what is said of it
    slot: Slot
    traits: Traits
    candidates: list[Candidate]  # the nearest first


def question_about(pronoun: Word, analysis: Analysis, earlier: Sequence[Analysis], meanings: Meanings) -> Question:
    """`earlier` is in the order of the text."""
    family, governor = FAMILY_OF[pronoun.form], pronoun.head or pronoun
    clause = clause_of(governor)
    above = set(pronoun.ancestors())
    role = "subject" if pronoun.relation in NOUN_SUBJECTS else "poss" if pronoun.relation == "poss" else "object"
    quoted, own_subject = is_quoted(analysis, pronoun), subject_of(clause)
    sentences = [analysis, *reversed(earlier)]
    near = _possible(pronoun, sentences, quoted, meanings)
    repeats = Counter([form for sentence in sentences for form in sentence.forms])
    chain = [
        (back, word)
        for back, sentence in enumerate(sentences)
        for word in reversed(sentence.find(ANAPHORS))
        if FAMILY_OF[word.form] == family and word.relation != "det" and (back or word.index < pronoun.index)
    ]
    first_names = {one.head.form: one.first_word for _, one in near if one.first_word != one.head.form}
    as_subject = Counter([one.head.form for _, one in near if one.role in NOUN_SUBJECTS and not one.group])
    bound = {
        one.head.form: one.binds for back, one in reversed(near) if one.binds and (back or one.clause not in above)
    }
    speakers = {one.head.form for _, one in near if one.speaks}
    is_speech_tag = role == "subject" and not quoted and is_speech(clause)
    candidates: list[Candidate] = []
    subjects = names = 0
    for back, mention in near:
        head = mention.head
        between = [word for far, word in chain if far < back or (far == back and word.index > head.index)]
        gap = (len(sentences[back].words) if back else pronoun.index) - head.index
        meaning = meanings.of(head.form)
        is_name, is_subject = head.tag == "NNP", mention.role in NOUN_SUBJECTS
        first = meanings.of(first_names[head.form]) if is_name and head.form in first_names else None
        traits = (
            (family, meaning.kind, is_name, mention.number),
            (family, first and first.kind, is_name),
            family in FOR_A_PERSON and (family, (first or meaning).sex, is_name, first is None),
            (family, mention.next_pronoun),
            (family, bound.get(head.form), is_name),
            (family, head.form in speakers, is_name),
            (quoted, mention.quoted),
            (is_speech_tag, mention.speaks, quoted),
            (family in FOR_A_PERSON, min(as_subject[head.form], 3), is_subject),
            (family in FOR_A_PERSON, min(back, 3), is_subject, mention.clause.head is None),
            (back, role),
            (back, mention.role),
            (bool(back), gap < 0, gap.bit_length()),
            min(len(candidates), 8),
            (min(subjects, 3), is_subject),
            (min(names, 3), is_name, family in FOR_A_PERSON),
            (family, mention.number, head.tag),
            (pronoun.relation, mention.role),
            (min(len(between), 2), bool(between) and between[-1].relation),
            (min(back, 2), len(chain) > len(between) and chain[len(between)][0] - back < 2),
            min(repeats[head.form], 4),
            (quoted, mention.quoted, not back, is_subject, family in FOR_A_PERSON),
            (mention.clause.form == clause.form and mention.clause is not clause, mention.clause.tag == clause.tag),
            not back and (role, mention.top is own_subject, mention.clause is clause, head in above),
            not back and _path(mention, clause, above),
            head.form in analysis.forms[pronoun.index :] and gap > 0,
        )
        candidates.append(Candidate(sentences[back], mention, traits))
        subjects += is_subject and not mention.group
        names += is_name
    said = governor if role == "poss" else clause.child("acomp", "attr", "dobj", "xcomp") or governor
    own = _traits(pronoun, analysis, clause, said)
    last = chain and (min(chain[0][0], 3), chain[0][1].relation)
    return Question(
        pronoun,
        (clause.form, said.form),
        slot_of(pronoun),
        (*own, last or None, min(len(earlier), 2), quoted, (is_speech_tag, family)),
        candidates,
    )


def _possible(pronoun: Word, sentences: list[Analysis], quoted: bool, meanings: Meanings) -> list[tuple[int, Mention]]:
    """The nearest first, each with how many sentences back it stands. Far back, only subjects and names count."""
    above, has_quotes = set(pronoun.ancestors()), bool(quotations_of(sentences[0]))
    return [
        (back, mention)
        for back, sentence in enumerate(sentences)
        for mention in reversed(mentions_in(sentence))
        if (back or not is_bound_apart(pronoun, mention, above, has_quotes=has_quotes))
        and (back < _FAR or mention.role in NOUN_SUBJECTS or mention.head.tag == "NNP")
        and agrees(pronoun, mention, meanings)
        and not is_other_voice(pronoun, quoted, mention, same_sentence=not back)
    ][:_MOST_CANDIDATES]


def _path(mention: Mention, clause: Word, above: set[Word]) -> Traits:
    """How the two clauses hang together: by which relation each goes down from the word that is above both."""
    top, way = mention.clause, None
    while top not in above and top.head is not None:
        top, way = top.head, top.relation
    down = None
    while clause is not top and clause.head is not None:
        clause, down = clause.head, clause.relation
    return way, down


def _traits(pronoun: Word, analysis: Analysis, clause: Word, said: Word) -> Traits:
    """Much of this tells an empty "it" from one that refers."""
    below = {child.relation for word in (clause, said) for child in word.children if child.index > word.index}
    mark, infinitive = clause.child("mark", "advmod"), clause.child("xcomp") or said.child("xcomp")
    return (
        pronoun.form,
        (FAMILY_OF[pronoun.form], pronoun.relation),
        clause.relation,
        pronoun.index.bit_length(),
        form_at(analysis, pronoun.index - 1),
        form_at(analysis, pronoun.index + 1),
        clause.form,
        said.form,
        (said.relation, said.tag),
        mark and mark.form,
        (pronoun.form == "it", "ccomp" in below, "xcomp" in below, "advcl" in below, "relcl" in below),
        infinitive and (infinitive.head is clause, infinitive.child("dobj", "ccomp") is not None, said.tag),
    )
