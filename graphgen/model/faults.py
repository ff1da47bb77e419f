"""Faults that a schema cannot see and that leave a graph with no meaning: what it names must be there."""

from collections.abc import Iterator
from itertools import islice

from graphgen.model.edges import cycles
from graphgen.model.experiments import chain
from graphgen.model.findings import Finding
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node
from graphgen.model.validation import SchemaError, did_you_mean

# Each finding searches every id for a suggestion, so their number is kept in bounds.
_MOST = 100


def structure_faults(folder: GraphFolder) -> list[Finding]:
    repeated = list(_repeated_ids(folder))
    dangling = (fault for node in folder.tree.nodes for fault in _dangling(folder, node))
    return [
        *repeated,
        *islice(_broken_chains(folder), _MOST),
        *islice(dangling, _MOST),
        *(() if repeated else _circles(folder)),
    ]


def require_sound(folder: GraphFolder) -> None:
    if faults := structure_faults(folder):
        raise SchemaError(faults)


def _fault(folder: GraphFolder, node: Node, keys: tuple[str | int, ...], message: str, fix: str) -> Finding:
    position = folder.graph_file.locate((*node.path, *keys))
    return Finding(gate="structure", severity="error", message=message, fix=fix, tasks=(node.id,), position=position)


def _repeated_ids(folder: GraphFolder) -> Iterator[Finding]:
    for node in folder.tree.nodes:
        if (first := folder.tree.by_id[node.id]) is not node:
            message = f'the id "{node.id}" is repeated (first on line {folder.graph_file.locate(first.path).line})'
            yield _fault(folder, node, ("id",), message, "Give each task an id of its own.")


def _dangling(folder: GraphFolder, node: Node) -> Iterator[Finding]:
    for index, need in enumerate(node.task.needs):
        if need not in folder.tree.by_id:
            fix = did_you_mean(need, folder.tree.by_id) or "Name a task's id, or remove the edge."
            yield _fault(folder, node, ("needs", index), f'"{node.id}" needs "{need}", which is not a task', fix)
    for keys, message, fix in node.task.check.unsound(folder, node.id) if node.task.check else ():
        yield _fault(folder, node, ("check", *keys), message, fix)


def _broken_chains(folder: GraphFolder) -> Iterator[Finding]:
    experiments = folder.graph.experiments
    for name, experiment in experiments.items():
        for index, earlier in enumerate(experiment.after):
            if earlier not in experiments:
                problem, fix = "is not an experiment", did_you_mean(earlier, experiments) or "Define it, or remove it."
            elif not experiments[earlier].makes:
                problem, fix = "makes nothing", f'List the files that "{earlier}" writes under its `makes`.'
            elif name in chain(experiments, earlier):
                problem, fix = "comes after it in turn", "Remove one `after` of the cycle."
            else:
                continue
            position = folder.graph_file.locate(("experiments", name, "after", index))
            message = f'"{name}" comes after "{earlier}", which {problem}'
            yield Finding(gate="structure", severity="error", message=message, fix=fix, position=position)


def _circles(folder: GraphFolder) -> Iterator[Finding]:
    for circle in cycles(folder.tree):
        nodes = [folder.tree.by_id[name] for name in circle]
        holder = next(node for node in nodes if set(node.task.needs) & set(circle))
        shown = circle if len(circle) <= 12 else [*circle[:12], "..."]
        message = f"these tasks wait for each other in a cycle: {' -> '.join([*shown, circle[0]])}"
        fix = "Remove one of the edges. A task also waits for what its group needs, and a group for its tasks."
        yield _fault(folder, holder, ("needs",), message, fix).model_copy(update={"tasks": tuple(circle)})
