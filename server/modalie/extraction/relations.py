"""The words of a clause's relation."""

from modalie.alignment.event import leads_on
from modalie.extraction.subjects import subject_for
from modalie.extraction.verb_lists import Shared
from modalie.lexicon.connectives import SENTENCE_ADVERBS
from modalie.lexicon.function_words import BE
from modalie.lexicon.negatives import NEGATIVES
from modalie.lexicon.prepositions import BETWEEN_PREPOSITIONS, IDIOMS
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.grammar import (
    PREDICATIVES,
    SUBJECTS,
    compound_start,
    is_finite,
    lemma,
)
from modalie.syntax.negation import is_negation_word, negation_words
from modalie.syntax.verb_group import verb_group


def relation_words(analysis: Analysis, verb: Word, shared: Shared) -> list[Word]:
    """In sentence order."""
    found = {*_lead_in(analysis, verb, subject_for(verb)), *_verb_words(analysis, verb)}
    if shared.stranded is not None:
        found.add(shared.stranded)
    return sorted(found, key=by_index)


def fixed_words(verb: Word, first: Word) -> list[Word]:
    """Those of the first argument that belong to the verb, with their noun last: "takes place in", "acts on behalf
    of"; not "takes the place of"."""
    noun = first.child("pobj") if first.relation == "prep" else first
    if noun is None or (noun.children and noun.children != noun.all("prep")):
        return []
    if noun is not first:
        return [first, noun] if noun.form in BETWEEN_PREPOSITIONS and noun.children and first.index > verb.index else []
    return [noun] if noun.index == verb.index + 1 and noun.form in IDIOMS.get(lemma(verb), ()) else []


def _verb_words(analysis: Analysis, verb: Word) -> list[Word]:
    """The verb with its auxiliaries, negation, particles and the adverbs among them."""
    group = verb_group(analysis, verb)
    found = analysis.words[compound_start(analysis, verb).index : verb.index + 1]
    for word in group:
        if word.relation in ("aux", "auxpass", "neg") and word.index < verb.index:
            found.append(word)
    if analysis.find(NEGATIVES):
        found += [
            word for word in negation_words(analysis, verb) if word.relation == "neg" and word.index <= verb.index + 2
        ]
    for word in verb.all("advmod", "prt"):
        if word.relation == "prt" or (
            not word.children and word.form not in SENTENCE_ADVERBS and _stands_among_verbs(word, verb)
        ):
            found.append(word)
        elif word.form == "longer" and _is_verbs_no_longer(analysis, word, verb):
            found += analysis.words[word.index - 1 : word.index + 1]
    return found


def _is_verbs_no_longer(analysis: Analysis, longer: Word, verb: Word) -> bool:
    after_be = verb.form in BE and longer.index == verb.index + 2
    return is_negation_word(analysis, longer) and (after_be or _stands_among_verbs(longer, verb))


def _stands_among_verbs(adverb: Word, verb: Word) -> bool:
    """As in "has often failed", "is often faulty"."""
    if adverb.index > verb.index:
        if adverb.index == verb.index + 1 and verb.child("neg") and verb.child("prep") and verb.form not in BE:
            return adverb.form.endswith("ly")  # "does not differ greatly in size" denies no difference
        complement = verb.child(*PREDICATIVES) if verb.form in BE else None
        return complement is not None and adverb.index < complement.index
    subject = verb.child(*SUBJECTS)
    after = subject.index if subject is not None and subject.index < verb.index else verb.index - 3
    return adverb.index > after and adverb.tag != "WRB"


def _lead_in(analysis: Analysis, verb: Word, subject: Word | None) -> list[Word]:
    """As in "is able" of "is able to bind", "decided" of "decided to leave": governors that have the same subject."""
    first = verb.first_conjunct()
    above = first.head
    if (
        above is None
        or first.relation not in ("xcomp", "pcomp", "acl", "oprd", "acomp")
        or is_finite(verb)
        or verb.child(*SUBJECTS)
    ):
        return []
    between: list[Word] = []
    while above is not None and not above.is_verb and above.tag != "MD":
        between += [above, *above.all("det", "neg")]
        above = above.head
    if above is None or subject_for(above) is not subject or (between and not leads_on(above)):
        return [word for word in between[:1] if word.form in ("without", "from")]
    return [*_lead_in(analysis, above, subject), *_verb_words(analysis, above), *between]
