"""Questions about one clause or phrase of the tree."""

from functools import lru_cache

from modalie.lexicon.adverbs import UNDOING_ADVERBS
from modalie.lexicon.function_words import AUXILIARIES, BE, OR
from modalie.lexicon.legal import REVERSED
from modalie.lexicon.quantifiers import FEW
from modalie.lexicon.time import TIME_NOUNS
from modalie.scheme import MODAL_AUXILIARIES
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.dictionary import is_known_verb, verb_lemma

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
PREDICATIVES = ("acomp", "attr", "oprd")
_LIKE_BE = ("get", "become", "remain", "stay")
_FINITE = ("VBZ", "VBP", "VBD", "MD")


def may_be_verb(word: Word) -> bool:
    """By its tag, or failing that by the dictionary."""
    return word.is_verb or word.form in AUXILIARIES or is_known_verb(word.form)


def lemma(word: Word) -> str:
    """A verb's lemma; any other word's form."""
    return _lemma(word.form, word.tag)


@lru_cache(maxsize=1 << 14)
def _lemma(form: str, tag: str) -> str:
    if form in BE:
        return "be"
    if not tag.startswith("VB") or form in MODAL_AUXILIARIES:
        return form
    return verb_lemma(form, base_form=tag in ("VB", "VBP"))


def singular(word: Word) -> str:
    """Enough to look a noun up in a short list."""
    return word.form.removesuffix("s") if word.tag == "NNS" else word.form


def is_a_time(noun: Word) -> bool:
    return singular(noun).removesuffix("s") in TIME_NOUNS or (
        noun.tag == "CD" and len(noun.form) == len("2000") and noun.form.isdigit()
    )


def form_at(analysis: Analysis, index: int) -> str:
    return analysis.forms[index] if 0 <= index < len(analysis.forms) else ""


def forms_before(analysis: Analysis, word: Word, count: int) -> str:
    return " ".join(analysis.forms[word.index - count if word.index > count else 0 : word.index])


def auxiliaries(verb: Word) -> list[Word]:
    return verb.all("aux", "auxpass")


def has_modal(verb: Word) -> bool:
    return any(aux.tag == "MD" for aux in verb.first_conjunct().all("aux"))


def under_modal(word: Word, modals: tuple[str, ...]) -> bool:
    """Whether its clause has one of these auxiliaries, or goes on from one that has: "would have to wait"."""
    clause = clause_of(word)
    while clause.relation in ("conj", "xcomp") and clause.head is not None and not is_finite(clause):
        clause = clause_of(clause.head)
    return any(aux.form in modals for aux in clause.all("aux"))


def is_infinitive(verb: Word) -> bool:
    if not verb.child_in(("to",)):
        return False
    helpers = [aux.form for aux in auxiliaries(verb)]
    return "to" in helpers and not (verb.tag == "VBG" and len(helpers) == 1)  # not "objects to paying"


def is_imperative(verb: Word) -> bool:
    """Of a verb that heads a sentence, or a part of one that could stand alone."""
    bare = verb.tag in ("VB", "VBP") and verb.form != "are" and not verb.child(*SUBJECTS, "expl")
    return bare and all(aux.form == "do" for aux in auxiliaries(verb))


def is_yet_to_come(analysis: Analysis, verb: Word) -> bool:
    """As in "has yet to deliver"; not "is not yet able to deliver"."""
    return "yet" in analysis.by_form and any(
        aux.form == "to" and form_at(analysis, aux.index - 1) == "yet" for aux in auxiliaries(verb)
    )


def tense_carrier(verb: Word) -> Word:
    return verb.child("aux", "auxpass") or verb


def is_finite(verb: Word) -> bool:
    return (verb.child("aux", "auxpass") or verb).tag in _FINITE


def is_past(verb: Word) -> bool:
    """A clause with no tense of its own has that of the clause above."""
    for clause in (verb, *verb.ancestors()):
        if is_finite(clause):
            carrier = tense_carrier(clause)
            return carrier.tag == "VBD" or (carrier.form == "could" and clause is verb and _below_past(verb))
    return False


def _below_past(verb: Word) -> bool:
    return any(tense_carrier(clause).tag == "VBD" for clause in verb.ancestors())


def is_passive(verb: Word) -> bool:
    """The tagger confuses past tense and participle, so the verb's place in the tree counts for more than its tag."""
    if verb.tag not in ("VBN", "VBD", "JJ") or verb.form in BE:
        return False
    if helpers := auxiliaries(verb):
        last = helpers[-1]
        return (last.form in BE or lemma(last) in _LIKE_BE) and (last.form != "'s" or not verb.child("dobj"))
    if verb.relation == "conj" and verb.head is not None and verb.head.is_verb:
        if verb.child("nsubjpass", "agent") or (verb.tag == "VBN" and verb.head.form in BE):
            return True
        may_be_participle = verb.tag == "VBN" or (has_modal(verb.head) and not verb.child("dobj", "ccomp", *SUBJECTS))
        return may_be_participle and is_passive(verb.head)
    if verb.relation in ("acl", "amod", *PREDICATIVES) and not verb.child(*SUBJECTS):
        return verb.tag == "VBN" or (verb.form.endswith("ed") and not verb.child("dobj"))
    if verb.relation == "root" and verb.child(*SUBJECTS):
        return verb.tag == "VBN" and verb.child("agent") is not None
    if verb.tag != "VBN" or not verb.child("nsubj"):
        return verb.tag == "VBN"
    tenseless = verb.relation in ("ccomp", "pcomp") or verb.child_in(("with",)) in verb.all("mark")  # "with 40 hurt"
    return tenseless and not verb.child("dobj")


def is_deemed(verb: Word | None) -> bool:
    """As in "shall be deemed to be the agent"."""
    return verb is not None and verb.form == "deemed" and verb.child_in(("shall", "will")) is not None


def heads_clause(word: Word) -> bool:
    return word.is_verb or word.tag == "MD" or word.child("aux", "auxpass", "mark", *SUBJECTS) is not None


def clause_of(word: Word) -> Word:
    while not heads_clause(word) and word.head is not None:
        word = word.head
    return word


def subject_of(verb: Word) -> Word | None:
    """Its own, or the one that it shares with the verb that it is coordinated with."""
    while (subject := verb.child(*SUBJECTS)) is None and verb.relation == "conj" and verb.head is not None:
        verb = verb.head
    return subject


def compound_start(analysis: Analysis, verb: Word) -> Word:
    """As in "up" of "up-regulates" """
    at, sentence = verb.index, analysis.words
    while at >= 2 and sentence[at - 1].form == "-" and sentence[at - 2].end + 1 == sentence[at].start:
        at -= 2
    return sentence[at - (verb.form in REVERSED and form_at(analysis, at - 1) == "reverse")]


def left_edge(word: Word) -> Word:
    while word.children and word.children[0].index < word.index:
        word = word.children[0]
    return word


def head_of_phrase(word: Word, after: int) -> Word:
    """The head of the widest phrase that holds the word before its head, and starts past the index `after`."""
    top = word
    while top.head is not None and top.head.index > top.index and left_edge(top.head).index > after:
        top = top.head
    return top


def phrase_text(analysis: Analysis, head: Word) -> str:
    """Without the punctuation at its edges."""
    inside = head.subtree()
    kept = [word for word in inside if word.form not in ',;:.-–—"' or word is head]
    first, last = kept[0], kept[-1]
    if first.form == "(" and last.form == ")" and len(kept) > 2:
        first, last = kept[1], kept[-2]
    return analysis.quote(first, last)


def branch_towards(top: Word, word: Word) -> Word | None:
    """The child of `top` that `word` lies under."""
    while word.head is not None:
        if word.head is top:
            return word
        word = word.head
    return None


def is_restrictive(analysis: Analysis, clause: Word, noun: Word) -> bool:
    edge = left_edge(clause)
    set_off = "," in (edge.form, form_at(analysis, edge.index - 1)) or edge.form == "("
    hidden = edge.index > 0 and not analysis.words[edge.index - 1].tag and noun.trigger is not None
    return clause.index > noun.index and (hidden or not set_off)  # "the right, but not the duty, to sell"


def alternatives_to(verb: Word) -> list[Word]:
    """Each conjunct that an "or" joins to this verb, and the verb itself if one joins it to the one before."""
    joined = [verb, *verb.all("conj")] if verb.relation == "conj" else verb.all("conj")
    return [member for member in joined if member.coordinator in OR]


def is_limited(verb: Word) -> bool:
    """As in "almost managed to", "wrongly showed that", "few studies show that"."""
    subject = subject_of(verb)
    few = subject is not None and subject.child_in(FEW) is not None and not subject.child_in(("a", "the"))
    return few or any(word.child_in(UNDOING_ADVERBS) for word in (verb, *verb.all("acomp")))


def hyphenated_word(analysis: Analysis, word: Word) -> list[Word]:
    """All parts of the word that it is a part of, with their hyphens."""
    sentence, start, end = analysis.words, word.index, word.index + 1

    def joined(at: int) -> bool:
        """Whether the word at `at` goes on from the one before."""
        if not 0 < at < len(sentence) or sentence[at - 1].end != sentence[at].start:
            return False
        before, after = sentence[at - 1].form, sentence[at].form
        return (before == "-" and after[0].isalnum()) or (after == "-" and before[-1].isalnum())

    while joined(start):
        start -= 1
    while joined(end):
        end += 1
    return sentence[start:end]
