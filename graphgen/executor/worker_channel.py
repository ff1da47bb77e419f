"""The host's end of the line to a worker. Whatever comes down it is bounded in size and time, and is only data."""

import builtins
import io
import json
import signal
import threading
import time
from contextlib import suppress
from typing import Any, cast

from graphgen.executor.failure import Failure
from graphgen.executor.inside.channel import END_OF_LOG, Message
from graphgen.sandbox import Process
from graphgen.sandbox.machine import may_be_machine
from graphgen.sandbox.stopwatch import TICK_SECONDS

MAX_VALUE_MB = 64
# Arrays cross in base64, which is a third larger.
_MAX_LINE = MAX_VALUE_MB * 2**20 * 4 // 3 + 4096
_LOG_BYTES = 16_000


class WorkerChannel:
    def __init__(self, process: Process) -> None:
        self.process = process
        self._in = io.BufferedWriter(cast(io.RawIOBase, process.stdin))
        self._out = io.BufferedReader(cast(io.RawIOBase, process.stdout), 2**16)
        self._stopwatch = process.stopwatch()
        self._deadline: tuple[float, float] | None = None
        """By the wall clock and by the stopwatch. Both must pass."""
        self._late = self._busy = False
        self._log = bytearray()
        self._log_ended = threading.Event()
        self.stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()
        threading.Thread(target=self._drain, daemon=True).start()

    @property
    def seconds_used(self) -> float:
        """The box's own time in all exchanges so far."""
        return self._stopwatch.seconds

    def exchange(self, message: Message | None, seconds: float) -> Message:
        """Send, and wait for the answer. If none comes within `seconds` of its own time, the box is stopped."""
        stalled = self._stopwatch.stalled
        self._deadline, self._busy = (time.monotonic() + seconds, self.seconds_used + seconds), True
        try:
            if message is not None:
                self._in.write(json.dumps(message).encode() + b"\n")
                self._in.flush()
            line = self._out.readline(_MAX_LINE)
        except (OSError, ValueError):
            line = b""
        finally:
            self._deadline = None
        reply = _parse(line)
        if reply is None or "died" in reply:
            self.stop()
            raise self._failure(line, reply, seconds, self._stopwatch.stalled - stalled)
        return reply

    def ask(self, message: Message | None, seconds: float) -> Any:
        return value_of(self.exchange(message, seconds))

    def take_log(self) -> str:
        """What was printed since the last time: its beginning and its end, if it was long."""
        self._log_ended.wait(0.5)
        self._log_ended.clear()
        log, self._log = self._log, bytearray()
        return log.replace(END_OF_LOG, b"").decode(errors="replace")

    def stop(self) -> None:
        self.stopped.set()
        self.process.stop()

    def close(self) -> None:
        self.stop()
        for stream in (self._in, self._out):
            with suppress(OSError, ValueError):
                stream.close()

    def _failure(self, line: bytes, reply: Message | None, seconds: float, stalled: float) -> Failure:
        if self.process.exceeded:
            return Failure(self.process.exceeded, timed_out=self._late)
        if self._late:
            suspect = may_be_machine(stalled_share=stalled / max(seconds, TICK_SECONDS))
            return Failure(f"took longer than {seconds:.3g} s", timed_out=True, suspect=suspect)
        if len(line) >= _MAX_LINE:
            return Failure(f"returned a value over the limit of {MAX_VALUE_MB} MB")
        if reply is None and line.endswith(b"\n"):
            return Failure("returned something that is not data")
        signals = {-number: number.name for number in signal.Signals}
        status = reply["died"] if reply else None
        if type(status) is int and status in signals:
            return Failure(f"crashed ({signals[status]})", suspect=may_be_machine(signal=-status))
        return Failure("ended its process", suspect=True)

    def _watch(self) -> None:
        while not self.stopped.wait(TICK_SECONDS):
            deadline = self._deadline
            if not (self._busy or deadline):
                self._stopwatch.skip()
                continue
            self._busy = deadline is not None
            self._stopwatch.tick(waiting=deadline is not None)
            if deadline and deadline is self._deadline and time.monotonic() > deadline[0]:
                self._late = self.seconds_used > deadline[1]
            if self._late:
                self.stop()

    def _drain(self) -> None:
        with suppress(OSError, ValueError), self.process.stderr as stream:
            while chunk := stream.read(2**16):
                log = self._log
                log += chunk
                ended = END_OF_LOG in log[-len(chunk) - len(END_OF_LOG) :]
                if len(log) > 2 * _LOG_BYTES:
                    log[_LOG_BYTES:-_LOG_BYTES] = b"\n[...]\n"
                if ended:
                    self._log_ended.set()
        self._log_ended.set()


def _parse(line: bytes) -> Message | None:
    try:
        reply = json.loads(line) if line.endswith(b"\n") else None
    except (ValueError, RecursionError):
        return None
    return reply if isinstance(reply, dict) else None


def raised_in(reply: Message) -> Failure | None:
    if "raised" not in reply:
        return None
    # The name is shown to solvers, so it is one of Python's own and not a text that the code chose.
    found = getattr(builtins, str(reply["raised"]), None)
    kind = found if isinstance(found, type) and issubclass(found, BaseException) else None
    message = f"{reply.get('message', '')!s:.2000}"
    return Failure(
        f"raised {kind.__name__ if kind else 'an exception'}",
        f"{reply.get('trace', '')!s:.8000}{message}",
        raised=kind or BaseException,
        suspect=kind is KeyboardInterrupt or may_be_machine(said=message),
    )


def value_of(reply: Message) -> Any:
    if failure := raised_in(reply):
        raise failure
    if "value" not in reply:
        raise Failure("returned something that is not data")
    return reply["value"]
