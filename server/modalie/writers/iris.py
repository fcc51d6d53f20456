"""IRIs. Stored graphs hold them, so none may ever change."""

import re
from urllib.parse import quote, unquote

from pyoxigraph import NamedNode

from modalie.errors import FormatError
from modalie.keys import split_key
from modalie.limits import BASE_IRI_CHARACTERS

DEFAULT_BASE = "urn:modalie:"
# Our own vocabulary is the same under every base, so that one query serves all graphs.
VOCABULARIES = {
    "mod": "urn:modalie:vocabulary#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "prov": "http://www.w3.org/ns/prov#",
    "oa": "http://www.w3.org/ns/oa#",
}
_UNDER_THE_BASE = {
    "rel": "relation#",
    "ent": "entity#",
    "doc": "document#",
    **{kind: f"{kind}#" for kind in ("statement", "claim", "sentence", "trigger", "selector", "run", "model")},
    **{kind: f"{kind}#" for kind in ("concept", "term", "abbreviation", "quantity", "topic", "position", "place")},
}
_is_plain = re.compile(r"[A-Za-z0-9 -]*").fullmatch


def prefixes_for(base_iri: str | None = None) -> dict[str, str]:
    base = DEFAULT_BASE if base_iri is None else base_iri
    if len(base) > BASE_IRI_CHARACTERS:
        raise FormatError(f"the base IRI has {len(base):,} characters; the limit is {BASE_IRI_CHARACTERS}")
    if not base.endswith(("/", ":")):
        base += "/"
    try:
        NamedNode(f"{base}entity#name")
    except ValueError as error:
        raise FormatError(
            f"{base_iri!r} is no base IRI: give an absolute one without '#', such as https://example.org/graph/"
        ) from error
    prefixes = VOCABULARIES | {prefix: base + path for prefix, path in _UNDER_THE_BASE.items()}
    if (scheme := base.partition(":")[0]) in prefixes:
        raise FormatError(f"{base_iri!r} is no base IRI: JSON-LD would take {scheme}: for a prefix")
    return prefixes


def is_absolute(identifier: str) -> bool:
    """Whether it is an IRI as it stands. "CHEBI:15377" would pass for one, but is not the IRI that its owner uses."""
    try:
        NamedNode(identifier)
    except ValueError:
        return False
    return re.match(r"urn:|tag:|[^:]+://", identifier) is not None


def local_name(text: str) -> str:
    if text.isascii() and text.isalnum():
        return text
    name = quote(text, safe="")
    return name[:-1] + "%2E" if name.endswith(".") else name  # Turtle can escape it, but rdflib cannot read the escape


def entity_name(key: str) -> str:
    if _is_plain(key):
        return key.replace(" ", "_")
    return local_name(key).replace("_", "%5F").replace("%20", "_")


def entity_key_of(name: str) -> str:
    """Without the hash that scopes a pronoun or a defined term."""
    return split_key(unquote(name.replace("_", " ")))[0]
