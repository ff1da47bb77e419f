"""Run one command in a box to its end, with limits on time and output."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO

from graphgen.sandbox.interface import Box, Process, Sandbox
from graphgen.sandbox.machine import may_be_machine, require_sound_machine
from graphgen.sandbox.stopwatch import TICK_SECONDS, Stopwatch

_GAP = b"\n[...]\n"
_LAST_WORDS = 4000


@dataclass(frozen=True)
class Completed:
    status: int | None
    """None if it ran out of time."""
    stdout: str
    stderr: str
    timed_out: bool = False
    exceeded: str | None = None
    """The quota that it was stopped for, in words."""
    truncated: bool = False
    """Whether the middle of an output was dropped."""
    suspect: bool = False
    """It failed in a way that may be the machine's doing, though the program could have brought that about."""


def run_command(
    sandbox: Sandbox,
    box: Box,
    command: Sequence[str],
    *,
    seconds: float,
    stdin: bytes = b"",
    output_limit: int = 1_000_000,
) -> Completed:
    """Run `command` and leave no process behind. Each output keeps its two ends, `output_limit` bytes in all.

    `seconds` is of the box's own time. Whatever the program does is in the result. GraderError means that the sandbox
    did not start, was ended from outside or ran out of disk within its quota.
    """
    process = sandbox.start(box, command)
    out, err = _Ends(output_limit), _Ends(output_limit)
    stopwatch = process.stopwatch()
    pumps = [
        threading.Thread(target=_feed, args=(process.stdin, stdin), daemon=True),
        threading.Thread(target=out.drain, args=(process.stdout,), daemon=True),
        threading.Thread(target=err.drain, args=(process.stderr,), daemon=True),
    ]
    try:
        for pump in pumps:
            pump.start()
        status = _wait(process, stopwatch, seconds)
    finally:
        process.stop()
    for pump in pumps:
        pump.join()
    stdout, stderr = out.text(), err.text()
    said = stdout[-_LAST_WORDS:] + stderr[-_LAST_WORDS:]
    require_sound_machine(process, box, said)
    if status is None:
        suspect = may_be_machine(stalled_share=stopwatch.stalled / max(seconds, TICK_SECONDS))
    else:
        suspect = status != 0 and not process.exceeded and may_be_machine(signal=status - 128, said=said)
    return Completed(status, stdout, stderr, status is None, process.exceeded, out.cut or err.cut, suspect)


def _wait(process: Process, stopwatch: Stopwatch, seconds: float) -> int | None:
    started = time.monotonic()
    while (status := process.wait(min(TICK_SECONDS, seconds))) is None:
        stopwatch.tick()
        if min(stopwatch.seconds, time.monotonic() - started) >= seconds:
            return None
    return status


def _feed(pipe: IO[bytes], content: bytes) -> None:
    rest = memoryview(content)
    with suppress(OSError), pipe:  # A program need not read its input.
        while rest:
            rest = rest[pipe.write(rest) :]


class _Ends:
    """The start and the end of a stream: a traceback comes last."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.kept = bytearray()
        self.cut = False

    def drain(self, pipe: IO[bytes]) -> None:
        middle = self.limit // 2
        with pipe:
            while chunk := pipe.read(1 << 16):
                self.kept += chunk
                if len(self.kept) > self.limit:
                    del self.kept[middle : middle + len(self.kept) - self.limit]
                    self.cut = True

    def text(self) -> str:
        if self.cut and self.limit > 4 * len(_GAP):
            self.kept[self.limit // 2 : self.limit // 2 + len(_GAP)] = _GAP
        return self.kept.decode(errors="replace")
