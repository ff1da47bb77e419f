"""A graph's tasks in their places: ancestry, effective weights and scores."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum

from graphgen.model.contracts import Category, Proof
from graphgen.model.findings import KeyPath
from graphgen.model.graph import Graph, Task


@dataclass(frozen=True, eq=False, slots=True)
class Node:
    task: Task
    parent: "Node | None" = field(repr=False)
    path: KeyPath
    """Where it is in graph.yaml."""
    weight: float
    """Its share of the whole score."""
    category: Category | None
    scored: bool
    """False for a judged leaf, and for a group of nothing else."""
    children: "list[Node]" = field(default_factory=list, repr=False)

    @property
    def id(self) -> str:
        return self.task.id

    @property
    def proves(self) -> Proof | None:
        return self.task.check.proves if self.task.check else None

    def lineage(self) -> "Iterator[Node]":
        """This task, then its ancestors."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def walk(self) -> "Iterator[Node]":
        """This task and all under it, in the file's order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    def leaves(self) -> "list[Node]":
        return [node for node in self.walk() if not node.children]


class Tree:
    """Can be built for any graph that fits the schema, even one with repeated ids or dangling edges."""

    def __init__(self, graph: Graph) -> None:
        self.roots = _place(graph.tasks, None)
        self.nodes = [node for root in self.roots for node in root.walk()]
        self.leaves = [node for node in self.nodes if not node.children]
        self.checks = [leaf.task.check for leaf in self.leaves if leaf.task.check]
        self.by_id = {node.id: node for node in reversed(self.nodes)}

    def scores(self, leaf_scores: Mapping[str, float]) -> dict[str, float]:
        """Every task's own score, from 0 to 1. A leaf that is left out scores 0."""
        scores: dict[str, float] = {}
        for node in reversed(self.nodes):
            scores[node.id] = _mean(node.children, scores) if node.children else leaf_scores.get(node.id, 0.0)
        return scores

    def score(self, leaf_scores: Mapping[str, float]) -> float:
        return _mean(self.roots, self.scores(leaf_scores))


def _mean(nodes: Sequence[Node], scores: Mapping[str, float]) -> float:
    total = fsum(node.task.weight for node in nodes if node.scored)
    return fsum(node.task.weight * scores[node.id] for node in nodes if node.scored) / total if total else 0.0


def _scored(task: Task) -> bool:
    return any(map(_scored, task.tasks)) if task.tasks else not (task.check and task.check.proves == "prose")


def _place(tasks: Sequence[Task], parent: Node | None) -> list[Node]:
    path, share, category = (parent.path, parent.weight, parent.category) if parent else ((), 1.0, None)
    scored = [_scored(task) for task in tasks]
    total = fsum(task.weight for task, counts in zip(tasks, scored, strict=True) if counts)
    nodes = []
    for index, (task, counts) in enumerate(zip(tasks, scored, strict=True)):
        weight = share * task.weight / total if counts and total else 0.0
        node = Node(task, parent, (*path, "tasks", index), weight, task.category or category, counts)
        if task.tasks:
            node.children.extend(_place(task.tasks, node))
        nodes.append(node)
    return nodes
