"""Blind attempts, on record in a graph's trials/ folder. They lie outside its digest, and each names the digest.

Each file is sealed with a hash of its content and of the seal before it. That shows an edit, or a file taken out from
before a later one. It is no signature: whoever can write to a library can also forge its records.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from graphgen.files import cache_folder, write_file
from graphgen.model.base import Record
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Level, Status

FOLDER = "trials"


class TrialTask(Record):
    status: Status
    reason: str = ""
    detail: str = ""
    """Where a task was missed: what the solver gave and what was expected. It may hold hidden cases."""
    code: str = ""
    """The solver's code for what the task tests."""


class Trial(Record):
    """One blind attempt."""

    format: Literal[1]
    digest: str
    """Of the version that was tried."""
    paper: bool
    """Whether the solver had the paper."""
    level: Level
    solver: str
    score: float = Field(ge=0, le=1)
    confirmed_score: float = Field(ge=0, le=1)
    seed: int
    submission: str
    """The digest of what was handed in."""
    regraded: bool = False
    """Whether it was handed in for an earlier version, and graded again as it was."""
    date: str
    tasks: dict[str, TrialTask]

    @property
    def possibly_unfair(self) -> list[str]:
        """The tasks that it missed though it had the paper."""
        return [task for task, each in self.tasks.items() if self.paper and each.status in ("failed", "unearned")]

    @property
    def not_needing_paper(self) -> list[str]:
        return [task for task, each in self.tasks.items() if not self.paper and each.status == "passed"]


class _SealedTrial(Record):
    trial: Trial
    after: str
    """The seal of the file before."""
    seal: str


@dataclass(frozen=True)
class TrialRecord:
    """All that a graph's folder holds of trials."""

    current: tuple[Trial, ...] = ()
    """Of the graph as it stands, oldest first. These alone are believed of it."""
    earlier: tuple[Trial, ...] = ()
    """Of other versions."""
    doubts: tuple[tuple[str, str], ...] = ()
    """Each file that is not as it was written, and why."""

    def best(self, *, paper: bool, level: Level = "guided") -> float | None:
        return max((each.score for each in self.current if (each.paper, each.level) == (paper, level)), default=None)

    def possibly_unfair(self) -> dict[str, list[Trial]]:
        """Each such task, with the trials that missed it."""
        missed = defaultdict[str, list[Trial]](list)
        for trial in self.current:
            for task in trial.possibly_unfair:
                missed[task].append(trial)
        return dict(missed)

    def not_needing_paper(self) -> list[str]:
        return list(dict.fromkeys(task for trial in self.current for task in trial.not_needing_paper))


def trials_of(folder: GraphFolder) -> TrialRecord:
    trials, doubts = _read(folder.path)
    current = tuple(trial for trial in trials if trial.digest == folder.digest)
    return TrialRecord(current, tuple(trial for trial in trials if trial.digest != folder.digest), tuple(doubts))


def record(graph: Path, trials: Iterable[Trial]) -> None:
    """Add those that the folder does not hold yet."""
    from filelock import FileLock

    if not (trials := list(trials)):
        return
    (graph / FOLDER).mkdir(exist_ok=True)
    # The lock is not in the folder, where it would be published with the graph.
    with FileLock(cache_folder("locks") / hashlib.sha256(bytes(graph.resolve())).hexdigest()[:32]):
        known, files = _read(graph)[0], _files(graph)
        number, after = (int(files[-1].stem), _sealed(files[-1])) if files else (0, None)
        for trial in (trial for trial in trials if trial not in known):
            last, number = after.seal if after else "", number + 1
            after = _SealedTrial(trial=trial, after=last, seal=_seal(trial, last))
            write_file(
                graph / FOLDER / f"{number:04}.json", after.model_dump_json(indent=1, exclude_defaults=True) + "\n"
            )


def carry(source: Path, target: Path) -> None:
    """Bring one folder's trials to another. Into an empty one they go as they are, so that no doubt is lost."""
    if _files(target):
        record(target, _read(source)[0])
        return
    for file in _files(source):
        write_file(target / FOLDER / file.name, file.read_bytes())


def _files(graph: Path) -> list[Path]:
    found = (file for file in (graph / FOLDER).glob("*.json") if file.stem.isdecimal() and not file.is_symlink())
    return sorted(found, key=lambda file: int(file.stem))


def _read(graph: Path) -> tuple[list[Trial], list[tuple[str, str]]]:
    trials, doubts = list[Trial](), list[tuple[str, str]]()
    last: str | None = ""
    for file in _files(graph):
        sealed, name = _sealed(file), f"{FOLDER}/{file.name}"
        if sealed is None or sealed.seal != _seal(sealed.trial, sealed.after):
            doubts.append((name, "was edited, so it is not believed"))
            last = None
            continue
        if last is not None and sealed.after != last:
            doubts.append((name, "follows a trial that was removed"))
        trials += [] if sealed.trial in trials else [sealed.trial]
        last = sealed.seal
    return trials, doubts


def _sealed(file: Path) -> _SealedTrial | None:
    try:
        return _SealedTrial.model_validate_json(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError):
        return None


def _seal(trial: Trial, after: str) -> str:
    return hashlib.sha256(f"{after}{trial.model_dump_json(exclude_defaults=True)}".encode()).hexdigest()
