"""Grade one result on the runs of a rewrite, an impostor or a guesser, and measure how far off they were."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import inf, isclose, nan
from typing import Any, Literal

from graphgen.errors import GraderError
from graphgen.executor.experiment_runs import ExperimentRun, StandInGrading, run_reference
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.leaf import grade
from graphgen.executor.settings import Setting
from graphgen.model.contracts import Result
from graphgen.model.results import TaskResult
from graphgen.model.tree import Node

Runner = Callable[[Setting], ExperimentRun]
"""What a contender's experiment gives at a setting. Raises Failure."""
Runs = list[tuple[Setting, ExperimentRun]]
FARTHEST = 1e6
"""Stands for any distance that JSON could not hold."""


@dataclass(frozen=True)
class Showing:
    """How one contender did on one task."""

    status: Literal["passed", "failed", "crashed", "unchanged"]
    distance: float | None = None
    """The largest miss, as a share of its band, over the settings up to the first that failed."""
    disagreement: float | None = None
    """How far its outputs were from the reference's, as a share of what `agreement` allows."""
    reason: str = ""

    def facts(self) -> dict[str, Any]:
        measured = {"distance": self.distance, "disagreement": self.disagreement}
        figures = {key: float(f"{min(value, FARTHEST):.3g}") for key, value in measured.items() if value is not None}
        return {"status": self.status, **figures}


def graded(grading: Grading, leaf: Node) -> TaskResult:
    result = grade(grading, leaf)
    if result.status == "error":
        raise GraderError(f'"{leaf.id}" could not be graded: {result.reason}')
    return result


def reference_of(grading: Grading, check: Result, impostor: str | None = None) -> Runner:
    """Both have the same global seed, so they return the same unless the impostor's code makes a difference."""
    return lambda setting: run_reference(grading, check.experiment, setting, check.seconds, impostor)


def show(grading: Grading, leaf: Node, check: Result, runner: Runner) -> tuple[Showing, Runs]:
    """The contract itself does the grading, so the variants are those that a submission would meet."""
    runs, failures = Runs(), list[Failure]()

    def recorded(setting: Setting) -> ExperimentRun:
        try:
            run = runner(setting)
        except Failure as failure:
            failures.append(failure)
            raise
        runs.extend([] if any(setting == seen for seen, _ in runs) else [(setting, run)])
        return run

    result = graded(StandInGrading(**vars(grading), stand_in=recorded), leaf)
    if failures:
        return Showing("crashed", reason=failures[0].explained("it")), runs
    distance = max(_distances(grading, check, result, runs), default=None)
    status: Literal["passed", "failed"] = "passed" if result.status == "passed" else "failed"
    return Showing(status, distance, result.facts.get("disagreement"), result.reason), runs


def _distances(grading: Grading, check: Result, result: TaskResult, runs: Runs) -> Iterator[float]:
    for each in result.measurements:
        if each.claim and each.reported is not None and each.band is not None and not each.bound:
            yield _share(nan if each.obtained is None else each.obtained, each.reported, each.band)
    for setting, run in runs:
        if setting.variant is not None:
            numbers, right = run.numbers, reference_of(grading, check)(setting).numbers
            for name, width in check.widths(grading.folder, setting.point).items():
                yield _share(numbers.get(name, nan), right[name], width(right[name]))


def _share(got: float, right: float, band: float) -> float:
    miss = abs(got - right)
    return 0 if miss == 0 else miss / band if band and miss == miss else inf


@dataclass(frozen=True)
class Change:
    """How a contender's runs differ from the reference's."""

    returned: bool
    read: bool
    """In the numbers or outputs that this result reads, by more than rounding."""


def change_in(grading: Grading, check: Result, runs: Runs) -> Change:
    pairs = [(run, reference_of(grading, check)(setting)) for setting, run in runs]
    differing = [(run, right) for run, right in pairs if run.digest != right.digest]
    return Change(bool(differing), any(_reads_otherwise(check, run, right) for run, right in differing))


def _reads_otherwise(check: Result, run: ExperimentRun, right: ExperimentRun) -> bool:
    numbers, expected = run.numbers, right.numbers
    if not all(isclose(numbers.get(name, nan), expected.get(name, nan), rel_tol=1e-9) for name in check.reads()):
        return True
    outputs, wanted = ([each.get(check.agree or "") for each in one.outputs] for one in (run, right))
    return outputs != wanted


def leaving_unchanged(tried: Mapping[Node, tuple[Showing, Change]]) -> dict[Node, Showing]:
    """Passing says nothing of a result that was not touched: the change was to another experiment or another number."""
    experiments = {leaf: getattr(leaf.task.check, "experiment", None) for leaf in tried}
    felt = {experiments[leaf] for leaf, (_, change) in tried.items() if change.read}
    return {
        leaf: showing
        if showing.status == "crashed" or change.read or (change.returned and experiments[leaf] not in felt)
        else Showing("unchanged")
        for leaf, (showing, change) in tried.items()
    }
