"""The one way through: records in, results out. The command, the library and the service all use it."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from modalie.alignment.passages import separate_sentences
from modalie.documents import Text, sentences_of
from modalie.drafts import draft_of, results_of
from modalie.entities.pronouns.ranker import RANKER, read_ranker
from modalie.entities.pronouns.resolver import Resolver
from modalie.errors import ModalieError, ModelError
from modalie.in_context import Neighbours
from modalie.inference.analyzer import Analyzer
from modalie.judging.passages import Triples, passage_from
from modalie.limits import within_limits
from modalie.readers.jsonl import sentence_from
from modalie.records import Passage, Result, Sentence, Verdict
from modalie.runtime.batches import in_batches
from modalie.runtime.cores import usual_threads
from modalie.runtime.pools import PerProcess
from modalie.runtime.workers.pool import Pool
from modalie.stopwatch import Stopwatch
from modalie.syntax.analysis import Analysis
from modalie.syntax.lists import Joined
from modalie.syntax.repair import repair
from modalie.triples.trust import held_to

if TYPE_CHECKING:
    from modalie.entities.terms.links import Terms
    from modalie.judging.head import Head

    GivenTerms = Terms | str | os.PathLike[str] | None

_BATCH_SIZES = {"cpu": 16, "cuda": 512}
_BATCHES_AHEAD = 4  # for each core, so that one slow batch stalls no other core
_SENTENCES_A_PASSAGE = 4  # about
_WARM_UP = Sentence("The coating may be able to absorb light, unless it is delaminating.", extract=True)

_In = TypeVar("_In")


class Batch(list[Result]):
    """One batch's results, with the seconds that each stage took. It can be pickled."""

    seconds: dict[str, float]


class Pipeline:
    def __init__(
        self, analyzer: Analyzer, threads: int | None = None, load_in_worker: "Callable[[], Pipeline] | None" = None
    ) -> None:
        """`load_in_worker` loads the same pipeline in a worker process. Without it, all work stays on threads."""
        if threads is not None and threads < 1:
            raise ValueError("threads must be at least 1")
        self.analyzer = analyzer
        self.terms: Terms | None = None  # for every call that gives none
        self._neighbours = Neighbours()
        self._pronouns = None
        if RANKER in analyzer.manifest.attached:
            self._pronouns = Resolver(lambda: read_ranker(analyzer.folder, analyzer.word_vectors.of))
        self.threads = threads or usual_threads()
        self._pool = PerProcess(partial(Pool, self.threads, load_in_worker))

    @property
    def device(self) -> str:
        """`cpu` or `cuda`: where the model really runs."""
        return self.analyzer.session.device

    @property
    def batch_size(self) -> int:
        """How many records one thread takes at a time."""
        return _BATCH_SIZES[self.device]

    @property
    def model_version(self) -> str:
        return self.analyzer.manifest.version

    def convert(
        self, records: Iterable[Sentence | Mapping[str, Any]], *, min_trust: float = 0.0, terms: "GivenTerms" = None
    ) -> Iterator[Result]:
        """One result for each record, lazily and in order. A record is a `Sentence`, or a dict as in `jsonl` input."""
        sentences = (record if isinstance(record, Sentence) else sentence_from(record) for record in records)
        finished = self.last_step(min_trust, terms)
        return (finished(result) for result in self._stream(sentences, self.submit, self.batch_size))

    def extract(
        self,
        texts: Iterable[Text] | str | bytes | os.PathLike[str],
        *,
        lines: bool = False,
        min_confidence: float = 0.0,
        min_trust: float = 0.0,
        terms: "GivenTerms" = None,
    ) -> Iterator[Result]:
        """One result for each sentence, lazily and in order. With `lines`, each line of a text is one sentence.

        A text is a string, `{"text": …, "doc": …}`, or a sentence from `modalie.read_text`.
        A document is a `Path`, its bytes, or `{"content": bytes, "name": …, "kind": …, "doc": …}`.
        """
        several = [texts] if isinstance(texts, str | bytes | os.PathLike) else texts
        sentences = (one for text in several for one in sentences_of(text, lines=lines))
        finished = self.last_step(min_trust, terms)
        submit = partial(self.submit, min_confidence=min_confidence)
        return (finished(result) for result in self._stream(sentences, submit, self.batch_size))

    def judge(self, text: str, triples: Triples, *, id: str | None = None, doc: str | None = None) -> list[Verdict]:
        """How `text` stands to each triple: an `Edge`, a dict of `subject`, `relation` and `object`, or those three."""
        return next(self.judge_all([{"text": text, "triples": triples, "id": id, "doc": doc}]))

    def judge_all(self, passages: Iterable[Passage | Mapping[str, Any]]) -> Iterator[list[Verdict]]:
        """The verdicts of each passage, lazily and in order. A passage is a `Passage`, or a dict of its fields."""
        _ = self._head  # a model folder without it is refused now, before any work
        return self._stream(map(passage_from, passages), self.submit_passages, self.batch_size // _SENTENCES_A_PASSAGE)

    def submit_passages(self, passages: Sequence[Passage]) -> Future[list[list[Verdict]]]:
        """As `submit`, for `judge`."""
        return self._pool.get().submit(type(self).process_passages, self, passages)

    def process_passages(self, passages: Sequence[Passage]) -> list[list[Verdict]]:
        """As `process`, for `judge`."""
        from modalie.judging.judge import judge_passages

        return judge_passages(passages, self.read, self._head)

    @cached_property
    def _head(self) -> "Head":
        from modalie.judging.head import read_head

        return read_head(self.analyzer.folder, self.analyzer.manifest, self.analyzer.word_vectors)

    def read(self, records: Sequence[Sentence]) -> list[Analysis]:
        """As `analyze`, but each sentence in its document, and with its pronouns resolved."""
        analyses = self._neighbours.analyses_of(records, self.analyze)
        if self._pronouns:
            self._pronouns.resolve(records, analyses, self.analyze)
        return analyses

    def last_step(self, min_trust: float, terms: "GivenTerms" = None) -> Callable[[Result], Result]:
        """What each result of `process` still needs: `trust_step`, and its links to the terms."""
        trusted, linking = self.trust_step(min_trust), terms_from(terms) or self.terms
        return trusted if linking is None else lambda result: linking.link(trusted(result))

    def trust_step(self, min_trust: float) -> Callable[[Result], Result]:
        """What holds a result to `min_trust`. It raises now where that cannot be done, before any work."""
        if not 0 <= min_trust <= 1:
            raise ModalieError(f"a minimum trust is from 0 to 1, not {min_trust}")
        if min_trust and not self.analyzer.manifest.labels.readings:
            raise ModelError(f"model {self.model_version} estimates no trust: leave out the minimum trust")
        return partial(held_to, min_trust)

    def analyze(
        self, sentences: Sequence[str | Joined], watch: Stopwatch | None = None, starts: Sequence[Sequence[int]] = ()
    ) -> list[Analysis]:
        """Words, trees and triggers, as the rules see them."""
        return [repair(analysis) for analysis in self.analyzer.analyze(sentences, watch, starts)]

    def warm_up(self) -> None:
        """Load now what the first sentences would wait for, and start the worker processes."""
        self.process([_WARM_UP])
        self._pool.get().start()

    def close(self) -> None:
        """End the worker processes now, not when the pipeline is collected. More work starts new ones."""
        self._pool.get().close()

    def submit(self, records: Sequence[Sentence], min_confidence: float = 0.0) -> Future[Batch]:
        """One batch, on a thread or in a worker process. `threads` batches run at a time."""
        return self._pool.get().submit(type(self).process, self, records, min_confidence)

    def process(self, records: Sequence[Sentence], min_confidence: float = 0.0) -> Batch:
        """One batch, on the caller's thread."""
        watch = Stopwatch()
        records = [within_limits(record) for record in records]
        starts = [separate_sentences(record.sentence) if record.triples else () for record in records]
        made: list[Analysis] = []

        def analyze(sentences: Sequence[str | Joined], starts: Sequence[Sequence[int]] = ()) -> list[Analysis]:
            watch.lap("rules")
            made.extend(found := self.analyze(sentences, watch, starts))
            return found

        analyses = self._neighbours.analyses_of(records, partial(analyze, starts=starts))
        drafts = [draft_of(*read, min_confidence) for read in zip(records, analyses, strict=True)]
        if self._pronouns:
            self._pronouns.resolve(records, analyses, analyze, [draft.placements for draft in drafts])
        batch = Batch(results_of(drafts, analyze, self.model_version))
        for analysis in made:
            analysis.discard()
        watch.lap("rules")
        batch.seconds = watch.seconds
        return batch

    def _stream(self, records: Iterator[_In], submit: Callable[[list[_In]], Future[Any]], size: int) -> Iterator[Any]:
        return in_batches(records, submit, size, ahead=_BATCHES_AHEAD * self.threads)


def terms_from(terms: "GivenTerms") -> "Terms | None":
    if not isinstance(terms, str | os.PathLike):
        return terms
    from modalie.entities.terms.links import read_terms

    return read_terms(terms)
