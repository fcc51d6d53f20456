"""The relation's name, and what is left of the object once its opening words have moved into it."""

import msgspec

from modalie.alignment.placement import Anchor, Field, Placement
from modalie.lexicon.adverbs import FAILING_ADVERBS, LESSENING_ADVERBS, LIMITING_ADVERBS, SHORT_ADVERBS
from modalie.lexicon.connectives import CONNECTING_ADVERBS
from modalie.lexicon.function_words import AUXILIARIES, BE, NOT_NEVER_NO, PREPOSITIONS
from modalie.records import Voice
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.dictionary import verb_lemma
from modalie.syntax.grammar import PREDICATIVES, SUBJECTS, compound_start, form_at, is_passive, left_edge, lemma
from modalie.syntax.negation import is_negation_word
from modalie.syntax.prepositions import lends_its_object
from modalie.syntax.verb_group import verb_group

_NO_PREPOSITION = ("mark", "aux", "quantmod", "amod", "compound", "nmod", "nummod", "det")


class Name(msgspec.Struct, gc=False):
    """`words` come after the template and its "not"."""

    words: list[str]
    lemma: str
    voice: Voice
    object: Field


def name_of(placement: Placement, event: Anchor, *, denied: bool) -> Name:
    analysis, verb = placement.analysis, event.verb
    if not placement.relation.found:  # the "is" of an apposition
        return Name(["be"], "be", "active", placement.objects[0])
    if event.only_auxiliary and verb not in placement.objects[0].words:
        verb = placement.verb
    passive = is_passive(verb) and not event.seeming
    base = "be" if event.seeming else _lemma(verb)
    object_ = _after_verb(placement.objects[0], verb)
    adverbs, particles = _needed_adverbs(analysis, event.verb, denied), _particles(verb)
    later: list[Word] = []
    if adverbs or particles:
        elsewhere = {word for field in (placement.subject, object_, *placement.objects[1:]) for word in field.found}
        adverbs = [word for word in adverbs if word not in elsewhere]
        later = [word for word in adverbs + particles if word.index > verb.index and word not in elsewhere]
    prefix = analysis.text[compound_start(analysis, verb).start : verb.start].lower()
    prefix = f"{prefix.rstrip()}-" if prefix[-1:].isspace() else prefix  # "reverse engineer"
    name = _words_before(verb, adverbs, passive=passive)
    name.append(prefix + (verb.form if passive else base))

    opening, object_ = _opening_words(analysis, verb, object_)
    written = _rest_of_relation(placement, verb, adverbs)
    held = {*placement.relation.found, *opening}
    name += [word.form for word in later if word not in held] + written + [word.form for word in opening]
    if not (name[-1] in PREPOSITIONS and (opening or written) and not _ends_in_particle(placement, opening)):
        name += [word.form for word in _dropped_prepositions(analysis, verb, object_, held | set(later))]
    return Name(name, prefix + base, "passive" if passive else "active", object_)


def _words_before(verb: Word, adverbs: list[Word], *, passive: bool) -> list[str]:
    """The adverbs in front of the verb, with a passive's "be" in its place among them."""
    if not adverbs:
        return ["be"] if passive else []
    parts = [(adverb.index, adverb.form) for adverb in adverbs if adverb.index < verb.index]
    if passive:
        be = verb.child("auxpass")
        parts.append((be.index if be else -1, "be"))
    return [form for _, form in sorted(parts)]


def _particles(verb: Word) -> list[Word]:
    """With a preposition that has no object of its own: "is referred to as", "disposed of in"."""
    particles = verb.all("prt")
    for word in verb.all("prep"):
        if word.index == verb.index + 1 and not word.children and word.form in PREPOSITIONS:
            particles.append(word)
    return particles


def _lemma(verb: Word) -> str:
    return lemma(verb) if verb.is_verb or verb.form in AUXILIARIES else verb_lemma(verb.form, guess=False)


def _after_verb(field: Field, verb: Word) -> Field:
    """The object of a triple that cut its clause early."""
    return field.after(field.words.index(verb) + 1) if verb in field.found else field


def _needed_adverbs(analysis: Analysis, verb: Word, denied: bool) -> list[Word]:
    """Limiting adverbs; and under negation those of manner or degree, since "does not run fast" may still run."""
    if not (denied or analysis.find(LIMITING_ADVERBS) or analysis.find(LESSENING_ADVERBS)):
        return []
    group = [word for word in verb_group(analysis, verb) if word.relation == "advmod" and word.tag.startswith("RB")]
    negation = min((word.index for word in analysis.find(NOT_NEVER_NO) if word.index <= verb.index + 1), default=-1)
    needed = []
    for adverb in group:
        if adverb.trigger is not None or is_negation_word(analysis, adverb) or adverb.form == "no":
            continue
        if adverb.head is not verb and not adverb.form.endswith("ly") and adverb.form not in LIMITING_ADVERBS:
            continue  # in "reverse engineer or copy", it is no part of the second verb
        if adverb.head is not verb and _stays_with_its_own_verb(analysis, adverb, verb):
            continue
        if adverb.index == verb.index - 1 and _lessens(analysis, adverb):
            takes = True
        elif adverb.form in LIMITING_ADVERBS:
            focus = form_at(analysis, adverb.index - 1) == "not" and adverb.form in ("only", "solely")
            focus = focus or (adverb.form == "only" and adverb is left_edge(verb) and verb.relation == "advcl")
            takes = not focus and (adverb.form != "once" or adverb.index == verb.index - 1)
            takes = takes and (adverb.index < verb.index or adverb.form not in ("only", "almost", "nearly"))
        else:
            takes = (
                denied
                and adverb.form not in CONNECTING_ADVERBS
                and adverb.index > negation
                and not adverb.child("prep", "advcl")
            )
            takes = (takes and form_at(analysis, adverb.index + 1) != ",") or (takes and adverb.index > verb.index)
        if takes:
            needed += [*(word for word in adverb.all("advmod") if word.index == adverb.index - 1), adverb]
    return [word for word in needed if word.form != "no"]


def _stays_with_its_own_verb(analysis: Analysis, adverb: Word, verb: Word) -> bool:
    """As in "poorly built and widely used"; not "poorly built and kept"."""
    if adverb.form in FAILING_ADVERBS:
        return verb.index > adverb.index + 3
    return (
        adverb.form in LIMITING_ADVERBS
        and verb.index > adverb.index + 1
        and analysis.forms[verb.index - 1].endswith("ly")
    )


def _lessens(analysis: Analysis, adverb: Word) -> bool:
    """As in "is little studied", "is less well known"; not "at least doubled" or "more or less agreed"."""
    degree = adverb if adverb.form in LESSENING_ADVERBS else adverb.child_in(LESSENING_ADVERBS)
    return degree is not None and form_at(analysis, degree.index - 1) not in ("at", "or", "no", "a")


def _rest_of_relation(placement: Placement, verb: Word, adverbs: list[Word]) -> list[str]:
    """The relation's words after its verb, as written, less the verb's own negation and dispensable adverbs."""
    relation = placement.relation
    if relation.words[-1] is verb or verb not in relation.found:
        return []
    rest: list[str] = []
    start = relation.words.index(verb) + 1
    for at in range(start, len(relation.forms)):
        form, word = relation.forms[at], relation.words[at]
        if word is not None and word not in adverbs and _is_dispensable(placement.analysis, word, verb, opens=not rest):
            continue
        if rest and relation.spans[at][0] == relation.spans[at - 1][1] and (form == "-" or rest[-1].endswith("-")):
            rest[-1] += form
        elif any(letter.isalnum() or letter in "%$€£<>=+" for letter in form):
            rest.append(form)
    return rest


def _is_dispensable(analysis: Analysis, word: Word, verb: Word, *, opens: bool) -> bool:
    if word.form in ("not", "never", "no", "longer"):
        return (opens or word.head is verb) and form_at(analysis, word.index + 1) != "to"
    if word.form == "only" and form_at(analysis, word.index - 1) == "not":
        return True
    is_own = word.head is verb or (opens and verb.form in BE and word.form in CONNECTING_ADVERBS)
    if word.relation == "advmod" and is_own and word.form not in PREPOSITIONS and word.form not in LIMITING_ADVERBS:
        return word.form.endswith("ly") or word.form in CONNECTING_ADVERBS or word.form in SHORT_ADVERBS
    if word.relation == "advmod" and word.head is not None and word.head.relation == "advmod" and word.head is not verb:
        return _is_dispensable(analysis, word.head, verb, opens=opens)
    return False


def _opening_words(analysis: Analysis, verb: Word, field: Field) -> tuple[list[Word], Field]:
    """Particles and prepositions that open the object. A negation or hedge of the verb's that opens it just goes."""
    moved: list[Word] = []
    count = 0
    for word in field.words:
        if word is None:
            break
        if word.children and word.head in field.found and word.head.is_verb and word.head.child(*SUBJECTS):
            break  # it opens a whole clause: '"In Peru, prices rose," she said'
        follows_verb = not moved and word.index - verb.index <= count + 1
        if _is_preposition(analysis, word) or _is_coordinated_verb(analysis, word, verb, moved):
            moved.append(word)
        elif not (follows_verb and (_is_verbs_hedge(word, verb) or _is_verbs_negation(analysis, word))):
            break
        count += 1
    return moved, field.after(count)


def _is_verbs_hedge(word: Word, verb: Word) -> bool:
    """Then the rating says it. That of "arrested allegedly corrupt officials" is said nowhere else."""
    if word.trigger is None or word.tag != "RB":
        return False
    return any(one is verb or (one.head is verb and one.relation in PREDICATIVES) for one in word.trigger.events)


def _is_verbs_negation(analysis: Analysis, word: Word) -> bool:
    if word.form == "no":
        return form_at(analysis, word.index + 1) == "longer" and form_at(analysis, word.index + 2) != "than"
    return is_negation_word(analysis, word) and word.form != "neither" and form_at(analysis, word.index + 1) != "to"


def _is_coordinated_verb(analysis: Analysis, word: Word, verb: Word, moved: list[Word]) -> bool:
    """(X; is; able to bind and cut Y)"""
    if word.relation == "cc" and word.index == verb.index + 1:
        return any(other.index == word.index + 1 for other in verb.all("conj"))
    return bool(moved) and moved[-1].relation == "cc"


def _is_preposition(analysis: Analysis, word: Word) -> bool:
    if word.form not in PREPOSITIONS or word.relation in _NO_PREPOSITION or word.tag not in ("IN", "RP", "RB", "TO"):
        return False
    following = form_at(analysis, word.index + 1)
    if following in ("-", "vitro", "vivo", "situ") or (word.form, following) in (
        ("at", "least"),
        ("at", "most"),
        ("in", "order"),
        ("as", "well"),
    ):
        return False
    if word.relation == "advmod":
        return word.head is not None and (word.head.is_verb or word.head.form in PREPOSITIONS)
    return word.tag != "TO" or word.child("pobj") is not None


def _ends_in_particle(placement: Placement, opening: list[Word]) -> bool:
    last = opening[-1] if opening else placement.relation.words[-1]
    return last is not None and last.relation in ("prt", "advmod")


def _dropped_prepositions(analysis: Analysis, verb: Word, object_: Field, held: set[Word]) -> list[Word]:
    """(made; cells) from "were made up of cells". Only those that tie the object itself to the verb."""
    head = object_.head
    if head is None or head.form in AUXILIARIES:
        return []
    word = head
    while word.head is not None and word.relation in (
        "conj",
        "compound",
        "amod",
        "nummod",
        "nmod",
        "det",
        "poss",
        "appos",
    ):
        word = word.head
    found: list[Word] = []
    while word.head is not None and word.head.form in PREPOSITIONS and word.relation in ("pobj", "prep", "pcomp"):
        word = word.head
        found.insert(0, word)
    top = word.first_conjunct()
    joins_verb = top.head is verb or top.head in held or left_edge(top).index - 1 == verb.index
    shared = top.head is not None and top.head in verb.conjuncts() and not lends_its_object(top, verb)
    return [word for word in found if word not in held and word not in object_.found] if joins_verb or shared else []
