"""All that a view shows, as one JSON document. It is `--to json`, and the data of a page."""

from collections import Counter, defaultdict
from dataclasses import asdict
from inspect import cleandoc
from typing import Any

from pydantic_core import to_json

from graphgen.executor.evidence import EVIDENCE
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run
from graphgen.model.targets import Target
from graphgen.views import audit, changes, claims
from graphgen.views.citations import citations
from graphgen.views.costs import costs
from graphgen.views.glossary import GLOSSARY
from graphgen.views.prose import prose
from graphgen.views.view import Shown, View
from graphgen.views.withheld import shown_fields, shown_result

Data = dict[str, Any]


def as_json(view: View, indent: int | None = None) -> str:
    return to_json(_document(view), indent=indent, inf_nan_mode="strings").decode()


def _document(view: View) -> Data:
    folder, graph = view.folder, view.folder.graph
    return {
        "format": 1,
        **graph.model_dump(include={"id", "title", "details", "origin", "provenance", "environment", "levels"}),
        "prose": prose(graph.details),
        "fidelity": view.fidelity,
        "papers": citations(folder),
        "digest": folder.digest,
        "leaves": len(folder.tree.leaves),
        "view": {"depth": view.depth, "subtree": view.subtree, "hidden": view.hidden},
        "sources": [source.plain() for source in folder.ledger.sources],
        "experiments": {
            name: shown_fields(each, hidden=view.hidden) | {"prose": prose(each.details)}
            for name, each in graph.experiments.items()
        },
        "tasks": [_task(view, task) for task in view.tasks],
        "kinds": {check.kind: cleandoc(type(check).__doc__ or "") for check in folder.tree.checks},
        "evidence": {name: {"words": kind.words, "confirmed": kind.confirmed} for name, kind in EVIDENCE.items()},
        "edges": [[needed.index, task.index] for needed, task in view.edges],
        "words": GLOSSARY,
        "claims": claims.claims(view),
        "coverage": view.facts("claim-coverage").get("coverage"),
        "shares": claims.shares(view),
        "doubtful": [table.model_dump(exclude={"position"}) for table in folder.ledger.doubtful],
        "plots": claims.plots(folder),
        "trials": audit.trials(view),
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
        "prose": prose(own.details),
        "needs": own.needs,
        "claims": own.claims,
        "source": own.source,
        "extra": view.hidden and own.extra,
        "unscored": not task.node.scored,
        "folded": task.folded,
        "check": own.check and shown_fields(own.check, hidden=view.hidden),
        "targets": own.check and [_target(view.folder, each) for each in own.check.targets(view.folder)],
        "result": task.result and shown_result(task.result, own.check, hidden=view.hidden),
    }
    if task.node.children:
        data |= {"leaves": task.leaves, "categories": task.categories}
        data |= {"score": task.score, "statuses": task.statuses, "outcome": task.outcome} if view.run else {}
    return data | {key: value for key, value in optional.items() if value}


def _target(folder: GraphFolder, target: Target) -> Data:
    data = {"name": target.name, "point": dict(target.point), "claim": target.claim, "field": target.field}
    if target.held:
        return data | {"held": True, "against": "reference"}
    if (reported := target.reported(folder.claims)) is None:
        return data
    if bound := target.bound(folder.claims):
        low, high = target.interval(folder.claims)
        return data | {"reported": reported, "band": min(reported - low, high - reported), "bound": bound}
    return data | {"reported": reported, "band": target.width(folder.claims)}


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
