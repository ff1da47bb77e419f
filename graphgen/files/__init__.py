"""Where graphgen keeps its cache, and writes that happen whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from graphgen.errors import GraphgenError


def cache_folder(name: str) -> Path:
    """One part of the cache, under `GRAPHGEN_CACHE` or the platform's usual place."""
    folder = Path(os.environ.get("GRAPHGEN_CACHE") or platformdirs.user_cache_dir("graphgen")).absolute() / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def write_file(path: Path, content: str | bytes) -> None:
    """Replace `path` in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _beside(path)
    try:
        draft.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """Yield a folder to fill, which becomes `path` only if the block ends well. Never overwrites."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise GraphgenError("this already exists", where=str(path), fix="Choose another place, or remove it first.")
    path = path.resolve()
    draft = _beside(path)
    draft.mkdir(parents=True)
    try:
        yield draft
        if path.exists():
            path.rmdir()
        draft.rename(path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
