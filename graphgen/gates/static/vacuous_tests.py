"""For each kind of contract, the ways in which it could never fail, or never pass."""

import ast
import re
import sys
from collections.abc import Iterator
from typing import Any

from graphgen.executor.values import mismatch, to_wire
from graphgen.gates.framework.subject import Fault, Subject, error, warning
from graphgen.gates.static import code
from graphgen.gates.static.cases import digits, numbers, plain, question, scalars, varies
from graphgen.model.contracts import Artifact, Command, Comparison, Exists, Function, Metric, Pytest
from graphgen.model.draws import Draws, Generator
from graphgen.model.experiments import targets
from graphgen.model.tree import Node

_SUCCEEDS = r"(?:(?:/usr)?(?:/bin/)?true\b[^;&|]*|:|exit 0|pwd|(?:echo|printf|sleep)\b[^;&|]*)"
_ALWAYS = re.compile(rf"(?:\A|\|\||[;\n])\s*{_SUCCEEDS}(?:\s*&&\s*{_SUCCEEDS})*[\s;]*\Z|(?<!&)&\s*\Z")
_QUOTED = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*"|(?<!\S)#.*""")
_TELLING_DIGITS = 3
_ADD_HIDDEN = "Add `cases` with other arguments and other answers, or a `draw` and a reference."


def command(subject: Subject, leaf: Node, check: Command) -> Iterator[Fault]:
    bare = _QUOTED.sub("", check.run).strip()
    if not check.run.strip() or (_ALWAYS.search(bare) and not re.search(r"set -\w*e|exit [1-9]", bare)):
        fix = "End with a command that fails when the work is not done."
        yield error(leaf, ("check", "run"), f'the command of "{leaf.id}" always succeeds', fix)


def exists(subject: Subject, leaf: Node, check: Exists) -> Iterator[Fault]:
    module = re.split(r"[.:]", check.symbol)[0]
    if module in sys.stdlib_module_names and not (subject.folder.path / "reference" / f"{module}.py").is_file():
        message = f'"{leaf.id}" looks for {check.symbol}, which is in Python\'s own library'
        yield error(leaf, ("check", "symbol"), message, "Name a module that the solver writes.")


def artifact(subject: Subject, leaf: Node, check: Artifact) -> Iterator[Fault]:
    from jsonschema import Draft202012Validator, SchemaError
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    suffix = check.path.lower().rpartition(".")[2]
    empties: list[Any] = [{}, [], "", None] if suffix == "json" else [[]] if suffix in ("jsonl", "csv", "tsv") else [""]
    try:
        Draft202012Validator.check_schema(check.fits)
        fitted = any(map(Draft202012Validator(check.fits, registry=Registry()).is_valid, empties))
    except (SchemaError, Unresolvable, RecursionError) as fault:
        message = f'the schema of "{leaf.id}" is faulty: {str(fault).splitlines()[0]:.200}'
        yield error(leaf, ("check", "schema"), message, "Write a JSON Schema (2020-12) with no outside `$ref`.")
        return
    if fitted:
        fix = "Give it a `type`, and `required`, `minItems` or `minLength`."
        yield error(leaf, ("check", "schema"), f'an empty file fits the schema of "{leaf.id}"', fix)


def function(subject: Subject, leaf: Node, check: Function) -> Iterator[Fault]:
    yield from generator(subject, leaf, check.draw)
    if check.draw and not subject.folder.reference:
        message = f'"{leaf.id}" draws arguments, but there is no reference to answer them'
        yield warning(leaf, ("check", "draw"), message, "Add reference/, or remove `draw`.")
    if subject.folder.reference and varies(check.draw):
        return
    shown = set(map(question, check.examples))
    hidden = [case.expect for case in check.cases if question(case) not in shown]
    if not hidden:
        message = f'"{leaf.id}" asks nothing that the solver is not shown, so a table of the examples passes it'
        yield error(leaf, ("check",), message, _ADD_HIDDEN)
    elif _constant_passes(check, hidden):
        message = f'a function that returns a constant passes the hidden cases of "{leaf.id}"'
        yield error(leaf, ("check", "cases"), message, _ADD_HIDDEN)


def _constant_passes(check: Function, hidden: list[Any]) -> bool:
    guessable = all(item in (0, 1, None, "") for item in scalars(plain(hidden[0])))
    guesses = [case.expect for case in check.examples] + hidden[: int(guessable or len(hidden) > 1)]
    return any(not any(mismatch(to_wire(g), to_wire(want), check.tolerance) for want in hidden) for g in guesses)


def generator(subject: Subject, leaf: Node, draws: Draws | None) -> Iterator[Fault]:
    if isinstance(draws, Generator):
        path = draws.generator.partition(":")[0].replace(".", "/")
        names = (f"{root}{path}{end}" for root in ("", "reference/") for end in (".py", "/__init__.py"))
        if not any((subject.folder.path / name).is_file() for name in names):
            message = f'"{leaf.id}" draws from {draws.generator}, but there is no {path}.py'
            yield error(leaf, ("check",), message, "Put the generator in checks/, as `checks.module:function`.")


def tests(subject: Subject, leaf: Node, check: Pytest) -> Iterator[Fault]:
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


def comparison(subject: Subject, leaf: Node, check: Comparison) -> Iterator[Fault]:
    if len(set(check.ascending)) < len(check.ascending):
        message = f'"{leaf.id}" puts a number below itself, so it can never pass'
        yield error(leaf, ("check", "ascending"), message, "Name each number once.")
    if check.margin < 0:
        message = f'the margin of "{leaf.id}" is negative'
        yield error(leaf, ("check", "margin"), message, "Give the least gap between neighbours: 0 or more.")


def metric(subject: Subject, leaf: Node, check: Metric) -> Iterator[Fault]:
    experiment, claims = subject.folder.graph.experiments[check.experiment], subject.folder.claims
    wanted = [(target.reported(claims) or 0, target.point) for target in targets(check, experiment)]
    # A round number may well be both a setting and a result.
    telling = sum(map(digits, dict(wanted))) >= _TELLING_DIGITS
    handed = (value in numbers(plain(experiment.setting(point))) for value, point in wanted)
    if leaf.category != "data" and telling and all(handed):
        message = f'every number that "{leaf.id}" expects is passed to its experiment as a parameter'
        yield error(leaf, ("check", "expect"), message, "Take the answers out of the experiment's `params` and `grid`.")
