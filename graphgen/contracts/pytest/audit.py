"""What the gates find in a `pytest` contract."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from graphgen.executor.grading import Grading
from graphgen.gates.dynamic import runner, tampering
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.gates.static import code
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.contracts.pytest import Pytest


def vacuities(subject: Subject, leaf: Node, check: Pytest) -> Iterator[Fault]:
    name, _, chosen = check.tests.partition("::")
    file, keys = subject.folder.path / name, ("check", "tests")
    if not name.startswith("checks/") or not file.is_file():
        yield error(leaf, keys, f'the tests of "{leaf.id}" are not a file in checks/', "Name `checks/test_NAME.py`.")
    elif (tree := code.parse(file.read_bytes())) is None:
        yield error(leaf, keys, f"{name} is not valid Python", f"Run `python -m py_compile` on {name}, and mend it.")
    elif not _has_test(tree, chosen.partition("[")[0].replace("::", ".")):
        yield error(leaf, keys, f"there is no test in {check.tests}", "Name a function that begins with `test`.")
    elif not any(map(_asserts, ast.walk(tree))):
        message = f'the tests of "{leaf.id}" assert nothing'
        yield error(leaf, keys, message, "Assert what the `submission` fixture's functions return.")


def _has_test(tree: ast.Module, chosen: str) -> bool:
    names = [name for name, function in code.definitions(tree) if function.name.startswith("test")]
    return any(not chosen or f"{name}.".startswith(f"{chosen}.") for name in names)


def _asserts(node: ast.AST) -> bool:
    if isinstance(node, ast.Assert):
        return not isinstance(node.test, ast.Constant)
    # A helper that is imported from another file of checks/ may do the asserting.
    if isinstance(node, ast.ImportFrom):
        return bool(node.level) or (node.module or "").startswith("checks")
    called = getattr(node.func, "attr", getattr(node.func, "id", "")) if isinstance(node, ast.Call) else ""
    return isinstance(node, ast.Raise) or called.startswith(("assert", "raises", "fail"))


def overlaps(subject: Subject, checks: list[tuple[Node, Pytest]]) -> Iterator[Overlap]:
    runs = {check.tests: leaf for leaf, check in checks}
    for leaf, check in checks:
        for cut in re.finditer(r"::|\[", check.tests):
            if whole := runs.get(check.tests[: cut.start()]):
                yield Overlap((whole, leaf), "run(s) tests that are already run by", "Remove it, or split the file.")
    files = {tests.partition("::")[0] for tests in runs}
    content = {name: (subject.folder.path / name).read_bytes().split() for name in files if _is_file(subject, name)}
    keyed = (
        ((tuple(content[name]), chosen), leaf)
        for leaf, check in checks
        for name, _, chosen in [check.tests.partition("::")]
        if name in content
    )
    for leaves in sharing(keyed).values():
        yield Overlap(leaves, "run(s) a copy of the tests of")


def _is_file(subject: Subject, name: str) -> bool:
    return name.startswith("checks/") and (subject.folder.path / name).is_file()


def blind_tests(base: Grading, leaf: Node, check: Pytest) -> Iterator[Fault]:
    """Tests of shapes and types turn a constant away, and pass any wrong answer of the right form."""
    files = tampering.wrapped(base.folder, dict.fromkeys(check.symbols, "spoiled"))
    if files and runner.graded(base, leaf, files, over_reference=True).status == "passed":
        message = f'"{leaf.id}" still passes when every value that the reference returns is made wrong'
        yield error(leaf, ("check", "tests"), message, "Assert the values, and not only their shape or type.")
