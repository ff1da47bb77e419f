"""The composed tree: the recipe's entries in their places, and after them what the parts need."""

from collections.abc import Iterable, Iterator
from math import fsum

from graphgen.library.composing.contracts import borrow_check
from graphgen.library.composing.sources import Lender, Lenders
from graphgen.model.edges import prerequisites
from graphgen.model.graph import Task
from graphgen.model.recipe import NewTask, Part, Recipe
from graphgen.model.tree import Node

BROUGHT_ALONG = "prerequisites"


def compose_tasks(recipe: Recipe, lenders: Lenders) -> tuple[Task, ...]:
    brought = [(lender, leaf) for lender in lenders.all for leaf in _bring_along(lender)]
    tasks = [_entry(entry, lenders) for entry in recipe.tasks]
    if brought:
        weight = fsum(task.weight for task in tasks) * recipe.prerequisites / (1 - recipe.prerequisites)
        leaves = tuple(_part(lender, leaf, weight=_short(100 * leaf.weight)) for lender, leaf in brought)
        tasks.append(Task(id=BROUGHT_ALONG, title="What the borrowed parts need", weight=_short(weight), tasks=leaves))
    return tuple(tasks)


def _short(weight: float) -> float:
    return float(f"{weight:.4g}")


def _bring_along(lender: Lender) -> list[Node]:
    named = [leaf for node in lender.needed for leaf in node.leaves() if leaf.scored]
    wanted = {*named, *prerequisites(lender.folder.tree, *lender.ids, *named)} - lender.ids.keys()
    leaves = sorted(wanted, key=lambda leaf: leaf.path)
    lender.ids.update((leaf, lender.renaming.name(leaf.id)) for leaf in leaves)
    return leaves


def _entry(entry: Part | NewTask, lenders: Lenders) -> Task:
    needs = [name for need in entry.needs for name in (_ids(*lenders.find(need)) if "#" in need else [need])]
    if isinstance(entry, NewTask):
        tasks = tuple(_entry(inner, lenders) for inner in entry.tasks)
        return Task(**dict(entry) | {"needs": _unique(needs), "tasks": tasks})
    task = _part(*lenders.find(entry.source), weight=entry.weight)
    changes = {"title": entry.title or task.title, "category": entry.category or task.category}
    return task.model_copy(update=changes | {"needs": _unique([*task.needs, *needs])})


def _part(lender: Lender, node: Node, weight: float) -> Task:
    """Out of its groups, it takes on their edges, their category and what their details told the solver."""
    lineage = list(node.lineage())[::-1]
    details = "\n\n".join(holder.task.details.strip() for holder in lineage if holder.task.details)
    changes = {"details": lender.renaming.text(details) or None, "needs": _needs(lender, lineage)}
    return _borrowed(lender, node).model_copy(update=changes | {"weight": weight, "category": node.category})


def _borrowed(lender: Lender, node: Node) -> Task:
    task, renaming = node.task, lender.renaming
    return Task(
        id=lender.ids[node],
        title=renaming.text(task.title),
        details=task.details and renaming.text(task.details),
        weight=task.weight,
        category=task.category,
        needs=_needs(lender, [node]),
        claims=tuple(map(renaming.name, task.claims)),
        check=borrow_check(task.check, renaming) if task.check else None,
        tasks=tuple(_borrowed(lender, child) for child in node.children),
        source=f"{lender.name}#{task.id}",
    )


def _needs(lender: Lender, holders: Iterable[Node]) -> tuple[str, ...]:
    by_id = lender.folder.tree.by_id
    return _unique(name for holder in holders for need in holder.task.needs for name in _ids(lender, by_id[need]))


def _ids(lender: Lender, node: Node) -> Iterator[str]:
    """A source's task in the new graph: itself, or else the pieces that its group was split into."""
    if node in lender.ids:
        yield lender.ids[node]
    else:
        for child in node.children:
            yield from _ids(lender, child)


def _unique(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
