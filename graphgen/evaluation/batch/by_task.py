"""How often each task was passed, by each name and by all of them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from graphgen.evaluation.batch.job_files import run_of
from graphgen.evaluation.batch.records import Row
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node


@dataclass(frozen=True)
class TaskRate:
    leaf: Node
    passed: Counter[str]
    """By name."""
    scored: Counter[str]

    @property
    def rate(self) -> float | None:
        return self.passed.total() / self.scored.total() if self.scored else None

    @property
    def passed_by(self) -> Literal["all", "some", "none"] | None:
        """A task that all or none pass tells no two names apart."""
        return None if self.rate is None else "all" if self.rate == 1 else "some" if self.rate else "none"


def task_rates(rows: Sequence[Row], graphs: Mapping[str, GraphFolder], out: Path) -> dict[str, list[TaskRate]]:
    """By graph, for the tasks that carry weight. Only scored jobs count, as in every mean."""
    scored = defaultdict[str, Counter[str]](Counter)
    rates = {
        name: [TaskRate(leaf, Counter(), scored[name]) for leaf in folder.tree.leaves if leaf.weight]
        for name, folder in graphs.items()
    }
    for row in rows:
        if (passed := _passed(out, row)) is not None:
            scored[row.graph][row.name] += 1
            for rate in rates[row.graph]:
                rate.passed[row.name] += rate.leaf.id in passed
    return rates


def _passed(out: Path, row: Row) -> set[str] | None:
    if row.status != "scored":
        return None
    if run := run_of(out, row):
        return {task for task, result in run.tasks.items() if result.status == "passed"}
    # A submission that was refused has no run, and passed nothing.
    return set() if row.score == 0 else None
