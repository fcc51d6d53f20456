"""The scope in an entity's key: a hash that keeps a pronoun or a defined term to its own sentence or document."""

import re

from modalie.records import digest

_SCOPED = re.compile(r"(.*)(@[0-9a-f]{16})", re.DOTALL)


def scope_of(*places: str | None) -> str:
    return f"@{digest(*places)[:16]}"


def split_key(key: str) -> tuple[str, str]:
    """Its words, and its scope if it has one."""
    scoped = _SCOPED.fullmatch(key) if "@" in key else None
    return (scoped[1], scoped[2]) if scoped else (key, "")
