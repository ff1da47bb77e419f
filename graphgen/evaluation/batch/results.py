"""An evaluation's folder: a line for each job as it ends, so that nothing is lost or counted twice."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from graphgen.errors import GraphgenError
from graphgen.evaluation.batch.jobs import Job
from graphgen.evaluation.batch.records import Row
from graphgen.files import write_file
from graphgen.files.log import ResumableLog, try_lock
from graphgen.model.base import Record
from graphgen.model.validation import read_record


class _EvaluationHeader(Record):
    format: Literal[1]
    seed: int


@contextmanager
def occupy(out: Path, seed: int) -> Iterator[None]:
    head = out / "evaluation.json"
    with ExitStack() as stack:
        if not try_lock(out / ".lock", stack):
            raise GraphgenError("another evaluation is using this folder", where=str(out), fix="Wait for it.")
        write_file(head, _EvaluationHeader(format=1, seed=seed).model_dump_json())
        yield


def seed_for(out: Path, stated: int | None) -> int:
    """The stated seed, or that of the evaluation that is being resumed, or a fresh one."""
    head = out / "evaluation.json"
    if out.exists() and not head.exists() and (not out.is_dir() or any(not _ours(p) for p in out.iterdir())):
        raise GraphgenError("this holds other files than an evaluation's", where=str(out), fix="Choose another.")
    if stated is not None:
        return stated
    return read_record(head, _EvaluationHeader).seed if head.exists() else secrets.randbits(32)


def _ours(path: Path) -> bool:
    """What a kill can leave before the head is written."""
    return path.name == ".lock" or path.name.startswith(".evaluation.json.")


class Results:
    """Rows that the file no longer asks for are moved to superseded.jsonl, and come back if it asks again."""

    def __init__(self, out: Path, jobs: Sequence[Job]) -> None:
        self._file, self._jobs, aside = out / "results.jsonl", jobs, out / "superseded.jsonl"
        known = {row.key: row for file in (aside, self._file) for row in _read(file)}
        self._rows = {job.key: known[job.key] for job in jobs if job.key in known}
        if others := [row for key, row in known.items() if key not in self._rows and row.status == "scored"]:
            _write(aside, others + [row for row in _read(aside) if row.key in self._rows])
        self.tidy()

    def waiting(self) -> list[Job]:
        return [job for job in self._jobs if job.key not in self._rows or self._rows[job.key].status != "scored"]

    def add(self, row: Row) -> None:
        self._rows[row.key] = row
        ResumableLog(self._file).append(row.model_dump_json())

    def tidy(self) -> list[Row]:
        """One row for each job, in the file's order."""
        rows = [self._rows[job.key] for job in self._jobs if job.key in self._rows]
        _write(self._file, rows)
        return rows


def read_rows(out: Path) -> list[Row]:
    if not (out / "results.jsonl").is_file():
        fix = "Name the folder that `graphgen evaluate --out` wrote."
        raise GraphgenError("there is no evaluation here", where=str(out), fix=fix)
    return list(_read(out / "results.jsonl"))


def _write(file: Path, rows: Sequence[Row]) -> None:
    ResumableLog(file).rewrite(row.model_dump_json() for row in rows)


def _read(file: Path) -> Iterator[Row]:
    for number, line in ResumableLog(file).lines():
        try:
            yield Row.model_validate_json(line)
        except ValidationError:
            fix = "Remove the line; its job is then run again."
            raise GraphgenError("this is not a result", where=f"{file}:{number}", fix=fix) from None
