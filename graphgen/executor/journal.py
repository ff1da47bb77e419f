"""A run's folder, written as the run goes, so that a run that is cut short can go on."""

import hashlib
import itertools
import re
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from graphgen.errors import GraphgenError
from graphgen.executor.options import RunOptions
from graphgen.executor.seeds import digest_of
from graphgen.executor.snapshot import Snapshot
from graphgen.files import write_file
from graphgen.files.log import ResumableLog, try_lock
from graphgen.model.base import Record
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Level, Run, TaskResult


class OtherRunError(GraphgenError):
    """The folder holds a run that this one cannot go on with."""


class _RunHeader(Record):
    format: Literal[1]
    digest: str
    submission: str
    sandbox: str
    seed: int
    full: bool = False
    level: Level = "guided"
    identity: str | None = None
    """Of the submission, with which of its files can be run. An earlier release did not record it."""


class _TaskEntry(Record):
    task: str
    result: TaskResult


@dataclass(frozen=True)
class Journal:
    seed: int
    finished: dict[str, TaskResult]
    folder: Path | None = None
    log: ResumableLog | None = None

    def record(self, task: str, result: TaskResult) -> None:
        if self.folder is None or self.log is None or task in self.finished:
            return
        log = f"{task}: {result.status}\n{result.reason}\n\n{result.detail}".rstrip() + "\n"
        (self.folder / "logs" / log_name(task)).write_bytes(log.encode())
        self.log.append(_TaskEntry(task=task, result=result).model_dump_json(exclude_defaults=True))

    def packages(self) -> dict[str, str]:
        """Those of the run that was here before, for when nothing was left to grade."""
        try:
            return Run.model_validate_json((self.folder / "run.json").read_bytes()).packages if self.folder else {}
        except (FileNotFoundError, ValidationError):
            return {}

    def finish(self, run: Run) -> None:
        if self.folder:
            write_file(self.folder / "run.json", run.model_dump_json(indent=1))
            if run.score is not None:
                (self.folder / "complete").touch()


def log_name(task: str) -> str:
    plain = re.sub(r"[^a-z0-9_-]", "_", task.lower())[:100]
    return f"{plain}.log" if plain == task else f"{plain}-{hashlib.sha256(task.encode()).hexdigest()[:8]}.log"


@contextmanager
def open_journal(
    options: RunOptions, graph: GraphFolder, digest: str, snapshot: Snapshot, sandbox: str
) -> Iterator[Journal]:
    seed, submission = secrets.randbits(32) if options.seed is None else options.seed, snapshot.digest
    head = _RunHeader(format=1, digest=digest, submission=submission, sandbox=sandbox, seed=seed, full=options.full)
    head = head.model_copy(update={"identity": snapshot.identity, "level": graph.level})
    with ExitStack() as stack:
        if options.folder:
            folder = options.folder
            _check_place(folder)
            if not try_lock(folder / "lock", stack):
                raise GraphgenError("another run is using this folder", where=str(folder), fix="Wait for it to end.")
        elif options.runs:
            unusual = [word for word, holds in {"full": options.full, "open": graph.level == "open"}.items() if holds]
            name = f"{graph.graph.id}-{digest_of(digest, submission, sandbox, options.seed, *unusual)[:10]}"
            folders = (options.runs / f"{name}-{number}" for number in itertools.count(1))
            unfinished = (folder for folder in folders if not (folder / "complete").exists() and _fits(folder, head))
            folder = next(folder for folder in unfinished if try_lock(folder / "lock", stack))
        else:
            yield Journal(seed, {})
            return
        head = _resume(folder, head, options.seed is not None)
        (folder / "logs").mkdir(exist_ok=True)
        log = ResumableLog(folder / "tasks.jsonl")
        yield Journal(head.seed, _finished(log), folder, log)


def _fits(folder: Path, head: _RunHeader) -> bool:
    """A folder in the cache whose head is another's, or is damaged, is passed over."""
    try:
        return _RunHeader.model_validate_json((folder / "head.json").read_bytes()).identity in (None, head.identity)
    except FileNotFoundError:
        return True
    except ValidationError:
        return False


def _check_place(folder: Path) -> None:
    if (
        folder.exists()
        and not (folder / "lock").exists()
        and not (folder / "head.json").exists()
        and any(folder.iterdir())
    ):
        raise GraphgenError("this folder holds other files than a run's", where=str(folder), fix="Choose another.")


def _resume(folder: Path, head: _RunHeader, seed_given: bool) -> _RunHeader:
    file = folder / "head.json"
    if not file.exists():
        write_file(file, head.model_dump_json())
        return head
    try:
        before = _RunHeader.model_validate_json(file.read_bytes())
    except ValidationError:
        raise GraphgenError("this is not the head of a run", where=str(file), fix="Choose another folder.") from None
    compared = {"digest": "graph", "submission": "submission", "sandbox": "sandbox", "level": "level"}
    compared |= {"full": "choice of --full"} | ({"seed": "seed"} if seed_given else {})
    for key, word in (compared | ({"identity": "submission"} if before.identity else {})).items():
        if getattr(before, key) != getattr(head, key):
            message = f"this folder holds a run with another {word}"
            raise OtherRunError(message, where=str(folder), fix="Choose another folder for a new run.")
    return before


def _finished(log: ResumableLog) -> dict[str, TaskResult]:
    results = {}
    for _, line in log.lines():
        try:
            entry = _TaskEntry.model_validate_json(line)
        except ValidationError:
            continue  # Its task is graded again.
        results[entry.task] = entry.result
    return {task: result for task, result in results.items() if result.status in ("passed", "failed", "unearned")}
