"""Make a traced call's arguments fit a case: large arrays cut down, and configuration objects as plain data."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from typing import Any

_LARGE = 20_000
_KEPT = 24
_SETTINGS = re.compile(r"namespace|config|cfg|args|param|option|setting|easydict|attrdict|flagvalues", re.I)


def smaller(args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Axes of one length keep one length, and so do counts that equal it, so that the shapes still agree."""
    shapes = [tuple(each.shape) for each in _arrays([*args, *kwargs.values()])]
    if all(_size(shape) <= _LARGE for shape in shapes):
        return args, kwargs
    long = sorted({length for shape in shapes for length in shape if length > _KEPT})
    lengths = {length: min(length, _KEPT + 2 * rank) for rank, length in enumerate(long)}
    return _cut(args, lengths), {name: _cut(value, lengths) for name, value in kwargs.items()}


def _size(shape: tuple[int, ...]) -> int:
    return shape[0] * _size(shape[1:]) if shape else 1


def _is_array(value: Any) -> bool:
    kind = type(value)
    return (hasattr(kind, "dtype") and not hasattr(kind, "iloc")) or hasattr(kind, "tocsr")


def _arrays(values: Any) -> Iterator[Any]:
    for value in values:
        if _is_array(value) and not isinstance(value, type):
            yield value
        elif type(value) in (list, tuple) and len(value) <= _KEPT:
            yield from _arrays(value)


def _cut(value: Any, lengths: dict[int, int]) -> Any:
    if _is_array(value) and len(value.shape):
        dense = value.to_dense() if getattr(value, "is_sparse", False) else value
        rows = _filled_corner(dense.tocsr()) if hasattr(dense, "tocsr") else dense
        parts = tuple(slice(lengths.get(length, length)) for length in value.shape)
        return rows[parts if len(parts) > 1 else parts[0]]
    if type(value) in (list, tuple):
        return type(value)(_cut(item, lengths) for item in value[: lengths.get(len(value))])
    return lengths.get(value, value) if type(value) is int else value


def _filled_corner(matrix: Any) -> Any:
    """A sparse matrix's first rows and columns may be all zeros. A graph gets its hub and that node's links there."""
    if len(matrix.shape) != 2:
        return matrix
    filled = (matrix != 0).astype(int)
    counts = (sys.modules["numpy"].ravel(filled.sum(axis)) for axis in (1, 0))
    rows, columns = ((-each).argsort(kind="stable") for each in counts)
    if matrix.shape[0] == matrix.shape[1]:
        linked = filled[rows[:1]].toarray()[0]
        linked[rows[0]] = 2
        rows = columns = (-linked).argsort(kind="stable")
    return matrix[rows][:, columns]


def as_namespace(value: Any) -> dict[str, Any] | None:
    """The plain settings of an object that only holds settings, such as what argparse returns."""
    if isinstance(value, type) or not _SETTINGS.search(type(value).__name__) or hasattr(type(value), "shape"):
        return None
    held = dict(value) if hasattr(type(value), "keys") else {name: getattr(value, name, None) for name in dir(value)}
    return {name: item for name, item in held.items() if str(name)[0] != "_" and _is_plain(item)}


def _is_plain(value: Any) -> bool:
    if type(value) in (list, tuple):
        return all(map(_is_plain, value))
    return value is None or type(value) in (bool, int, float, str)
