"""`finding` and `hypothesis`: what the solver says that it found is what a clean rerun finds."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from graphgen.executor.contracts.outcome import Judgement, absent, finite, grade_result, reference_numbers
from graphgen.executor.evidence import Reading
from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.t_interval import interval
from graphgen.executor.values import brief, named_numbers
from graphgen.model.contracts import Hypothesis, Reported
from graphgen.model.experiments import Point
from graphgen.model.results import Measurement, TaskResult

_LARGEST_FILE = 2**20
_LARGEST_NUMBER = 1e150

_Statement = Callable[[ExperimentRun], tuple[Numbers, str | None]]
"""Given the rerun: the numbers that were stated, and what is wrong with the statement."""


def grade_finding(grading: Grading, check: Reported, log: list[str]) -> TaskResult:
    key = check.under or check.experiment

    def statement(trial: ExperimentRun) -> tuple[Numbers, str | None]:
        stated = named_numbers(_stated(grading, check.path, key))
        for name in check.names:
            got = trial.numbers[name]
            if name not in stated:
                return stated, f"{check.path} states no number for {name} under {key}; the rerun gives {got:.6g}"
            if not abs(stated[name] - got) <= check.tolerance.around(got):
                return stated, f"{check.path} states that {name} is {stated[name]:.6g}, but the rerun gives {got:.6g}"
        return stated, None

    return _grade(grading, check, log, statement)


def grade_hypothesis(grading: Grading, check: Hypothesis, log: list[str]) -> TaskResult:
    facts: dict[str, Any] = {}

    def statement(trial: ExperimentRun) -> tuple[Numbers, str | None]:
        first, second = check.ascending
        gaps = [sample[second] - sample[first] for sample in trial.samples]
        if not all(abs(gap) < _LARGEST_NUMBER for gap in gaps):
            return {}, f"{second} - {first} is too large to average"
        low, high = interval(gaps, check.confidence)
        verdict = "supported" if low > check.margin else "refuted" if high < check.margin else "undecided"
        facts.update(verdict=verdict, interval=[low, high], seeds=len(gaps))
        found = f"{verdict}: {second} - {first} lies in [{low:.4g}, {high:.4g}] over {len(gaps)} seeds"
        facts["summary"] = found
        stated = _stated(grading, check.path, check.name)
        if isinstance(stated, str) and stated.strip().lower() == verdict:
            return {}, None
        said = "nothing" if stated is None else brief(stated)
        return {}, f"{check.path} states {said} for {check.name}, but the rerun gives {found}"

    result = _grade(grading, check, log, statement)
    reason = result.reason or facts.get("summary", "")
    facts.pop("summary", None)
    return result.model_copy(update={"reason": reason, "facts": result.facts | facts})


def _stated(grading: Grading, path: str, key: str) -> Any:
    try:
        document = json.loads(grading.submission.read(path, _LARGEST_FILE))
    except FileNotFoundError:
        return None
    except (OSError, ValueError, RecursionError) as error:
        raise Failure(f"cannot be read as JSON: {getattr(error, 'strerror', None) or error!s:.200}") from None
    return document.get(key) if isinstance(document, dict) else None


def _grade(grading: Grading, check: Reported | Hypothesis, log: list[str], statement: _Statement) -> TaskResult:
    def width(name: str, value: float) -> float:
        return check.band(name).around(value)

    def judge(point: Point, trial: ExperimentRun) -> Judgement:
        numbers, stated = trial.numbers, Numbers()
        expected = partial(reference_numbers, grading, check, point, check.names)
        fault = next((absent(name, numbers) for name in check.names if finite(numbers.get(name)) is None), None)
        if not fault:
            try:
                stated, fault = statement(trial)
            except Failure as failure:
                fault = f"{check.path} {failure.reason}"
        if not fault and grading.reference and grading.folder.reference_runs(check.experiment):
            right = expected()
            wrong = (name for name in check.names if abs(numbers[name] - right[name]) > width(name, right[name]))
            fault = next((f"{name} is {numbers[name]:.6g}, which differs from the reference" for name in wrong), None)
        own = {name: finite(numbers.get(name)) or 0.0 for name in check.names}
        measurements = [
            Measurement(
                name=name,
                point=dict(point),
                obtained=finite(numbers.get(name)),
                reported=finite(stated.get(name)),
                band=check.tolerance.around(own[name]) if isinstance(check, Reported) else None,
                matches=not fault,
            )
            for name in check.names
        ]
        widths = {name: width(name, value) for name, value in own.items()}
        return Reading(point, trial, own, widths, expected, width), measurements, fault

    return grade_result(grading, check, log, judge)
