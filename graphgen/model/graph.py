"""What graph.yaml holds."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from graphgen.model.base import AnyCase, Names, Record
from graphgen.model.check import Check
from graphgen.model.contracts import Category
from graphgen.model.environment import Download as Download
from graphgen.model.environment import Environment as Environment
from graphgen.model.environment import Limits as Limits
from graphgen.model.experiments import Experiment
from graphgen.model.results import Level

WaiverReason = Literal[
    "input-data", "quoted", "machine-dependent", "needs-outside-data", "over-budget", "not-reproduced"
]
LEAVES_DENOMINATOR: frozenset[WaiverReason] = frozenset({"input-data", "quoted", "machine-dependent"})


class Task(Record):
    """A group, which has `tasks`, or a leaf, which has a `check`."""

    id: str = Field(pattern=r"^[^\s#]+$", max_length=200)
    """Unique in the graph."""
    title: str
    """What the solver must get right, in a line."""
    details: str | None = None
    """For the solver: whatever the contract needs and the paper leaves open."""
    weight: float = Field(default=1, ge=0, le=1e12)
    """Relative to its siblings."""
    category: Annotated[Category, AnyCase] | None = None
    """The nearest ancestor's if left out."""
    needs: Names = ()
    """Tasks whose leaves must all pass before this one starts."""
    claims: Names = ()
    """The equations, algorithms and figures that it checks."""
    check: Check | None = None
    """A leaf's contract."""
    tasks: tuple["Task", ...] = ()
    """A group's children."""
    source: str | None = None
    """For a borrowed task, the `graph#task` that it came from."""
    extra: dict[str, Any] = Field(default_factory=dict)
    """What an imported format says and a graph has no key for."""

    @model_validator(mode="after")
    def _group_or_leaf(self) -> Self:
        if self.tasks and self.check:
            raise ValueError(f'"{self.id}" has both `tasks` and a `check`; move the check into a task of its own')
        return self


class Waiver(Record):
    claims: Names = Field(min_length=1)
    """Claim ids, in which `*` stands for anything."""
    reason: Annotated[WaiverReason, AnyCase]
    """The first three take the claims out of the count for coverage. With the others, they count as unchecked."""
    note: str | None = None
    """The grounds, in words that an auditor can check."""
    obtained: float | dict[str, float] | None = None
    """For `not-reproduced`: the value obtained, or one for each claim id."""


class Graph(Record):
    format: Literal[1]
    id: str = Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$", max_length=100)
    """Its name in a library."""
    title: str
    details: str | None = None
    """For the solver: conventions that hold for every task."""
    open_details: str | None = None
    """In place of `details` at the level `open`."""
    levels: tuple[Annotated[Level, AnyCase], ...] = ("guided",)
    """With `open`, it can also be solved from the paper and the experiments' interfaces alone."""
    origin: Annotated[Literal["paper", "imported", "composed"], AnyCase] = "paper"
    """Imported and composed graphs are spared some gates."""
    provenance: dict[str, Any] = Field(default_factory=dict)
    """Who or what wrote the graph."""
    environment: Environment = Environment()
    experiments: dict[str, Experiment] = Field(default_factory=dict)
    """By name, for results to read."""
    tasks: tuple[Task, ...] = Field(min_length=1)
    waivers: tuple[Waiver, ...] = ()
    """The claims that no task checks, and why."""
    extra: dict[str, Any] = Field(default_factory=dict)
    """What an imported format says and a graph has no key for."""
