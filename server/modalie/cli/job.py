"""A run from input files to one output, with its refusals, summary and exit status."""

import logging
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import msgspec
import typer

from modalie.cli.inputs import STANDARD_INPUT, Content, Inputs
from modalie.cli.outlet import NothingUsable, Outlet
from modalie.errors import FormatError, ModalieError
from modalie.files.folders import Read, among_several
from modalie.files.lines import printable_bytes
from modalie.files.outputs import is_stream, real_path, whole_file
from modalie.limits import SENTENCE_CHARACTERS
from modalie.records import Result, Sentence
from modalie.summary import Summary
from modalie.writers import write
from modalie.writers.formats import FORMATS
from modalie.writers.iris import prefixes_for

if TYPE_CHECKING:
    from modalie.entities.terms.links import Terms
    from modalie.pipeline import Pipeline
    from modalie.runtime.journal import Journal
    from modalie.service.remote import RemotePipeline

log = logging.getLogger(__name__)
_BYTES_WORTH_A_GPU = 1 << 20  # the CPU is through less in a few seconds, about when CUDA has started
_ONLY_DESCRIBE_A_MODEL = ("encoder", "training", "earlier", "scores")


def open_pipeline(
    server: str | None, model: Path | None, device: str, threads: int | None, size: int | None = None
) -> "Pipeline | RemotePipeline":
    """`size` is that of the input in bytes, where it is known."""
    if server is None:
        from modalie.loading import load

        if device == "auto" and size is not None and size < _BYTES_WORTH_A_GPU:
            device = "cpu"
        return load(model, device=device, threads=threads)
    if model is not None or device != "auto" or threads is not None:
        raise typer.BadParameter("the server chooses the model, the device and the threads", param_hint="--server")
    from modalie.service.remote import RemotePipeline

    return RemotePipeline(server)


def terms_in(path: Path | None) -> "Terms | None":
    if path is None:
        return None
    from modalie.entities.terms.links import read_terms

    return read_terms(path)


def check_output(output: Path | None, format: str, base_iri: str | None) -> None:
    if format == "neo4j" and (output is None or output.is_file()):
        raise typer.BadParameter("neo4j is a folder of files: name a new or empty one", param_hint="--output")
    if format != "neo4j" and output is not None and output.is_dir():
        raise typer.BadParameter(f"{output} is a folder", param_hint="--output")
    try:
        prefixes_for(base_iri)
    except FormatError as error:
        raise typer.BadParameter(str(error), param_hint="--base-iri") from error


class Job:
    def __init__(
        self,
        files: list[Path] | None,
        output: Path | None,
        to: str | None,
        base_iri: str | None = None,
        rejects: Path | None = None,
        resume: bool = False,
        content: Content = "triples",
        terms: Path | None = None,
    ) -> None:
        self._inputs = inputs = Inputs(files, content)
        self._summary = Summary()
        self._outlet = Outlet(inputs, output, to, FORMATS, self._summary)
        self._output = output = self._outlet.path
        self._format, self._base_iri, self._rejects, self._resume = self._outlet.format, base_iri, rejects, resume
        if rejects and (inputs.include(rejects) or (output and real_path(rejects) == real_path(output))):
            raise typer.BadParameter("it would replace an input file or the output", param_hint="--rejects")
        if rejects and not real_path(rejects).parent.is_dir():
            raise typer.BadParameter("its folder does not exist", param_hint="--rejects")
        check_output(output, self._format, base_iri)
        self._resumable = inputs.can_be_reread and output is not None and not is_stream(output)
        if resume and not self._resumable:
            raise typer.BadParameter("it needs files to read and a file to write, not pipes", param_hint="--resume")
        if terms and real_path(terms) in [real_path(path) for path in (output, rejects) if path]:
            raise typer.BadParameter("the output would replace it", param_hint="--terms")
        self._terms = terms_in(terms)
        self.size = inputs.size
        self._awaiting_results: deque[tuple[Path, Sentence | Result]] = deque()  # each gets one result, in order

    def run(
        self,
        read: Callable[[BinaryIO, str | None], Iterable[Sentence]],
        process: Callable[[Iterator[Sentence]], Iterable[Result]],
        pipeline: "Pipeline | RemotePipeline",
        options: dict[str, Any],
    ) -> None:
        """`read` gets each file and its name. `options` are those of the command that shape its results."""

        def with_position(source: Path | BinaryIO) -> Iterator[Sentence]:
            with self._inputs.opened(source) as stream:
                yield from read(stream, str(source) if isinstance(source, Path) else None)

        def linked(records: Iterator[Sentence]) -> Iterable[Result]:
            return map(self._terms.link, process(records)) if self._terms else process(records)

        records = self.records(with_position)
        if not self._resumable or self._output is None:
            self.finish(linked(records), pipeline.device)
            return
        from modalie.runtime.journal import Journal, Run

        given = {
            **options,
            "--to": self._format,
            "--base-iri": self._base_iri,
            "--terms": self._terms and self._terms.identity,
        }
        run = Run(self._inputs.digests(), {name: value for name, value in given.items() if value}, _model_of(pipeline))
        with Journal(self._output, run, self._resume) as journal:
            failure = self._write(_resumed(journal, records, linked), journal.scratch)
        self._conclude(failure, pipeline.device)

    def records(self, read: Callable[[Path | BinaryIO], Iterable[Read]]) -> Iterator[Read | Sentence]:
        for path in self._inputs.paths:
            records = read(sys.stdin.buffer if path == STANDARD_INPUT else path)
            for record in among_several(str(path), records) if len(self._inputs.paths) > 1 else records:
                self._awaiting_results.append((path, record))
                yield record

    def finish(self, results: Iterable[Result], device: str | None) -> None:
        """Writes the results, of which there must be one for each of `records`, and prints the summary."""
        self._conclude(self._write(results, None), device)

    def _write(self, results: Iterable[Result], scratch: Path | None) -> ModalieError | None:
        with whole_file(self._rejects) if self._rejects else nullcontext() as rejects:
            try:
                writer = partial(write, base_iri=self._base_iri, scratch=scratch)
                self._outlet.write(self._counted(results, rejects), writer)
            except NothingUsable as error:
                return error  # the rejects are still wanted
        return None

    def _conclude(self, failure: ModalieError | None, device: str | None) -> None:
        if failure:
            raise failure
        self._outlet.conclude(device)

    def _counted(self, results: Iterable[Result], rejects: BinaryIO | None) -> Iterator[Result]:
        for result in results:
            path, record = self._awaiting_results.popleft()
            self._summary.add(result, getattr(record, "empty_frames", 0))
            if result.error is not None:
                self._outlet.show_refusal(result.error)
                if rejects:
                    rejects.write(_reject(path, self._summary.counts["records"], record, result.error))
            yield result


def _reject(path: Path, number: int, record: Sentence | Result, cause: str) -> bytes:
    """Its keys are those of the `jsonl` input, as far as the record could be read."""
    fields = {"file": printable_bytes(str(path)), "record": number, "error": cause}
    known = {key: value for key in ("raw", "id", "doc", "sentence", "triples") if (value := getattr(record, key, None))}
    return msgspec.json.encode({**fields, **known}) + b"\n"


def _resumed(
    journal: "Journal", records: Iterator[Sentence], process: Callable[[Iterator[Sentence]], Iterable[Result]]
) -> Iterator[Result]:
    count, by_path = 0, False
    for count, result in enumerate(journal.replay(), 1):
        record = next(records, None)
        if record is None or record.sentence[:SENTENCE_CHARACTERS] != result.sentence:
            raise journal.refusal(f"record {count:,} is now read otherwise than when the run began")
        by_path |= bool(record.doc_id and not result.doc_id)
        yield result
    if by_path:  # 0.2 began the run, and a file whose halves had two identities would be two documents
        records = (msgspec.structs.replace(record, doc_id=None) for record in records)
    if count:
        log.info("resuming after %s records", f"{count:,}")
    yield from journal.recorded(process(records))


def _model_of(pipeline: "Pipeline | RemotePipeline") -> dict[str, Any]:
    """A model's version is only a name, so a local one is also told by its files, thresholds and calibration."""
    model = {"version": pipeline.model_version, "device": pipeline.device.split()[0]}
    if analyzer := getattr(pipeline, "analyzer", None):
        fields = msgspec.json.decode(msgspec.json.encode(analyzer.manifest))
        model |= {name: value for name, value in fields.items() if name not in _ONLY_DESCRIBE_A_MODEL}
    return model
