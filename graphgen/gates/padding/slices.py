"""One piece of work sliced into many tasks."""

from collections import defaultdict
from collections.abc import Iterator
from math import fsum

from graphgen.gates.framework.subject import Subject, over
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.model.tree import Node

MERGE = "Merge them into one task with all the cases."
# Larger groups are reported as slices, with no need to compare each pair.
MOST_COMPARED = 40


def overlaps(subject: Subject) -> Iterator[Overlap]:
    work = {leaf: key for leaf, check in subject.checked if (key := check.work(leaf))}
    by_weight = sorted(work, key=lambda leaf: -leaf.weight)
    siblings = defaultdict[Node | None, list[Node]](list)
    for node in sorted(subject.folder.tree.nodes if work else (), key=lambda node: -node.weight):
        siblings[node.parent] += [node] if node.scored else []
    for key, leaves in sharing((key, leaf) for leaf, key in work.items()).items():
        heaviest = next((leaf.weight for leaf in by_weight if work[leaf] != key), 0)
        total = fsum(leaf.weight for leaf in leaves)
        if over(total, min(heaviest, _heaviest_beside(siblings, leaves))) or len(leaves) > MOST_COMPARED:
            certain = len(leaves) > subject.policy.padding.most_slices
            yield Overlap(leaves, "test(s) one more slice of the same function as", MERGE, certain)


def _heaviest_beside(siblings: dict[Node | None, list[Node]], leaves: tuple[Node, ...]) -> float:
    """Slices in a group of their own take nothing from any sibling."""
    own = set(leaves)
    beside = (next((node for node in siblings[parent] if node not in own), None) for parent in {n.parent for n in own})
    return max((node.weight for node in beside if node), default=1)
