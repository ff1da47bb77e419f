"""`hypothesis`: the solver's verdict on a difference is that of a clean rerun."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import Field

from graphgen.contracts.exists import for_dry_run
from graphgen.contracts.stated import Stated
from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.result_instructions import at_points
from graphgen.executor.spelling import code
from graphgen.executor.t_interval import interval
from graphgen.executor.values import brief
from graphgen.model.base import Names
from graphgen.model.contracts import RESULT_KEYS, Contract, Renamer, Unsoundness
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tolerance import Band, band_for

_LARGEST_NUMBER = 1e150
_ROUNDING = 1e-12


class Hypothesis(Stated):
    """The solver states rightly whether one number exceeds another: `supported`, `refuted` or `undecided`."""

    public = (*RESULT_KEYS, "path", "name", "ascending", "margin", "confidence")
    substance = ("variant_tolerance", "variants", "margin", "ascending")
    kind: Literal["hypothesis"]
    name: str = Field(min_length=1)
    """The key of the file that the verdict is stated under."""
    ascending: Names = Field(min_length=2, max_length=2)
    """The hypothesis is that, on average over seeds, the second exceeds the first by more than `margin`."""
    margin: float = Field(default=0, allow_inf_nan=False)
    """By how much the second number must exceed the first."""
    confidence: float = Field(default=0.95, ge=0.5, le=0.9999)
    """The level of the interval for their difference."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.ascending

    def band(self, name: str) -> Band:
        """How near the reference a mean must be: 1%, unless stated."""
        return band_for(self.variant_tolerance, name) or Band(rel=0.01)

    def reads(self) -> tuple[str, ...]:
        return self.ascending

    def credited(self) -> Sequence[str]:
        return [" against ".join(sorted(self.ascending))]

    def unreadable(self, folder: GraphFolder, task: str) -> Iterator[Unsoundness]:
        if several := list(super().unreadable(folder, task)):
            yield from several
        elif (self.run_by(folder).seeds or 0) < 2:
            message = f'a hypothesis is decided over seeds, and "{self.experiment}" does not have several'
            yield ("experiment",), message, "Give the experiment `seeds: 20` or so."

    def decide(self, trial: ExperimentRun) -> tuple[str, float, float]:
        """The verdict, and the interval that it rests on."""
        first, second = self.ascending
        gaps = [sample[second] - sample[first] for sample in trial.samples]
        if not all(abs(gap) < _LARGEST_NUMBER for gap in gaps):
            raise Failure(f"cannot be checked: {second} - {first} is too large to average")
        size = max(abs(sample[name]) for sample in trial.samples for name in self.ascending)
        if max(gaps) - min(gaps) <= _ROUNDING * size:
            # Seeds that all give the same difference are one observation, which has no interval.
            return "undecided", gaps[0], gaps[0]
        low, high = interval(gaps, self.confidence)
        return "supported" if low > self.margin else "refuted" if high < self.margin else "undecided", low, high

    def true_statement(self, trial: ExperimentRun) -> dict[str, Any]:
        return {self.name: self.decide(trial)[0]}

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        facts: dict[str, Any] = {}

        def statement(trial: ExperimentRun) -> tuple[Numbers, str | None]:
            first, second = self.ascending
            verdict, low, high = self.decide(trial)
            facts.update(verdict=verdict, interval=[low, high], seeds=len(trial.samples))
            where = f"lies in [{low:.4g}, {high:.4g}] over" if low < high else f"is {low:.4g} at every one of"
            found = f"{verdict}: {second} - {first} {where} {len(trial.samples)} seeds"
            facts["summary"] = found
            stated = self.stated(grading, self.name)
            if isinstance(stated, str) and stated.strip().lower() == verdict:
                return {}, None
            said = "nothing" if stated is None else brief(stated)
            return {}, f"{self.path} states {said} for {self.name}, but the rerun gives {found}"

        result = self.grade_statement(grading, log, statement)
        reason = result.reason or facts.get("summary", "")
        facts.pop("summary", None)
        return result.model_copy(update={"reason": reason, "facts": result.facts | facts})

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        low, high = map(code, self.ascending)
        yield (
            f"In the experiment {code(self.experiment)}{at_points(folder, self)}, does {high} exceed {low} by more"
            f" than {self.margin:g}? Take the difference at each seed, and Student's two-sided"
            f" {self.confidence * 100:g}% interval for its mean. In {code(self.path)}, state"
            f" {code(json.dumps({self.name: 'supported'}))} if the interval lies above {self.margin:g}, `refuted` if it"
            " lies below, and `undecided` otherwise, or if the difference is the same at every seed. Each of the three"
            " earns the same, provided that a clean rerun agrees."
        )
        yield from self.confirming(folder)

    def shown(self, folder: GraphFolder) -> Contract | None:
        return for_dry_run(folder, self.only("path", "name", "ascending", "margin", "confidence"))

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return super().renamed(renaming) | {"name": renaming.name(self.name)}
