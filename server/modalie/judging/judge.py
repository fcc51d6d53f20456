"""Passages to verdicts."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from modalie.events.reading import Reading
from modalie.judging import descriptions
from modalie.judging.candidates import Question, Read, candidates, options_of
from modalie.judging.choice import Choice, choose
from modalie.judging.features import rows_of
from modalie.judging.head import Head
from modalie.judging.index import Index
from modalie.judging.links import Link
from modalie.judging.passages import checked, without_verdict
from modalie.judging.wording import wording_of
from modalie.records import Edge, Passage, Verdict


def judge_passages(passages: Sequence[Passage], read: Read, head: Head) -> list[list[Verdict]]:
    passages = list(map(checked, passages))
    questions = [question for passage in passages for question in _questions(passage, read, head)]
    answers = zip(questions, candidates(questions, read), strict=True)
    return [
        [
            without_verdict(passage, edge) if edge.error else _verdict(passage, edge, *next(answers), head)
            for edge in passage.triples
        ]
        for passage in passages
    ]


def _questions(passage: Passage, read: Read, head: Head) -> Iterator[Question]:
    edges = [edge for edge in passage.triples if not edge.error]
    if not edges:
        return
    index = Index(passage.text, head.vectors)
    for edge in edges:
        if descriptions.is_described(edge):
            own = Index(edge.relation, head.vectors)
            yield Question(index, descriptions.wording_in(edge, own, read(own.sentences[: descriptions.SENTENCES])))
        else:
            yield Question(index, wording_of(edge.subject, edge.relation, edge.object))


def _verdict(passage: Passage, edge: Edge, question: Question, links: list[Link], head: Head) -> Verdict:
    index, wording = question
    choice = Choice("unsupported", 1.0)
    if links:
        choice = choose(options_of(links, question), head.scores(rows_of(links, wording, index)), head.settings.fact)
    if choice.link is None and (unread := index.refusal_for(wording)):
        return without_verdict(passage, replace(edge, error=unread))
    trust = head.settings.trust[choice.kind].score(choice.chance)
    verdict = replace(without_verdict(passage, edge), verdict=choice.verdict, trust=trust)
    if choice.link is None:
        return verdict
    link = links[choice.link]
    sentence = index.sentences[link.pair.at]
    start = sentence.offset or 0
    end = start + len(sentence.sentence)
    verdict = replace(verdict, evidence=passage.text[start:end], evidence_start=start, evidence_end=end)
    # A sentence that says the opposite is evidence, but its reading is not the edge's.
    return verdict if choice.verdict == "unsupported" else _with_reading(verdict, link.reading)


def _with_reading(verdict: Verdict, reading: Reading) -> Verdict:
    return replace(
        verdict,
        # A fact that the encoder or the head withholds must not be rated as one.
        hasFactualityRating="possible" if verdict.verdict == "hedged" and reading.rating == "true" else reading.rating,
        negated=reading.negated,
        template=reading.template,
        norm=reading.norm,
        attribution=reading.attribution,
        condition=reading.condition,
    )
