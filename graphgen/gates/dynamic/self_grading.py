"""Grade the reference as a submission, without running twice what it has been seen to answer alike.

A submission's global generators are seeded otherwise than the reference's. So at each point of a grid, the stated
setting and one variant are run both ways. Where all that is returned is the same, the experiment takes its randomness
from its arguments, and the reference's own answers stand for the other runs of that kind. Elsewhere every run is made.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from graphgen.executor.experiment_runs import ExperimentRun, ReusingGrading, run_reference, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting, inputs_at
from graphgen.model.contracts import Result
from graphgen.model.results import Measurement

_MOST_DRAWS = 30


def self_grading(first: Grading, seed: int) -> Grading:
    """`first` is the audit's own grading, whose seed is the one on which both runs are made."""
    own = replace(first, submission=first.lasting.get("reference as submitted", lambda: first.edited({})))
    later = own.with_seed(seed)
    return ReusingGrading(**vars(later), reused=partial(_reused, own, later))


def cheapest_first(first: Grading, check: Result, measured: Iterable[Measurement]) -> list[Measurement]:
    """By what the reference took at each one's point. A fault that shows at one point need not be run at the rest."""
    own = self_grading(first, first.seed)
    return sorted(
        measured, key=lambda m: run_submission(own, check.experiment, Setting(m.point), check.seconds).seconds
    )


def _reused(
    first: Grading, grading: Grading, name: str, setting: Setting, seconds: float | None
) -> ExperimentRun | None:
    if setting != Setting(setting.point, setting.variant) or not _is_answered(grading, name, setting):
        return None
    try:
        witness = setting if setting.variant is None else _first_variant(first, name, setting, seconds)
        if witness is None or (witness == setting and grading.seed == first.seed):
            return None
        if run_submission(first, name, witness, seconds).digest != run_reference(first, name, witness, seconds).digest:
            return None
        run = run_reference(grading, name, setting, seconds)
    except Failure:
        return None
    # The answer may be from when the time limit was longer.
    limit = grading.allowed(seconds, grading.folder.graph.experiments[name].seconds)
    return run if run.seconds <= limit * len(run.samples) else None


def _is_answered(grading: Grading, name: str, setting: Setting) -> bool:
    """Whether the reference's answer saves a run: it is needed anyway, or serves every seed."""
    folder = grading.folder
    readers = [check for check in folder.tree.checks if isinstance(check, Result) and check.experiment == name]
    if grading.reference is None or not readers or not folder.reference_runs(name):
        return False
    if setting.variant is not None or not any(each.repeats for each in readers[0].chain(folder)):
        return True
    needed = (check.agree or check.scaled(folder) or not check.targets(folder) for check in readers)
    return bool(folder.graph.experiments[name].scorer) or any(needed)


def _first_variant(first: Grading, name: str, setting: Setting, seconds: float | None) -> Setting | None:
    for variant in (replace(setting, variant=index) for index in range(_MOST_DRAWS)):
        try:
            if inputs_at(first, name, variant) and run_reference(first, name, variant, seconds):
                return variant
        except Failure as failure:
            if failure.timed_out:
                raise
    return None
