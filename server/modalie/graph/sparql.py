"""SPARQL that only reads, and calls no host."""

import re
from collections.abc import Mapping
from importlib.resources import files
from itertools import accumulate, count

from pyoxigraph import Store

from modalie.errors import QueryError

_SAVED = files("modalie.graph") / "queries"
_ESCAPED_LETTER = re.compile(r"\\\\|\\(?:u|U0000)00(4[1-9A-Fa-f]|5[0-9Aa]|6[1-9A-Fa-f]|7[0-9Aa])")
_SERVICE = re.compile(r"(ser)(v)(ice)", re.IGNORECASE)
_SERVICE_OPENING = re.compile(r"service(\s*silent)?", re.IGNORECASE)
_UPDATE = re.compile(r"(insert|delete|load|clear|drop|create|add|move|copy|with)\b", re.IGNORECASE)
_PROLOGUE = re.compile(r"(?:\s|#.*|(?:prefix\s*\S*?:|base)\s*<[^>]*>)*+", re.IGNORECASE)
_OVERSHOOT = " " * 32
_LONGEST = 100_000
_DEEPEST = 1_000
_BRACKETS = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def saved_names() -> list[str]:
    return sorted(file.name.removesuffix(".rq") for file in _SAVED.iterdir() if file.name.endswith(".rq"))


def saved_query(name: str) -> str:
    if name not in saved_names():
        raise QueryError(f"no saved query is called {name!r}: choose {', '.join(saved_names())}")
    return (_SAVED / f"{name}.rq").read_text(encoding="utf-8")


def is_saved(query: str) -> bool:
    return query in map(saved_query, saved_names())


def check(query: str, prefixes: Mapping[str, str]) -> None:
    """Raises unless the text is a query without SERVICE.

    The engine has no switch for that keyword, and a second lexer could disagree with its own. So its parser reads the
    text with the word misspelled: that changes nothing in a string, a name or a comment, and breaks the keyword.
    """
    if len(query) > _LONGEST:
        raise QueryError(f"the query has {len(query):,} characters; the limit is {_LONGEST:,}")
    if (depth := max(accumulate(_BRACKETS.get(letter, 0) for letter in query), default=0)) > _DEEPEST:
        raise QueryError(f"the query nests {depth:,} brackets; the limit is {_DEEPEST:,}")
    text = _ESCAPED_LETTER.sub(lambda match: chr(int(match[1], 16)) if match[1] else match[0], query)
    harmless = _misspelled(text)
    if _fault(harmless, prefixes) is None:
        return
    if _UPDATE.match(text[_PROLOGUE.match(text).end() :]):  # type: ignore[union-attr]
        raise QueryError("a query only reads: updates are refused")
    if _fault(_misspelled(_SERVICE_OPENING.sub("GRAPH", text)), prefixes) is None:
        raise QueryError("a query calls no host: SERVICE is refused")
    # The parser reports the end of the longest keyword that it tried, which must not reach into the next line.
    lines = query.rstrip().split("\n")
    fault = _fault("".join(f"{line}{_OVERSHOOT}\n" for line in harmless.split("\n")), prefixes) or ""
    place = re.match(r"error at (\d+):", fault)
    number = min(int(place[1]), len(lines)) if place else 1
    hints = re.findall(r"\b[A-Z][a-z]+ [A-Za-z* ]{8,}", fault)
    hint = f" ({'; '.join(hints)})" if hints else ""
    raise QueryError(f"syntax error or unknown prefix in line {number}{hint}: {lines[number - 1].strip()[:200]}")


def _misspelled(text: str) -> str:
    """Names that differ stay different: the new spelling is not in the text, and keeps the old one's case."""
    used = set(re.findall(r"ser(x+)v", text.lower()))
    mark = next("x" * size for size in count(1) if "x" * size not in used)
    return _SERVICE.sub(rf"\1{mark}\2\3", text)


def _fault(query: str, prefixes: Mapping[str, str]) -> str | None:
    try:
        Store().query(query, prefixes=dict(prefixes))
    except SyntaxError as error:
        return str(error)
    except (RuntimeError, UnicodeError) as error:
        raise QueryError(str(error)) from error
    return None
