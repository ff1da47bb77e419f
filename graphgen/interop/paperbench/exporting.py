"""A graph as a rubric. One that was imported comes back as it was."""

import json
from pathlib import Path
from typing import Any

from graphgen.files import write_file
from graphgen.interop.paperbench.rubric import KEY, THEIRS, category_of
from graphgen.model.faults import require_sound
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node

_UNCATEGORISED = {"task_category": None, "finegrained_task_category": None}


def export_rubric(folder: GraphFolder, out: Path) -> None:
    """A contract becomes the words that a solver is given, so nothing hidden is written. A rubric has no edges."""
    require_sound(folder)
    graph, nodes = folder.graph, [_node(folder, root) for root in folder.tree.roots]
    if graph.extra.get(KEY, {}) is None and len(nodes) == 1:
        root = nodes[0]
    else:
        name = graph.id
        while name in folder.tree.by_id:
            name += "-root"
        words = "\n\n".join(filter(None, [graph.title, graph.details]))
        root = {"id": name, "requirements": words, "weight": 1, "sub_tasks": nodes} | _kept(graph.extra)
        root["weight"] = _whole(root["weight"])
    write_file(out, json.dumps(root, indent=4) + "\n")


def _kept(extra: dict[str, Any]) -> dict[str, Any]:
    kept = extra.get(KEY)
    return kept if isinstance(kept, dict) else _UNCATEGORISED


def _whole(weight: Any) -> Any:
    return int(weight) if isinstance(weight, float) and weight.is_integer() else weight


def _node(folder: GraphFolder, node: Node) -> dict[str, Any]:
    task, kept = node.task, _kept(node.task.extra)
    contract = task.check.instructions(folder) if task.check else ()
    if not node.children and (kept is _UNCATEGORISED or category_of(kept) != node.category):
        kept = kept | dict(zip(_UNCATEGORISED, THEIRS[node.category], strict=True))
    return {
        "id": task.id,
        "requirements": "\n\n".join(filter(None, [task.title, task.details, *contract])),
        # A judged task is no part of our score, and so must be none of theirs.
        "weight": _whole(task.weight) if node.scored else 0,
        "sub_tasks": [_node(folder, child) for child in node.children],
        **kept,
    }
