"""The layers around an event: those of its own clause, then those that reach it from the clauses above."""

from modalie.analysis import Analysis, Cue, Word
from modalie.rewrite import predicates
from modalie.rewrite.clause import clause_layers
from modalie.rewrite.conditions import is_conditional, marker
from modalie.rewrite.grammar import (
    BE,
    HAVE,
    PREDICATIVES,
    SUBJECTS,
    auxiliaries,
    branch_towards,
    form_at,
    forms_before,
    is_finite,
    is_infinitive,
    is_passive,
    is_past,
    left_edge,
    lemma,
    singular,
    subject_of,
    words,
)
from modalie.rewrite.negation import is_excluded, is_negative_phrase
from modalie.rewrite.reading import (
    EMBEDDED,
    HYPOTHETICAL,
    IMPERATIVE,
    NOT,
    PURPOSE,
    QUESTION,
    RESTRICTION,
    Layer,
    Reading,
    fold,
)
from modalie.rewrite.relatives import cleft_copula, is_hypothetical_referent, is_restrictive
from modalie.rewrite.triggers import (
    cue_layers,
    head_word,
    host,
    is_proposition,
    names_the_thing_needed,
    negation_passes_inside,
    proposition_layers,
    stands_in_clause,
    takes_as_event,
    wish_of_another,
)

_COMMITTING_MARKERS = frozenset(
    (*words("because since as although though while whilst whereas after given albeit now except"), "such that")
)
_COMMITTING_PREPOSITIONS = words("after despite since besides because due given")
_PAST_MARKERS = words("when once until till whenever where wherever before")
_POSSIBLE = Layer("possible", ("embedded",))
_INFERRED = Layer("inferred", ("inferred",))
_COMPLEMENTS = ("ccomp", "xcomp", "csubj", "csubjpass")


class Reach:
    """For one triple: `kept` are the sentence's words that it holds."""

    def __init__(self, analysis: Analysis, kept: set[Word]) -> None:
        self._analysis = analysis
        self._kept = kept
        self._open: set[Word] = set()  # the model's links, unlike the tree, can form a circle
        self._known: dict[Word, list[Layer]] = {}

    def layers(self, event: Word, *, denied: bool | None = None) -> list[Layer]:
        if event in self._open:
            return []
        if event not in self._known or denied is not None:
            self._open.add(event)
            self._known[event] = clause_layers(self._analysis, event, self._kept, denied=denied) + self._from_above(
                event
            )
            self._open.remove(event)
        return self._known[event]

    def governed_by(self, cue: Cue, event: Word) -> list[Layer]:
        """The layers of a trigger that governs the event, and of the clause that the trigger stands in."""
        verb, word = host(cue), head_word(cue)
        seeming = next((other for other in self._analysis.cues if other is not cue and verb in other.words), None)
        if seeming is not None and word.relation in PREDICATIVES and is_proposition(seeming):  # "seems unable to"
            around = self.governed_by(seeming, event)
        else:
            around = self.layers(verb) if verb is not None else self._around_noun(word)
        if wish_of_another(cue, event):
            reading = fold(around)
            wish = Layer("speculation", cue.trigger.effects, None, (cue.index,))
            return [wish, *[NOT] * (reading.denies != cue.trigger.negative), reading.as_context()]
        if is_proposition(cue):
            return proposition_layers(self._analysis, cue, fold(around))
        if negation_passes_inside(cue) and around[:1] == [NOT]:
            return [NOT, *cue_layers(self._analysis, cue), *around[1:]]
        return cue_layers(self._analysis, cue) + around

    def _reading(self, word: Word) -> Reading:
        """Of the clause that the word heads or stands in."""
        return fold(self.layers(_clause_of(word)))

    def _from_above(self, event: Word) -> list[Layer]:
        """The tree decides, unless it misses a trigger that the model links to the event."""
        clause, opener = event, marker(self._analysis, event)
        members = [event]
        while clause.relation == "conj" and clause.head is not None and opener in ("", "that"):
            if not _heads_clause(clause.head) and _heads_clause(clause):
                break
            clause = clause.head
            opener = marker(self._analysis, clause)
            members.append(clause)
        layers = self._link(clause, opener)
        if layers[:1] == [HYPOTHETICAL] or opener in ("whether", "if") or (opener in ("how", "why") and not layers):
            return layers
        for cue in self._analysis.cues:
            if not (_is_linked(cue, event) or _is_linked(cue, clause) or _is_aside(cue, clause)):
                continue
            reached = any(cue.index in layer.triggers for layer in layers)
            if not reached and event not in cue.words and host(cue) not in (*members, *self._open):
                if not is_proposition(cue) and any(layer.template and layer.triggers for layer in layers):
                    continue
                guessed = layers[:1] in ([EMBEDDED], [PURPOSE], [IMPERATIVE]) or not is_proposition(cue)
                layers = self.governed_by(cue, event) + ([] if guessed else layers)
        return layers

    def _link(self, clause: Word, opener: str) -> list[Layer]:
        above, relation = clause.head, clause.relation
        if opener == "if" and any(
            is_proposition(cue) and _is_linked(cue, clause, after=True) for cue in self._analysis.cues
        ):
            return [QUESTION]  # "It is unclear if"
        if is_conditional(self._analysis, clause, opener):
            return [HYPOTHETICAL]
        if opener in ("whether", "if"):
            return [QUESTION]
        if above is None or relation == "parataxis" or self._is_run_on(clause, above, opener):
            return self._main_clause(clause)
        if not _heads_clause(clause):
            # An apposition holds by itself. Any other word that the tagger took for no verb shares its clause's fate.
            return [] if relation == "appos" else self.layers(_clause_of(clause))
        if is_excluded(self._analysis, left_edge(clause)) and relation != "conj":
            return [NOT]
        if opener in ("how", "why") and not is_infinitive(clause):
            return []
        if is_infinitive(clause) and (above.form == "yet" or (above.form in HAVE and above.child_in(("yet",)))):
            return [NOT, *self._dependent(above)]  # "has yet to deliver"
        if relation in ("pcomp", "pobj"):
            return self._under_preposition(clause, above)
        if opener not in _COMMITTING_MARKERS and (cue := self._governing_cue(clause, above, opener)):
            return self.governed_by(cue, clause)
        if is_infinitive(clause) and (degree := _degree(above)):
            return [NOT if degree == "too" else _POSSIBLE, *self._dependent(above)]
        if relation == "advcl":
            return self._adverbial(clause, above, opener)
        if relation in ("relcl", "acl", "amod") and not _is_content_clause(clause, opener):
            return self._relative(clause, above)
        if relation in (*_COMPLEMENTS, "acl", "relcl", "oprd"):
            return self._complement(clause, above, opener)
        return self.layers(above) if relation in ("acomp", "aux", "auxpass") else self._dependent(above)

    def _main_clause(self, clause: Word) -> list[Layer]:
        """As in "Did it fail?", "Close the valve." """
        last = clause.subtree()[-1] if clause.head is not None else self._analysis.words[-1]
        if "?" in (last.form, form_at(self._analysis, last.index - 1)) or clause.child_in(("?",)):
            return [QUESTION]
        helpers = [aux.form for aux in auxiliaries(clause)]
        subject = clause.child(*SUBJECTS, "expl")
        if is_infinitive(clause):
            return [PURPOSE]
        if (
            subject is None
            and helpers in ([], ["do"])
            and (clause.tag == "VB" or (clause.tag == "VBP" and clause.form != "are"))
        ):
            return [IMPERATIVE]
        if subject is not None and helpers and left_edge(clause) is auxiliaries(clause)[0] and clause.head is None:
            return [QUESTION]
        return []

    def _is_run_on(self, clause: Word, above: Word, opener: str) -> bool:
        """In "A; B" and "A, so B" the tree makes A the complement of B."""
        if clause.relation != "ccomp" or opener or clause.index > above.index:
            return False
        between = self._analysis.words[clause.index : above.index]
        if any(word.form in (";", ":", "so", "—", "--") and word.head is above for word in between):
            return True
        complete = above.child("dobj", "attr", "xcomp", "acomp") or is_passive(above) or len(above.all("ccomp")) > 1
        voiced = any(above in cue.words or (host(cue) is above and clause in cue.events) for cue in self._analysis.cues)
        return bool(complete) and not voiced

    def _governing_cue(self, clause: Word, above: Word, opener: str) -> Cue | None:
        """The trigger whose complement the clause is: on the word above, or on the predicate or subject of "be"."""
        candidates = [above]
        if (
            above.form in BE
            or above.form in HAVE
            or lemma(above) in ("seem", "appear", "become", "remain", "make", "find")
        ):
            candidates[:0] = [
                word
                for word in above.all(*PREDICATIVES, "dobj", "ccomp")
                if not _heads_clause(word) or word.tag == "JJ"
            ]
            candidates += above.all("nsubj") if above.form in BE and not above.child(*PREDICATIVES) else []
        for word in candidates:
            for cue in self._analysis.cues:
                if word in cue.words and word is not clause and takes_as_event(cue, clause, opener):
                    return cue
        return None

    def _around_noun(self, noun: Word) -> list[Layer]:
        """As in "lost the ability to", "with no plan to", "tested its ability to" """
        above = noun.head
        if is_negative_phrase(self._analysis, noun) or (above is not None and above.form == "without"):
            return [NOT]
        if above is None or noun.relation not in ("dobj", "nsubjpass", "pobj"):
            return []
        verb = above if noun.relation != "pobj" else above.head
        if verb is not None and lemma(verb) in predicates.EXAMINING:
            return [QUESTION]
        if verb is not None and (lemma(verb) in predicates.LACKING or verb.form in ("loss", "absence")):
            return [NOT, *self._dependent(verb)]
        return self._dependent(above) if noun.relation == "dobj" else []

    def _dependent(self, above: Word, otherwise: Layer = _POSSIBLE) -> list[Layer]:
        """As sure as the clause above, if that clause tells of something that happens."""
        reading = self._reading(above)
        open_ended = reading.template or (reading.denies and otherwise is EMBEDDED)
        return [*[otherwise] * bool(open_ended), reading.as_context()]

    def _adverbial(self, clause: Word, above: Word, opener: str) -> list[Layer]:
        if (opener in _COMMITTING_MARKERS and not is_infinitive(clause)) or above.form == "due":
            return []
        if opener in _PAST_MARKERS or opener in ("as soon as", "every time", "each time"):
            return [] if is_past(clause) or opener in ("when", "where") else [_POSSIBLE]
        if is_infinitive(clause):
            return self._infinitive(clause, above)
        if opener in ("so", "so that") or (opener == "that" and _degree(above, ("so", "such"))):
            return self._dependent(above, EMBEDDED)
        if opener == "that":
            return self._complement(clause, above, opener)
        if opener and opener != "with" and opener != "than":
            return [EMBEDDED]
        return [] if clause.index < above.index and clause.form != "using" else self._dependent(above)

    def _infinitive(self, clause: Word, above: Word) -> list[Layer]:
        """Actual use outranks a result ("reacted to give"), and a result outranks purpose."""
        before = forms_before(self._analysis, left_edge(clause), 1)
        explicit = above.form == "order" or clause.index < above.index or left_edge(clause).form == "so"
        if any(aux.form == "have" for aux in auxiliaries(clause)):
            return [EMBEDDED]  # "is held to have arrived": a purpose cannot lie in the past
        if not explicit:
            if lemma(above) in ("use", "employ", "utilise", "utilize", "go"):
                return self.layers(above)
            by_itself = above.is_verb and not is_passive(above) and not above.child("dobj")
            result = lemma(clause) in predicates.RESULTS or (
                by_itself and lemma(clause) in predicates.RESULTS_OF_A_PROCESS
            )
            if result or "only" in (before, left_edge(clause).form):
                return self._dependent(above, EMBEDDED)
        return [PURPOSE, self._reading(above).as_context()]

    def _relative(self, clause: Word, noun: Word) -> list[Layer]:
        if is_infinitive(clause):
            ordinal = noun.form in ("first", "last") or noun.child_in(("first", "last", "only"))
            if ordinal:
                return self.layers(_clause_of(noun))
            if singular(noun) in predicates.NEGATIVE_NOUNS:
                return [NOT]
            governor = noun.head
            used = noun.relation == "dobj" and governor is not None and lemma(governor) in ("use", "employ")
            return self._infinitive(clause, governor if used and governor else noun)
        if (copula := cleft_copula(clause, noun)) is not None:
            return self.layers(copula)
        if not is_restrictive(self._analysis, clause, noun):
            return []
        if is_negative_phrase(self._analysis, noun):
            return [RESTRICTION]
        return [RESTRICTION] if is_hypothetical_referent(clause, noun, lambda: self._reading(noun)) else []

    def _under_preposition(self, clause: Word, preposition: Word) -> list[Layer]:
        above, form = preposition.head, preposition.form
        if form == "without" or forms_before(self._analysis, preposition, 1) in ("instead", "far", "rather"):
            reading = self._reading(preposition)
            return [NOT, reading.as_context()]
        if is_infinitive(clause) or forms_before(self._analysis, preposition, 2) in ("a view", "the purpose"):
            return [PURPOSE, self._reading(preposition).as_context()]  # "so as to", "with a view to"
        if above is None or form in _COMMITTING_PREPOSITIONS or (form == "in" and is_finite(clause)):
            return []
        if cue := self._governing_cue(clause, above, form):
            return self.governed_by(cue, clause)
        if form == "from" and (verb := _preventer(above)):
            return [NOT, *self.layers(verb)] if not self._reading(verb).denies else [_POSSIBLE]
        if form in ("before", "until", "upon", "on") and above.is_verb and not is_past(clause):
            return [_POSSIBLE]
        if lemma(above) in ("use", "succeed", "result", "persist") and form in ("for", "in"):
            return self.layers(above)
        if form == "for" and lemma(above) in predicates.BLAMING:
            return self._dependent(above)
        if form == "for" and (above.is_noun or lemma(above) in ("design", "develop", "build", "useful", "suitable")):
            return [PURPOSE]
        if above.is_verb and form in (
            "by",
            "through",
            "in",
            "for",
            "with",
            "upon",
            "on",
            "before",
            "to",
            "from",
            "into",
        ):
            return self._dependent(above, EMBEDDED if form == "by" else _POSSIBLE) if form != "on" else [EMBEDDED]
        return [EMBEDDED]

    def _complement(self, clause: Word, above: Word, opener: str) -> list[Layer]:
        """Under a word that is no trigger."""
        governor = above
        if above.form in BE or lemma(above) in ("seem", "become", "remain"):
            subject = subject_of(above)
            governor = above.child(*PREDICATIVES) or (subject if subject and subject is not clause else above)
        word = lemma(governor) if governor.is_verb else singular(governor)
        finite = is_finite(clause)
        if opener in ("because", "as", "since") or (finite and left_edge(clause).tag in ("WP", "WDT", "WRB")):
            return self._dependent(above)
        if opener == "that" and _degree(governor, ("so", "such")):
            return self._dependent(above, EMBEDDED)
        if governor is above and above.child("mark") is None and above.form in ("considering", "seeing", "given"):
            return []
        if word == "let":
            return [_POSSIBLE, self._reading(governor).as_context()]
        if word in predicates.EVIDENCE and not is_negative_phrase(self._analysis, governor):
            scarce = governor.child_in(("little", "insufficient", "scant")) is not None
            return [EMBEDDED if scarce else _INFERRED, *self._dependent(governor, EMBEDDED)]
        if word in predicates.FALSE:
            return [NOT, *self.layers(_clause_of(governor))]
        if word in ("true", "case") and finite:
            return self.layers(_clause_of(governor))
        if finite and governor.is_noun and word in predicates.FACT_NOUNS:
            return [] if governor is above else self._dependent(above, EMBEDDED)
        if word in predicates.FACTIVE and (finite or word not in predicates.FACTIVE_ONLY_WITH_THAT):
            unknown = word == "know" and is_passive(governor) and self._reading(governor).denies
            return [EMBEDDED] if unknown else []
        if not finite and word in predicates.NEGATIVE_IMPLICATIVE and not (word == "stop" and is_infinitive(clause)):
            return [NOT, *self.layers(governor)]
        if not finite and word in predicates.IMPLICATIVE:
            return self.layers(_clause_of(governor))
        if word in predicates.VERIDICAL or (word in predicates.FACTIVE_ONLY_WITH_THAT and is_passive(governor)):
            unproven = governor.is_noun and is_negative_phrase(self._analysis, governor)
            return [EMBEDDED] if unproven else self._dependent(governor, EMBEDDED)
        if clause.relation == "csubj" and clause.tag == "VBG":
            return self._dependent(above)
        if is_infinitive(clause) and governor.is_verb and not clause.child(*SUBJECTS) and _is_complete(governor):
            return self._infinitive(clause, governor)
        return [EMBEDDED, self._reading(above).as_context()]


def _is_linked(cue: Cue, event: Word, *, after: bool = False) -> bool:
    """The model's link from a governing trigger, unless the trigger is a noun in the event's own subject."""
    word = head_word(cue)
    if event not in cue.events or stands_in_clause(cue) or (after and event.index < word.index):
        return False
    if is_infinitive(event) and names_the_thing_needed(cue):
        return False
    branch = branch_towards(event, word)
    return not (word.is_noun and branch is not None and branch.relation in (*SUBJECTS, "dobj"))


def _is_content_clause(clause: Word, opener: str) -> bool:
    """As in "the theory that the moon had a field" lacks nothing, unlike "the field that the moon had"."""
    whole = clause.child(*SUBJECTS) is not None and (
        clause.child("dobj", *PREDICATIVES) is not None or is_passive(clause)
    )
    return opener == "that" and (clause.relation == "acl" or whole)


def _heads_clause(word: Word) -> bool:
    return word.is_verb or word.tag == "MD" or word.child("aux", "auxpass", "mark", *SUBJECTS) is not None


def _clause_of(word: Word) -> Word:
    while not _heads_clause(word) and word.head is not None:
        word = word.head
    return word


def _is_aside(cue: Cue, clause: Word) -> bool:
    """As in "The dam, engineers say, is safe." """
    word = head_word(cue)
    aside = word.head is clause and word.relation in ("parataxis", "dep") and word.is_verb
    return aside and is_proposition(cue) and not word.child("ccomp", "xcomp", "dobj")


def _degree(above: Word, adverbs: tuple[str, ...] = ("too", "enough", "sufficiently")) -> str | None:
    """As in "too narrow to admit", "so small that" """
    for word in (above, *above.all(*PREDICATIVES, "advmod", "dobj", "amod")):
        for modified in (word, *word.all("amod")):
            if adverb := modified.child_in(adverbs):
                return adverb.form
    return None


def _preventer(above: Word) -> Word | None:
    return next((word for word in (above, above.head) if word and lemma(word) in predicates.PREVENTING), None)


def _is_complete(verb: Word) -> bool:
    """The verb needs no infinitive, so one that follows tells its purpose or result."""
    return verb.child("prep", "agent") is not None or lemma(verb) in ("react", "merge", "combine", "coalesce", "fuse")
