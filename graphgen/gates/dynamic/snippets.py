"""What the gates ask of a coding problem whose tasks are all blocks of tagged files."""

from collections.abc import Iterator
from math import fsum, isclose
from posixpath import dirname

from graphgen.errors import GraderError
from graphgen.executor.contracts.snippet import original_of
from graphgen.gates.framework.subject import Fault, GateOutcome, Subject, error
from graphgen.gates.static.solver_text import SolverText, squeeze
from graphgen.model.blocks import code_lines
from graphgen.model.contracts import Snippet
from graphgen.model.tree import Node

# Shorter code turns up by chance.
_LEAST_CODE = 60


def is_problem(subject: Subject) -> bool:
    graph, leaves = subject.folder.graph, subject.folder.tree.leaves
    bare = graph.origin == "imported" and not (subject.folder.claims or graph.experiments)
    return bare and all(isinstance(leaf.task.check, Snippet) for leaf in leaves)


def faults(subject: Subject, leaf: Node, check: Snippet) -> Iterator[Fault]:
    root, home = subject.folder.path, dirname(check.tests)
    if not is_problem(subject):
        message = f'"{leaf.id}" runs the submission inside its tests, which only an imported coding problem may do'
        yield error(leaf, ("check", "kind"), message, "Use a `function` or `pytest` contract.")
    elif not (f"checks/{check.file}".startswith(f"{home}/") and (root / check.tests).is_file()):
        message = f"{check.tests} is not a script in a folder that holds checks/{check.file}"
        yield error(leaf, ("check", "tests"), message, "Import the problem again.")
    elif not (root / "starter" / check.file).is_file():
        yield error(leaf, ("check", "file"), f"there is no starter/{check.file}", "Import the problem again.")
    else:
        try:
            original_of(subject.folder, check)
        except GraderError as fault:
            yield error(leaf, ("check", "name"), fault.message, "Import the problem again.")


def weights(subject: Subject) -> GateOutcome:
    """In place of a balance of categories: no task weighs other than its lines of code."""
    lines = {leaf: len(_code(subject, check)) for leaf, check in subject.checked}
    found = []
    for node in subject.folder.tree.nodes:
        wanted = fsum(lines[leaf] for leaf in node.leaves())
        if not isclose(node.task.weight, wanted):
            message = f'"{node.id}" weighs {node.task.weight:g}, and has {wanted:g} lines of code'
            found.append(error(node, ("weight",), message, f"Give it the weight {wanted:g}."))
    return GateOutcome(found, note=f"weighted by {sum(lines.values())} lines of code")


def leaks(subject: Subject, given: list[SolverText]) -> Iterator[Fault]:
    """Only a warning: the benchmark shows its own solvers the same paper and files."""
    for leaf, check in subject.checked:
        code = squeeze("".join(_code(subject, check))) if isinstance(check, Snippet) else ""
        for piece in given if len(code) >= _LEAST_CODE else ():
            if code in piece.squeezed:
                message = f'{piece.name} gives the solver the code of "{leaf.id}"'
                yield Fault(message, "Remove it there, or remove the task.", piece.spot, (leaf.id,), severity="warning")


def _code(subject: Subject, check: Snippet) -> list[str]:
    try:
        lines, block = original_of(subject.folder, check)
    except GraderError:
        return []
    return code_lines(block.body(lines))
