"""Change what the parts of an experiment do: exchange them, worsen one, plant an answer, or record their calls."""

from __future__ import annotations

import contextlib
import copy
import inspect
import json
import random
import threading
from collections.abc import Callable
from typing import Any

from .knockout import intercept
from .peers import resolve
from .wire import encode

_MOST_RECORDED = 200
_LARGEST_RECORD = 2**18

_originals: dict[str, Callable[..., Any]] = {}
_records: dict[str, list[str]] = {}
_thread = threading.local()


def install(changes: dict[str, dict[str, Any]], seed: int) -> None:
    """Each change is one of `{}`, `{"part"}`, `{"returns"}`, `{"by", "amount"}` and `{"record"}`."""
    for symbol, change in changes.items():
        intercept(symbol, lambda original: _changed(symbol, original, change, random.Random(seed)))  # noqa: B023


def recorded() -> dict[str, list[str]]:
    return _records


def apply(symbol: str, args: list[Any], keywords: dict[str, Any]) -> Any:
    """Make a recorded call again, without the arguments that this function does not take.

    A submission could otherwise hide a fault behind an option of its own, which the reference would refuse.
    """
    function = resolve(symbol)
    parameters = inspect.signature(function).parameters
    kinds = [each.kind for each in parameters.values()]
    if inspect.Parameter.VAR_POSITIONAL not in kinds:
        args = args[: sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)]
    if inspect.Parameter.VAR_KEYWORD not in kinds:
        keywords = {name: value for name, value in keywords.items() if name in parameters}
    return function(*args, **keywords)


def _changed(symbol: str, original: Callable[..., Any], change: dict[str, Any], chance: random.Random) -> Any:
    _originals[symbol] = original
    earlier: list[Any] = []

    def call(*args: Any, **kwargs: Any) -> Any:
        # One part may be built on the other, and only the experiment's own calls are changed.
        if getattr(_thread, "inside", False):
            return original(*args, **kwargs)
        if "returns" in change:
            return copy.deepcopy(change["returns"])
        asked = _as_text([list(args), kwargs]) if "record" in change else None
        _thread.inside = True
        try:
            value = _originals[change.get("part", symbol)](*args, **kwargs)
        finally:
            _thread.inside = False
        if asked and (answer := _as_text(value)) and len(_records.setdefault(symbol, [])) < _MOST_RECORDED:
            _records[symbol].append(f"[{asked},{answer}]")
        return _worsened(value, change["by"], change["amount"], chance, earlier) if "by" in change else value

    return call


def _as_text(value: Any) -> str | None:
    def refuse(_: Any) -> int:
        # Read as data, an iterator would be used up.
        raise TypeError

    with contextlib.suppress(TypeError, RecursionError):
        text = json.dumps(encode(value, refuse))
        return text if len(text) <= _LARGEST_RECORD else None
    return None


def _worsened(value: Any, by: str, amount: float, chance: random.Random, earlier: list[Any]) -> Any:
    if by == "stale":
        earlier[:] = [*earlier[-1:], copy.deepcopy(value)]
        return earlier[0] if chance.random() < amount else value
    return _each_real(value, (lambda x: x * amount) if by == "scale" else (lambda x: x + chance.gauss(0, amount)))


def _each_real(value: Any, change: Callable[[float], float]) -> Any:
    if isinstance(value, float):
        return change(value)
    if isinstance(value, dict):
        return {key: _each_real(item, change) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        items = [_each_real(item, change) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    if hasattr(value, "new_tensor"):
        return value.new_tensor(_each_real(value.tolist(), change))
    if getattr(getattr(value, "dtype", None), "kind", "") == "f":
        import numpy

        return numpy.array(_each_real(value.tolist(), change), value.dtype)[()]
    return value
