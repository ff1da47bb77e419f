"""Change files of the code under test between sessions, so that one warm worker serves many mutants."""

from __future__ import annotations

from pathlib import Path


def edit(originals: dict[str, bytes | None], files: dict[str, str]) -> None:
    """Undo the last edit, whose `originals` were kept, and make this one."""
    while originals:
        _write(*originals.popitem())
    for name, text in files.items():
        originals[name] = Path(name).read_bytes() if Path(name).is_file() else None
        _write(name, text.encode())


def _write(name: str, content: bytes | None) -> None:
    path = Path(name)
    # Bytecode is told from its source by size and by whole seconds, which two mutants may share.
    for compiled in (path.parent / "__pycache__").glob(f"{path.stem}.*"):
        compiled.unlink()
    if content is None:
        path.unlink()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
