"""A quantity in the one unit of its dimension, so that 500 °C and 1073 K can be compared."""

import re
from collections import Counter
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from modalie.records import Quantity

_BASE_UNITS = {"kilogram": "kg", "meter": "m", "second": "s", "ampere": "A", "kelvin": "K", "mole": "mol"}
_BASE_UNITS |= {"candela": "cd", "radian": "rad", "steradian": "sr", "bit": "bit"}
_DERIVED_UNITS = ("N", "Pa", "J", "W", "C", "V", "F", "Ohm", "S", "T")
# Money, counts, logarithms and arbitrary units convert to nothing else.
_OWN_DIMENSION = re.compile(r"[A-Z]{3}|\{.*\}|dB|\[IU\]|\[CFU\]")
_PREFIXES = {"u": 1e-6, "m": 1e-3, "k": 1e3, "M": 1e6, "G": 1e9}  # the library puts none before `a` or `[IU]`
_FACTOR = re.compile(r"([./]?)(?:\((\d+)\.)?(\{[^}]*\}|(?:\[[^\]]*\]|[^./{()\d])+)(\d?)(?:\{[^}]*\})?\)?")

_Powers = frozenset[tuple[str, int]]


def in_si(quantity: Quantity) -> Quantity:
    """With its numbers in SI units and its unit's UCUM code: `K`, `Pa`, `mol/m3`, or `1` for a ratio."""
    unit, scale, offset = _conversion(quantity.unit)

    def converted(number: float | None, shift: float = offset) -> float | None:
        # Rounded, so that 500 °C is not above 773.15 K.
        return None if number is None else float(f"{number * scale + shift:.12g}")

    value, low, high = map(converted, (quantity.value, quantity.low, quantity.high))
    return replace(quantity, unit=unit, value=value, low=low, high=high, error=converted(quantity.error, 0))


@lru_cache(maxsize=4_096)
def _conversion(unit: str) -> tuple[str, float, float]:
    """The SI unit, and the scale and offset that lead to it. A unit that is not known stays."""
    from lark.exceptions import LarkError
    from pint import PintError
    from ucumvert import InvalidUcumError

    if not unit or _FACTOR.sub("", unit):
        return unit, 1, 0
    scale, offset, powers = 1.0, 0.0, Counter[str]()
    for sign, number, atom, exponent in _FACTOR.findall(unit):
        direction = -1 if sign == "/" else 1
        power = direction * int(exponent or 1)
        try:
            own_scale, offset, own_powers = _in_base_units(atom)
        except (InvalidUcumError, LarkError, PintError):
            return unit, 1, 0
        scale *= own_scale**power * float(number or 1) ** direction
        powers.update({base: own * power for base, own in own_powers})
    dimension = frozenset((base, power) for base, power in powers.items() if power)
    return _derived_units().get(dimension) or _code(dimension), scale, offset


def _in_base_units(atom: str) -> tuple[float, float, _Powers]:
    if atom[0] in _PREFIXES and atom[1:] in ("[IU]", "a"):
        scale, _, powers = _in_base_units(atom[1:])
        return _PREFIXES[atom[0]] * scale, 0, powers
    if _OWN_DIMENSION.fullmatch(atom):
        return 1, 0, frozenset({(atom, 1)})
    registry = _registry()
    one = registry.from_ucum(atom)
    zero, step = (registry.Quantity(number * one.magnitude, one.units).to_base_units() for number in (0, 1))
    powers = frozenset((_BASE_UNITS.get(name, name), int(power)) for name, power in step.unit_items())
    return step.magnitude - zero.magnitude, zero.magnitude, powers


def _code(dimension: _Powers) -> str:
    order = list(_BASE_UNITS.values())
    factors = sorted(dimension, key=lambda factor: (order.index(factor[0]) if factor[0] in order else -1, factor[0]))
    written = [(power > 0, f"{base}{abs(power) if abs(power) > 1 else ''}") for base, power in factors]
    above = ".".join(factor for multiplies, factor in written if multiplies)
    return above + "".join(f"/{factor}" for multiplies, factor in written if not multiplies) or "1"


@cache
def _derived_units() -> dict[_Powers, str]:
    return {_in_base_units(unit)[2]: unit for unit in _DERIVED_UNITS}


@cache
def _registry() -> Any:
    """It takes half a second and 40 MB, so only a job that writes a quantity to a graph loads it."""
    from ucumvert import PintUcumRegistry

    return PintUcumRegistry()
