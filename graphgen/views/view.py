"""What is to be shown, and the part of the tree that is in sight."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from graphgen.errors import GraphgenError
from graphgen.model.fidelity import fidelity_of
from graphgen.model.findings import Fidelity, Report
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run, Status, TaskResult
from graphgen.model.tree import Node
from graphgen.model.validation import did_you_mean

NO_CATEGORY = "none"


@dataclass(frozen=True, eq=False, slots=True)
class Shown:
    """A task in sight. A group at the depth limit is `folded`, and stands for all that is under it."""

    node: Node
    index: int
    parent: int | None
    level: int
    folded: bool
    leaves: int
    categories: dict[str, float]
    """The effective weight of each category under it, heaviest first."""
    statuses: dict[Status, int]
    """How many of the leaves under it have each status."""
    outcome: dict[Status, float]
    """The effective weight of those leaves."""
    score: float | None
    result: TaskResult | None

    @property
    def open(self) -> bool:
        return bool(self.node.children) and not self.folded

    @property
    def category(self) -> str:
        """`mixed` for a group of several."""
        return next(iter(self.categories)) if len(self.categories) == 1 else "mixed"


@dataclass(frozen=True)
class View:
    folder: GraphFolder
    report: Report | None = None
    run: Run | None = None
    against: Run | GraphFolder | None = None
    """An earlier run or version, to compare with."""
    depth: int | None = None
    subtree: str | None = None
    hidden: bool = False

    @property
    def fidelity(self) -> Fidelity:
        """As the run was labelled, or else as the gates found it."""
        if self.run:
            return self.run.fidelity
        return self.report.fidelity if self.report and self.facts("claim-coverage") else fidelity_of(self.folder)

    def facts(self, gate: str) -> dict[str, Any]:
        """What a gate measured, if it ran."""
        return self.report.gates[gate].facts if self.report and gate in self.report.gates else {}

    @cached_property
    def roots(self) -> list[Node]:
        tree = self.folder.tree
        if self.subtree is None:
            return tree.roots
        if self.subtree not in tree.by_id:
            fix = did_you_mean(self.subtree, tree.by_id) or "`graphgen show` lists the ids."
            raise GraphgenError(f'there is no task "{self.subtree}"', where=str(self.folder.path), fix=fix)
        return [tree.by_id[self.subtree]]

    @cached_property
    def tasks(self) -> list[Shown]:
        """The tasks in sight, each before those under it."""
        results = self.run.tasks if self.run else {}
        passed = {name: 1.0 for name, result in results.items() if result.status == "passed"}
        scores = self.folder.tree.scores(passed) if self.run else {}
        tasks: list[Shown] = []
        stack: list[tuple[Node, int | None, int]] = [(root, None, 1) for root in reversed(self.roots)]
        while stack:
            node, parent, level = stack.pop()
            folded = bool(node.children) and level == self.depth
            totals = _totals(node.leaves(), results)
            result = None if node.children else results.get(node.id)
            tasks.append(Shown(node, len(tasks), parent, level, folded, *totals, scores.get(node.id), result))
            if not folded:
                stack.extend((child, len(tasks) - 1, level + 1) for child in reversed(node.children))
        return tasks

    @cached_property
    def standing_for(self) -> dict[Node, Shown]:
        """For each task of the subtree: itself if it is in sight, or else the folded group that holds it."""
        return {node: task for task in self.tasks for node in (task.node.walk() if task.folded else (task.node,))}

    @cached_property
    def edges(self) -> list[tuple[Shown, Shown]]:
        """Pairs of a task that is needed and a task that needs it. Edges into a folded group end at that group."""
        by_id, standing_for = self.folder.tree.by_id, self.standing_for
        pairs = (
            (standing_for[by_id[need]], task)
            for node, task in standing_for.items()
            for need in node.task.needs
            if by_id.get(need) in standing_for
        )
        return list(dict.fromkeys(pair for pair in pairs if pair[0] is not pair[1]))

    def needs_outside(self, task: Shown) -> list[str]:
        """What a task needs that no edge can show, as it lies outside the subtree or is missing."""
        holders = [*(task.node.walk() if task.folded else [task.node])]
        holders += task.node.lineage() if task.parent is None else ()
        needs = dict.fromkeys(need for node in holders for need in node.task.needs)
        return [need for need in needs if self.folder.tree.by_id.get(need) not in self.standing_for]


def _totals(
    leaves: list[Node], results: dict[str, TaskResult]
) -> tuple[int, dict[str, float], dict[Status, int], dict[Status, float]]:
    categories: dict[str, float] = defaultdict(float)
    outcome: dict[Status, float] = defaultdict(float)
    statuses: Counter[Status] = Counter()
    for leaf in leaves:
        categories[leaf.category or NO_CATEGORY] += leaf.weight
        if result := results.get(leaf.id):
            statuses[result.status] += 1
            outcome[result.status] += leaf.weight
    return len(leaves), dict(sorted(categories.items(), key=lambda pair: -pair[1])), dict(statuses), dict(outcome)
