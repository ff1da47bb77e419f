"""Rejects schema faults, repeated ids, and edges or citations that dangle or go in a circle.

Edges count through the tree as well: a task waits for what its group needs, and a group for its tasks. A group whose
tasks all weigh 0 could never be scored. The other gates do not run until ids, edges and experiments are sound.
"""

from collections.abc import Iterator
from itertools import islice

from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, error, warning
from graphgen.model.validation import did_you_mean

# Each finding searches every claim for a suggestion.
_MOST = 100


def check(subject: Subject) -> GateOutcome:
    """The framework has already reported the faults that leave a graph with no meaning."""
    tree = subject.folder.tree
    faults = [*_weightless(subject), *islice(_dangling(subject), _MOST), *_repeated_claims(subject)]
    edges = sum(len(node.task.needs) for node in tree.nodes)
    return GateOutcome(faults, {"tasks": len(tree.nodes), "leaves": len(tree.leaves), "edges": edges})


def _weightless(subject: Subject) -> Iterator[Fault]:
    tree = subject.folder.tree
    if not any(root.weight for root in tree.roots):
        yield Fault("no task carries any weight", "Give a task with a contract a weight above 0.", Spot(("tasks",)))
    for node in tree.nodes:
        if node.children and node.weight and not any(child.weight for child in node.children):
            message = f'no task in "{node.id}" has any weight, so its {node.weight:.1%} of the score cannot be earned'
            yield error(node, (), message, "Give one of its tasks a weight above 0.")


def _dangling(subject: Subject) -> Iterator[Fault]:
    folder = subject.folder
    for node in folder.tree.nodes:
        for index, claim in enumerate(node.task.claims):
            if claim not in folder.claims:
                close = None if "*" in claim else did_you_mean(claim, folder.claims)
                fix = close or "Cite each id in full, as claims.yaml has it. Only waivers take `*`."
                yield error(node, ("claims", index), f'"{node.id}" cites "{claim}", which is not in the ledger', fix)
        for index, need in enumerate(node.task.needs):
            if not folder.tree.by_id[need].scored:
                message = f'"{node.id}" needs "{need}", which is judged, and edges ignore judged tasks'
                yield warning(node, ("needs", index), message, "Remove the edge.")


def _repeated_claims(subject: Subject) -> Iterator[Fault]:
    first: dict[str, int] = {}
    for index, claim in enumerate(subject.folder.ledger.claims):
        if first.setdefault(claim.id, index) != index:
            fix = "Write the ledger again with `graphgen claims PAPER --out claims.yaml`."
            spot = Spot(("claims", index), "claims.yaml")
            yield Fault(f'the claim "{claim.id}" is repeated', fix, spot, claims=(claim.id,))
