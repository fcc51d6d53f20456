"""RnnOIE as AllenNLP prints it: a JSON object, or its Python repr, for each sentence."""

import ast
from collections.abc import Iterable, Iterator

import msgspec

from modalie.readers.frames import frame_triples
from modalie.readers.lines import BadRecord, Line, parse_each, unescape
from modalie.records import Sentence


class _Frame(msgspec.Struct):
    tags: list[str]


class _Prediction(msgspec.Struct):
    verbs: list[_Frame]
    words: list[str]


def recognises(line: str) -> bool:
    return line.removeprefix("prediction:").lstrip().startswith(("{", "[")) and ('"verbs"' in line or "'verbs'" in line)


def read(lines: Iterable[Line]) -> Iterator[Sentence]:
    return parse_each(lines, _prediction)


def _prediction(text: str) -> Sentence | None:
    if text.startswith("input"):  # the console's echo
        return None
    text = text.removeprefix("prediction:").strip()
    try:
        fields = ast.literal_eval(text) if text.startswith("{'") else msgspec.json.decode(text)
        prediction = msgspec.convert(fields, _Prediction)
        words = [unescape(word.encode().decode()) for word in prediction.words]  # a repr can hold lone surrogates
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError) as error:
        raise BadRecord(f"not one AllenNLP prediction on one line ({error})") from error
    if any(len(frame.tags) != len(words) for frame in prediction.verbs):
        raise BadRecord("`tags` and `words` differ in length")
    frames = [frame_triples(words, [_tag(tag) for tag in frame.tags], None) for frame in prediction.verbs]
    return Sentence(
        " ".join(words), tuple(triple for frame in frames for triple in frame), empty_frames=frames.count([])
    )


def _tag(tag: str) -> tuple[str, str]:
    place, _, role = tag.partition("-")
    if place not in ("B", "I", "O"):
        raise BadRecord(f"{tag[:20]!r} is not a tag such as B-ARG0")
    return place, role
