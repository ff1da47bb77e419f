"""How much a solver is told. At `guided` it gets every task; at `open`, the paper and the experiments' interfaces."""

from dataclasses import replace
from math import fsum
from typing import cast, get_args

from graphgen.errors import GraphgenError
from graphgen.model.contracts import Result
from graphgen.model.experiments import chain
from graphgen.model.fidelity import fidelity_of
from graphgen.model.folder import GraphFolder
from graphgen.model.graph import Graph, Task
from graphgen.model.results import Level
from graphgen.model.tree import Node


def level_named(typed: str) -> Level:
    for level in get_args(Level):
        if typed.strip().lower() == level:
            return cast(Level, level)
    raise GraphgenError(f'there is no level "{typed}"', fix=f"Use one of: {', '.join(get_args(Level))}.")


def at_level(folder: GraphFolder, level: str) -> GraphFolder:
    """The graph as it is at that level. It keeps its files, and so its digest."""
    if (chosen := level_named(level)) == folder.level or chosen == "guided":
        return folder
    if chosen not in folder.graph.levels:
        fix = "Use --level guided. An author can add `levels: [guided, open]` once its experiments stand alone."
        raise GraphgenError("this graph does not support the level `open`", where=str(folder.path), fix=fix)
    return replace(folder, graph=_opened(folder), level=chosen, fidelity=fidelity_of(folder))


def _opened(folder: GraphFolder) -> Graph:
    graph, kept = folder.graph, {node.id for node in folder.tree.nodes if _weight(node)}
    if not kept:
        fix = "Add a result, or take `open` out of `levels`."
        raise GraphgenError("this graph has no result to score at the level `open`", where=str(folder.path), fix=fix)
    read = {
        name
        for check in folder.tree.checks
        if isinstance(check, Result)
        for name in chain(graph.experiments, check.experiment)
    }
    experiments = {
        name: each.model_copy(update={"details": each.open_details or each.details})
        for name, each in graph.experiments.items()
        if name in read
    }
    tasks = tuple(_task(root, kept) for root in folder.tree.roots if root.id in kept)
    return graph.model_copy(
        update={"details": graph.open_details or graph.details, "experiments": experiments, "tasks": tasks}
    )


def _weight(node: Node) -> float:
    """Results keep their shares of each other, whatever stood beside them."""
    return fsum(leaf.weight for leaf in node.leaves() if leaf.proves == "result")


def _task(node: Node, kept: set[str]) -> Task:
    task = node.task
    changes = {
        "weight": _weight(node),
        "needs": tuple(need for need in task.needs if need in kept),
        "tasks": tuple(_task(child, kept) for child in node.children if child.id in kept),
        "check": task.check and task.check.model_copy(update={"uses": ()}),
    }
    return task.model_copy(update=changes)
