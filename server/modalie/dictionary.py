"""English words and verb lemmas, from LemmInflect's dictionary."""

import importlib
import importlib.util
import sys
from functools import cache, lru_cache
from threading import Lock
from typing import Any

_PREFIXES = ("up", "down", "over", "under", "out", "re", "de", "pre", "co", "un", "mis")
_ALIAS = "modalie._lemminflect"
_loading = Lock()


@cache
def _lemmatizer() -> Any:
    """Without running the package's `__init__`, which imports spaCy (a second at every start) and alters its tokens."""
    with _loading:
        spec = importlib.util.find_spec("lemminflect")
        assert spec is not None and spec.origin is not None
        alias = importlib.util.spec_from_file_location(_ALIAS, spec.origin)
        assert alias is not None
        sys.modules.setdefault(_ALIAS, importlib.util.module_from_spec(alias))
        lemmatizer = importlib.import_module(f"{_ALIAS}.core.Lemmatizer").Lemmatizer()
        lemmatizer.getAllLemmas("is")  # reads the dictionary, once
        return lemmatizer


@lru_cache(maxsize=1 << 14)
def _entry(form: str) -> dict[str, tuple[str, ...]]:
    entry: dict[str, tuple[str, ...]] = _lemmatizer().getAllLemmas(form)
    return entry


def is_known(form: str) -> bool:
    return bool(_entry(form))


def is_known_verb(form: str) -> bool:
    return "VERB" in _entry(form)


@lru_cache(maxsize=1 << 14)
def verb_lemma(form: str, *, base_form: bool = False, guess: bool = True) -> str:
    """`base_form` tells "to found" from "it found". Without `guess`, a word that is no known verb stays as it is."""
    for prefix in ("", *(prefix for prefix in _PREFIXES if guess and form.startswith(prefix))):
        listed = _entry(form.removeprefix(prefix)).get("VERB", ())
        if known := [prefix + lemma for lemma in listed if "-" not in lemma]:  # it lists "re-set" for "reset"
            changed = [lemma for lemma in known if lemma != form]
            return changed[0] if changed and not (base_form and form in known) else form
    if guess and form.isalpha() and form.endswith(("s", "ed", "ing")) and not base_form:
        return str(_lemmatizer().getAllLemmasOOV(form, "VERB").get("VERB", (form,))[0]) or form
    return form
