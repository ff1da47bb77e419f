"""What all results share: run the experiment at its stated setting, and earn what matches."""

from collections.abc import Callable, Sequence
from math import isfinite

from graphgen.errors import GraderError
from graphgen.executor.evidence import earn
from graphgen.executor.evidence.kind import Reading
from graphgen.executor.experiment_runs import ExperimentRun, Numbers, reference_trial, submission_trial
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.model.contracts import Result
from graphgen.model.experiments import Point
from graphgen.model.results import Measurement, TaskResult

Judgement = tuple[Reading, list[Measurement], str | None]
"""What was read at one point, and what is wrong with it."""


def grade_result(
    grading: Grading, check: Result, log: list[str], judge: Callable[[Point, ExperimentRun], Judgement]
) -> TaskResult:
    experiment = grading.folder.graph.experiments[check.experiment]
    readings, measurements, faults = list[Reading](), list[Measurement](), list[str]()
    for point in experiment.points(check.at):
        where = "".join(f"{key}={value}, " for key, value in point.items() if not key.startswith("_"))
        where = f"at {where:.100}" if where else ""
        try:
            trial = submission_trial(grading, check.experiment, experiment.setting(point), check.seconds)
        except Failure as failure:
            reason = where + failure.explained(experiment.call or "the command")
            return TaskResult(status="failed", reason=reason, detail=failure.detail, measurements=tuple(measurements))
        log.append(trial.log)
        reading, measured, fault = judge(point, trial)
        readings.append(reading)
        measurements.extend(measured)
        faults.extend([where + fault] if fault else [])
    if faults:
        result = TaskResult(status="failed", reason=faults[0], detail="\n".join(faults[1:]))
    else:
        result = earn(grading, check, readings)
    return result.model_copy(update={"measurements": tuple(measurements)})


def reference_numbers(grading: Grading, check: Result, point: Point, names: Sequence[str]) -> Numbers:
    """The reference's numbers at the graph's own setting."""
    setting = grading.folder.graph.experiments[check.experiment].setting(point)
    try:
        numbers = reference_trial(grading, check.experiment, setting, check.seconds).numbers
    except Failure as failure:
        raise GraderError(failure.explained("at the graph's own setting, the reference")) from None
    if missing := [name for name in names if finite(numbers.get(name)) is None]:
        raise GraderError(f"the reference returns no finite number named {missing[0]}")
    return numbers


def finite(number: float | None) -> float | None:
    return number if number is not None and isfinite(number) else None


def absent(name: str, numbers: dict[str, float]) -> str:
    if name in numbers:
        return f"{name} is {numbers[name]}"
    return f"the experiment returned no number named {name} (it has {', '.join(list(numbers)[:8]) or 'none':.200})"
