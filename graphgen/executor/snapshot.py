"""Frozen copies of untrusted folders."""

import errno
import hashlib
import os
import stat
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from graphgen.executor.failure import Failure
from graphgen.files.walking import FolderEntry, walk

MAX_FILES = 100_000
MAX_LEVELS = 100
MAX_PATH_BYTES = 3000
"""Linux takes 4,096, and the rest is for the folder that the copy lies in."""

_SKIPPED = {".git", "__pycache__"}
# What a folder can bring about by itself. Any other error, such as a full disk, is the machine's.
_OWN_ERRORS = {errno.EACCES, errno.EPERM, errno.ENOENT, errno.ENOTDIR, errno.ELOOP, errno.ENAMETOOLONG}

Fingerprint = dict[str, tuple[int, int, int]]
Skip = Callable[[Path], bool]


@dataclass(frozen=True)
class Snapshot:
    """All that would be graded of a folder."""

    digest: str
    """Of its names, files and links. It is the `submission` of a run."""
    identity: str
    """The same, and of which files can be run."""
    outside_links: tuple[str, ...] = ()
    """The links that were left out."""


def freeze(source: Path, target: Path, limit_mb: int, skip: Skip = lambda _: False) -> str:
    """Copy files, folders and the links that stay inside, and return a digest of the copy."""
    return take_snapshot(source, limit_mb, skip, target).digest


def take_snapshot(source: Path, limit_mb: int, skip: Skip = lambda _: False, target: Path | None = None) -> Snapshot:
    """With `target`, the folder is copied there as it is read. Raises Failure, or OSError for the machine's faults."""
    source, digest, identity, outside = source.resolve(), hashlib.sha256(), hashlib.sha256(), []
    if target:
        target.mkdir()
    for name, entry in _within_limits(source, limit_mb, skip):
        content = b""
        if entry.is_file:
            content = _file(entry, target and target / name)
        elif entry.is_link:
            if (end := _end_inside(source, name)) is None:
                outside.append(name)
            elif target:
                (target / name).symlink_to(end)
            content = os.fsencode(end or "")
        elif entry.is_folder and target:
            (target / name).mkdir()
        digest.update(os.fsencode(name) + b"\0" + content + b"\0")
        # Evaluations are keyed by this, so it must stay the same for a folder of plain files.
        identity.update(os.fsencode(name) + b"\0" + content + b"\0/" * (entry.is_link or entry.is_executable))
    return Snapshot(digest.hexdigest(), identity.hexdigest(), tuple(outside))


def copy_frozen(frozen: Path, target: Path) -> None:
    """Copy a folder that `freeze` made."""
    target.mkdir()
    for entry in walk(frozen):
        if entry.is_folder:
            (target / entry.path).mkdir()
        elif entry.is_link:
            (target / entry.path).symlink_to(os.readlink(entry.place, dir_fd=entry.folder))
        else:
            entry.copy_to(target / entry.path)


def too_deep(entry: FolderEntry) -> bool:
    """Such things come of a folder that was copied into itself. They are left out, and the rest is still graded."""
    path = os.fsencode(entry.path)
    return path.count(b"/") >= MAX_LEVELS or len(path) > MAX_PATH_BYTES


def _within_limits(source: Path, limit_mb: int, skip: Skip) -> Iterator[tuple[str, FolderEntry]]:
    def left_out(entry: FolderEntry) -> bool:
        path = source / entry.path
        return entry.name in _SKIPPED or too_deep(entry) or skip(path) or os.path.isfile(path / "pyvenv.cfg")

    size = 0
    try:
        for count, entry in enumerate(walk(source, skip=left_out)):
            name, size = entry.path, size + entry.is_file * entry.status.st_size
            if size > limit_mb * 2**20 or count >= MAX_FILES:
                raise Failure(f"is over the limit of {limit_mb:,} MB or {MAX_FILES:,} files")
            yield name, entry
    except OSError as error:
        raise _blamed(error, error.filename) from None


def _file(entry: FolderEntry, target: Path | None) -> bytes:
    try:
        stream = entry.open()
    except OSError as error:
        raise _blamed(error, entry.path) from None
    digest = hashlib.sha256()
    with stream, open(target or os.devnull, "wb") as sink:
        while chunk := stream.read(2**20):
            digest.update(chunk)
            sink.write(chunk)
    if target:
        target.chmod(0o755 if entry.is_executable else 0o644)
    return digest.digest()


def _end_inside(source: Path, name: str) -> str | None:
    """Where a link leads, from its own folder, unless that is outside `source`."""
    try:
        end = Path(os.path.realpath(source / name))
    except (OSError, RecursionError):
        return None
    relative = os.path.relpath(end, (source / name).parent)
    return relative if end.is_relative_to(source) and len(os.fsencode(relative)) <= MAX_PATH_BYTES else None


def _blamed(error: OSError, name: str) -> Exception:
    return Failure("cannot be copied", f"{name}: {error.strerror}") if error.errno in _OWN_ERRORS else error


def _marks(root: Path) -> Iterator[tuple[str, tuple[int, int, int]]]:
    for entry in walk(root, skip=lambda entry: entry.name in _SKIPPED):
        name, status, is_file = entry.path, entry.status, entry.is_file
        if len(name) > 2 * MAX_PATH_BYTES:
            raise OSError(errno.ENAMETOOLONG, os.strerror(errno.ENAMETOOLONG), str(root))
        yield name, (stat.S_IFMT(status.st_mode), is_file * status.st_size, is_file * status.st_mtime_ns)


def fingerprint(root: Path) -> Fingerprint:
    return dict(_marks(root))


def unchanged(root: Path, before: Fingerprint) -> bool:
    count = 0
    try:
        for name, mark in _marks(root):
            if before.get(name) != mark:
                return False
            count += 1
    except OSError:
        return False
    return count == len(before)


def clear_place(root: Path, name: str, remove: Callable[[Path], None]) -> Path:
    """Make room for `name` under `root`, following none of the links that untrusted code may have put in the way."""
    path = root
    *folders, last = name.split("/")
    for folder in folders:
        path /= folder
        if path.is_symlink() or path.is_file():
            path.unlink()
        path.mkdir(exist_ok=True)
    path /= last
    if path.is_symlink() or path.is_file():
        path.unlink()
    elif path.exists():
        remove(path)
    return path
