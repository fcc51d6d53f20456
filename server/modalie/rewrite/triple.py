"""One source triple to one modality-aware triple."""

from collections.abc import Container

from modalie.analysis import Analysis, Word
from modalie.records import SourceTriple, Triple
from modalie.rewrite.arguments import argument_layers, argument_polarity, without_negative
from modalie.rewrite.event import Event, find_event, with_real_subject
from modalie.rewrite.grammar import form_at, may_be_verb
from modalie.rewrite.identity import digest, entity_key
from modalie.rewrite.locate import Field, Placement, cut
from modalie.rewrite.naming import Name, name_of
from modalie.rewrite.reach import Reach
from modalie.rewrite.reading import EMBEDDED, NOT, UNJUDGED, Layer, Reading, fold

NO_VERB = "its verb is not in the sentence, so it was judged on its own words"
ONLY_AUXILIARY = "its relation is only the auxiliary of another verb"
NO_SUBJECT = "it has no subject"
NO_OBJECT = "its object is only an article"
MISREAD = "the parser took its verb for another kind of word, so a hedge or negation before it may reach it"
NOT_A_VERB = "its relation has no verb"
NO_RELATION = "its relation has no words"
OUT_OF_SIGHT = "a hedge, negation or condition in another part of this long sentence may reach it"
_NO_NOUNS = frozenset(("the", "a", "an", "no", "and", "or", "of", "to", "in", "by", "with"))
_FAR_REACHING = frozenset(("not", "no", "never", "neither", "none", "without", "far", "if", "unless", "whether", "?"))


def rewrite(
    source: SourceTriple, placements: list[Placement], doc: str | None, sentence: str, *, own_words: bool
) -> tuple[Triple, list[str]]:
    """The triple, and the reasons why it could not really be judged.

    `placements` are in `sentence`, or with `own_words` in a text made of the triple itself. Of several that fit
    equally well, one that is not asserted is taken.
    """
    doubts = [NO_VERB] if own_words and sentence else []
    if (
        placements
        and sentence
        and not own_words
        and (found := placements[0].relation.found)
        and not any(map(may_be_verb, found))
    ):
        doubts.append(NOT_A_VERB)
    if not placements:
        return _unread(source, doc, sentence), [NO_RELATION]
    judged = [_judge(source, placement, doubts) for placement in placements]
    placement, event, reading, doubts = min(judged, key=lambda one: (one[2].asserted, one[2].template is None))
    analysis = placement.analysis
    name = name_of(placement, event, denied=reading.denies)
    subject, objects = placement.subject, [name.object, *placement.objects[1:]]
    if reading.denies:
        subject, objects = without_negative(analysis, subject), [without_negative(analysis, field) for field in objects]
    keys = [entity_key(field, doc, analysis.text) for field in (subject, objects[0])]
    located = None if own_words else event.verb
    return _triple(source, reading, name, subject, objects, keys, located, (doc, sentence)), doubts


def _judge(
    source: SourceTriple, placement: Placement, doubts: list[str]
) -> tuple[Placement, Event, Reading, list[str]]:
    event = find_event(placement)
    placement = with_real_subject(placement, event.verb)
    analysis, verb, kept = placement.analysis, event.verb, placement.kept
    fields = [placement.subject, *placement.objects]
    reach = Reach(analysis, kept)
    if event.seeming:
        layers = reach.governed_by(event.seeming, verb)
    else:
        layers = reach.layers(event.judged_by or verb, denied=argument_polarity(analysis, verb, fields[:2], kept))
    layers = layers + argument_layers(analysis, verb, fields, kept)
    layers = _with_source_knowledge(source, layers, analysis)
    if (event.judged_by is not None and event.judged_by.tag == "MD") or _under_hedged_lead_in(analysis, verb, layers):
        layers = [*layers, EMBEDDED]
    doubts = [
        *doubts,
        *[MISREAD] * _may_be_misread(placement, verb, layers),
        *[ONLY_AUXILIARY] * event.only_auxiliary,
        *[NO_SUBJECT] * _is_fragment(placement.subject),
        *[NO_OBJECT] * (bool(placement.objects[0].forms) and _is_fragment(placement.objects[0], ("the", "a", "an"))),
        *[OUT_OF_SIGHT] * _may_be_reached_unseen(analysis, verb),
    ]
    return placement, event, fold([*layers, UNJUDGED] if doubts else layers), doubts


def _with_source_knowledge(source: SourceTriple, layers: list[Layer], analysis: Analysis) -> list[Layer]:
    """What the source system knew counts wherever the sentence has not said as much."""
    if not (source.negated or source.possible or source.context or source.attribution or source.condition):
        return layers
    reading = fold(layers)
    added = [NOT] if source.negated and not reading.denies else []
    if source.possible and not reading.template and reading.rating == "true":
        added.append(Layer("possible", ("possible",)))
    if source.context and "".join(source.context.lower().split()) not in "".join(analysis.text.lower().split()):
        added.append(EMBEDDED)
    if source.attribution and not reading.attribution:
        added.append(Layer(basis=("reported",), attribution=source.attribution))
    if source.condition and not reading.condition:
        added.append(Layer(basis=("condition",), condition=source.condition))
    # Whether "must" with a lost "not" forbids or frees is unknown.
    return [*layers, *added, *[UNJUDGED] * (NOT in added and reading.template == "isRequiredTo")]


def _is_fragment(field: Field, fragments: Container[str] = _NO_NOUNS) -> bool:
    """A capital "A" may name something."""
    return all(form in fragments or not any(map(str.isalnum, form)) for form in field.forms) and field.text != "A"


def _may_be_misread(placement: Placement, verb: Word, layers: list[Layer]) -> bool:
    """Where the tree has no clause for the verb, it cannot show what reaches it."""
    if (
        fold(layers).basis
        or (verb.is_verb and verb.relation not in ("compound", "amod", "nmod"))
        or verb.relation in ("root", "appos")
    ):
        return False
    return any(word.index < verb.index for word in _hedges(placement.analysis))


def _under_hedged_lead_in(analysis: Analysis, verb: Word, layers: list[Layer]) -> bool:
    """As in "We hypothesise the following: X binds Y." The tree makes the second clause a sentence of its own."""
    colon = (
        next((word for word in analysis.words[: verb.index] if word.form == ":"), None)
        if ":" in analysis.text
        else None
    )
    if colon is None or fold(layers).basis or verb.relation in ("relcl", "acl", "appos", "advcl"):
        return False
    lead_in = analysis.words[: colon.index]
    announces = any(word.form in ("following", "follows", "if", "whether") for word in lead_in) or bool(analysis.items)
    return any(word.index < colon.index and (announces or word.index >= colon.index - 3) for word in _hedges(analysis))


def _hedges(analysis: Analysis) -> list[Word]:
    words = [word for word in analysis.words if form_at(analysis, word.index + 1) != "only"]
    return [*(cue.words[0] for cue in analysis.cues), *(word for word in words if word.form in _FAR_REACHING)]


def _may_be_reached_unseen(analysis: Analysis, verb: Word) -> bool:
    """The model reads a very long sentence in parts, and sees no link from one part to another."""
    if len(analysis.parts) == 1:
        return False
    own = next((part for part in analysis.parts if verb.index in part), range(0))
    return any(word.index not in own for word in _hedges(analysis))


def _unread(source: SourceTriple, doc: str | None, sentence: str) -> Triple:
    subject, *objects = (cut(text) for text in (source.subject, source.object, *source.arguments))
    keys = [entity_key(field, doc, sentence) for field in (subject, objects[0])]
    name = Name(source.relation.lower().split(), "", "active", objects[0])
    return _triple(source, fold([UNJUDGED]), name, subject, objects, keys, None, (doc, sentence))


def _triple(
    source: SourceTriple,
    reading: Reading,
    name: Name,
    subject: Field,
    objects: list[Field],
    keys: list[str],
    event: Word | None,
    origin: tuple[str | None, str],
) -> Triple:
    bare = "_".join(name.words)
    relation = "_".join((reading.template, *reading.inner, bare)) if reading.template else bare
    texts = [field.text for field in objects]
    return Triple(
        id=digest(origin, source, subject.text, relation, texts, reading),
        claim=digest(keys[0], bare, keys[1]),
        subject=subject.text,
        relation=relation,
        object=texts[0],
        arguments=tuple(texts[1:]),
        hasFactualityRating=reading.rating,
        negated=reading.negated,
        asserted=reading.asserted,
        basis=reading.basis,
        template=reading.template,
        lemma=name.lemma,
        voice=name.voice,
        norm=reading.norm,
        attribution=reading.attribution,
        condition=reading.condition,
        event=event.span if event else None,
        triggers=reading.triggers if event else (),
        subject_key=keys[0],
        object_key=keys[1],
        subject_offsets=subject.offsets if event else (),
        object_offsets=objects[0].offsets if event else (),
        source=source,
    )
