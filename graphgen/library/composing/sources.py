"""The graphs that a recipe takes from, and the parts that it takes."""

import keyword
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.library.composing.renaming import Renaming, modules_of
from graphgen.library.search_path import in_library, lending_library
from graphgen.model.findings import KeyPath
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.recipe import NewTask, Part, Recipe
from graphgen.model.tree import Node
from graphgen.model.validation import did_you_mean
from graphgen.model.yaml_file import YamlFile


@dataclass(eq=False)
class Lender:
    folder: GraphFolder
    renaming: Renaming
    first: KeyPath
    """Where the recipe first names it."""
    ids: dict[Node, str] = field(default_factory=dict)
    """Each of its tasks that the new graph has, with the id there."""
    needed: list[Node] = field(default_factory=list)
    """Those that the recipe names in `needs`."""

    @property
    def name(self) -> str:
        return self.folder.graph.id


def entries(tasks: Sequence[Part | NewTask], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Part | NewTask]]:
    for index, entry in enumerate(tasks):
        yield (here := (*path, "tasks", index)), entry
        if isinstance(entry, NewTask):
            yield from entries(entry.tasks, here)


def fault(file: YamlFile, path: KeyPath, message: str, fix: str | None) -> GraphgenError:
    return GraphgenError(message, where=str(file.locate(path)), fix=fix)


class Lenders:
    """Finds every part when it is made, so that whatever is wrong with one is told at its line."""

    def __init__(self, file: YamlFile, recipe: Recipe, library: str | Path | None) -> None:
        self._file, self._recipe, self._library = file, recipe, library
        self._named: dict[str, Lender] = {}
        self.all: list[Lender] = []
        listed = list(entries(recipe.tasks))
        for path, entry in listed:
            if isinstance(entry, Part):
                self._take(path, entry)
        for path, entry in listed:
            for index, need in enumerate(entry.needs):
                if "#" in need:
                    lender, node = self.find(need, (*path, "needs", index))
                    lender.needed.append(node)
        if not self.all:
            raise fault(
                file, ("tasks",), "this recipe takes no part", "Add `- from: graph#task`; see `graphgen parts`."
            )
        for name in recipe.packages.keys() - {lender.name for lender in self.all}:
            fix = did_you_mean(name, self._named) or "Remove the line."
            raise fault(file, ("as", name), f'no part comes from "{name}"', fix)

    def find(self, reference: str, path: KeyPath = ()) -> tuple[Lender, Node]:
        graph, _, task = reference.partition("#")
        if graph not in self._named:
            self._named[graph] = self._open(graph, path)
        lender = self._named[graph]
        if task not in lender.folder.tree.by_id:
            fix = did_you_mean(task, lender.folder.tree.by_id) or f"See `graphgen parts --graph {lender.name}`."
            raise fault(self._file, path, f'{lender.name} has no task "{task}"', fix)
        return lender, lender.folder.tree.by_id[task]

    def _take(self, path: KeyPath, part: Part) -> None:
        lender, top = self.find(part.source, (*path, "from"))
        if part.digest and not lender.folder.digest.startswith(part.digest):
            message = f"{lender.name} has changed: its digest is {lender.folder.digest:.12}, not {part.digest:.12}"
            older = f"{lender.name}@{part.digest:.12}#{top.id}"
            fix = f"Look at the part again and renew the digest, or take the older version as {older}."
            raise fault(self._file, (*path, "digest"), message, fix)
        for node in top.walk():
            if node in lender.ids:
                message = f"{lender.name}#{node.id} is taken twice, alone or within its group"
                raise fault(self._file, (*path, "from"), message, "Take it once; other tasks can name it in `needs`.")
            lender.ids[node] = (node is top and part.id) or lender.renaming.name(node.id)

    def _open(self, graph: str, path: KeyPath) -> Lender:
        try:
            folder = load_graph(in_library(graph, lending_library(graph, self._library)))
            report = folder.report()
        except GraphgenError as error:
            raise fault(self._file, path, f"{graph}: {error.message}", error.fix) from None
        if report is None or report.digest != folder.digest or report.verdict not in ("accepted", "verified"):
            problem = "has changed since it was published" if report else "is not published"
            raise fault(self._file, path, f"{graph} {problem}", "Run `graphgen publish` on it.")
        for other in self.all:
            if other.name == folder.graph.id:
                if other.folder.digest == folder.digest:
                    return other
                raise fault(self._file, path, f"two versions of {other.name} are used", "Take its parts from one.")
        self.all.append(Lender(folder, Renaming(self._package(folder.graph.id, path), modules_of(folder)), path))
        return self.all[-1]

    def _package(self, graph: str, path: KeyPath) -> str:
        plain = re.sub(r"\W", "_", graph).lower()
        package = self._recipe.packages.get(graph) or (f"_{plain}" if plain[0].isdigit() else plain)
        taken = {
            "checks",
            "inputs",
            "data",
            "rewrites",
            "impostors",
            *sys.stdlib_module_names,
            *(each.renaming.package for each in self.all),
        }
        if package in taken or keyword.iskeyword(package):
            message = f'the code of {graph} cannot go into a package named "{package}", as that name is taken'
            raise fault(self._file, path, message, f"Choose another with `as: {{{graph}: NAME}}`.")
        return package
