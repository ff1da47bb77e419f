"""Fresh data that is like the data the paper's code was seen to use."""

import json
import random
from itertools import pairwise
from pathlib import Path
from typing import Any


def jitter(value: Any, chance: random.Random, by: float = 0.15) -> Any:
    """Each number moved by up to `by` of itself. Signs, zeros, whole numbers, order and unit sums are kept."""
    if isinstance(value, dict):
        return {key: jitter(item, chance, by) for key, item in value.items()}
    if type(value) is int:
        return round(value * chance.uniform(1 - by, 1 + by))
    if type(value) is float:
        # Downwards only between 0 and 1, where it may be a probability.
        return value * chance.uniform(1 - by, 1 if abs(value) <= 1 else 1 + by)
    if not isinstance(value, list):
        return value
    moved = [jitter(item, chance, by) for item in value]
    if len(value) < 2 or not all(type(item) in (int, float) for item in value):
        return _symmetric(moved) if _is_symmetric(value) else moved
    if all(low <= high for low, high in pairwise(value)):
        moved.sort()
    return [item / sum(moved) for item in moved] if sums_to_one(value) else moved


def sums_to_one(items: list[Any]) -> bool:
    return len(items) > 1 and all(type(item) is float and item >= 0 for item in items) and abs(sum(items) - 1) < 1e-9


def _is_symmetric(rows: list[Any]) -> bool:
    square = bool(rows) and all(isinstance(row, list) and len(row) == len(rows) for row in rows)
    return square and rows == _symmetric(rows)


def _symmetric(rows: list[Any]) -> list[Any]:
    return [[rows[min(i, j)][max(i, j)] for j in range(len(rows))] for i in range(len(rows))]


def blend(calls: list[Any], chance: random.Random) -> Any:
    """A point between two calls of the same form, which keeps their ranges, order, symmetry and unit sums."""
    first = chance.choice(calls)
    partners = [call for call in calls if call != first and _form(call) == _form(first)]
    if not partners:
        return _between(first, jitter(first, chance), 1)
    return _between(first, chance.choice(partners), chance.uniform(0.1, 0.9))


def _form(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _form(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_form(item) for item in value]
    return 0 if type(value) in (int, float) else value


def _between(one: Any, other: Any, share: float) -> Any:
    """Whole numbers may be counts or indices, so they stay."""
    if isinstance(one, dict):
        return {key: _between(item, other[key], share) for key, item in one.items()}
    if isinstance(one, list):
        return [_between(item, twin, share) for item, twin in zip(one, other, strict=True)]
    return one + share * (other - one) if float in (type(one), type(other)) and one != other else one


def build(value: Any) -> Any:
    """Python's value for one that is written as in graph.yaml."""
    if isinstance(value, list):
        return [build(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "$tuple" in value:
        return tuple(build(value["$tuple"]))
    if "$array" in value:
        import numpy

        return numpy.array(value["$array"], dtype=value.get("dtype"))
    if "$tensor" in value:
        import torch

        return torch.from_numpy(build({"$array": value["$tensor"], "dtype": value.get("dtype")}))
    return {key: build(item) for key, item in value.items()}


def recorded(name: str) -> Any:
    """What recorded.json, beside this file, holds for a function or an experiment."""
    return json.loads(Path(__file__).with_name("recorded.json").read_bytes())[name]
