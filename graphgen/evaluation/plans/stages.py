"""A graph as the stages of a plan: the largest groups that its edges treat as one piece of work."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product
from typing import Any

import networkx as nx

from graphgen.contracts.exists import Exists
from graphgen.evaluation.plans.rule import COMMON
from graphgen.model.contracts import Result
from graphgen.model.edges import order
from graphgen.model.experiments import chain
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node

_MOST_VALUES = 12
_MOST_NAME_WORDS = 2
_MOST_NAMESAKES = 3
"""A word in more stages' titles than this names none of them."""


class Stages:
    def __init__(self, folder: GraphFolder) -> None:
        self.folder = folder
        tree = folder.tree
        links = [
            (node, tree.by_id[need])
            for node in tree.nodes
            for need in node.task.needs
            if node.scored and _work(tree.by_id[need])
        ]
        self._events = order(tree).copy()
        for later, earlier in _passing_files(folder):
            if not nx.has_path(self._events, (later.id, "start"), (earlier.id, "end")):
                self._events.add_edge((earlier.id, "end"), (later.id, "start"))
                links.append((later, earlier))
        self._linked = {node for link in links for node in link}
        self._before: dict[Node, frozenset[Node]] = {}
        # Whether a plan mentions setting up is a matter of taste.
        self.all = [stage for root in tree.roots for stage in self._split(root) if not _sets_up(stage)]
        self._stage_of = {leaf.id: stage for stage in self.all for leaf in _work(stage)}

    def before(self, stage: Node) -> frozenset[Node]:
        """Every stage that this one waits for, however far back."""
        if stage not in self._before:
            self._before[stage] = self._holding(nx.ancestors(self._events, (stage.id, "start")), "end")
        return self._before[stage]

    def after(self, stage: Node) -> frozenset[Node]:
        return self._holding(nx.descendants(self._events, (stage.id, "end")), "start")

    def whole(self, *stages: Node) -> frozenset[Node]:
        """These stages and all that they wait for."""
        return frozenset(stages).union(*map(self.before, stages))

    @cached_property
    def results(self) -> list[Node]:
        return [stage for stage in self.all if results_of(stage)]

    def bundled(self, result: Node) -> frozenset[Node]:
        """What a result waits for only because the graph bundles it with a result for another method.

        Two such results run one experiment and wait for the same stages, and their titles differ by little but the
        names of their methods.
        """
        if not results_of(result):
            return frozenset()
        own, found = words_of(title_of(result)) - self._common, set[Node]()
        for other in self._alike[results_of(result)[0].experiment, self.before(result)]:
            theirs = words_of(title_of(other)) - self._common
            for stage in self.before(result) if len(theirs - own) <= _MOST_NAME_WORDS else ():
                serves = any((own - theirs) & words_of(each.task.title) for each in self.whole(stage))
                if (theirs - own) & words_of(stage.task.title) and not serves:
                    found.add(stage)
        return frozenset(found)

    def in_order(self, stages: Iterable[Node]) -> list[Node]:
        return sorted(stages, key=lambda stage: (len(self.before(stage)), stage.path))

    def pairs(self, stages: Iterable[Node]) -> list[tuple[str, str]]:
        """The fewest edges that give these stages their order."""
        chosen = self.in_order(stages)
        pairs = []
        for later in chosen:
            earlier = [stage for stage in chosen if stage in self.before(later)]
            implied = {stage for middle in earlier for stage in self.before(middle)}
            pairs += [(stage.id, later.id) for stage in earlier if stage not in implied]
        return pairs

    def settings(self, stage: Node) -> dict[str, Any]:
        """What the stage's experiment is run with. A setting of its grid is the list of its values."""
        values: dict[str, dict[str, Any]] = {}
        for check in results_of(stage):
            experiment = self.folder.graph.experiments[check.experiment]
            repeats = {"repeats": experiment.repeats} if experiment.repeats else {}
            for point in experiment.points(check.at):
                earlier = {key: each for step in check.chain(self.folder) for key, each in step.params.items()}
                for name, value in (repeats | earlier | experiment.setting(point)).items():
                    if isinstance(value, str | int | float) and len(str(value)) <= 60:
                        values.setdefault(name, {})[json.dumps(value)] = value
        lists = {name: list(found.values()) for name, found in values.items() if len(found) <= _MOST_VALUES}
        return {name: found if len(found) > 1 else found[0] for name, found in lists.items()}

    @cached_property
    def _alike(self) -> dict[tuple[str, frozenset[Node]], list[Node]]:
        alike: dict[tuple[str, frozenset[Node]], list[Node]] = {}
        for result in self.results:
            alike.setdefault((results_of(result)[0].experiment, self.before(result)), []).append(result)
        return alike

    @cached_property
    def _common(self) -> set[str]:
        counts = Counter(word for stage in self.all if not results_of(stage) for word in words_of(stage.task.title))
        return {word for word, count in counts.items() if count > _MOST_NAMESAKES} | COMMON

    def _split(self, node: Node) -> Iterator[Node]:
        leaves = _work(node)
        kinds = {(leaf.category, getattr(leaf.task.check, "experiment", None)) for leaf in leaves}
        if len(kinds) == 1 and not any(inner in self._linked for inner in node.walk() if inner is not node):
            yield node
        elif leaves:
            for child in node.children:
                yield from self._split(child)

    def _holding(self, events: Iterable[tuple[str, str]], moment: str) -> frozenset[Node]:
        return frozenset(self._stage_of[name] for name, when in events if when == moment and name in self._stage_of)


def _passing_files(folder: GraphFolder) -> Iterator[tuple[Node, Node]]:
    """A result that reads a trained model follows those of its training, whether or not it `needs` them."""
    readers: dict[str, list[Node]] = {}
    for leaf in folder.tree.leaves:
        if leaf.scored and isinstance(leaf.task.check, Result):
            readers.setdefault(leaf.task.check.experiment, []).append(leaf)
    for name, leaves in readers.items():
        for earlier in chain(folder.graph.experiments, name)[:-1]:
            yield from product(leaves, readers.get(earlier, ()))


def results_of(stage: Node) -> list[Result]:
    return [leaf.task.check for leaf in _work(stage) if isinstance(leaf.task.check, Result)]


def title_of(stage: Node) -> str:
    """With its group's, since the same words recur under each method or data set."""
    titles = [" ".join(node.task.title.split()).rstrip(".") for node in stage.lineage()]
    return ": ".join(reversed(titles[:2]))


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]{3,}", text.casefold()))


def _sets_up(stage: Node) -> bool:
    return _work(stage)[0].category == "environment"


def _work(node: Node) -> list[Node]:
    """That a name exists is no stage of anybody's plan."""
    return [leaf for leaf in node.leaves() if leaf.scored and not isinstance(leaf.task.check, Exists)]
