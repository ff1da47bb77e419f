"""Replace what a function returns by noise, wherever it is called from."""

from __future__ import annotations

import copy
import importlib
import inspect
import numbers
import random
import sys
import types
from collections.abc import Callable
from typing import Any

from .peers import resolve


def knock_out(symbol: str, seed: int) -> None:
    chance, target = random.Random(seed), resolve(symbol)
    if isinstance(target, type) and issubclass(target, _network_types()):
        # A network must still be built and trained, so only what it computes is replaced.
        original = target.forward  # type: ignore[attr-defined]
        target.forward = lambda *args, **kwargs: _noise(original(*args, **kwargs), chance)  # type: ignore[attr-defined]
        return
    intercept(symbol, lambda original: lambda *args, **kwargs: _noise(original(*args, **kwargs), chance))


def _network_types() -> tuple[type, ...]:
    return (sys.modules["torch"].nn.Module,) if "torch" in sys.modules else ()


def intercept(symbol: str, wrap: Callable[[Callable[..., Any]], Callable[..., Any]]) -> None:
    """From now on, every call of the symbol goes to what `wrap` makes of it."""
    target = resolve(symbol)
    if isinstance(target, types.FunctionType):
        original = types.FunctionType(
            target.__code__, target.__globals__, target.__name__, target.__defaults__, target.__closure__
        )
        original.__kwdefaults__ = target.__kwdefaults__
        _redirect(target, wrap(original))
    else:
        _rebind(symbol, target, wrap(target))


def _redirect(function: types.FunctionType, replacement: Callable[..., Any]) -> None:
    """Change the function itself, so that tables, defaults and `from` imports that hold it follow."""
    hook = f"_knocked_out_{id(function)}"
    cells = "".join(f"c{index}, " for index in range(len(function.__code__.co_freevars)))
    scope: dict[str, Any] = {}
    # New code must close over as many variables as the old.
    exec(f"def outer({cells}):\n return lambda *args, **kwargs: [{cells}{hook}][-1](*args, **kwargs)", scope)
    function.__globals__[hook] = replacement
    function.__signature__ = inspect.signature(function)  # type: ignore[attr-defined]
    function.__code__ = scope["outer"](*function.__code__.co_freevars).__code__


def _rebind(symbol: str, target: Any, replacement: Callable[..., Any]) -> None:
    module, _, path = symbol.partition(":")
    owner, _, name = path.rpartition(".")
    setattr(resolve(f"{module}:{owner}") if owner else importlib.import_module(module), name, replacement)
    for loaded in list(sys.modules.values()):
        names = getattr(loaded, "__dict__", {})
        for key in [key for key, value in names.items() if value is target]:
            names[key] = replacement


def _noise(value: Any, chance: random.Random, depth: int = 0) -> Any:
    """Something of the same type and shape. It is off-centre, so that averaging does not bring the value back."""
    if depth > 8 or value is None or isinstance(value, (type, types.ModuleType)):
        return value
    if isinstance(value, bool):
        return chance.random() < 0.5
    if isinstance(value, numbers.Integral):
        return chance.randrange(2 * abs(int(value)) + 3)
    if isinstance(value, numbers.Number):
        return _size(value) * chance.uniform(-1, 4)
    if isinstance(value, str):
        return f"noise{chance.randrange(100)}"
    if isinstance(value, dict):
        return {key: _noise(item, chance, depth + 1) for key, item in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        items = [_noise(item, chance, depth + 1) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    if hasattr(value, "shape") and hasattr(value, "dtype"):
        return _array_noise(value, chance)
    if isinstance(value, _network_types()):
        value.register_forward_hook(lambda _, __, output: _noise(output, chance))  # type: ignore[attr-defined]
        return value
    if callable(value):
        return lambda *args, **kwargs: _noise(value(*args, **kwargs), chance)
    if isinstance(value, types.GeneratorType):
        return (_noise(item, chance, depth + 1) for item in value)
    clone = copy.copy(value)
    getattr(clone, "__dict__", {}).update(_noise(getattr(value, "__dict__", {}), chance, depth + 1))
    return clone


def _size(number: Any) -> float:
    size = float(abs(number))
    return 1 + size if size < 1e6 else 1e6


def _array_noise(value: Any, chance: random.Random) -> Any:
    import numpy

    is_tensor = hasattr(value, "detach")
    array = numpy.asarray(value.detach().cpu() if is_tensor else value)
    uniform = numpy.random.default_rng(chance.getrandbits(32)).random(array.shape)
    size = _size(numpy.abs(array.astype(complex)).max(initial=0))
    noise = {"b": uniform < 0.5, "i": uniform * (size + 1), "u": uniform * (size + 1)}.get(array.dtype.kind)
    noisy = numpy.asarray(size * (5 * uniform - 1) if noise is None else noise).astype(array.dtype)
    if not is_tensor:
        return noisy[()]
    # It stays in the computation graph, since a backward pass that crashed would pass for a dependence.
    return value.new_tensor(noisy) + 0 * value if value.requires_grad else value.new_tensor(noisy)
