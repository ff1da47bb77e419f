"""Copy a folder out of a box that may still be running."""

from collections.abc import Collection
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.files.walking import FolderEntry, walk

_MOST_MB = 1024
_MOST_FILES = 20_000
_MOST_LEVELS = 32


def take_folder(workdir: Path, name: str, into: Path, only: Collection[str] | None = None) -> list[Path]:
    """Copy `workdir/name`, without hidden files and empty folders. Returns the links and such that were left out."""

    def unwanted(entry: FolderEntry) -> bool:
        unasked = only is not None and entry.path == entry.name and entry.name not in only
        return unasked or entry.name.startswith(".") or entry.name == "__pycache__"

    into.mkdir(parents=True, exist_ok=True)
    if (workdir / name).is_symlink() or not (workdir / name).is_dir():
        raise GraphgenError(f"there is no folder called {name}", where=str(into), fix="Put your work there.")
    left_out, size = list[Path](), 0
    entries = walk(workdir / name, skip=unwanted, unreadable=lambda entry: left_out.append(into / entry.path))
    for count, entry in enumerate(entries, 1):
        target, size = into / entry.path, size + entry.status.st_size
        if count > _MOST_FILES or size > _MOST_MB * 2**20 or entry.path.count("/") > _MOST_LEVELS:
            limits = f"{_MOST_FILES:,} files, {_MOST_MB:,} MB or {_MOST_LEVELS} levels of folders"
            raise GraphgenError(f"this is over the limit of {limits}", where=str(target), fix="Remove some.")
        if entry.is_file and _can_open(entry):
            target.parent.mkdir(parents=True, exist_ok=True)
            entry.copy_to(target)
        elif not entry.is_folder:
            left_out.append(target)
    return sorted(left_out)


def _can_open(entry: FolderEntry) -> bool:
    try:
        entry.open().close()
    except OSError:
        return False
    return True
