"""What the model says of a sentence: its words as a tree, and its triggers."""

from bisect import bisect_right, insort
from collections.abc import Callable, Container, Sequence
from functools import wraps
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar, cast

import msgspec

from modalie.records import Span, Trigger

if TYPE_CHECKING:
    from modalie.syntax.guesses import Guess, Guesses

by_index = attrgetter("index")
_VERB_TAGS = frozenset(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ"))
_NOUN_TAGS = frozenset(("NN", "NNS", "NNP", "NNPS"))


class Word(msgspec.Struct, eq=False):
    """Tags are the Penn Treebank's; relations are those of spaCy's English models. Only the root has no head."""

    index: int
    text: str
    form: str  # lower case, contractions spelled out
    start: int
    end: int
    tag: str
    relation: str
    head: "Word | None"
    children: "list[Word]"
    trigger: "TriggerInTree | None" = None  # the trigger that it is part of
    reached_by: "tuple[TriggerInTree, ...]" = ()  # the triggers that the model links to it
    triggers_nearby: "tuple[TriggerInTree, ...]" = ()  # the triggers on it and on its children
    coordinator: str = ""  # the "and", "or", "nor" or "but" that joins a later conjunct
    guesses: "Guesses | None" = None  # of the pass that read it, where the model has heads for verbs

    def __repr__(self) -> str:
        return f"{self.text}/{self.tag}/{self.relation}>{self.head.text if self.head else ''}"

    @property
    def guess(self) -> "Guess | None":
        return self.guesses[self] if self.guesses is not None else None

    @property
    def is_verb(self) -> bool:
        return self.tag in _VERB_TAGS

    @property
    def is_noun(self) -> bool:
        return self.tag in _NOUN_TAGS

    @property
    def span(self) -> Span:
        return Span(self.text, self.start, self.end)

    def attach(self, head: "Word | None", relation: str) -> None:
        """Never under itself or a word below it: every walk up the tree counts on reaching the root."""
        if head is not None and (head is self or self in head.ancestors()):
            return
        if self.head is not None:
            self.head.children.remove(self)
        self.head, self.relation = head, relation
        if head is not None:
            insort(head.children, self, key=by_index)

    def child(self, *relations: str) -> "Word | None":
        for child in self.children:
            if child.relation in relations:
                return child
        return None

    def all(self, *relations: str) -> "list[Word]":
        found = []
        for child in self.children:  # before Python 3.12, twice as fast as a comprehension on so few
            if child.relation in relations:
                found.append(child)
        return found

    def child_in(self, forms: Container[str]) -> "Word | None":
        for child in self.children:
            if child.form in forms:
                return child
        return None

    def ancestors(self) -> "list[Word]":
        """The nearest first."""
        found, word = [], self.head
        while word is not None:
            found.append(word)
            word = word.head
        return found

    def subtree(self) -> "list[Word]":
        """In sentence order."""
        words = [self]
        for word in words:
            words += word.children
        words.sort(key=by_index)
        return words

    def first_conjunct(self) -> "Word":
        word = self
        while word.relation == "conj" and word.head is not None:
            word = word.head
        return word

    def conjuncts(self) -> "list[Word]":
        """All members of this word's coordination, itself included."""
        members = [self.first_conjunct()]
        for member in members:
            members += member.all("conj")
        return members


class TriggerInTree(msgspec.Struct, eq=False):
    """A trigger, tied to the words of the tree."""

    words: list[Word]
    events: list[Word]
    record: Trigger  # as it is written out
    index: int = 0  # among the sentence's triggers


class Setting(msgspec.Struct, frozen=True, gc=False):
    """A sentence's `Context`, once the model has read the neighbours in it."""

    start: int = 0  # of the record's own sentence in the analysed text, which may hold its lead-in and items
    end: int = 0
    leads_in: bool = False
    open_lead_in: bool = False  # its lead-in is no sentence without it
    alternative: bool = False
    suspended: bool = False
    by_lead_in: bool = False  # nothing else suspends it
    withdrawn: bool = False
    condition: str = ""  # of the question that it answers: "if I miss a payment"
    closing: str = ""  # the condition or deadline after the last item of its list
    answer: str = ""  # the next sentence or cell, where that is a form's answer
    unticked: bool = False
    quotation: str = ""  # the mark that is open at its start
    speaker: str | None = None  # of its quotation
    witness: str = ""  # the speaker whose label opens its paragraph


class Referent(msgspec.Struct, eq=False):
    """The phrase that a pronoun stands for, in the pronoun's sentence or an earlier one."""

    analysis: "Analysis"
    head: Word
    words: list[Word]
    chance: float  # that it is the right one


class Analysis(msgspec.Struct, eq=False):
    text: str
    words: list[Word]
    by_form: dict[str, list[Word]]
    lead_in: list[Word]  # of a list; with no list, all the words that the model reads
    items: list[list[Word]]
    triggers: list[TriggerInTree] = []
    breaks: list[int] = []  # the words at which a sentence too long for one pass was cut
    later_sentences: list[int] = []  # their first words, where the text holds several
    stance: str = "plain"  # one of `scheme.STANCES`
    stances: tuple[float, ...] = (1.0, 0.0, 0.0)  # the probability of each
    stances_at: dict[int, tuple[float, ...]] = {}  # where the text holds several sentences: by each one's first word
    setting: Setting = Setting()
    referents: dict[Word, Referent] = {}  # of the pronouns that are resolved
    supposed: set[Word] = set()  # pronouns for a thing that an earlier sentence only supposes
    forms: list[str] = []
    vocabulary: frozenset[str] = frozenset()
    answers: dict[object, Any] = {}  # of `find`, and of functions that remember theirs

    def __post_init__(self) -> None:
        self.forms = [word.form for word in self.words]
        self.vocabulary = frozenset(self.by_form)

    def find(self, forms: frozenset[str]) -> Sequence[Word]:
        """The words with any of these forms, in sentence order. Cheap, so most rules ask it before they do any work."""
        if self.vocabulary.isdisjoint(forms):
            return ()
        found: list[Word] | None = self.answers.get(forms)
        if found is None:
            found = self.answers[forms] = []
            for form in self.vocabulary & forms:
                found += self.by_form[form]
            found.sort(key=by_index)
        return found

    def last_word(self, word: Word) -> Word:
        """Of the sentence that holds `word`."""
        following = bisect_right(self.later_sentences, word.index)
        return self.words[self.later_sentences[following] - 1 if following < len(self.later_sentences) else -1]

    def sentence_from(self, first: int) -> list[Word]:
        return self.words[first : self.last_word(self.words[first]).index + 1]

    def quote(self, first: Word, last: Word) -> str:
        return self.text[first.start : last.end]

    def discard(self) -> None:
        """Cuts its circles of references, so that it is freed at once. The garbage collector takes far longer."""
        for word in self.words:
            word.head = word.trigger = word.guesses = None
            word.reached_by = word.triggers_nearby = ()
        self.answers.clear()
        self.referents.clear()


_Question = ParamSpec("_Question")
_Answer = TypeVar("_Answer")


def remembered(
    rule: Callable[Concatenate[Analysis, _Question], _Answer],
) -> Callable[Concatenate[Analysis, _Question], _Answer]:
    """A sentence's triples ask the same of its words. Use it only on the repaired tree, and change no answer."""

    @wraps(rule)
    def ask(analysis: Analysis, *question: Any) -> Any:
        key = (rule, question)
        answer = analysis.answers.get(key)
        if answer is None:
            answer = analysis.answers[key] = rule(analysis, *question)  # type: ignore[call-arg]
        return answer

    return cast("Callable[Concatenate[Analysis, _Question], _Answer]", ask)
