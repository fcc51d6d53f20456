"""`html`: one page that needs no other file. The records are data in it, which its script shows as text only."""

import logging
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import BinaryIO

from msgspec.json import encode

from modalie import limits
from modalie.errors import ModalieError
from modalie.records import Result
from modalie.writers.page.content import content_of

log = logging.getLogger(__name__)
_ASSETS = files("modalie.writers.page") / "assets"
# One script, in this order: each part may use those before it as it loads.
_SCRIPTS = "data dom words address filters lines sentence statement reader cards things graph duties main".split()
_USE_A_STORE = "write jsonl, and ask it with `modalie query results.jsonl --store DIR`"


def write_html(results: Iterable[Result], out: BinaryIO) -> None:
    # Without "<", no text can end the script element or open a comment in it.
    content = encode(content_of(_all_that_fit(results))).replace(b"<", rb"\u003c")
    style, script = _read("style.css"), "\n".join(_read(f"{name}.js") for name in _SCRIPTS)
    policy = f"default-src 'none'; img-src data:; style-src {_allowed(style)}; script-src {_allowed(script)}"
    opening, closing = (
        Template(half).substitute(policy=policy, style=style, script=script).encode()
        for half in _read("page.html").split("$content")
    )
    out.write(opening + content + closing)


def _all_that_fit(results: Iterable[Result]) -> list[Result]:
    """It speaks as soon as a limit is passed, and not after the whole run. A file that is read twice counts once."""
    kept, seen, size = [], set(), 0
    for result in results:
        if result.doc_id and result.id:
            if (place := (result.doc_id, result.id, *(triple.id for triple in result.triples))) in seen:
                continue
            seen.add(place)
        kept.append(result)
        size += len(encode(result))
        if len(kept) > limits.SENTENCES_A_PAGE or size > limits.BYTES_A_PAGE:
            most = f"{limits.SENTENCES_A_PAGE:,} sentences, or {limits.BYTES_A_PAGE // 10**6} MB of results"
            raise ModalieError(f"a page holds at most {most}. For more, use a store: {_USE_A_STORE}")
        if len(kept) == limits.SENTENCES_A_QUICK_PAGE + 1:
            quick = f"{limits.SENTENCES_A_QUICK_PAGE:,}"
            log.warning("a page of more than %s sentences is slow to open. Use a store: %s", quick, _USE_A_STORE)
    return kept


def _read(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")


def _allowed(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
