"""Encode what an experiment returns, leaving out the parts that are not data, so that its numbers still count."""

from __future__ import annotations

import json
import math
import sys
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from .wire import encode

_MOST_BYTES = 60 * 2**20
_MOST_LEVELS = 32
_MOST_DRAWN = 10_000
_MOST_BITS = 10_000
_MOST_TOLD = 10
_SMALL = (float, bool, type(None))


def salvage(value: Any) -> Any:
    """Wire data. A part that was left out is missing from its dict, or None in its list, and the log names it."""
    left_out: list[str] = []
    data, _ = _encoded(value, "the result", (), left_out)
    for note in left_out[:_MOST_TOLD]:
        print(note, file=sys.stderr)
    return data


def _encoded(value: Any, name: str, above: tuple[int, ...], left_out: list[str]) -> tuple[Any, int]:
    """The data, and about how long its text is."""
    if id(value) in above or len(above) > _MOST_LEVELS:
        raise ValueError("it holds itself, or is nested too deep")
    if isinstance(value, Mapping):
        pairs = list(value.items())
    elif hasattr(type(value), "__dataclass_fields__"):
        pairs = [(field, getattr(value, field, None)) for field in value.__dataclass_fields__]
    elif isinstance(value, (list, tuple)) and not all(map(_is_small, value)):
        pairs = list(enumerate(value))
    else:
        return _leaf(value, name, above, left_out)
    parts = _parts(pairs, name, (*above, id(value)), left_out)
    size = sum(size + 20 for _, size in parts.values())
    if isinstance(value, (list, tuple)):
        items = [parts[index][0] if index in parts else None for index in range(len(pairs))]
        return {"$tuple": items} if isinstance(value, tuple) else items, size
    kept = [(pairs[index][0], data) for index, (data, _) in parts.items()]
    if all(type(key) is str and not key.startswith("$") for key, _ in kept):
        return dict(kept), size
    return {"$dict": [[_key(key), data] for key, data in kept]}, size


def _parts(
    pairs: list[tuple[Any, Any]], name: str, above: tuple[int, ...], left_out: list[str]
) -> dict[int, tuple[Any, int]]:
    parts = {}
    for index, (key, item) in enumerate(pairs):
        try:
            parts[index] = _encoded(item, f"{name}[{key!r:.60}]", above, left_out)
        except Exception as error:
            left_out.append(f"{name}[{key!r:.60}] was left out: {error!s:.200}")
    excess = sum(size for _, size in parts.values()) - _MOST_BYTES
    for index in sorted(parts, key=lambda index: -parts[index][1]) if excess > 0 else ():
        if excess > 0:
            excess -= parts.pop(index)[1]
            left_out.append(f"{name}[{pairs[index][0]!r:.60}] was left out: the result is too large with it")
    return parts


def _leaf(value: Any, name: str, above: tuple[int, ...], left_out: list[str]) -> tuple[Any, int]:
    if isinstance(value, Iterator):
        if len(items := list(islice(value, _MOST_DRAWN + 1))) > _MOST_DRAWN:
            raise ValueError(f"it yields over {_MOST_DRAWN:,} items")
        return _encoded(items, name, above, left_out)
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise ValueError("it has too many digits")
    # A sparse matrix would be made dense first.
    if isinstance(shape := getattr(value, "shape", None), tuple) and math.prod(shape) > _MOST_BYTES:
        raise ValueError("it is too large")
    data = encode(value)
    return data, len(json.dumps(data))


def _is_small(value: Any) -> bool:
    return type(value) in _SMALL or (type(value) is int and value.bit_length() <= 64)


def _key(key: Any) -> Any:
    if isinstance(key, tuple):
        return {"$tuple": [_key(part) for part in key]}
    try:
        data = encode(key)
    except TypeError:
        return str(key)
    return str(key) if isinstance(data, (dict, list)) else data
