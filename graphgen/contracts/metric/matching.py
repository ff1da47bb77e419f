"""Hold an experiment's numbers to the paper's, or to the reference's."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from math import nan
from typing import TYPE_CHECKING

from graphgen.errors import GraderError
from graphgen.executor.evidence.kind import Reading
from graphgen.executor.experiment_runs import ExperimentRun, Numbers
from graphgen.executor.grading import Grading
from graphgen.executor.result_grading import Judgement, absent, finite, grade_result, reference_numbers
from graphgen.executor.settings import Setting
from graphgen.model.ledger import Claim
from graphgen.model.results import Measurement, TaskResult
from graphgen.model.targets import Target

if TYPE_CHECKING:
    from graphgen.contracts.metric import Metric


def grade(grading: Grading, check: Metric, log: list[str]) -> TaskResult:
    folder, claims = grading.folder, grading.folder.claims
    if check.why and grading.reference is None and not grading.options.shown_only:
        raise GraderError("this result is held to the reference, and the graph has none")

    def judge(setting: Setting, trial: ExperimentRun) -> Judgement:
        wanted, numbers = list(check.targets_at(check.run_by(folder), setting.point)), trial.numbers
        if setting.full:
            wanted = [replace(each, held=False, tolerance=check.full_tolerance or check.tolerance) for each in wanted]
        from_reference = cache(partial(reference_numbers, grading, check, setting, check.reads()))
        measured = [_measure(grading, target, numbers, from_reference) for target in wanted]
        log.extend(_behind(each) for each in measured if each.against == "reference" and not each.matches)
        # Beyond a bound there is no one number to stay near, so the submission's own stands for it.
        centres = {m.name: (m.obtained if m.bound else m.reported) or 0.0 for m in measured}
        widths = check.widths(folder, setting.point)
        bands = {m.name: widths[m.name](centres[m.name]) if m.bound else m.band or 0.0 for m in measured}
        recitable = from_reference if any(each.bound for each in measured) else lambda: centres
        reading = Reading(setting, trial, centres, bands, recitable, lambda name, value: widths[name](value))
        wrong = [pair for pair in zip(wanted, measured, strict=True) if not pair[1].matches]
        more = f" (and {len(wrong) - 1} more)" if len(wrong) > 1 else ""
        return reading, measured, _fault(claims, *wrong[0], numbers) + more if wrong else None

    result = grade_result(grading, check, log, judge)
    if check.why and grading.options.shown_only and result.status == "passed":
        return result.model_copy(update={"reason": "it returns these numbers; only grading can tell if they are right"})
    return result


def _measure(grading: Grading, target: Target, numbers: Numbers, from_reference: Callable[[], Numbers]) -> Measurement:
    claims, got = grading.folder.claims, finite(numbers.get(target.name))
    measured = partial(Measurement, name=target.name, point=dict(target.point), obtained=got, claim=target.claim)
    if not target.held:
        value, (low, high), bound = target.reported(claims) or 0.0, target.interval(claims), target.bound(claims)
        band = min(value - low, high - value) if bound else target.width(claims)
        return measured(
            reported=value, band=band, bound=bound, matches=target.matches(claims, nan if got is None else got)
        )
    if got is None or grading.reference is None:
        return measured(against="reference", matches=got is not None)
    right = from_reference()[target.name]
    band = target.held_width(claims, right)
    return measured(against="reference", reported=right, band=band, matches=abs(got - right) <= band)


def _behind(measured: Measurement) -> str:
    """The reference's number is for the log alone."""
    known = measured.reported is not None
    return f"For {measured.name}, the reference has {measured.reported:.10g} ± {measured.band:.3g}." if known else ""


def _fault(claims: Mapping[str, Claim], target: Target, measured: Measurement, numbers: Numbers) -> str:
    if measured.obtained is None:
        return absent(measured.name, numbers)
    said = f"{measured.name} is {measured.obtained:.6g}"
    if target.held:
        return f"{said}, which is further than its tolerance from what a correct implementation gives"
    claim, sign = claims[target.claim], {"lower": "> ", "upper": "< ", None: ""}[measured.bound]
    has_spread = claim.spread is not None and target.field in ("value", "fraction")
    spread = f" with a spread of {(claim.spread or 0) * target.scale:.10g}" if has_spread else ""
    return (
        f"{said}; the paper has {sign}{measured.reported:.10g}{spread}, and this task allows {allowed(claims, target)}"
    )


def allowed(claims: Mapping[str, Claim], target: Target) -> str:
    """What matches the paper, in words."""
    low, high = target.interval(claims)
    if bound := target.bound(claims):
        return f"at least {low:.10g}" if bound == "lower" else f"at most {high:.10g}"
    return f"{target.reported(claims):.10g} ± {target.width(claims):.3g}"
