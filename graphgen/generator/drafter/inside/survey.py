"""Say what public functions and classes the paper's code has."""

from __future__ import annotations

import contextlib
import importlib
import inspect
import json
import os
import re
import sys
import textwrap
from collections.abc import Iterator
from types import CodeType, FunctionType
from typing import Any

wire = importlib.import_module("_graphgen.wire")

_APPROXIMATE = re.compile(
    r"minimize\w*|fmin\w*|least_squares|leastsq|curve_fit|linprog|root(_scalar)?|fsolve|brent\w*|newton|bisect"
    r"|(dbl|n)?quad|solve_[ib]vp|odeint|eigsh?|svds|float32|\.[arxfg]?tol|\.tolerance",
    re.I,
)


def survey(required: list[str], optional: list[str]) -> str:
    for name in required:
        importlib.import_module(name)
    for name in optional:
        with contextlib.suppress(Exception, SystemExit):
            importlib.import_module(name)
    found: dict[int, dict[str, Any]] = {}
    for home in (True, False):
        for symbol, value in _public(required):
            if (symbol.partition(":")[0] == value.__module__) == home and id(value) not in found:
                found[id(value)] = _described(symbol, value) | {"aliases": []}
            elif not home and id(value) in found:
                found[id(value)]["aliases"].append(symbol)
    return json.dumps(list(found.values()))


def _own(module: object) -> bool:
    file = getattr(module, "__dict__", {}).get("__file__") or ""
    return file.startswith(os.getcwd() + os.sep) and "_drafter" not in file and f"{os.sep}_harness" not in file


def _public(required: list[str]) -> Iterator[tuple[str, Any]]:
    for name, module in sorted(sys.modules.items()):
        if _own(module) and (name in required or not any(part.startswith("_") for part in name.split("."))):
            for key, value in list(vars(module).items()):
                defined = inspect.isclass(value) or (callable(value) and inspect.isfunction(inspect.unwrap(value)))
                home = sys.modules.get(getattr(value, "__module__", "")) if defined else None
                renamed = defined and value.__module__ != name and getattr(value, "__name__", key) != key
                if _own(home) and not renamed and not key.startswith("_") and key in vars(module).get("__all__", [key]):
                    yield f"{name}:{key}", value


def _described(symbol: str, value: Any) -> dict[str, Any]:
    names = _names(value, set())
    methods = {name: each for name, each in _methods(value).items() if name[0] != "_" or name == "__call__"}
    return {
        "symbol": symbol,
        "is_class": inspect.isclass(value),
        "doc": textwrap.dedent(inspect.cleandoc(value.__doc__ or "")) if not _generated_doc(value) else "",
        "parameters": list(_parameters(value)),
        "methods": {
            name: [[p["name"] for p in _parameters(m)][1:], inspect.getdoc(m) or ""] for name, m in methods.items()
        },
        "attributes": _attributes(value),
        "approximate": any(map(_APPROXIMATE.fullmatch, names)),
        "draws": _draws(value),
        "network": is_network(value),
        "reads": sorted(names),
        "constants": _constants(value, names),
    }


def is_network(value: Any) -> bool:
    return any(base.__module__ == "torch.nn.modules.module" for base in getattr(value, "__mro__", ()))


def _constants(value: Any, names: set[str]) -> dict[str, Any]:
    """The numbers at the top of its module, or of a module that it names, that its code reads."""
    home = vars(sys.modules[value.__module__])
    scopes = [home, *(vars(each) for name, each in home.items() if name in names and _own(each))]
    return {name: scope[name] for scope in scopes for name in sorted(names) if type(scope.get(name)) in (int, float)}


def _generated_doc(value: Any) -> bool:
    return inspect.isclass(value) and (value.__doc__ or "").startswith(f"{value.__name__}(")


def _methods(value: Any) -> dict[str, FunctionType]:
    own = [base for base in reversed(getattr(value, "__mro__", ())) if _own(sys.modules.get(base.__module__))]
    return {name: each for base in own for name, each in vars(base).items() if isinstance(each, FunctionType)}


def _attributes(value: Any) -> list[str]:
    if not inspect.isclass(value):
        return []
    inside = _source(value)
    outside = "\n".join(_source(module).replace(inside, "") for module in list(sys.modules.values()) if _own(module))
    kept = re.findall(r"\bself\.([a-zA-Z]\w*)\b(?!\()|@property\s+def ([a-zA-Z]\w*)", inside)
    return sorted({*map("".join, kept)} & {*re.findall(r"(?<!self)\.(\w+)\b(?!\()", outside)})


def _source(value: Any) -> str:
    try:
        return inspect.getsource(value)
    except (OSError, TypeError):
        return ""


def _parameters(value: Any) -> Iterator[dict[str, Any]]:
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return
    for each in parameters:
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            facts = {"name": each.name, "required": each.default is each.empty}
            facts["named"] = each.kind is not each.POSITIONAL_ONLY
            with contextlib.suppress(Exception):
                facts |= {} if facts["required"] else {"default": [wire.encode(each.default, refuse)]}
            yield facts


def refuse(value: object) -> int:
    own = _own(sys.modules.get(type(value).__module__))
    raise TypeError("function" if callable(value) and not own else type(value).__name__)


def _names(value: Any, seen: set[int]) -> set[str]:
    """Every name in its code, and in the paper's own functions that it names."""
    if id(value) in seen:
        return set()
    seen.add(id(value))
    if inspect.isclass(value):
        return {name for method in _methods(value).values() for name in _names(method, seen)}
    function = inspect.unwrap(value) if callable(value) else value
    if not isinstance(function, FunctionType) or not _own(sys.modules.get(function.__module__)):
        return set()
    names = set(_code_names(function.__code__))
    scopes = [function.__globals__, *(vars(each) for each in function.__globals__.values() if _own(each))]
    return names.union(*(_names(scope[name], seen) for scope in scopes for name in names if name in scope))


def _code_names(code: CodeType) -> Iterator[str]:
    """Local variables begin with a dot."""
    yield from (*code.co_names, *(f".{name}" for name in code.co_varnames))
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_names(constant)


def _draws(value: Any) -> list[str]:
    """The generators that it makes and the methods that it calls on them, in the order of its source."""
    source = _source(value).replace(value.__doc__ or "\0", "")
    pattern = r"\b(default_rng|RandomState|Random)\(|\b(?:\w*rng\w*|rand(?:om\w*)?|gen(?:erator)?|rs)\.([a-z]\w*)\("
    return [made or drawn for made, drawn in re.findall(pattern, source)]
