"""What a kind of evidence says of itself, and what it is given to test."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting
from graphgen.model.contracts import Result
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Evidence, TaskResult


@dataclass(frozen=True)
class Reading:
    """What a task reads at one point of its experiment's grid."""

    setting: Setting
    trial: ExperimentRun
    """The submission's, at the stated setting."""
    centres: Numbers
    """The numbers that it matched."""
    widths: Numbers
    """How far from them counts as a match."""
    recitable: Callable[[], Numbers]
    """What a solver could return without doing the work."""
    variant_width: Callable[[str, float], float]
    """How far a named number may be from the reference's."""
    own: bool = False
    """Whether `centres` are the submission's own numbers, so that `widths` may be of any size."""

    def recited_width(self, name: str, recited: float) -> float:
        """How far from a recited number still counts as a match."""
        return self.variant_width(name, recited) if self.own else self.widths[name]


@dataclass(frozen=True)
class EvidenceKind:
    name: Evidence
    confirmed: bool
    """Whether `confirmed_score` counts it. What is not confirmed is weak."""
    words: str
    """What was shown, for people."""
    applies: Callable[[GraphFolder, Result], bool] | None = None
    """Whether a result allows it. None for evidence that no result is tested for."""
    test: Callable[[Grading, Result, list[Reading]], TaskResult] = lambda *_: TaskResult(status="passed")
    """Gives `passed` or `unearned` to a result that matches at its stated setting."""
    repair: str = ""
    """What the author should do if the reference fails this test."""

    def fits(self, folder: GraphFolder, check: Result) -> bool:
        return self.applies is not None and self.applies(folder, check)


def outside(numbers: Numbers, centres: Numbers, widths: Mapping[str, float]) -> list[str]:
    return [name for name in centres if not abs(numbers.get(name, float("nan")) - centres[name]) <= widths[name]]
