"""Run a test script as `python SCRIPT` would, in a copy of its folder with the files under test put in."""

from __future__ import annotations

import contextlib
import gc
import os
import runpy
import shutil
import sys
import tempfile
import traceback
import unittest
from collections.abc import Iterator
from typing import IO, Any, Literal

from .guard import Guard
from .kernels import keep_kernels, kernels_in, offer_kernels
from .replay import Replay

# ResearchCodeBench fails a script that prints any of these, whatever its exit status.
_ALARMS = (b"Error:", b"Exception:", b"Traceback", b"failed")
_TAIL_BYTES = 6000

Mode = Literal["plain", "record", "replay"]


def run_script(
    script: str,
    file: str,
    text: str,
    others: dict[str, str] | None = None,
    guarded: dict[str, Any] | None = None,
    mode: Mode = "plain",
    recording: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """`others` are more files, by path. Those in `guarded` are kept in memory, and these functions of theirs watched.

    A replay is given the `recording`: the `calls` and `kernels` that a run in the mode `record` returned.
    All paths are from the working directory, which is left as it was so that the worker can be used again.
    """
    # Scanning the libraries' objects would make this fork copy every page of them.
    gc.freeze()
    home, counts = os.path.dirname(script) or ".", _count_tests()
    scratch = tempfile.mkdtemp()
    try:
        copy = os.path.join(scratch, "problem")
        shutil.copytree(home, copy, symlinks=True)
        replaced = os.path.join(copy, os.path.relpath(file, home))
        guard, files = Guard(replaced), {**(others or {}), file: text}
        inner = {path: os.path.relpath(path, home) for path in files}
        os.chdir(copy)
        for path, content in files.items():
            os.makedirs(os.path.dirname(inner[path]) or ".", exist_ok=True)
            with open(inner[path], "w", encoding="utf-8") as stream:
                stream.write(
                    guard.hide(inner[path], content, guarded[path]) if guarded and path in guarded else content
                )
        kernels, left = os.path.join(scratch, "kernels"), {}
        with open(os.path.join(scratch, "output"), "w+b") as output:
            if mode == "record":
                keep_kernels(kernels)
                replay = Replay(replaced, output.fileno(), None)
            elif mode == "replay" and recording:
                offer_kernels(kernels, recording["kernels"])
                Replay(replaced, output.fileno(), recording["calls"])
            with _printing_to(output):
                ended_well = _run(copy, os.path.basename(script), replaced)
            output.seek(0)
            alarmed = any(alarm in line for line in output for alarm in _ALARMS)
            output.seek(max(0, output.tell() - _TAIL_BYTES))
            tail = output.read().decode(errors="replace")
        if mode == "record":
            left = {"calls": replay.recorded, "kernels": kernels_in(kernels)}
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    ending = {"ended_well": ended_well, "alarmed": alarmed, "output": tail, "trespasses": guard.trespasses()}
    return {**ending, **counts, "recording": left}


def _run(folder: str, script: str, replaced: str) -> bool:
    sys.path[0], sys.argv[:], sys.dont_write_bytecode = folder, [script], True
    # In a fresh process the folder's own modules would come before a library of the same name.
    own = {name.removesuffix(".py") for name in os.listdir() if name.endswith(".py") or _is_package(name)}
    for name in [name for name in sys.modules if name.partition(".")[0] in own]:
        del sys.modules[name]
    try:
        runpy.run_path(os.path.join(folder, script), run_name="__main__")
    except SystemExit as exit:
        frames = traceback.walk_tb(exit.__traceback__)
        return not exit.code and all(frame.f_code.co_filename != replaced for frame, _ in frames)
    except BaseException:
        traceback.print_exc()
        return False
    return True


def _is_package(name: str) -> bool:
    return os.path.isfile(os.path.join(name, "__init__.py"))


def _count_tests() -> dict[str, int]:
    """Counts that follow every run of unittest from now on."""
    counts, run = {"ran": 0, "skipped": 0}, unittest.TextTestRunner.run

    def counted(runner: Any, test: Any) -> Any:
        result = run(runner, test)
        counts["ran"] += result.testsRun
        counts["skipped"] += len(result.skipped)
        return result

    unittest.TextTestRunner.run = counted  # type: ignore[method-assign, assignment]
    return counts


@contextlib.contextmanager
def _printing_to(output: IO[bytes]) -> Iterator[None]:
    streams, log = (sys.stdout, sys.stderr), os.dup(2)
    for descriptor in (1, 2):
        os.dup2(output.fileno(), descriptor)
    try:
        yield
    finally:
        for descriptor, stream in enumerate(streams, 1):
            with contextlib.suppress(Exception):
                stream.flush()
            os.dup2(log, descriptor)
