"""A sandbox that remembers what it has started, so that another thread can end it."""

import threading
import weakref
from collections.abc import Sequence
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox.interface import Box, Process, Sandbox


class Stoppable:
    def __init__(self, sandbox: Sandbox) -> None:
        self.name = sandbox.name
        self._sandbox = sandbox
        self._lock = threading.Lock()
        self._started: weakref.WeakSet[Process] = weakref.WeakSet()
        self._stopped = False

    def unavailable(self) -> str | None:
        return self._sandbox.unavailable()

    def inside(self, path: Path) -> str:
        return self._sandbox.inside(path)

    def start(self, box: Box, command: Sequence[str]) -> Process:
        process = self._sandbox.start(box, command)
        with self._lock:
            if not self._stopped:
                self._started.add(process)
                return process
        process.stop()
        raise GraderError("the run was stopped")

    def interrupt(self) -> None:
        """End what is running now."""
        with self._lock:
            started = list(self._started)
        for process in started:
            process.stop()

    def stop(self) -> None:
        """End what is running, and start nothing more."""
        with self._lock:
            self._stopped = True
        self.interrupt()
