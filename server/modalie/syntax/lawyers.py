"""The fixed wording and long lists of contracts, which the model's tree often gets wrong."""

from bisect import insort
from itertools import pairwise

from modalie.lexicon.function_words import AUXILIARIES, PREPOSITIONS
from modalie.lexicon.legal import FEASIBLE, LICENCES, MODALS_OF_A_NORM, PARTS_OF_A_VERB
from modalie.syntax.analysis import Analysis, TriggerInTree, Word, by_index
from modalie.syntax.dictionary import is_known_verb
from modalie.syntax.grammar import SUBJECTS, form_at, head_of_phrase, is_infinitive, left_edge, lemma
from modalie.syntax.guesses import states_a_norm

_ADJECTIVES = frozenset(PARTS_OF_A_VERB)
_JOINTS = frozenset((",", "and", "or", "and/or", "/"))
_BEFORE_A_NOUN = ("compound", "nmod")
_ADVERB_ENDINGS = ("ly", "otherwise")
_AFTER_A_COPY = ("of", "from", "on", "upon", "to")
_WORDS_OF_A_MEMBER = 6  # "create derivative works based on,"


def mend_legal_wording(analysis: Analysis) -> None:
    for word in analysis.find(_ADJECTIVES):
        _join_to_verb(analysis, word)
    for word in analysis.by_form.get("soon", ()):
        _complete_as_soon_as(analysis, word)
    for word in analysis.by_form.get("hereby", ()):
        if word.head is not None and word.head.relation in SUBJECTS:  # it is no part of "Each Seller hereby"
            word.attach(word.head.head, "advmod")
    for licence in analysis.find(LICENCES):
        _restore_grant(analysis, licence)
    for trigger in analysis.triggers:
        if trigger.record.sense == "rules_norms":
            _restore_verbs(analysis, trigger)
            _restore_list(analysis, trigger.events)
            _share_reading(analysis, trigger.events)
            if trigger.words[0].form in MODALS_OF_A_NORM:
                _restore_subject(analysis, trigger.words[0])
                _restore_conjuncts(trigger.words[0])
                _restore_condition(trigger.words[0])
                _restore_object(analysis, trigger.words[0])


def _join_to_verb(analysis: Analysis, adjective: Word) -> None:
    """In "hold harmless the Buyer", it is the verb's particle, and no part of the object."""
    verb = analysis.words[adjective.index - 1]
    if not adjective.index or not verb.is_verb or lemma(verb) not in PARTS_OF_A_VERB[adjective.form]:
        return
    if adjective not in verb.ancestors() and adjective.index + 2 < len(analysis.words):
        for word in adjective.children[:]:
            word.attach(verb, "dobj" if word.is_noun and not verb.child("dobj") else word.relation)
        adjective.attach(verb, "prt")


def _complete_as_soon_as(analysis: Analysis, soon: Word) -> None:
    """As in "as soon as reasonably practicable"."""
    at = soon.index + 2 + form_at(analysis, soon.index + 2).endswith("ly")
    if form_at(analysis, soon.index + 1) == "as" and form_at(analysis, at) in FEASIBLE:
        last = analysis.words[at]
        if last not in soon.ancestors():
            last.attach(soon, "amod")


def _restore_grant(analysis: Analysis, licence: Word) -> None:
    """In "grants a licence under its patents to make and sell it", the verbs are the licence's, however far they
    stand. Behind a long row of adjectives, the model may miss it as a trigger."""
    if licence.trigger is not None or licence.head is None or lemma(licence.head) != "grant":
        return
    later = (word for word in licence.head.subtree() if word.index > licence.index and not word.reached_by)
    verb = next((word for word in later if word.relation in ("acl", "relcl") and is_infinitive(word)), None)
    if verb is not None and licence.relation == "dobj":
        verb.attach(licence, "acl")
        verbs = sorted(verb.conjuncts(), key=by_index)
        _restore_list(analysis, verbs)
        _share_reading(analysis, verbs)


def _restore_verbs(analysis: Analysis, trigger: TriggerInTree) -> None:
    """In "may sell, offer for sale, import and use it", the trigger's links know that "import" is no noun."""
    earlier = None
    for event in trigger.events:
        listed = earlier and event.is_noun and form_at(analysis, event.index - 1) in _JOINTS
        if listed and earlier and event not in earlier.ancestors() and is_known_verb(event.form) and event.tag == "NN":
            event.tag = "VB"
            event.attach(earlier, "conj")
        earlier = event if event.tag == "VB" else earlier


def end_of_member(analysis: Analysis, verb: Word) -> Word:
    """Of "offer for sale", "have made" and "make copies of", which stand in a lawyer's list of verbs like one word."""
    ahead = analysis.forms[verb.index + 1 : verb.index + _WORDS_OF_A_MEMBER + 1]
    if ahead[:1] == ["("] and ")" in analysis.forms[verb.index :]:  # "lend (to members), and sell"
        end = analysis.forms.index(")", verb.index)
        return analysis.words[end] if form_at(analysis, end + 1) in _JOINTS else verb
    if ahead[:2] == ["for", "sale"] or (verb.form == "offer" and ahead[:3] == ["to", "sell", ","]):
        return analysis.words[verb.index + 2]
    if verb.form == "have" and ahead[1:2] == [","] and analysis.words[verb.index + 1].tag in ("VBN", "VBD"):
        return analysis.words[verb.index + 1]
    for at, (form, following) in enumerate(pairwise(ahead)):
        if form in _JOINTS or form in PREPOSITIONS:
            stranded = at and form in _AFTER_A_COPY and following in _JOINTS and verb.tag == "VB"
            return analysis.words[verb.index + 1 + at] if stranded else verb
    return verb


def _restore_list(analysis: Analysis, events: list[Word]) -> None:
    """What follows a verb that still lacks its object, with only a comma or an "or" between, is the next verb."""
    reached = -1
    for verb in events[:]:
        if verb.index <= reached:
            continue
        while verb.tag == "VB" and (later := _next_verb(analysis, verb)) is not None and later not in verb.ancestors():
            if not later.reached_by and later not in events:
                later.reached_by = tuple(trigger for trigger in verb.reached_by if trigger.events is events)
                insort(events, later, key=by_index)
            _join_to_list(analysis, later, verb)
            verb, reached = later, end_of_member(analysis, later).index


def _join_to_list(analysis: Analysis, verb: Word, earlier: Word) -> None:
    nouns = (word for word in verb.ancestors() if word.relation not in (*_BEFORE_A_NOUN, "amod"))
    noun = next(nouns, None) if verb.relation in _BEFORE_A_NOUN else None  # "copy, lend and Share Data"
    if verb.relation != "conj" or verb.first_conjunct() is not earlier.first_conjunct():
        verb.attach(earlier, "conj")
    verb.tag = "VB"
    if noun is not None and noun.index > verb.index and form_at(analysis, verb.index + 1) not in _JOINTS:
        noun.attach(verb, "dobj")
    if (last := end_of_member(analysis, verb)).is_verb:  # "have made" and "offer to sell" are one verb each
        for word in analysis.words[verb.index + 1 : last.index + 1]:
            word.attach(verb, "prt")


def _next_verb(analysis: Analysis, verb: Word) -> Word | None:
    start = at = end_of_member(analysis, verb).index + 1
    while form_at(analysis, at) in _JOINTS:
        at += 1
    if at == start:
        return None
    while form_at(analysis, at).endswith(_ADVERB_ENDINGS) and analysis.words[at].tag == "RB":
        at += 1
    word = analysis.words[at] if at + 1 < len(analysis.words) else None
    if word is None or word.tag not in ("VB", "VBP", "NN", "NNP") or not _may_be_a_verb(word):
        return None
    if form_at(analysis, end_of_member(analysis, word).index + 1) in _JOINTS:
        return word
    closes_it = verb.relation == "conj" and analysis.forms[start:at] != [","] and word.form not in AUXILIARIES
    noun = word.head if word.relation in _BEFORE_A_NOUN else word if word.relation == "conj" else None
    return word if closes_it and noun and noun.relation not in SUBJECTS and not word.child(*SUBJECTS) else None


def _may_be_a_verb(word: Word) -> bool:
    return word.is_verb or word.form in LICENCES or is_known_verb(word.form)


def _share_reading(analysis: Analysis, events: list[Word]) -> None:
    """The verbs of "shall not copy, sell or lend" stand and fall together, so each gets the surest one's guess."""
    runs = [events[:1]]
    for earlier, later in pairwise(verb for verb in events if verb.relation != "prt"):
        listed = later.relation == "conj" and later.tag == earlier.tag and later.guesses is earlier.guesses
        between = analysis.forms[end_of_member(analysis, earlier).index + 1 : later.index]
        if listed and between and all(form in _JOINTS or form.endswith(_ADVERB_ENDINGS) for form in between):
            runs[-1].append(later)
        else:
            runs.append([later])
    for run in runs:
        if len(run) > 1 and (guesses := run[0].guesses) is not None:
            surest = max(run, key=lambda verb: (states_a_norm(verb), guesses[verb].readings.max()))
            guesses.update(dict.fromkeys(run, guesses[surest]))


def _restore_subject(analysis: Analysis, modal: Word) -> None:
    """In "shall comply with the Act and the Buyer shall pay", the Buyer is nothing to comply with."""
    verb, noun = modal.head, analysis.words[modal.index - 1]
    if verb is None or verb.relation != "conj" or verb.child(*SUBJECTS) or noun.relation != "conj" or not noun.is_noun:
        return
    joint = analysis.words[left_edge(noun).index - 1]
    if joint.form == "and" and not joint.children and verb.head is not None and noun not in verb.ancestors():
        joint.attach(verb.head, "cc")
        noun.attach(verb, "nsubjpass" if verb.child("auxpass") else "nsubj")


def _restore_conjuncts(modal: Word) -> None:
    """In "may make a work by joining two files and sell it", "sell" is no partner of "joining"."""
    main = modal.head
    for verb in main.subtree() if main is not None and main.tag == "VB" else ():
        earlier = verb.head
        bare = verb.tag == "VB" and verb.relation == "conj" and not verb.child("aux", *SUBJECTS)
        if bare and earlier is not None and earlier.tag == "VBG" and earlier.relation == "pcomp":
            for word in (*earlier.all("cc")[-1:], verb):
                word.attach(main, word.relation)


def _restore_object(analysis: Analysis, modal: Word) -> None:
    """In "shall state, in the notice, the reasons", the reasons are no part of the phrase between the commas."""
    verb, forms = modal.head, analysis.forms
    if verb is None or verb.tag != "VB" or verb.child("dobj", "ccomp", "xcomp") or verb.form == "be":
        return
    if forms[verb.index : verb.index + 2] == ["do", "so"]:  # here it is no connective
        analysis.words[verb.index + 1].attach(verb, "dobj")
        return
    opens = form_at(analysis, verb.index + 1) == "," and form_at(analysis, verb.index + 2) in PREPOSITIONS
    if not opens or "," not in forms[verb.index + 2 : -1]:
        return
    comma = forms.index(",", verb.index + 2)
    top = head_of_phrase(analysis.words[comma + 1], after=comma)
    if top.is_noun and top.relation in ("appos", "conj", "npadvmod", "dep") and verb in top.ancestors():
        top.attach(verb, "dobj")


def _restore_condition(modal: Word) -> None:
    """In "shall inform the Buyer if it cannot deliver", the model's reading knows that "if" is no "whether"."""
    verb = modal.head
    if verb is None or (clause := verb.child("ccomp")) is None or left_edge(clause).form != "if":
        return
    if verb.guess is not None and verb.guess.chance_of("cond") > 0.5:
        clause.relation = "advcl"
