"""Read a submission's requirements.txt, as people and `pip freeze` write it."""

import codecs
import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox import read_file
from graphgen.sandbox.installer import plain_requirement

NAME = "requirements.txt"
MOST_REQUIREMENTS = 300
_MOST_BYTES = 1 << 20
_MOST_FILES = 20
_MOST_NOTES = 20


@dataclass(frozen=True)
class Requirements:
    packages: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    """On the lines that were passed over."""


def read_requirements(folder: Path, within: str = "") -> Requirements:
    """The file is untrusted: it can name packages, and never where they come from."""
    packages: dict[str, None] = {}
    first = posixpath.join(within, NAME)
    notes, files = [], [first] if os.path.lexists(folder / first) else []
    for name in files:
        try:
            content = read_file(folder, name, _MOST_BYTES)
        except OSError as error:
            notes.append(f"{name} cannot be read: {error.strerror}.")
            continue
        for number, line in _lines(content):
            if len(packages) == MOST_REQUIREMENTS or len(notes) >= _MOST_NOTES:
                notes.append(f"{name}:{number}: the rest is passed over, as there is too much.")
                break
            if included := re.fullmatch(r"(?:-r|--requirement)[\s=]*(\S+)", line):
                other = posixpath.normpath(posixpath.join(posixpath.dirname(name), included[1]))
                files += [other] if other not in files and len(files) < _MOST_FILES else []
                continue
            try:
                packages[plain_requirement(re.sub(r"\s--hash[=\s]\S+", "", line))] = None
            except GraderError:
                notes.append(f"{name}:{number}: passed over, since only a package's name and versions may be given.")
    return Requirements(tuple(packages), tuple(notes))


def _lines(content: bytes) -> Iterator[tuple[int, str]]:
    # PowerShell saves the output of `pip freeze` as UTF-16.
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    parts: list[str] = []
    for number, line in enumerate([*content.decode(encoding, "replace").splitlines(), ""], 1):
        line = re.sub(r"(?:^|\s)#.*", "", line).strip()
        parts.append(line.removesuffix("\\"))
        if not line.endswith("\\"):
            if whole := " ".join(" ".join(parts).split()):
                yield number - len(parts) + 1, whole
            parts = []
