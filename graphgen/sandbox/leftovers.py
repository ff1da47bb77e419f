"""Walk, read and remove what a box has written, trusting none of it."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePath

from graphgen.files import walking
from graphgen.files.walking import OPEN_FOLDER


def walk(top: Path) -> Iterator[tuple[int | None, str, os.stat_result]]:
    """All that can be reached under `top`, as (open folder, name, status), with a folder after its contents."""
    with suppress(OSError):
        for entry in walking.walk(top, unreadable=lambda _: None, unlock=True, folders_last=True):
            yield entry.folder, entry.place, entry.status


def remove_tree(path: Path) -> None:
    """Remove `path`, whatever its permissions and depth. Links are removed, never followed. It need not exist."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
    elif sys.platform == "win32":
        shutil.rmtree(path, onerror=lambda remove, name, _: (os.chmod(name, stat.S_IWRITE), remove(name)))
    else:
        for folder, name, status in walk(path):
            remove = os.rmdir if stat.S_ISDIR(status.st_mode) else os.unlink
            try:
                remove(name, dir_fd=folder)
            except PermissionError:
                os.chmod(".", 0o700, dir_fd=folder)
                remove(name, dir_fd=folder)
        path.rmdir()


def read_file(workdir: Path, relative: str | PurePath, limit: int) -> bytes:
    """A regular file within `workdir`, of at most `limit` bytes. Anything else is an OSError.

    Links are followed only while they stay within `workdir`.
    """
    top = workdir.resolve()
    try:
        real = Path(os.path.realpath(top / relative))
    except (ValueError, RecursionError):
        raise OSError(errno.EINVAL, "not a usable file name", str(relative)) from None
    if not real.is_relative_to(top):
        raise OSError(errno.EACCES, "it leads outside the working directory", str(relative))
    try:
        descriptor = _open_beneath(top, real.relative_to(top).parts or (".",))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(relative)) from None
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EINVAL, "not a regular file", str(relative))
        if status.st_size > limit:
            raise OSError(errno.EFBIG, f"larger than {limit:,} bytes", str(relative))
        with open(descriptor, "rb", closefd=False) as file:
            return file.read(status.st_size)
    finally:
        os.close(descriptor)


def _open_beneath(top: Path, parts: tuple[str, ...]) -> int:
    """Open step by step, since a box that is still running could swap any step for a link."""
    if sys.platform == "win32":
        return os.open(top.joinpath(*parts), os.O_RDONLY | os.O_BINARY)
    here = os.open(top, OPEN_FOLDER)
    try:
        for part in parts[:-1]:
            above, here = here, os.open(part, OPEN_FOLDER, dir_fd=here)
            os.close(above)
        return os.open(parts[-1], os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=here)
    finally:
        os.close(here)
