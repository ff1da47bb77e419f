"""What the gates ask of a coding problem, whose tasks are all blocks of tagged files."""

import re
from collections.abc import Iterator
from math import fsum, isclose

from graphgen.gates.framework.subject import Fault, GateOutcome, Subject, error
from graphgen.gates.static.solver_text import SolverText, squeeze


def is_problem(subject: Subject) -> bool:
    graph, leaves = subject.folder.graph, subject.folder.tree.leaves
    bare = graph.origin == "imported" and not (subject.folder.claims or graph.experiments)
    return bare and all(leaf.task.check and leaf.task.check.in_process for leaf in leaves)


def weights(subject: Subject) -> GateOutcome:
    """In place of a balance of categories: no task weighs other than its lines of code."""
    lines = {leaf: len(check.original_code(subject.folder)) for leaf, check in subject.checked}
    found = []
    for node in subject.folder.tree.nodes:
        wanted = fsum(lines[leaf] for leaf in node.leaves())
        if not isclose(node.task.weight, wanted):
            message = f'"{node.id}" weighs {node.task.weight:g}, and has {wanted:g} lines of code'
            found.append(error(node, ("weight",), message, f"Give it the weight {wanted:g}."))
    return GateOutcome(found, note=f"weighted by {sum(lines.values())} lines of code")


def leaks(subject: Subject, given: list[SolverText]) -> Iterator[Fault]:
    """Only a warning: the benchmark shows its own solvers the same paper and files."""
    policy, listings = subject.policy.leakage, [_bare(piece.text.splitlines()) for piece in given]
    runs = [listing.replace("\n", "") for listing in listings]
    for leaf, check in subject.checked:
        lines = _bare(check.original_code(subject.folder))
        code = lines.replace("\n", "")
        for piece, listing, run in zip(given, listings, runs, strict=True):
            # A short line recurs in code by chance. In a paper's listing it is the answer.
            listed = piece.name.startswith("inputs/") and len(code) >= policy.shortest_quoted and lines in listing
            if listed or (len(code) >= policy.shortest_block and (code in run or code in piece.squeezed)):
                message = f'{piece.name} gives the solver the code of "{leaf.id}"'
                yield Fault(message, "Remove it there, or remove the task.", piece.spot, (leaf.id,), severity="warning")


def _bare(lines: list[str]) -> str:
    """Without layout and comments, and with a line end on each side of every line."""
    squeezed = (squeeze(re.sub(r"(^|\s)#.*", "", line)) for line in lines)
    return "\n".join(["", *filter(None, squeezed), ""])
