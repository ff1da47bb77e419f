"""Whether what was installed is what the wheels held. An installer's cache can lose files too."""

import base64
import csv
import posixpath
from collections import defaultdict
from pathlib import Path

from graphgen.sandbox.inventory import Inventory


def as_recorded(folder: Path, files: Inventory) -> bool:
    """Every file that a RECORD lists is there, with a hash that one gives it. Two wheels may hold the same file."""
    hashes: dict[str, set[str]] = defaultdict(set)
    for record in folder.glob("lib/*/site-packages/*.dist-info/RECORD"):
        site = record.parents[1].relative_to(folder).as_posix()
        for row in csv.reader(record.read_text("utf-8", "replace").splitlines()):
            if len(row) > 1 and row[1].startswith("sha256=") and not row[0].startswith("../"):
                hashes[posixpath.normpath(f"{site}/{row[0]}")].add(row[1].removeprefix("sha256=").rstrip("="))
    return all(name in files and not known.isdisjoint(_spellings(files[name].sha256)) for name, known in hashes.items())


def _spellings(sha256: str) -> tuple[str, str]:
    """Some build tools write hexadecimal digits, against the standard."""
    return sha256, base64.urlsafe_b64encode(bytes.fromhex(sha256)).decode().rstrip("=")
