"""The index of a large file is kept in the user's cache folder, since parsing takes longer than many a run."""

import mmap
import os
from collections.abc import Callable
from contextlib import suppress

from platformdirs import user_cache_path

from modalie.errors import ModalieError
from modalie.files.outputs import whole_file

_MOST_KEPT = 4


def kept_index(identity: str, build: Callable[[], bytes]) -> memoryview:
    """Where the folder cannot be written, each run builds its own."""
    path = user_cache_path("modalie", appauthor=False) / "terms" / f"{identity}.index"
    with suppress(OSError, ValueError), path.open("rb") as file:
        lines = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        if lines[0] == lines[-1] == ord("\n"):
            with suppress(OSError):
                os.utime(path)
            return lines
    built = build()
    with suppress(OSError, ModalieError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with whole_file(path) as output:
            output.write(built)
        for old in sorted(path.parent.glob("*.index"), key=os.path.getmtime)[:-_MOST_KEPT]:
            old.unlink()
    return memoryview(built)
