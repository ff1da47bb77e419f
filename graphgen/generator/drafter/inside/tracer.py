"""Run an experiment, and record who calls whom, a sample of the arguments, and the files that are read."""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import json
import os
import random
import sys
import threading
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from .arguments import as_namespace, smaller
from .networks import NetworkWatch
from .survey import is_network, refuse, wire

_resolve = importlib.import_module("_graphgen.peers").resolve
_intercept = importlib.import_module("_graphgen.knockout").intercept

_FIRST_CALLS = 6
_SPACING = 1.4
_SORTED_CALLS = 5_000
_WATCHED_CALLS = 50_000
_MOST_KINDS = 24
_MOST_CHARACTERS = 4_000_000


class _Watch:
    """Keeps the first calls, ever rarer later ones, and the first with each new set of options."""

    def __init__(self, symbol: str, target: Any) -> None:
        self.symbol = symbol
        self.count = 0
        self.callers: set[str | None] = set()
        self.samples: list[str] = []
        self.opaque: set[str] = set()
        self.originals: list[tuple[Any, CodeType]] = []
        self.entered = 0
        self.network = NetworkWatch(target) if is_network(target) else None
        self._target = target
        self._next = 0.0
        self._kinds: set[tuple[Any, ...]] = set()
        self._room = _MOST_CHARACTERS

    def see(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        due = self.count >= self._next
        self.count += 1
        if due:
            self._next = self.count if self.count < _FIRST_CALLS else self.count * _SPACING
        if self.count <= _SORTED_CALLS and len(self._kinds) < _MOST_KINDS:
            kind = tuple(map(_kind, (*args, *kwargs.values())))
            due = due or kind not in self._kinds
            self._kinds.add(kind)
        if due and self._room > 0:
            self._keep(args, kwargs)

    def _keep(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        try:
            args, kwargs = smaller(args, kwargs)
            text = json.dumps(_arguments(inspect.signature(self._target), args, kwargs, self.count))
        except Exception as error:  # A library may refuse in any way, as TensorFlow does for a symbolic tensor.
            self.opaque.update([*_not_data([*args, *kwargs.values()])] or [str(error)[:60]])
            return
        self._room -= len(text)
        if len(text) <= _MOST_CHARACTERS:
            self.samples.append(text)


def _not_data(values: list[Any]) -> Iterator[str]:
    for value in values:
        try:
            _data(value, 0)
        except (TypeError, ValueError, RecursionError) as error:
            yield str(error)[:60]
        except Exception:
            yield type(value).__name__


def _kind(value: Any) -> Any:
    if value is None or isinstance(value, (str, bool)):
        return value
    return (value > 0, value == 0) if isinstance(value, (int, float)) else type(value)


def _arguments(signature: inspect.Signature, args: tuple[Any, ...], kwargs: dict[str, Any], seed: int) -> Any:
    """By name, with the defaults spelt out, since a solver cannot know them. By position only if it must be."""
    bound = signature.bind(*args, **kwargs)
    named: dict[str, Any] = {}
    for name, parameter in signature.parameters.items():
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.VAR_POSITIONAL) and name in bound.arguments:
            if kwargs:
                raise TypeError("mixture of positional-only and named arguments")
            return [_data(value, seed) for value in args]
        if parameter.kind is parameter.VAR_KEYWORD:
            named |= {key: _data(value, seed) for key, value in bound.arguments.get(name, {}).items()}
        elif name in bound.arguments:
            named[name] = _data(bound.arguments[name], seed)
        elif parameter.default is not parameter.empty:
            with contextlib.suppress(TypeError):
                named[name] = _data(parameter.default, seed)
    return named


def _data(value: Any, seed: int) -> Any:
    """A random generator stands for any of its kind, so a fresh one takes its place."""
    if isinstance(value, random.Random):
        return {"$random": seed}
    if type(value).__module__.startswith("numpy.random") and type(value).__name__ in ("Generator", "RandomState"):
        return {"$rng" if type(value).__name__ == "Generator" else "$randomstate": seed}
    if (settings := as_namespace(value)) is not None:
        return {"$namespace": wire.encode(settings, refuse)}
    return refuse(value) if hasattr(type(value), "_asdict") else wire.encode(value, refuse)


class _Stack(threading.local):
    def __init__(self) -> None:
        self.symbols: list[str | None] = [None]


def trace(experiment: str, setting: str, symbols: list[str]) -> str:
    stack, read, written = _Stack(), set[str](), set[str]()
    watches = [_Watch(symbol, _resolve(symbol)) for symbol in symbols]
    for watch in watches:
        for symbol, sampled in _entrances(watch.symbol):
            if inspect.isfunction(function := _resolve(symbol)):
                watch.originals.append((function, function.__code__))
            _intercept(symbol, functools.partial(_watched, watch, stack, sampled))
    sys.addaudithook(functools.partial(_opened, read, written))
    _resolve(experiment)(**wire.decode(json.loads(setting)))
    calls = {
        watch.symbol: {
            "callers": sorted(watch.callers - {watch.symbol}, key=str),
            "samples": list(map(json.loads, dict.fromkeys(watch.samples))),
            "opaque": sorted(watch.opaque),
            "passes": watch.network.passes() if watch.network else [],
        }
        for watch in watches
        if watch.callers
    }
    return json.dumps({"calls": calls, "read": sorted(read - written)})


def _entrances(symbol: str) -> Iterator[tuple[str, bool]]:
    target = _resolve(symbol)
    if not inspect.isclass(target):
        yield symbol, True
        return
    for name, method in list(vars(target).items()):
        if inspect.isfunction(method) and (name[0] != "_" or name in ("__init__", "__call__")):
            yield f"{symbol}.{name}", False


def _watched(watch: _Watch, stack: _Stack, sampled: bool, original: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any, **kwargs: Any) -> Any:
        symbols = stack.symbols
        watch.callers.add(symbols[-1])
        watch.entered += 1
        # Watching an inner loop to its end would take many times as long as the run.
        for function, code in watch.originals if watch.entered == _WATCHED_CALLS else ():
            function.__code__ = code
        if watch.network:
            watch.network.see(original, args, kwargs)
        if sampled:
            watch.see(args, kwargs)
        elif len(watch.opaque) < _MOST_KINDS:
            watch.opaque.update(type(value).__name__ for value in (*args, *kwargs.values()))
        symbols.append(watch.symbol)
        try:
            returned = original(*args, **kwargs)
            if watch.network:
                watch.network.see_output(returned)
            return returned
        finally:
            symbols.pop()

    return call


def disturb(symbol: str, factor: float) -> None:
    """Scale the real numbers that a function, or each method of a class, returns from now on."""
    for entrance, _ in _entrances(symbol):
        _intercept(entrance, lambda original: lambda *args, **kwargs: _scaled(original(*args, **kwargs), factor))


def _scaled(value: Any, factor: float) -> Any:
    if type(value) is dict:
        return {key: _scaled(item, factor) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_scaled(item, factor) for item in value)
    return value * factor if isinstance(value, float) or "float" in str(getattr(value, "dtype", "")) else value


def _opened(read: set[str], written: set[str], event: str, details: tuple[Any, ...]) -> None:
    if event == "open" and isinstance(details[0], (str, os.PathLike)):
        name = os.path.relpath(details[0])
        if not name.startswith("..") and not name.endswith((".py", ".pyc")) and "__pycache__" not in name:
            (written if details[2] & (os.O_WRONLY | os.O_RDWR) else read).add(name)
