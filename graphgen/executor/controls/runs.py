"""An experiment's runs on other seeds and with its parts changed."""

from dataclasses import dataclass, replace
from math import isfinite
from typing import Any

from graphgen.executor.experiment_runs import Numbers, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.seeds import derive
from graphgen.executor.settings import Setting
from graphgen.model.contracts import Result
from graphgen.model.experiments import Experiment

_LARGEST_NUMBER = 1e150


class ControlFailure(Failure):
    """The numbers did not do what a control says that they must."""


@dataclass(frozen=True)
class ControlledRuns:
    """One result's experiment, at one point of its grid."""

    grading: Grading
    check: Result
    setting: Setting

    @property
    def experiment(self) -> Experiment:
        return self.check.run_by(self.grading.folder)

    @property
    def stated(self) -> tuple[int, ...]:
        return tuple(range(self.experiment.seeds or 0))

    @property
    def fresh(self) -> tuple[int, ...]:
        """The same for every submission of one seed, so that their numbers can be compared."""
        return tuple(self.drawn("fresh", index) for index in self.stated)

    def drawn(self, *purpose: object) -> int:
        return derive(self.grading.seed, "control", self.check.experiment, *purpose)

    def untouched(self) -> dict[str, Any]:
        return {part: {} for control in self.experiment.controls for part in control.parts}

    def samples(
        self,
        when: str,
        names: tuple[str, ...],
        seeds: tuple[int, ...] = (),
        parts: dict[str, Any] | None = None,
        **changes: Any,
    ) -> list[Numbers]:
        """The numbers at each seed. `when` begins the reason if there are none."""
        changed = self.untouched() | (parts or {}) if seeds else {}
        setting = replace(self.setting, seeds=seeds, parts=changed, **changes)
        try:
            samples = run_submission(self.grading, self.check.experiment, setting, self.check.seconds).samples
        except Failure as failure:
            raise ControlFailure(f"{when}, the experiment {failure.reason}", failure.detail) from None
        for name in names:
            if not all(isfinite(x := each.get(name, float("nan"))) and abs(x) < _LARGEST_NUMBER for each in samples):
                raise ControlFailure(f"{when}, the experiment gives no finite number named {name}")
        return samples
