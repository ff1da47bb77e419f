"""Propose `vary`: settings that the paper does not report, on which the code still works and its numbers move."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest
from math import ceil, floor, isfinite
from typing import Any

from graphgen.executor.failure import Failure
from graphgen.executor.values import named_numbers
from graphgen.generator.drafter.measuring import SEED, Measured
from graphgen.generator.drafter.reference_runner import ReferenceRunner
from graphgen.generator.drafter.results import Planned
from graphgen.generator.drafter.shipped.drawing import jitter
from graphgen.generator.drafter.values import nudged, numbers_in, significant, tags
from graphgen.model.draws import Draw

_EFFORT = re.compile(r"max_?(?:it|step|ep|ev)\w*|verbose|(?:n_)?jobs|workers|digits|decimals", re.I)
_SLOWER = 5
_AT_REST = 1e-3
_RUNS_PER_PARAMETER = 4
_FEWEST_RUNS = 6
_LIKELY = re.compile(r"lr|rate|alpha|beta|gamma|sigma|lambda|noise|temp|prob|steps|epochs|eps", re.I)

Ranges = Mapping[str, Draw | None]
"""None stands for data, which is jittered."""


@dataclass(frozen=True)
class Variation:
    ranges: Ranges = field(default_factory=dict)
    settings: list[dict[str, Any]] = field(default_factory=list)
    """Some that were tried, and worked."""
    moves: frozenset[str] = frozenset()
    """The results that it moves often enough to be confirmed by it."""


def variation(
    lab: ReferenceRunner, measured: Measured, results: Sequence[Planned], known: Ranges | None = None
) -> Variation:
    """`known` are ranges that served the same function at another setting."""
    if known and (found := _together(lab, measured, results, known)).moves:
        return found
    ranges: dict[str, Draw | None] = {}
    names = [name for name in measured.params if not _EFFORT.fullmatch(name) and not SEED.fullmatch(name)]
    if (runs := lab.affordable(measured.seconds, 1000, _FEWEST_RUNS)) < _RUNS_PER_PARAMETER * len(names):
        ranges |= _first_ranges(lab, measured, results, names, runs)
    else:
        for name in names:
            ranges |= _best_range(lab, measured, results, name, measured.params[name])
    if any(result.too_noisy for result in results) and measured.repeatable:
        # These already ask for the reference's own random numbers, so another seed is as fair as the paper's.
        seeds = [name for name, value in measured.params.items() if SEED.fullmatch(name) and type(value) is int]
        ranges |= {name: Draw(integers=(10_000, 1_000_000)) for name in seeds}
    # Ranges that each work alone may not work together.
    while ranges:
        if (found := _together(lab, measured, results, ranges)).moves:
            return found
        ranges.popitem()
    return Variation()


def _first_ranges(
    lab: ReferenceRunner, measured: Measured, results: Sequence[Planned], names: Sequence[str], runs: int
) -> Ranges:
    """For a slow experiment: one run at the far end of a range, the likeliest first, until every result has moved."""
    params, ranges, waiting = measured.params, dict[str, Draw | None](), {result.id for result in results}
    order = sorted(names, key=lambda name: (not _LIKELY.search(name), type(params[name]) is not float))
    # A large change shows through noise, and a smaller count costs less.
    options = [[(name, draw) for draw in sorted(_candidates(params[name]), key=_lowest)] for name in order]
    for name, draw in filter(None, chain.from_iterable(zip_longest(*options))):
        if name in ranges:
            continue
        ends = (draw.between or draw.integers or ()) if draw else ()
        far = max(ends, key=lambda end: abs(end - params[name])) if ends else jitter(params[name], random.Random(0))
        numbers = _numbers(lab, measured, results, params | {name: far})
        if moved := {result.id for result in results if numbers and result.moved(numbers, 3)}:
            ranges[name], waiting = draw, waiting - moved
        if (runs := runs - 1) <= 0 or (not waiting and len(ranges) > 1):
            break
    return ranges


def _lowest(draw: Draw | None) -> float:
    return min(map(abs, draw.between or draw.integers or (0,))) if draw else 0


def _best_range(lab: ReferenceRunner, measured: Measured, results: Sequence[Planned], name: str, value: Any) -> Ranges:
    best: Ranges = {}
    most = 0
    for draw in _candidates(value):
        ends = (draw.between or draw.integers or ()) if draw else [jitter(value, random.Random(n)) for n in range(2)]
        runs = [_numbers(lab, measured, results, measured.params | {name: end}) for end in ends]
        worked = [numbers for numbers in runs if numbers is not None]
        moved = sum(result.moved(numbers, 2) for result in results for numbers in worked)
        if len(worked) == len(runs) and moved > most:
            best, most = {name: draw}, moved
        if most == len(runs) * len(results):
            break
    return best


def _candidates(value: Any) -> Iterator[Draw | None]:
    """The likeliest to be safe come first. A number below 1 may be a probability, so it stays below 1."""
    if type(value) is int and value:
        ranges = [(ceil(abs(value) * 1.3), max(2 * abs(value), 4)), (ceil(abs(value) * 0.4), floor(abs(value) * 0.75))]
        ranges += [(abs(value) + 1, abs(value) + 3), (3 * abs(value), 5 * abs(value))]
        ranges += [(ceil(abs(value) * 0.1), floor(abs(value) * 0.3))]
        for low, high in ranges:
            if 0 < low < high:
                yield Draw(integers=(low, high) if value > 0 else (-high, -low))
    elif type(value) is float and value and isfinite(value):
        factors = [(0.4, 0.75), (1.3, 2), (0.85, 0.97), (0.1, 0.3)]
        for pair in factors if abs(value) <= 1 else [*factors[1::-1], *factors[2:], (3, 5)]:
            if abs(value) > 1 or abs(value) * pair[1] < 1:
                low_end, high_end = sorted(significant(value * factor, 2) for factor in pair)
                yield Draw(between=(low_end, high_end))
    elif isinstance(value, list | dict) and any(numbers_in(value)) and tags(value) <= {"$array", "$tuple", "$tensor"}:
        yield None


def _together(lab: ReferenceRunner, measured: Measured, results: Sequence[Planned], ranges: Ranges) -> Variation:
    chance, count = random.Random(0), lab.affordable(measured.seconds, 8, 2)
    settings = [measured.params | drawn(ranges, measured.params, chance) for _ in range(count)]
    runs = [(setting, _numbers(lab, measured, results, setting)) for setting in settings]
    worked = [(setting, numbers) for setting, numbers in runs if numbers is not None]
    moves = (result.id for result in results if 2 * sum(result.moved(numbers, 2) for _, numbers in worked) >= count)
    erratic = {
        name
        for setting, numbers in worked[: count // 2][:2]
        for name in _erratic(lab, measured, results, setting, numbers)
    }
    # A setting that only switches something off moves a result to one other place, which could be recited too.
    several = len({repr(setting) for setting, _ in worked}) > 1
    constant = {each.id for each in results if several and _is_constant(each, [numbers for _, numbers in worked])}
    return Variation(dict(ranges), [setting for setting, _ in worked], frozenset(moves) - erratic - constant)


def _is_constant(result: Planned, runs: Sequence[Mapping[str, float]]) -> bool:
    """Whether each of its numbers stays where it was, vanishes, or comes to rest in one place."""

    def rests(name: str, centre: float) -> bool:
        values, width = [run[name] for run in runs], result.widths[name]
        near = any(all(abs(value - guess) <= width for value in values) for guess in (centre, 0))
        return near or all(abs(value - values[0]) <= min(width, _AT_REST * abs(value)) for value in values)

    return all(rests(name, centre) for name, centre in result.centres.items())


def _erratic(
    lab: ReferenceRunner,
    measured: Measured,
    results: Sequence[Planned],
    setting: dict[str, Any],
    numbers: dict[str, float],
) -> list[str]:
    """The results that a rounding error takes out of their band, so that no other implementation would agree."""
    again = _numbers(lab, measured, results, nudged(setting, random.Random(0))) or {}
    there = (replace(result, centres={name: numbers[name] for name in result.centres}) for result in results)
    return [result.id for result in there if result.moved(again, 1)]


def drawn(ranges: Ranges, given: Mapping[str, Any], chance: random.Random) -> dict[str, Any]:
    return {name: _one(draw, chance) if draw else jitter(given[name], chance) for name, draw in ranges.items()}


def _one(draw: Draw, chance: random.Random) -> Any:
    if draw.one_of:
        return chance.choice(draw.one_of)
    return chance.randint(*draw.integers) if draw.integers else chance.uniform(*draw.between or (0, 0))


def _numbers(
    lab: ReferenceRunner, measured: Measured, results: Sequence[Planned], setting: Mapping[str, Any]
) -> dict[str, float] | None:
    """None if the code fails, is much slower, blows up or loses a number that a result reads."""
    try:
        outcome = lab.run(measured.symbol, setting, 2 + _SLOWER * measured.seconds)
        numbers = named_numbers(outcome.value)
    except Failure:
        return None
    wanted = [(name, abs(centre)) for result in results for name, centre in result.centres.items()]
    sane = all(abs(numbers.get(name, float("nan"))) <= 1e3 * max(size, 1) for name, size in wanted)
    return numbers if sane else None
