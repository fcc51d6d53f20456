"""What a name is chiefly about, and what it mentions."""

from functools import lru_cache
from itertools import pairwise

from modalie.entities.parts import Part, untagged_parts
from modalie.lexicon.names import AMOUNTS, BOUND_PREFIXES, ENDINGS_OF_A_KIND, NO_PART_OF_A_CONCEPT, TAKES_A_LABEL
from modalie.limits import CONCEPTS_A_NAME, WORDS_A_MENTION
from modalie.syntax.concept_names import concept_word
from modalie.syntax.dictionary import noun_lemmas

_NOUNS = frozenset(("NN", "NNS", "NNP", "NNPS", "FW"))
_PROPER = frozenset(("NNP", "NNPS"))
_MODIFIERS = frozenset(("JJ", "VBN", "VBG", "AFX"))
_SOMETIMES_NOUNS = ("VBG", "CD")
_MAY_OPEN_A_RUN = _NOUNS | _MODIFIERS
_JOINTS = frozenset(("-", "–", "/", "'s"))
_BEFORE_THE_HEAD = ("poss", "npadvmod", "compound", "nmod", "amod")

Run = list[tuple[str, Part]]  # nouns and their modifiers, each with its spelling in a concept's name


def concepts_of(parts: list[Part]) -> list[str]:
    """The first is what the parts are about. "Thin GO films" gives film, graphene oxide, and so on."""
    runs = _runs(parts)
    if not runs:
        return []
    found = [_chief(runs)]
    for at, (run, link) in enumerate(runs):
        found += _mentions(run)
        if link == "of" and len(run) == 1:  # "degree of freedom"
            found.append(f"{runs[at - 1][0][-1][0]} of {run[0][0]}")
    return list(dict.fromkeys(found))[:CONCEPTS_A_NAME]


def _runs(parts: list[Part]) -> list[tuple[Run, str]]:
    """Each ends in a noun. With it comes the word that stands between it and the run before, if only one does."""
    runs: list[tuple[Run, str]] = []
    run: Run = []
    size = ended = 0  # of the run up to its last noun; where the last run ended
    link, hyphen = "", False
    for at, part in enumerate(parts):
        tag, form = part.tag, part.form
        if not run and tag not in _MAY_OPEN_A_RUN:
            continue
        if run and form in _JOINTS and _joins(part, run[-1][1]):
            hyphen = form != "'s"
            continue
        is_noun = tag in _NOUNS or (tag in _SOMETIMES_NOUNS and _is_used_as_a_noun(parts, at, run))
        is_word = form[-1:].isalnum() or _is_initial(part.text)
        belongs = (is_noun or tag in _MODIFIERS) and form not in NO_PART_OF_A_CONCEPT and is_word
        # A participle may open a name, as in "reduced oxide". After a noun it opens a clause, or ends "zinc-coated".
        if run and (not belongs or (size == len(run) and (tag == "VBN" or (hyphen and not is_noun)))):
            if size:
                runs.append((run[:size], link))
                ended = at
            belongs, run, size = belongs and not hyphen, [], 0
        hyphen = False
        if belongs and (spelled := concept_word(part.text)):
            if not run:
                link = parts[ended].form if runs and at == ended + 1 else ""
            run.append((spelled, part))
            if is_noun and not _is_fragment(spelled):
                size = len(run)
    return [*runs, (run[:size], link)] if size else runs


def _is_initial(word: str) -> bool:
    """As in "E. coli"."""
    return word[1:] == "." and word.isupper()


@lru_cache(maxsize=1 << 14)
def _is_fragment(word: str) -> bool:
    """The tagger takes the "re" of "re-use" and the "m" of "5 m" for nouns."""
    return (
        word in BOUND_PREFIXES
        or _is_initial(word)
        or (len(word) < 3 and word.isascii() and word.isalpha() and word.islower() and not noun_lemmas(word))
    )


def _joins(joint: Part, before: Part) -> bool:
    """As in "snow-melt", "Crohn's disease" and "Mg/Ca"; not "river/stream"."""
    if joint.form == "'s":
        return before.tag in _PROPER
    return not joint.spaced and (joint.form != "/" or not (before.short or before.text.islower()))


def _is_used_as_a_noun(parts: list[Part], at: int, run: Run) -> bool:
    """As in "catching of fish", and the number of "type 2 diabetes"."""
    if parts[at].tag == "CD":
        return bool(run) and run[-1][1].form in TAKES_A_LABEL
    return at + 1 == len(parts) or parts[at + 1].form == "of"


def _chief(runs: list[tuple[Run, str]]) -> str:
    """The head noun. A proper name is one word, and so are two that name a kind: "zinc oxide", "solar cell"."""
    run = _head_run(runs)
    name, head = run[-1]
    if len(run) == 1 or " " in name:
        return name
    kinds = _PROPER if head.tag in _PROPER else _NOUNS | {"CD"}
    start = len(run) - 1
    while start and run[start - 1][1].tag in kinds:
        start -= 1
    if start == len(run) - 1 and run[-2][1].tag == "JJ" and run[-2][0].endswith(ENDINGS_OF_A_KIND):
        start -= 1
    whole = " ".join([word for word, _ in run[start:]])
    return whole if whole.count(" ") == 1 or kinds is _PROPER or "CD" in (head.tag, run[-2][1].tag) else name


def _head_run(runs: list[tuple[Run, str]]) -> Run:
    """Past an owner or a compound, "the zinc-coated steel's surface"; and past an amount, "a number of films"."""
    for (run, _), (_, link) in pairwise(runs):
        name, last = run[-1]
        modifies = last.word is not None and last.word.relation in _BEFORE_THE_HEAD
        if not modifies and link != "'s" and not (link == "of" and name in AMOUNTS):
            return run
    return runs[-1][0]


def _mentions(run: Run) -> list[str]:
    """Every few words that end in a noun, the longest first. No mention takes in half of a long form."""
    if len(run) == 1 and not run[0][1].short:
        return [run[0][0]]
    found: list[str] = []
    for end in range(len(run) - 1, -1, -1):
        name, last = run[end]
        is_inner = end + 1 < len(run)
        if is_inner and (last.tag not in _NOUNS or _is_fragment(name)):
            continue
        names, size, longer = [] if last.tag == "CD" else [name], name.count(" ") + 1, name
        for word, part in reversed(run[max(end + 1 - WORDS_A_MENTION, 0) : end]):
            size += word.count(" ") + 1
            if size > WORDS_A_MENTION or (is_inner and size > 2 and _describes_a_later_noun(part, last)):
                break
            longer = f"{word} {longer}"
            if part.tag != "CD":
                names.append(longer)
        found += reversed(names)
        if last.short:
            found += _mentions_in(last.text)
    return found


def _describes_a_later_noun(part: Part, noun: Part) -> bool:
    """As in "thin zinc oxide films", which mention no "thin zinc oxide"."""
    head = part.word.head if part.word and part.tag in _MODIFIERS else None
    return head is not None and noun.word is not None and head.index > noun.word.index


@lru_cache(maxsize=1 << 10)
def _mentions_in(long_form: str) -> list[str]:
    return [name for run, _ in _runs(untagged_parts(long_form)) for name in _mentions(run)]
