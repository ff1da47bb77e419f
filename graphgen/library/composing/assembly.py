"""From a recipe to a graph's folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from graphgen.errors import GraphgenError
from graphgen.files import new_folder, write_file
from graphgen.library.composing import files, training
from graphgen.library.composing.contracts import borrow_experiment
from graphgen.library.composing.environments import merge
from graphgen.library.composing.sources import Lender, Lenders, entries, fault
from graphgen.library.composing.tasks import compose_tasks
from graphgen.model.edges import cycles
from graphgen.model.experiments import Experiment
from graphgen.model.faults import require_sound
from graphgen.model.folder import GraphFolder, load_graph, save_graph
from graphgen.model.graph import Graph
from graphgen.model.ledger import Claim, Ledger, Source
from graphgen.model.recipe import NewTask, Part, Recipe
from graphgen.model.tree import Tree
from graphgen.model.validation import validate
from graphgen.model.yaml_file import YamlFile, dump_yaml, read_yaml


def compose(path: Path, out: Path, library: str | Path | None = None) -> GraphFolder:
    """Whatever is wrong is raised at the recipe's line, and then nothing is written."""
    path = path / "recipe.yaml" if path.is_dir() else path
    file = read_yaml(path)
    recipe = validate(file, Recipe)
    lenders = Lenders(file, recipe, library)
    with new_folder(out) as draft:
        own = files.copy_own(file, path.parent, lenders.all, draft)
        _check_new(file, recipe, any(name.startswith("reference/") for name in own))
        for lender in lenders.all:
            files.copy_inputs(lender, draft)
            files.copy_code(lender, draft)
        graph, ledger = _graph(file, recipe, lenders), _ledger(lenders.all)
        # Only now is it known which tasks are brought along.
        for lender in lenders.all:
            training.copy_overlays(lender, draft)
            training.place_made_files(file, lender, lenders.all, draft)
        # The tree has the recipe's shape, so a fault's key path leads to the recipe's line.
        folder = GraphFolder(draft, graph, ledger, file, file)
        _check_edges(file, recipe, folder.tree)
        require_sound(folder)
        save_graph(draft, graph, ledger)
        write_file(draft / "recipe.yaml", dump_yaml(recipe.plain() | {"tasks": _pinned(recipe.tasks, lenders)}))
    return load_graph(out)


def _graph(file: YamlFile, recipe: Recipe, lenders: Lenders) -> Graph:
    tasks = compose_tasks(recipe, lenders)
    borrowed = dict(pair for lender in lenders.all for pair in _experiments(lender))
    for name in sorted(borrowed.keys() & recipe.experiments.keys()):
        raise fault(file, ("experiments", name), f'a borrowed experiment is named "{name}" too', "Rename this one.")
    training.check_own_chains(file, recipe.experiments, borrowed)
    return Graph(
        format=1,
        id=recipe.id,
        title=recipe.title,
        details="\n\n".join(filter(None, [(recipe.details or "").strip(), *map(_introduction, lenders.all)])),
        origin="composed",
        provenance=recipe.provenance,
        environment=merge(file, recipe.environment, lenders.all),
        experiments=borrowed | recipe.experiments,
        tasks=tasks,
    )


def _introduction(lender: Lender) -> str:
    graph, package = lender.folder.graph, lender.renaming.package
    head = f'The tasks of the package `{package}` come from {graph.id}, "{graph.title}", and follow its paper.'
    return f"{head} {lender.renaming.text(graph.details.strip())}" if graph.details else head


def _experiments(lender: Lender) -> Iterator[tuple[str, Experiment]]:
    renaming = lender.renaming
    for name, experiment in training.borrowed_experiments(lender).items():
        made = {"makes": training.made_paths(experiment, renaming)}
        yield renaming.name(name), borrow_experiment(experiment, renaming).model_copy(update=made)


def _ledger(lenders: Sequence[Lender]) -> Ledger:
    sources = [Source(kind="graph", name=e.name, title=e.folder.graph.title, digest=e.folder.digest) for e in lenders]
    return Ledger(format=1, sources=tuple(sources), claims=tuple(c for lender in lenders for c in _claims(lender)))


def _claims(lender: Lender) -> Iterator[Claim]:
    folder, wanted = lender.folder, {claim for node in lender.ids for claim in node.task.claims}
    for node in lender.ids:
        if node.task.check:
            wanted.update(target.claim for target in node.task.check.targets(folder))
    return (c.model_copy(update={"id": lender.renaming.name(c.id)}) for c in folder.claims.values() if c.id in wanted)


def _pinned(tasks: Sequence[Part | NewTask], lenders: Lenders) -> list[dict[str, Any]]:
    def pin(entry: Part | NewTask) -> dict[str, Any]:
        if isinstance(entry, Part):
            return entry.model_copy(update={"digest": lenders.find(entry.source)[0].folder.digest[:16]}).plain()
        return entry.plain() | ({"tasks": _pinned(entry.tasks, lenders)} if entry.tasks else {})

    return [pin(entry) for entry in tasks]


def _check_new(file: YamlFile, recipe: Recipe, has_reference: bool) -> None:
    def unanswered(path: tuple[str | int, ...]) -> GraphgenError:
        fix = f"Put one in reference/ beside the recipe, or remove `{path[-1]}` and rest on weaker evidence."
        return fault(file, path, f"`{path[-1]}` needs a reference for the new code, and there is none", fix)

    for name, experiment in recipe.experiments.items():
        if experiment.vary and not has_reference and not experiment.controls:
            raise unanswered(("experiments", name, "vary"))
    for path, entry in entries(recipe.tasks):
        if isinstance(entry, NewTask) and entry.source:
            raise fault(file, (*path, "source"), "`source` is set by composing", "Take the part with `from`.")
        if isinstance(entry, NewTask) and getattr(entry.check, "draw", None) and not has_reference:
            raise unanswered((*path, "check", "draw"))


def _check_edges(file: YamlFile, recipe: Recipe, tree: Tree) -> None:
    """The sources have no cycle, so one of the recipe's own edges has closed it."""
    stated = {path for path, entry in entries(recipe.tasks) if entry.needs}
    for circle in cycles(tree) if len(tree.by_id) == len(tree.nodes) else ():
        holders = [node for node in map(tree.by_id.__getitem__, circle) if node.path in stated]
        if holder := next((node for node in holders if set(node.task.needs) & set(circle)), None):
            message = f"these tasks wait for each other in a cycle: {' -> '.join([*circle[:12], circle[0]])}"
            raise fault(file, (*holder.path, "needs"), message, "Remove an edge. A part keeps those of its source.")
