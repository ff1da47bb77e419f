"""Change files of the code under test between sessions, so that one warm worker serves many mutants."""

from __future__ import annotations

import shutil
from pathlib import Path


def edit(originals: dict[Path, bytes | None], files: dict[str, str]) -> None:
    """Undo the last edit, and make this one. `originals` has None for each file or folder that an edit added."""
    while originals:
        _write(*originals.popitem())
    for name, text in files.items():
        path = Path(name)
        originals.update((folder, None) for folder in reversed(path.parents) if not folder.exists())
        originals[path] = path.read_bytes() if path.is_file() else None
        _write(path, text.encode())


def _write(path: Path, content: bytes | None) -> None:
    # Bytecode is told from its source by size and by whole seconds, which two mutants may share.
    for compiled in (path.parent / "__pycache__").glob(f"{path.stem}.*"):
        compiled.unlink()
    if content is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    elif path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
