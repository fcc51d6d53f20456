"""A batch of sentences read in their contexts.

A list item is analysed together with its lead-in, and its result is then cut back to its own sentence. A neighbour
that is not in the batch is analysed for the occasion, so a result never depends on where a batch ends.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from modalie.alignment.placement import Placement
from modalie.documents.lead_ins import is_complete, is_finished, is_question
from modalie.events.document import condition_asked_about, suspends, withdraws
from modalie.events.speakers import labelled_speaker, tagged_speaker
from modalie.records import Context, Result, Sentence, SourceTriple, Span, Trigger, Triple, context_of
from modalie.syntax.analysis import Analysis, Setting
from modalie.syntax.grammar import is_passive
from modalie.syntax.labels import kind_of_answer
from modalie.syntax.lists import Joined

Analyze = Callable[[Sequence[str | Joined]], list[Analysis]]
_REMEMBERED = 4_096  # neighbours


class _Neighbour(NamedTuple):
    suspends: bool
    withdraws: bool
    speaker: str | None  # if it is a speech tag
    witness: str  # if it has a speaker's label
    condition: str  # if it is a question with one


class Neighbours:
    """What the model said of recent neighbours. A heading comes with each batch of its section."""

    def __init__(self) -> None:
        self._known: OrderedDict[str, _Neighbour] = OrderedDict()

    def analyses_of(self, records: Sequence[Sentence], analyze: Analyze) -> list[Analysis]:
        """One for each record, with its setting."""
        texts = [text_to_read(record) for record in records]
        wanted = dict.fromkeys(text for record in records if record.context for text in _neighbours_in(record.context))
        known = {text: found for text in wanted if (found := self._known.get(text))}
        in_batch = set(texts)
        unread = [text for text in wanted if text not in known and text not in in_batch]
        analyses = analyze([*texts, *unread])
        for text, analysis in zip([*texts, *unread], analyses, strict=True):
            if isinstance(text, str) and text in wanted and text not in known:
                known[text] = self._known[text] = _as_neighbour(analysis)
        with suppress(KeyError):  # another thread may be emptying it too
            while len(self._known) > _REMEMBERED:
                self._known.popitem(last=False)
        for record, analysis in zip(records, analyses, strict=False):
            if record.context and not record.error:
                analysis.setting = _setting(record, record.context, known)
        return analyses[: len(records)]


def text_to_read(record: Sentence) -> str | Joined:
    context = context_of(record)
    if record.error:
        return ""
    if context.items and not is_complete(record.sentence):
        *others, last = context.items
        items = [
            item if is_finished(item) or item.endswith((",", ":", " or", " and")) else f"{item};" for item in others
        ]
        return Joined((*context.lead_ins, record.sentence), (*items, last))
    return Joined(context.lead_ins, (record.sentence,)) if context.lead_ins else record.sentence


def own_start(record: Sentence) -> int:
    """Where its own sentence starts in `text_to_read`."""
    return Joined(context_of(record).lead_ins, (record.sentence,)).starts[-1]


def _neighbours_in(context: Context) -> list[str]:
    return [text for text in (*context.before, context.after, context.speech_tag, context.labelled) if text]


def _as_neighbour(analysis: Analysis) -> _Neighbour:
    return _Neighbour(
        suspends(analysis),
        withdraws(analysis.words, analysis.stances),
        tagged_speaker(analysis),
        labelled_speaker(analysis),
        condition_asked_about(analysis),
    )


def _setting(record: Sentence, context: Context, known: dict[str, _Neighbour]) -> Setting:
    start = own_start(record)
    suspending = {text for text in context.before if known[text].suspends and text != context.speech_tag}
    question = next(filter(is_question, reversed(context.before)), None)
    return Setting(
        start=start,
        end=start + len(record.sentence),
        leads_in=bool(context.items),
        open_lead_in=bool(context.lead_ins) and not is_complete(context.lead_ins[-1]),
        alternative=context.alternative,
        suspended=bool(suspending),
        by_lead_in=suspending <= set(context.lead_ins),
        withdrawn=bool(context.after) and known[context.after].withdraws,
        condition=known[question].condition if question and question not in record.sentence else "",
        closing=context.closing,
        answer=context.after if kind_of_answer(context.after) else "",
        unticked=context.unticked,
        quotation=context.quotation,
        speaker=known[context.speech_tag].speaker if context.speech_tag else None,
        witness=known[context.labelled].witness if context.labelled else "",
    )


def is_its_own(placement: Placement) -> bool:
    """Whether the triple belongs to the record's sentence, not to its lead-in or to an item that follows it."""
    setting, verb = placement.analysis.setting, placement.verb
    if not setting.start and not setting.leads_in:
        return True
    if any(word.start >= setting.end for word in placement.kept):
        return False
    if verb.start >= setting.start:  # "shall not sell:" says nothing until an item completes it
        awaits = setting.leads_in and placement.analysis.text[verb.end :] == ":" and not is_passive(verb)
        return not awaits or bool(placement.objects[0].found)
    if setting.open_lead_in:
        return any(word.start >= setting.start for word in placement.kept)
    heads = (field.head for field in (placement.subject, *placement.objects))
    return any(head is not None and head.start >= setting.start for head in heads)


def cut_back(result: Result, setting: Setting) -> Result:
    """With offsets and triggers of its own sentence only."""
    if not setting.start and not setting.leads_in:
        return result
    own = [at for at, trigger in enumerate(result.triggers) if _span(trigger.start, trigger.end, setting)]
    return replace(
        result,
        triggers=tuple(_trigger(result.triggers[at], setting) for at in own),
        triples=tuple(_triple(triple, own, setting) for triple in result.triples),
    )


def _span(start: int, end: int, setting: Setting) -> tuple[int, ...]:
    """The part that lies in the record's sentence; empty where none does."""
    start, end = max(start, setting.start), min(end, setting.end)
    return (start - setting.start, end - setting.start) if start < end else ()


def _moved(span: Span, setting: Setting) -> Span | None:
    if not (place := _span(span.start, span.end, setting)):
        return None
    skipped = place[0] + setting.start - span.start
    return Span(span.text[skipped : skipped + place[1] - place[0]], *place)


def _trigger(trigger: Trigger, setting: Setting) -> Trigger:
    own = _moved(Span(trigger.text, trigger.start, trigger.end), setting)
    assert own is not None
    pairs = zip(trigger.events, trigger.event_spans, strict=True)
    events = [(head, _moved(span, setting) or head) for word, span in pairs if (head := _moved(word, setting))]
    heads, spans = tuple(head for head, _ in events), tuple(span for _, span in events)
    return replace(trigger, text=own.text, start=own.start, end=own.end, events=heads, event_spans=spans)


def _triple(triple: Triple, triggers: list[int], setting: Setting) -> Triple:
    def moved(offsets: tuple[int, ...]) -> tuple[int, ...]:
        return offsets and _span(offsets[0], offsets[1], setting)

    return replace(
        triple,
        event=triple.event and _moved(triple.event, setting),
        triggers=tuple(triggers.index(at) for at in triple.triggers if at in triggers),
        subject_offsets=moved(triple.subject_offsets),
        object_offsets=moved(triple.object_offsets),
        source=_source(triple.source, setting),
    )


def _source(source: SourceTriple, setting: Setting) -> SourceTriple:
    place = () if source.event is None else _span(source.event, source.event + 1, setting)
    return replace(source, event=place[0] if place else None)
