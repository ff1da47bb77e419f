"""Propose a function's `draw` from the arguments that it was seen to take."""

from collections.abc import Sequence
from itertools import permutations
from math import isfinite
from typing import Any

from graphgen.generator.drafter.values import GENERATORS, significant, tags
from graphgen.model.draws import Draw

_BUILDABLE = {"$array", "$tensor", "$tuple"}
_FEW = 3
_OUTLYING = 20
"""A range this much wider than its middle half is a few calls' doing."""


def ranges_for(calls: Sequence[Any]) -> dict[str, Draw] | None:
    """A range for each argument, if all are scalars and none seems to bound another."""
    if not all(isinstance(args, dict) and args.keys() == calls[0].keys() for args in calls):
        return None
    seen = {name: [args[name] for args in calls] for name in calls[0]}
    ranges = {name: draw for name, column in seen.items() if (draw := _range(column))}
    numeric = [column for column in seen.values() if all(type(value) in (int, float) for value in column)]
    bounded = any(
        max(low) > min(high) and all(one <= other for one, other in zip(low, high, strict=True))
        for low, high in permutations(numeric, 2)
    )
    return ranges if len(ranges) == len(seen) and not bounded else None


def _range(column: list[Any]) -> Draw | None:
    kinds = set(map(type, column))
    if kinds <= {str, bool, type(None)} or all(tags(value) and tags(value) <= GENERATORS.keys() for value in column):
        return Draw(one_of=tuple({repr(value): value for value in column}.values())[:8])
    if not kinds <= {int, float} or not all(map(isfinite, column)):
        return None
    low, high = min(column), max(column)
    if kinds == {int}:
        return Draw(integers=(low, high)) if len(set(column)) > _FEW else Draw(one_of=tuple(sorted(set(column))))
    inner = sorted(column)[len(column) // 4 : len(column) - len(column) // 4]
    if 0 < _OUTLYING * (inner[-1] - inner[0]) < high - low:
        low, high = inner[0], inner[-1]
    if low == high:
        if float(low).is_integer():
            return Draw(one_of=(low,))
        low, high = sorted((0.7 * low, low))
    # Never rounded outwards: the end of a range may be the edge of what makes sense.
    short = significant(low + (high - low) / 50, 3), significant(high - (high - low) / 50, 3)
    return Draw(between=short if low <= short[0] < short[1] <= high else (low, high))


def blendable(calls: Sequence[Any]) -> bool:
    return all(isinstance(args, dict) for args in calls) and tags(list(calls)) <= _BUILDABLE
