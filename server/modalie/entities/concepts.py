"""What a name is chiefly about, and what it mentions."""

from modalie.entities.parts import Part, untagged_parts
from modalie.lexicon.names import AMOUNTS, NO_PART_OF_A_CONCEPT
from modalie.limits import CONCEPTS_A_NAME
from modalie.syntax.concept_names import concept_word

MOST_WORDS = 3  # of a mention
_NOUNS = frozenset(("NN", "NNS", "NNP", "NNPS", "FW"))
_PROPER = frozenset(("NNP", "NNPS"))
_MODIFIERS = frozenset(("JJ", "VBN", "VBG", "AFX"))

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
        if form == "-" and run and not part.spaced:
            hyphen = True
            continue
        is_noun = tag in _NOUNS or (tag == "VBG" and at + 1 == len(parts) and bool(run))
        belongs = (is_noun or tag in _MODIFIERS) and form not in NO_PART_OF_A_CONCEPT and form[-1].isalnum()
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
            size = len(run) if is_noun else size
    return [*runs, (run[:size], link)] if size else runs


def _chief(runs: list[tuple[Run, str]]) -> str:
    """The head noun. A proper name is one word, and so are two nouns: "zinc oxide"."""
    run = _head_run(runs)
    name, head = run[-1]
    if head.short or len(run) == 1:
        return name
    kinds = _PROPER if head.tag in _PROPER else _NOUNS
    start = len(run) - 1
    while start and run[start - 1][1].tag in kinds and not run[start - 1][1].short:
        start -= 1
    is_pair = len(run) - start == 2 and not (start and run[start - 1][1].short)
    return " ".join([word for word, _ in run[start:]]) if is_pair or kinds is _PROPER else name


def _head_run(runs: list[tuple[Run, str]]) -> Run:
    """Past an owner or a compound, "the zinc-coated steel's surface"; and past an amount, "a number of films"."""
    for (run, _), (_, link) in zip(runs, runs[1:], strict=False):  # noqa: RUF007
        name, last = run[-1]
        modifies = last.word is not None and last.word.relation in ("poss", "npadvmod", "compound", "nmod")
        if not modifies and link != "'s" and not (link == "of" and name in AMOUNTS):
            return run
    return runs[-1][0]


def _mentions(run: Run) -> list[str]:
    """Every few words that end in a noun, the longest first. No mention takes in half of a long form."""
    found = []
    for end in range(len(run) - 1, -1, -1):
        name, last = run[end]
        if last.tag not in _NOUNS and end + 1 < len(run):
            continue
        names, size = [name], name.count(" ") + 1
        for at in range(end - 1, max(end - MOST_WORDS, -1), -1):
            size += run[at][0].count(" ") + 1
            if size > MOST_WORDS:
                break
            names.append(f"{run[at][0]} {names[-1]}")
        found += reversed(names)
        if last.short:
            found += [one for inner, _ in _runs(untagged_parts(last.text)) for one in _mentions(inner)]
    return found
