"""Changes to the model's tree and triggers, before any rule reads them.

Most mend what grammar rules out, such as an auxiliary with an object. A few choose the safer of two parses: a clause
joined to a report is taken to be reported too. Words that are by definition no triggers are dropped as such.
"""

from bisect import bisect_left

from modalie.lexicon import predicates, words
from modalie.lexicon.connectives import BEFORE_A_SENTENCE
from modalie.lexicon.function_words import BE, HAVE, PREPOSITIONS
from modalie.lexicon.legal import REVERSED
from modalie.lexicon.triggers import NEVER_TRIGGERS, OPPOSING, SEEMING
from modalie.syntax.analysis import Analysis, Word, by_index
from modalie.syntax.bounds import join_bounds
from modalie.syntax.condition_lists import join_conditions
from modalie.syntax.grammar import (
    SUBJECTS,
    form_at,
    has_modal,
    is_deemed,
    is_finite,
    is_imperative,
    is_infinitive,
    left_edge,
    lemma,
    may_be_verb,
    subject_of,
    tense_carrier,
)
from modalie.syntax.hidden import stand_ins
from modalie.syntax.lawyers import mend_legal_wording
from modalie.syntax.list_items import arrange_list
from modalie.syntax.misattached import reattach
from modalie.syntax.triggers import is_passing_remark

_PREFIXES = words("co re de pre")
_MENDED = words("aux auxpass advcl ccomp dep conj acl dobj root compound")


def repair(analysis: Analysis) -> Analysis:
    """In place. It also notes on each word its triggers and its coordinator."""
    _tie_triggers(analysis)
    for hyphen in analysis.by_form.get("-", ()):
        _head_compound_verb(analysis, hyphen)
    for stand_in, rest in stand_ins(analysis).items():
        for word in rest:
            word.attach(stand_in, "punct")
    for word in analysis.by_form.get("except", ()):
        _join_marker(analysis, word)
    for prefix in analysis.by_form.get("reverse", ()):
        if form_at(analysis, prefix.index + 1) in REVERSED:
            _head_two_word_verb(prefix, analysis.words[prefix.index + 1])
    reattach(analysis)
    join_bounds(analysis)
    mend_legal_wording(analysis)
    arrange_list(analysis)
    join_conditions(analysis)
    for word in analysis.words:
        if word.relation in _MENDED or word.form == "al.":
            _mend(analysis, word)
    for first in {word.first_conjunct() for word in analysis.words if word.relation == "conj"}:
        _note_coordinators(first.conjuncts())
    for trigger in analysis.triggers:
        for word in trigger.words:
            _note_triggers_nearby(word)
            _note_triggers_nearby(word.head or word)
    return analysis


def _tie_triggers(analysis: Analysis) -> None:
    analysis.triggers = [
        trigger
        for trigger in analysis.triggers
        if len(trigger.words) > 1 or not _is_no_trigger(analysis, trigger.words[0])
    ]
    for index, trigger in enumerate(analysis.triggers):
        trigger.index = index
        for word in trigger.words:
            word.trigger = trigger
        for event in trigger.events:
            event.reached_by += (trigger,)


def _mend(analysis: Analysis, word: Word) -> None:
    if word.children and word.relation in ("aux", "auxpass"):
        _hand_to_main_verb(word)
    elif word.tag == "VB" and _is_stray_imperative(analysis, word):
        word.relation = "parataxis"
    elif word.relation == "conj" and word.is_verb:
        if not analysis.items and (partner := _better_conjunct(word) or _report_before(analysis, word)):
            _coordinate(word, partner)
    elif word.relation == "advcl" and _opens_with_relative_pronoun(word):
        word.relation = "relcl"
    elif word.relation == "ccomp" and (subject := _subject_taken_by_the_tag(word)):
        subject.attach(word, "nsubj")
    elif word.relation == "ccomp" and (outer := _beyond_as_clause(analysis, word)):
        word.attach(outer, "ccomp")
    elif word.relation == "dobj" and word.head is not None and lemma(word.head) in SEEMING:
        word.relation = "attr"
    elif word.relation == "dobj" and word.tag in ("VBZ", "VBP", "VBD") and word.head is not None and word.head.trigger:
        word.relation = "ccomp"  # a tensed verb is no object: "indicate doping results in"
    elif word.relation == "compound" and word.is_verb and word.child("nsubj"):
        _take_head_as_object(word)
    elif word.form == "al." and word.index > 1 and form_at(analysis, word.index - 1) == "et":
        _keep_together(*analysis.words[word.index - 2 : word.index + 1])
    elif word.relation == "root" and (subject := _missed_subject(analysis, word)):
        subject.attach(word, "nsubj")


def _note_coordinators(members: list[Word]) -> None:
    """Each later conjunct gets the one before it, or the next one in a list."""
    joints = sorted((joint for member in members for joint in member.all("cc")), key=by_index)
    for member in members[1:]:
        at = bisect_left(joints, member.index, key=by_index)
        if at and member.head is not None and member.head.index < joints[at - 1].index:
            at -= 1
        member.coordinator = joints[at].form if at < len(joints) else ""


def _note_triggers_nearby(word: Word) -> None:
    word.triggers_nearby = word.triggers_nearby or tuple(
        dict.fromkeys(one.trigger for one in (word, *word.children) if one.trigger)
    )


def _is_no_trigger(analysis: Analysis, word: Word) -> bool:
    if lemma(word) in OPPOSING and word.is_verb:
        return True
    if is_deemed(word):  # it lays down, and reports no one's view
        return True
    withheld = word.child("dobj")  # "was denied permission to" takes away, and reports nothing
    if (
        withheld
        and lemma(word) in predicates.LACKING
        and any(withheld in trigger.words for trigger in analysis.triggers)
    ):
        return True
    return lemma(word) in NEVER_TRIGGERS or (
        (word.form in HAVE or word.form in BE) and form_at(analysis, word.index + 1) == "yet"
    )


def _beyond_as_clause(analysis: Analysis, verb: Word) -> Word | None:
    """In ", as the law requires, named him", the comma ends the aside: what follows is not its complement."""
    aside = verb.head
    if aside is None or aside.trigger is None or verb.index < aside.index:
        return None
    return aside.head if is_passing_remark(analysis, aside.trigger) else None


def _take_head_as_object(verb: Word) -> None:
    """As in "The app encrypts files": a verb with a subject is no part of a noun."""
    if (noun := verb.head) is not None:
        verb.attach(noun.head, noun.relation)
        noun.attach(verb, "dobj")


def _join_marker(analysis: Analysis, except_: Word) -> None:
    """In "except when it is open", the two words open the clause together. Alone, the second says the opposite."""
    if not except_.children and form_at(analysis, except_.index + 1) in ("when", "where", "if", "as"):
        clause = analysis.words[except_.index + 1].head
        if clause is not None and clause.index > except_.index:
            except_.attach(clause, "mark")


def _subject_taken_by_the_tag(verb: Word) -> Word | None:
    """In '"Lee lied!" Ann cried', the tree may give "cried" both subjects."""
    subjects = verb.head.all("nsubj") if verb.head is not None and not verb.child(*SUBJECTS) else []
    return subjects[0] if len(subjects) == 2 and subjects[0].index < verb.index < subjects[1].index else None


def _keep_together(name: Word, et: Word, al: Word) -> None:
    if al.head is name.head and al.relation == name.relation != "root":
        al.attach(name, "dep")
    if et.head is not al and al.relation != "root" and al not in et.ancestors():
        al.attach(et, "dep")


def _head_compound_verb(analysis: Analysis, hyphen: Word) -> None:
    """Of "re-elected", the tree may take "re" for the verb. Its place belongs to the last part."""
    if not 0 < hyphen.index < len(analysis.words) - 1:
        return
    prefix, verb = analysis.words[hyphen.index - 1], analysis.words[hyphen.index + 1]
    if prefix.end + 1 == verb.start:
        _head_two_word_verb(prefix, verb)
        if prefix.head is verb and hyphen.head is not None and not hyphen.children:
            hyphen.attach(verb, "punct")


def _head_two_word_verb(prefix: Word, verb: Word) -> None:
    if not prefix.is_verb or prefix not in verb.ancestors() or not (may_be_verb(verb) or prefix.form in _PREFIXES):
        return
    governs = prefix.child(*SUBJECTS, "aux", "auxpass", "dobj") not in (None, verb)
    if verb.form not in PREPOSITIONS and (governs or prefix.relation == "conj" or prefix.form == "reverse"):
        verb.tag = verb.tag if verb.is_verb else prefix.tag
        verb.attach(prefix.head, prefix.relation)
        for word in prefix.children[:]:
            word.attach(verb, word.relation)
        prefix.attach(verb, "dep")
        if verb.guesses is not None and (guess := prefix.guess) is not None:
            verb.guesses[verb] = guess.as_predicate()  # the model took the prefix for the verb, or for half of one


def _hand_to_main_verb(auxiliary: Word) -> None:
    """An auxiliary has no subject, object or clause of its own."""
    verb = auxiliary.head
    for word in auxiliary.all(*SUBJECTS, "ccomp", "xcomp", "advcl", "dobj", "attr"):
        if verb is not None and not (word.relation in SUBJECTS and verb.child(*SUBJECTS)):
            word.attach(verb, word.relation)


def _is_stray_imperative(analysis: Analysis, verb: Word) -> bool:
    """As in "Try it, you will love it", "I am here, so call me": a sentence of its own, not a part of the other."""
    if verb.relation not in ("advcl", "ccomp", "dep", "conj", "acl") or verb.child("mark") or not is_imperative(verb):
        return False
    opening = left_edge(verb)
    before = form_at(analysis, opening.index - 1)
    if verb.relation == "conj" and verb.head is not None:
        if subject_of(verb) is None or verb.head.tag == "VB":
            return False
        let_me = verb.form == "let" and form_at(analysis, verb.index + 1) in ("me", "us", "'s")
        return "so" in (before, opening.form) or opening.form == "please" or (let_me and verb.head.tag != "VBD")
    hyphenated = before == "-" and analysis.words[opening.index - 1].end == opening.start
    return opening.form == "please" or (before in BEFORE_A_SENTENCE and not hyphenated and opening.tag[0] != "W")


def _missed_subject(analysis: Analysis, verb: Word) -> Word | None:
    """As in "Ann, the vet, may treat cats": a tensed main verb has a subject."""
    if not is_finite(verb) or verb.child(*SUBJECTS, "expl") or is_imperative(verb):
        return None
    carrier = tense_carrier(verb)
    for word in analysis.words[: carrier.index]:
        if word.head is verb and word.is_noun and word.relation in ("npadvmod", "dep", "nmod") and verb.child("aux"):
            return word
        if word.relation in SUBJECTS and word.head is not None and word.head.index > carrier.index:
            return word
    quotation = verb.child("ccomp")  # '"It works," says Ann.'
    return verb.child("dobj") if quotation is not None and quotation.index < verb.index and carrier is verb else None


def _better_conjunct(verb: Word) -> Word | None:
    """A verb pairs with a verb, and a tensed one with a tensed one: "is able to remove A and preserves B"."""
    earlier = verb.head
    if earlier is None:
        return None
    if (earlier.is_noun or earlier.tag == "IN") and not verb.child(*SUBJECTS) and verb.tag != "VBG":
        return next((above for above in earlier.ancestors() if above.is_verb), None)
    main = earlier.head if earlier.relation == "advcl" and not has_modal(earlier) else None
    if main is not None and main.index < earlier.index and has_modal(main) and verb.child_in(("shall", "must")):
        return main  # "shall pay if it works, and the seller shall mend it": a duty is no part of a condition
    nearer = [other for other in earlier.all("conj") if other.index < verb.index and other.child("aux")]
    if nearer and not is_finite(verb):  # "must be set, and can be saved or restored"
        return nearer[-1]
    surely_tensed = is_finite(verb) and (tense_carrier(verb) is not verb or verb.tag == "VBZ")
    if surely_tensed and is_infinitive(earlier):
        return next((above for above in earlier.ancestors() if is_finite(above)), None)
    return None


def _report_before(analysis: Analysis, verb: Word) -> Word | None:
    """In "He said it was safe and the town was ready", the second clause may well be his too."""
    saying = verb.head
    if saying is None or not verb.child(*SUBJECTS) or saying.trigger is None:
        return None
    reported = saying.child("ccomp")
    if reported is None or not saying.index < reported.index < verb.index:
        return None
    _note_coordinators(verb.conjuncts())
    unquoted = '"' not in analysis.forms[saying.index : verb.index]
    return reported if verb.coordinator == "and" and unquoted and not verb.child("ccomp") else None


def _coordinate(verb: Word, partner: Word) -> None:
    earlier = verb.head
    joints = [joint for joint in earlier.all("cc") if earlier.index < joint.index < verb.index] if earlier else []
    for word in (*joints[-1:], verb):
        word.attach(partner, word.relation)


def _opens_with_relative_pronoun(verb: Word) -> bool:
    subject = verb.child(*SUBJECTS)
    return subject is not None and subject.form in ("which", "who") and not verb.child("mark")
