"""Rejects hidden answers or reference code in what a solver is given.

The pack is searched: titles, details, commands, inputs/ and starter/, archives included. It must not hold the body of a
function that a contract tests (however its variables are named), a copy of a file of checks/, or a hidden case's
answer.
"""

import ast
from collections.abc import Iterator
from dataclasses import replace

from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject
from graphgen.gates.static import code, coding_problem
from graphgen.gates.static.solver_text import Given, SolverText, pieces, squeeze
from graphgen.model.digest import list_files


def check(subject: Subject) -> GateOutcome:
    if not subject.checked:
        return GateOutcome()
    given = list(pieces(subject.folder))
    faults = [*_opaque(given), *_reference_code(subject, given), *_copied_checks(subject, given)]
    faults += coding_problem.leaks(subject, given)
    pack = Given(given, subject.policy.leakage)
    for leaf, contract in subject.checked:
        faults += contract.leaks(leaf, pack)
    return GateOutcome(faults)


def _opaque(given: list[SolverText]) -> Iterator[Fault]:
    for piece in given:
        if piece.name.lower().endswith((".pyc", ".pyo")):
            yield Fault(f"{piece.name} is compiled Python, which may be the reference", "Remove it.", piece.spot)


def _reference_code(subject: Subject, given: list[SolverText]) -> Iterator[Fault]:
    policy = subject.policy.leakage
    tested = {symbol: leaf for leaf, check in subject.checked for symbol in check.tested(subject.folder)}
    # By the last name alone, since a package may take a function from another of its modules.
    owners = {symbol.partition(":")[2]: leaf for symbol, leaf in tested.items()}
    code_like = [piece for piece in given if "return" in piece.text or "=" in piece.text or "def " in piece.text]
    found = [(piece, {code.shape(function): function.lineno for function in piece.functions}) for piece in code_like]
    for file, tree in code.modules(subject.folder.path, "reference").items():
        for name, function in code.definitions(tree):
            leaf = owners.get(name) or owners.get(name.partition(".")[0])
            body = squeeze("".join(map(ast.unparse, code.statements(function))))
            # A starter may well lay out a tested class, with its private and one-line methods.
            minor = name not in owners and (function.name.startswith("_") or len(body) < policy.shortest_method)
            if leaf is None or len(body) < policy.shortest_function or minor:
                continue
            shape = code.shape(function)
            for piece, shapes in found:
                if shape in shapes or (len(body) >= policy.shortest_quoted and body in piece.squeezed):
                    spot = replace(piece.spot, line=shapes.get(shape, 1)) if piece.spot.line else piece.spot
                    message = f'{piece.name} gives the solver the reference\'s `{name}`, which "{leaf.id}" tests'
                    fix = "Remove the code, or leave only its signature and docstring."
                    yield Fault(message, fix, spot, (leaf.id,), related=(Spot(file=file, line=function.lineno),))


def _copied_checks(subject: Subject, given: list[SolverText]) -> Iterator[Fault]:
    root = subject.folder.path
    # An impostor may well be the starter's own placeholder.
    for name in (name for name in list_files(root, ["checks"]) if not name.startswith("checks/impostors/")):
        hidden = squeeze((root / name).read_bytes().decode("utf-8-sig", "replace"))
        for piece in given if len(hidden) >= subject.policy.leakage.shortest_file else ():
            if hidden in piece.squeezed:
                fix = "Remove it. If the checks need a file that the solver has, let them read it from ./inputs."
                yield Fault(f"{piece.name} gives the solver a copy of {name}", fix, piece.spot)
