"""Start a box's outermost process, learn whether the sandbox came up, and see the box to its end."""

import os
import select
import shlex
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import IO, cast

from graphgen.errors import GraderError
from graphgen.sandbox.stopwatch import TICK_SECONDS, Stopwatch
from graphgen.sandbox.view import SYSTEM_PATH
from graphgen.sandbox.watchdog import Watchdog

START_SECONDS = 120
_KILLED = -9

# The sandbox reports that it is up before any untrusted code runs, so no program can pose as a broken sandbox. It then
# waits for an answer, so no program starts after graphgen has died. The answer sets the environment, which thus cannot
# steer the steps before, and is on no command line for other users to read.
_GREETING = '_end="\n" && printf R && read -r _go && eval "$_go" && exec "$@"'


def greeted(command: Sequence[str]) -> list[str]:
    """What a sandbox runs in place of `command`."""
    return ["/bin/sh", "-c", _GREETING, "sh", *command]


def _answer(env: Mapping[str, str], keep_path: bool) -> bytes:
    words = ["export"]
    for name, value in env.items():
        if not (name.isascii() and name.isidentifier()) or "\0" in value:
            raise GraderError(f"{name!r} cannot be set in a box", fix="Name variables with letters, digits and `_`.")
        if keep_path and name == "PATH" and value.endswith(f":{SYSTEM_PATH}"):
            words.append(f'PATH={shlex.quote(value.removesuffix(SYSTEM_PATH))}"${{PATH:-{SYSTEM_PATH}}}"')
        else:
            words.append(f"{name}=" + '"$_end"'.join(map(shlex.quote, value.split("\n"))))
    return os.fsencode(" ".join(words) + "\n")


def end_namespace(init: int) -> None:
    """Kill the first process of a namespace, by its descriptor, and wait: it is the last to end."""
    with suppress(ProcessLookupError):
        signal.pidfd_send_signal(init, signal.SIGKILL)
    ended = select.poll()
    ended.register(init, select.POLLIN)
    ended.poll(30_000)
    os.close(init)


class BoxProcess:
    """A `Process` whose back end says how to end it (`_kill`, `_settle`) and how to measure it (`_attach`)."""

    def __init__(
        self,
        sandbox: str,
        arguments: Sequence[str],
        outer: Mapping[str, str],
        inner: Mapping[str, str],
        fds: Sequence[int] = (),
        *,
        keep_path: bool = False,
        cwd: str | None = None,
    ) -> None:
        """`outer` is the sandbox's environment and `inner` the program's. `keep_path` keeps an image's own PATH."""
        answer = _answer(inner, keep_path)
        self.exceeded: str | None = None
        self._ended = threading.Event()
        self._attached = threading.Event()
        self._lock = threading.Lock()
        self._reaped = self._killed = False
        self._check: Callable[[], str | None] | None = None
        spawned: Future[subprocess.Popen[bytes]] = Future()
        pipe = subprocess.PIPE
        spawn = partial(
            subprocess.Popen,
            arguments,
            0,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env=outer,
            pass_fds=fds,
            cwd=cwd,
            start_new_session=True,
        )
        threading.Thread(target=self._keep, args=(spawn, spawned), daemon=True).start()
        try:
            self._popen = spawned.result()
            self.stdin = cast(IO[bytes], self._popen.stdin)
            self.stdout = cast(IO[bytes], self._popen.stdout)
            self.stderr = cast(IO[bytes], self._popen.stderr)
            self._greet(sandbox, answer)
        except (OSError, ValueError) as error:
            raise GraderError(f"the {sandbox} sandbox did not start: {error}") from error
        finally:
            self._attached.set()

    @property
    def interrupted(self) -> bool:
        # The outermost process reports its program's signals as 128 + N, so a negative status is its own.
        status = self._popen.returncode or 0
        return status < 0 and not (self._killed and status == _KILLED)

    def stopwatch(self) -> Stopwatch:
        check = self._check
        return Stopwatch(check.root, check.quota.cpus) if isinstance(check, Watchdog) else Stopwatch(None)

    def wait(self, seconds: float | None = None) -> int | None:
        if not self._ended.wait(None if seconds is None else min(seconds, threading.TIMEOUT_MAX)):
            return None
        status = self._popen.returncode
        return status if status >= 0 else 128 - status

    def stop(self) -> None:
        self._interrupt()
        self._ended.wait()

    def _attach(self) -> Callable[[], str | None] | None:
        """Called when the box is up and its program has not begun. Returns a check that names an exceeded quota."""
        raise NotImplementedError

    def _kill(self) -> None:
        """Make the outermost process end."""
        raise NotImplementedError

    def _settle(self) -> None:
        """Called once the outermost process has ended. Returns when nothing of the box is left."""
        raise NotImplementedError

    def _interrupt(self) -> None:
        with self._lock, suppress(ProcessLookupError):
            if not self._reaped:
                self._killed = True
                self._kill()

    def _keep(self, spawn: "Callable[[], subprocess.Popen[bytes]]", spawned: "Future[subprocess.Popen[bytes]]") -> None:
        # A parent-death signal follows the thread that spawned, so that thread must last as long as the box.
        try:
            popen = spawn()
        except Exception as error:
            spawned.set_exception(error)
            return
        spawned.set_result(popen)
        try:
            popen.wait()
            with self._lock:
                self._reaped = True
            self._attached.wait()
            self._settle()
        finally:
            self._ended.set()

    def _greet(self, sandbox: str, answer: bytes) -> None:
        patience = threading.Timer(START_SECONDS, self._interrupt)
        patience.daemon = True
        patience.start()
        try:
            if (first := self.stdout.read(1)) != b"R":
                if first:
                    self._interrupt()
                said = self.stderr.read().decode(errors="replace").strip()[-1000:]
                raise GraderError(f"the {sandbox} sandbox did not start: {said or 'it gave no reason'}")
            check = self._check = self._attach()
            self.stdin.write(answer)
        except BaseException:
            self._attached.set()
            self.stop()
            for pipe in (self.stdin, self.stdout, self.stderr):
                pipe.close()
            raise
        finally:
            patience.cancel()
        if check:
            threading.Thread(target=self._watch, args=(check,), daemon=True).start()

    def _watch(self, check: Callable[[], str | None]) -> None:
        while not self._ended.wait(TICK_SECONDS):
            if exceeded := check():
                self.exceeded = exceeded
                self._interrupt()
                return
