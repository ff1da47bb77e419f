"""Walk a folder that untrusted code has written, and may still be changing.

`os.walk`, `os.fwalk` and `shutil` recurse or hold a descriptor for each level, so a deep tree stops them, and all but
`os.fwalk` can be led outside by a folder that is swapped for a link.
"""

import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

_NO_LINK = os.O_RDONLY | getattr(os, "O_NOFOLLOW", 0)
OPEN_FOLDER = _NO_LINK | getattr(os, "O_DIRECTORY", 0)
_OPEN_FILE = _NO_LINK | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
# Windows cannot open a folder, so there each entry is reached by its whole path.
_BY_DESCRIPTOR = os.open in os.supports_dir_fd


class FolderEntry(NamedTuple):
    """One file, folder or link. `folder` and `place` reach it, as `dir_fd` and name, until the walk moves on."""

    folder: int | None
    place: str
    name: str
    status: os.stat_result
    parent: "FolderEntry | None"

    @property
    def is_folder(self) -> bool:
        return stat.S_ISDIR(self.status.st_mode)

    @property
    def is_file(self) -> bool:
        return stat.S_ISREG(self.status.st_mode)

    @property
    def is_link(self) -> bool:
        return stat.S_ISLNK(self.status.st_mode)

    @property
    def is_executable(self) -> bool:
        return self.is_file and bool(self.status.st_mode & stat.S_IXUSR)

    @property
    def path(self) -> str:
        """From the top of the walk. It is worked out on demand, or a deep tree would take memory by its square."""
        names, entry = [], self
        while entry.parent is not None:
            names.append(entry.name)
            entry = entry.parent
        return "/".join(reversed(names))

    def open(self) -> BinaryIO:
        """Raises OSError if it is no longer a regular file."""
        descriptor = os.open(self.place, _OPEN_FILE, dir_fd=self.folder)
        if not stat.S_ISREG(os.fstat(descriptor).st_mode):
            os.close(descriptor)
            raise OSError(errno.ENOENT, "it changed as it was read", self.path)
        return open(descriptor, "rb")

    def copy_to(self, target: Path) -> None:
        """Of a file's permissions, only whether it can be run is kept."""
        with self.open() as source, target.open("wb") as sink:
            shutil.copyfileobj(source, sink, 2**20)
        target.chmod(0o755 if self.is_executable else 0o644)


def walk(
    top: Path,
    *,
    skip: Callable[[FolderEntry], bool] | None = None,
    unreadable: Callable[[FolderEntry], None] | None = None,
    unlock: bool = False,
    folders_last: bool = False,
) -> Iterator[FolderEntry]:
    """Everything under `top`. It follows no link, not even `top`, and holds one descriptor at any depth.

    A folder's entries come by name, and then what is in its folders, from the last to the first; stored digests rest on
    that order. With `folders_last`, a folder comes after its contents. `unlock` undoes permissions that would keep the
    owner out. What cannot be read raises OSError, or is passed over once `unreadable` has been told its folder.
    """
    root = FolderEntry(None, str(top), "", os.lstat(top), None)
    here = _enter(root, None, unlock)
    try:
        levels: list[tuple[FolderEntry, list[FolderEntry]]] = []
        entered: FolderEntry | None = root
        while entered or levels:
            if entered:
                below = []
                for entry in _listed(entered, here, unreadable):
                    if skip and skip(entry):
                        continue
                    if entry.is_folder:
                        below.append(entry)
                    if not (folders_last and entry.is_folder):
                        yield entry
                levels.append((entered, below))
                entered = None
            folder, below = levels[-1]
            try:
                if below:
                    folder = below.pop()
                    here, entered = _move(here, _enter(folder, here, unlock)), folder
                    continue
                levels.pop()
                if not levels:
                    return
                here = _leave(here, levels[-1][0])
            except OSError as error:
                _pass_over(folder, error, unreadable)
                if not _is_at(here, levels[-1][0]):
                    return  # A folder was moved, so the way back is lost.
            if folders_last:
                yield folder._replace(folder=here)
    finally:
        _move(here, None)


def _listed(
    folder: FolderEntry, here: int | None, unreadable: Callable[[FolderEntry], None] | None
) -> Iterator[FolderEntry]:
    for name in sorted(os.listdir(folder.place if here is None else here)):
        place = os.path.join(folder.place, name) if here is None else name
        try:
            status = os.lstat(place, dir_fd=here)
        except OSError as error:
            _pass_over(folder, error, unreadable)
        else:
            yield FolderEntry(here, place, name, status, folder)


def _pass_over(folder: FolderEntry, error: OSError, unreadable: Callable[[FolderEntry], None] | None) -> None:
    if unreadable is None:
        raise OSError(error.errno, error.strerror, folder.path) from None
    unreadable(folder)


def _enter(folder: FolderEntry, here: int | None, unlock: bool) -> int | None:
    mode = folder.status.st_mode
    if unlock and folder.is_folder and mode & 0o500 != 0o500:
        with suppress(OSError, NotImplementedError, ValueError):
            os.chmod(folder.place, stat.S_IMODE(mode) | 0o700, dir_fd=here, follow_symlinks=False)
    if not _BY_DESCRIPTOR:
        return None
    # By way of `.`, which needs leave to search the folder, as the way back out does.
    inside = os.open(folder.place, OPEN_FOLDER, dir_fd=here)
    try:
        return os.open(".", OPEN_FOLDER, dir_fd=inside)
    finally:
        os.close(inside)


def _leave(here: int | None, parent: FolderEntry) -> int | None:
    if here is None:
        return None
    above = os.open("..", OPEN_FOLDER, dir_fd=here)
    if not _is_at(above, parent):
        os.close(above)
        raise OSError(errno.ENOENT, "it was moved as it was read")
    return _move(here, above)


def _is_at(here: int | None, folder: FolderEntry) -> bool:
    return here is None or os.path.samestat(os.fstat(here), folder.status)


def _move(old: int | None, new: int | None) -> int | None:
    if old is not None:
        os.close(old)
    return new
