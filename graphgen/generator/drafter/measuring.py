"""Run an experiment at the paper's setting, and find out how far chance moves its numbers."""

import re
from contextlib import suppress
from dataclasses import dataclass
from math import isfinite, sqrt
from statistics import stdev
from typing import Any

from graphgen.executor.failure import Failure
from graphgen.executor.values import mismatch, named_numbers
from graphgen.generator.drafter.labels import Returned, returned_numbers
from graphgen.generator.drafter.reference_runner import LONGEST_SECONDS, Definition, ReferenceRunner
from graphgen.generator.drafter.values import readable, size
from graphgen.model.tolerance import Band

SEED = re.compile(r"(?:\w+_)?seed0?|seed_\w+|random_state", re.I)
# Four standard deviations of the gap between two runs: the paper's and a solver's.
_DEVIATIONS = 4 * sqrt(2)
_LARGEST_PARAMETER = 20_000
_SAME = Band(rel=1e-9)


@dataclass(frozen=True)
class Measured:
    name: str
    definition: Definition
    params: dict[str, Any]
    numbers: list[Returned]
    seconds: float
    noise: dict[str, float]
    """For each number that chance moves, a band that holds another run's."""
    repeatable: bool
    """It returns the same whenever it is given the same parameters."""

    @property
    def symbol(self) -> str:
        return self.definition.symbol

    @property
    def patience(self) -> float:
        """How long to wait for a run at another setting."""
        return 10 + 8 * self.seconds

    @property
    def values(self) -> dict[str, float]:
        return {number.name: number.value for number in self.numbers}


def measure(lab: ReferenceRunner, name: str, definition: Definition) -> Measured:
    """Raises the experiment's Failure."""
    first = lab.run(definition.symbol, {}, LONGEST_SECONDS)
    numbers, patience = returned_numbers(name, first.value), 30 + 4 * first.seconds
    if not numbers:
        return Measured(name, definition, {}, [], first.seconds, {}, repeatable=True)
    params, seconds, repeatable = _defaults(definition, tuples=True), first.seconds, False
    # Lists read better than tuples, and will do unless the code tells them apart.
    for candidate in (_defaults(definition, tuples=False), params):
        with suppress(Failure):
            again = lab.run(definition.symbol, candidate, patience, seed=1)
            if named_numbers(again.value).keys() == named_numbers(first.value).keys():
                params, seconds = candidate, min(seconds, again.seconds)
                repeatable = mismatch(again.value, first.value, _SAME) is None
                break
    seeds = [key for key, value in params.items() if SEED.fullmatch(key) and type(value) is int]
    runs = [named_numbers(first.value)]
    for index in range(1, lab.affordable(seconds, 16, 4) if seeds or not repeatable else 0):
        with suppress(Failure):
            setting = params | {key: params[key] + 1000 * index for key in seeds}
            runs.append(named_numbers(lab.run(definition.symbol, setting, patience, seed=index + 1).value))
    return Measured(name, definition, params, numbers, seconds, noise_of(runs), repeatable)


def _defaults(definition: Definition, *, tuples: bool) -> dict[str, Any]:
    given = {each.name: each.default[0] for each in definition.parameters if each.default and each.named}
    spelt = {name: readable(value, tuples=tuples) for name, value in given.items()}
    return {name: value for name, value in spelt.items() if size(value) <= _LARGEST_PARAMETER}


def noise_of(runs: list[dict[str, float]]) -> dict[str, float]:
    samples = {name: [run[name] for run in runs if isfinite(run.get(name, float("nan")))] for name in runs[0]}
    spreads = {name: stdev(values) for name, values in samples.items() if len(values) > 1}
    return {name: _DEVIATIONS * spread for name, spread in spreads.items() if spread > 1e-9 * abs(runs[0][name])}
