"""Who bears a duty, permission or ban."""

from modalie.alignment.placement import Field
from modalie.entities.parts import parts_from, text_of
from modalie.events.norms import is_a_party
from modalie.lexicon import predicates
from modalie.lexicon.legal import (
    ACTORS_WITH_SUCH_ENDINGS,
    ANSWERABLE,
    ENDINGS_OF_AN_ACT,
    IMPERSONAL_NORMS,
    NO_ACTORS,
    PARTIES,
    PROMISING,
    PROVISIONS,
)
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import (
    SUBJECTS,
    has_modal,
    is_a_time,
    is_passive,
    left_edge,
    lemma,
    phrase_text,
    singular,
    subject_of,
)
from modalie.triples.cases import Aligned
from modalie.triples.deadlines import sharing

_OWNERS = {"your": "you", "our": "we", "its": "it", "their": "they"}


def bearer_of(case: Aligned, subject: Field) -> str | None:
    """The subject of an active verb, or the agent of a passive. A state that is merely required has none."""
    analysis, verb = case.analysis, case.verb
    if case.reading.template is None and not verb.child_in(ANSWERABLE):  # "Smoking is prohibited"
        return None
    if (causer := _causer(verb)) is not None and _can_act(causer):
        return phrase_text(analysis, causer)
    if is_passive(verb) and verb.form not in ("entitled", "bound"):
        agent = next(filter(None, (one.child("agent") for one in (verb, *sharing(verb, later=True)))), None)
        doer = agent.child("pobj") if agent is not None else None
        return _named(analysis, doer) if doer is not None and _can_act(doer) and not _is_a_means(doer) else None
    head = subject.head
    if head is None:
        return subject.text or None
    text = subject.text
    if len(subject.found) == 1 and (referent := analysis.referents.get(head)):
        head, text = referent.head, text_of(parts_from(referent.words))
    if not _can_act(head) or _is_empty(head, verb) or (_is_a_state(verb) and not _is_someone(head)):
        return None
    if head.form in ("it", "they") and (speaker := _promisor(verb)) is not None:
        return phrase_text(analysis, speaker)
    if head.form in _OWNERS:  # "your right to copy it"
        return _OWNERS[head.form]
    # "Neither party may assign it" forbids it to each.
    return f"each {text}" if _is_each(head) and case.reading.denies else text


def _is_someone(head: Word) -> bool:
    """A party, or a name with no article: "Acme may include it"."""
    named = head.tag == "NNP" and not head.children and head.form not in PROVISIONS
    return named or singular(head) in PARTIES or head.form in ("you", "we")


def _promisor(verb: Word) -> Word | None:
    """The "it" of "The Buyer agrees that it will pay", and of "If the Buyer is late, it must pay"."""
    above = [word for word in verb.ancestors() if word.is_verb]
    opening = [word for word in verb.first_conjunct().subtree() if word.is_verb and word.index < verb.index]
    subject = next(filter(None, (one.child("nsubj") for one in above + opening if not one.child_in(("it",)))), None)
    promised = any(lemma(one) in PROMISING and one.child("ccomp") for one in above)
    named = subject is not None and not above and (is_a_party(subject) or (subject.tag == "NNP" and _can_act(subject)))
    return subject if promised or named else None


def _named(analysis: Analysis, doer: Word) -> str:
    """Without a clause that a comma sets off, or the words after it that the tree has hung on it."""
    aside = next((one for one in doer.all("relcl", "prep", "acl") if one.index > doer.index and one.form != "of"), None)
    end = left_edge(aside).index if aside is not None else doer.subtree()[-1].index + 1
    words = [word for word in doer.subtree() if word.index < end and word.form not in ",;:."]
    return analysis.quote(words[0], words[-1]) if words else doer.text


def _can_act(head: Word) -> bool:
    """A fee, a notice or a clause cannot."""
    noun = head.form.removesuffix("s") if head.form not in NO_ACTORS else head.form
    noun = noun[:-2] + "y" if noun.endswith("ie") else noun
    if noun in PARTIES or noun in ACTORS_WITH_SUCH_ENDINGS:
        return True
    if head.is_verb and (head.tag == "VBG" or head.child("mark", "aux", *SUBJECTS)):
        return False
    if head.form == "nothing":
        return False
    if head.form in ("there", "this", "that", "which") or (head.tag == "CD" and not head.child_in(("no",))):
        return head.child_in(("of",)) is not None
    return noun not in NO_ACTORS and not noun.endswith(ENDINGS_OF_AN_ACT)


def _is_empty(head: Word, verb: Word) -> bool:
    """As in "It shall be prohibited to sell it", but not "It shall be entitled to sell it"."""
    above = head.head
    if head.form != "it" or above is None or above is verb or above not in verb.ancestors():
        return False
    return any(word.form in IMPERSONAL_NORMS for word in (above, *above.all("acomp")))


def _is_a_state(verb: Word) -> bool:
    """As in "shall contain a date", "shall apply"; not "shall apply the rule", "shall be responsible for it"."""
    word = lemma(verb)
    if word == "be":
        return not verb.child_in(ANSWERABLE)
    return word in predicates.STATES_OF_A_THING and not (word in ("apply", "read") and verb.child("dobj"))


def _is_each(head: Word) -> bool:
    opening = left_edge(head)
    return (
        opening.form in ("neither", "no")
        and head.tag in ("NN", "NNP")
        and head.form != "one"
        and not head.child("conj")
    )


def _causer(verb: Word) -> Word | None:
    """In "The Supplier shall cause its staff to comply", the staff have promised nothing."""
    clause = verb.first_conjunct()
    above = clause.head
    if above is None or clause.relation not in ("xcomp", "ccomp") or has_modal(clause) or not has_modal(above):
        return None
    if lemma(above) not in predicates.SEEING_TO or is_passive(above):
        return None
    return subject_of(above) if clause.child(*SUBJECTS) or lemma(above) != "have" else None


def _is_a_means(doer: Word) -> bool:
    """As in "by 1 May", "by cheque": an agent has a determiner, is a name or a pronoun, or is a plural."""
    return is_a_time(doer) or (doer.tag == "NN" and doer.text.islower() and not doer.child("det", "poss"))
