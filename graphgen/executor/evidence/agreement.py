"""Hold per-example outputs to the reference's. Methods of like accuracy differ in which examples they get right.

Outputs are averaged over seeds, labels as one-hot vectors, and compared by their mean squared distance. The yardstick
is the distance that two such averages of the reference itself would have, as estimated from its own repeats.
"""

from collections import defaultdict
from dataclasses import dataclass
from math import fsum, inf, sqrt
from statistics import fmean
from typing import Any

from graphgen.errors import GraderError
from graphgen.executor.experiment_runs import ExperimentRun, run_reference, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting
from graphgen.executor.values import from_wire
from graphgen.model.contracts import Agreement, Result
from graphgen.model.results import TaskResult

# More repeats tell no more about the spread, and pairs of them are compared.
_MOST_REPEATS = 32


@dataclass(frozen=True)
class Outputs:
    rows: Any
    """An array with a row for each repeat."""
    are_labels: bool

    def distance(self, other: "Outputs") -> float:
        """Squared: the share of labels that differ, or the part of the variance of these real numbers."""
        if other.rows.shape[1:] != self.rows.shape[1:]:
            return inf
        if self.are_labels:
            return (_alike(self, self) + _alike(other, other)) / 2 - _alike(self, other)
        gap = float(((self.rows.mean(0) - other.rows.mean(0)) ** 2).mean()) / self._variance()
        return gap if gap == gap else inf

    def spread(self) -> float:
        """The distance to be expected from another average of as many repeats."""
        if (count := len(self.rows)) < 2:
            return 0
        if self.are_labels:
            return (1 - _alike(self, self)) / (count - 1)
        return 2 * float(self.rows.var(0, ddof=1).mean()) / self._variance() / count

    def allowed(self, agreement: Agreement) -> float:
        return max(agreement.spreads**2 * self.spread(), agreement.floor ** (1 if self.are_labels else 2), 1e-12)

    def _variance(self) -> float:
        return float(self.rows.var()) or 1


def _alike(one: Outputs, other: Outputs) -> float:
    return fmean(float((row == other.rows).mean()) for row in one.rows)


def outputs_of(run: ExperimentRun, name: str, like: Outputs | None = None) -> Outputs:
    """Raises Failure if they are missing, or not `like` the reference's."""
    import numpy

    values = [from_wire(each.get(name)) for each in run.outputs[:_MOST_REPEATS]]
    if any(value is None for value in values):
        raise Failure(f"returned nothing named {name}")
    try:
        rows = numpy.array([numpy.concatenate(v) if _is_ragged(v) else numpy.asarray(v) for v in values])
        are_labels = like.are_labels if like else rows.dtype.kind in "biuU"
        rows = rows.astype(str if (like.rows if like else rows).dtype.kind == "U" else float)
    except (ValueError, TypeError, OverflowError):
        raise Failure(f"returned {name} as something other than an array of labels or numbers") from None
    if like and rows.shape[1:] != like.rows.shape[1:]:
        raise Failure(
            f"returned {name} of the shape {rows.shape[1:]}, and it must have the shape {like.rows.shape[1:]}"
        )
    if rows.ndim < 2 or not rows.size:
        raise Failure(f"returned {name} with no value for each example")
    return Outputs(rows, are_labels)


def _is_ragged(value: Any) -> bool:
    """Such as a label for each word of each sentence."""
    nested = isinstance(value, list | tuple) and all(isinstance(v, list | tuple) or hasattr(v, "shape") for v in value)
    return nested and len(set(map(len, value))) > 1


def reference_outputs(grading: Grading, check: Result, setting: Setting, impostor: str | None = None) -> Outputs:
    try:
        like = reference_outputs(grading, check, setting) if impostor else None
        run = run_reference(grading, check.experiment, setting, check.seconds, impostor)
        return outputs_of(run, str(check.agree), like)
    except Failure as failure:
        whose = f'the impostor "{impostor}"' if impostor else "the reference"
        raise GraderError(failure.explained(whose), fix=failure.detail) from None


def tells_apart(grading: Grading, check: Result, stated: Setting, variant: Setting) -> bool:
    """Whether outputs that are right at the stated setting are far off on this variant."""
    fresh = reference_outputs(grading, check, variant)
    return fresh.distance(reference_outputs(grading, check, stated)) > 2 * fresh.allowed(check.agreement)


def agree(grading: Grading, check: Result, stated: list[Setting], variants: list[Setting]) -> TaskResult:
    """Distances are summed over settings, since one setting's is noisy. The stated one cannot make up for variants."""
    if grading.reference is None:
        raise GraderError("`agree` needs a reference, and there is none")
    near, distances, rivals = check.agreement, list[tuple[float, float]](), defaultdict[str, list[float]](list)
    for setting in [*variants, *stated]:
        right = reference_outputs(grading, check, setting)
        try:
            own = outputs_of(run_submission(grading, check.experiment, setting, check.seconds), str(check.agree), right)
        except Failure as failure:
            return TaskResult(status="failed", reason=f"the experiment {failure.reason}", detail=failure.detail)
        distances.append((right.distance(own), right.allowed(near)))
        for name in near.nearer_than:
            rivals[name].append(reference_outputs(grading, check, setting, name).distance(own) - right.distance(own))
    counts = {len(distances), len(variants)} - {0}
    pools = [distances[:count] for count in counts]
    ratio = max(sqrt(max(fsum(got for got, _ in pool), 0) / fsum(most for _, most in pool)) for pool in pools)
    facts = {"disagreement": round(min(ratio, 1e6), 3)}
    if ratio > 1:
        reason = f"its numbers match, but its {check.agree} differ from the reference's by more than seeds explain"
        detail = f"They are {ratio:.3g} times as far off as is allowed."
        return TaskResult(status="unearned", reason=reason, detail=detail, facts=facts)
    if nearer := [name for name, leads in rivals.items() if any(sum(leads[:count]) < 0 for count in counts)]:
        reason = f"its numbers match, but its {check.agree} are more like those of another method"
        return TaskResult(status="unearned", reason=reason, detail=f'That is the impostor "{nearer[0]}".', facts=facts)
    return TaskResult(status="passed", facts=facts)
