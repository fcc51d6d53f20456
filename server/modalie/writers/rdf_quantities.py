"""A record's quantities as nodes, and which part of a triple each stands in."""

import re
from collections.abc import Sequence

from modalie.records import Quantity, Result, Triple, digest
from modalie.writers.rdf_syntax import Properties, Syntax, Term
from modalie.writers.si import in_si

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class Quantities:
    def __init__(self, syntax: Syntax, result: Result, origin: str) -> None:
        self._sentence = result.sentence
        self._found = {syntax.iri("quantity", digest(origin, one.start, one.end)): one for one in result.quantities}
        self.nodes = tuple(self._found)
        self.blocks = [syntax.node(node, _described(syntax, one)) for node, one in self._found.items()]

    def of(self, triple: Triple) -> Properties:
        if not self.nodes:
            return {}
        parts = {
            "mod:subjectQuantity": self._within(triple.subject, triple.subject_offsets),
            "mod:objectQuantity": self._within(triple.object, triple.object_offsets),
            "mod:argumentQuantity": tuple([node for text in triple.arguments for node in self._within(text)]),
            "mod:conditionQuantity": self._within(triple.condition or ""),
        }
        return {"mod:quantity": tuple({node: None for nodes in parts.values() for node in nodes}), **parts}

    def _within(self, text: str, offsets: Sequence[int] = ()) -> tuple[Term, ...]:
        """Overlap is enough, since "above" may have gone into the relation; but a part can skip words of its span."""
        if not (offsets := offsets or self._place_of(text)):
            return tuple([node for node, one in self._found.items() if text and _start_in(text, one.text) >= 0])
        start, end = offsets
        near = [(node, one) for node, one in self._found.items() if one.start < end and start < one.end]
        return tuple([node for node, one in near if _shares_a_number(one.text, text)])

    def _place_of(self, text: str) -> tuple[int, ...]:
        start = _start_in(self._sentence, text) if text else -1
        return () if start < 0 else (start, start + len(text))


def _start_in(text: str, part: str) -> int:
    """As whole words and numbers: "5 mg" is not in "0.5 mg". It is -1 where there is none."""
    start = text.find(part)
    while start >= 0 and (
        text[start - 1 : start].isalnum()
        or (start > 1 and text[start - 1] in ".," and text[start - 2].isdigit())
        or text[start + len(part) : start + len(part) + 1].isalnum()
    ):
        start = text.find(part, start + 1)
    return start


def _shares_a_number(quantity: str, text: str) -> bool:
    numbers = set(_NUMBER.findall(quantity))
    return not numbers or not numbers.isdisjoint(_NUMBER.findall(text))  # "two hours" has no digits


def _described(syntax: Syntax, quantity: Quantity) -> Properties:
    si = in_si(quantity)
    numbers = {
        "mod:value": quantity.value,
        "mod:low": quantity.low,
        "mod:high": quantity.high,
        "mod:margin": quantity.error,
        "mod:siValue": si.value,
        "mod:siLow": si.low,
        "mod:siHigh": si.high,
        "mod:siMargin": si.error,
    }
    return {
        "rdf:type": syntax.iri("mod", "Quantity"),
        "mod:text": quantity.text,
        "mod:start": quantity.start,
        "mod:end": quantity.end,
        "mod:unit": quantity.unit,
        "mod:siUnit": si.unit,
        **{name: float(number) for name, number in numbers.items() if number is not None},
    }
