"""Results as RDF 1.1. Every triple is a statement node; only an asserted one is also a direct edge."""

import re
from collections.abc import Mapping
from functools import lru_cache

from modalie.keys import split_key
from modalie.lexicon.findings import NAMES_NOTHING_ALONE
from modalie.lexicon.function_words import PRONOUNS_OF_THE_SENTENCE, WHOLE_PRONOUNS
from modalie.records import Result, Trigger, Triple, digest, document_of
from modalie.writers.cells import outline
from modalie.writers.comparison import comparison_of
from modalie.writers.iris import local_name
from modalie.writers.layout import Layout
from modalie.writers.rdf_quantities import Quantities
from modalie.writers.rdf_syntax import JsonLd, NTriples, Properties, Syntax, Term, Turtle
from modalie.writers.rdf_things import RECENT, Described, Things

_SYNTAXES = {"ttl": Turtle, "nt": NTriples, "nq": NTriples, "jsonld": JsonLd}
# The fields that a trigger's IRI hashes. More of them would rename the nodes of stored graphs.
_NAMING_A_TRIGGER = ("text", "start", "end", "sense", "functions", "effects", "negative", "score", "events")
_CLASSES = (
    "rdf:Statement mod:Sentence mod:Trigger mod:Claim mod:Relation mod:Document "
    "oa:SpecificResource oa:TextPositionSelector prov:Activity prov:SoftwareAgent"
).split()
_NOTHING = b'""'
_is_number = re.compile(r"[0-9]{1,18}").fullmatch
_POINTS_BACK = PRONOUNS_OF_THE_SENTENCE | WHOLE_PRONOUNS


def rdf_layout(format: str, prefixes: Mapping[str, str]) -> Layout:
    syntax = _SYNTAXES[format](prefixes)
    describer = _Describer(syntax)

    def record(result: Result) -> bytes:
        text = syntax.separator.join(describer.blocks(result))
        if format == "nq" and (document := document_of(result)) is not None:
            # A raw line break is never inside a literal.
            return text.replace(b" .\n", b" %b .\n" % syntax.iri("doc", local_name(document)))
        return text

    return Layout(record, syntax.opening, syntax.separator, syntax.closing)


def sentence_name(result: Result) -> str:
    return digest(document_of(result), result.id, result.sentence)


def _points_back(triple: Triple) -> bool:
    """An unresolved pronoun, "this …" or "the method". A key's hash tells the first two from "many cells" and "IT"."""
    if triple.subject_key in NAMES_NOTHING_ALONE and triple.subject[:4].lower() == "the ":
        return True
    keys = map(split_key, (triple.subject_key, triple.object_key))
    return any(scope and words.partition(" ")[0] in _POINTS_BACK for words, scope in keys)


class _Describer:
    def __init__(self, syntax: Syntax) -> None:
        self._syntax, self._iri, self._node = syntax, syntax.iri, syntax.node
        self._class = {name: syntax.iri(*name.split(":")) for name in _CLASSES}
        self._things = Things(syntax)
        self._relation = lru_cache(RECENT)(self._new_relation)
        self._selector = lru_cache(RECENT)(self._new_selector)
        self._document = lru_cache(RECENT)(self._new_document)
        self._run = lru_cache(RECENT)(self._new_run)
        self._shared: dict[bytes, None] = {}

    def blocks(self, result: Result) -> list[bytes]:
        self._shared = {}
        origin = sentence_name(result)
        sentence = self._iri("sentence", origin)
        triggers = tuple(
            self._iri("trigger", digest(origin, {key: getattr(trigger, key) for key in _NAMING_A_TRIGGER}))
            for trigger in result.triggers
        )
        identity = document_of(result)
        document = (
            None if identity is None else self._use(self._document(identity, result.doc, result.title, result.doi))
        )
        run = None if result.model is None else self._use(self._run(result.model, identity))
        quantities = Quantities(self._syntax, result, origin)
        blocks = [
            self._node(
                sentence,
                {
                    "rdf:type": self._class["mod:Sentence"],
                    "mod:text": result.sentence,
                    "mod:id": result.id,
                    "mod:doc": result.doc,
                    "mod:offset": result.offset,
                    "mod:section": outline(result.section),
                    "mod:page": result.page,
                    "mod:place": self._place(result, 0),
                    "mod:trigger": triggers,
                    "mod:abbreviation": tuple(
                        [self._use(self._things.abbreviation(one, identity)) for one in result.abbreviations]
                    ),
                    "mod:quantity": quantities.nodes,
                    "mod:warning": result.warnings,
                    "mod:error": result.error,
                    "prov:wasQuotedFrom": document,
                },
            )
        ]
        for node, trigger in zip(triggers, result.triggers, strict=True):
            blocks.append(self._trigger(node, trigger, sentence, run))
        for triple in result.triples:
            own = tuple([triggers[index] for index in triple.triggers])
            links = {"mod:sentence": sentence, "mod:trigger": own, "prov:wasGeneratedBy": run, **quantities.of(triple)}
            blocks += self._statement(triple, result, links)
        return [*blocks, *quantities.blocks, *self._shared]

    def _trigger(self, node: Term, trigger: Trigger, sentence: Term, run: Term | None) -> bytes:
        return self._node(
            node,
            {
                "rdf:type": (self._class["mod:Trigger"], self._class["oa:SpecificResource"]),
                "mod:text": trigger.text,
                "mod:start": trigger.start,
                "mod:end": trigger.end,
                "mod:sense": trigger.sense,
                "mod:coarseSense": trigger.coarse_sense,
                "mod:function": trigger.functions,
                "mod:effect": trigger.effects,
                "mod:negative": trigger.negative,
                "mod:score": trigger.score,
                "mod:event": tuple([event.text for event in trigger.events]),
                "mod:eventSpan": tuple([span.text for span in trigger.event_spans]),
                "mod:eventAt": tuple([self._use(self._selector(event.start, event.end)) for event in trigger.events]),
                "oa:hasSource": sentence,
                "oa:hasSelector": self._use(self._selector(trigger.start, trigger.end)),
                "prov:wasGeneratedBy": run,
            },
        )

    def _statement(self, triple: Triple, result: Result, links: Properties) -> list[bytes]:
        use, selector, source, event = self._use, self._selector, triple.source, triple.event
        subject, object_ = (
            use(self._things.entity(*entity)) if entity[0] else _NOTHING
            for entity in (
                (triple.subject_key, triple.subject, triple.subject_name, triple.subject_concepts),
                (triple.object_key, triple.object, triple.object_name, triple.object_concepts),
            )
        )
        mentions, texts = self._things.concepts(triple.other_concepts)
        self._shared |= dict.fromkeys(texts)
        claim = self._iri("claim", local_name(triple.claim))
        statement = self._node(
            self._iri("statement", local_name(triple.id)),
            {
                "rdf:type": self._class["rdf:Statement"],
                "rdf:subject": subject,
                "rdf:predicate": use(self._relation(triple.relation, triple.template, triple.lemma, triple.voice)),
                "rdf:object": object_,
                "mod:subjectText": triple.subject,
                "mod:objectText": triple.object,
                "mod:subjectName": triple.subject_name,
                "mod:objectName": triple.object_name,
                "mod:mentions": mentions,
                "mod:argument": triple.arguments,
                "mod:argumentsText": " ".join(triple.arguments) or None,
                "mod:hasFactualityRating": triple.hasFactualityRating,
                "mod:negated": triple.negated,
                "mod:asserted": triple.asserted,
                "mod:basis": triple.basis,
                "mod:why": triple.why,
                "mod:trust": triple.trust,
                "mod:template": triple.template,
                "mod:lemma": triple.lemma,
                "mod:voice": triple.voice,
                "mod:norm": triple.norm,
                "mod:bearer": triple.bearer,
                "mod:deadline": triple.deadline,
                "mod:attribution": triple.attribution,
                "mod:condition": triple.condition,
                "mod:cited": triple.cited,
                "mod:citedText": " ".join(triple.cited) or None,
                "mod:claim": claim,
                **self._comparison(triple, result),
                "mod:pointsBackTo": self._place(result, -1) if _points_back(triple) else None,
                "mod:event": event.text if event else None,
                "mod:start": event.start if event else None,
                "mod:end": event.end if event else None,
                "mod:subjectAt": use(selector(*triple.subject_offsets)) if triple.subject_offsets else None,
                "mod:eventAt": use(selector(event.start, event.end)) if event else None,
                "mod:objectAt": use(selector(*triple.object_offsets)) if triple.object_offsets else None,
                "mod:sourceSubject": source.subject,
                "mod:sourceRelation": source.relation,
                "mod:sourceObject": source.object,
                "mod:sourceArgument": source.arguments,
                "mod:confidence": source.confidence,
                **links,
            },
        )
        blocks = [statement, self._node(claim, {"rdf:type": self._class["mod:Claim"]})]
        if triple.asserted and triple.subject_key:
            blocks.append(self._node(subject, {f"rel:{local_name(triple.relation)}": object_}))
        return blocks

    def _comparison(self, triple: Triple, result: Result) -> Properties:
        iri, compared = self._iri, comparison_of(triple, result)
        return {
            "mod:topic": iri("topic", compared.topic),
            "mod:takes": tuple([iri("position", one) for one in compared.takes]),
            "mod:opposes": tuple([iri("position", one) for one in compared.opposes]),
            "mod:guess": compared.guess if triple.hasFactualityRating == "speculation" else None,
            "mod:settledBy": tuple([iri("position", one) for one in compared.settled_by]),
        }

    def _place(self, result: Result, step: int) -> Term | None:
        """A record knows no other, so it reaches the sentence before it by its number."""
        is_numbered = result.doc_id or (result.doc and result.offset is not None)
        if not (is_numbered and result.id and _is_number(result.id)):
            return None
        return self._iri("place", digest(document_of(result), int(result.id) + step))

    def _use(self, described: Described) -> Term:
        """A node that many records share is described once in each of them."""
        for text in described[1:]:
            self._shared[text] = None
        return described[0]

    def _new_relation(self, name: str, template: str | None, lemma: str, voice: str) -> Described:
        node = self._iri("rel", local_name(name))
        return node, self._node(
            node,
            {
                "rdf:type": self._class["mod:Relation"],
                "rdfs:label": name,
                "mod:relationTemplate": template,
                "mod:relationLemma": lemma or None,
                "mod:relationVoice": voice if lemma else None,
            },
        )

    def _new_selector(self, start: int, end: int) -> Described:
        node = self._iri("selector", f"{start}-{end}")
        kind = self._class["oa:TextPositionSelector"]
        return node, self._node(node, {"rdf:type": kind, "oa:start": start, "oa:end": end})

    def _new_document(self, document: str, label: str | None, title: str | None, doi: str | None) -> Described:
        node = self._iri("doc", local_name(document))
        about: Properties = {"rdfs:label": label, "mod:title": title, "mod:doi": doi}
        return node, self._node(node, {"rdf:type": self._class["mod:Document"], **about})

    def _new_run(self, version: str, document: str | None) -> Described:
        """One model's reading of one document. It has no time, so that doing it again adds nothing."""
        node, model = self._iri("run", digest(version, document)), self._iri("model", local_name(version))
        run: Properties = {
            "rdf:type": self._class["prov:Activity"],
            "prov:wasAssociatedWith": model,
            "prov:used": None if document is None else self._iri("doc", local_name(document)),
        }
        agent: Properties = {"rdf:type": self._class["prov:SoftwareAgent"], "mod:version": version}
        return node, self._node(node, run), self._node(model, agent)
