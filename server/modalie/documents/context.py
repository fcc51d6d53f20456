"""Blocks to sentences, each with all that it must be read by."""

from collections.abc import Iterable, Iterator
from itertools import count, islice, takewhile

from msgspec.structs import replace

from modalie.documents.abbreviations.known import KnownAbbreviations
from modalie.documents.blocks import Block
from modalie.documents.defined_terms import Glossary
from modalie.documents.earlier import Earlier
from modalie.documents.inline_lists import with_lists_apart
from modalie.documents.lead_ins import (
    closing_of,
    ends_open,
    has_condition,
    is_complete,
    is_finished,
    may_be_furniture,
    starts_in_lower_case,
)
from modalie.documents.neighbours import may_suspend, may_withdraw, nearest
from modalie.documents.outline import Outline
from modalie.documents.paragraphs import Paragraph, Paragraphs
from modalie.documents.references import without_references
from modalie.documents.speech import Speech
from modalie.limits import CONTEXT_CHARACTERS
from modalie.records import Context, Sentence
from modalie.syntax.labels import kind_of_answer, opening_label

_MOST_FURNITURE = 4  # blocks between the halves of a sentence
_LONGEST_COMMENT = 200  # characters of a paragraph that may withdraw the sentence before it


def sentences_in(blocks: Iterable[Block], doc: str | None, preview: str = "") -> Iterator[Sentence]:
    """Lazily, and numbered from 1. Terms that its `preview` defines are known from the start."""
    glossary, abbreviations = Glossary(), KnownAbbreviations()
    glossary.note(preview)
    paragraphs, outline, numbers = Paragraphs(with_lists_apart(without_references(blocks))), Outline(), count(1)
    speech, earlier = Speech(paragraphs), Earlier()
    for paragraph in paragraphs:
        block = paragraph.block
        if _interrupts(outline, paragraph, paragraphs.ahead()):
            outline.broken = True
            place = outline.copy()
            place.levels = []
        else:
            place = outline
        place.enter(paragraph)
        if not block.text.strip():  # a heading without words only ends the section before it
            continue
        glossary.note(block.text)
        if block.kind == "heading":
            earlier.clear()
        # The running text goes on past a table or a page's furniture.
        recent = earlier if place is outline and block.kind != "cell" else Earlier()
        contexts = _contexts(paragraph, place, paragraphs, speech.of(paragraph))
        for (start, end), context in zip(paragraph.spans, contexts, strict=True):
            offset = None if block.offset is None else block.offset + start
            text = block.text[start:end]
            if not context.lead_ins and (wanted := recent.wanted_by(text, context.quotation)):
                context = replace(context, earlier=wanted)
            recent.note(text, context.quotation)
            read_with = " ".join((*context.lead_ins, *context.earlier, text))
            if terms := glossary.held_in(read_with):
                context = replace(context, defined_terms=terms)
            if held := abbreviations.held_in(read_with):
                context = replace(context, abbreviations=held)
            abbreviations.note(text)
            yield Sentence(text, id=str(next(numbers)), doc=doc, offset=offset, extract=True, context=context)


def _contexts(
    paragraph: Paragraph, outline: Outline, paragraphs: Paragraphs, speech: list[tuple[str, str]]
) -> Iterator[Context]:
    sentences, section, above = paragraph.bare, outline.section, outline.before
    # "(a) Resale. Sell the data;": the item's title comes first.
    continuing = int(len(sentences) > 1 and bool(outline.levels[-1].title))
    under = _under(paragraph, outline, paragraphs)
    paragraph.has_alternatives = any(depth == 1 and item.words.endswith((" or", " and/or")) for item, depth in under)
    alternative = any(level.paragraph.has_alternatives for level in outline.leading)
    paragraph.closing = _closing(under)
    closing = next(filter(None, (level.paragraph.closing for level in outline.leading)), "")
    earlier: tuple[str, ...] = ()
    labelled = ""
    for at, (text, (start, _), (quotation, tag)) in enumerate(zip(sentences, paragraph.spans, speech, strict=True)):
        last = at == len(sentences) - 1
        after = _comment_in(paragraphs.ahead()) if last else sentences[at + 1]
        has_label = opening_label(text) is not None
        yield Context(
            section=section,
            page=paragraph.page_at(start),
            lead_ins=tuple(level.last[-CONTEXT_CHARACTERS:] for level in outline.leading) if at == continuing else (),
            items=_items(text, under) if last else (),
            alternative=alternative and at == continuing,
            closing=closing if at == continuing else "",
            unticked=outline.unticked,
            quotation=quotation,
            speech_tag=tag,
            labelled="" if has_label else labelled,
            before=above + earlier,
            after=after if may_withdraw(after) else "",
        )
        if has_label:
            labelled = text[:CONTEXT_CHARACTERS]
        if may_suspend(text):
            earlier = nearest((*earlier, text))


def _comment_in(ahead: Iterator[Paragraph]) -> str:
    """A heading, the next item or a long paragraph is no comment on the sentence before it. Of a row's answers, any
    that is not "yes" counts."""
    paragraph = next(ahead, None)
    if paragraph is None or paragraph.block.kind in ("heading", "item"):
        return ""
    opening = paragraph.bare[0]
    if kind_of_answer(opening) == "yes":
        answers = takewhile(lambda cell: cell.block.kind == "cell" and kind_of_answer(cell.words), ahead)
        return next((cell.words for cell in answers if kind_of_answer(cell.words) != "yes"), opening)
    return opening if len(paragraph.words) <= _LONGEST_COMMENT or kind_of_answer(opening) else ""


def _under(paragraph: Paragraph, outline: Outline, paragraphs: Paragraphs) -> list[tuple[Paragraph, int]]:
    """The blocks that go on from it, each with its depth from 1."""
    if is_finished(paragraph.bare[-1]):
        return []
    trial, depth = outline.copy(), len(outline.levels)
    found = []
    for at, following in enumerate(paragraphs.ahead()):
        if _interrupts(trial, following, islice(paragraphs.ahead(), at + 1, None)):
            trial.broken = True
            continue
        trial.enter(following)
        levels = trial.levels
        if len(levels) <= depth or levels[depth - 1].paragraph is not paragraph or not levels[depth].continues:
            break
        found.append((following, len(levels) - depth))
        if len(found) > _MOST_FURNITURE and levels[-1].style == levels[depth - 1].style:
            break  # lines without any punctuation, each going on from the last
    return found


def _closing(under: list[tuple[Paragraph, int]]) -> str:
    """From the last item, or from the paragraph without a label that ends its sentence."""
    items = [at for at, (item, depth) in enumerate(under) if depth == 1 and item.block.kind == "item"]
    rest = [item for item, _ in under[items[-1] :]] if len(items) > 1 else []
    if not rest or any(item.block.kind == "item" for item in rest[1:]):
        return ""
    last = " ".join(" ".join(item.bare[0] for item in rest).split())
    each_has_its_own = "in each case" not in last and any(closing_of(under[at][0].bare[0]) for at in items[:-1])
    return "" if each_has_its_own else closing_of(last)


def _items(lead_in: str, under: list[tuple[Paragraph, int]]) -> tuple[str, ...]:
    """The first item completes a lead-in's sentence. Only a condition needs them all."""
    conditional = has_condition(lead_in) and not is_complete(lead_in)
    items: list[str] = []
    room = CONTEXT_CHARACTERS
    for item, _ in under:
        items.append(item.bare[0][:room])
        room -= len(items[-1])
        if not room or (not conditional and not ends_open(items[-1])):
            break
    return tuple(items)


def _interrupts(outline: Outline, paragraph: Paragraph, ahead: Iterator[Paragraph]) -> bool:
    """Whether it is a page's furniture, in the middle of a sentence that goes on after it."""
    above = outline.levels[-1] if outline.levels else None
    if above is None or is_finished(above.last) or not may_be_furniture(paragraph) or paragraph.block.kind == "item":
        return False
    if may_be_furniture(above.paragraph) or above.last.endswith(":") or not above.may_break_off:
        return False
    resumed = next((one for one in islice(ahead, _MOST_FURNITURE) if not may_be_furniture(one)), None)
    page_turns = above.last[-1:].isalpha() and any(map(str.isdigit, paragraph.words)) and not paragraph.block.label
    return resumed is not None and (ends_open(above.last) or starts_in_lower_case(resumed.words) or page_turns)
