"""What each control must do to the numbers. Each function raises ControlFailure."""

import random
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance

from graphgen.errors import GraderError
from graphgen.executor.controls.runs import ControlFailure, ControlledRuns
from graphgen.executor.experiment_runs import Numbers
from graphgen.executor.settings import inputs_at
from graphgen.executor.t_interval import interval, quantile
from graphgen.executor.values import named_numbers
from graphgen.model.controls import CompareControl, PlantControl, WorsenControl
from graphgen.model.draws import Generator
from graphgen.model.tolerance import Band

# Every honest run takes these tests, on each of its numbers, so one in 100,000 may fail by chance.
_AGREEING = 0.99999
_FOLLOWING = 0.95
# A control that is exact needs no more seeds than this.
_FEW = 3
_ON_FRESH = "on fresh seeds"


def fresh_seeds(runs: ControlledRuns, names: tuple[str, ...]) -> None:
    stated, fresh = runs.samples("at its setting", names), runs.samples(_ON_FRESH, names, runs.fresh)
    # One number may honestly be constant, as a power of 1 is.
    controlled = {name for control in runs.experiment.controls for name in control.names}
    if all(len({each.get(name) for each in fresh}) == 1 for name in controlled):
        raise ControlFailure("the experiment gives the same numbers whatever the seed")
    columns = {name: [[each[name] for each in side] for side in (stated, fresh)] for name in names}
    if len(names) == 2:
        first, second = names
        columns[f"{second} - {first}"] = [[each[second] - each[first] for each in side] for side in (stated, fresh)]
    errors = quantile(_AGREEING, 2 * len(stated) - 2)
    for name, (before, after) in columns.items():
        width = errors * sqrt((variance(before) + variance(after)) / len(before)) + 1e-9 * abs(fmean(before))
        if abs(fmean(after) - fmean(before)) > width:
            detail = f"It is {fmean(before):.6g} on the stated seeds and {fmean(after):.6g} on fresh ones."
            raise ControlFailure(f"{_ON_FRESH}, {name} differs by more than its spread allows", detail)


def exchanged(runs: ControlledRuns, control: CompareControl) -> None:
    (one, other), (first, second), names = control.names, control.parts, control.names
    plain = runs.samples("at its setting", names) + runs.samples(_ON_FRESH, names, runs.fresh)[:_FEW]
    # Every stated seed, since a nudge at one of them is enough to change a verdict.
    seeds, when = (*runs.stated, *runs.fresh[:_FEW]), f"with {first} and {second} exchanged"
    swapped = runs.samples(when, names, seeds, {first: {"part": second}, second: {"part": first}})
    _require(swapped, [{one: each[other], other: each[one]} for each in plain], seeds, control.tolerance, when)
    chance = random.Random(runs.drawn("same", first))
    seeds = tuple(chance.sample(seeds, _FEW))
    kept, replaced = chance.sample(control.parts, 2)
    when = f"with {kept} in both places"
    same = runs.samples(when, names, seeds, {replaced: {"part": kept}})
    _require(same, [{one: each[other]} for each in same], seeds, control.tolerance, when)


def worsened(runs: ControlledRuns, control: WorsenControl) -> None:
    chance, (mild, worst) = random.Random(runs.drawn("worsen", control.worsen)), control.between
    amounts = [mild + (worst - mild) * chance.uniform(*third) for third in ((0, 1 / 3), (2 / 3, 1))]
    when, seeds = f"with {control.worsen} worsened", runs.fresh

    def at(amount: float) -> list[Numbers]:
        if control.parts:
            return runs.samples(when, control.names, seeds, {control.worsen: {"by": control.by, "amount": amount}})
        whole = all(isinstance(each, int) for each in (mild, worst, runs.experiment.params.get(control.worsen)))
        return runs.samples(when, control.names, seeds, changes={control.worsen: round(amount) if whole else amount})

    plain, (less, more) = runs.samples(_ON_FRESH, control.names, seeds), map(at, amounts)
    for name in control.names:
        sign, verb = (1, "rise") if name in control.rises else (-1, "fall")
        moves = [[sign * (b[name] - a[name]) for a, b in zip(side, more, strict=True)] for side in (plain, less)]
        if interval(moves[0], _FOLLOWING)[0] <= 0 or fmean(moves[1]) <= 0:
            means = ", ".join(f"{fmean(each[name] for each in side):.6g}" for side in (plain, less, more))
            detail = f"Untouched, and at the amounts {amounts[0]:.3g} and {amounts[1]:.3g}, it is {means}."
            raise ControlFailure(f"{when}, {name} does not {verb} with the amount", detail)


def planted(runs: ControlledRuns, control: PlantControl) -> None:
    inputs, when = inputs_at(runs.grading, runs.check.experiment, runs.setting), f"with {control.plant} given an answer"
    setting = inputs.arguments[runs.check.experiment] if inputs else {}
    # One seed is a stated one, where the numbers that count come from.
    for seed in (runs.stated[runs.drawn("plant") % len(runs.stated)], *runs.fresh[: _FEW - 1]):
        drawn = runs.grading.draw(Generator(generator=control.generator), seed, setting) or {}
        known = named_numbers(drawn.get("numbers"))
        if "returns" not in drawn or not known.keys() >= set(control.names):
            fix = f'Return {{"returns": ..., "numbers": {{...}}}} with {", ".join(control.names)}, for every seed.'
            raise GraderError(f"{control.generator} does not give what a planted answer needs", fix=fix)
        got = runs.samples(when, control.names, (seed,), {control.plant: {"returns": drawn["returns"]}})
        _require(got, [{name: known[name] for name in control.names}], (seed,), control.tolerance, when)


def _require(got: list[Numbers], want: list[Numbers], seeds: Sequence[int], band: Band, when: str) -> None:
    for numbers, expected, seed in zip(got, want, seeds, strict=True):
        for name, value in expected.items():
            if not abs(numbers[name] - value) <= band.around(value):
                detail = f"At seed {seed} it is {numbers[name]:.10g}, and it must be {value:.10g}."
                raise ControlFailure(f"{when}, {name} is not what it must then be", detail)
