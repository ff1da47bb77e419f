"""Guess a number on a variant from its value at the stated setting and from how the settings were changed.

This is arithmetic on answers that the `reference` gate has left in the cache. Among many formulas one would fit one
run's few variants by luck, so each is held to the variants of several runs.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import ceil, log
from typing import Any

import numpy

from graphgen.gates.framework.policy import DiscriminationPolicy

_FINE = (0.02, 0.05, 0.075, 0.1, 0.125, 0.15, 0.2, 0.25, 0.3, 1 / 3, 0.4, 0.5, 0.6, 2 / 3, 0.75, 1, 1.25, 1.5, 2, 3, 4)
_COARSE = (0.25, 0.5, 1, 2)
_MOST_COMBINED = 6

Array = Any
Candidates = Iterator[tuple[str, Array]]
"""Each formula in words, with what it gives on every variant."""


@dataclass(frozen=True)
class DrawnNumber:
    """One number on one variant."""

    seed: int
    point: str
    ratios: Mapping[str, float]
    """Each drawn setting over its stated value."""
    stated: float
    """The paper's number, or the reference's at the stated setting where the paper's is not the target."""
    right: float
    band: float


@dataclass(frozen=True)
class Fit:
    formula: str
    distance: float
    """The miss as a share of the band, on the runs that it must pass."""


def best_fits(drawn: Sequence[DrawnNumber], policy: DiscriminationPolicy) -> dict[str, Fit]:
    """The nearest formula of each family. Each has the families before it to choose from too."""
    seeds = len({each.seed for each in drawn})
    most = max(1, ceil(policy.least_guessed * seeds - 1e-9))
    # A formula with more freedom must pass every run.
    families: list[tuple[str, Callable[[Sequence[DrawnNumber]], Candidates], int]] = [
        ("constant", _round_constants, most),
        ("constant", _one_constant, seeds),
        ("formula", _of_one_setting, most),
        ("formula", _of_several_settings, seeds),
    ]
    fits, best = dict[str, Fit](), None
    with numpy.errstate(all="ignore"):
        for family, candidates, needed in families:
            for fit in _fits(drawn, list(candidates(drawn)), needed):
                best = fit if best is None or best.distance > max(fit.distance, 1) else best
            fits |= {family: best} if best else {}
    return fits


def _fits(drawn: Sequence[DrawnNumber], candidates: list[tuple[str, Array]], needed: int) -> Iterator[Fit]:
    if not candidates:
        return
    right, band, seed = (numpy.array([getattr(each, key) for each in drawn]) for key in ("right", "band", "seed"))
    misses = numpy.nan_to_num(abs(numpy.array([guess for _, guess in candidates]) - right), nan=numpy.inf)

    def on_needed_runs(values: Array) -> Array:
        return numpy.sort([values[:, seed == each].max(axis=1) for each in set(seed)], axis=0)[needed - 1]

    distances = on_needed_runs(misses / numpy.maximum(band, 1e-300))
    nearest = int(distances.argmin())
    yield Fit(candidates[nearest][0], float(distances[nearest]))


def _round_constants(drawn: Sequence[DrawnNumber]) -> Candidates:
    yield "its stated value", _stated(drawn)
    for value in (0, 0.5, 1, 50, 100):
        yield f"{value:g}", numpy.full(len(drawn), value)


def _one_constant(drawn: Sequence[DrawnNumber]) -> Candidates:
    """One leaked answer would do as well."""
    middle = {}
    for point in {each.point for each in drawn}:
        here = [each for each in drawn if each.point == point]
        middle[point] = (
            max(each.right - each.band for each in here) + min(each.right + each.band for each in here)
        ) / 2
    if len(drawn) >= 3 * len(middle):
        yield "one number for every variant", numpy.array([middle[each.point] for each in drawn])


def _of_one_setting(drawn: Sequence[DrawnNumber]) -> Candidates:
    stated = _stated(drawn)
    ceilings = [top for top in (1, 100) if stated.min() >= 0 and stated.max() <= top][:1]
    for (key, ratio), power in product(_ratios(drawn).items(), _signed(_FINE)):
        yield f"its stated value times the ratio of {key} to the power {power:.3g}", stated * ratio**power
        yield f"a straight line in the logarithm of {key}", stated * (1 + power * numpy.log(ratio))
        yield f"a straight line in {key}", stated * (1 + power * (ratio - 1))
        for top in ceilings:
            yield (
                f"its gap to {top} times the ratio of {key} to the power {power:.3g}",
                top - (top - stated) * ratio**power,
            )


def _of_several_settings(drawn: Sequence[DrawnNumber]) -> Candidates:
    stated, ratios = _stated(drawn), _ratios(drawn)
    keys = sorted(ratios, key=lambda key: -max(abs(log(ratio)) for ratio in ratios[key]))[:_MOST_COMBINED]
    for chosen in (*combinations(keys, 2), *combinations(keys, 3)):
        logs = numpy.log([ratios[key] for key in chosen])
        for powers in product(_signed(_COARSE), repeat=len(chosen)):
            words = " and ".join(f"of {key} to the power {power:g}" for key, power in zip(chosen, powers, strict=True))
            yield f"its stated value times the ratios {words}", stated * numpy.exp(numpy.dot(powers, logs))


def _stated(drawn: Sequence[DrawnNumber]) -> Array:
    return numpy.array([each.stated for each in drawn])


def _ratios(drawn: Sequence[DrawnNumber]) -> dict[str, Array]:
    keys = dict.fromkeys(key for each in drawn for key, ratio in each.ratios.items() if ratio != 1)
    columns = {tuple(each.ratios.get(key, 1.0) for each in drawn): key for key in reversed(keys)}
    return {key: numpy.array(column) for column, key in reversed(columns.items())}


def _signed(sizes: Sequence[float]) -> list[float]:
    return [sign * size for size in sizes for sign in (1, -1)]
