"""`metric`: an experiment's numbers are the paper's or, where those cannot be had, the reference's."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from graphgen.contracts.exists import for_dry_run
from graphgen.contracts.metric import audit, matching
from graphgen.executor.claim_labels import label_of
from graphgen.executor.grading import Grading
from graphgen.executor.result_instructions import earning
from graphgen.executor.spelling import code, point_of, within
from graphgen.gates.framework.subject import Fault, Subject
from graphgen.gates.static.bands import unknown_names
from graphgen.gates.static.cases import plain
from graphgen.model.base import AnyCase
from graphgen.model.contracts import RESULT_KEYS, Contract, Recitation, Renamer, Result, Unsoundness, Why, Widths
from graphgen.model.experiments import Experiment, Point
from graphgen.model.folder import GraphFolder
from graphgen.model.ledger import Claim
from graphgen.model.results import TaskResult
from graphgen.model.targets import Target
from graphgen.model.tolerance import Tolerance, band_for
from graphgen.model.tree import Node
from graphgen.model.validation import did_you_mean


class Metric(Result):
    """An experiment's numbers are the paper's, or are held to the reference's."""

    categories = ("data", "benchmark", "analysis")
    public = (*RESULT_KEYS, "expect", "tolerance", "against", "why", "full_tolerance")
    substance = ("tolerance", "variant_tolerance", "variants", "against", "why", "full_tolerance")
    kind: Literal["metric"]
    expect: dict[str, str] = Field(min_length=1)
    """A claim id for each name. The grid fills `{key}`; `#spread`, `#low`, `#high` or `#fraction` may follow."""
    tolerance: Tolerance = "printed"
    """At the stated setting."""
    against: Annotated[Literal["paper", "reference"], AnyCase] = "paper"
    """With `reference`, the target is what the reference gives, and the claims are checked but not reproduced."""
    why: Annotated[Why, AnyCase] | None = None
    """Why the paper's number is not the target."""
    full_tolerance: Tolerance | None = None
    """Against the paper at the experiment's `full` setting. `tolerance` if left out."""

    @model_validator(mode="after")
    def _explained(self) -> Self:
        if self.against == "reference" and self.why is None:
            raise ValueError(f"`against: reference` needs a `why`, one of: {', '.join(get_args(Why))}")
        if self.against == "paper" and self.why is not None:
            raise ValueError("`why` goes with `against: reference` alone")
        return self

    def scaled(self, folder: GraphFolder) -> Why | None:
        return self.why

    def has_full_form(self, folder: GraphFolder) -> bool:
        """A number that the reference itself cannot reach, or only by luck, is not asked at any scale."""
        return self.why not in ("not-reproduced", "too-noisy") and any(each.full for each in self.chain(folder))

    def reads(self) -> tuple[str, ...]:
        return tuple(self.expect)

    def targets(self, folder: GraphFolder) -> list[Target]:
        experiment = folder.graph.experiments.get(self.experiment)
        if experiment is None:
            return []
        return [target for point in experiment.points(self.at) for target in self.targets_at(experiment, point)]

    def targets_at(self, experiment: Experiment, point: Point) -> Iterator[Target]:
        values = experiment.params | dict(point)
        for name, template in self.expect.items():
            filled = re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), template)
            claim, _, field = filled.partition("#")
            yield Target(name, point, claim, field or "value", self.tolerance, self.variant_tolerance, bool(self.why))

    def widths(self, folder: GraphFolder, point: Point) -> Widths:
        wanted = self.targets_at(self.run_by(folder), point)
        return {target.name: partial(target.variant_width, folder.claims) for target in wanted}

    def unreadable(self, folder: GraphFolder, task: str) -> Iterator[Unsoundness]:
        for target in self.targets(folder):
            known = target.claim in folder.claims
            # A pack names the claims that are held to the reference, without their numbers.
            if target.reported(folder.claims) is None and not (known and target.held):
                problem = f"has no {target.field}" if known else "is not in the ledger"
                fix = (not known and did_you_mean(target.claim, folder.claims)) or "See claims.yaml."
                yield ("expect", target.name), f'"{task}" expects the claim "{target.claim}", which {problem}', fix

    def grade(self, grading: Grading, log: list[str]) -> TaskResult:
        return matching.grade(grading, self, log)

    def instructions(self, folder: GraphFolder) -> Iterator[str]:
        yield f"The experiment {code(self.experiment)} must return:"
        yield "\n".join(_spelt(folder, target) for target in self.targets(folder))
        if self.has_full_form(folder):
            near = within(self.full_tolerance or self.tolerance)
            yield f"If the full setting is run, they must be the paper's there, {near}."
        yield from earning(folder, self, self.variant_tolerance)

    def shown(self, folder: GraphFolder) -> Contract | None:
        return for_dry_run(folder, self.only("expect", "tolerance", "against", "why"))

    def vacuities(self, subject: Subject, leaf: Node) -> Iterable[Fault]:
        return audit.held_faults(subject, leaf, self) if self.why else audit.handed_answers(subject, leaf, self)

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
    source = f"({part}{label_of(claim)}{unit})"
    return f"- {code(target.name)}{at}: {_wanted(folder, target)} {source}{_aside(claim, target)}"


def _wanted(folder: GraphFolder, target: Target) -> str:
    if not target.held:
        return matching.allowed(folder.claims, target)
    band = band_for(target.tolerance, target.name)
    near = within(band) if band else f"within {target.held_width(folder.claims, 0):.3g}"
    return f"what a correct implementation gives at this setting, {near}"


def _aside(claim: Claim, target: Target) -> str:
    if target.held:
        return ". The paper's number is not the target."
    told_apart = claim.spread is not None and target.field in ("value", "fraction")
    return ". The ± is what this task allows, and not the spread that the paper prints." if told_apart else ""
