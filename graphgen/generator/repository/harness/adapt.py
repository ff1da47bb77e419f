"""Importing this lets the authors' modules load here: on a CPU, with newer libraries, with no screen or tracker."""

import builtins
import os
import sys
from importlib.util import find_spec
from typing import Any

from . import flags, gpu, plots, removed, seeding, serial, tree
from .absent import Tracker, absent
from .tree import place

__all__ = ["place"]

_VARIABLES = {
    "tensorflow": ("TF_CPP_MIN_LOG_LEVEL", "2"),
    "tqdm": ("TQDM_DISABLE", "1"),
    "joblib": ("JOBLIB_MULTIPROCESSING", "0"),
}
_import = builtins.__import__
_waiting = [*removed.PATCHES, *gpu.PATCHES, *seeding.PATCHES, *flags.PATCHES, *plots.PATCHES, *serial.PATCHES]


def patch_loaded() -> None:
    """Change each library once, as soon as it has been loaded."""
    for entry in [entry for entry in _waiting if entry[0] in sys.modules]:
        module = sys.modules[entry[0]]
        if entry in _waiting and not getattr(module.__spec__, "_initializing", False):
            _waiting.remove(entry)
            entry[1](module)


def _authors_import(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
    if level or not tree.is_authors(globals):
        return _import(name, globals, locals, fromlist, level)
    top, settings = name.partition(".")[0], tree.settings()
    if top in settings["trackers"]:
        return Tracker()
    if top in settings["absent"]:
        return absent(name if fromlist else top)
    try:
        module = _import(name, globals, locals, fromlist)
    except ModuleNotFoundError:
        if not fromlist or (module := removed.moved_up(name, fromlist)) is None:
            raise
    patch_loaded()
    if top == "tensorflow" and settings["tensorflow1"] and (name == top or not fromlist):
        return removed.first_tensorflow(module)
    return module


# Setting any variable keeps a grader from loading libraries ahead, so one is set only if its reader is installed.
os.environ.update(variable for name, variable in _VARIABLES.items() if name in sys.modules or find_spec(name))
tree.install()
builtins.__import__ = _authors_import
patch_loaded()
