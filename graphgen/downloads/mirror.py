"""Find files by their hash in local folders, whatever they are called there."""

import hashlib
import json
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.files import cache_folder


def sha256_of(path: str | Path) -> str:
    with open(path, "rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def mirrors(folders: Iterable[str | Path] = ()) -> tuple["Mirror", ...]:
    """These folders, and then those in GRAPHGEN_MIRROR."""
    named = filter(None, os.environ.get("GRAPHGEN_MIRROR", "").split(os.pathsep))
    return tuple(Mirror(Path(folder).expanduser().resolve()) for folder in (*folders, *named))


class Mirror:
    """A file is hashed when a search first reaches it, and not again while its size and time stay the same."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find(self, sha256: str, name: str = "") -> Path | None:
        """`name` is what the file is likely to be called."""
        for path in [path for path, (*_, found) in self._index.items() if found == sha256]:
            if self.hash_of(path) == sha256:
                return Path(path)
        likely = (name, sha256)
        ordered = sorted(self.files, key=lambda path: path.rpartition(os.sep)[2] not in likely)
        return next((Path(path) for path in ordered if self.hash_of(path) == sha256), None)

    def hash_of(self, path: str) -> str | None:
        """None for what is not a readable file."""
        try:
            status = os.stat(path)
            if not stat.S_ISREG(status.st_mode):
                return None
            marks = (status.st_size, status.st_mtime_ns, status.st_ino)
            if (known := self._index.get(path)) and known[:3] == marks:
                return known[3]
            self._index[path] = entry = (*marks, sha256_of(path))
        except OSError:
            return None
        with suppress(OSError), self._index_file.open("a", encoding="ascii") as index:
            index.write("\n" + json.dumps([path, *entry]))
        return entry[3]

    @cached_property
    def files(self) -> list[str]:
        if not self.folder.is_dir():
            fix = "Correct GRAPHGEN_MIRROR or --from."
            raise GraderError("this mirror is not a folder", where=str(self.folder), fix=fix)
        return list(_files_under(self.folder))

    @cached_property
    def _index_file(self) -> Path:
        return cache_folder("mirrors") / f"{hashlib.sha256(bytes(self.folder)).hexdigest()[:20]}.jsonl"

    @cached_property
    def _index(self) -> dict[str, tuple[int, int, int, str]]:
        index = {}
        with suppress(FileNotFoundError):
            for line in self._index_file.read_bytes().splitlines():
                with suppress(ValueError, TypeError):  # A line that was cut short costs one more hashing.
                    path, size, time, inode, sha256 = json.loads(line)
                    index[path] = (size, time, inode, sha256)
        return index


def _files_under(top: Path) -> Iterator[str]:
    """Links are followed, since a cluster's data folder is often made of them, but no folder is entered twice."""
    seen = set()
    for folder, below, names in os.walk(top, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            below.clear()
            continue
        seen.add(real)
        below[:] = sorted(name for name in below if name != ".git")
        yield from (os.path.join(folder, name) for name in sorted(names))
