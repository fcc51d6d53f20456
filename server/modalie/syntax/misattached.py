"""Words that the model hangs in the wrong place, where their order leaves no doubt."""

from modalie.lexicon import words
from modalie.lexicon.function_words import BE, DO, HAVE, OR, PREPOSITIONS
from modalie.lexicon.predicates import SIGNS
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import PREDICATIVES, SUBJECTS, form_at, head_of_phrase, is_passive, left_edge, singular

_JOINTS = OR | words("and nor")
_MAY_STAND_ALONE = DO | HAVE
_SIGNS = SIGNS.union(f"{noun}s" for noun in SIGNS)
_VERSUS = words("versus vs vs.")
_WITHIN_A_WORD = frozenset("/-")
_OF_NO_VERB = words("nmod nummod compound appos pobj")
_COMPLEMENTS = ("dobj", "ccomp", "xcomp", *PREDICATIVES)
_WORDS_OF_A_LAST_VERB = 8  # "construed and enforced in accordance with"


def reattach(analysis: Analysis) -> None:
    for word in analysis.words:
        if word.relation == "prep":
            if not word.children:
                _give_preposition_the_next_phrase(analysis, word)
        elif word.relation in _OF_NO_VERB and word.head is not None and word.head.is_verb:
            _give_verb_its_object(word.head, word)
        elif word.relation == "conj" and not word.is_verb:
            _give_member_its_own_phrase(word.head, word)
        elif word.relation == "csubj":
            _give_clause_its_object(word)
    for word in analysis.find(_MAY_STAND_ALONE):
        if word.relation != "aux":
            _join_auxiliaries(analysis, word)
    for word in analysis.find(_SIGNS):
        _give_noun_its_clause(analysis, word)
    for comma in analysis.by_form.get(",", ()):
        if form_at(analysis, comma.index - 1) in PREPOSITIONS:
            _give_preposition_its_object(analysis, analysis.words[comma.index - 1])
    for joint in analysis.by_form.get("and", ()):
        if form_at(analysis, joint.index + 1)[:1].isdigit():
            _join_numbers(joint, analysis.words[joint.index + 1])
    for versus in analysis.find(_VERSUS):
        for later in versus.all("pobj"):
            _give_member_its_own_phrase(versus.head, later)
    for to in analysis.by_form.get("to", ()):
        if to.relation == "quantmod" and to.index:
            _join_range(analysis.words[to.index - 1], to)
    for times in analysis.by_form.get("times", ()):
        number = analysis.words[times.index - 1]
        if times.index and number.relation == "nummod" and number.head is not None and number.head.index < number.index:
            number.attach(times, "nummod")  # "ran the test 30 times"
    for degree in analysis.by_form.get("°", ()):
        _join_scale(analysis, degree)
    for stroke in analysis.by_form.get("/", ()):
        if form_at(analysis, stroke.index - 2)[:1].isdigit() and form_at(analysis, stroke.index + 1).isalpha():
            _join_unit(*analysis.words[stroke.index - 1 : stroke.index + 2])
    for joint in analysis.find(_WITHIN_A_WORD):
        if 0 < joint.index < len(analysis.words) - 1:
            _join_twins(*analysis.words[joint.index - 1 : joint.index + 2])


def _join_auxiliaries(analysis: Analysis, first: Word) -> None:
    """In "does not and will not contain", "does" is no verb of its own."""
    joint = first.index + 1 + (form_at(analysis, first.index + 1) == "not")
    if form_at(analysis, joint) not in _JOINTS or not form_at(analysis, joint + 1):
        return
    modal = analysis.words[joint + 1]
    verb = modal.head if modal.tag == "MD" and modal.relation == "aux" else None
    if verb is None or verb.index < modal.index or (first.form in HAVE and joint == first.index + 1):
        return  # "has and will keep the right" says two things
    if first in verb.ancestors():
        verb.attach(first.head, first.relation)
    for word in first.children[:]:
        word.attach(verb, word.relation)
    first.attach(verb, "aux")


def _give_noun_its_clause(analysis: Analysis, noun: Word) -> None:
    """In "found signs that it absorbs light", the clause lacks nothing, and says what they are signs of."""
    if not noun.is_noun or singular(noun) not in SIGNS or form_at(analysis, noun.index + 1) != "that":
        return
    that = analysis.words[noun.index + 1]
    clause = that.head
    if clause is None or clause.index < that.index or that.relation in SUBJECTS or clause in noun.ancestors():
        return
    filled = is_passive(clause) or any(word is not that for word in clause.all("dobj", "ccomp", *PREDICATIVES))
    if clause.relation == "ccomp" or (clause.relation == "relcl" and filled):
        clause.attach(noun, "acl")
        that.relation = "mark"


def _give_preposition_its_object(analysis: Analysis, preposition: Word) -> None:
    """As in "may enforce, and rely upon, any provision"."""
    at = preposition.index
    if preposition.relation != "prep" or preposition.child("pobj", "pcomp") or not form_at(analysis, at + 2):
        return
    before = analysis.forms[max(at - _WORDS_OF_A_LAST_VERB, 0) : at]
    if "," not in before or form_at(analysis, at - before[::-1].index(",")) not in _JOINTS:
        return
    top = head_of_phrase(analysis.words[at + 2], after=at)
    if top.is_noun and top.head is not None and top.head.index < at and top not in preposition.ancestors():
        top.attach(preposition, "pobj")


def _give_preposition_the_next_phrase(analysis: Analysis, preposition: Word) -> None:
    """As in "the size of the cell", where "the cell" hangs on an earlier word and leaves "of" bare."""
    if preposition.form not in PREPOSITIONS or not form_at(analysis, preposition.index + 1):
        return
    top = head_of_phrase(analysis.words[preposition.index + 1], after=preposition.index)
    second_object = top.head is not None and top.head.child("dobj") is not top
    spare = top.relation == "dobj" and (preposition.form == "of" or second_object)
    is_astray = spare or top.relation in ("appos", "conj", "pobj")
    if top.is_noun and is_astray and top.head is not None and top.head.index < preposition.index:
        top.attach(preposition, "pobj")


def _give_verb_its_object(verb: Word, noun: Word) -> None:
    """A noun phrase straight after a tensed verb or an infinitive is its complement, not a part of a name."""
    if left_edge(noun).index != verb.index + 1 or verb.child(*_COMPLEMENTS) or not (noun.is_noun or noun.tag == "CD"):
        return
    is_a_clause = verb.child("nsubj", "aux") or (verb.tag == "VBG" and verb.relation in ("advcl", "acl"))
    if is_a_clause and not is_passive(verb):
        noun.relation = "attr" if verb.form in BE else "dobj"


def _give_clause_its_object(clause: Word) -> None:
    """In 'To "share" a file means …', the file is no second subject of "means"."""
    noun = clause.head.child("nsubj") if clause.head is not None and not clause.child(*_COMPLEMENTS) else None
    if noun is not None and clause.index < left_edge(noun).index <= clause.index + 2:
        noun.attach(clause, "dobj")


def _give_member_its_own_phrase(earlier: Word | None, later: Word) -> None:
    """In "was 0.96 for men and 0.94 for women", "for men" stands inside the list, and is the first number's alone."""
    own = later.all("prep")
    if earlier is None or earlier.is_verb or not own:
        return
    above = earlier.head.head if earlier.relation == "pobj" and earlier.head is not None else earlier.head
    for word in above.all("prep", "dative") if above is not None else ():
        if earlier.index < word.index < later.index and any(word.form == one.form for one in own):
            word.attach(earlier, "prep")


def _join_twins(first: Word, joint: Word, following: Word) -> None:
    """In "a graphene/polymer film" or "the end-effector", the tree may give each half the place of the whole phrase."""
    if first.end + 1 != following.start or first.relation not in ("nsubj", "nsubjpass", "dobj", "pobj", "attr"):
        return
    last = head_of_phrase(following, after=first.index)
    alike = last.relation == first.relation or (first.relation == "attr" and last.relation == "acomp")
    if last.head is first.head and alike and not (last.child("conj") or first.child("conj")):
        first.attach(last, "nmod")
        joint.attach(last, "punct")


def _join_numbers(joint: Word, last: Word) -> None:
    """In "holds 5, 7 and 9 items" and "were 5 and 7%", the numbers and their noun are one complement."""
    first = joint.head.first_conjunct() if joint.head is not None else None
    if first is None or first.tag != "CD" or first.head is None:
        return
    noun = last.head if last.relation == "nummod" else first.head
    if noun is not None and noun.head is first.head and noun.relation == first.relation:
        first.attach(noun, "nummod")
    elif noun is not None and noun.relation == "conj" and noun.head is not None and noun.head.form in BE:
        noun.relation = "attr" if left_edge(noun).index == noun.head.index + 1 else "conj"


def _join_range(low: Word, to: Word) -> None:
    """In "5% to 16% of it", the tree may give each end the place of the whole phrase."""
    if (low.form == "%" or low.tag == "CD") and low.relation in (*SUBJECTS, "dobj", "pobj"):
        for high in to.ancestors():
            if high is not low and high.head is low.head and high.relation == low.relation:
                low.attach(high, "nmod")


def _join_scale(analysis: Analysis, degree: Word) -> None:
    """The tree takes "°C" for two words, and may put them into different phrases."""
    scale = analysis.words[degree.index + 1] if form_at(analysis, degree.index + 1) in ("c", "f") else None
    if scale is not None and scale.head is not degree and scale not in degree.ancestors() and not scale.children:
        scale.attach(degree, "dep")


def _join_unit(above: Word, stroke: Word, below: Word) -> None:
    """Likewise the three of "l/h" in "gives 1 l/h of gas"."""
    if above.is_noun and above.end + 1 == below.start and below.head is not None:
        below.attach(above, "dep")
        stroke.attach(above, "punct")
