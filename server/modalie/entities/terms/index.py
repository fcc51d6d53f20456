"""Terms by their concept's name: sorted lines of `name TAB id` in one buffer, which processes can share."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from modalie.errors import FormatError
from modalie.limits import NAME_BYTES, NAMES_OF_TERMS, TERM_CHARACTERS
from modalie.syntax.concept_names import concept_name

AMBIGUOUS = ""
_BLOCK = 2_048  # bytes
_LONGEST_LINE = 4 * TERM_CHARACTERS + NAME_BYTES + 2
_CAPITALISED = re.compile(r"\b(?:[A-Z][a-z]{2,}|[A-Z]{6,})\b")


def index_of(names: Iterable[tuple[str, str]]) -> bytes:
    """From pairs of id and name. A name of several ids has none."""
    ids: dict[str, str] = {}
    for count, (id_, name) in enumerate(names, 1):
        if count > NAMES_OF_TERMS:
            raise FormatError(f"it has more than the limit of {NAMES_OF_TERMS:,} names")
        if not id_.isprintable() or len(id_.encode()) > NAME_BYTES:
            raise FormatError(
                f"the id {id_[:40]!r} has a control character, or is past the limit of {NAME_BYTES:,} bytes"
            )
        if len(name) <= TERM_CHARACTERS:
            for spelled in _spellings(name.strip("\0")):
                if ids.setdefault(spelled, id_) != id_:
                    ids[spelled] = AMBIGUOUS
    lines = [
        f"{name}\t{id_}\n" for name, id_ in ids.items() if name and name.isprintable() and len(name) <= TERM_CHARACTERS
    ]
    if not lines:
        raise FormatError("it has no term with an English name")
    ids.clear()
    lines.sort()
    return "".join(["\n", *lines]).encode()


def _spellings(name: str) -> tuple[str, ...]:
    """Vocabularies write "Nanoclays" and "LUNG CANCER" for what a text has in lower case."""
    spelled = concept_name(name)
    if name.islower():
        return (spelled,)
    lower = name.lower() if name.isupper() and " " in name else _CAPITALISED.sub(lambda word: word[0].lower(), name)
    return (spelled,) if lower in (name, spelled) else (spelled, concept_name(lower))


class Index:
    def __init__(self, lines: memoryview) -> None:
        self.lines = lines
        self._starts: list[int] = []  # of each block, at a line break
        self._firsts: list[bytes] = []
        for at in range(0, len(lines), _BLOCK):
            skipped, _, rest = bytes(lines[at : at + 2 * _LONGEST_LINE]).partition(b"\n")
            if rest:
                self._starts.append(at + len(skipped))
                self._firsts.append(rest[: rest.find(b"\t") + 1])
        self._starts.append(len(lines))

    def find(self, name: str) -> tuple[str | None, bool]:
        """Its id, if it is a name; and whether a longer name starts with its words."""
        key = name.encode()
        block = max(bisect_right(self._firsts, key + b"\t") - 1, 0)
        # The longer names follow it at once, so the next block's first line is the last that matters.
        lines = bytes(self.lines[self._starts[block] : self._starts[block + 1] + len(key) + 2])
        goes_on = b"\n%b " % key in lines
        if (at := lines.find(b"\n%b\t" % key)) < 0:
            return None, goes_on
        return lines[at + len(key) + 2 : lines.index(b"\n", at + 1)].decode(), goes_on
