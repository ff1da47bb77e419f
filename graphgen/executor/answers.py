"""The reference's answers, kept so that many submissions can be graded with one seed for the price of one."""

import json
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from filelock import FileLock

from graphgen.executor.failure import Failure
from graphgen.executor.seeds import digest_of
from graphgen.files import cache_folder

_KEPT_FILES = 300


class Answers:
    """One file for each graph, set of packages and seed. A cache that cannot be used is only a slower run."""

    def __init__(self, name: str) -> None:
        folder = cache_folder("answers")
        self._path = path = folder / f"{name}.sqlite"
        if not path.exists():
            with suppress(OSError):
                for old in sorted(folder.glob("*.sqlite"), key=lambda file: -file.stat().st_mtime)[_KEPT_FILES:]:
                    old.unlink()
        self._lock = threading.Lock()
        self._database = sqlite3.connect(path, timeout=5, check_same_thread=False, isolation_level=None)
        self._execute("pragma journal_mode = wal")
        self._execute("pragma synchronous = normal")
        self._execute("create table if not exists answers (question text primary key, answer text)")

    def get(self, question: Any, work: Callable[[], Any], *, dear: bool = False) -> Any:
        """Work that is `dear` is waited for while another run does it."""
        key = digest_of(question)
        if dear and not self._execute("select 1 from answers where question = ?", key):
            with self._turn(key):
                return self.get(question, work)
        if row := self._execute("select answer from answers where question = ?", key):
            answer = json.loads(row[0])
        else:
            try:
                answer = {"value": work()}
            except Failure as failure:
                # A time-out or a crash may be the machine's doing, so it is tried again next time.
                if not failure.reason.startswith("raised "):
                    raise
                answer = {"failure": [failure.reason, failure.detail]}
            self._execute("insert or replace into answers values (?, ?)", key, json.dumps(answer))
        if "failure" in answer:
            raise Failure(*answer["failure"])
        return answer["value"]

    @contextmanager
    def _turn(self, key: str) -> Iterator[None]:
        lock = self._path.with_name(f"{self._path.stem}-{key[:16]}.lock")
        with ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(FileLock(lock))
                stack.callback(lock.unlink, missing_ok=True)
            yield

    def close(self) -> None:
        self._database.close()

    def _execute(self, statement: str, *values: str) -> Any:
        with self._lock, suppress(sqlite3.Error):
            return self._database.execute(statement, values).fetchone()
