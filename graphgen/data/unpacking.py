"""Unpack a data set's archive into plain, read-only files."""

import errno
import os
import shutil
from functools import partial
from pathlib import Path

from graphgen.downloads.archives import DAMAGE, Member, link_error, members, write_member
from graphgen.errors import GraderError, GraphgenError

MOST_GROWTH = 100
ALWAYS_ALLOWED = 512 << 20
_BYTES_PER_MEMBER = 4096
"""An empty file takes room too."""

_FIX = "Leave out `unpack` and read the file in code, or point at another archive."


def unpack(archive: Path, target: Path, where: str) -> None:
    """`target` becomes a folder, or a file if that is all that was compressed. Raises GraderError, or OSError."""
    allowed = max(ALWAYS_ALLOWED, MOST_GROWTH * archive.stat().st_size)
    limit = partial(_check_size, allowed, shutil.disk_usage(target.parent).free)
    links = []
    try:
        for member in members(archive, limit, "data set"):
            if member.link is None:
                (target / member.name).unlink(missing_ok=True)  # An archive that was added to names a file twice.
                write_member(member, target / member.name)
                (target / member.name).chmod(0o555 if member.executable else 0o444)
            else:
                links.append(member)
        _link(links, target)
    except GraphgenError as error:
        raise GraderError(f"it cannot be unpacked: {error.message}", where=where, fix=_FIX) from None
    except (*DAMAGE, OSError, RuntimeError) as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
            raise
        reason = getattr(error, "strerror", None) or error
        message = f"it cannot be unpacked as zip, tar, gzip, bzip2 or xz: {reason}"
        raise GraderError(message, where=where, fix=_FIX) from None
    if not target.exists():
        raise GraderError("it cannot be unpacked: it has no files in it", where=where, fix=_FIX)


def _link(links: list[Member], top: Path) -> None:
    """A link to a file of the archive becomes a second name for it, so no link is ever there to be followed."""
    for member in links:
        end = Path(os.path.normpath(top / str(member.link)))
        if not (end.is_relative_to(top) and end.is_file()):
            raise link_error(member.name, "data set")
        if end != top / member.name:
            (top / member.name).parent.mkdir(parents=True, exist_ok=True)
            os.link(end, top / member.name)


def _check_size(allowed: int, free: int, size: int, count: int) -> None:
    size += count * _BYTES_PER_MEMBER
    if size > allowed:
        raise GraphgenError(f"it grows past {allowed >> 20:,} MB, over {MOST_GROWTH} times its size, as a bomb does")
    if size > free:
        raise OSError(errno.ENOSPC, f"it unpacks to more than the {free >> 20:,} MB that the disk has free")
