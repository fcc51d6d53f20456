"""What grammar rules out as a pronoun's antecedent. There are too few labels to learn it from."""

from modalie.entities.pronouns.meanings import Meanings
from modalie.entities.pronouns.mentions import NOUN_SUBJECTS, Mention, is_speech
from modalie.lexicon import words
from modalie.lexicon.function_words import ARTICLES
from modalie.lexicon.pronouns import FAMILY_OF, FEMALE, FOR_A_PERSON, FOR_SEVERAL, MALE
from modalie.syntax.analysis import Word
from modalie.syntax.grammar import branch_towards

_WHERE = words("in at near across throughout")
_OTHER_SEX = {
    "he": ("she", FEMALE, (5, 6)),
    "she": ("he", MALE, (0, 1)),
}  # its pronouns, its nouns, and its `Meaning.sex`


def agrees(pronoun: Word, mention: Mention, meanings: Meanings) -> bool:
    """In number, in sex, and in being a person. A team is "they" too."""
    head, is_name = mention.head, mention.head.tag.startswith("NNP")
    kind = meanings.of(head.form).kind
    if pronoun.form in FOR_SEVERAL:
        return mention.number != "one" or mention.role in NOUN_SUBJECTS or is_name or kind.lower() == "organization"
    if mention.number == "several" and (mention.group or not is_name):
        return False
    if pronoun.form not in FOR_A_PERSON:
        return True
    family, nouns, degrees = _OTHER_SEX[FAMILY_OF[pronoun.form]]
    if mention.binds == family or _is_a_place(mention):  # "Lee never knew her father. He…"
        return False
    if not is_name:
        return head.form not in nouns and (kind.lower() == "person" or mention.named is not head)
    first = meanings.of(mention.first_word)
    if mention.first_word != head.form and first.kind == "PERSON":  # "Louis XIV", "the actor Ann Lee"
        return first.sex not in degrees
    return not head.text.isupper() and (kind == "PERSON" or not head.child_in(ARTICLES))  # "the Queen", "the Senate"


def _is_a_place(mention: Mention) -> bool:
    governor = mention.top.head
    return governor is not None and governor.form in _WHERE and mention.head.tag == "NNP"


def is_bound_apart(pronoun: Word, mention: Mention, above: set[Word], *, has_quotes: bool) -> bool:
    """Of a mention in the pronoun's sentence. `above` has the pronoun's ancestors."""
    verb, head = pronoun.head, mention.head
    if head.index > pronoun.index:  # "Before it cools, the melt…" is the one way to look ahead
        return not (mention.role in NOUN_SUBJECTS and mention.clause in above and mention.clause is not verb)
    if verb is None or pronoun.relation == "poss":
        return False
    if pronoun.relation not in NOUN_SUBJECTS:  # "The cell divides it"
        return mention.role in NOUN_SUBJECTS and mention.clause is verb
    if verb.relation == "relcl" and verb.head is head:  # "the host to which it connects"
        return True
    branch = branch_towards(verb, head)  # "Lee left, he said", but not "Lee objects: 'No,' he says"
    return branch is not None and branch.relation == "ccomp" and is_speech(verb) and mention.quoted == has_quotes


def is_other_voice(pronoun: Word, quoted: bool, mention: Mention, *, same_sentence: bool) -> bool:
    """Speakers call themselves "I", in their own words."""
    if pronoun.form not in FOR_A_PERSON or quoted == mention.quoted:
        return False
    return mention.speaks if quoted else same_sentence
