"""What reaches a verb from around its sentence: a quotation, a lead-in, a heading, a neighbour, a form's answer."""

from modalie.documents.neighbours import may_suspend, may_withdraw
from modalie.events.cases import Placed
from modalie.events.reading import ALTERNATIVE, HYPOTHETICAL, NOT, Layer, conditioned_on
from modalie.events.rule import Answer, rule
from modalie.events.speakers import label_of, labelled_speaker
from modalie.events.stance import hedges
from modalie.events.triggers import UNSPECIFIED, holder
from modalie.lexicon.connectives import OPENS_A_CONDITION, TEMPORAL_MARKERS
from modalie.lexicon.function_words import IF
from modalie.lexicon.layout import CROSSES, POINTS_BACK
from modalie.lexicon.legal import OPENING_PROVISOS, PROVISOS
from modalie.scheme import STANCES
from modalie.syntax.analysis import Analysis, Word, remembered
from modalie.syntax.dictionary import is_only_a_verb
from modalie.syntax.grammar import is_finite, is_past
from modalie.syntax.labels import answer_in, is_unticked, kind_of_answer
from modalie.syntax.lists import sets_the_scene
from modalie.syntax.quotations import Quotation, quotations_in
from modalie.syntax.triggers import is_proposition

_DOUBTED = Layer("speculation", ("context",))
_PROVISOS = (*PROVISOS, *OPENING_PROVISOS, "provided")
_WORDS_OF_A_NAME = 3
_SURE_OF_A_HEADING = 0.75  # a mistake costs a whole section's facts
_SURE_OF_A_SENTENCE = 0.05  # "We tested this hypothesis." may point either way, so the model divides its bet
_MARKS = frozenset("\"'«„»:=-–—[☐❏" + CROSSES) | {"--"}


def may_apply(analysis: Analysis) -> bool:
    """Most sentences of most documents have nothing around them that bears on a verb."""
    setting = analysis.setting
    around = setting.suspended or setting.withdrawn or setting.unticked or setting.quotation or setting.witness
    around = around or setting.answer or setting.condition or setting.closing
    return bool(around or analysis.items or analysis.stances_at or analysis.find(_MARKS))


@rule
def quotation(case: Placed) -> Answer:
    """Attributed to the speaker: "The well is dry. The mayor [stole] the pump," the farmer said."""
    setting, verb = case.analysis.setting, case.verb
    around = next((one for one in _quotations(case.analysis) if one.start < verb.start < one.end), None)
    if around is None or (around.start >= 0 and (case.reading.attribution or _is_name(case.analysis, around))):
        return None
    return [
        Layer(basis=("quotation",), attribution=None if case.reading.attribution else setting.speaker or UNSPECIFIED)
    ]


@remembered
def _quotations(analysis: Analysis) -> list[Quotation]:
    """An item's own, since a mark that its lead-in left open is in its context too."""
    start = analysis.setting.start
    found = quotations_in(analysis.text[start:], analysis.setting.quotation)
    return [Quotation(one.start + start * (one.start >= 0), one.end + start, one.mark) for one in found]


def _is_name(analysis: Analysis, quoted: Quotation) -> bool:
    """A term or a few borrowed words, which the writer's own clause holds: The firm "borrowed" the money."""
    inside = [word for word in analysis.words if quoted.start < word.start < quoted.end and word.form[0].isalnum()]
    whole_clause = any(is_finite(word) and word.child("nsubj", "nsubjpass", "expl") in inside for word in inside)
    return len(inside) <= _WORDS_OF_A_NAME and not whole_clause and quoted.end <= len(analysis.text)


@rule
def speaker_label(case: Placed) -> Answer:
    """Attributed, to the end of the paragraph, where the model takes the label for a speaker's: Witness: Lee [ran]."""
    speaker = case.analysis.setting.witness or (
        label_of(case.analysis) if case.spoken else labelled_speaker(case.analysis)
    )
    return [Layer(basis=("quotation",), attribution=speaker)] if speaker and not case.reading.attribution else None


@rule
def items_as_condition(case: Placed) -> Answer:
    """The items are possible, and the lead-in's condition: The warranty is void if: (a) it [rains]; (b) it snows."""
    analysis, verb = case.analysis, case.verb
    marker = _open_condition(analysis)
    if marker is None:
        return None
    if verb.index > marker.index:
        return [HYPOTHETICAL] if case.reading.rating == "true" and not case.reading.basis else None
    if case.reading.condition or verb.first_conjunct().head is not None:
        return None
    return [conditioned_on(analysis.text[marker.start :].rstrip(".; "))]


def _open_condition(analysis: Analysis) -> Word | None:
    """The "if" or "when" that a lead-in leaves to its items to complete."""
    if not analysis.items:
        return None
    lead_in = analysis.lead_in
    marker = next((word for word in reversed(lead_in) if word.form in IF), None)
    if marker is not None and "," not in analysis.forms[marker.index : lead_in[-1].index] and marker is not lead_in[0]:
        return marker
    last = lead_in[-2] if len(lead_in) > 1 and lead_in[-1].form == "that" else lead_in[-1]
    past = last.form in TEMPORAL_MARKERS and any(word.is_verb and is_past(word) for word in lead_in)
    return last if last.form in OPENS_A_CONDITION and not past else None


@rule
def lead_in_as_condition(case: Placed) -> Answer:
    """The lead-in as each item's condition: If the pump fails: (a) the tank [overflows]; (b) the horn sounds."""
    analysis, lead_in = case.analysis, case.analysis.lead_in
    if not analysis.items or case.reading.condition or case.verb.index < lead_in[-1].index:
        return None
    conditional = lead_in[0].form in OPENS_A_CONDITION | {"upon"} and lead_in[-1].form == ":"
    if not conditional or not sets_the_scene([word.form for word in lead_in]):
        return None
    past = lead_in[0].form not in IF and is_past(case.verb)
    return None if past else [conditioned_on(analysis.quote(lead_in[0], lead_in[-2]))]


@rule
def closing_condition(case: Placed) -> Answer:
    """The condition after a list's last paragraph: The seller shall: (a) [ship] it; (b) fit it, unless it is late."""
    closing = case.analysis.setting.closing
    if not closing or not case.reading.norm or not closing.startswith(_PROVISOS):
        return None
    in_the_last_item = closing in " ".join(case.analysis.text.split())
    return None if in_the_last_item and case.reading.condition else [conditioned_on(closing)]


def condition_asked_about(analysis: Analysis) -> str:
    """The condition of a question: "What if it rains?", "Do I pay if I cancel?", but not "Can I see if it works?"."""
    if analysis.forms[-1:] != ["?"]:
        return ""
    for marker in analysis.find(IF | {"when"}):
        verb, before = marker.head, analysis.forms[max(marker.index - 2, 0) : marker.index]
        if marker.form == "when" and (verb is None or is_past(verb)):
            continue
        if "what" in before:
            return analysis.text[marker.start :].rstrip("? ")
        if verb is not None and verb.relation == "advcl":
            return analysis.quote(marker, verb.subtree()[-1]).rstrip("?, ")
    return ""


@rule
def answer_to_what_if(case: Placed) -> Answer:
    """The question's condition: What happens if the pump fails? The tank [overflows]."""
    condition = case.analysis.setting.condition
    return [conditioned_on(condition)] if condition and not case.reading.condition else None


@rule
def alternative_items(case: Placed) -> Answer:
    """Possible, as any alternative is: The seller shall: (a) [refund] the price; or (b) replace the goods."""
    setting = case.analysis.setting
    subordinate = case.verb.first_conjunct().relation in ("relcl", "acl", "advcl", "appos")
    return [ALTERNATIVE] if setting.alternative and setting.open_lead_in and not subordinate else None


@rule
def hedged_lead_in(case: Placed) -> Answer:
    """Speculation, where the tree makes it a sentence of its own: We hypothesise the following: boron [binds] zinc."""
    analysis, verb = case.analysis, case.verb
    banned = "imperative" in case.reading.why and any(trigger.record.negative for trigger in analysis.triggers)
    if (case.reading.basis and not (banned and analysis.items)) or (not analysis.items and ":" not in analysis.by_form):
        return None
    end = analysis.lead_in[-1] if analysis.items else analysis.by_form[":"][0]
    if verb.index <= end.index or verb.relation in ("relcl", "appos", "advcl"):
        return None
    lead_in = analysis.forms[: end.index]
    announces = bool(analysis.items) or not {"following", "follows", "if", "whether"}.isdisjoint(lead_in)
    hedged = any(word.index <= end.index and (announces or word.index >= end.index - 3) for word in hedges(analysis))
    claims = [one for one in analysis.triggers if is_proposition(one) and one.words[0].index <= end.index]
    source = holder(analysis, claims[-1]) if claims and analysis.items else None
    basis = "context" if analysis.setting.start else "embedded"
    return [Layer("speculation", (basis,), attribution=source)] * hedged


def suspends(analysis: Analysis) -> bool:
    """Whether what stands under this text is not asserted. A lead-in's hedge reaches an item's later sentences too."""
    claims = any(is_proposition(one) and one.record.effects[0] != "inferred" for one in analysis.triggers)
    leaves_a_claim = claims or not IF.isdisjoint(analysis.forms[-2:])
    if analysis.forms[-1:] == [":"] and leaves_a_claim:
        return True
    return _suspends(analysis.words, analysis.stances)


def _suspends(words: list[Word], stances: tuple[float, ...]) -> bool:
    plain, suspending, _ = stances
    is_heading = bool(words) and words[-1].text[-1].isalnum()
    sure = _SURE_OF_A_HEADING if is_heading else _SURE_OF_A_SENTENCE
    return suspending > max(plain, sure) and not _points_back(words)


def _points_back(words: list[Word]) -> bool:
    return bool(words) and words[0].form in POINTS_BACK and words[-1].form != ":"


@rule
def suspended(case: Placed) -> Answer:
    """Speculation, to the end of the paragraph, list or section: Suppose the pump fails. The tank [overflows]."""
    by_document = case.analysis.setting.suspended and _is_its_own(case)
    return [_DOUBTED] if by_document or case.verb.index > _end_of_supposition(case.analysis) else None


@remembered
def _end_of_supposition(analysis: Analysis) -> int:
    """In a record of several sentences, the last word of the first that suspends the rest."""
    for start, stances in analysis.stances_at.items():
        words = analysis.sentence_from(start)
        if _suspends(words, stances) and may_suspend(analysis.quote(words[0], words[-1])):
            return words[-1].index
    return len(analysis.words)


def withdraws(words: list[Word], stances: tuple[float, ...]) -> bool:
    """Whether the sentence before this one is not asserted. A doubt that opens with "this" points back at it."""
    if (stance := STANCES[stances.index(max(stances))]) != "withdraws":
        return stance == "suspends" and _points_back(words)
    first = words[0]  # in a note such as "Denies taking aspirin.", it names what is denied
    return first.tag != "VBZ" and not (first.form.endswith("s") and is_only_a_verb(first.form))


@rule
def withdrawn(case: Placed) -> Answer:
    """Speculation: Sugar [causes] fever. This is false."""
    return [_DOUBTED] if case.analysis.setting.withdrawn or _next_withdraws(case.analysis, case.verb) else None


def _next_withdraws(analysis: Analysis, verb: Word) -> bool:
    """In a record of several sentences, as `convert` may get."""
    start = analysis.last_word(verb).index + 1
    if start not in analysis.stances_at:
        return False
    words = analysis.sentence_from(start)
    return may_withdraw(analysis.quote(words[0], words[-1])) and withdraws(words, analysis.stances_at[start])


def _is_its_own(case: Placed) -> bool:
    """A duty or a condition that an item takes from its lead-in says all that the lead-in means."""
    reading, setting = case.reading, case.analysis.setting
    inherited = reading.basis and "imperative" not in reading.why
    return not (setting.by_lead_in and (inherited or case.verb.start < setting.start))


@rule
def form_answer(case: Placed) -> Answer:
    """Negated, or a speculation where the answer leaves it open: The unit [stores] audio: No."""
    answer = answer_in(case.analysis.text)
    kind = answer.kind if answer else kind_of_answer(case.analysis.setting.answer)
    if kind in (None, "yes"):
        return None
    whole = case.verb.head is None and not case.verb.child("conj") and not case.verb.trigger
    denied = kind == "no" and answer and whole and not case.reading.basis
    return [Layer(basis=("context",)), NOT] if denied else [_DOUBTED]


@rule
def unticked_box(case: Placed) -> Answer:
    """Speculation: ☐ The site [has] a permit."""
    return [_DOUBTED] if case.analysis.setting.unticked or is_unticked(case.analysis.text[:6]) else None
