"""Blocks cut into sentences, with a view of those that follow."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator

from modalie.documents.blocks import Block
from modalie.documents.sentences import sentence_spans
from modalie.limits import SENTENCE_CHARACTERS

_BLOCKS_AHEAD = 60


class Paragraph:
    """A block of any kind. It has at least one sentence."""

    def __init__(self, block: Block) -> None:
        self.block, start = block, block.label_end
        self.words = block.text[start:].strip()
        self.has_alternatives = False  # it leads into items that "or" joins
        self.closing = ""  # the words after its last item that limit all of them
        spans = [(start + first, start + end) for first, end in sentence_spans(block.text[start:])]
        self.bare = [block.text[first:end] for first, end in spans] or [""]  # the sentences, without the label
        spans = spans or [(0, len(block.text.rstrip()))]
        self.spans = [(len(block.text) - len(block.text.lstrip()), spans[0][1]), *spans[1:]]

    def page_at(self, start: int) -> int | None:
        return self.block.page and self.block.page + bisect_right(self.block.page_breaks, start)


class Paragraphs:
    """An iterator that can look a bounded way ahead, so that a document of any length streams."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        self._unread = (Paragraph(block) for block in blocks if block.text.strip() or block.kind == "heading")
        self._ahead: deque[Paragraph] = deque()

    def __iter__(self) -> Iterator[Paragraph]:
        while paragraph := self.following():
            self._ahead.popleft()
            yield paragraph

    def following(self) -> Paragraph | None:
        return next(self.ahead(), None)

    def ahead(self) -> Iterator[Paragraph]:
        size = 0
        for at in range(_BLOCKS_AHEAD):
            if at == len(self._ahead):
                if size > SENTENCE_CHARACTERS or (paragraph := next(self._unread, None)) is None:
                    return
                self._ahead.append(paragraph)
            size += len(self._ahead[at].words)
            yield self._ahead[at]
