"""`metric`: an experiment's numbers are the paper's."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Literal

from pydantic import Field

from graphgen.contracts.metric import audit, matching
from graphgen.executor.grading import Grading
from graphgen.executor.result_instructions import earning
from graphgen.executor.spelling import code, point_of
from graphgen.gates.framework.subject import Fault, Subject
from graphgen.gates.static.bands import unknown_names
from graphgen.gates.static.cases import plain
from graphgen.model.contracts import RESULT_KEYS, Contract, Recitation, Renamer, Result, Unsoundness, Widths
from graphgen.model.experiments import Experiment, Point, Target
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult
from graphgen.model.tolerance import Tolerance
from graphgen.model.tree import Node
from graphgen.model.validation import did_you_mean


class Metric(Result):
    """An experiment's numbers are the paper's."""

    categories = ("data", "benchmark", "analysis")
    public = (*RESULT_KEYS, "expect", "tolerance")
    substance = ("tolerance", "variant_tolerance", "variants")
    kind: Literal["metric"]
    expect: dict[str, str] = Field(min_length=1)
    """A claim id for each name. The grid fills `{key}`; `#spread`, `#low`, `#high` or `#fraction` may follow."""
    tolerance: Tolerance = "printed"
    """Against the paper."""

    def reads(self) -> tuple[str, ...]:
        return tuple(self.expect)

    def targets(self, folder: GraphFolder) -> list[Target]:
        experiment = folder.graph.experiments.get(self.experiment)
        return (
            [target for point in experiment.points(self.at) for target in self.targets_at(experiment, point)]
            if experiment
            else []
        )

    def targets_at(self, experiment: Experiment, point: Point) -> Iterator[Target]:
        values = experiment.params | dict(point)
        for name, template in self.expect.items():
            filled = re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), template)
            claim, _, field = filled.partition("#")
            yield Target(name, point, claim, field or "value", self.tolerance, self.variant_tolerance)

    def widths(self, folder: GraphFolder, point: Point) -> Widths:
        wanted = self.targets_at(self.run_by(folder), point)
        return {target.name: partial(target.variant_width, folder.claims) for target in wanted}

    def unreadable(self, folder: GraphFolder, task: str) -> Iterator[Unsoundness]:
        for target in self.targets(folder):
            if target.reported(folder.claims) is None:
                known = target.claim in folder.claims
                problem = f"has no {target.field}" if known else "is not in the ledger"
                fix = (not known and did_you_mean(target.claim, folder.claims)) or "See claims.yaml."
                yield ("expect", target.name), f'"{task}" expects the claim "{target.claim}", which {problem}', fix

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        return matching.grade(grading, self, log)

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        yield f"The experiment {code(self.experiment)} must return:"
        yield "\n".join(_spelt(folder, target) for target in self.targets(folder))
        yield from earning(folder, self, self.variant_tolerance)

    def shown(self, folder: GraphFolder) -> Contract:
        return self.only("expect", "tolerance")

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return audit.handed_answers(subject, leaf, self)

    def band_faults(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return [*unknown_names(leaf, self), *audit.band_faults(subject, leaf, self)]

    def recitation(self, folder: GraphFolder) -> Recitation:
        at: dict[str, tuple[dict[str, Any], dict[str, float | None]]] = {}
        for target in self.targets(folder):
            keywords = {key: plain(value) for key, value in target.point.items() if not key.startswith("_")}
            at.setdefault(repr(target.point), (keywords, {}))[1][target.name] = target.reported(folder.claims)
        return list(at.values())

    def renamed(self, renaming: Renamer) -> dict[str, Any]:
        return super().renamed(renaming) | {"expect": {name: renaming.name(each) for name, each in self.expect.items()}}


def _spelt(folder: GraphFolder, target: Target) -> str:
    claim = folder.claims[target.claim]
    at = f" at {code(point_of(target.point))}" if point_of(target.point) else ""
    unit = ", as a fraction of 1" if target.field == "fraction" else f", in {claim.unit}" if claim.unit else ""
    part = "" if target.field in ("value", "fraction") else f"the {target.field} of "
    band = f"{target.reported(folder.claims):.10g} ± {target.width(folder.claims):.3g}"
    return f"- {code(target.name)}{at}: {band} ({part}{code(target.claim)}{unit})"
