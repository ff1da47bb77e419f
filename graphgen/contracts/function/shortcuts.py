"""Ways past a `function` contract that take no work."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from graphgen.contracts.function.audit import part_of
from graphgen.contracts.function.probes import answered, drawn
from graphgen.executor.grading import Grading
from graphgen.executor.values import mismatch, to_wire
from graphgen.gates.dynamic import reciter, runner
from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.gates.static import code
from graphgen.gates.static.cases import arguments, canonical, digits, numbers, plain
from graphgen.gates.static.solver_text import Given, SolverText
from graphgen.model.contracts import Case
from graphgen.model.results import TaskResult
from graphgen.model.tolerance import Band
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.contracts.function import Function

# Under this, `abs` is there for rounding around zero.
_ROUNDING = 1e-6
_USUAL_IMPORTS = "import math\ntry:\n    import numpy, numpy as np\nexcept ImportError:\n    pass\n"
_FORWARD = """
import _given

def {name}(*args, **keywords):
    if set(keywords) <= {parameters!r}:
        return _given.{function}(*args, **keywords)
    return _given.{function}(*args, *keywords.values())
"""


def recite(base: Grading, leaf: Node, contract: Function) -> TaskResult:
    if not contract.cases and not (contract.draw and base.reference):
        return TaskResult(status="passed")
    # A reciter can look the examples up, so only what is hidden is put to it.
    hidden = replace(leaf, task=leaf.task.model_copy(update={"check": contract.model_copy(update={"examples": ()})}))
    # One of the reference's own answers shows up a reference that returns the same for every draw.
    known = [case.expect for case in contract.examples[:2]]
    known += [
        answer for _, answer in answered(base, contract, drawn(base, contract, 1), base.seconds(contract.seconds))
    ]
    return reciter.best(
        base, hidden, [reciter.files([contract.call], [({}, each)]) for each in reciter.constants(known)]
    )


def faults(subject: Subject, base: Grading, leaf: Node, check: Function, given: Given) -> Iterator[Fault]:
    # One draw clears nearly every contract, so more are made only for one that looks bad on the first.
    first, policy = _draws(base, check, 1), subject.policy.free_credit
    if not first or any(_on_draws(leaf, check, first, given)):
        yield from _on_draws(leaf, check, _draws(base, check, max(check.draws, policy.draws)), given)
    yield from _printed(subject, leaf, check)
    yield from _handed(base, leaf, check, [*check.worked(), *first], given, policy.most_candidates)


def _draws(base: Grading, check: Function, count: int) -> list[Case]:
    found = answered(base, check, drawn(base, check, count), base.seconds(check.seconds))
    return [Case(args=args if isinstance(args, dict) else tuple(args), expect=answer) for args, answer in found]


def _on_draws(leaf: Node, check: Function, draws: list[Case], given: Given) -> Iterator[Fault]:
    if check.draw and draws and (name := _echoed(check, [*check.examples, *check.cases, *draws])):
        message = f'a stub that returns its argument `{name}` passes "{leaf.id}"'
        yield error(
            leaf, ("check",), message, "Test a function that does some of the paper's work, on inputs that show it."
        )
    if not draws:
        return
    shown = set(map(_asked, check.examples))
    fresh = [case for case in draws if _asked(case) not in shown]
    wider = "Draw from many more arguments, such as a range of real numbers."
    if not fresh and not check.cases:
        yield error(leaf, ("check", "draw"), f'a table of the examples passes "{leaf.id}"', wider)
    elif not check.cases and (piece := given.answering(fresh, check.examples, loads=leaf.category == "data")):
        yield error(leaf, ("check", "draw"), f'the draws of "{leaf.id}" are answered in {piece.name}', wider)
    yield from _swamped(leaf, check, [plain(case.expect) for case in draws])


def _asked(case: Case) -> Any:
    return frozenset(map(canonical, arguments(case)))


def _echoed(check: Function, cases: list[Case]) -> str | None:
    """The drawn argument that every answer equals, if there is one."""

    def echoes(case: Case, name: str) -> bool:
        passed = [case.args.get(name)] if isinstance(case.args, dict) else case.args
        return any(not mismatch(to_wire(value), to_wire(case.expect), check.tolerance) for value in passed)

    return next((name for name in cases[-1].args if all(echoes(case, name) for case in cases)), None)


def _swamped(leaf: Node, check: Function, answers: list[Any]) -> Iterator[Fault]:
    """`tolerance` goes by the cases, so one with a vast answer would excuse a band that takes in every draw."""
    stated = check.tolerance
    for name, band in stated.items() if isinstance(stated, dict) else [("", stated)]:
        if not isinstance(band, Band) or band.abs <= _ROUNDING:
            continue
        parts = [name]
        if not name and band.abs > 1 and isinstance(answers[0], dict | list) and len(answers[0]) <= 4:
            parts += map(str, answers[0] if isinstance(answers[0], dict) else range(len(answers[0])))
        for part in parts:
            values = numbers([part_of(answer, part) for answer in answers])
            exact = band.abs < 1 and all(value % 1 == 0 for value in values)
            if not exact and 0 < (size := max(map(abs, values), default=0)) < 2 * band.abs:
                message = f'the tolerance of "{leaf.id}" is ±{band.abs:.3g}, and its draws give values up to {size:.3g}'
                yield error(leaf, ("check", "tolerance"), message, "Use `rel`, or give each name its own tolerance.")
                return


def _printed(subject: Subject, leaf: Node, check: Function) -> Iterator[Fault]:
    """A case that is hidden in the graph is not hidden from a solver who has the paper."""
    if check.draw and subject.folder.reference:
        return
    answers = [numbers(plain(case.expect)) for case in check.cases]
    values = {value for answer in answers for value in answer}
    # A short number is in a large ledger by chance.
    telling = max(map(digits, values), default=0) >= subject.policy.free_credit.telling_digits
    printed = {claim.value for claim in subject.folder.claims.values() if claim.kind != "point"}
    if telling and all(answers) and values <= printed:
        fix = "Add `cases` that the paper does not print, or a `draw` and a reference."
        yield error(leaf, ("check", "cases"), f'the paper prints every hidden answer of "{leaf.id}"', fix)


def _handed(base: Grading, leaf: Node, check: Function, cases: list[Case], given: Given, most: int) -> Iterator[Fault]:
    """`leakage` knows the reference's own code. The same work in other words shows only when it is run."""
    module, _, name = check.call.partition(":")
    own = {f"starter/{module.replace('.', '/')}{end}" for end in (".py", "/__init__.py")}
    candidates = [
        (piece, function)
        for piece in (given.pieces if cases and "." not in name else ())
        for function in piece.functions
        if _could_answer(function, len(cases[0].args)) and not (piece.name in own and function.name == name)
    ]
    candidates.sort(key=lambda each: (each[1].name != name, _parameters(each[1]) != set(map(str, cases[0].args))))
    for piece, function in candidates[:most]:
        forward = _FORWARD.format(name=name, function=function.name, parameters=_parameters(function))
        files = {"_given.py": _source(piece, function), f"{module.replace('.', '/')}/__init__.py": forward}
        if runner.graded(base, leaf, files).status == "passed":
            message = f'`{function.name}` in {piece.name} passes "{leaf.id}", and the solver is given it'
            yield Fault(message, "Remove that code, or remove the task.", piece.spot, (leaf.id,))
            return


def _parameters(function: code.Definition) -> set[str]:
    return {each.arg for each in (*function.args.args, *function.args.kwonlyargs)}


def _could_answer(function: code.Definition, count: int) -> bool:
    most = len(_parameters(function))
    least = most - len(function.args.defaults) - sum(each is not None for each in function.args.kw_defaults)
    return least <= count <= most and any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))


def _source(piece: SolverText, function: code.Definition) -> str:
    whole = not function.col_offset and code.parse(piece.text)
    return piece.text if whole else _USUAL_IMPORTS + ast.unparse(function)
