"""A digest of graphgen's own files, by which a cache knows that other code worked out what it holds."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
_NOT_CODE = ("__pycache__", "_graphs", "_papers")


@cache
def code_digest(without: tuple[str, ...] = (), package: Path = _PACKAGE) -> str:
    """Of Python's version and every file in the package. `without` names top-level folders to leave out."""
    digest = hashlib.sha256(sys.version.encode())
    for folder, subfolders, files in os.walk(package):
        place = folder.removeprefix(str(package))
        subfolders[:] = sorted(name for name in subfolders if name not in _NOT_CODE and (place or name not in without))
        for name in sorted(files):
            with open(os.path.join(folder, name), "rb") as file:
                digest.update(os.fsencode(f"{place}/{name}\0") + hashlib.sha256(file.read()).digest())
    return digest.hexdigest()
