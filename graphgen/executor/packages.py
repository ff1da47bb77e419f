"""The packages of a graph's boxes: its own at the published versions, and those that a solver asks for."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from graphgen.errors import GraderError
from graphgen.model.folder import GraphFolder
from graphgen.model.versions import versions_of
from graphgen.sandbox import Box, Runtime, Sandbox, prepare_runtime, run_command
from graphgen.sandbox.installer import PackageError, name_in
from graphgen.sandbox.resolver import drift, release
from graphgen.sandbox.runtime import resolve_packages

_OURSELVES = "researchbench-graphgen"
"""It holds the library, and so the references."""


@dataclass(frozen=True)
class SolverRuntime:
    runtime: Runtime
    refused: dict[str, str]
    """Each requirement that was left out, with the reason."""


def packages_of(folder: GraphFolder) -> list[str]:
    """What a graph's boxes have installed: its own packages, and those that its contracts need."""
    needed = dict.fromkeys(package for check in folder.tree.checks for package in check.packages)
    return [*folder.graph.environment.packages, *needed]


def runtime_of(folder: GraphFolder, sandbox: Sandbox) -> Runtime:
    environment, pins, packages = folder.graph.environment, versions_of(folder).packages, packages_of(folder)
    return prepare_runtime(sandbox, packages, pins=pins, image=environment.image, gpus=environment.gpus)


def drift_of(folder: GraphFolder, runtime: Runtime) -> str | None:
    """In words, the published versions that could not be had."""
    if not (moved := drift(versions_of(folder).packages, runtime.packages)):
        return None
    if (report := folder.report()) and report.digest != folder.digest:
        return None  # It has been edited since, and may ask for other versions.
    listed = ", ".join(f"{name} {pinned} ({version} was installed)" for name, (pinned, version) in moved.items())
    return f"the published version cannot be had of {listed}"


def with_solver_packages(folder: GraphFolder, sandbox: Sandbox, base: Runtime, asked: Sequence[str]) -> SolverRuntime:
    """`base` with as much of `asked` as can be installed. Only a fault of the machine raises GraderError."""
    image, gpus = folder.graph.environment.image, folder.graph.environment.gpus
    held = [f"{name}=={release(version)}" for name, version in base.packages.items()]
    refused = {}
    for each in asked:
        if (version := base.packages.get(name_in(each))) and not _admits(each, version):
            refused[each] = f"the graph has version {version}"

    def reason_against(requirements: Sequence[str]) -> str | None:
        try:
            found = resolve_packages(sandbox, [*held, *requirements], pins=base.packages, image=image, gpus=gpus)
        except PackageError:
            return "no wheel of it can be found that fits this Python and the other packages"
        return "it would bring graphgen's own library" if _OURSELVES in found.keys() - base.packages.keys() else None

    taken = [each for each in asked if each not in refused]
    if taken and reason_against(taken):
        wanted, taken = taken, []
        for each in wanted:
            if reason := reason_against([*taken, each]):
                refused[each] = reason
            else:
                taken.append(each)
    if not taken:
        return SolverRuntime(base, refused)
    try:
        runtime = prepare_runtime(sandbox, [*held, *taken], pins=base.packages, image=image, gpus=gpus)
        if _starts(sandbox, runtime):
            return SolverRuntime(runtime, refused)
        if not _starts(sandbox, base):
            raise GraderError("Python does not start in the sandbox")
        reason = "Python does not start with these packages"
    except PackageError:
        reason = "one of these wheels is broken"
    return SolverRuntime(base, refused | dict.fromkeys(taken, reason))


def _admits(requirement: str, version: str) -> bool:
    from packaging.requirements import Requirement

    return Requirement(requirement).specifier.contains(version, prereleases=True)


def _starts(sandbox: Sandbox, runtime: Runtime) -> bool:
    """A wheel can run code as Python starts. If that ended a worker, it would pass for a fault of the grader."""
    with tempfile.TemporaryDirectory(prefix="graphgen-") as workdir:
        done = run_command(sandbox, Box(Path(workdir), runtime), ["python", "-c", "print('up')"], seconds=120)
    return done.stdout == "up\n"
