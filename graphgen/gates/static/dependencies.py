"""Which leaves wait for which, in time proportional to the graph."""

from collections.abc import Iterable

from graphgen.model.edges import Event, order
from graphgen.model.tree import Node, Tree


def behind(tree: Tree, leaves: Iterable[Node]) -> set[Node]:
    """The leaves that cannot start until one of these has passed."""
    events, reached = order(tree), set[Event]()
    waiting: list[Event] = [(leaf.id, "end") for leaf in leaves]
    while waiting:
        fresh = [event for event in events.successors(waiting.pop()) if event not in reached]
        reached.update(fresh)
        waiting += fresh
    return {leaf for leaf in tree.leaves if (leaf.id, "start") in reached}
