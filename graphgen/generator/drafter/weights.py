"""Share a score between methods and results so that no one task decides it."""

from collections.abc import Sequence

from graphgen.contracts.exists import Exists
from graphgen.gates.framework.policy import load_policy
from graphgen.model.graph import Graph, Task
from graphgen.model.tree import Tree

_MOST_FOR_EXISTING = 0.1
"""Of the tested methods' weight: what all those that only have to exist may add."""


def balanced(graph: Graph) -> Graph:
    """The graph with the least move of weight between its two groups that brings the heaviest leaf under the cap."""
    if len(graph.tasks) < 3:
        return graph
    setup, methods, results = graph.tasks
    methods = methods.model_copy(update={"tasks": _little_for_existing(methods.tasks)})
    # Further than this, one category would be too heavy.
    candidates = [
        graph.model_copy(update={"tasks": (setup, _heavier(methods, move), _heavier(results, -move))})
        for move in sorted(range(-6, 11), key=abs)
    ]
    return next(filter(_under_cap, candidates), candidates[0])


def _heavier(task: Task, move: int) -> Task:
    return task.model_copy(update={"weight": task.weight + move})


def _under_cap(graph: Graph) -> bool:
    policy, leaves = load_policy().balance, Tree(graph).leaves
    cap = policy.heaviest_of_many if len(leaves) >= policy.many_leaves else policy.heaviest_leaf
    return max(leaf.weight for leaf in leaves) <= cap


def _little_for_existing(tasks: Sequence[Task]) -> tuple[Task, ...]:
    bare = [task for task in tasks if isinstance(task.check, Exists)]
    allowed = _MOST_FOR_EXISTING * sum(task.weight for task in tasks if task not in bare)
    each = float(f"{allowed / len(bare):.1g}") if bare and allowed else 1
    return tuple(task.model_copy(update={"weight": min(task.weight, each)}) if task in bare else task for task in tasks)
