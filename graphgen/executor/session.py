"""A conversation with one process of a program, which gives the answers that a cold process would."""

import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphgen.executor.failure import Failure
from graphgen.executor.inside.channel import Message
from graphgen.executor.worker_channel import raised_in, value_of
from graphgen.executor.workers import StaleImports, WorkerPool


class SessionChannel:
    """If its worker's imports turn out stale, it moves to a fresh one and says there all that it has said."""

    def __init__(self, pool: WorkerPool, module: str | None, seconds: float) -> None:
        self._pool, self._module, self._seconds = pool, module, seconds
        self._said: list[tuple[Message, float]] = []
        self.worker = pool.open(module, seconds)

    @property
    def stopped(self) -> threading.Event:
        return self.worker.line.stopped

    @property
    def seconds_used(self) -> float:
        return self.worker.line.seconds_used

    def exchange(self, message: Message, seconds: float) -> Message:
        """Raises the code's Failure if no answer comes, and GraderError for what the machine did."""
        if self.worker.used:
            self._said.append((message, seconds))
        try:
            return self._exchange(message, seconds)
        except StaleImports:
            self._pool.retire(self.worker)
            self.worker = self._pool.open(self._module, self._seconds, fresh=True)
            said, self._said = self._said, []
            return [self._exchange(*each) for each in said][-1]

    def ask(self, message: Message, seconds: float) -> Any:
        return value_of(self.exchange(message, seconds))

    def stop(self) -> None:
        self.worker.line.stop()

    def _exchange(self, message: Message, seconds: float) -> Message:
        try:
            reply = self.worker.exchange(message, seconds)
        except Failure as failure:
            self.worker.examine(failure)
            raise
        if raised := raised_in(reply):
            self.worker.examine(raised)
        return reply


@dataclass(frozen=True)
class Session:
    """A process of its own, in a folder as it was frozen. Calls within one session share its state."""

    line: SessionChannel
    seconds: float

    @property
    def workdir(self) -> Path:
        return self.line.worker.box.workdir

    def exchange(self, message: Message) -> Message:
        return self.line.exchange(message, self.seconds)

    def ask(self, op: str, **fields: Any) -> Any:
        return value_of(self.exchange({"op": op, **fields}))
