"""`comparison`: an experiment's numbers are in strict order."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any, Literal

from pydantic import Field

from graphgen.contracts.exists import for_dry_run
from graphgen.executor.evidence.kind import Reading
from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.grading import Grading
from graphgen.executor.result_grading import Judgement, absent, finite, grade_result, reference_numbers
from graphgen.executor.result_instructions import at_points, earning
from graphgen.executor.settings import Setting
from graphgen.executor.spelling import code
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.gates.static.bands import unknown_names
from graphgen.model.base import Names
from graphgen.model.contracts import RESULT_KEYS, Contract, Recitation, Result, Why, Widths
from graphgen.model.experiments import Point
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Measurement, TaskResult
from graphgen.model.tolerance import Band, band_for
from graphgen.model.tree import Node


class Comparison(Result):
    """An experiment's numbers are in strict order."""

    categories = ("benchmark", "analysis")
    covers = ("figure", "ordering")
    public = (*RESULT_KEYS, "ascending", "margin")
    substance = ("variant_tolerance", "variants", "margin", "ascending")
    kind: Literal["comparison"]
    ascending: Names = Field(min_length=2)
    """Returned names, from the smallest number to the largest."""
    margin: float = Field(default=0, allow_inf_nan=False)
    """The least gap between neighbours."""

    def band(self, name: str) -> Band:
        """How near the reference a number must be on a variant: 5% or the margin, unless stated."""
        return band_for(self.variant_tolerance, name) or Band(rel=0.05, abs=max(self.margin, 1e-12))

    def reads(self) -> tuple[str, ...]:
        return self.ascending

    def widths(self, folder: GraphFolder, point: Point) -> Widths:
        return {name: self.band(name).around for name in self.reads()}

    def ordering(self) -> tuple[tuple[str, ...], float]:
        return self.ascending, self.margin

    def scaled(self, folder: GraphFolder) -> Why | None:
        return "over-budget" if self.has_full_form(folder) else None

    def has_full_form(self, folder: GraphFolder) -> bool:
        return any(each.full for each in self.chain(folder))

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        def width(name: str, value: float) -> float:
            return self.band(name).around(value)

        def judge(setting: Setting, trial: ExperimentRun) -> Judgement:
            numbers = trial.numbers
            fault = _fault(self, numbers)
            # An order has no printed number to stay near, so a knockout has to move the submission's own.
            own = {name: numbers.get(name, 0.0) for name in self.ascending}
            widths = {name: width(name, value) for name, value in own.items()} if not fault else {}
            measurements = [
                Measurement(name=name, point=dict(setting.point), obtained=finite(numbers.get(name)), matches=not fault)
                for name in self.ascending
            ]
            # What a figure shows, and so what could be recited, is the reference's numbers.
            recitable = partial(reference_numbers, grading, self, setting, self.ascending)
            return Reading(setting, trial, own, widths, recitable, width, own=True), measurements, fault

        return grade_result(grading, self, log, judge)

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        margin = f", each by at least {self.margin:g}" if self.margin > 0 else ""
        at = at_points(folder, self)
        yield f"In the experiment {code(self.experiment)}, {' < '.join(map(code, self.ascending))}{margin}{at}."
        bands: dict[str, Any] = {name: self.band(name) for name in self.ascending}
        tolerance = bands if len(set(bands.values())) > 1 else bands[self.ascending[0]]
        yield from earning(folder, self, tolerance, " Their order is not asked there.")

    def shown(self, folder: GraphFolder) -> Contract | None:
        return for_dry_run(folder, self.only("ascending", "margin"))

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        if len(set(self.ascending)) < len(self.ascending):
            message = f'"{leaf.id}" puts a number below itself, so it can never pass'
            yield error(leaf, ("check", "ascending"), message, "Name each number once.")
        if self.margin < 0:
            message = f'the margin of "{leaf.id}" is negative'
            yield error(leaf, ("check", "margin"), message, "Give the least gap between neighbours: 0 or more.")

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        yield from unknown_names(leaf, self)
        widest = subject.policy.tolerance.widest_result
        if wide := [name for name in self.ascending if self.band(name).rel > widest]:
            message = f'"{leaf.id}" lets "{wide[0]}" be {self.band(wide[0]).rel:.0%} off the reference on variants'
            yield error(leaf, ("check", "variant_tolerance"), message, f"Narrow it to `rel: {widest:g}` or less.")

    def recitation(self, folder: GraphFolder) -> Recitation:
        return [({}, {name: (rank + 1) * (2 * abs(self.margin) + 1) for rank, name in enumerate(self.ascending)})]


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
