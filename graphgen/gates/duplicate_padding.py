"""Rejects the same work credited twice: by contract, whatever the wording; and by wording in its context.

By contract: the same command, symbol, file, cases, draws or tests, under any parent and with any tolerance; one claim
or one measured number credited twice; a check that another implies; one function of the reference tested under two
names, or sliced into many tasks to gain weight. By wording: the same words under ancestors with the same words. Tasks
that differ in a number, a data set, a method or their context are different. Siblings that only use the same words in
another order get a warning.
"""

from collections.abc import Iterable
from math import fsum

from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, listed, rounded
from graphgen.gates.padding import results, shapes, slices, wording
from graphgen.gates.padding.overlap import Overlap
from graphgen.model.tree import Node

FINDERS = (shapes.overlaps, slices.overlaps, results.overlaps, wording.overlaps)


def check(subject: Subject) -> GateOutcome:
    overlaps = [overlap for finder in FINDERS for overlap in finder(subject)]
    certain = _clusters(overlap for overlap in overlaps if overlap.certain)
    padded = {leaf for cluster in certain for leaf in cluster.leaves}
    likely = _clusters(each for each in overlaps if not each.certain and not padded.issuperset(each.leaves))
    facts = {"clusters": len(certain), "weight_gained": rounded(fsum(map(_gain, certain)))}
    return GateOutcome([_fault(subject, cluster) for cluster in (*certain, *likely)], facts)


def _clusters(overlaps: Iterable[Overlap]) -> list[Overlap]:
    """Overlaps that share a task become one, which keeps the words of the first."""
    found, leaders = list(overlaps), dict[Node, Node]()

    def leader(leaf: Node) -> Node:
        while leaders.setdefault(leaf, leaf) is not leaf:
            leaders[leaf] = leaf = leaders[leaders[leaf]]
        return leaf

    for overlap in found:
        for leaf in overlap.leaves:
            leaders[leader(leaf)] = leader(overlap.leaves[0])
    members, first = dict[Node, dict[Node, None]](), dict[Node, Overlap]()
    for overlap in found:
        first.setdefault(leader(overlap.leaves[0]), overlap)
        members.setdefault(leader(overlap.leaves[0]), {}).update(dict.fromkeys(overlap.leaves))
    return [Overlap(tuple(members[key]), each.relation, each.fix, each.certain) for key, each in first.items()]


def _gain(cluster: Overlap) -> float:
    return fsum(leaf.weight for leaf in cluster.leaves) - cluster.leaves[0].weight


def _fault(subject: Subject, cluster: Overlap) -> Fault:
    original, *copies = cluster.leaves
    relation = cluster.relation.replace("(s)", "s" if len(copies) == 1 else "", 1)
    message = f'{listed(leaf.id for leaf in copies)} {relation} "{original.id}" (line {subject.line(original)})'
    total = original.weight + _gain(cluster)
    gained = f"That work gains {_gain(cluster):.2%} of the score, from {original.weight:.2%} to {total:.2%}."
    return Fault(
        message,
        f"{gained} {cluster.fix}" if cluster.certain else cluster.fix,
        Spot(copies[0].path),
        tuple(leaf.id for leaf in cluster.leaves),
        related=tuple(Spot(leaf.path) for leaf in (original, *copies[1:20])),
        severity="error" if cluster.certain else "warning",
    )
