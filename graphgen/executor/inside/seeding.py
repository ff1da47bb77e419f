"""Seed the global generators, so that code that leans on one gives the same answer in every run with the same seed."""

from __future__ import annotations

import importlib
import random
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

_SEEDERS: dict[str, Callable[[Any, int], Any]] = {
    "numpy.random": lambda module, seed: module.seed(seed),
    "torch": lambda module, seed: module.default_generator.manual_seed(seed),
}


class _LateSeeder:
    """Seeds a library that is imported during a call, which a warmer worker would have had loaded, and seeded."""

    seed = 0

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in _SEEDERS else None
        if spec is None or spec.origin is None or not spec.origin.startswith((sys.prefix, sys.base_prefix)):
            return None
        loader: Any = spec.loader
        execute = loader.exec_module

        def execute_and_seed(module: Any) -> None:
            execute(module)
            _SEEDERS[name](module, self.seed)

        loader.exec_module = execute_and_seed
        return spec


_LATE = _LateSeeder()


def seed_globals(seed: int) -> None:
    random.seed(seed)
    _LATE.seed = seed
    if _LATE not in sys.meta_path:
        sys.meta_path.insert(0, _LATE)
    if "numpy" in sys.modules:
        importlib.import_module("numpy.random")
    for name, seeder in _SEEDERS.items():
        if name in sys.modules:
            seeder(sys.modules[name], seed)
