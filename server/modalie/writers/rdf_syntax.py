"""How Turtle, N-Triples and JSON-LD spell a node with its properties.

A record gives about a hundred RDF triples. An object for each, as a library's serialiser needs, would slow the whole
run, so the text is put together here. All three syntaxes read a JSON string as that same string.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec.json import encode
from pyoxigraph import Literal

Term = bytes  # already spelled
Value = Term | str | bool | int | float
Properties = Mapping[str, Value | tuple[Value, ...] | None]

_is_prefixable = re.compile(r"[\w%][\w%.-]*", re.ASCII).fullmatch


class Syntax:
    opening = separator = closing = b""

    def __init__(self, prefixes: Mapping[str, str]) -> None:
        self._prefixes = prefixes
        self._keys: dict[str, bytes] = {}
        self._spell: dict[type, Callable[[Any], Term]] = {
            str: encode,
            bool: encode,
            int: encode,
            float: lambda number: self.typed(Literal(number).value, "double"),
        }

    def iri(self, prefix: str, name: str) -> Term:
        return f"<{self._prefixes[prefix]}{name}>".encode()

    def absolute(self, iri: str) -> Term:
        return f"<{iri}>".encode()

    def typed(self, text: str, xsd_type: str) -> Term:
        raise NotImplementedError

    def node(self, subject: Term, properties: Properties) -> bytes:
        """Properties are named as in "mod:text". One that is None or an empty tuple is left out."""
        keys, spell = self._keys, self._spell
        pairs = []
        for name, value in properties.items():
            if value is None:
                continue
            key = keys.get(name) or self._remember(name)
            if type(value) is bytes:
                pairs.append(key + value)
            elif type(value) is not tuple:
                pairs.append(key + spell[type(value)](value))
            elif value:
                pairs += self._several(key, [one if type(one) is bytes else spell[type(one)](one) for one in value])
        return self._block(subject, pairs)

    def _remember(self, name: str) -> bytes:
        key = self._key(name)
        if not name.startswith("rel:"):  # there is no end to those
            self._keys[name] = key
        return key

    def _key(self, name: str) -> bytes:
        return self.iri(*name.split(":")) + b" "

    def _several(self, key: bytes, terms: Sequence[Term]) -> list[bytes]:
        return [key + term for term in terms]

    def _block(self, subject: Term, pairs: list[bytes]) -> bytes:
        raise NotImplementedError


class NTriples(Syntax):
    def __init__(self, prefixes: Mapping[str, str]) -> None:
        super().__init__(prefixes)
        integer = self.typed("%d", "integer")
        self._spell[int] = integer.__mod__
        self._spell[bool] = (self.typed("false", "boolean"), self.typed("true", "boolean")).__getitem__

    def typed(self, text: str, xsd_type: str) -> Term:
        return f'"{text}"^^<{self._prefixes["xsd"]}{xsd_type}>'.encode()

    def _block(self, subject: Term, pairs: list[bytes]) -> bytes:
        return b"%b %b .\n" % (subject, (b" .\n%b " % subject).join(pairs))


class Turtle(Syntax):
    def __init__(self, prefixes: Mapping[str, str]) -> None:
        super().__init__(prefixes)
        self.opening = "".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in prefixes.items()).encode()
        self._keys["rdf:type"] = b"a "

    def iri(self, prefix: str, name: str) -> Term:
        return f"{prefix}:{name}".encode() if _is_prefixable(name) else super().iri(prefix, name)

    def typed(self, text: str, xsd_type: str) -> Term:
        return f'"{text}"^^xsd:{xsd_type}'.encode()

    def _several(self, key: bytes, terms: Sequence[Term]) -> list[bytes]:
        return [key + b", ".join(terms)]

    def _block(self, subject: Term, pairs: list[bytes]) -> bytes:
        return b"%b %b .\n" % (subject, b" ;\n\t".join(pairs))


class JsonLd(Syntax):
    separator = b",\n"
    closing = b"\n]}\n"
    _REFERENCE = b'{"@id":'

    def __init__(self, prefixes: Mapping[str, str]) -> None:
        super().__init__(prefixes)
        self.opening = b'{"@context":%b,\n"@graph":[\n' % encode(prefixes)

    def iri(self, prefix: str, name: str) -> Term:
        return f'{{"@id":"{prefix}:{name}"}}'.encode()

    def absolute(self, iri: str) -> Term:
        return f'{{"@id":"{iri}"}}'.encode()

    def typed(self, text: str, xsd_type: str) -> Term:
        return f'{{"@value":"{text}","@type":"xsd:{xsd_type}"}}'.encode()

    def _key(self, name: str) -> bytes:
        return b'"@type":' if name == "rdf:type" else f'"{name}":'.encode()

    def _several(self, key: bytes, terms: Sequence[Term]) -> list[bytes]:
        return [b"%b[%b]" % (key, b",".join(terms))]

    def _block(self, subject: Term, pairs: list[bytes]) -> bytes:
        if pairs[0].startswith(b'"@type":'):  # it takes the bare IRI
            pairs[0] = pairs[0].replace(self._REFERENCE, b"").replace(b"}", b"")
        return b"%b,%b}" % (subject[:-1], b",".join(pairs))
