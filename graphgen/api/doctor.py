"""`graphgen.doctor`."""

import os
import platform
import shutil
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from importlib.util import find_spec

from graphgen.errors import GraphgenError
from graphgen.files import cache_folder
from graphgen.model.base import Record
from graphgen.sandbox import SANDBOXES, choose
from graphgen.sandbox.choice import describe, probed

_EXTRAS = {
    "dask": ("distributed", "Spreads an evaluation over machines."),
    "inspect": ("inspect_ai", "Offers graphs as Inspect tasks."),
    "openreward": ("openreward", "Serves graphs as an OpenReward environment."),
}


class Capability(Record):
    """One thing that this machine has or lacks."""

    name: str
    available: bool
    detail: str
    """What it gives; or else why not, and how to get it."""


class Diagnosis(Record):
    version: str
    python: str
    platform: str
    cache: str | None
    sandbox: str | None
    """The one that a run would use."""
    problems: tuple[str, ...]
    """What would stop a run."""
    sandboxes: tuple[Capability, ...]
    extras: tuple[Capability, ...]


def doctor() -> Diagnosis:
    """Try each sandbox, and say what this machine offers and how to get the rest. Downloads nothing."""
    problems, cache, chosen = [], None, None
    try:
        cache = str(cache_folder("runtimes").parent)
        if not os.access(cache, os.W_OK):
            raise PermissionError(0, "it is read-only", cache)
    except OSError as error:
        problems.append(f"The cache cannot be kept at {error.filename}: {error.strerror}. Set GRAPHGEN_CACHE.")
    with ThreadPoolExecutor() as pool:
        sandboxes = tuple(pool.map(_sandbox, SANDBOXES))
    try:
        chosen = choose().name
    except GraphgenError as error:
        asked = os.environ.get("GRAPHGEN_SANDBOX", "").strip()
        problems.append(f"GRAPHGEN_SANDBOX is set, and {error.message}." if asked else "No sandbox works here.")
    return Diagnosis(
        version=version("researchbench-graphgen"),
        python=platform.python_version(),
        platform=f"{platform.system()} {platform.release()} {platform.machine()}",
        cache=cache,
        sandbox=chosen,
        problems=tuple(problems),
        sandboxes=sandboxes,
        extras=(_graphviz(), *(_extra(name, *about) for name, about in _EXTRAS.items())),
    )


def _sandbox(name: str) -> Capability:
    sandbox, reason = probed(name)
    return Capability(name=name, available=reason is None, detail=reason or describe(sandbox))


def _graphviz() -> Capability:
    found = bool(shutil.which("dot") or find_spec("pygraphviz"))
    fix = "" if found else " Install the `graphviz` system package."
    return Capability(name="graphviz", available=found, detail=f"Draws graphs as pictures.{fix}")


def _extra(name: str, module: str, purpose: str) -> Capability:
    found = find_spec(module) is not None
    fix = "" if found else f" In graphgen's folder, run: pip install '.[{name}]'"
    return Capability(name=name, available=found, detail=purpose + fix)
