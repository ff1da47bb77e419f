"""Build a folder in the cache once, and notice when it has since lost files or had them changed.

Beside the folder lies its inventory, which is written last. The first line lists what is looked at on every use: a
size and a time cost one system call. The second has every file's hash, for when those differ.
"""

import json
import os
import secrets
import stat
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from graphgen.downloads.mirror import sha256_of
from graphgen.files import write_file
from graphgen.sandbox.leftovers import remove_tree


class FileMark(NamedTuple):
    size: int
    time: int
    sha256: str


Inventory = Mapping[str, FileMark]


@dataclass(frozen=True)
class Damage:
    words: str
    changed: bool = False
    """A file's content was changed, and so was that of every hard link to it."""


def kept(folder: Path, fill: Callable[[Damage], Inventory], watched: int | None = None) -> Path:
    """`folder`, which `fill` makes afresh unless it is whole. `fill` returns the marks that it already knows.

    Each use looks at every folder, which shows a lost file, and at the `watched` largest files (all, if None).
    """
    if damage(folder):
        from filelock import FileLock

        with FileLock(folder.with_suffix(".lock")):
            if found := damage(folder):
                _inventory_file(folder).unlink(missing_ok=True)
                remove_tree(folder)
                try:
                    _record(folder, survey(folder, fill(found)), secrets.token_hex(8), watched)
                except BaseException:
                    remove_tree(folder)
                    raise
    return folder


def build_of(folder: Path) -> str | None:
    """A name that changes whenever the folder is made afresh."""
    with suppress(OSError, ValueError, LookupError, TypeError), _inventory_file(folder).open("rb") as lines:
        return str(json.loads(lines.readline())["build"])
    return None


def damage(folder: Path, build: str | None = None) -> Damage | None:
    """What is wrong with the folder. With `build`, it must still be that one: a box keeps what it mounted.

    With `build`, too, every file is looked at, since a failure is about to be believed.
    """
    try:
        with _inventory_file(folder).open("rb") as lines:
            head = json.loads(lines.readline())
            if build not in (None, head["build"]):
                return Damage("was made afresh by another run")
            looks_whole = all(_stamp(f"{folder}/{name}") == (size, time) for name, size, time in head["stamps"])
            if looks_whole and (build is None or head["watched"] is None):
                return None
            files = {name: FileMark(*mark) for name, mark in json.loads(lines.readline()).items()}
        now = survey(folder, files)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return Damage("has been removed, or has lost its inventory")
    found = _difference(files, now)
    with suppress(OSError):  # The cache may be read-only.
        if found and looks_whole:
            _inventory_file(folder).unlink()  # The next use would not see it otherwise.
        elif not found and not (looks_whole and now == files):  # Only times differ, as after a copy.
            _record(folder, {name: now[name] for name in files}, head["build"], head["watched"])
    return found


def _difference(files: Inventory, now: Inventory) -> Damage | None:
    if name := next((name for name in files if name in now and now[name].sha256 != files[name].sha256), None):
        return Damage(f"has had {name} changed", changed=True)
    if name := next((name for name in files if name not in now), None):
        return Damage(f"has lost {name}")
    return None


def inventory_of(folder: Path) -> Inventory:
    """As it was recorded; empty if it cannot be read."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        listed = json.loads(_inventory_file(folder).read_bytes().splitlines()[1])
        return {name: FileMark(*mark) for name, mark in listed.items()}
    return {}


def survey(folder: Path, known: Inventory) -> dict[str, FileMark]:
    """Every file and link. One that still has its `known` size and time is not hashed again."""
    found, waiting = {}, [""]
    while waiting:
        prefix = waiting.pop()
        with os.scandir(folder / prefix) as entries:
            for entry in entries:
                name = prefix + entry.name
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(f"{name}/")
                elif (mark := known.get(name)) and is_intact(entry.path, mark):
                    found[name] = mark
                else:
                    found[name] = mark_of(entry.path)
    return found


def mark_of(path: str | Path, sha256: str | None = None) -> FileMark:
    status = os.lstat(path)
    content = sha256 or (os.readlink(path) if stat.S_ISLNK(status.st_mode) else sha256_of(path))
    return FileMark(status.st_size, status.st_mtime_ns, content)


def is_intact(path: str | Path, mark: FileMark) -> bool:
    return _stamp(path) == mark[:2]


def _stamp(path: str | Path) -> tuple[int, int] | None:
    try:
        status = os.lstat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _record(folder: Path, files: Inventory, build: str, watched: int | None) -> None:
    folders = {name.rpartition("/")[0] for name in files} | {""}
    largest = sorted(files, key=lambda name: -files[name].size)[:watched]
    stamps = [(name, *(_stamp(folder / name) or (0, 0))) for name in sorted(folders)]
    stamps += [(name, *files[name][:2]) for name in largest]
    head = {"build": build, "watched": watched, "stamps": stamps}
    write_file(_inventory_file(folder), f"{json.dumps(head)}\n{json.dumps(files)}\n")


def _inventory_file(folder: Path) -> Path:
    return folder.with_suffix(".inventory")
