"""The words that go with a verb: its auxiliaries, negation and adverbials."""

from collections.abc import Iterator

from modalie.lexicon import words
from modalie.lexicon.function_words import AUXILIARIES
from modalie.scheme import MODAL_AUXILIARIES
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.grammar import SUBJECTS, auxiliaries, has_modal, is_finite, is_infinitive, left_edge, subject_of

_GROUP = words("aux auxpass neg advmod preconj prep npadvmod")


@remembered
def verb_group(analysis: Analysis, verb: Word) -> list[Word]:
    """The verb's auxiliaries and adverbials, with those that it shares with a verb before it.

    The words right before the verb count even if the tree hangs them elsewhere.
    """
    group = [child for child in verb.children if child.relation in _GROUP]
    for part in group[:]:
        if part.children and part.relation in ("aux", "auxpass", "advmod"):
            group += [word for word in part.all("neg") if word.form != "no"]
    for at in range(verb.index - 1, -1, -1):
        word = analysis.words[at]
        if not (
            (word.form in AUXILIARIES and word.relation.startswith("aux"))
            or word.tag in ("MD", "RB")
            or word.form == "nor"
        ):
            break
        if word not in group and (word.tag != "RB" or word.form in ("not", "never", "longer")):
            group.append(word)
    if "nor" in analysis.by_form and (edge := left_edge(verb)).form == "nor" and edge not in group:
        group.append(edge)
    if verb.relation == "conj" and verb.head is not None:
        group += _shared(analysis, verb, verb.head)
    return group


def _shared(analysis: Analysis, verb: Word, earlier: Word) -> Iterator[Word]:
    """As in "can be integrated and connected"; not a clause with its own subject and tense."""
    joint = verb.coordinator
    own_subject = verb.child(*SUBJECTS, "expl") is not None
    shares_tense = _shares_tense(verb, earlier, own_subject)
    subject = subject_of(earlier)
    for word in verb_group(analysis, earlier):
        fronted = subject is not None and word.index < subject.index and word.relation in ("advmod", "prep")
        if word.form in ("not", "never", "neither", "nor", "longer"):
            takes = (shares_tense or (joint in ("or", "nor") and not own_subject)) and not _turns_positive(verb)
        elif word.tag == "MD" or word.relation.startswith("aux"):
            takes = shares_tense
        else:
            takes = (
                word.index < earlier.index
                and word.form not in ("nearly", "almost")
                and not (word.form == "only" and verb.child_in(MODAL_AUXILIARIES))
                and (shares_tense or (joint != "but" and (fronted or not own_subject)))
            )
        if takes:
            yield word


def _shares_tense(verb: Word, earlier: Word, own_subject: bool) -> bool:
    if is_infinitive(verb):
        return is_infinitive(earlier)
    if not is_finite(verb):
        return True
    if own_subject or auxiliaries(verb) or verb.form in AUXILIARIES - {"have"}:
        return False
    # The tagger cannot always tell "may bind and cut" from a present tense, or "must be cut and dried" from a past.
    if verb.tag == "VBD":
        return earlier.tag == "VBN" and has_modal(earlier) and not verb.child("dobj")
    return verb.tag == "VBP" and earlier.tag == "VB"


def _turns_positive(verb: Word) -> bool:
    """As in "must not run but walk", "never leave it, and always lock it"."""
    if verb.coordinator in ("but", "yet", "rather"):
        return True
    signs = verb.child_in(("always", "instead", "please"))
    return verb.coordinator not in ("or", "nor") and signs is not None and signs.index < verb.index
