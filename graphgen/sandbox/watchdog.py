"""Hold a tree of Linux processes to its quota by reading /proc, which needs no control groups."""

import os
import random
import stat
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from graphgen.sandbox.interface import Quota
from graphgen.sandbox.leftovers import walk
from graphgen.sandbox.warden.kernel import descendants, names, read

MB = 1 << 20
_ENTRY_BYTES = 4096  # The least that a file counts for, so that empty ones are limited too.


@dataclass(frozen=True)
class _Usage:
    pid: int
    threads: int
    ticks: int
    resident: int


class Watchdog:
    """Call it now and then. It returns the quota that the descendants of `root` have exceeded, in words."""

    def __init__(
        self, root: int, quota: Quota, *, disk: Sequence[Path], shared: Path, mounts: Sequence[Path] = ()
    ) -> None:
        """The folders `disk` and the whole file systems `mounts` count as disk. Files in `shared` count as memory."""
        self.root, self.quota = root, quota
        self._disk, self._shared, self._mounts = disk, shared, mounts
        self._devices = {folder.stat().st_dev for folder in disk}
        self._next_walk = 0.0
        self._since, self._ticks = time.monotonic(), 0
        self._cores: list[int] = []

    def __call__(self) -> str | None:
        quota = self.quota
        usages = [usage for pid in descendants(self.root) if (usage := _usage(pid))]
        if sum(usage.threads for usage in usages) > quota.processes:
            return f"ran over {quota.processes} processes and threads"
        if self._over_memory(usages):
            return f"used over {quota.memory_mb} MB of memory"
        self._share_cpus(usages)
        if self._over_disk(usages):
            return f"used over {quota.disk_mb} MB of disk"
        return None

    def _over_memory(self, usages: list[_Usage]) -> bool:
        limit, files = self.quota.memory_mb * MB, size_of(self._shared)
        if files + sum(usage.resident for usage in usages) <= limit:
            return False
        # The cheap figure counts libraries, and counts pages again in each fork. Only the exact one may stop a box.
        shares = [_shares(usage) for usage in usages]
        return sum(private for private, _ in shares) + max(files, sum(shared for _, shared in shares)) > limit

    def _share_cpus(self, usages: list[_Usage]) -> None:
        """Pin a box only once it takes more than its share: pinned boxes would queue while other cores stand idle."""
        now, ticks = time.monotonic(), sum(usage.ticks for usage in usages)
        if not self._cores and now - self._since >= 0.4:
            used = (ticks - self._ticks) / os.sysconf("SC_CLK_TCK") / (now - self._since)
            self._since, self._ticks = now, ticks
            cores = sorted(os.sched_getaffinity(0))
            if used > self.quota.cpus + 0.2 and len(cores) > self.quota.cpus:
                self._cores = random.SystemRandom().sample(cores, self.quota.cpus)
        if self._cores:
            for thread in (thread for usage in usages for thread in names(f"/proc/{usage.pid}/task")):
                with suppress(OSError):
                    os.sched_setaffinity(int(thread), self._cores)

    def _over_disk(self, usages: list[_Usage]) -> bool:
        if time.monotonic() < self._next_walk:
            return False
        began = time.thread_time()
        deleted = (status for usage in usages for status in _deleted(usage.pid) if status.st_dev in self._devices)
        unnamed = {status.st_ino: status.st_blocks * 512 for status in deleted}
        used = sum(map(size_of, self._disk)) + sum(map(_filled, self._mounts)) + sum(unnamed.values())
        self._next_walk = time.monotonic() + min(5, max(0.25, 50 * (time.thread_time() - began)))
        return used > self.quota.disk_mb * MB


def disk_watchdog(folder: Path, quota: Quota) -> Callable[[], str | None]:
    """For a box whose processes are out of sight, in a virtual machine."""
    due = 0.0

    def check() -> str | None:
        nonlocal due
        if (began := time.monotonic()) < due:
            return None
        used = size_of(folder)
        due = time.monotonic() + min(5, max(0.25, 50 * (time.monotonic() - began)))
        return f"used over {quota.disk_mb} MB of disk" if used > quota.disk_mb * MB else None

    return check


def _usage(pid: int) -> _Usage | None:
    fields = read(f"/proc/{pid}/stat").rpartition(b")")[2].split()
    if not fields:
        return None
    pages = int(fields[21])
    if fields[0] == b"Z":  # The first thread may end while the others go on, and then it reports no memory.
        sizes = (read(f"/proc/{pid}/task/{thread}/statm").split() for thread in names(f"/proc/{pid}/task"))
        pages = max((int(size[1]) for size in sizes if size), default=0)
    return _Usage(pid, int(fields[17]), sum(map(int, fields[11:15])), pages * os.sysconf("SC_PAGE_SIZE"))


def _shares(usage: _Usage) -> tuple[int, int]:
    """A process's fair share of private and of shared memory, in bytes."""
    for name, private, shared in (("smaps_rollup", b"Pss_Anon:", b"Pss_Shmem:"), ("status", b"RssAnon:", b"RssShmem:")):
        rows = {row[0]: row[1] for line in read(f"/proc/{usage.pid}/{name}").splitlines() if (row := line.split())[1:]}
        if private in rows:
            return int(rows[private]) * 1024, int(rows[shared]) * 1024
    now = _usage(usage.pid)
    return now.resident if now else 0, 0


def _deleted(pid: int) -> Iterator[os.stat_result]:
    """Files that have lost their names but still take up space."""
    for name in names(f"/proc/{pid}/fd"):
        with suppress(OSError):
            status = os.stat(f"/proc/{pid}/fd/{name}")
            if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                yield status


def size_of(folder: Path) -> int:
    total = 0
    with suppress(OSError):
        for _, _, status in walk(folder):
            links = 1 if stat.S_ISDIR(status.st_mode) else max(1, status.st_nlink)
            total += max(_ENTRY_BYTES, status.st_blocks * 512 // links)
    return total


def _filled(mount: Path) -> int:
    try:
        usage = os.statvfs(mount)
    except OSError:
        return 0
    return max((usage.f_blocks - usage.f_bfree) * usage.f_frsize, (usage.f_files - usage.f_ffree) * _ENTRY_BYTES)
