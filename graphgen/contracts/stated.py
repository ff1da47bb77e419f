"""What `finding` and `hypothesis` share: what the solver says that it found is what a clean rerun finds."""

import json
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from graphgen.contracts import fabricators
from graphgen.executor.controls.fresh_numbers import fresh_numbers
from graphgen.executor.evidence import RERUN, evidence_for
from graphgen.executor.evidence.control import uncontrolled
from graphgen.executor.evidence.kind import Reading
from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.result_grading import Judgement, absent, finite, grade_result, reference_numbers
from graphgen.executor.result_instructions import earning
from graphgen.executor.settings import Setting
from graphgen.executor.spelling import within
from graphgen.gates.framework.subject import Fault, Subject, error, listed, warning
from graphgen.gates.static.bands import unknown_names
from graphgen.model.base import RelativePath
from graphgen.model.contracts import Result, Unsoundness, Widths
from graphgen.model.experiments import Point
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Measurement, TaskResult
from graphgen.model.tolerance import Band
from graphgen.model.tree import Node

_LARGEST_FILE = 2**20


Statement = Callable[[ExperimentRun], tuple[Numbers, str | None]]
"""Given the rerun: the numbers that were stated, and what is wrong with the statement."""


class Stated(Result):
    """New research has no printed number. The solver states what it found, and a clean rerun must agree."""

    categories = ("benchmark", "analysis")
    path: RelativePath = "findings.json"
    """The JSON file of the submission that holds its statements."""

    @abstractmethod
    def band(self, name: str) -> Band:
        """How near the reference a number must be."""

    @abstractmethod
    def true_statement(self, trial: ExperimentRun) -> dict[str, Any]:
        """What the file holds if it states this run truly."""

    def stating_band(self) -> Band | None:
        """How near the rerun a stated number must be, if numbers are stated."""
        return None

    def widths(self, folder: GraphFolder, point: Point) -> Widths:
        return {name: self.band(name).around for name in self.reads()}

    def unreadable(self, folder: GraphFolder, task: str) -> Iterator[Unsoundness]:
        if len(self.points(folder)) > 1:
            message = f'"{task}" reads several points of the grid, and a statement is about one'
            yield ("at",), message, "Choose one point with `at`."

    def grade_statement(self, grading: Grading, log: list[str], statement: Statement) -> TaskResult:
        names, stating = self.reads(), self.stating_band()

        def width(name: str, value: float) -> float:
            return self.band(name).around(value)

        def judge(setting: Setting, trial: ExperimentRun) -> Judgement:
            numbers, stated = trial.numbers, Numbers()
            expected = partial(reference_numbers, grading, self, setting, names)
            fault = next((absent(name, numbers) for name in names if finite(numbers.get(name)) is None), None)
            if not fault:
                try:
                    stated, fault = statement(trial)
                except Failure as failure:
                    fault = f"{self.path} {failure.reason}"
            if not fault and grading.reference and grading.folder.reference_runs(self.experiment):
                right = expected()
                wrong = (name for name in names if abs(numbers[name] - right[name]) > width(name, right[name]))
                fault = next(
                    (f"{name} is {numbers[name]:.6g}, which differs from the reference" for name in wrong), None
                )
            own = {name: finite(numbers.get(name)) or 0.0 for name in names}
            measurements = [
                Measurement(
                    name=name,
                    point=dict(setting.point),
                    obtained=finite(numbers.get(name)),
                    reported=finite(stated.get(name)),
                    band=stating and stating.around(own[name]),
                    matches=not fault,
                )
                for name in names
            ]
            widths = {name: width(name, value) for name, value in own.items()}
            return Reading(setting, trial, own, widths, expected, width), measurements, fault

        result = grade_result(grading, self, log, judge)
        if result.status != "passed" or grading.options.shown_only or not self.is_open(grading.folder):
            return result
        fresh = fresh_numbers(grading, self, Setting(self.points(grading.folder)[0]))
        return result.model_copy(update={"facts": result.facts | {"fresh": fresh}})

    def is_open(self, folder: GraphFolder) -> bool:
        return not folder.reference_runs(self.experiment)

    def stated(self, grading: Grading, key: str) -> Any:
        try:
            document = json.loads(grading.submission.read(self.path, _LARGEST_FILE))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, RecursionError) as error:
            raise Failure(f"cannot be read as JSON: {getattr(error, 'strerror', None) or error!s:.200}") from None
        return document.get(key) if isinstance(document, dict) else None

    def confirming(self, folder: GraphFolder) -> Iterator[str]:
        bands: dict[str, Any] = {name: self.band(name) for name in self.reads()}
        tolerance = bands if len(set(bands.values())) > 1 else bands[self.reads()[0]]
        if folder.reference_runs(self.experiment):
            yield f"The experiment's numbers must agree with a correct implementation {within(tolerance)}."
        yield from earning(folder, self, None)

    def vacuities(self, subject: Subject, leaf: Node) -> Iterator[Fault]:
        if self.is_open(subject.folder) and (bare := uncontrolled(subject.folder, self)):
            message = f'"{leaf.id}" has neither a reference nor controls for {listed(bare)}, so it can be made up'
            fix = f'Name each number in the `controls` of "{self.experiment}", or add the experiment to reference/.'
            allowed = subject.policy.contracts.allow_uncontrolled
            yield (warning if allowed else error)(leaf, ("check",), message, fix)

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        yield from unknown_names(leaf, self)
        widest = subject.policy.tolerance.widest_result
        bands = {"variant_tolerance": max(self.band(name).rel for name in self.reads())}
        if stating := self.stating_band():
            bands = {"tolerance": stating.rel} | bands
        if key := next((key for key, width in bands.items() if width > widest), None):
            message = f'the `{key}` of "{leaf.id}" is {bands[key]:.0%}, so wide that it says nothing'
            yield error(leaf, ("check", key), message, f"Narrow it to `rel: {widest:g}` or less.")

    def recite(self, base: Grading, leaf: Node) -> TaskResult:
        """With nothing printed, a reciter makes numbers up and states those. `fabricate` tries harder."""
        bare = evidence_for(base.folder, self) is RERUN and self.is_open(base.folder)
        return TaskResult(status="passed" if bare else "failed")

    def fabricate(self, base: Grading, leaf: Node) -> Iterable[tuple[str, bool]]:
        return fabricators.fabricate(base, leaf, self) if self.is_open(base.folder) else ()
