"""Compare the values that come out of a box."""

import cmath
import json
import math
import reprlib
from collections.abc import Iterator
from typing import Any

from graphgen.executor.failure import Failure
from graphgen.executor.inside.wire import decode
from graphgen.model.tolerance import Band, Tolerance, band_for

_EXACT = Band()
_NUMBER = (int, float, complex)
_LARGEST_NAMED = 10_000
_brief = reprlib.Repr()
_brief.maxlist = _brief.maxtuple = _brief.maxdict = 8
_brief.maxstring = _brief.maxother = 80


def to_wire(value: Any) -> Any:
    """A value from graph.yaml, which is wire data already except that its keys need not be text."""
    if isinstance(value, list | tuple):
        return [to_wire(item) for item in value]
    if not isinstance(value, dict):
        return value
    if all(isinstance(key, str) for key in value):
        return {key: to_wire(item) for key, item in value.items()}
    return {"$dict": [[key, to_wire(item)] for key, item in value.items()]}


def from_wire(data: Any) -> Any:
    try:
        return decode(data, tensors=False)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError, SyntaxError) as error:
        raise Failure("returned something that is not data", str(error)[:200]) from None


def from_json(content: bytes) -> Any:
    """A results file as wire data. Raises ValueError. No key is taken for a tag, and no number is too long."""

    def whole(text: str) -> float:
        return int(text) if len(text) < 300 else float(text)

    def mapping(pairs: list[tuple[str, Any]]) -> Any:
        tagged = any(key.startswith("$") for key, _ in pairs)
        return {"$dict": [list(pair) for pair in pairs]} if tagged else dict(pairs)

    return json.loads(content, object_pairs_hook=mapping, parse_int=whole)


def brief(value: Any) -> str:
    return _brief.repr(value)


def mismatch(got: Any, want: Any, tolerance: Tolerance | None = None) -> str | None:
    """The first difference between two pieces of wire data, or None. Lists, tuples and arrays are alike."""
    try:
        return _differ(from_wire(got), from_wire(want), tolerance, "")
    except Failure as failure:
        return failure.reason
    except (RecursionError, OverflowError):
        return "the value is too deep or too large to compare"


def _differ(got: Any, want: Any, tolerance: Tolerance | None, path: str) -> str | None:
    got, want = _unwrap(got), _unwrap(want)
    at = f" at {path}" if path else ""
    if isinstance(want, dict) and isinstance(got, dict):
        if got.keys() != want.keys():
            return f"got the keys {brief(list(got))}{at}, expected {brief(list(want))}"
        named = isinstance(tolerance, dict)
        inner = ((key, band_for(tolerance, str(key)) if named else tolerance) for key in want)
        return next(filter(None, (_differ(got[k], want[k], band, f"{path}[{k!r}]") for k, band in inner)), None)
    if _is_sequence(want) and _is_sequence(got):
        return _sequences_differ(got, want, tolerance, path)
    if isinstance(want, _NUMBER) and isinstance(got, _NUMBER):
        same = _close(got, want, band_for(tolerance, None) or _EXACT)
    else:
        same = type(got) is type(want) and got == want
    return None if same else f"got {brief(got)}{at}, expected {brief(want)}"


def _sequences_differ(got: Any, want: Any, tolerance: Tolerance | None, path: str) -> str | None:
    at = f" at {path}" if path else ""
    if len(got) != len(want):
        return f"got {len(got)} items{at}, expected {len(want)}"
    if hasattr(got, "shape") and hasattr(want, "shape"):
        if got.shape != want.shape:
            return f"got the shape {got.shape}{at}, expected {want.shape}"
        if _arrays_close(got, want, band_for(tolerance, None) or _EXACT):
            return None
    # By position, so that a name in a tolerance can stand for one of several returned values.
    by_position = isinstance(tolerance, dict) and any(key.isdigit() for key in tolerance)
    bands = (band_for(tolerance, str(i)) if by_position else tolerance for i in range(len(want)))
    return next(filter(None, (_differ(got[i], want[i], band, f"{path}[{i}]") for i, band in enumerate(bands))), None)


def _arrays_close(got: Any, want: Any, band: Band) -> bool:
    """A fast yes. Anything else is settled, and named, one element at a time."""
    import numpy

    if got.dtype.kind != "f" or want.dtype.kind != "f":
        return bool(numpy.array_equal(got, want))
    with numpy.errstate(all="ignore"):
        got, want = got.astype(float), want.astype(float)
        near = numpy.isfinite(want) & (abs(got - want) <= numpy.maximum(band.abs, band.rel * abs(want)))
        return bool((near | (got == want) | (numpy.isnan(got) & numpy.isnan(want))).all())


def _close(got: complex, want: complex, band: Band) -> bool:
    if got == want:
        return True
    if not cmath.isfinite(want):
        return cmath.isnan(want) and cmath.isnan(got)
    return abs(got - want) <= band.around(abs(want))


def _unwrap(value: Any) -> Any:
    return value.item() if getattr(value, "shape", None) == () else value


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or hasattr(value, "shape")


def named_numbers(data: Any) -> dict[str, float]:
    """An experiment's numbers. Nested ones are named `outer.inner` and `list.0`, and a lone one `value`."""
    try:
        return dict(_named(from_wire(data), ""))
    except (RecursionError, OverflowError):
        raise Failure("returned a value that is too deep or too large") from None


def _named(value: Any, name: str) -> Iterator[tuple[str, float]]:
    value = _unwrap(value)
    if isinstance(value, int | float):
        too_large = isinstance(value, int) and value.bit_length() > 1023
        yield name or "value", (math.inf if value > 0 else -math.inf) if too_large else float(value)
    elif isinstance(value, dict) or (_is_sequence(value) and 0 < getattr(value, "size", len(value)) <= _LARGEST_NAMED):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _named(item, f"{name}.{key}"[:500] if name else str(key))
