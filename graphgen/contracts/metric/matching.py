"""Hold an experiment's numbers to their targets."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING

from graphgen.executor.evidence.kind import Reading
from graphgen.executor.experiment_runs import ExperimentRun
from graphgen.executor.grading import Grading
from graphgen.executor.result_grading import Judgement, absent, finite, grade_result
from graphgen.model.experiments import Point, Target
from graphgen.model.results import Measurement, TaskResult

if TYPE_CHECKING:
    from graphgen.contracts.metric import Metric


def grade(grading: Grading, check: Metric, log: list[str]) -> TaskResult:
    claims, at_point = grading.folder.claims, defaultdict[str, dict[str, Target]](dict)
    for target in check.targets(grading.folder):
        at_point[repr(target.point)][target.name] = target

    def judge(point: Point, trial: ExperimentRun) -> Judgement:
        wanted, numbers = at_point[repr(point)], trial.numbers
        centres = {name: target.reported(claims) or 0.0 for name, target in wanted.items()}
        widths = {name: target.width(claims) for name, target in wanted.items()}

        def variant_width(name: str, value: float) -> float:
            return wanted[name].variant_width(claims, value)

        measurements = [
            Measurement(
                name=name,
                point=dict(point),
                obtained=finite(numbers.get(name)),
                claim=target.claim,
                reported=centres[name],
                band=widths[name],
                matches=abs(numbers.get(name, float("nan")) - centres[name]) <= widths[name],
            )
            for name, target in wanted.items()
        ]
        reading = Reading(point, trial, centres, widths, lambda: centres, variant_width)
        return reading, measurements, _fault([each for each in measurements if not each.matches], numbers)

    return grade_result(grading, check, log, judge)


def _fault(wrong: list[Measurement], numbers: dict[str, float]) -> str | None:
    if not wrong:
        return None
    first, more = wrong[0], f" (and {len(wrong) - 1} more)" if len(wrong) > 1 else ""
    if first.obtained is None:
        return absent(first.name, numbers) + more
    return f"{first.name} is {first.obtained:.6g}; the paper has {first.reported:.10g} ± {first.band:.3g}{more}"
