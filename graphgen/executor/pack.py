"""What a solver is given. It is built up from an allow-list, never cut down from the graph."""

import json
from pathlib import Path
from typing import Any

from graphgen.executor.instructions import instructions
from graphgen.executor.packages import packages_of
from graphgen.files import write_file
from graphgen.model.controls import CompareControl
from graphgen.model.experiments import Experiment
from graphgen.model.faults import require_sound
from graphgen.model.folder import GraphFolder, save_graph
from graphgen.model.graph import Graph, Task
from graphgen.model.ledger import Claim, Ledger
from graphgen.model.versions import PACK_FILE, versions_of

__all__ = ["instructions", "shown", "write_pack"]

SHOWN_OF_EXPERIMENTS = (
    "call",
    "run",
    "details",
    "params",
    "full",
    "grid",
    "repeats",
    "seeds",
    "makes",
    "after",
    "seconds",
)


def write_pack(folder: GraphFolder, into: Path) -> None:
    require_sound(folder)
    targets = [target for check in folder.tree.checks for target in check.targets(folder)]
    named, printed = {each.claim for each in targets}, {each.claim for each in targets if not each.held}
    claims = tuple(c if c.id in printed else _without_numbers(c) for c in folder.claims.values() if c.id in named)
    save_graph(into, shown(folder), Ledger(format=1, claims=claims))
    folder.copy(["inputs", "starter"] if folder.level == "guided" else ["inputs"], into)
    if recorded := versions_of(folder).plain():
        write_file(into / PACK_FILE, json.dumps(recorded, indent=2) + "\n")
    (into / "INSTRUCTIONS.md").write_text(instructions(folder), encoding="utf-8")


def shown(folder: GraphFolder) -> Graph:
    """The graph as a solver may know it."""
    graph = folder.graph
    experiments = {
        name: Experiment(**_only(experiment, *SHOWN_OF_EXPERIMENTS), controls=_shown_controls(experiment))
        for name, experiment in graph.experiments.items()
    }
    tasks = tuple(_shown_task(folder, task) for task in graph.tasks)
    # A dry run must have the packages that hidden contracts bring to the grading.
    environment = graph.environment.model_copy(update={"packages": tuple(dict.fromkeys(packages_of(folder)))})
    facts = _only(graph, "format", "id", "title", "details")
    return Graph(**facts, environment=environment, experiments=experiments, tasks=tasks)


def _shown_controls(experiment: Experiment) -> tuple[CompareControl, ...]:
    """These draw nothing, and a dry run should say if the two parts are not treated alike."""
    return tuple(control for control in experiment.controls if isinstance(control, CompareControl))


def _shown_task(folder: GraphFolder, task: Task) -> Task:
    check = task.check.shown(folder) if task.check else None
    facts = _only(task, "id", "title", "details", "weight", "category", "needs")
    return Task(**facts, check=check, tasks=tuple(_shown_task(folder, each) for each in task.tasks))


def _without_numbers(claim: Claim) -> Claim:
    """A number that is held to the reference is not the target, and would only mislead."""
    return Claim(**_only(claim, "id", "kind", "unit", "row", "column", "part", "position"))


def _only(record: object, *names: str) -> dict[str, Any]:
    return {name: getattr(record, name) for name in names}
