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

MAX_VALUE_MB = 64
# Arrays cross in base64, which is a third larger.
_MAX_LINE = MAX_VALUE_MB * 2**20 * 4 // 3 + 4096
_LOG_BYTES = 16_000


class WorkerChannel:
    def __init__(self, process: Process) -> None:
        self._process = process
        self._in = io.BufferedWriter(cast(io.RawIOBase, process.stdin))
        self._out = io.BufferedReader(cast(io.RawIOBase, process.stdout), 2**16)
        self._deadline: float | None = None
        self._late = False
        self._log = bytearray()
        self._log_ended = threading.Event()
        self.stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()
        threading.Thread(target=self._drain, daemon=True).start()

    def exchange(self, message: Message | None, seconds: float) -> Message:
        """Send, and wait for the answer. If none comes, the box is stopped."""
        self._deadline = time.monotonic() + seconds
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
            raise Failure(self._cause(line, reply, seconds), timed_out=self._late)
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
        self._process.stop()

    def close(self) -> None:
        self.stop()
        for stream in (self._in, self._out):
            with suppress(OSError, ValueError):
                stream.close()

    def _cause(self, line: bytes, reply: Message | None, seconds: float) -> str:
        if self._process.exceeded:
            return self._process.exceeded
        if self._late:
            return f"took longer than {seconds:.3g} s"
        if len(line) >= _MAX_LINE:
            return f"returned a value over the limit of {MAX_VALUE_MB} MB"
        if reply is None and line.endswith(b"\n"):
            return "returned something that is not data"
        signals = {-number: number.name for number in signal.Signals}
        status = reply["died"] if reply else None
        return f"crashed ({signals[status]})" if type(status) is int and status in signals else "ended its process"

    def _watch(self) -> None:
        while not self.stopped.wait(0.05):
            deadline = self._deadline
            if deadline is not None and time.monotonic() > deadline:
                self._late = True
                self.stop()

    def _drain(self) -> None:
        with suppress(OSError, ValueError), self._process.stderr as stream:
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


def value_of(reply: Message) -> Any:
    if "raised" in reply:
        # The name is shown to solvers, so it is one of Python's own and not a text that the code chose.
        kind = getattr(builtins, str(reply["raised"]), None)
        name = kind.__name__ if isinstance(kind, type) and issubclass(kind, BaseException) else "an exception"
        raise Failure(f"raised {name}", f"{reply.get('trace', '')!s:.8000}{reply.get('message', '')!s:.2000}")
    if "value" not in reply:
        raise Failure("returned something that is not data")
    return reply["value"]
