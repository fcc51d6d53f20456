"""One source triple to one modality-aware triple."""

from msgspec.structs import replace

from modalie.alignment.placement import Field, Placement, cut
from modalie.entities.names import Entity, Namer
from modalie.events.reading import Reading
from modalie.records import SourceTriple, Triple, digest
from modalie.syntax.analysis import Word
from modalie.triples.arguments import without_any_longer, without_negative
from modalie.triples.certainty import trust_of
from modalie.triples.cited import cited_by
from modalie.triples.deadlines import deadline_of
from modalie.triples.duties import bearer_of
from modalie.triples.identity import identifying
from modalie.triples.judgement import judge
from modalie.triples.naming import Name, name_of


def rewrite(
    source: SourceTriple, placements: list[Placement], namer: Namer, *, own_words: bool
) -> tuple[Triple, list[str]]:
    """The triple, and the reasons why it could not really be judged.

    `placements` are in the namer's sentence, or with `own_words` in a text made of the triple itself. Of several that
    fit equally well, one that is not asserted is taken.
    """
    sentence = namer.sentence
    if not placements:
        return _unread(source, namer), ["its relation has no words"]
    judged = [judge(source, one, own_words=own_words, lost=own_words and bool(sentence.strip())) for one in placements]
    if len(judged) > 1:
        judged.sort(key=lambda one: (one[0].reading.asserted, one[0].reading.template is None))
    case, reasons = judged[0]
    placement, event, reading = case.placement, case.anchor, case.reading
    analysis = placement.analysis
    name = name_of(placement, event, denied=reading.denies)
    subject, objects = placement.subject, [name.object, *placement.objects[1:]]
    if reading.denies:
        objects = without_any_longer(objects)
        subject, *objects = (without_negative(analysis, field) for field in (subject, *objects))
    entities = [namer.entity(field, analysis) for field in (subject, *objects)]
    located = None if own_words else event.verb
    triple = _triple(source, reading, name, subject, objects, entities, located, (namer.doc, sentence))
    bearer, deadline = (bearer_of(case, subject), deadline_of(analysis, event.verb)) if reading.norm else (None, None)
    cited = cited_by(analysis, event.verb)
    return replace(triple, trust=trust_of(case), bearer=bearer, deadline=deadline, cited=cited), reasons


def _unread(source: SourceTriple, namer: Namer) -> Triple:
    subject, *objects = (cut(text) for text in (source.subject, source.object, *source.arguments))
    entities = [namer.entity(field) for field in (subject, *objects)]
    name = Name(source.relation.lower().split(), "", "active", objects[0])
    reading = Reading(basis=("unjudged",), why=("no_verb",))
    return _triple(source, reading, name, subject, objects, entities, None, (namer.doc, namer.sentence))


def _triple(
    source: SourceTriple,
    reading: Reading,
    name: Name,
    subject: Field,
    objects: list[Field],
    entities: list[Entity],
    event: Word | None,
    origin: tuple[str | None, str],
) -> Triple:
    bare = "_".join(name.words)
    relation = "_".join((reading.template, *reading.inner, bare)) if reading.template else bare
    texts = [field.text for field in objects]
    first, second, *further = entities
    others = [concept for one in further for concept in one.concepts]
    others += [concept for one in entities for concept in one.in_asides]
    return Triple(
        id=digest(origin, source, subject.text, relation, texts, identifying(reading)),
        claim=digest(first.key, bare, second.key),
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
        subject_key=first.key,
        object_key=second.key,
        subject_offsets=subject.offsets if event else (),
        object_offsets=objects[0].offsets if event else (),
        source=source,
        why=reading.why,
        subject_name=first.name,
        object_name=second.name,
        subject_concepts=first.concepts,
        object_concepts=second.concepts,
        other_concepts=tuple(one for one in dict.fromkeys(others) if one not in first.concepts + second.concepts),
    )
