"""Why a triple could not really be judged. Such a triple is not asserted."""

from bisect import bisect_right
from collections.abc import Container

from modalie.alignment.placement import Field, Placement
from modalie.alignment.presence import has_other_object, lacks_object, lacks_subject
from modalie.events.reading import unjudged
from modalie.events.rule import Answer, rule
from modalie.events.stance import hedges
from modalie.lexicon import words
from modalie.lexicon.connectives import ENDS_OF_A_CLAUSE, IF_OR_WHETHER
from modalie.lexicon.function_words import ARTICLES, BE, IF, NEVER_A_SUBJECT, NOT_NEVER_NO, OR, POINTING_PRONOUNS
from modalie.lexicon.negatives import FOCUS_ADVERBS
from modalie.lexicon.predicates import SUPPOSING
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import SUBJECTS, form_at, is_finite, may_be_verb, subject_of, tense_carrier
from modalie.triples.cases import Aligned

_STANDS_FOR_ANOTHER = words("PRP WDT WP EX")
_LOOSE = words("root dep conj appos")


def _doubt(holds: object, warning: str) -> Answer:
    return [unjudged(warning)] if holds else None


@rule
def verb_not_found(case: Aligned) -> Answer:
    """Unjudged: (Ann; is; a vet) from "Ann, a vet, treats cats"."""
    return _doubt(case.lost, "its verb is not in the sentence, so it was judged on its own words")


@rule
def no_verb(case: Aligned) -> Answer:
    """Unjudged: (The pump; in; the cellar) from "The pump in the cellar leaks"."""
    relation = case.placement.relation.found
    return _doubt(not case.own_words and relation and not any(map(may_be_verb, relation)), "its relation has no verb")


@rule
def only_an_auxiliary(case: Aligned) -> Answer:
    """Unjudged: (The pump; has; oil) from "The pump has leaked oil"."""
    return _doubt(case.anchor.only_auxiliary, "its relation is only the auxiliary of another verb")


@rule
def no_subject(case: Aligned) -> Answer:
    """Unjudged: [Close] the valve."""
    return _doubt(_is_fragment(case.placement.subject, NEVER_A_SUBJECT), "it has no subject")


@rule
def other_subject(case: Aligned) -> Answer:
    """Unjudged: (Ann; caused; an injury) from "Ann regrets an injury that the crash caused"."""
    differs = not (case.own_words or _pointed_at(case)) and _has_other_subject(case.placement)
    return _doubt(
        differs and not _is_fragment(case.placement.subject, NEVER_A_SUBJECT),
        "in the sentence, its verb has another subject",
    )


@rule
def other_object(case: Aligned) -> Answer:
    """Unjudged: (Owls; hunt; hens) from "Owls hunt mice, and foxes steal hens"."""
    differs = not case.own_words and case.placement.event is None and has_other_object(case.placement)
    return _doubt(differs, "in the sentence, its object is another verb's")


@rule
def subject_not_found(case: Aligned) -> Answer:
    """Unjudged: (Foxes; hunt; mice) from "Owls hunt mice"."""
    return _doubt(not case.own_words and lacks_subject(case.placement), "its subject is not in the sentence")


@rule
def object_not_found(case: Aligned) -> Answer:
    """Unjudged: (Owls; hunt; hens) from "Owls hunt mice"."""
    return _doubt(not case.own_words and lacks_object(case.placement), "its object is not in the sentence")


@rule
def article_as_object(case: Aligned) -> Answer:
    """Unjudged: (The pump; moves; the) from "The pump moves the water"."""
    object_ = case.placement.objects[0]
    return _doubt(object_.forms and _is_fragment(object_, ARTICLES), "its object is only an article")


@rule
def unread_negation(case: Aligned) -> Answer:
    """Unjudged, where the parser makes no clause of them: (Zorafen; with no link to; rash) without a sentence."""
    relation = case.placement.relation.found
    return _doubt(
        case.own_words and not case.reading.basis and any(_denies(case.analysis, word) for word in relation),
        "its relation has a negative that the parser could not place",
    )


@rule
def misread_verb(case: Aligned) -> Answer:
    """Unjudged, where the parser took it for another kind of word: The test shows rust [harms] steel."""
    return _doubt(
        not case.reading.basis and _may_be_misread(case.analysis, case.verb),
        "the parser took its verb for another kind of word, and cannot show what reaches it",
    )


@rule
def loose_if(case: Aligned) -> Answer:
    """Unjudged, where the parser lost the clause: If the pump [leaks] oil the relay stops it."""
    return _doubt(
        not case.reading.basis and case.analysis.find(IF_OR_WHETHER) and _follows_loose_if(case.analysis, case.verb),
        "it follows an 'if', 'unless' or 'whether' that the parser could not place",
    )


@rule
def lost_condition(case: Aligned) -> Answer:
    """Unjudged, where the parser lost the clause: Were the pump to fail, the relay [sounds] a horn."""
    return _doubt(
        not case.reading.basis and _lost_its_opening_condition(case.analysis, case.verb),
        "the sentence opens with a condition that the parser could not place",
    )


@rule
def after_supposition(case: Aligned) -> Answer:
    """Unjudged, in a record of several sentences: (Ann; sells; pumps) from "Imagine a town. Ann sells pumps there"."""
    analysis = case.analysis
    return _doubt(
        analysis.later_sentences and not case.reading.basis and _follows_supposition(analysis, case.verb),
        "an earlier sentence of the record makes a supposition",
    )


@rule
def supposed_subject(case: Aligned) -> Answer:
    """Unjudged, where a pronoun stands for what need not exist: We may build a plant. It [employs] welders."""
    supposed, reading = case.analysis.supposed, case.reading
    return _doubt(
        supposed and reading.asserted and not reading.template and subject_of(case.verb) in supposed,
        "its subject stands for a thing that is only supposed",
    )


@rule
def read_in_parts(case: Aligned) -> Answer:
    """Unjudged: a verb in a sentence too long for one pass, with a hedge in another part."""
    return _doubt(
        _may_be_reached_unseen(case.analysis, case.verb, not case.reading.basis),
        "a hedge, negation or condition elsewhere in this long sentence may reach it",
    )


@rule
def lossy_format(case: Aligned) -> Answer:
    """Unjudged: a triple whose format drops negation or context."""
    return _doubt(case.source.lost, case.source.lost or "")


def _denies(analysis: Analysis, word: Word) -> bool:
    return word.form in NOT_NEVER_NO and form_at(analysis, word.index + 1) not in (*FOCUS_ADVERBS, "to")


def _is_fragment(field: Field, fragments: Container[str]) -> bool:
    """In capitals, "A" and "NO" may name something."""
    for form in field.forms:
        if form not in fragments and (form[0].isalnum() or any(map(str.isalnum, form))):
            return False
    return not field.text.isupper()


def _has_other_subject(placement: Placement) -> bool:
    """(Knievel; caused; an injury) from "Knievel was upset over an injury that his accident caused"."""
    verb, given, head = placement.verb, placement.subject.found, placement.subject.head
    subject = subject_of(verb)
    if subject is None or subject in given or not (verb.is_verb and is_finite(verb)):
        return False
    if head is None or subject.tag in _STANDS_FOR_ANOTHER or subject.form in POINTING_PRONOUNS:
        return False
    if subject.child_in(("whose",)) and verb.head in given:  # (the firm; closed) from "the firm whose plant closed"
        return False
    if head.relation in _LOOSE or (subject.head is not verb and head.relation in SUBJECTS):
        return False  # the parser is as likely to be wrong as the source
    if verb.form in BE and any(verb in word.ancestors() for word in given):  # "A is B" holds both ways
        return False
    # "The mayor, Ann, spoke", "the mayor of Leeds spoke": any word of the subject's phrase will do.
    return not any(subject in word.ancestors() for word in given) and not any(
        word.form == subject.form for word in given
    )


def _may_be_misread(analysis: Analysis, verb: Word) -> bool:
    """Where the tree has no clause for the verb, it cannot show what reaches it."""
    if verb.tag == "VB" and (first := verb.first_conjunct()).relation == "root" and not first.child("aux"):
        return any(word.index < verb.index for word in hedges(analysis))  # a bare verb has lost its auxiliary
    if (verb.is_verb and verb.relation not in ("compound", "amod", "nmod")) or verb.relation in ("root", "appos"):
        return False
    after_or = not OR.isdisjoint(analysis.forms[max(verb.index - 3, 0) : verb.index])  # "retrain or fine-tune"
    return after_or or verb.relation == "dobj" or any(word.index < verb.index for word in hedges(analysis))


def _follows_loose_if(analysis: Analysis, verb: Word) -> bool:
    """The first tensed verb after "if" and a noun phrase is that clause's, whatever the tree says."""
    before = [word for word in analysis.find(IF_OR_WHETHER) if word.index < verb.index]
    marked = before[-1].head if before else None
    if marked and verb.index < marked.index and verb in marked.ancestors():
        return True  # it stands inside the clause that the tree hangs on it
    if marked and marked.is_noun and marked.relation == "advcl" and marked.child("det"):
        return True  # the clause's subject was taken for all of it
    if marked and marked.is_noun and verb.relation == "acl":
        return verb.head in (marked, marked.head)  # the clause's verb was taken for a participle
    if not before or not is_finite(verb) or verb.child_in(("which", "who", "whom")):
        return False
    between = analysis.words[before[-1].index + 1 : tense_carrier(verb).index]
    has_subject = bool(between) and between[0].tag in ("DT", "NN", "NNS", "NNP", "PRP") and between[0].form != "any"
    return has_subject and not any(word.tag in ("VBZ", "VBP", "VBD", "MD") for word in between)


def _lost_its_opening_condition(analysis: Analysis, verb: Word) -> bool:
    """As in "If …", "Were it to fail, …": the main clause has a condition, whatever the tree says."""
    opens = analysis.forms[0] in IF or (analysis.forms[0] in ("were", "should") and "," in analysis.by_form)
    main = verb.first_conjunct().head in (None, analysis.words[0])
    return opens and main and not ENDS_OF_A_CLAUSE.intersection(analysis.forms[: verb.index])


def _follows_supposition(analysis: Analysis, verb: Word) -> bool:
    supposing = analysis.find(SUPPOSING)
    return bool(supposing) and analysis.last_word(supposing[0]).index < verb.index


def _may_be_reached_unseen(analysis: Analysis, verb: Word, plain: bool) -> bool:
    """The model reads a very long sentence in parts. It sees no link between them, and parses each less well."""
    if not analysis.breaks:
        return False
    part = bisect_right(analysis.breaks, verb.index)
    return any(
        bisect_right(analysis.breaks, word.index) != part or (plain and word.index < verb.index)
        for word in hedges(analysis)
    )


def _pointed_at(case: Aligned) -> bool:
    """The model's pointer knows the subject better than the tree does."""
    guess = case.verb.guess
    return guess is not None and guess.chance_of_subject(case.placement.subject.found) > guess.thresholds.subject
