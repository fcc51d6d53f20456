"""A passage's sentences by their words, so that only those that an edge may come from are analysed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from modalie.documents import sentences_of
from modalie.documents.abbreviations.definitions import definitions_in
from modalie.inference.word_vectors import WordVectors
from modalie.judging.stems import lemmas, stem
from modalie.judging.wording import Spelling, Wording, spelling_of, spellings_of
from modalie.lexicon.relations import MAY_DENY
from modalie.limits import within_limits
from modalie.records import Abbreviation, Sentence, context_of
from modalie.syntax.words import words_of

SAME, DERIVED, CLOSE = 1.0, 0.9, 0.42  # the likeness of one lemma, of one stem, and the least that may be a mention
_BY_MEANING = 0.75  # at most
_FAINT = 0.15
_MOST_ALIKE = 48  # words of the passage, for each word of an edge
_MOST_SENTENCES = 3
_MOST_REPEATS = 16  # sentences that have all of an edge's words
_ALL_WORDS = 2.95  # their least score
_MARGIN = 0.55  # by which a sentence may fall short of the best one
_STRETCH = 8  # sentences, over which a name stays in mind
_OPENING = 30  # characters of a sentence, in which its topic is likely to stand
_ACRONYM = re.compile(r"\b(?:[A-Z][a-z]?\.?){1,6}[A-Z]s?\b")
_CAPITALISED = re.compile(r"\b(?!The )[A-Z][a-z]+(?: (?:of |on |and |for |the ){0,2}[A-Z][a-z]+){1,7}")


class Index:
    def __init__(self, text: str, vectors: WordVectors) -> None:
        self.vectors = vectors
        given = list(sentences_of({"text": text, "doc": ""}))
        self.sentences = list(map(within_limits, given))
        self.forms = [frozenset() if one.error else _forms_of(one) for one in self.sentences]
        self._refused = [
            (frozenset(map(stem, _forms_of(whole))), one.error)
            for whole, one in zip(given, self.sentences, strict=True)
            if one.error
        ]
        self._negative = np.array([not MAY_DENY.isdisjoint(forms) for forms in self.forms], bool)
        postings = defaultdict(list)
        for at, forms in enumerate(self.forms):
            for form in forms:
                postings[form].append(at)
        self._postings = {form: np.array(ats) for form, ats in postings.items()}
        self._by_lemma, self._by_stem = defaultdict(list), defaultdict(list)
        for form in self._postings:
            self._by_stem[stem(form)].append(form)
            for lemma in lemmas(form):
                self._by_lemma[lemma].append(form)
        self._spelled = sorted(form for form in self._postings if form.isalpha() and len(form) > 1)
        self._matrix = np.array([vectors.of(form) for form in self._spelled or ["a"]])
        self._acronyms = {_initials(short): short.lower() for short in _ACRONYM.findall(text)}
        self._long_forms = {_initials(run): run for run in _CAPITALISED.findall(text)}
        self._abbreviations = _by_first_lemma(
            dict.fromkeys(known for one in self.sentences for known in definitions_in(one.sentence))
        )
        self._alike: dict[str, dict[str, float]] = {}
        self._shares = lru_cache(maxsize=64)(self._shares_of_name)
        self._spellings: dict[str, tuple[Spelling, ...]] = {}

    def alike(self, form: str) -> dict[str, float]:
        """The passage's words that are like this one, each with its likeness."""
        if (found := self._alike.get(form)) is None:
            found = self._alike[form] = self._by_meaning(form) if form.isalpha() and len(form) > 1 else {}
            found.update(dict.fromkeys(self._by_stem.get(stem(form), ()), DERIVED))
            for lemma in lemmas(form):
                found.update(dict.fromkeys(self._by_lemma.get(lemma, ()), SAME))
        return found

    def _by_meaning(self, form: str) -> dict[str, float]:
        cosines = np.vecdot(self._matrix, self.vectors.of(form))[: len(self._spelled)]  # on one core, unlike @
        rows = np.flatnonzero(cosines > _FAINT)
        if len(rows) > _MOST_ALIKE:
            rows = rows[np.argpartition(-cosines[rows], _MOST_ALIKE)[:_MOST_ALIKE]]
        pairs = zip(rows.tolist(), cosines[rows].tolist(), strict=True)
        return {self._spelled[row]: min(cosine, _BY_MEANING) for row, cosine in pairs}

    def spellings(self, name: str) -> tuple[Spelling, ...]:
        """The name as it is, and with the passage's abbreviations put in or spelled out."""
        if (found := self._spellings.get(name)) is None:
            given = spellings_of(name)
            others = (other for spelling in given for other in islice(self._respelled(spelling), 3))
            found = self._spellings[name] = tuple(dict.fromkeys((*given, *others)))
        return found

    def _respelled(self, spelling: Spelling) -> Iterator[Spelling]:
        forms = spelling.forms
        for start, form in enumerate(forms):
            for lemma in sorted(lemmas(form)):
                for one, other in self._abbreviations.get(lemma, ()):
                    run = forms[start : start + len(one)]
                    if len(run) == len(one) and all(lemmas(a) & lemmas(b) for a, b in zip(run, one, strict=True)):
                        yield _replaced(spelling, start, start + len(one), other)
            if (words := self._long_forms.get(form)) and not self.has(form) and (long := spelling_of(words)):
                yield _replaced(spelling, start, start + 1, long.forms)
            for end in range(start + 2, len(forms) + 1):
                if short := self._acronyms.get("".join(word[0] for word in forms[start:end])):
                    yield _replaced(spelling, start, end, (short,))

    def likeness(self, form: str, at: int) -> float:
        """Of the word of that sentence that is most like it."""
        alike = self.alike(form)
        return max(map(alike.__getitem__, self.forms[at].intersection(alike)), default=0.0)

    def has(self, form: str) -> bool:
        """In any sentence, as it is, inflected or derived."""
        return stem(form) in self._by_stem or not self._by_lemma.keys().isdisjoint(lemmas(form))

    def is_before(self, name: str, at: int) -> bool:
        """Whether an earlier sentence of the same stretch holds half of the name."""
        return bool(self._shares(name)[max(at - _STRETCH, 0) : at].max(initial=0) >= 0.5)

    def prominence(self, name: str, at: int) -> list[float]:
        """How much of the name there is in that sentence, around it, and at the start of the one before."""
        first = max(at - _STRETCH, 0)
        shares: list[float] = self._shares(name)[first : at + 1].tolist()
        *before, here = shares
        forms = {form for one in self.spellings(name) for form in one.forms}
        opening = words_of(self.sentences[at - 1].sentence[:_OPENING])[1] if at and before[-1] else ()
        recent = max((share * 0.7**back for back, share in enumerate(reversed(before))), default=0.0)
        return [here, sum(before[-1:]), shares[0], recent, sum(shares) / len(shares), not forms.isdisjoint(opening)]

    def likeliest(self, wording: Wording) -> list[int]:
        """The sentences that might state it. A name may stand in the sentence before, and a pronoun in this one."""
        one, other = self._shares(wording.subject), self._shares(wording.object)
        named = np.flatnonzero(one + other)
        one, other = (np.maximum(shares, np.append(0, shares[:-1] * 0.4)) for shares in (one, other))
        scores = one + other + 0.5 * np.minimum(one, other) + 0.6 * self._shares_of(wording.relation.forms)
        # Of equals, one with a negative is read, so that a denial is not hidden.
        scores = (scores + 0.001 * self._negative)[named]
        close = np.flatnonzero(scores >= scores.max(initial=0) - _MARGIN)
        most = max(_MOST_SENTENCES, min(int((scores >= _ALL_WORDS).sum()), _MOST_REPEATS))
        best: list[int] = named[close[np.argsort(-scores[close], kind="stable")[:most]]].tolist()
        return best

    def refusal_for(self, wording: Wording) -> str | None:
        """Why a sentence that has a word of both names could not be read."""
        names = [
            frozenset(stem(form) for one in self.spellings(name) for form in one.forms)
            for name in (wording.subject, wording.object)
        ]
        found = (error for stems, error in self._refused if not any(map(stems.isdisjoint, names)))
        return next(found, None)

    def _shares_of_name(self, name: str) -> NDArray[np.float32]:
        """How much of the name each sentence holds."""
        return reduce(np.maximum, [self._shares_of(one.forms) for one in self.spellings(name)] or [self._shares_of(())])

    def _shares_of(self, forms: Sequence[str]) -> NDArray[np.float32]:
        shares = np.zeros(len(self.sentences), np.float32)
        for form in forms:
            best = np.zeros_like(shares)
            for likeness, other in sorted(
                (value, other) for other, value in self.alike(form).items() if value >= CLOSE
            ):
                best[self._postings[other]] = likeness / len(forms)
            shares += best
        return shares


def _forms_of(record: Sentence) -> frozenset[str]:
    """With those of its lead-ins."""
    return frozenset(words_of(" ".join((*context_of(record).lead_ins, record.sentence)))[1])


def _initials(acronym: str) -> str:
    return "".join(filter(str.isupper, acronym)).lower()


def _by_first_lemma(abbreviations: Iterable[Abbreviation]) -> dict[str, list[tuple[tuple[str, ...], tuple[str, ...]]]]:
    """Each abbreviation both ways: the words to look for, and those to put in their place."""
    found = defaultdict(list)
    for known in abbreviations:
        if (one := spelling_of(known.short)) and (other := spelling_of(known.long)):
            for sought, put in ((one, other), (other, one)):
                for lemma in lemmas(sought.forms[0]):
                    found[lemma].append((sought.forms, put.forms))
    return found


def _replaced(spelling: Spelling, start: int, end: int, forms: tuple[str, ...]) -> Spelling:
    head = spelling.head if spelling.head < start else max(spelling.head, end - 1) + len(forms) - (end - start)
    return Spelling((*spelling.forms[:start], *forms, *spelling.forms[end:]), head)
