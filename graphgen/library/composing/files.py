"""The composed graph's files: those beside the recipe, and each source's in folders of its own."""

import filecmp
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from graphgen.library.composing.sources import Lender, fault
from graphgen.model.digest import list_files
from graphgen.model.overlays import OVERLAYS, without_overlays
from graphgen.model.yaml_file import YamlFile

_CODE = ("reference", "checks", "starter")


def copy_own(file: YamlFile, home: Path, lenders: Sequence[Lender], into: Path) -> list[str]:
    """A composed graph is a recipe's folder too. What it borrowed is left out, to be borrowed afresh."""
    packages, recomposing = {lender.renaming.package: lender for lender in lenders}, (home / "graph.yaml").is_file()
    names = []
    for name in list_files(home, ("inputs", *_CODE)):
        part, top, overlay, *_ = [*name.split("/"), "", ""]
        if name.startswith(OVERLAYS) and "." in overlay and (lender := packages.get(overlay.partition(".")[0])):
            if recomposing:
                continue
            message = f"{part}/{top}/{overlay} is named like the {top} of {lender.name}"
            raise fault(file, lender.first, message, "Rename it.")
        if lender := packages.get(top.removesuffix(".py")) if part in _CODE else None:
            if recomposing and not top.endswith(".py"):
                continue
            message = f"{part}/{top} is in the way of the code of {lender.name}"
            raise fault(file, lender.first, message, f"Rename it, or add `as: {{{lender.name}: NAME}}`.")
        _copy(home / name, into / name)
        names.append(name)
    return names


def copy_inputs(lender: Lender, into: Path) -> None:
    """An input stays where its graph's code expects it, unless another of that name is there."""
    for name in list_files(lender.folder.path, ["inputs"]):
        source, target = lender.folder.path / name, name
        if (into / name).exists() and not ((into / name).is_file() and filecmp.cmp(source, into / name, shallow=False)):
            target = lender.renaming.inputs[name] = name.replace("inputs/", f"inputs/{lender.renaming.package}/", 1)
        _copy(source, into / target)


def copy_code(lender: Lender, into: Path) -> None:
    renaming = lender.renaming
    for name in without_overlays(lender.folder, _CODE):
        part, _, rest = name.partition("/")
        rename = renaming.check_code if part == "checks" else renaming.code
        copy_renamed(lender.folder.path / name, into / part / renaming.package / rest, rename)


def copy_renamed(source: Path, target: Path, rename: Callable[[str], str]) -> None:
    _copy(source, target)
    if source.suffix == ".py":
        target.write_text(rename(source.read_text(encoding="utf-8-sig")), encoding="utf-8")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    if source.stat().st_mode & 0o100:
        target.chmod(0o755)
