"""`comparison`: an experiment's numbers are in strict order."""

from functools import partial
from itertools import pairwise

from graphgen.executor.contracts.outcome import Judgement, absent, finite, grade_result, reference_numbers
from graphgen.executor.evidence import Reading
from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.grading import Grading
from graphgen.model.contracts import Comparison
from graphgen.model.experiments import Point
from graphgen.model.results import Measurement, TaskResult


def grade(grading: Grading, check: Comparison, log: list[str]) -> TaskResult:
    def width(name: str, value: float) -> float:
        return check.band(name).around(value)

    def judge(point: Point, trial: ExperimentRun) -> Judgement:
        numbers = trial.numbers
        fault = _fault(check, numbers)
        # An order has no printed number to stay near, so a knockout has to move the submission's own.
        own = {name: numbers.get(name, 0.0) for name in check.ascending}
        widths = {name: width(name, value) for name, value in own.items()} if not fault else {}
        measurements = [
            Measurement(name=name, point=dict(point), obtained=finite(numbers.get(name)), matches=not fault)
            for name in check.ascending
        ]
        # What a figure shows, and so what could be recited, is the reference's numbers.
        recitable = partial(reference_numbers, grading, check, point, check.ascending)
        return Reading(point, trial, own, widths, recitable, width), measurements, fault

    return grade_result(grading, check, log, judge)


def _fault(check: Comparison, numbers: Numbers) -> str | None:
    for name in check.ascending:
        if finite(numbers.get(name)) is None:
            return absent(name, numbers)
    for low, high in pairwise(check.ascending):
        gap = numbers[high] - numbers[low]
        if not (gap > 0 and gap >= check.margin):
            by = f" by at least {check.margin:g}" if check.margin > 0 else ""
            return f"{low} ({numbers[low]:.6g}) is not below {high} ({numbers[high]:.6g}){by}"
    return None
