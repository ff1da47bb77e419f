"""What made-up findings would earn, on a graph that no reference answers."""

from collections import defaultdict
from math import fsum

from graphgen.executor.grading import Grading
from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, listed, over, rounded
from graphgen.model.tree import Node

_FIX = "Give the experiment `controls`: `compare` for two parts, and `plant`, which no guess can answer."


def check(subject: Subject, base: Grading) -> GateOutcome:
    """Edges are ignored, since a fabricator may well write the borrowed parts honestly."""
    earned = defaultdict[str, list[Node]](list)
    for leaf, contract in subject.checked:
        for name, passes in contract.fabricate(base, leaf):
            earned[name] += [leaf] * passes
    if not earned:
        return GateOutcome()
    shares = {name: rounded(fsum(leaf.weight for leaf in leaves)) for name, leaves in earned.items()}
    best, most = max(shares.values()), subject.policy.free_credit.most_fabricated
    faults = []
    if leaves := list(dict.fromkeys(leaf for each in earned.values() for leaf in each)):
        ways = ", ".join(f"{name} {share:.1%}" for name, share in shares.items() if earned[name])
        names = tuple(leaf.id for leaf in leaves)
        message = f"made-up findings pass {listed(names)}, and earn this much of the score: {ways}"
        faults.append(
            Fault(message, _FIX, Spot(leaves[0].path), names, severity="error" if over(best, most) else "warning")
        )
    return GateOutcome(faults, {"fabricators": shares}, f"the best of {len(shares)} fabricators earns {best:.1%}")
