"""A first run of a command, reported in full to the drafter."""

import ast
import json
import linecache
import math
import os
import traceback
from typing import Any

from . import flags, running, tree
from .absent import PackageNeeded
from .network import DownloadAttempted

_MOST_NUMBERS = 5000
_HUB_NAMES = ("repo_id", "pretrained_model_name_or_path", "path_or_repo_id", "model_name_or_path")


def probe(steps: list[dict[str, Any]], values: dict[str, Any], seed: int, seconds: float) -> str:
    outcome = running.attempt([running.Script(**step) for step in steps], values, seed, seconds)
    finite = [(name, number) for name, number in outcome.numbers.items() if math.isfinite(number.value)]
    report = {
        "numbers": {name: vars(number) for name, number in finite[-_MOST_NUMBERS:]},
        "parameters": flags.seen,
        "statements": outcome.statements,
        "seconds": outcome.seconds,
        "read": outcome.read,
        "configurations": [name for name in outcome.read if os.path.basename(name) in flags.configurations],
        "written": outcome.written[:200],
        "output": outcome.output[-1500:],
    }
    return json.dumps(report | ({"stop": _stop(outcome.error)} if outcome.error else {}))


def _stop(error: BaseException) -> dict[str, Any]:
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(frame, line) for frame, line in frames if tree.is_authors(frame.f_globals)]
    kind, subject = _cause(error, [frame for frame, _ in frames])
    found = {"kind": kind, "subject": subject, "message": f"{type(error).__name__}: {error}"[:600]}
    if own:
        # The timer may stop a loop at an instruction that belongs to no line.
        file, line = own[-1][0].f_code.co_filename, own[-1][1] or 0
        text = linecache.getline(file, line).strip().removeprefix("import _harness.adapt; ")
        found |= {"file": os.path.relpath(file, tree.ROOT), "line": text[:120]}
    return found


def _cause(error: BaseException, frames: list[Any]) -> tuple[str, str]:
    """Its kind, and the package, address or file that it is about."""
    if isinstance(error, DownloadAttempted) and str(error).startswith(("hub-", "library-dataset:")):
        return str(error).partition(":")[0], str(error).partition(":")[2]
    for frame in frames:
        library, names = frame.f_globals.get("__name__", "").partition(".")[0], frame.f_locals
        if library == "datasets" and frame.f_code.co_name == "load_dataset":
            return "hub-dataset", str(names.get("path"))
        hub = next((names[key] for key in _HUB_NAMES if isinstance(names.get(key), str)), None)
        if hub and isinstance(error, (OSError, DownloadAttempted)) and not tree.is_authors(frame.f_globals):
            return "hub-model", hub
    if isinstance(error, (running.OutOfTime, DownloadAttempted, PackageNeeded)):
        kind = (
            "time"
            if isinstance(error, running.OutOfTime)
            else "download"
            if type(error) is DownloadAttempted
            else "package"
        )
        return kind, str(error)
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return "package", error.name
    if isinstance(error, OSError) and (isinstance(error, FileNotFoundError) or "not found" in str(error)):
        return "file", str(error.filename or _quoted(str(error)))
    if isinstance(error, SystemExit):
        return "exit", ""
    loading = any(
        frame.f_code.co_name == "<module>" and "site-packages" in frame.f_code.co_filename for frame in frames
    )
    return "library" if loading or isinstance(error.__cause__ or error, ImportError) else "error", ""


def _quoted(message: str) -> str:
    word = message.removesuffix(" not found.").rpartition(": ")[2]
    return str(ast.literal_eval(word)) if word[:1] == "'" == word[-1:] and word.count("'") == 2 else word
