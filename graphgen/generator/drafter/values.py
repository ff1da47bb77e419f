"""Wire data as people can read it in graph.yaml, and smaller or slightly different copies of it."""

import random
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from math import isfinite
from typing import Any

from graphgen.executor.values import from_wire
from graphgen.generator.drafter.shipped.drawing import sums_to_one

GENERATORS = {"$rng": "numpy.random.Generator", "$randomstate": "numpy.random.RandomState", "$random": "random.Random"}
_LONGEST = 5
_LARGE_COUNT = 12


def readable(data: Any, *, exact: bool = True, tuples: bool = True) -> Any:
    """Arrays are spelt out. Unless it must be `exact`, they and tuples become lists, which compare alike."""
    if isinstance(data, list):
        return [readable(item, exact=exact, tuples=tuples) for item in data]
    if not isinstance(data, dict):
        return data
    if "$tuple" in data and not (exact and tuples):
        return readable(data["$tuple"], exact=exact, tuples=tuples)
    tag = next((tag for tag in ("$array", "$tensor") if tag in data), None)
    if tag is None:
        return {key: readable(item, exact=exact, tuples=tuples) for key, item in data.items()}
    array = from_wire(data)
    if array.dtype.kind == "c" or not array.size:
        return data
    usual = array.dtype.name in ("float64", "int64", "bool")
    return {tag: array.tolist(), **({} if usual else {"dtype": array.dtype.name})} if exact else array.tolist()


def only_read(data: Any, attributes: Collection[str]) -> Any:
    """The same, with each configuration object cut down to the `attributes` that the function reads."""
    if isinstance(data, dict) and "$namespace" in data:
        return {"$namespace": {key: item for key, item in data["$namespace"].items() if key in attributes}}
    return _mapped(data, lambda item: only_read(item, attributes), lambda number: number)


def leaves(data: Any) -> Iterator[Any]:
    if isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from leaves(item)
    else:
        yield data


def numbers_in(data: Any) -> list[float]:
    return [leaf for leaf in leaves(data) if type(leaf) in (int, float)]


def size(data: Any) -> int:
    return sum(1 + (len(leaf) // 20 if isinstance(leaf, str) else 0) for leaf in leaves(data))


def tags(data: Any) -> set[str]:
    if isinstance(data, list):
        return {tag for item in data for tag in tags(item)}
    return {key for key in data if key[:1] == "$"} | tags(list(data.values())) if isinstance(data, dict) else set()


def significant(number: float, digits: int) -> float:
    return float(f"{number:.{digits}g}") if isfinite(number) else number


def rounded(data: Any, digits: int) -> Any:
    """Probabilities still add up to one."""
    if isinstance(data, list) and sums_to_one(data):
        short = [significant(item, digits) for item in data]
        largest = short.index(max(short))
        short[largest] = round(1 - (sum(short) - short[largest]), 14)
        return short
    return _mapped(data, lambda item: rounded(item, digits), lambda number: significant(number, digits))


def nudged(data: Any, chance: random.Random) -> Any:
    """A change as small as the rounding errors by which two right implementations differ."""
    return _mapped(data, lambda item: nudged(item, chance), lambda x: x if x.is_integer() else _nudge(x, chance))


def _nudge(number: float, chance: random.Random) -> float:
    return number * (1 + chance.uniform(-1e-13, 1e-13))


def _mapped(data: Any, inner: Callable[[Any], Any], change: Callable[[float], float]) -> Any:
    if isinstance(data, dict):
        return {key: inner(item) for key, item in data.items()}
    if isinstance(data, list):
        return [inner(item) for item in data]
    return change(data) if type(data) is float else data


def shrunk(args: Any) -> Iterator[Any]:
    """The call with fewer rows and smaller counts: first on every long axis, then on the longest alone."""
    given = list(args.values() if isinstance(args, dict) else args)
    seen = sorted(set(_lengths(given)))
    large = sorted({item for item in given if type(item) is int and item > _LARGE_COUNT})
    counts = {count: _LONGEST + 1 + rank for rank, count in enumerate(large)}
    longest_only = {length: length for length in seen} | {n: min(n, max([3, *seen[:-1]]) + 3) for n in seen[-1:]}
    for lengths in (_shortened(seen), longest_only):
        for scalars in (lengths, counts | lengths) if counts else (lengths,):
            cut = [scalars.get(item, item) if type(item) is int else _cut(item, lengths) for item in given]
            if cut != given:
                yield dict(zip(args, cut, strict=True)) if isinstance(args, dict) else cut


def _shortened(seen: list[int]) -> dict[int, int]:
    """A longer axis stays the longer, and one that is longer by one (stages and their bounds) stays so."""
    lengths: dict[int, int] = {}
    for before, length in pairwise([-1, *seen]):
        last = lengths.get(before, 1)
        least = _LONGEST if length == seen[-1] else 3
        lengths[length] = min(length, last + 1 if before == length - 1 else max(least, last + 2))
    return lengths


def _lengths(items: list[Any]) -> Iterator[int]:
    for item in items:
        if isinstance(item, list):
            yield len(item)
        if isinstance(item, list | dict):
            yield from _lengths(list(item.values()) if isinstance(item, dict) else item)


def _cut(data: Any, lengths: dict[int, int]) -> Any:
    if isinstance(data, dict):
        return {key: _cut(item, lengths) for key, item in data.items()}
    if not isinstance(data, list):
        return data
    count = lengths[len(data)]
    kept = [_cut(data[index * (len(data) - 1) // max(count - 1, 1)], lengths) for index in range(count)]
    return [item / sum(kept) for item in kept] if sums_to_one(data) and sum(kept) else kept
