"""The documents of a page: a name for each that gives no path away, and its sections."""

import re
from collections import Counter
from collections.abc import Sequence

import msgspec

from modalie.records import Result, document_of

_LOOKS_LIKE_A_PATH = re.compile(r"[/\\~]|\.\.?[/\\]|[A-Za-z]:[/\\]|(?!\w+://|10\.\d+/).*\.[A-Za-z]\w{0,7}$")


class Document(msgspec.Struct, omit_defaults=True):
    name: str
    file: str | None = None  # where the name is its title
    doi: str | None = None


class Section(msgspec.Struct, omit_defaults=True):
    name: str
    parent: int | None = None


class Outline:
    """Numbers the documents and their sections, as their records come."""

    def __init__(self, results: Sequence[Result]) -> None:
        firsts = {document_of(result): result for result in reversed(results)}
        self._numbers = {key: at for at, key in enumerate(dict.fromkeys(map(document_of, results)))}
        self.documents = _named([firsts[key] for key in self._numbers])
        self.sections: list[Section] = []
        self._open: dict[int, list[int]] = {}

    def place(self, result: Result) -> tuple[int, int | None]:
        """Its document and its section. A heading that comes again later opens a new section."""
        document = self._numbers[document_of(result)]
        names = result.section[1:] if result.section[:1] == (result.title,) else result.section
        opened = self._open.setdefault(document, [])
        for depth, name in enumerate(names):
            if depth == len(opened) or self.sections[opened[depth]].name != name:
                opened[depth:] = [len(self.sections)]
                self.sections.append(Section(name, opened[depth - 1] if depth else None))
        del opened[len(names) :]
        return document, opened[-1] if opened else None


def is_heading(result: Result) -> bool:
    """Its words are the title of its section or its document, which is shown anyway."""
    words = result.sentence.rstrip(".: ")
    titles = (*result.section[-1:], result.title or "")
    return bool(words) and any(f" {title.rstrip('.: ')}".endswith(f" {words}") for title in titles)


def without_path(message: str, result: Result) -> str:
    return message.replace(result.doc, _path_of(result)[-1]) if result.doc else message


def _path_of(result: Result) -> list[str]:
    """A `doc` that is no path, such as a DOI, stays whole."""
    doc = result.doc or "Text without a name"
    is_path = result.doc_id or _LOOKS_LIKE_A_PATH.match(doc)
    return (is_path and re.findall(r"[^/\\]+", doc)) or [doc]


def _named(firsts: list[Result]) -> list[Document]:
    """Those that would share a name get their file's, or their folder's; and at last a number."""
    paths = [_path_of(result) for result in firsts]
    short = Counter(result.title or path[-1] for result, path in zip(firsts, paths, strict=True))
    seen: Counter[str] = Counter()
    documents = []
    for result, path in zip(firsts, paths, strict=True):
        name = result.title or path[-1]
        if short[name] > 1:
            name = f"{name} ({path[-1]})" if result.title else "/".join(path[-2:])
        seen[name] += 1
        name += f" ({seen[name]})" * (seen[name] > 1)
        documents.append(Document(name, path[-1] if result.title and result.doc else None, result.doi))
    return documents
