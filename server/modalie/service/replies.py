"""Serialised responses, built a record at a time so that their size is known as they grow."""

from collections.abc import Iterable, Iterator

import msgspec

from modalie.errors import FormatError
from modalie.records import Result, Verdict
from modalie.service.messages import refused
from modalie.service.status import invalid
from modalie.writers.iris import prefixes_for
from modalie.writers.layout import Layout
from modalie.writers.rdf import rdf_layout
from modalie_client.v1 import modality_pb2 as pb

_RDF_FORMATS = {
    pb.RDF_FORMAT_TURTLE: "ttl",
    pb.RDF_FORMAT_N_TRIPLES: "nt",
    pb.RDF_FORMAT_N_QUADS: "nq",
    pb.RDF_FORMAT_JSON_LD: "jsonld",
}
# Serialised messages that are joined make one message, with the records of them all.
_RECORDS = Layout(lambda result: pb.ProcessResponse(records=[msgspec.to_builtins(result)]).SerializeToString())
_RDF_TAG = pb.ProcessResponse.RDF_FIELD_NUMBER << 3 | 2
_LONGEST_HEADER = 6


def layout_for(request: pb.ProcessRequest) -> Layout:
    if not request.rdf_format:
        return _RECORDS
    if request.rdf_format not in _RDF_FORMATS:
        raise invalid(f"unknown rdf_format {request.rdf_format}")
    try:
        return rdf_layout(_RDF_FORMATS[request.rdf_format], prefixes_for(request.base_iri or None))
    except FormatError as error:
        raise invalid(str(error)) from error


class Reply:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._pieces: list[bytes] = []
        self.size = _LONGEST_HEADER + len(layout.opening) + len(layout.closing)

    def add(self, record: bytes) -> None:
        """It takes a record as the layout has encoded it."""
        self.size = self.size_with(record)
        self._pieces += (self._layout.separator, record) if self._pieces else (record,)

    def size_with(self, record: bytes) -> int:
        return self.size + len(self._layout.separator) + len(record)

    def finish(self) -> bytes:
        pieces, self._pieces = [self._layout.opening, *self._pieces, self._layout.closing], []
        header = b"" if self._layout is _RECORDS else _rdf_header(sum(map(len, pieces)))
        return b"".join([header, *pieces])


def parts_of(results: Iterable[Result], layout: Layout, most: int) -> Iterator[bytes]:
    """Replies of at most `most` bytes."""
    reply = Reply(layout)
    for result in results:
        record = layout.record(result)
        if Reply(layout).size_with(record) > most:
            cause = f"the record has {len(record):,} bytes; the limit of a part is {most:,}: send it to Process"
            record = layout.record(refused(result, cause))
        if reply.size_with(record) > most:
            yield reply.finish()
            reply = Reply(layout)
        reply.add(record)
    yield reply.finish()


def judged_passage(verdicts: list[Verdict]) -> bytes:
    """Joined, they make one `JudgeResponse`."""
    return pb.JudgeResponse(passages=[{"verdicts": msgspec.to_builtins(verdicts)}]).SerializeToString()


def size_of_verdicts(verdicts: list[Verdict]) -> int:
    """No less than `judged_passage` gives. Each verdict repeats its evidence, so this is asked first."""
    return _LONGEST_HEADER + sum(len(msgspec.json.encode(verdict)) for verdict in verdicts)


def _rdf_header(size: int) -> bytes:
    """The tag and length of the field `rdf`. Setting it through protobuf would copy the document three times."""
    header = bytearray([_RDF_TAG])
    while size >= 0x80:
        header.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes([*header, size])
