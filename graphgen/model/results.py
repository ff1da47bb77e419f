"""What a run says."""

from typing import Any, Literal

from pydantic import Field

from graphgen.model.base import Record
from graphgen.model.findings import Fidelity

Status = Literal["passed", "failed", "blocked", "unearned", "error", "unchecked"]
Evidence = Literal["variant", "margin", "control", "knockout", "rerun", "in-process"]
Level = Literal["guided", "open"]


class Measurement(Record):
    """One number from the stated setting."""

    name: str
    point: dict[str, Any] = Field(default_factory=dict)
    obtained: float | None = None
    claim: str | None = None
    reported: float | None = None
    band: float | None = None
    """How far from `reported` it was allowed to be."""
    matches: bool = False
    against: Literal["paper", "reference"] = "paper"
    """Whose number `reported` is."""
    bound: Literal["lower", "upper"] | None = None
    """Set where `reported` is only a bound, and anything beyond it matches."""
    full: bool = False
    """Whether it is from the `full` setting."""


class TaskResult(Record):
    status: Status
    reason: str = ""
    """One line that is safe to show a solver."""
    detail: str = ""
    """The rest, with the submission's output. It may hold hidden cases."""
    evidence: Evidence | None = None
    waits_for: tuple[str, ...] = ()
    """The tasks whose failure or error held this one up (the first few, if there are many)."""
    measurements: tuple[Measurement, ...] = ()
    facts: dict[str, Any] = Field(default_factory=dict)
    """What else its kind of contract found."""
    seconds: float = 0


class Run(Record):
    format: Literal[1]
    graph: str
    digest: str
    submission: str
    """The digest of the frozen copy that was graded."""
    seed: int
    score: float | None
    """Null while any task is in `error`."""
    confirmed_score: float | None
    """The score without the results that rest on weak evidence."""
    bounds: tuple[float, float]
    """The score if every task in `error` were to fail, and to pass."""
    sandbox: str
    packages: dict[str, str] = Field(default_factory=dict)
    draft: bool = False
    fidelity: Fidelity = "full"
    """The graph's. On a `scaled` graph, most results are held to the reference and not to the paper."""
    full: bool = False
    """Whether the `full` settings were run too."""
    level: Level = "guided"
    seconds: float = 0
    notes: tuple[str, ...] = ()
    folder: str | None = None
    """Where its logs were written."""
    tasks: dict[str, TaskResult]
    """Every leaf."""
    groups: dict[str, float] = Field(default_factory=dict)
    """Every group's own score, with errors counted as failures."""
