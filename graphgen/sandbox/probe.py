"""Find out whether a Linux sandbox works here, by starting a box."""

import platform
import sys
import tempfile
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox.command import run_command
from graphgen.sandbox.interface import Box, Runtime, Sandbox
from graphgen.sandbox.seccomp import MACHINES


def wrong_platform() -> str | None:
    if sys.platform == "linux" and platform.machine() in MACHINES and sys.maxsize > 2**32:
        return None
    return "It needs 64-bit Linux on x86 or Arm."


def trial(sandbox: Sandbox, image: str | None = None) -> str | None:
    """What went wrong in a trial start, if anything did. A passing fault must not change which sandbox a run gets."""
    return _try(sandbox, image) and _try(sandbox, image)


def _try(sandbox: Sandbox, image: str | None) -> str | None:
    with tempfile.TemporaryDirectory(prefix="graphgen-") as folder:
        workdir, runtime = Path(folder, "work"), Path(folder, "runtime")
        workdir.mkdir()
        runtime.mkdir()
        try:
            done = run_command(sandbox, Box(workdir, Runtime(runtime, {}, image)), ["touch", "trial"], seconds=60)
        except GraderError as error:
            return error.message
    return None if done.status == 0 else f"a trial program failed: {done.stderr.strip()}"
