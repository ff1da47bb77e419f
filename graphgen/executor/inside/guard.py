"""Keep a test script's reference code and its assertions from the code under test, as far as one process can."""

from __future__ import annotations

import ast
import builtins
import contextlib
import importlib
import os
import re
import sys
import threading
from types import FrameType
from typing import Any

_NAME = "__graphgen_guard__"
_COMPARING = ("builtins", "math", "unittest", "numpy", "numpy.testing", "torch", "torch.testing", "jax.numpy")
_COMPARING_CLASSES = ("TestCase", "TestResult", "TextTestResult", "TestSuite", "TextTestRunner", "Tensor")
# Libraries replace other functions of their own as they load, so only those that give a verdict are watched.
_VERDICTS = re.compile(r"assert|fail|close|equal|^(add[A-Z].*|wasSuccessful|run|main|all|any|abs|max|norm|__eq__)$")
_ANYTHING = re.compile("")


class Guard:
    """It only takes note. Tests may pass a reference function in, so the grader compares with the original's run."""

    def __init__(self, tested: str) -> None:
        self._tested = tested
        self._seen: set[str] = set()
        self._code: dict[str, Any] = {}
        self._held: dict[str, tuple[Any, re.Pattern[str], dict[str, Any]]] = {}
        setattr(builtins, _NAME, self)
        for name in (name for name in _COMPARING if name.partition(".")[0] in sys.modules):
            with contextlib.suppress(ImportError):
                self._hold(name, module := importlib.import_module(name), _VERDICTS)
                for each in _COMPARING_CLASSES:
                    if isinstance(found := vars(module).get(each), type):
                        self._hold(f"{name}.{each}", found, _VERDICTS)

    def hide(self, name: str, text: str, functions: list[str] | None) -> str:
        """What to write in place of `text`: a line that loads it from memory. These functions, or all, report calls."""
        path, tree = os.path.abspath(name), ast.parse(text, name)
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and (functions is None or node.name in functions):
                call = ast.parse(f"{_NAME}.enter({f'calls {node.name} of {name}'!r})").body[0]
                for part in ast.walk(call):
                    ast.copy_location(part, node)
                node.body.insert(ast.get_docstring(node) is not None, call)
        self._code[name] = compile(tree, path, "exec", dont_inherit=True)
        return f"{_NAME}.load({name!r}, globals())\n"

    def load(self, name: str, namespace: dict[str, Any]) -> None:
        self.enter(f"imports {name}")
        exec(self._code[name], namespace)
        if module := sys.modules.get(namespace.get("__name__", "")):
            self._hold(name, module, _ANYTHING)
        for key, value in list(namespace.items()):
            if isinstance(value, type) and value.__module__ == namespace.get("__name__"):
                self._hold(f"{name}:{key}", value, _ANYTHING)

    def enter(self, deed: str) -> None:
        """Another thread's stack does not say who started it."""
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code.co_filename != self._tested:
            frame = frame.f_back
        if frame or threading.current_thread() is not threading.main_thread():
            self._seen.add(deed)

    def trespasses(self) -> list[str]:
        found = set(self._seen)
        for name, (holder, watched, before) in self._held.items():
            after = _functions(holder, watched)
            # A new method of a class may stand in front of an inherited one.
            keys = before.keys() | after.keys() if isinstance(holder, type) else before.keys()
            found.update(f"replaces {name}.{key}" for key in keys if before.get(key) is not after.get(key))
        return sorted(found)

    def _hold(self, name: str, holder: Any, watched: re.Pattern[str]) -> None:
        self._held[name] = holder, watched, _functions(holder, watched)


def _functions(holder: Any, watched: re.Pattern[str]) -> dict[str, Any]:
    return {key: value for key, value in list(vars(holder).items()) if watched.search(key) and callable(value)}
