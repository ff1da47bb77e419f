"""Measure the time that is a box's own: what it would have taken on an idle machine that never paused."""

import os
import threading
import time
from functools import cache

from graphgen.sandbox.warden.kernel import descendants, names, read, status

TICK_SECONDS = 0.1

# Fields of /proc/PID/stat, counted from the state.
_STATE, _USER_TIME, _SYSTEM_TIME, _NICE, _THREADS, _POLICY = 0, 11, 12, 16, 17, 38
_IDLE_POLICY = b"5"
_PAUSE_TICKS = 3


class Stopwatch:
    """Own time is the CPU time that a box used, and the time in which none of its threads wanted a CPU.

    It is found by sampling, and may run a little fast, so a limit is passed only when the wall clock agrees.
    """

    def __init__(self, root: int | None, cpus: int = 1) -> None:
        """`root` is the process above the box's own, or None if they are unseen; then only pauses are left out."""
        self.seconds = 0.0
        self.stalled = 0.0
        """The part of `seconds` in which a process was stopped or waited for a disk, which either side may cause."""
        self._root, self._cpus = root, cpus
        self._last = time.monotonic()
        self._cpu_ticks: dict[int, int] = {}

    def skip(self) -> None:
        """Let the time since the last tick pass uncounted."""
        self._last = time.monotonic()

    def tick(self, *, waiting: bool = True) -> None:
        """Call it every TICK_SECONDS. Unless the caller is `waiting` for the box, its sleep does not count."""
        before, self._last = self._last, time.monotonic()
        # A tick that comes very late shows that this process was paused too.
        elapsed = self._last - before if self._last - before < _PAUSE_TICKS * TICK_SECONDS else TICK_SECONDS
        if self._root is None:
            self.seconds += elapsed * waiting
        elif status(self._root)[:1] != [b"T"]:  # Nothing in the box can stop that process.
            self._sample(self._root, elapsed * waiting)

    def _sample(self, root: int, elapsed: float) -> None:
        # The root counts too: under Landlock, a box waits for it at each file that it opens.
        processes = {pid: fields for pid in (root, *descendants(root)) if len(fields := status(pid)) > _POLICY}
        ticks = {pid: int(fields[_USER_TIME]) + int(fields[_SYSTEM_TIME]) for pid, fields in processes.items()}
        used = sum(max(0, count - self._cpu_ticks.get(pid, 0)) for pid, count in ticks.items())
        runnable = {pid: count for pid, fields in processes.items() if (count := _runnable(pid, fields))}
        # A process may come and go before its CPU time shows, so each new one counts for a tick.
        cpu = used / os.sysconf("SC_CLK_TCK") + elapsed * len(runnable.keys() - self._cpu_ticks.keys())
        self._cpu_ticks = ticks
        self.seconds += cpu / max(1, min(sum(runnable.values()), self._cpus))
        if not runnable:
            self.seconds += elapsed
            self.stalled += elapsed * any(fields[_STATE] in b"TD" for fields in processes.values())


def _runnable(pid: int, fields: list[bytes]) -> int:
    """How many threads want a CPU. One that has lowered its own priority has chosen to wait."""
    threads = [fields]
    if fields[_THREADS] != b"1":
        files = (f"/proc/{pid}/task/{thread}/stat" for thread in names(f"/proc/{pid}/task"))
        threads = [read(file).rpartition(b")")[2].split() for file in files]
    nice, idle = _own_priority()
    ready = (thread for thread in threads if len(thread) > _POLICY and thread[_STATE] == b"R")
    return sum(int(thread[_NICE]) <= nice and (idle or thread[_POLICY] != _IDLE_POLICY) for thread in ready)


def _own_priority() -> tuple[int, bool]:
    return os.nice(0), os.sched_getscheduler(0) == os.SCHED_IDLE


class _AwakeClock:
    def __init__(self) -> None:
        self._state = 0.0, time.monotonic()
        threading.Thread(target=self._keep, daemon=True).start()

    def now(self) -> float:
        seconds, last = self._state
        return seconds + min(time.monotonic() - last, 1)

    def _keep(self) -> None:
        while True:
            time.sleep(0.25)
            self._state = self.now(), time.monotonic()


def awake_seconds() -> float:
    """Like `time.monotonic`, except that a pause of this process counts for a second at most."""
    return _awake_clock(os.getpid()).now()


@cache
def _awake_clock(pid: int) -> _AwakeClock:
    """One for each process, since a thread does not survive a fork."""
    return _AwakeClock()
