"""Run a module as a script, a statement at a time, with the very functions that importing it defines.

So a function that a grader knocks out or traces is the one that the script calls.
"""

import __future__

import ast
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from . import constants
from .tree import is_authors

IMPORTS = (ast.Import, ast.ImportFrom)


def perform(name: str, *, as_main: bool = True) -> Iterator[ast.stmt]:
    """Yield each statement just before it runs."""
    module = importlib.import_module(name)
    file, names = str(module.__spec__ and module.__spec__.origin), vars(module)
    source = ast.parse(Path(file).read_bytes(), file)
    statements = constants.main_statements(source) if as_main else source.body
    constants.substitute(statements)
    defined = {each.name: each for each in source.body if isinstance(each, (ast.FunctionDef, ast.ClassDef))}
    drivers = constants.drivers(statements)
    kept = {each: names[key] for key, each in defined.items() if key in names and each not in drivers}
    features = __future__.annotations.compiler_flag if names.get("annotations") is __future__.annotations else 0
    main = sys.modules["__main__"]
    try:
        if as_main:
            sys.modules["__main__"], names["__name__"] = module, "__main__"
        for statement in statements:
            yield statement
            exec(compile(ast.Module([statement], []), file, "exec", features), names)
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) and statement in kept:
                names[statement.name] = _refreshed(kept[statement], names[statement.name])
    finally:
        sys.modules["__main__"], names["__name__"] = main, name


def _refreshed(old: Any, new: Any) -> Any:
    """The definition that others hold, with the defaults that this run's constants give it."""
    if isinstance(old, FunctionType) and isinstance(new, FunctionType):
        old.__defaults__, old.__kwdefaults__ = new.__defaults__, new.__kwdefaults__
    elif isinstance(old, type) and isinstance(new, type):
        for key, value in vars(new).items():
            if isinstance(value, FunctionType) and key in vars(old):
                _refreshed(vars(old)[key], value)
            elif type(value) in (bool, int, float, str) and not key.startswith("__"):
                setattr(old, key, value)
    return old


def reload_settings(name: str) -> None:
    """Run a module of settings again with this run's values, and pass them on to those that imported them."""
    module = importlib.import_module(name)
    before = dict(vars(module))
    # It is being loaded again, so what it does with a package that is not installed is still of no account.
    vars(module.__spec__)["_initializing"] = True
    try:
        for _ in perform(name, as_main=False):
            pass
    finally:
        vars(module.__spec__)["_initializing"] = False
    changed = {key: value for key, value in vars(module).items() if key in before and value is not before[key]}
    for other in list(sys.modules.values()):
        if type(other) is ModuleType and is_authors(names := vars(other)):
            names.update({key: value for key, value in changed.items() if names.get(key, names) is before[key]})
