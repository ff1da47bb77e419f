"""What a calibration found."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from graphgen.gates.framework.subject import counted
from graphgen.model.findings import KeyPath
from graphgen.model.yaml_editing import in_flow_style


@dataclass(frozen=True)
class ProposedChange:
    owner: str
    """The task's id, or the experiment's name."""
    path: KeyPath
    """The key in graph.yaml."""
    value: Any
    reason: str


@dataclass(frozen=True)
class TaskRisk:
    task: str
    seeds: int
    before: float
    """The chance that an honest solution loses it, as the graph stood."""
    risk: float
    """The same with the changes."""


@dataclass(frozen=True)
class Calibration:
    graph: str
    before: float
    """The chance that an honest solution loses any result, as the graph stood."""
    risk: float
    """The same with the changes."""
    target: float
    tasks: tuple[TaskRisk, ...]
    changes: tuple[ProposedChange, ...]
    notes: tuple[str, ...]
    """What is left for the author."""
    text: str = field(repr=False)
    """graph.yaml with the changes."""
    written: bool = False

    @property
    def fair(self) -> bool:
        return self.risk <= self.target


def calibration_lines(found: Calibration) -> Iterator[str]:
    width = max(len(name) for name in ["result", *(each.task for each in found.tasks)])
    yield f"{'result':<{width}}  seeds  lost now  with the changes"
    for each in found.tasks:
        yield f"{each.task:<{width}}  {each.seeds:>5}  {_percent(each.before):>8}  {_percent(each.risk):>16}"
    yield ""
    for change in found.changes:
        yield f"{change.owner}: {change.path[-1]}: {in_flow_style(change.value)}"
        yield f"  {change.reason}"
    yield from (f"Note: {note}" for note in found.notes)
    changed = f", and {_percent(found.risk)} with {counted(len(found.changes), 'change')}" if found.changes else ""
    yield (
        f"{found.graph}: an honest solution loses some result on about {_percent(found.before)} of runs{changed}"
        f" (target: under {found.target:.0%})."
    )


def _percent(chance: float) -> str:
    return "<0.1%" if 0 < chance < 0.001 else f"{chance:.1%}"
