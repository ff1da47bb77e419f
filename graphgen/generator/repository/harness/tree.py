"""The authors' files: a scratch copy to run in, and paths that were written for another machine."""

import builtins
import contextlib
import io
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

_WRITES = os.O_WRONLY | os.O_RDWR
_open = io.open


@dataclass
class Touched:
    """The files of one run."""

    copy: Path
    read: set[str] = field(default_factory=set)
    """As paths in the repository."""
    written: dict[str, None] = field(default_factory=dict)
    """As absolute paths, in the order of their first writing."""


_runs: list[Touched] = []


@cache
def settings() -> dict[str, Any]:
    """What the drafter found out about the code."""
    return dict(json.loads((Path(__file__).parent / "settings.json").read_bytes()))


def is_authors(names: dict[str, Any] | None) -> bool:
    """Whether these are the globals of one of the authors' modules."""
    file = str((names or {}).get("__file__") or "")
    return file.startswith(f"{ROOT}{os.sep}") and not file.startswith(f"{ROOT}{os.sep}_")


def place(name: str) -> str:
    """The `__file__` of a module that was moved from `name`, so that it still finds what lay beside it."""
    (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
    return str(ROOT / name)


@cache
def _files() -> tuple[str, ...]:
    found = []
    for folder, folders, names in os.walk(ROOT, followlinks=True):
        folders[:] = [name for name in folders if name not in ("__pycache__", "_harness", "_drafter")]
        found += [os.path.relpath(os.path.join(folder, name), ROOT) for name in names]
    return tuple(found)


@contextlib.contextmanager
def scratch_copy() -> Iterator[Touched]:
    """A tree of links to the files, so that one run's results are never another's."""
    before, run = os.getcwd(), Touched(Path(tempfile.mkdtemp()).resolve() / "repository")
    for name in _files():
        (run.copy / name).parent.mkdir(parents=True, exist_ok=True)
        (run.copy / name).symlink_to(ROOT / name)
    _runs.append(run)
    try:
        yield run
    finally:
        _runs.pop()
        os.chdir(before)
        shutil.rmtree(run.copy.parent, ignore_errors=True)


def written_files(run: Touched) -> dict[str, Path]:
    """By their paths in the repository. Compiled libraries write without Python's knowing, so the copy is searched."""
    found = (Path(folder, name) for folder, _, names in os.walk(run.copy) for name in sorted(names))
    files = [path for path in dict.fromkeys([*map(Path, run.written), *found]) if path.is_file()]
    return {name: path for path in files if not path.is_symlink() and (name := _name(str(path), run))}


def _name(path: str, run: Touched) -> str | None:
    homes = (home for home in (run.copy, ROOT) if path.startswith(f"{home}{os.sep}") and "__pycache__" not in path)
    return next((os.path.relpath(path, home) for home in homes), None)


def _see(event: str, details: tuple[Any, ...]) -> None:
    if event != "open" or not _runs or not isinstance(details[0], (str, os.PathLike)):
        return
    run, path = _runs[-1], os.path.abspath(details[0])
    if not (name := _name(path, run)):
        return
    if not details[2] & _WRITES:
        if path not in run.written and not name.endswith(".py") and name[0] != "_" and os.path.isfile(path):
            run.read.add(name)
    elif path not in run.written:
        run.written[path] = None
        # Git keeps no empty folders, so those that the authors wrote into are often not there.
        os.makedirs(os.path.dirname(path), exist_ok=True)
        if os.path.islink(path):
            os.unlink(path)
            if not details[2] & os.O_TRUNC and name.endswith((".h5", ".hdf5", ".npy", ".db")):
                shutil.copyfile(ROOT / name, path)


def _found(path: str) -> str:
    """The one file of the repository that a missing path most plausibly means."""
    parts = Path(path.replace("\\", "/")).parts
    for count in range(len(parts), 0, -1):
        tail = os.path.join(*parts[-count:]).lower()
        fitting = [name for name in _files() if f"{os.sep}{name.lower()}".endswith(f"{os.sep}{tail}")]
        fitting = [name for name in fitting if not name.startswith("inputs")] or fitting
        if len(fitting) == 1 and (count > 1 or len(parts) == 1 or os.path.isabs(path)):
            return str(ROOT / fitting[0])
    return path


def _forgiving_open(file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
    try:
        return _open(file, mode, *args, **kwargs)
    except (FileNotFoundError, PermissionError):
        if not isinstance(file, (str, os.PathLike)) or not _called_by_authors():
            raise
        path = os.fspath(file)
        if "r" in mode and (other := _found(path)) != path and not _runs_output(path):
            return _open(other, mode, *args, **kwargs)
        if "r" not in mode and _runs:
            return _open(_runs[-1].copy / os.path.basename(path), mode, *args, **kwargs)
        raise


def _runs_output(path: str) -> bool:
    return bool(_runs) and os.path.abspath(path) in _runs[-1].written


def _called_by_authors() -> bool:
    """A library that looks for its own settings must not be handed the repository's."""
    frame: Any = sys._getframe(2)
    while frame and not is_authors(frame.f_globals):
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return False
        frame = frame.f_back
    return frame is not None


def install() -> None:
    sys.addaudithook(_see)
    builtins.open = io.open = _forgiving_open
