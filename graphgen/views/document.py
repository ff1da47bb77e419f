"""All that a view shows, as one JSON document. It is `--to json`, and the data of a page."""

from collections import Counter, defaultdict
from dataclasses import asdict
from inspect import cleandoc
from typing import Any

from pydantic_core import to_json

from graphgen.executor.evidence import EVIDENCE
from graphgen.model.contracts import Contract
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run
from graphgen.views import audit, changes
from graphgen.views.costs import costs
from graphgen.views.view import Shown, View
from graphgen.views.withheld import shown_fields, shown_result

Data = dict[str, Any]


def as_json(view: View, indent: int | None = None) -> str:
    return to_json(_document(view), indent=indent, inf_nan_mode="strings").decode()


def _document(view: View) -> Data:
    folder, graph = view.folder, view.folder.graph
    return {
        "format": 1,
        **graph.model_dump(include={"id", "title", "details", "origin", "provenance", "environment"}),
        "digest": folder.digest,
        "leaves": len(folder.tree.leaves),
        "view": {"depth": view.depth, "subtree": view.subtree, "hidden": view.hidden},
        "sources": [source.plain() for source in folder.ledger.sources],
        "experiments": {name: shown_fields(each, hidden=view.hidden) for name, each in graph.experiments.items()},
        "tasks": [_task(view, task) for task in view.tasks],
        "kinds": {check.kind: cleandoc(type(check).__doc__ or "") for check in folder.tree.checks},
        "evidence": {name: {"words": kind.words, "confirmed": kind.confirmed} for name, kind in EVIDENCE.items()},
        "edges": [[needed.index, task.index] for needed, task in view.edges],
        "claims": audit.claims(view),
        "coverage": audit.coverage(view),
        "balance": audit.balance(view),
        "audit": audit.summary(view),
        "run": view.run and _run(folder, view.run),
        "changes": _changes(view),
    }


def _task(view: View, task: Shown) -> Data:
    own = task.node.task
    data: Data = {
        "id": own.id,
        "title": own.title,
        "parent": task.parent,
        "weight": own.weight,
        "effective_weight": task.node.weight,
        "category": task.category,
    }
    optional = {
        "details": own.details,
        "needs": own.needs,
        "claims": own.claims,
        "source": own.source,
        "extra": view.hidden and own.extra,
        "unscored": not task.node.scored,
        "folded": task.folded,
        "check": own.check and shown_fields(own.check, hidden=view.hidden),
        "targets": own.check and _targets(view.folder, own.check),
        "result": task.result and shown_result(task.result, own.check, hidden=view.hidden),
    }
    if task.node.children:
        data |= {"leaves": task.leaves, "categories": task.categories}
        data |= {"score": task.score, "statuses": task.statuses, "outcome": task.outcome} if view.run else {}
    return data | {key: value for key, value in optional.items() if value}


def _targets(folder: GraphFolder, check: Contract) -> list[Data]:
    return [
        {"name": target.name, "point": dict(target.point), "claim": target.claim, "field": target.field}
        | ({"held": True} if target.held else {})
        | ({} if reported is None or target.held else {"reported": reported, "band": target.width(folder.claims)})
        for target in check.targets(folder)
        for reported in [target.reported(folder.claims)]
    ]


def _run(folder: GraphFolder, run: Run) -> Data:
    # JavaScript would round a long seed.
    facts = run.model_dump(exclude={"format", "tasks", "groups", "folder"}) | {"seed": str(run.seed)}
    outcome: dict[str, float] = defaultdict(float)
    for leaf in folder.tree.leaves:
        if leaf.id in run.tasks:
            outcome[run.tasks[leaf.id].status] += leaf.weight
    facts |= {"statuses": Counter(result.status for result in run.tasks.values()), "outcome": outcome}
    return facts | {"costs": [asdict(cost) for cost in costs(folder.tree, run)]}


def _changes(view: View) -> Data | None:
    if isinstance(view.against, GraphFolder):
        return changes.between_versions(view.against, view.folder, hidden=view.hidden)
    return changes.between_runs(view.folder.tree, view.against, view.run) if view.against and view.run else None
