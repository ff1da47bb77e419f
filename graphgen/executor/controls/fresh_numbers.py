"""A result's numbers on settings that no solver knew, by which independent submissions can be compared."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import isfinite

from graphgen.executor.controls.runs import ControlledRuns
from graphgen.executor.experiment_runs import Numbers, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting, inputs_at
from graphgen.model.contracts import Result

STATED = "the stated setting"
_MOST_DRAWS = 30
# The numbers of two submissions that follow the same steps agree at every seed, so a few tell as much as many.
_SEEDS_OF_A_VARIANT = 3


def fresh_numbers(grading: Grading, check: Result, stated: Setting) -> dict[str, Numbers]:
    """By the setting's name. A setting at which the submission fails has no numbers."""
    runs, settings = ControlledRuns(grading, check, stated), {STATED: stated}
    if runs.fresh:
        settings["fresh seeds"] = replace(stated, seeds=runs.fresh, parts=runs.untouched())
    if runs.experiment.vary:
        seeds = runs.fresh[:_SEEDS_OF_A_VARIANT]
        variants = (replace(stated, variant=index, seeds=seeds) for index in range(_MOST_DRAWS))
        drawn = islice((v for v in variants if inputs_at(grading, check.experiment, v)), runs.experiment.variants)
        settings |= {f"variant {number}": variant for number, variant in enumerate(drawn, 1)}
    return {name: _numbers(grading, check, setting) for name, setting in settings.items()}


def _numbers(grading: Grading, check: Result, setting: Setting) -> Numbers:
    with suppress(Failure):
        numbers = run_submission(grading, check.experiment, setting, check.seconds).numbers
        return {name: numbers[name] for name in check.reads() if isfinite(numbers.get(name, float("nan")))}
    return {}
