"""Programs that differ in a few files, such as mutants. Starting up is most of their cost, so they share workers."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.once import Once
from graphgen.executor.program import Program
from graphgen.executor.run_environment import RunEnvironment
from graphgen.executor.seeds import digest_of
from graphgen.executor.workers import Worker, WorkerPool
from graphgen.files import write_file
from graphgen.sandbox import remove_tree


class ProgramEditor:
    def __init__(self, site: RunEnvironment, *, over_reference: bool) -> None:
        self._over_reference = over_reference
        self._site = site
        self._lock = threading.Lock()
        self._spare: list[Worker] = []
        self._once = Once()

    @contextmanager
    def edited(self, files: Mapping[str, str]) -> Iterator[Program]:
        root = self._site.new_path()
        # A mutant's short time limit is for its calls. It must not be caught by a slow import.
        loading = self._site.folder.graph.environment.limits.seconds
        pool = WorkerPool(lambda: self._start(files), lambda: self._borrow(files), loading)
        program = Program(
            self._site,
            lambda: self._copy(root, files),
            setup=self._site.folder.graph.environment.setup if self._over_reference else None,
            identity=digest_of(files) if self._over_reference else None,
            workers=pool if self._can_share or not self._over_reference else None,
        )
        try:
            yield program
        finally:
            with self._lock:
                self._spare += pool.give_up()
            program.close()
            remove_tree(root)

    def close(self) -> None:
        while self._spare:
            self._spare.pop().line.close()

    @cached_property
    def _can_share(self) -> bool:
        """Not if something is done to the files between the edit and the run."""
        folder = self._site.folder
        made = (path for each in folder.graph.experiments.values() for path in each.makes)
        return not folder.graph.environment.setup and not any((folder.path / "reference" / p).exists() for p in made)

    def _copy(self, root: Path, files: Mapping[str, str]) -> Path:
        (root / "reference").mkdir(parents=True)
        self._site.folder.copy(["reference"] if self._over_reference else [], root)
        for name, text in files.items():
            write_file(root / "reference" / name, text)
        return root / "reference"

    def _start(self, files: Mapping[str, str]) -> Worker:
        unedited = self._once.get("unedited", lambda: self._copy(self._site.new_path(), {}))
        worker = Worker(self._site, self._site.box(unedited), (".",))
        try:
            worker.edit(files)
        except Failure as failure:
            worker.discard()
            raise GraderError(failure.explained("as files were written for it, a worker")) from None
        return worker

    def _borrow(self, files: Mapping[str, str]) -> Worker | None:
        with self._lock:
            worker = self._spare.pop() if self._spare else None
        try:
            if worker:
                worker.edit(files)
        except Failure:
            assert worker is not None
            worker.discard()
            return None
        return worker
