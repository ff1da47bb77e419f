"""What training runs add to a borrowed part: rewrites and impostors, and the files that pass between experiments."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path, PurePosixPath

from graphgen.files import write_file
from graphgen.library.composing.files import copy_renamed
from graphgen.library.composing.renaming import Renaming
from graphgen.library.composing.sources import Lender, fault
from graphgen.model.contracts import Result
from graphgen.model.digest import list_files
from graphgen.model.experiments import Experiment, chain
from graphgen.model.yaml_file import YamlFile


def borrowed_experiments(lender: Lender) -> dict[str, Experiment]:
    """Those that its results read, and those that they come after, by their names in the source."""
    experiments = lender.folder.graph.experiments
    read = (check.experiment for node in lender.ids if isinstance(check := node.task.check, Result))
    return {name: experiments[name] for last in read for name in chain(experiments, last)}


def copy_overlays(lender: Lender, into: Path) -> None:
    """Each is named PACKAGE.NAME, and lies over that package of the reference."""
    folder, package = lender.folder, lender.renaming.package
    impostors = {name: path for name, path in folder.overlays("impostors").items() if _concerns_parts(lender, name)}
    for kind, overlays in {"rewrites": folder.overlays("rewrites"), "impostors": impostors}.items():
        for name, home in overlays.items():
            files = [PurePosixPath(file) for file in list_files(home, ["."])]
            added = {file.parts[0].removesuffix(".py") for file in files if file.suffix == ".py"}
            renaming = replace(lender.renaming, modules=lender.renaming.modules | added)
            for file in files:
                copy_renamed(home / file, into / "checks" / kind / renaming.name(name) / package / file, renaming.code)


def _concerns_parts(lender: Lender, impostor: str) -> bool:
    """One that was aimed at a task that is left behind would seem to pass the others."""
    results = {node.id: check for node in lender.ids if isinstance(check := node.task.check, Result)}
    if any(impostor in check.agreement.nearer_than for check in results.values()):
        return True
    gate = lender.folder.audit and lender.folder.audit.gates.get("discrimination")
    table = gate.facts.get("results", {}) if gate else {}
    return any(table.get(task, {}).get("impostors", {}).get(impostor) != {"status": "unchanged"} for task in results)


def made_paths(experiment: Experiment, renaming: Renaming) -> tuple[str, ...]:
    inside = renaming.runs_inside(experiment.run)
    return tuple(f"{renaming.package}/{path}" if inside else path for path in experiment.makes)


def place_made_files(file: YamlFile, lender: Lender, lenders: Sequence[Lender], into: Path) -> None:
    """A made file keeps its path, since the code spells it. Each experiment has a working directory of its own."""
    experiments, packages = borrowed_experiments(lender), {each.renaming.package: each for each in lenders}
    for problem in _misplaced(lender, experiments, packages):
        raise fault(file, lender.first, problem, "Leave that part out, or rename the package with `as`.")
    at_top = (each for each in experiments.values() if not lender.renaming.runs_inside(each.run))
    for path in (PurePosixPath(path) for each in at_top for path in each.makes):
        # The code counted on a folder that has now moved into its package.
        if path.parent.parts and (lender.folder.path / "reference" / path.parent).is_dir():
            write_file(into / "reference" / path.parent / ".keep", "")


def _misplaced(lender: Lender, experiments: Mapping[str, Experiment], packages: Mapping[str, Lender]) -> Iterator[str]:
    inside = {name for name, each in experiments.items() if lender.renaming.runs_inside(each.run)}
    for name, experiment in experiments.items():
        for path in (path for path in experiment.makes if name not in inside and path in packages):
            yield f'the experiment "{name}" of {lender.name} `makes` {path}, the package of {packages[path].name}'
        for earlier in (each for each in experiment.after if (each in inside) != (name in inside)):
            yield (
                f'the experiment "{name}" of {lender.name} comes `after` "{earlier}", and only one of them would run'
                " in the package's folder"
            )


def check_own_chains(file: YamlFile, own: Mapping[str, Experiment], borrowed: Mapping[str, Experiment]) -> None:
    """Two sources may make the same path, but one experiment cannot find both files there."""
    for name, experiment in own.items():
        for one, other in combinations((each for each in experiment.after if each in borrowed), 2):
            shared = set(borrowed[one].makes) & set(borrowed[other].makes)
            if shared and one.partition(".")[0] != other.partition(".")[0]:
                message = f'"{name}" comes after "{one}" and "{other}", which both make {min(shared)}'
                fix = "Put an experiment of your own after one of them, which `makes` a copy under another name."
                raise fault(file, ("experiments", name, "after"), message, fix)
