"""How two runs differ, or two versions of a graph."""

from collections.abc import Iterator
from math import isclose
from typing import Any

from graphgen.model.contracts import Contract
from graphgen.model.digest import list_files
from graphgen.model.experiments import Experiment
from graphgen.model.folder import PARTS, GraphFolder
from graphgen.model.results import Run
from graphgen.model.tree import Node, Tree
from graphgen.views.withheld import allowed

Data = dict[str, Any]


def between_runs(tree: Tree, before: Run, after: Run) -> Data:
    """The tasks whose status differs, those that moved the score most first."""
    tasks: list[Data] = []
    for name in after.tasks | before.tasks:
        old, new = (run.tasks[name].status if name in run.tasks else None for run in (before, after))
        if old != new:
            weight = tree.by_id[name].weight if name in tree.by_id else 0.0
            gain = weight * ((new == "passed") - (old == "passed"))
            tasks.append({"id": name, "before": old, "after": new, "gain": gain})
    return {
        "kind": "runs",
        "before": before.model_dump(include={"score", "bounds", "digest", "submission", "full", "fidelity"})
        | {"seed": str(before.seed)},
        "tasks": sorted(tasks, key=lambda task: -abs(task["gain"])),
    }


def between_versions(before: GraphFolder, after: GraphFolder, *, hidden: bool) -> Data:
    return {
        "kind": "versions",
        "before": {"id": before.graph.id, "digest": before.digest},
        "tasks": list(_tasks(before.tree, after.tree, hidden)),
        "settings": _differences(_settings(before), _settings(after), hidden),
        "claims": _entries(before.claims, after.claims),
        "files": _entries(_files(before), _files(after)),
    }


def _tasks(before: Tree, after: Tree, hidden: bool) -> Iterator[Data]:
    for name in dict.fromkeys(node.id for node in (*after.nodes, *before.nodes)):
        old, new = before.by_id.get(name), after.by_id.get(name)
        fields = _differences(_fields(old), _fields(new), hidden) if old and new else []
        if old and new and not fields and isclose(old.weight, new.weight):
            continue
        yield {
            "id": name,
            "title": (new or before.by_id[name]).task.title,
            "change": "added" if not old else "removed" if not new else "changed" if fields else "reweighted",
            "before": old.weight if old else None,
            "after": new.weight if new else None,
            "fields": fields,
        }


def _fields(node: Node) -> Data:
    own = node.task.model_dump(exclude={"id", "tasks", "check", "category", "extra"}, exclude_defaults=True)
    place = {"weight": node.task.weight, "group": node.parent and node.parent.id, "category": node.category}
    return own | place | (_split("check", node.task.check) if node.task.check else {})


def _settings(folder: GraphFolder) -> Data:
    graph = folder.graph
    settings = graph.model_dump(include={"id", "title", "details", "origin", "waivers"}, exclude_defaults=True)
    settings |= {f"environment.{key}": value for key, value in graph.environment.plain().items()}
    for name, experiment in graph.experiments.items():
        settings |= _split(f"experiments.{name}", experiment)
    return settings


class _Secret(str):
    """The text of a hidden field, which may be compared but not shown."""


def _split(prefix: str, record: Contract | Experiment) -> Data:
    fields, shown = record.plain().items(), allowed(record)
    return {f"{prefix}.{key}": value if key in shown else _Secret(value) for key, value in fields}


def _differences(before: Data, after: Data, hidden: bool) -> list[Data]:
    found = []
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if old != new and repr(old) != repr(new):  # NaN is unequal to itself.
            secret = not hidden and (isinstance(old, _Secret) or isinstance(new, _Secret))
            found.append({"field": key} | ({"withheld": True} if secret else {"before": old, "after": new}))
    return found


def _files(folder: GraphFolder) -> Data:
    names = list_files(folder.path, [part for part in PARTS if part not in ("graph.yaml", "claims.yaml")])
    return {name: folder.digest_of([name]) for name in names}


def _entries(before: Data, after: Data) -> dict[str, list[str]]:
    return {
        "added": [name for name in after if name not in before],
        "removed": [name for name in before if name not in after],
        "changed": [name for name in after if name in before and before[name] != after[name]],
    }
