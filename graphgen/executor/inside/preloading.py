"""Load libraries ahead of the code that will import them, and notice when that could change what it gets.

A library reads the environment as it is imported, so code that sets a variable and then imports it, as for
JAX_ENABLE_X64, needs a process in which it is not loaded yet. So does code that puts its own copy first on the path.
"""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
from collections.abc import Callable
from importlib.machinery import PathFinder
from typing import Any


class Preloader:
    def __init__(self) -> None:
        self._loaded: set[str] = set()
        self._path: list[str] = []
        self._on_stale: Callable[[], None] | None = None
        self._watcher = 0
        # `os.environ` makes its changes through these two.
        os.putenv = self._watched(os.putenv)
        os.unsetenv = self._watched(os.unsetenv)

    def load(self, names: list[str]) -> None:
        known = len(sys.modules)
        for name in names:
            with contextlib.suppress(BaseException):
                importlib.import_module(name)
        self._loaded.update(name.partition(".")[0] for name in libraries_since(known))

    def watch(self, on_stale: Callable[[], None]) -> None:
        """From now on, in this process alone, call `on_stale` when what was loaded ahead may differ from an import."""
        if self._loaded:
            self._on_stale, self._watcher = on_stale, os.getpid()
            self._path = list(sys.path)

    def stop_watching(self) -> None:
        self._on_stale = None

    def check_path(self) -> None:
        if self._on_stale and sys.path != self._path:
            added, self._path = [entry for entry in sys.path if entry not in self._path], list(sys.path)
            specs = (PathFinder.find_spec(name, added) for name in self._loaded)
            if added and any(spec and spec.origin for spec in specs):
                self._stale()

    def _watched(self, change: Callable[..., None]) -> Any:
        def watched(name: Any, *value: Any) -> None:
            key, new = os.fsencode(name), os.fsencode(value[0]) if value else None
            # pytest names each test that it runs in a variable.
            if os.environb.get(key) != new and not key.startswith(b"PYTEST_"):
                self._stale()
            change(name, *value)

        return watched

    def _stale(self) -> None:
        if self._on_stale and self._watcher == os.getpid():
            self._on_stale()


def libraries_since(known: int) -> list[str]:
    """The installed modules that were imported after the first `known` modules."""
    if len(sys.modules) == known:
        return []
    homes = (sys.prefix, sys.base_prefix)
    fresh = list(sys.modules.items())[known:]
    return [name for name, module in fresh if str(getattr(module, "__dict__", {}).get("__file__")).startswith(homes)]
