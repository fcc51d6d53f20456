"""How many cores this process may keep busy."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

_MOST_THREADS = 8  # one process reads and writes for them all, and each adds to the memory


def usual_threads() -> int:
    return min(usable_cores(), _MOST_THREADS)


def usable_cores(root: Path = Path("/")) -> int:
    """A container sees all of its host's cores, but is stalled whenever it passes its quota."""
    visible = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([visible, *map(math.ceil, _quotas(root))])


def _quotas(root: Path) -> Iterator[float]:
    for folder in _cpu_groups(root):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):  # cgroup v2, v1
            with suppress(OSError, ValueError):  # the file is missing, or says "max" for no quota
                quota, period = (int(number) for name in names for number in (folder / name).read_text().split())
                if quota > 0:
                    yield quota / period


def _cpu_groups(root: Path) -> Iterator[Path]:
    """Our control group and those above it, whose quotas bind too."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                group = PurePosixPath(path.lstrip("/"))
                yield from (root / "sys/fs/cgroup" / controllers / one for one in (group, *group.parents))
