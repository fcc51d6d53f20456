"""The layers around an event: those of its own clause, then those that reach it from the clauses above."""

from msgspec.structs import replace

from modalie.events import links, precedence
from modalie.events.cases import Clause, Governor, Link, Modal
from modalie.events.reading import EMBEDDED, HYPOTHETICAL, IMPERATIVE, OPEN, PURPOSE, Layer, Reading, fold
from modalie.events.rule import Answer, all_answers, first_answer
from modalie.events.triggers import negation_stands_outside
from modalie.lexicon.negatives import NEGATIVES
from modalie.syntax.analysis import Analysis, TriggerInTree, Word, by_index, remembered
from modalie.syntax.connectives import marker
from modalie.syntax.grammar import SUBJECTS, clause_of, heads_clause, is_limited, is_past, under_modal
from modalie.syntax.negation import negation_words
from modalie.syntax.triggers import head_word, host, is_linked, is_passing_remark, is_proposition, triggers_in_clause
from modalie.syntax.verb_group import verb_group


class Reach:
    """The walk up the tree from one event."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._open: set[Word] = set()  # the model's links, unlike the tree, can form a circle
        self._known: dict[Word, list[Layer]] = {}

    def layers(self, event: Word) -> list[Layer]:
        if event in self._open:
            return []
        if event not in self._known:
            self._known[event] = own_layers(self.analysis, event, denial(self.analysis, event)) + self.above(event)
        return self._known[event]

    def reading(self, word: Word) -> Reading:
        """Of the clause that the word heads or stands in."""
        return fold(self.layers(clause_of(word)))

    def lies_ahead(self, word: Word) -> bool:
        """Whether its clause tells what is to happen, or would, or is only supposed to."""
        reading = self.reading(word)
        if reading.norm or reading.template in ("intendsTo", "desiresTo"):
            return True
        if reading.rating == "possible" and "condition" in reading.basis and not is_past(word):
            return True
        foreseen = "inferred" in reading.basis and not is_past(word)
        return foreseen or under_modal(word, ("will", "would"))

    def whole(self, word: Word) -> list[Layer]:
        """For a clause that takes the whole reading of the one above. "Almost managed to" did not."""
        return [*[EMBEDDED] * is_limited(clause_of(word)), *self.layers(clause_of(word))]

    def dependent(self, above: Word, otherwise: Layer = OPEN) -> list[Layer]:
        """For a clause that is as sure as the one above, if that tells of something that happens."""
        reading = self.reading(above)
        undone = otherwise is EMBEDDED and (reading.denies or is_limited(clause_of(above)))
        return [*[otherwise] * bool(reading.template or undone), reading.as_context()]

    def governed_by(self, trigger: TriggerInTree, event: Word) -> list[Layer]:
        return first_answer(precedence.GOVERNORS, Governor(self, trigger, event)) or []

    def restriction_by(self, adjective: Word) -> Answer:
        """After its noun, it picks out a kind as a relative clause does: "we need robots able to climb"."""
        noun = adjective.head
        if noun is None or adjective.relation not in ("amod", "acl") or adjective.index < noun.index:
            return None
        layers = precedence.RESTRICTIONS(Link(self, self.analysis, adjective, noun, ""))
        # No mere presumption: the model takes whatever follows "able to" for a capability.
        return layers and [replace(layer, presumed=False) for layer in layers]

    def infinitive(self, link: Link) -> Answer:
        return first_answer(precedence.INFINITIVES, link)

    def above(self, event: Word) -> list[Layer]:
        """A later conjunct has the link of the first, unless it opens with a marker of its own."""
        self._open.add(event)
        try:
            members, opener = [event], marker(self.analysis, event)
            while (clause := members[-1]).relation == "conj" and clause.head is not None and opener in ("", "that"):
                if not heads_clause(clause.head) and heads_clause(clause):
                    break
                members.append(clause.head)
                opener = marker(self.analysis, clause.head)
            link = Link(self, self.analysis, clause, clause.head or clause, opener)
            layers = first_answer(precedence.LINKS, link) or []
            if _opens_with(layers, IMPERATIVE) and any(member.child(*SUBJECTS) for member in members):
                return links.joined_to_a_command(link) or []
            return self._with_linked_triggers(layers, members, opener)
        finally:
            self._open.remove(event)

    def _with_linked_triggers(self, layers: list[Layer], members: list[Word], opener: str) -> list[Layer]:
        """The tree decides, unless it misses a trigger that the model links to the event."""
        event, clause = members[0], members[-1]
        if not (event.reached_by or clause.reached_by or clause.triggers_nearby):
            return layers
        if (
            _opens_with(layers, HYPOTHETICAL)
            or opener in ("whether", "if")
            or (opener in ("how", "why") and not layers)
        ):
            return layers
        for trigger in sorted({*event.reached_by, *clause.reached_by, *clause.triggers_nearby}, key=by_index):
            linked = is_linked(trigger, event) or is_linked(trigger, clause) or _is_aside(trigger, clause)
            if (
                not linked
                or event in trigger.words
                or host(trigger) in (*members, *self._open)
                or is_passing_remark(self.analysis, trigger)
                or any(trigger.index in layer.triggers for layer in layers)
            ):
                continue
            if is_proposition(trigger):
                guessed = _opens_with(layers, EMBEDDED, PURPOSE, IMPERATIVE)
                layers = self.governed_by(trigger, event) + ([] if guessed else layers)
            elif clause.relation != "pcomp" and not any(one.template and one.triggers for one in layers):
                # A trigger inside the clause stands under whatever the clause does.
                inside = clause in head_word(trigger).ancestors() and any(one.triggers for one in layers)
                layers = self.governed_by(trigger, event) + (layers if inside else [])
        return layers


def _opens_with(layers: list[Layer], *kinds: Layer) -> bool:
    return bool(layers) and layers[0].unsigned in kinds


@remembered
def denial(analysis: Analysis, verb: Word) -> Layer | None:
    """The negation of the verb's own clause."""
    if verb.relation != "conj" and not analysis.find(NEGATIVES):
        return None
    layers = first_answer(precedence.DENIALS, Clause(analysis, verb, [], [], False))
    return layers[0] if layers else None


@remembered
def own_layers(analysis: Analysis, verb: Word, negation: Layer | None) -> list[Layer]:
    """Those of the verb's own clause. A negation stands outside "can", and inside "must"."""
    others, denied = verb_group(analysis, verb), negation is not None
    triggers = triggers_in_clause(verb, others) if analysis.triggers else []
    layers: list[Layer] = []
    for trigger in triggers:
        layers[:0] = first_answer(precedence.MODALS, Modal(analysis, verb, trigger, denied)) or []
        others = [word for word in others if word not in trigger.words]
    if negation is not None:
        outside = any(negation_stands_outside(trigger) for trigger in triggers if trigger.words[0].tag != "RB")
        layers.insert(len(layers) if outside else 0, negation)
        if outside and sum(word.form == "not" and word.head is verb for word in negation_words(analysis, verb)) > 1:
            layers.insert(0, negation)  # "cannot not bind"
    return layers + all_answers(precedence.OWN_CLAUSE, Clause(analysis, verb, triggers, others, denied))


def _is_aside(trigger: TriggerInTree, clause: Word) -> bool:
    """As in "The dam, engineers say, is safe"."""
    word = head_word(trigger)
    aside = word.head is clause and word.relation in ("parataxis", "dep") and word.is_verb
    return aside and is_proposition(trigger) and not word.child("ccomp", "xcomp", "dobj")
