"""What every kind of data offers, and the cache that they all keep their folders in."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from graphgen.data.mounts import Mounts
from graphgen.downloads.store import Supply, caching
from graphgen.files import cache_folder
from graphgen.model.environment import Versions
from graphgen.sandbox.inventory import Inventory, kept, mark_of

E = TypeVar("E")

_WATCHED_FILES = 1000
"""A data set may hold millions of files, and a warm run must not pay for each."""

Code = Callable[[str], str]
"""Marks text as code."""


@dataclass(frozen=True)
class DataSource(Generic[E]):
    mount: Callable[[Sequence[E], Versions, Supply], Mounts]
    """Is given all of a graph's entries of this kind."""
    describe: Callable[[E, Code], str]
    """A sentence that tells a solver what an entry is, and where."""


def cached_folder(what: str, key: object, fill: Callable[[Path], Inventory]) -> Path:
    """The folder for `key`, which is made and filled only if it is not there and whole."""

    def make(_: object) -> Inventory:
        folder.mkdir()
        return fill(folder)

    with caching(what):
        folder = cache_folder("mounts").resolve() / hashlib.sha256(json.dumps(key).encode()).hexdigest()[:20]
        return kept(folder, make, _WATCHED_FILES)


def link_files(folder: Path, files: Iterable[tuple[str, Path]]) -> Inventory:
    """Give files of the store, which are named by their hashes, their own names. They take no more space."""
    marks = {}
    for name, stored in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(stored, folder / name)
        except OSError:  # Some file systems have no hard links.
            shutil.copyfile(stored, folder / name)
        marks[name] = mark_of(folder / name, stored.name)
    return marks
