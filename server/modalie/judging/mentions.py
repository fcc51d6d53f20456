"""Where a sentence speaks of an edge's subject or object."""

from collections.abc import Iterator

import msgspec

from modalie.judging.index import CLOSE, DERIVED, Index
from modalie.judging.routes import route
from modalie.judging.stems import lemmas
from modalie.judging.wording import Spelling
from modalie.lexicon.function_words import POINTING_PRONOUNS, PRONOUNS_OF_THE_DOCUMENT
from modalie.lexicon.relations import WRITERS_AND_READERS
from modalie.syntax.analysis import Analysis, Word
from modalie.syntax.grammar import SUBJECTS, form_at, is_finite

_MOST_MENTIONS = 3
_MOST_SEEDS = 6
_MOST_PRONOUNS = 2
_NEARNESS = (1.0, 1.0, 0.95, 0.8, 0.6)  # by steps in the tree. A word further off is no part of the mention
_WE_AND_YOU = PRONOUNS_OF_THE_DOCUMENT | {"you", "your"}
_WELL_NAMED = 0.85
_UNNAMED = 0.3  # the rank of a pronoun, and nearly that of no word at all


class Mention(msgspec.Struct, gc=False, eq=False):
    """With no words, the sentence leaves the entity unsaid: "Symptoms include fever." """

    spelling: Spelling
    top: Word | None = None
    words: tuple[Word, ...] = ()
    likenesses: tuple[float, ...] = ()  # for each word of the name
    score: float = 0.0  # the share of the name that it has
    pointing: bool = False  # a pronoun, or a phrase such as "the disorder"

    @property
    def rank(self) -> float:
        return max(self.score, _UNNAMED) if self.pointing else self.score if self.top else _UNNAMED - 0.05


def mentions_of(name: str, index: Index, at: int, analysis: Analysis) -> list[Mention]:
    """The best first."""
    spellings = index.spellings(name)
    end = analysis.setting.end if analysis.setting.leads_in else len(analysis.text)
    words = [word for word in analysis.words if word.tag and word.start < end]
    if not any(index.has(form) for spelling in spellings for form in spelling.forms):
        return _unnamed(spellings, words)
    by_top: dict[Word | None, Mention] = {}
    found = (one for spelling in spellings for one in _named(spelling, index, analysis, end))
    for one in sorted(found, key=lambda one: -one.score):
        by_top.setdefault(one.top, one)
    named = list(by_top.values())[:_MOST_MENTIONS]
    named = [one for one in named if one.score >= named[0].score * 0.55]
    pronouns = [_as_pronoun(word, spellings, index, analysis) for word in words if _is_pronoun(word)]
    if named and named[0].score >= _WELL_NAMED:
        return named + [one for one in pronouns if one.score >= _WELL_NAMED][:_MOST_PRONOUNS]
    pronouns.sort(key=lambda one: -one.score)
    phrases = [word for word in words if word not in by_top and _may_point_back(word)][:_MOST_PRONOUNS]
    pointing = [Mention(spellings[0], word, (word,), pointing=True) for word in phrases if index.is_before(name, at)]
    return [*named, *pronouns[:_MOST_PRONOUNS], *pointing, Mention(spellings[0])]


def _unnamed(spellings: tuple[Spelling, ...], words: list[Word]) -> list[Mention]:
    """A name of which the passage has no word can only be its writer or its reader."""
    if not spellings or WRITERS_AND_READERS.isdisjoint(lemmas(spellings[0].forms[spellings[0].head])):
        return []
    pronouns = [word for word in words if word.form in _WE_AND_YOU][:_MOST_PRONOUNS]
    return [*(Mention(spellings[0], word, (word,), pointing=True) for word in pronouns), Mention(spellings[0])]


def _named(spelling: Spelling, index: Index, analysis: Analysis, end: int) -> Iterator[Mention]:
    """Around each word that is like one of the name's, the nearest that are like its others."""
    matches = [_matches(index.alike(form), analysis, end) for form in spelling.forms]
    if "non" in analysis.by_form and "non" not in spelling.forms:  # "non-toxic" is no mention of what is toxic
        matches = [[match for match in row if form_at(analysis, match[1].index - 2) != "non"] for row in matches]
    seeds = sorted(
        ((likeness + 0.05 * (at == spelling.head), word) for at, row in enumerate(matches) for likeness, word in row),
        key=lambda seed: (-seed[0], seed[1].index),
    )
    taken: set[Word] = set()
    for _, seed in seeds[:_MOST_SEEDS]:
        if seed in taken:
            continue
        chosen = [_nearest(row, seed, analysis) for row in matches]
        words = tuple(dict.fromkeys(word for _, word in chosen if word))
        likenesses = tuple(likeness for likeness, _ in chosen)
        if words:
            taken.update(words)
            top = min(words, key=lambda word: len(word.ancestors()))
            yield Mention(spelling, top, words, likenesses, _share(spelling, likenesses))


def _matches(alike: dict[str, float], analysis: Analysis, end: int) -> list[tuple[float, Word]]:
    found = [
        (alike[form], word)
        for form in analysis.vocabulary.intersection(alike)
        if alike[form] >= CLOSE
        for word in analysis.by_form[form]
        if word.tag and word.start < end and (alike[form] >= DERIVED or word.tag[0] in "NVJR")
    ]
    found.sort(key=lambda match: (-match[0], match[1].index))
    # Where the sentence has "primary", its "secondary" is something else, however close their vectors are.
    least = DERIVED if found and found[0][0] >= DERIVED else CLOSE
    return [match for match in found[: 2 * _MOST_SEEDS] if match[0] >= least]


def _nearest(matches: list[tuple[float, Word]], seed: Word, analysis: Analysis) -> tuple[float, Word | None]:
    best, chosen = 0.0, None
    for likeness, word in matches:
        if likeness > best:
            steps = _distance(analysis, seed, word)
            if steps < len(_NEARNESS) and (worth := likeness * _NEARNESS[steps]) > best:
                best, chosen = worth, word
    return best, chosen


def _distance(analysis: Analysis, one: Word, other: Word) -> int:
    """A name seldom reaches from one member of a list to the next, or across a tensed verb."""
    if abs(one.index - other.index) < 2:
        return 0
    words, _, steps = route(analysis, one, other)
    crossings = sum(word.is_verb and is_finite(word) for word in words[1:-1]) + sum("conj" in step for step in steps)
    return len(steps) + crossings


def _share(spelling: Spelling, likenesses: tuple[float, ...]) -> float:
    """The head counts for more."""
    return (sum(likenesses) + likenesses[spelling.head] / 2) / (len(likenesses) + 0.5)


def _is_pronoun(word: Word) -> bool:
    pointing = word.form in POINTING_PRONOUNS and word.tag == "DT" and word.relation in ("nsubj", "nsubjpass")
    return pointing or word.tag in ("PRP", "PRP$")


def _may_point_back(word: Word) -> bool:
    """As "the disorder" does, and "this gene"."""
    if not word.is_noun or (determiner := word.child("det")) is None or word.child("prep", "relcl", "acl", "compound"):
        return False
    return determiner.form in ("this", "these") or (determiner.form == "the" and word.relation in (*SUBJECTS, "poss"))


def _as_pronoun(word: Word, spellings: tuple[Spelling, ...], index: Index, analysis: Analysis) -> Mention:
    """It has as much of the name as the phrase that it is resolved to."""
    referent = analysis.referents.get(word)
    forms = [one.form for one in referent.words] if referent else []
    found = []
    for spelling in spellings:
        best = (max((index.alike(form).get(other, 0.0) for other in forms), default=0.0) for form in spelling.forms)
        likenesses = tuple(likeness * (likeness >= CLOSE) for likeness in best)
        found.append(Mention(spelling, word, (word,), likenesses, _share(spelling, likenesses), pointing=True))
    return max(found, key=lambda one: one.score)
