"""The import hook that answers to the names in `_former_names.py`. It imports nothing until one is asked for."""

import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from graphgen._former_names import MOVED, RENAMED

_PREFIX = "graphgen."
_FORMER_PACKAGES = {name.rpartition(".")[0] for name in MOVED}
_HOOKED = {_PREFIX + name for name in (*MOVED, *_FORMER_PACKAGES, *(name.rpartition(".")[0] for name in RENAMED))}


def install() -> None:
    if _FormerNameFinder not in sys.meta_path:
        sys.meta_path.insert(0, _FormerNameFinder)


class _FormerNameFinder:
    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _HOOKED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _KeptModuleLoader(name, spec.loader.path)
            return spec
        # A folder that holds only a stale __pycache__ has a spec too, but no origin.
        if spec and spec.origin:
            return spec
        is_package = name.removeprefix(_PREFIX) in _FORMER_PACKAGES
        return ModuleSpec(name, _MovedModuleLoader(), is_package=is_package)  # type: ignore[arg-type]


class _KeptModuleLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _forward(module, self.name.removeprefix(_PREFIX))


class _MovedModuleLoader:
    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name, former = module.__name__, module.__name__.removeprefix(_PREFIX)
        home = MOVED.get(former)
        # A module that moved whole is the very same module, so that patching either name patches both. A package
        # cannot be, since its modules would then be loaded a second time under the old name.
        if isinstance(home, str) and not home.endswith("*") and former not in _FORMER_PACKAGES:
            module = sys.modules[name] = import_module(_PREFIX + home)
        _forward(module, former)


def _forward(module: ModuleType, former: str) -> None:
    """Make `module` also offer the names that the module `former` had."""
    own = vars(module).get("__getattr__")

    def find(name: str) -> Any:
        if f"{former}.{name}" in MOVED:
            return import_module(f"{_PREFIX}{former}.{name}")
        if name == "__all__" and not hasattr(module, "__file__"):
            return [each for home in _homes(former) for each in vars(home) if not each.startswith("_")]
        place, _, current = RENAMED.get(f"{former}.{name}", name).rpartition(".")
        if place:
            return getattr(import_module(_PREFIX + place), current)
        if current in vars(module):
            return vars(module)[current]
        # Python asks a package for a module of its own before it imports that module.
        is_submodule = "__path__" in vars(module) and PathFinder.find_spec(name, module.__path__)
        if not name.startswith("__") and not is_submodule:
            for home in _homes(former):
                if current in vars(home):
                    return vars(home)[current]
        if own:
            return own(name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = find


def _homes(former: str) -> Iterator[ModuleType]:
    homes = MOVED.get(former, ())
    for home in (homes,) if isinstance(homes, str) else homes:
        module = import_module(_PREFIX + home.removesuffix(".*"))
        yield module
        if home.endswith(".*"):
            from pkgutil import walk_packages

            yield from (import_module(each.name) for each in walk_packages(module.__path__, f"{module.__name__}."))
