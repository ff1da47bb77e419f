"""Which packages to install for a repository, and at which versions."""

import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from graphgen.generator.drafter.requirements import is_well_known, package_named
from graphgen.sandbox.installer import PackageError, solve

TRACKERS = frozenset(
    {"wandb", "mlflow", "comet_ml", "neptune", "aim", "clearml", "tikzplotlib", "IPython", "ipdb", "setproctitle"}
    | {"plotly", "scienceplots", "ipywidgets", "pyglet", "visdom", "GPUtil", "pynvml"}
)
"""What only shows or records a run. The harness stands in for these."""
SMALL = frozenset(
    {"numpy", "scipy", "pandas", "matplotlib", "mpl_toolkits", "pylab", "sklearn", "tqdm", "yaml", "click", "absl"}
)
"""These are installed if they are imported. Any other is, once a run uses it."""
LICENSED = {"gurobipy": "Gurobi", "mosek": "MOSEK", "cplex": "CPLEX", "docplex": "CPLEX", "matlab": "MATLAB"}

# Old releases of these come only as CUDA builds of several gigabytes.
_NEWEST = re.compile(r"torch(vision|audio)?|jax(lib)?")
# Hydra 1.0 to 1.3 need a parser that has no wheel, and so would give way to Hydra 0.11.
_HYDRA = {"hydra-core": "hydra-core>=1.4.0rc1", "omegaconf": "omegaconf>=2.4.0rc1"}
_BEFORE_NUMPY_2 = {"pandas": "2.2.2", "scipy": "1.13", "matplotlib": "3.8.4", "scikit-learn": "1.4.2"}
_BEFORE_NUMPY_2 |= {"statsmodels": "0.14.2", "h5py": "3.11", "scikit-image": "0.23", "tensorflow": "2.18"}


Age = Literal["declared", "newest", "oldest"]
"""Which versions to take. With `oldest`, a library that has no pin is taken as old as it comes with wheels."""


@dataclass(frozen=True)
class Packages:
    requirements: tuple[str, ...]
    replaced: dict[str, str]
    """What is installed in place of each declared version that cannot be had."""


def provider_of(module: str, declared: Mapping[str, Requirement]) -> str | None:
    """The package to install for an import. A name is never installed on a guess."""
    name = package_named(module)
    alike = [each for each in declared if name in (each.removeprefix("py"), *each.split("-"))]
    return name if name in declared or is_well_known(module) else alike[0] if len(alike) == 1 else None


def choose_versions(names: Iterable[str], declared: Mapping[str, Requirement], age: Age = "declared") -> Packages:
    """The declared versions where they have wheels, and else the nearest later ones that do."""
    wanted = {name: declared.get(name) or declared.get(f"{name}-gpu") or Requirement(name) for name in sorted(names)}
    pinned = {name: pin for name, each in wanted.items() if (pin := _pin(each))}
    floors = [f"{name}>={pin}" for name, pin in pinned.items() if not _NEWEST.fullmatch(name)]
    oldest = [name for name in (*_BEFORE_NUMPY_2, "numpy") if age == "oldest" and name in wanted and name not in pinned]
    nearest = {} if age == "newest" else _nearest([*floors, *(f"{name}>=0.20" for name in oldest)])
    # What the packages need in their turn was pinned with them, and its newer releases may not suit them.
    indirect = {
        name: pin for name in nearest.keys() - wanted.keys() if name in declared and (pin := _pin(declared[name]))
    }
    if indirect := {
        name: pin for name, pin in indirect.items() if nearest[name] != pin and not _NEWEST.fullmatch(name)
    }:
        closer = _nearest([*floors, *(f"{name}>={pin}" for name, pin in sorted(indirect.items()))])
        nearest, pinned = closer or nearest, pinned | indirect
        wanted |= {name: declared[name] for name in indirect}
    old = any(Version(nearest[name]) < Version(first) for name, first in _BEFORE_NUMPY_2.items() if name in nearest)
    chosen = {
        name: f"{name}=={nearest[name]}" if name in (*pinned, *oldest) and name in nearest else name for name in wanted
    }
    if old and "==" not in chosen.get("numpy", ""):
        chosen["numpy"] = "numpy<2"
    chosen |= {
        name: f"{name}{each.specifier}"
        for name, each in wanted.items()
        if name not in pinned and _is_floor(each) and chosen[name] == name
    }
    if "hydra-core" in wanted:
        chosen |= _HYDRA
        nearest = {name: version for name, version in nearest.items() if name not in _HYDRA}
    replaced = {
        str(wanted[name]): chosen[name]
        for name in pinned
        if name not in nearest or not wanted[name].specifier.contains(nearest[name])
    }
    return Packages(tuple(sorted(chosen.values())), replaced)


def _is_floor(requirement: Requirement) -> bool:
    return all(clause.operator in (">=", ">", "!=") for clause in requirement.specifier)


def _pin(requirement: Requirement) -> str | None:
    """The version that it was run with, as far as it says."""
    if _is_floor(requirement):
        return None
    versions = [clause.version.removesuffix(".*") for clause in requirement.specifier if clause.operator in "==~=>="]
    try:
        return str(max(map(Version, versions))) if versions else None
    except InvalidVersion:
        return None


def _nearest(floors: list[str]) -> dict[str, str]:
    if not floors:
        return {}
    try:
        found = solve(floors, [], [], ["--resolution", "lowest-direct", "--python", sys.executable])
    except PackageError:
        return {}
    return {canonicalize_name(name): version for name, version in found.items()}
