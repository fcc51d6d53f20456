"""Who or what a verb is about, construction by construction."""

from modalie.lexicon import predicates
from modalie.lexicon.function_words import BE, HAVE, RELATIVE_PRONOUNS
from modalie.lexicon.negatives import NEGATIVE_PRONOUNS
from modalie.lexicon.nouns import NOUNS_WITH_A_BEARER
from modalie.lexicon.predicates import KEEPS_ITS_SUBJECT, WEATHER
from modalie.lexicon.quantifiers import FEW
from modalie.syntax.analysis import Word
from modalie.syntax.grammar import PREDICATIVES, SUBJECTS, has_modal, is_finite, is_infinitive, is_passive, lemma
from modalie.syntax.guesses import Guess, states_a_norm


def chosen_subject(verb: Word) -> Word | None:
    """The tree's, unless the model's pointer prefers another. A verb with none of its own gets only a likely one."""
    by_tree, guess = subject_for(verb), verb.guess
    if guess is None or _shares_a_duty(verb):
        return by_tree
    subject = _top_of_phrase(guess.subject, guess)
    if subject is not None and subject.relation == "dobj" and subject.head is verb.child("csubj"):
        return by_tree  # "to share a file means …" is not about a file
    chances = {
        word: guess.chance_of_subject(_heads_of(word)) for word in (by_tree, subject) if word and word is not verb
    }
    best = max(chances, key=chances.__getitem__, default=None)
    if best is None or chances[best] < guess.subjects[None] or _is_weather(best, verb):
        return None
    if is_finite(verb) and not antecedent(verb):
        return best
    adverbial = verb.first_conjunct().relation in ("advcl", "pcomp")
    return best if chances[best] > (guess.thresholds.adverbial if adverbial else guess.thresholds.subject) else None


def _shares_a_duty(verb: Word) -> bool:
    """However far it stands from the subject of its "shall", where the pointer loses its way."""
    if verb.relation != "conj" or verb.tag != "VB" or any(word.child(*SUBJECTS) for word in verb.conjuncts()[1:]):
        return False
    return has_modal(verb) and verb.first_conjunct().child("nsubj") is not None and states_a_norm(verb)


def _is_weather(subject: Word, verb: Word) -> bool:
    """The "it" of "it is snowing" stands for nothing."""
    return subject.form == "it" and lemma(verb) in WEATHER and not is_passive(verb) and not verb.child("dobj")


def _top_of_phrase(word: Word | None, guess: Guess) -> Word | None:
    while word is not None and word.head is not None and _is_inside_a_name(word, word.head):
        word = word.head
    of = word.head if word is not None and word.relation == "pobj" else None
    if of is not None and of.form == "of" and of.head is not None and _is_a_quantifier(of.head):
        return of.head  # "none of the cells" must not become "the cells"
    if (
        of is not None
        and of.form == "than"
        and of.head is not None
        and of.head.form == "other"
        and of.head.relation == "amod"
    ):
        return of.head.head  # nor "no one other than the owner" the owner
    shared = word is not None and word.relation == "conj" and guess.chance_of_subject([word.first_conjunct()]) > 0.1
    return word.first_conjunct() if word is not None and shared else word


def _is_inside_a_name(word: Word, head: Word) -> bool:
    return word.relation in ("compound", "amod", "nummod", "nmod") or (word.relation == "dep" and head.is_noun)


def _is_a_quantifier(word: Word) -> bool:
    return word.tag in ("DT", "CD", "JJS") or word.form in NEGATIVE_PRONOUNS or word.form in FEW


def _heads_of(subject: Word) -> list[Word]:
    """Any of these may be called its head: "a number of cats and dogs"."""
    nouns = [subject, *(noun for word in subject.all("prep") if word.form == "of" for noun in word.all("pobj"))]
    other = subject.child_in(("other",))
    nouns += [noun for than in other.all("prep") for noun in than.all("pobj")] if other else []
    return [
        part for noun in nouns for member in noun.conjuncts() for part in (member, *member.all("compound", "appos"))
    ]


def subject_for(verb: Word) -> Word | None:
    """The head of the subject's phrase."""
    if verb.child("expl"):
        return existential(verb)
    if subject := verb.child(*SUBJECTS):
        return relative_clause(verb) if subject.form in RELATIVE_PRONOUNS and antecedent(verb) else subject
    above = verb.head
    if above is None:
        return None
    match verb.relation:
        case "conj":
            return subject_for(above)
        case "xcomp" | "ccomp" | "oprd" | "acomp":
            return control(above)
        case "acl" | "relcl":
            return noun_complement(verb, above) if is_infinitive(verb) else participle(above)
        case "advcl":  # "as shown in Table 2" is about the whole sentence
            return None if verb.child_in(("as",)) and not is_infinitive(verb) else adverbial(above)
        case "pcomp":
            return gerund(above)
    return None


def antecedent(verb: Word) -> Word | None:
    clause = verb.first_conjunct()
    return clause.head if clause.relation == "relcl" and clause.head is not None and not clause.head.is_verb else None


def existential(verb: Word) -> Word | None:
    """As in "There is a crack in the wall." """
    return verb.child("attr", "nsubj", "dobj")


def relative_clause(verb: Word) -> Word | None:
    """As in "the boiler, which heats the wing" """
    return antecedent(verb)


def participle(noun: Word) -> Word | None:
    """As in "solids entering the sediment", "the method developed by them" """
    return None if noun.is_verb else noun


def control(governor: Word) -> Word | None:
    """As in "X is able to bind", "X seems to bind"; with an object, "it forces Y to bind"."""
    if governor.relation in (*PREDICATIVES, "advmod") and not governor.is_verb and governor.head is not None:
        return subject_for(governor.head)
    if not governor.is_verb and governor.tag != "MD":
        return governor.head if governor.relation == "amod" else adverbial(governor)
    controller = governor.child("dobj")
    if controller is not None and lemma(governor) not in KEEPS_ITS_SUBJECT:
        return controller
    subject = subject_for(governor)
    if (
        governor.form in BE
        and not governor.child(*PREDICATIVES)
        and subject is not None
        and subject.form.endswith(("aim", "goal", "purpose", "objective"))
    ):
        return _owner(subject)
    return subject


def noun_complement(verb: Word, noun: Word) -> Word | None:
    """As in "the ability of X to bind", "X has the ability to bind", "a method to remove it" """
    if noun.relation == "pobj" and noun.head is not None and noun.head.form in ("of", "for"):
        holder = noun.head.head
        if holder is not None and holder.form in NOUNS_WITH_A_BEARER:
            return noun
    if noun.form == "order":
        return adverbial(noun)
    if noun.form not in NOUNS_WITH_A_BEARER:
        return noun
    has_it = noun.relation == "dobj" and noun.head is not None
    return _owner(noun) or (subject_for(noun.head) if has_it and noun.head else None)


def _owner(noun: Word) -> Word | None:
    preposition = noun.child_in(("of", "for"))
    return noun.child("poss") or (preposition.child("pobj") if preposition else None)


def adverbial(word: Word) -> Word | None:
    """As in "We sealed it to prevent rust", "X binds Y, causing Z": the main clause's subject."""
    verb = next((above for above in (word, *word.ancestors()) if above.is_verb), None)
    return subject_for(verb) if verb is not None else None


def gerund(preposition: Word) -> Word | None:
    """As in "prevents X from binding", "X is capable of binding", "X left without paying" """
    above = preposition.head
    if above is None:
        return None
    if (
        preposition.form in ("from", "of", "for", "into")
        and above.is_verb
        and above.form not in HAVE
        and above.child("dobj")
    ):
        return (
            above.child("dobj")
            if preposition.form != "for" or lemma(above) in predicates.CREDITING | predicates.ACCUSING
            else subject_for(above)
        )
    if above.is_noun:
        return above if preposition.form == "for" else _owner(above) if above.form in NOUNS_WITH_A_BEARER else None
    return above.head if above.relation == "amod" else adverbial(above)
