"""A passage's sentences by their words, so that only those that an edge may come from are analysed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from modalie.documents import sentences_of
from modalie.inference.word_vectors import WordVectors
from modalie.judging.stems import lemmas, stem
from modalie.judging.wording import Spelling, Wording, spelling_of, spellings_of
from modalie.lexicon.negatives import NEGATIVES
from modalie.limits import within_limits
from modalie.records import Abbreviation, Sentence
from modalie.syntax.words import words_of

SAME, DERIVED, CLOSE = 1.0, 0.9, 0.42  # the likeness of one lemma, of one stem, and the least that may be a mention
_BY_MEANING = 0.8  # at most
_FAINT = 0.15
_MOST_ALIKE = 48  # words of the passage, for each word of an edge
_MOST_SENTENCES = 3
_MARGIN = 0.55  # by which a sentence may fall short of the best one
_ACRONYM = re.compile(r"\b(?:[A-Z][a-z]?\.?){1,6}[A-Z]s?\b")


class Index:
    def __init__(self, text: str, vectors: WordVectors) -> None:
        self.vectors = vectors
        given = list(sentences_of({"text": text, "doc": ""}))
        self.sentences = list(map(within_limits, given))
        self.forms = [frozenset() if one.error else _forms_of(one) for one in self.sentences]
        self._refused = [
            (_forms_of(whole), one.error) for whole, one in zip(given, self.sentences, strict=True) if one.error
        ]
        self._negative = np.array([not NEGATIVES.isdisjoint(forms) for forms in self.forms], bool)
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
        self._abbreviations = _by_first_lemma(
            dict.fromkeys(known for one in given if one.context for known in one.context.abbreviations)
        )
        self._alike: dict[str, dict[str, float]] = {}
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
        cosines = (self._matrix @ self.vectors.of(form))[: len(self._spelled)]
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
            for end in range(start + 2, len(forms) + 1):
                if short := self._acronyms.get("".join(word[0] for word in forms[start:end])):
                    yield _replaced(spelling, start, end, (short,))

    def likeness(self, form: str, at: int) -> float:
        """Of the word of that sentence that is most like it."""
        alike = self.alike(form)
        return max(map(alike.__getitem__, self.forms[at].intersection(alike)), default=0.0)

    def coverage(self, name: str, at: int) -> float:
        """How much of the name that sentence holds."""
        if not 0 <= at < len(self.forms):
            return 0.0
        shares = (
            sum(_worth(self.likeness(form, at)) for form in one.forms) / len(one.forms) for one in self.spellings(name)
        )
        return max(shares, default=0.0)

    def likeliest(self, wording: Wording) -> list[int]:
        """The sentences that might state it. A name may stand in the sentence before, and a pronoun in this one."""
        one, other = self._shares(wording.subject), self._shares(wording.object)
        named = np.flatnonzero(one + other)
        for shares in (one, other):
            shares[1:] = np.maximum(shares[1:], shares[:-1] * 0.4)
        scores = one + other + 0.5 * np.minimum(one, other) + 0.6 * self._shares_of(wording.relation.forms)
        # Of equals, one with a negative is read, so that a denial is not hidden.
        scores = (scores + 0.001 * self._negative)[named]
        close = np.flatnonzero(scores >= scores.max(initial=0) - _MARGIN)
        best: list[int] = named[close[np.argsort(-scores[close], kind="stable")[:_MOST_SENTENCES]]].tolist()
        return best

    def refusal_for(self, wording: Wording) -> str | None:
        """Why a sentence that has a word of both names could not be read."""
        names = [
            frozenset(form for one in self.spellings(name) for form in one.forms)
            for name in (wording.subject, wording.object)
        ]
        found = (error for forms, error in self._refused if not any(map(forms.isdisjoint, names)))
        return next(found, None)

    def _shares(self, name: str) -> NDArray[np.float32]:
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
    return frozenset(words_of(" ".join((*(record.context.lead_ins if record.context else ()), record.sentence)))[1])


def _worth(likeness: float) -> float:
    return likeness if likeness >= CLOSE else 0.0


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
