"""Choose the versions of a runtime's packages: the published ones if they can be had, and the right PyTorch build."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.sandbox.installer import PackageError, plain_pins, plain_requirement, solve
from graphgen.sandbox.pip_settings import constraint_lines, find_links, has_own_index, pip_settings

_BUILT_TOGETHER = ("torch", "torchvision", "torchaudio")
"""Each loads only beside the same build of the others, which their requirements do not say."""
_CPU_INDEX = ("--torch-backend", "cpu")


@dataclass(frozen=True)
class Resolution:
    packages: dict[str, str]
    cpu_index: bool = False
    """Whether PyTorch comes from its own index of CPU builds."""

    @property
    def options(self) -> tuple[str, ...]:
        return _CPU_INDEX if self.cpu_index else ()

    @property
    def constraints(self) -> list[str]:
        """`torch==2.9.1` also admits 2.9.1+cpu, which must not take its place."""
        return [f"{name}!={version}" for name, version in _cpu_wheels() if self.packages.get(name) != version]


def resolve(requirements: Sequence[str], pins: Mapping[str, str], target: Sequence[str], *, gpus: bool) -> Resolution:
    """At the `pins`; or else at other builds of those versions; or else at as many of them as can be had."""
    releases = {name: release(version) for name, version in pins.items()}
    for held in [pins, *([releases] if releases != pins else [])] if pins else []:
        with suppress(PackageError):
            return _choose_build(requirements, plain_pins(held), {}, target, gpus)
    if limits := list(_users_constraints()):
        with suppress(PackageError):
            return _choose_build(requirements, limits, releases, target, gpus)
    return _choose_build(requirements, [], releases, target, gpus)


def drift(pins: Mapping[str, str], packages: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """The pinned and the installed version of each package for which they differ."""
    both = ((name, pins[name], version) for name, version in packages.items() if name in pins)
    return {name: (pinned, version) for name, pinned, version in both if release(pinned) != release(version)}


def release(version: str) -> str:
    """Without the label of its build, such as +cpu."""
    return version.partition("+")[0]


def _choose_build(
    requirements: Sequence[str], held: Sequence[str], liked: Mapping[str, str], target: Sequence[str], gpus: bool
) -> Resolution:
    """The usual build of PyTorch brings gigabytes of CUDA, so without a GPU it comes last."""
    wheels = _cpu_wheels()
    if not gpus and (fitting := dict(_admitted(wheels, [*requirements, *held]))):
        kept = {name: version for name, version in fitting.items() if liked.get(name) in (None, release(version))}
        with suppress(PackageError):
            found = solve(requirements, held, plain_pins({**liked, **kept}), target)
            builds = {(name, found[name]) in wheels for name in _BUILT_TOGETHER if name in found}
            if False not in builds:
                return Resolution(found)
    if not gpus and not has_own_index(pip_settings()):
        try:
            found = solve(requirements, held, plain_pins(liked), [*target, *_CPU_INDEX])
            if len({(name, found[name]) in wheels for name in _BUILT_TOGETHER if name in found}) < 2:
                return Resolution(found, cpu_index=True)
        except GraderError as error:
            # That index may be out of reach, or lack an old version.
            if "torch" not in error.message:
                raise
    others = [f"{name}!={version}" for name, version in wheels if gpus or name in _BUILT_TOGETHER]
    try:
        return Resolution(solve(requirements, [*held, *others], plain_pins(liked), target))
    except PackageError as error:
        if asked := next((each for each in requirements if each.replace("==", "!=") in others), None):
            why = "cannot use a GPU" if gpus else "loads only beside CPU builds of torchvision and torchaudio"
            error.fix = f"{asked} {why}. Leave out `+cpu`, and the build that fits is chosen."
        raise


def _users_constraints() -> Iterator[str]:
    """They are kept to where the graph leaves room."""
    for line in constraint_lines(pip_settings()):
        with suppress(GraderError):
            yield plain_requirement(line)


def _admitted(wheels: Sequence[tuple[str, str]], requirements: Sequence[str]) -> Iterator[tuple[str, str]]:
    from packaging.requirements import Requirement

    asked = list(map(Requirement, requirements))
    for name, version in wheels:
        if all(each.specifier.contains(version, prereleases=True) for each in asked if each.name == name):
            yield name, version


def _cpu_wheels() -> list[tuple[str, str]]:
    """The CPU-only builds that the user keeps in a find-links folder, oldest first."""
    from packaging.utils import InvalidWheelFilename, parse_wheel_filename

    tags, found = (f"cp{sys.version_info.major}{sys.version_info.minor}", "py3"), []
    for folder in (Path(place.removeprefix("file://")) for place in find_links(pip_settings())):
        for file in os.listdir(folder) if folder.is_dir() else ():
            with suppress(InvalidWheelFilename):
                name, version, _, fits = parse_wheel_filename(file.replace("%2B", "+"))
                if version.local == "cpu" and any(tag.interpreter in tags for tag in fits):
                    found.append((version, name))
    return [(name, str(version)) for version, name in sorted(found)]
