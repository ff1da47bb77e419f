"""A repository's files: which there are, their text, and its licence."""

import os
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

LANGUAGES = {
    ".r": "R",
    ".rmd": "R",
    ".jl": "Julia",
    ".m": "MATLAB",
    ".cpp": "C++",
    ".cc": "C++",
    ".c": "C",
    ".java": "Java",
    ".rs": "Rust",
    ".go": "Go",
    ".lua": "Lua",
    ".do": "Stata",
    ".f90": "Fortran",
    ".scala": "Scala",
    ".js": "JavaScript",
}
_LICENCE_FILE = re.compile(r"(?:un)?licen[cs]e|copying", re.I)
_LICENCES = {
    "AGPL-3.0": r"gnu affero general public",
    "LGPL": r"gnu (?:lesser|library) general public",
    "GPL-3.0": r"gnu general public license,? version 3",
    "GPL-2.0": r"gnu general public license,? version 2",
    "Apache-2.0": r"apache license,? version 2",
    "MPL-2.0": r"mozilla public license,? version 2",
    "MIT": r"permission is hereby granted, free of charge|\bmit license",
    "BSD-3-Clause": r"redistribution and use in source and binary.*neither the name",
    "BSD-2-Clause": r"redistribution and use in source and binary",
    "CC-BY-NC": r"attribution-noncommercial",
    "CC-BY": r"creative commons attribution|attribution \d\.0 international",
    "CC0-1.0": r"cc0 1\.0",
    "Unlicense": r"free and unencumbered software",
}
NO_LICENCE = "none"


@dataclass(frozen=True)
class Repository:
    root: Path
    """A frozen copy, with no links and no hidden files."""
    shown: Path
    """Where the user has it."""

    @cached_property
    def files(self) -> frozenset[str]:
        found = (Path(folder, name) for folder, _, names in os.walk(self.root) for name in names)
        return frozenset(path.relative_to(self.root).as_posix() for path in found)

    @cached_property
    def python_folders(self) -> frozenset[str]:
        return frozenset(str(up) for name in self.ending(".py") for up in PurePosixPath(name).parents)

    def ending(self, *suffixes: str) -> list[str]:
        """The shallowest first."""
        return sorted((name for name in self.files if name.lower().endswith(suffixes)), key=_depth)

    def named(self, pattern: str) -> list[str]:
        return sorted((name for name in self.files if re.fullmatch(pattern, base_of(name), re.I)), key=_depth)

    def text(self, name: str) -> str:
        content = (self.root / name).read_bytes()
        # PowerShell's `pip freeze >` writes UTF-16.
        encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        return re.sub(r"\r\n?", "\n", content.decode(encoding, "replace"))

    def other_languages(self) -> list[str]:
        """The commonest first."""
        counts = Counter(LANGUAGES.get(PurePosixPath(name).suffix.lower()) for name in sorted(self.files))
        return [language for language, _ in counts.most_common() if language]

    def facts(self) -> dict[str, Any]:
        """For a graph's `provenance`."""
        return {"name": self.shown.resolve().name, "licence": self.licence()}

    def licence_files(self) -> list[str]:
        found = sorted((name for name in self.files if _LICENCE_FILE.match(base_of(name))), key=_depth)
        return [name for name in found if folder_of(name) in (".", "code", "src")]

    def licence(self) -> str:
        """Its usual short name, `other` for a text that is not recognised, or `none`."""
        texts = [" ".join(self.text(name)[:6000].lower().split()) for name in self.licence_files()]
        found = [
            (hit.start(), name) for name, rule in _LICENCES.items() if texts and (hit := re.search(rule, texts[0]))
        ]
        # A licence may mention others further down.
        return min(found, key=lambda pair: pair[0])[1] if found else "other" if texts else NO_LICENCE


def base_of(name: str) -> str:
    return name.rpartition("/")[2]


def folder_of(name: str) -> str:
    return name.rpartition("/")[0] or "."


def _depth(name: str) -> tuple[int, str]:
    return name.count("/"), name
