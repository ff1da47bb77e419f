"""The reference's answers, kept so that many submissions can be graded with one seed for the price of one."""

import builtins
import hashlib
import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from graphgen.executor.failure import Failure
from graphgen.executor.seeds import digest_of
from graphgen.files import cache_folder

_KEPT_FILES = 300
# Beyond those, what an author may still be working with.
_KEPT_SECONDS = 6 * 3600
_LARGEST_FILE = 2**30
# Like a time-out or a crash, these may be the machine's doing, so they are tried again next time.
_UNREPEATABLE = (OSError, MemoryError, ImportError)


class Answers:
    """One file for each graph, set of packages and seed. A cache that cannot be used is only a slower run."""

    def __init__(self, name: str) -> None:
        folder = cache_folder("answers")
        self._path = path = folder / f"{name}.sqlite"
        with suppress(OSError):
            # One that serves every seed would otherwise grow for ever, or be taken for old while it is in use.
            if path.stat().st_size > _LARGEST_FILE:
                path.unlink()
            os.utime(path)
        if not path.exists():
            with suppress(OSError):
                for old in sorted(folder.glob("*.sqlite"), key=lambda file: -file.stat().st_mtime)[_KEPT_FILES:]:
                    if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
                        old.unlink()
        self._lock = threading.Lock()
        self._database = _connect(path)

    def get(self, question: Any, work: Callable[[], Any], *, dear: bool = False) -> Any:
        """Work that is `dear` is waited for while another run does it."""
        key = digest_of(question)
        if dear and not self._execute("select 1 from checked_answers where question = ?", key):
            with self._turn(key):
                return self.get(question, work)
        row = self._execute("select answer, checksum from checked_answers where question = ?", key)
        if row and isinstance(row[0], str) and row[1] == _checksum(key, row[0]):
            answer = json.loads(row[0])
        else:
            answer = _answer(work)
            text = json.dumps(answer)
            self._execute("insert or replace into checked_answers values (?, ?, ?)", key, text, _checksum(key, text))
        if "failure" in answer:
            raise Failure(*answer["failure"], raised=getattr(builtins, answer["raised"]))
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
        if self._database:
            self._database.close()

    def _execute(self, statement: str, *values: str) -> Any:
        with self._lock, suppress(sqlite3.Error, UnicodeError):
            return self._database and self._database.execute(statement, values).fetchone()


def _answer(work: Callable[[], Any]) -> dict[str, Any]:
    try:
        return {"value": work()}
    except Failure as failure:
        if failure.suspect or failure.raised is None or issubclass(failure.raised, _UNREPEATABLE):
            raise
        if not failure.can_be_kept:
            raise
        return {"failure": [failure.reason, failure.detail], "raised": failure.raised.__name__}


def _checksum(key: str, answer: str) -> str:
    """SQLite does not notice a changed byte, and a changed answer would fail honest work."""
    return hashlib.sha256(f"{key}{answer}".encode()).hexdigest()


def _connect(path: Path) -> sqlite3.Connection | None:
    try:
        database = sqlite3.connect(path, timeout=5, check_same_thread=False, isolation_level=None)
    except sqlite3.Error:
        return None
    try:
        database.execute("pragma journal_mode = wal")
        database.execute("pragma synchronous = normal")
        database.execute("create table if not exists checked_answers (question text primary key, answer, checksum)")
    except sqlite3.OperationalError:
        pass  # Busy or full: what is there may still be read.
    except (sqlite3.Error, UnicodeError):
        database.close()
        with suppress(OSError):
            path.unlink()  # It is damaged, and the next run begins another.
        return None
    return database
