"""Tell what the machine did to a box from what the box did to itself.

`require_sound_machine` goes by what no program in a box can bring about. `may_be_machine` goes by what a program can
imitate, so it is worth a second try and no more.
"""

import errno
import os
import shutil
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox.interface import Box, Process
from graphgen.sandbox.watchdog import MB, size_of

_NEARLY_FULL = MB // 4
_NO_SPACE = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT)))
_SHORTAGES = (*_NO_SPACE, *map(os.strerror, (errno.EIO, errno.ENOMEM, errno.ENFILE, errno.EAGAIN)))
_OUTSIDE_SIGNALS = (1, 2, 3, 7, 9, 15)  # HUP, INT, QUIT, BUS, KILL and TERM, as Linux in a box numbers them.
_STALLED_SHARE = 0.1


def require_sound_machine(process: Process, box: Box, said: str = "") -> None:
    """Raise GraderError if the box was ended from outside, or ran out of disk within its quota.

    `said` is the program's last output. If the disk is in doubt the box is stopped, so that it can hide no use.
    """
    if process.exceeded:
        return
    if process.interrupted:
        raise GraderError("the sandbox was ended from outside, as by a shutdown", fix="Run this again.")
    free, quota = _free_bytes(box.workdir), box.quota.disk_mb * MB
    if free < _NEARLY_FULL or (free < quota and any(words in said for words in _NO_SPACE)):
        process.stop()
        if _free_bytes(box.workdir) + size_of(box.workdir) < quota:
            message = f"the disk ran out before the sandbox had used its {box.quota.disk_mb:,} MB"
            fix = f"Make room in {box.workdir.parent.parent}, or set TMPDIR to a larger disk, and run this again."
            raise GraderError(message, fix=fix)


def may_be_machine(*, signal: int | None = None, said: str = "", stalled_share: float = 0) -> bool:
    """Whether a failure looks like a stray signal, a passing shortage or a stall."""
    return signal in _OUTSIDE_SIGNALS or stalled_share > _STALLED_SHARE or any(words in said for words in _SHORTAGES)


def disk_is_full(folder: Path) -> bool:
    return _free_bytes(folder) < _NEARLY_FULL


def _free_bytes(folder: Path) -> int:
    if not folder.is_dir():
        folder = folder.parent  # The box may have removed its own.
    if hasattr(os, "statvfs") and (usage := os.statvfs(folder)).f_files and not usage.f_favail:
        return 0
    return shutil.disk_usage(folder).free
