"""Context for sentences whose boundaries someone else has set."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from modalie.documents.context import sentences_in
from modalie.documents.lead_ins import ends_open, starts_in_lower_case
from modalie.documents.text import blocks_in
from modalie.limits import CONTEXT_CHARACTERS
from modalie.records import Context, Sentence, context_of
from modalie.syntax.quotations import quotations_in


def sentences_at(text: str, spans: Iterable[tuple[int, int]], doc: str) -> Iterator[Sentence]:
    """Each takes the context of our own sentences that it overlaps. One that overlaps none, such as an entry of a
    reference list, is left out."""
    own = list(sentences_in(blocks_in(text.splitlines(keepends=True)), doc, text))
    starts = [sentence.offset or 0 for sentence in own]
    ends = [start + len(sentence.sentence) for start, sentence in zip(starts, own, strict=True)]
    for number, (start, end) in enumerate(spans, 1):
        first, last = bisect_right(ends, start), bisect_left(starts, end) - 1
        if first <= last:
            before = own[first].sentence[: max(start - starts[first], 0)].strip()
            after = own[last].sentence[end - starts[last] :].strip()
            closing = context_of(own[last])
            context = replace(context_of(own[first]), items=closing.items, after=closing.after)
            if before:
                context = _after_a_cut(context, before, text[start:end])
            if after and ends_open(text[start:end].rstrip()):
                context = replace(context, items=(after[:CONTEXT_CHARACTERS],))
            yield Sentence(text[start:end], id=str(number), doc=doc, offset=start, extract=True, context=context)


def _after_a_cut(context: Context, before: str, text: str) -> Context:
    """A doubtful cut, as after "Supt.", leaves the words `before` it as a lead-in, so that no hedge is stranded."""
    quoted = [one.mark for one in quotations_in(before, context.quotation) if one.end > len(before)]
    doubtful = before.endswith((".", ":")) or ends_open(before) or starts_in_lower_case(text)
    lead_ins = (*context.lead_ins, before[-CONTEXT_CHARACTERS:]) if doubtful else ()
    return replace(context, lead_ins=lead_ins, quotation="".join(quoted))
