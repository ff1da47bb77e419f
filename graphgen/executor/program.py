"""One body of untrusted code (a submission, a reference or a graph's checks) and the warm workers that run it."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.inside.channel import Message
from graphgen.executor.once import Once
from graphgen.executor.run_environment import RunEnvironment
from graphgen.executor.snapshot import clear_place, copy_frozen, fingerprint, freeze, unchanged
from graphgen.executor.worker_channel import WorkerChannel, value_of
from graphgen.sandbox import Box, Completed, read_file, remove_tree, run_command

_START_SECONDS = 120
_CLOSE_SECONDS = 10
_NOTHING = "-"


class ImportFailure(Failure):
    """A module could not be loaded. No argument had gone in, so its detail is safe to show."""


@dataclass(frozen=True)
class Session:
    """A process of its own, in a folder as it was frozen. Calls within one session share its state."""

    line: WorkerChannel
    seconds: float
    workdir: Path

    def exchange(self, message: Message) -> Message:
        return self.line.exchange(message, self.seconds)

    def ask(self, op: str, **fields: Any) -> Any:
        return value_of(self.exchange({"op": op, **fields}))


class _Worker:
    def __init__(self, site: RunEnvironment, box: Box, roots: Sequence[str]) -> None:
        self.workdir = box.workdir
        self.before = fingerprint(box.workdir)
        self.module: str | None = _NOTHING
        self.line = WorkerChannel(site.start(box, site.worker_command(roots)))
        try:
            self.line.ask(None, _START_SECONDS)
        except Failure as failure:
            # None of the program's code has run yet.
            raise GraderError(f"a worker {failure.reason} as it started: {self.line.take_log()[-500:]}") from None

    def open(self, module: str | None, seconds: float) -> None:
        if module != self.module:
            if self.module != _NOTHING:
                self.line.ask({"op": "leave"}, _CLOSE_SECONDS)
            self.module = module
            try:
                self.line.ask({"op": "hold", "module": module}, seconds)
            except Failure as failure:
                raise ImportFailure(failure.reason, failure.detail, timed_out=failure.timed_out) from None
        self.line.ask({"op": "open"}, max(seconds, _START_SECONDS / 4))

    def close(self) -> bool:
        """End the session, and say whether the next can start as clean as this one did."""
        try:
            return self.line.ask({"op": "close"}, _CLOSE_SECONDS) == "closed" and unchanged(self.workdir, self.before)
        except Failure:
            return False

    def discard(self) -> None:
        self.line.close()
        remove_tree(self.workdir)


class Program:
    def __init__(
        self,
        site: RunEnvironment,
        source: Callable[[], Path],
        *,
        setup: str | None = None,
        roots: Sequence[str] = (".",),
        keeps_made: bool = False,
    ) -> None:
        """`source` gives the frozen folder, and is called when the code is first needed."""
        self.notes: list[str] = []
        self._site = site
        self._source = source
        self._setup = setup
        self._roots = roots
        self._keeps_made = keeps_made
        self._once = Once()
        self._idle: list[_Worker] = []
        self._unimportable: dict[tuple[str | None, float], ImportFailure] = {}

    @contextmanager
    def session(self, module: str | None, seconds: float, log: list[str]) -> Iterator[Session]:
        """A session with `module` loaded. What it prints is added to `log`."""
        worker = self._open(module, seconds)
        try:
            yield Session(worker.line, seconds, worker.workdir)
        finally:
            clean = worker.close()
            log.append(worker.line.take_log())
            if clean:
                self._idle.append(worker)
            else:
                worker.discard()

    @contextmanager
    def box(self) -> Iterator[Box]:
        """A fresh copy to run commands in."""
        box = self._site.box(self._frozen())
        try:
            yield box
        finally:
            remove_tree(box.workdir)

    @contextmanager
    def with_files(self, folders: Sequence[Path]) -> Iterator["Program"]:
        """The same code, with the files that earlier experiments made laid over it."""
        if not folders:
            yield self
            return
        root = self._site.new_path()
        copy_frozen(self._frozen(), root)
        for folder in folders:
            for name in (name for name in self._made_paths() if (folder / name).exists()):
                copy = copy_frozen if (folder / name).is_dir() else shutil.copyfile
                copy((folder / name).resolve(), clear_place(root, name, remove_tree))
        program = Program(self._site, lambda: root, roots=self._roots, keeps_made=True)
        try:
            yield program
        finally:
            program.close()
            remove_tree(root)

    def read(self, path: str, limit: int) -> bytes:
        """A file as it was handed in. Raises OSError."""
        return read_file(self._frozen(), path, limit)

    def shell(self, box: Box, command: str, seconds: float, log: list[str]) -> None:
        done = run_command(self._site, box, ["sh", "-c", command], seconds=seconds)
        log.append(_clip(done.stdout) + _clip(done.stderr))
        if done.status != 0 or done.timed_out or done.exceeded:
            raise Failure(_cause(done, seconds), _clip(done.stderr), timed_out=done.timed_out)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().line.close()

    def _open(self, module: str | None, seconds: float) -> _Worker:
        if known := self._unimportable.get((module, seconds)):
            raise ImportFailure(known.reason, known.detail, timed_out=known.timed_out)
        while True:
            try:
                worker, used = self._idle.pop(), True
            except IndexError:
                worker, used = _Worker(self._site, self._site.box(self._frozen()), self._roots), False
            try:
                worker.open(module, seconds)
            except Failure as failure:
                worker.discard()
                # A used worker may have been spoilt by an earlier task, so only a fresh one is believed.
                if used and not failure.timed_out:
                    continue
                if isinstance(failure, ImportFailure):
                    self._unimportable[module, seconds] = failure
                raise
            return worker

    def _frozen(self) -> Path:
        return self._once.get("frozen", lambda: self._without_made(self._set_up()))

    def _made_paths(self) -> list[str]:
        return [path for experiment in self._site.folder.graph.experiments.values() for path in experiment.makes]

    def _without_made(self, frozen: Path) -> Path:
        """What an experiment is to make must not come with the code."""
        for name in () if self._keeps_made else self._made_paths():
            if os.path.lexists(frozen / name):
                clear_place(frozen, name, remove_tree)
        return frozen

    def _set_up(self) -> Path:
        if not self._setup:
            return self._source()
        box, frozen, limits = (
            self._site.box(self._source()),
            self._site.new_path(),
            self._site.folder.graph.environment.limits,
        )
        try:
            self.shell(box, self._setup, limits.seconds, [])
        except Failure as failure:
            self.notes.append(failure.explained("The setup command"))
        freeze(box.workdir, frozen, limits.disk_mb)
        remove_tree(box.workdir)
        return frozen


def _clip(text: str) -> str:
    return text if len(text) <= 16_000 else f"{text[:8000]}\n[...]\n{text[-8000:]}"


def _cause(done: Completed, seconds: float) -> str:
    return done.exceeded or (f"took longer than {seconds:.3g} s" if done.timed_out else f"exited with {done.status}")
