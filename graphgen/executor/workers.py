"""The warm workers of one program, and which of them a session gets."""

import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.inside.channel import Message
from graphgen.executor.run_environment import RunEnvironment
from graphgen.executor.second_try import doubt, retried
from graphgen.executor.snapshot import fingerprint, unchanged
from graphgen.executor.worker_channel import WorkerChannel, value_of
from graphgen.sandbox import Box, remove_tree
from graphgen.sandbox.machine import disk_is_full, require_sound_machine

_START_SECONDS = 120
_CLOSE_SECONDS = 10
_NOTHING = "-"
_MOST_RESERVED = 4


class ImportFailure(Failure):
    """A module could not be loaded. No argument had gone in, so its detail is safe to show."""


class StaleImports(Exception):
    """The code changed what an import depends on, in a worker that had loaded libraries ahead of it."""


class Worker:
    def __init__(self, site: RunEnvironment, box: Box, roots: Sequence[str]) -> None:
        self.box = box
        self.module: str | None = _NOTHING
        self.used = False
        """Whether it has served a session. Until then it has loaded nothing ahead, and nothing can have spoilt it."""
        self._holding = False
        self._before = fingerprint(box.workdir)
        with retried():
            self.line = WorkerChannel(site.start(box, site.worker_command(roots)))
            try:
                self.line.ask(None, _START_SECONDS)
            except Failure as failure:
                # None of the program's code has run yet.
                raise GraderError(f"a worker {failure.reason} as it started: {self.line.take_log()[-500:]}") from None

    def exchange(self, message: Message, seconds: float) -> Message:
        reply = self.line.exchange(message, seconds)
        if "stale" in reply and self.used:
            raise StaleImports
        return reply

    def open(self, module: str | None, seconds: float, *, preload: bool) -> None:
        if self._holding and module != self.module:
            self.line.ask({"op": "leave"}, _CLOSE_SECONDS)
        if not self._holding or module != self.module:
            self.module, self._holding = module, True
            try:
                value_of(self.exchange({"op": "hold", "module": module, "preload": preload}, seconds))
            except Failure as failure:
                raise failure.as_kind(ImportFailure) from None
        value_of(self.exchange({"op": "open"}, max(seconds, _START_SECONDS / 4)))

    def edit(self, files: Mapping[str, str]) -> None:
        """Put these files over the code that it was started with. Its libraries stay loaded."""
        if self._holding:
            self.line.ask({"op": "leave"}, _CLOSE_SECONDS)
        self.module, self._holding = _NOTHING, False
        self.line.ask({"op": "edit", "files": dict(files)}, _CLOSE_SECONDS)
        self._before = fingerprint(self.box.workdir)

    def close(self) -> bool:
        """End the session, and say whether the next can start as clean as this one did."""
        self.used = True
        try:
            ending = self.line.ask({"op": "close"}, _CLOSE_SECONDS)
        except Failure:
            return False
        self._holding = ending == "closed"
        # On a full disk, Python may have cached half of a module.
        clean = ending in ("closed", "left") and not disk_is_full(self.box.workdir)
        return clean and unchanged(self.box.workdir, self._before)

    def examine(self, failure: Failure) -> None:
        """Raise GraderError if this failure is, or for now may be, the machine's doing."""
        with retried():
            require_sound_machine(self.line.process, self.box, failure.detail)
        doubt(failure)

    def discard(self) -> None:
        self.line.close()
        remove_tree(self.box.workdir)


class WorkerPool:
    """A module that has found imports stale gets workers of its own. If it does so again, they load nothing ahead.

    The first time may be the doing of a library that sets a variable as it loads, which loading it ahead will mend.
    """

    def __init__(
        self, start: Callable[[], Worker], borrow: Callable[[], Worker | None] = lambda: None, loading: float = 0
    ) -> None:
        """A module gets at least `loading` seconds to load."""
        self._loading = loading
        self._start = start
        self._borrow = borrow
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._stale = Counter[str | None]()
        self._unimportable: dict[tuple[str | None, float], ImportFailure] = {}

    def open(self, module: str | None, seconds: float, *, fresh: bool = False) -> Worker:
        """A worker with a session open on `module`."""
        if known := self._unimportable.get((module, seconds)):
            raise known.as_kind(ImportFailure)
        while True:
            warm = None if fresh else self._take(module) or (None if self._stale[module] else self._borrow())
            worker = warm or self._start()
            try:
                worker.open(module, max(seconds, self._loading), preload=self._stale[module] < 2)
            except StaleImports:
                self.retire(worker)
            except Failure as failure:
                try:
                    # A used worker may have been spoilt by an earlier task, so only a fresh one is believed.
                    if worker.used and not failure.timed_out:
                        continue
                    worker.examine(failure)
                finally:
                    worker.discard()
                if isinstance(failure, ImportFailure):
                    self._unimportable[module, seconds] = failure
                raise
            else:
                return worker

    def retire(self, worker: Worker) -> None:
        """Discard a worker whose imports were stale."""
        with self._lock:
            self._stale[worker.module] += 1
        worker.discard()

    def release(self, worker: Worker) -> str:
        """End a worker's session, and return what was printed in it."""
        clean, log = worker.close(), worker.line.take_log()
        with self._lock:
            self._idle += [worker] * clean
            surplus = [each for each in self._idle if self._stale[each.module]][:-_MOST_RESERVED]
            self._idle = [each for each in self._idle if each not in surplus]
        for each in surplus if clean else [worker, *surplus]:
            each.discard()
        return log

    def close(self) -> None:
        while self._idle:
            self._idle.pop().line.close()

    def give_up(self) -> list[Worker]:
        """Its idle workers, for another pool to use."""
        with self._lock:
            idle, self._idle = self._idle, []
        return idle

    def _take(self, module: str | None) -> Worker | None:
        with self._lock:
            fitting = [worker for worker in self._idle if worker.module == module]
            if not fitting and not self._stale[module]:
                fitting = [worker for worker in self._idle if not self._stale[worker.module]]
            if fitting:
                self._idle.remove(fitting[-1])
            return fitting[-1] if fitting else None
