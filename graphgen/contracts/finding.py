"""`finding`: the numbers that the solver states are those of a clean rerun."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import Field

from graphgen.contracts.exists import for_dry_run
from graphgen.contracts.stated import Stated
from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.grading import Grading
from graphgen.executor.result_instructions import at_points
from graphgen.executor.spelling import code, within
from graphgen.executor.values import named_numbers
from graphgen.model.base import Names
from graphgen.model.contracts import RESULT_KEYS, Contract, Renamer
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tolerance import Band, band_for


class Reported(Stated):
    """The numbers that the solver states are those that its experiment gives."""

    public = (*RESULT_KEYS, "path", "names", "under", "tolerance")
    substance = ("tolerance", "variant_tolerance", "variants")
    kind: Literal["finding"]
    names: Names = Field(min_length=1)
    """The returned numbers that the solver must state."""
    under: str | None = None
    """The key of the file that they are stated under; the experiment's name if left out."""
    tolerance: Band = Band(rel=0.01)
    """Between the statement and the rerun."""

    def band(self, name: str) -> Band:
        """How near the reference a number must be."""
        return band_for(self.variant_tolerance, name) or self.tolerance

    def stating_band(self) -> Band:
        return self.tolerance

    def reads(self) -> tuple[str, ...]:
        return self.names

    def credited(self) -> Sequence[str]:
        return self.names

    def true_statement(self, trial: ExperimentRun) -> dict[str, Any]:
        return {self.under or self.experiment: {name: trial.numbers[name] for name in self.names}}

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        key = self.under or self.experiment

        def statement(trial: ExperimentRun) -> tuple[Numbers, str | None]:
            stated = named_numbers(self.stated(grading, key))
            for name in self.names:
                got = trial.numbers[name]
                if name not in stated:
                    return stated, f"{self.path} states no number for {name} under {key}; the rerun gives {got:.6g}"
                if not abs(stated[name] - got) <= self.tolerance.around(got):
                    return (
                        stated,
                        f"{self.path} states that {name} is {stated[name]:.6g}, but the rerun gives {got:.6g}",
                    )
            return stated, None

        return self.grade_statement(grading, log, statement)

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        statement = json.dumps({self.under or self.experiment: dict.fromkeys(self.names, 0)}, ensure_ascii=False)
        yield (
            f"In {code(self.path)}, state what the experiment {code(self.experiment)} gives{at_points(folder, self)},"
            f" in this form: {code(statement)}. A clean rerun must agree {within(self.tolerance)}."
        )
        yield from self.confirming(folder)

    def shown(self, folder: GraphFolder) -> Contract | None:
        return for_dry_run(folder, self.only("path", "names", "under", "tolerance"))

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return super().renamed(renaming) | {"under": renaming.name(self.under or self.experiment)}
