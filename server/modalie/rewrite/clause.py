"""The layers that stand inside an event's own clause: auxiliaries, adverbs, negation and conditions."""

from collections.abc import Iterator

from modalie.analysis import Analysis, Cue, Word
from modalie.records import Rating
from modalie.rewrite.conditions import conditions_on, stray_conditions
from modalie.rewrite.grammar import (
    AUXILIARIES,
    BE,
    PREDICATIVES,
    SUBJECTS,
    auxiliaries,
    coordinator,
    form_at,
    forms_before,
    has_modal,
    is_finite,
    is_infinitive,
    left_edge,
    lemma,
    subject_of,
)
from modalie.rewrite.negation import has_negative_argument, is_excluded, negation_words, on_no_occasion
from modalie.rewrite.reading import ALTERNATIVE, NOT, Layer
from modalie.rewrite.stance import stance_layers
from modalie.rewrite.triggers import (
    cue_layers,
    head_word,
    negation_stands_outside,
    stands_in_clause,
    wish_of_another,
)
from modalie.scheme import MODAL_AUXILIARIES

_GROUP = ("aux", "auxpass", "neg", "advmod", "preconj", "prep", "npadvmod", "cc")
_HAD_BETTER = Layer(basis=("required",), template="isRequiredTo", advice=True)
_UNTAGGED_MODAL = Layer("speculation", ("speculation",))


def verb_group(analysis: Analysis, verb: Word) -> list[Word]:
    """The verb's auxiliaries and adverbials, with those that it shares with a verb before it.

    The words right before the verb count even if the tree hangs them elsewhere.
    """
    group = [child for child in verb.children if child.relation in _GROUP and child.relation != "cc"]
    group += [word for part in verb.all("aux", "auxpass", "advmod") for word in part.all("neg") if word.form != "no"]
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
    if left_edge(verb).form == "nor" and left_edge(verb) not in group:
        group.append(left_edge(verb))
    return group + list(_shared(analysis, verb))


def _shared(analysis: Analysis, verb: Word) -> Iterator[Word]:
    """As in "can be integrated and connected"; not a clause with its own subject and tense."""
    earlier = verb.head
    if verb.relation != "conj" or earlier is None:
        return
    joint = coordinator(verb)
    own_subject = verb.child(*SUBJECTS, "expl") is not None
    shares_tense = _shares_tense(verb, earlier, own_subject)
    subject = subject_of(earlier)
    for word in verb_group(analysis, earlier):
        fronted = subject is not None and word.index < subject.index and word.relation in ("advmod", "prep")
        if word.form in ("not", "never", "neither", "nor", "longer"):
            takes = (shares_tense or (joint in ("or", "nor") and not own_subject)) and joint not in (
                "but",
                "yet",
                "rather",
            )
        elif word.tag == "MD" or word.relation.startswith("aux"):
            takes = shares_tense
        else:
            takes = (
                word.index < earlier.index
                and word.form not in ("nearly", "almost")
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


def clause_layers(analysis: Analysis, verb: Word, kept: set[Word], *, denied: bool | None = None) -> list[Layer]:
    """`denied` overrules the clause's own polarity, for a triple that keeps one side of "A but not B"."""
    group = verb_group(analysis, verb)
    negations = negation_words(analysis, verb, group)
    if denied is None:
        denied = bool(negations) or _is_denied_otherwise(analysis, verb, kept)
    nearby = {*verb.reached_by, *(cue for word in (*group, *verb.all(*PREDICATIVES)) for cue in word.cues_nearby())}
    cues = sorted((cue for cue in nearby if _bears_on(cue, verb, group)), key=lambda cue: cue.index)
    layers: list[Layer] = []
    for cue in cues:
        layers[:0] = _layers_of(analysis, cue, verb, denied)
    if denied:
        outside = any(negation_stands_outside(cue) for cue in cues if cue.words[0].tag != "RB")
        layers.insert(len(layers) if outside else 0, NOT)
        if outside and sum(word.form == "not" and word.head is verb for word in negations) > 1:  # "cannot not bind"
            layers.insert(0, NOT)
    tagged = {word for cue in cues for word in cue.words}
    if any(_is_modal(word, verb) and word not in tagged for word in group) or _seems_untagged(verb):
        layers.append(_UNTAGGED_MODAL)
    layers += stance_layers(analysis, verb, [word for word in group if word not in tagged])
    if (
        not cues
        and forms_before(analysis, verb, 2 + denied).startswith(("had better", "'d better"))
        and verb.tag == "VB"
    ):
        layers.append(_HAD_BETTER)
    if _is_one_alternative(verb, kept):
        layers.append(ALTERNATIVE)
    return layers + [Layer(basis=("condition",), condition=text) for text in _conditions(analysis, verb)]


def _is_modal(word: Word, verb: Word) -> bool:
    return word.relation == "aux" and (word.form in MODAL_AUXILIARIES or (word.form == "'d" and verb.tag == "VB"))


def _seems_untagged(verb: Word) -> bool:
    seems = lemma(verb) in ("seem", "appear") and verb.child(*PREDICATIVES) is not None
    return seems and verb.cue is None


def _bears_on(cue: Cue, verb: Word, group: list[Word]) -> bool:
    if verb in cue.words or not stands_in_clause(cue):
        return False
    word = head_word(cue)
    if word in group:
        return True
    if verb in cue.events:  # a verb with a tense of its own takes no other auxiliary
        own_tense = verb.tag == "VBZ" or (
            is_finite(verb) and (auxiliaries(verb) or verb.child("dobj")) and verb.tag != "VBP"
        )
        return word.tag != "MD" or not (own_tense or verb.index < word.index)
    above = word.head
    if above is None or above.head is not verb or word.tag != "RB":
        return False
    # "is probably a receptor", "most likely binds"
    return above.relation in (*PREDICATIVES, "advmod") and cue.trigger.effects[0] in (
        "speculation",
        "inferred",
        "reported",
    )


def _layers_of(analysis: Analysis, cue: Cue, verb: Word, denied: bool) -> list[Layer]:
    form = cue.words[0].form
    if form in ("would", "'d", "should") and lemma(verb) in ("like", "prefer", "love") and verb.child("xcomp"):
        return []  # mere politeness
    if form == "necessarily":
        rating: Rating = "speculation" if denied else "inferred"
        return [Layer(rating, (rating,), None, (cue.index,))]
    if wish_of_another(cue, verb):
        return [Layer("speculation", cue.trigger.effects, None, (cue.index,))]
    layers = cue_layers(analysis, cue)
    perfect = form_at(analysis, cue.words[-1].index + 1 + denied) == "have" and verb.tag == "VBN"
    if perfect and form in ("could", "might") and not denied:  # "could have prevented it" did not
        layers.append(_UNTAGGED_MODAL)
    return layers


def _is_denied_otherwise(analysis: Analysis, verb: Word, kept: set[Word]) -> bool:
    if verb.relation == "conj" and (coordinator(verb) == "nor" or is_excluded(analysis, left_edge(verb))):
        return True
    complement = verb.child("attr", "acomp") if verb.form in BE else verb.child("dobj", "acomp")
    arguments = (subject_of(verb), complement)
    return on_no_occasion(analysis, verb) or any(
        has_negative_argument(analysis, verb, head, kept) for head in arguments
    )


def _is_one_alternative(verb: Word, kept: set[Word]) -> bool:
    """As in "shall repair or replace it" """
    if verb.relation != "conj" and not verb.child("conj"):
        return False
    joined = [verb, *verb.all("conj")] if verb.relation == "conj" else verb.all("conj")
    alternatives = [member for member in joined if coordinator(member) in ("or", "and/or")]
    return any(member not in kept or member.head not in kept for member in alternatives)


def _conditions(analysis: Analysis, verb: Word) -> list[str]:
    found = conditions_on(analysis, verb) + stray_conditions(analysis, verb)
    later = verb
    while later.relation == "conj" and later.head is not None and coordinator(later) != "but":
        later = later.head
        found += conditions_on(analysis, later)
    return found
