"""One body of untrusted code (a submission, a reference or a graph's checks) and the warm workers that run it."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from graphgen.executor.failure import Failure
from graphgen.executor.once import Once
from graphgen.executor.run_environment import RunEnvironment
from graphgen.executor.second_try import doubt, retried
from graphgen.executor.session import Session, SessionChannel
from graphgen.executor.snapshot import clear_place, copy_frozen, freeze
from graphgen.executor.workers import ImportFailure, Worker, WorkerPool
from graphgen.sandbox import Box, Completed, read_file, remove_tree, run_command

__all__ = ["ImportFailure", "Program", "Session"]


class Program:
    def __init__(
        self,
        site: RunEnvironment,
        source: Callable[[], Path],
        *,
        setup: str | None = None,
        roots: Sequence[str] = (".",),
        keeps_made: bool = False,
        identity: str | None = None,
        workers: WorkerPool | None = None,
    ) -> None:
        """`source` gives the frozen folder, and is called when the code is first needed."""
        self.notes: list[str] = []
        self.identity = identity
        """How it differs from the reference, if it is the graph's own code. Its experiments' runs are then kept."""
        self.longest: dict[str | None, float] = {}
        """For each module, the most of a box's own time that a session on it has taken."""
        self._site = site
        self._source = source
        self._setup = setup
        self._roots = roots
        self._keeps_made = keeps_made
        self._once = Once()
        self._workers = workers or WorkerPool(lambda: Worker(site, site.box(self._frozen()), roots))

    @contextmanager
    def session(self, module: str | None, seconds: float, log: list[str]) -> Iterator[Session]:
        """A session with `module` loaded. What it prints is added to `log`."""
        line = SessionChannel(self._workers, module, seconds)
        before = line.seconds_used
        try:
            yield Session(line, seconds)
        finally:
            self.longest[module] = max(self.longest.get(module, 0), line.seconds_used - before)
            log.append(self._workers.release(line.worker))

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
        with retried():
            done = run_command(self._site, box, ["sh", "-c", command], seconds=seconds)
        log.append(_clip(done.stdout) + _clip(done.stderr))
        if done.status != 0 or done.timed_out or done.exceeded:
            failure = Failure(_cause(done, seconds), _clip(done.stderr), timed_out=done.timed_out, suspect=done.suspect)
            doubt(failure)
            raise failure

    def close(self) -> None:
        self._workers.close()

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
