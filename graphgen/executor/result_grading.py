"""What all results share: run the experiment at its stated setting, and earn what matches."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import isfinite

from graphgen.errors import GraderError
from graphgen.executor.evidence import earn
from graphgen.executor.evidence.kind import Reading
from graphgen.executor.experiment_runs import ExperimentRun, Numbers, run_reference, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting
from graphgen.model.contracts import Result
from graphgen.model.results import Measurement, TaskResult

Judgement = tuple[Reading, list[Measurement], str | None]
"""What was read at one point, and what is wrong with it."""


def grade_result(
    grading: Grading, check: Result, log: list[str], judge: Callable[[Setting, ExperimentRun], Judgement]
) -> TaskResult:
    stated = [Setting(point) for point in check.points(grading.folder)]
    readings, result = _match(grading, check, log, judge, stated)
    measurements = result.measurements
    if result.status == "passed":
        result = earn(grading, check, readings)
    # Last, so that hours are not spent on a submission that fails in seconds.
    if result.status == "passed" and grading.options.full and check.has_full_form(grading.folder):
        _, at_full = _match(grading, check, log, judge, [replace(setting, full=True) for setting in stated])
        measurements += tuple(each.model_copy(update={"full": True}) for each in at_full.measurements)
        result = result if at_full.status == "passed" else at_full
    return result.model_copy(update={"measurements": measurements})


def _match(
    grading: Grading,
    check: Result,
    log: list[str],
    judge: Callable[[Setting, ExperimentRun], Judgement],
    settings: list[Setting],
) -> tuple[list[Reading], TaskResult]:
    readings, measurements, faults = list[Reading](), list[Measurement](), list[str]()
    for setting in settings:
        where = "".join(f"{key}={value}, " for key, value in setting.point.items() if not key.startswith("_"))
        where = ("at the full setting, " if setting.full else "") + (f"at {where:.100}" if where else "")
        try:
            trial = run_submission(grading, check.experiment, setting, check.seconds)
        except Failure as failure:
            reason = where + failure.explained(check.run_by(grading.folder).call or "the command")
            return [], TaskResult(
                status="failed", reason=reason, detail=failure.detail, measurements=tuple(measurements)
            )
        log.append(trial.log)
        reading, measured, fault = judge(setting, trial)
        readings.append(reading)
        measurements.extend(measured)
        faults.extend([where + fault] if fault else [])
    if not faults:
        return readings, TaskResult(status="passed", measurements=tuple(measurements))
    detail = "\n".join(faults[1:])
    return readings, TaskResult(status="failed", reason=faults[0], detail=detail, measurements=tuple(measurements))


def reference_numbers(grading: Grading, check: Result, setting: Setting, names: Sequence[str]) -> Numbers:
    """The reference's numbers at the graph's own setting."""
    try:
        numbers = run_reference(grading, check.experiment, setting, check.seconds).numbers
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
