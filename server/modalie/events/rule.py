"""Named rules.

A rule is a function, named for its construction. It returns layers, or None where it does not apply. Its docstring
says what it gives and, after a colon, has an example with the verb in brackets; docs/rules.md is made from them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from modalie.events.reading import Layer

Answer = list[Layer] | None
Case = TypeVar("Case")


class Rule(Generic[Case]):
    def __init__(self, function: Callable[[Case], Answer], *, presumes: bool = False) -> None:
        self.function, self.name, self.presumes = function, function.__name__, presumes

    def __call__(self, case: Case) -> Answer:
        layers = self.function(case)
        return layers and self.signed(layers)

    def signed(self, layers: list[Layer]) -> list[Layer]:
        """The rule signs the layers that it made. Those that it took from another clause are signed already."""
        return [layer if layer.rules else layer.signed(self.name, presumed=self.presumes) for layer in layers]


@dataclass(frozen=True, slots=True)
class Group(Generic[Case]):
    """Rules for one kind of construction. Where it `applies`, the first of them that answers decides."""

    applies: Callable[[Case], bool]
    rules: "tuple[Rule[Case] | Group[Case], ...]"

    def __call__(self, case: Case) -> Answer:
        return first_answer(self.rules, case) if self.applies(case) else None


def rule(function: Callable[[Case], Answer]) -> Rule[Case]:
    return Rule(function)


def presumption(function: Callable[[Case], Answer]) -> Rule[Case]:
    """A rule whose rating or template gives way where the model is sure of a fact."""
    return Rule(function, presumes=True)


def first_answer(rules: Iterable[Rule[Case] | Group[Case]], case: Case) -> Answer:
    for one in rules:
        if isinstance(one, Group):
            if one.applies(case) and (layers := first_answer(one.rules, case)) is not None:
                return layers
        elif (layers := one.function(case)) is not None:  # most answer nothing, so they are asked the shortest way
            return layers and one.signed(layers)
    return None


def all_answers(rules: Iterable[Rule[Case]], case: Case) -> list[Layer]:
    found: list[Layer] = []
    for one in rules:
        if layers := one.function(case):
            found += one.signed(layers)
    return found
