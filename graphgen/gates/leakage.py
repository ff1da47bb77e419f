"""Rejects hidden answers or reference code in what a solver is given.

The pack is searched: titles, details, commands, inputs/ and starter/, archives included. It must not hold the body of a
function that a contract tests (however its variables are named), a copy of a file of checks/, or a hidden case's
answer.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from graphgen.gates.dynamic import snippets
from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, error
from graphgen.gates.static import code
from graphgen.gates.static.cases import arguments, numbers, plain, question
from graphgen.gates.static.kinds import symbols_of
from graphgen.gates.static.solver_text import SolverText, pieces, squeeze
from graphgen.model.contracts import Case, Function
from graphgen.model.digest import list_files
from graphgen.model.tree import Node

_LEAST_CODE = 12
_TELLING_DIGITS = 5


@dataclass(frozen=True)
class Given:
    """The pack, to be searched for answers."""

    pieces: list[SolverText]

    @cached_property
    def holding(self) -> dict[str, list[SolverText]]:
        holding = defaultdict[str, list[SolverText]](list)
        for piece in self.pieces:
            for number in piece.number_set:
                holding[number].append(piece)
        return holding

    def answering(self, cases: Sequence[Case], shown: Sequence[Case], *, loads: bool) -> SolverText | None:
        """A piece that tells an answer, if every one of these cases is told. The numbers of `shown` tell nothing."""
        known = {f"{abs(n):.6g}" for case in shown for n in numbers([arguments(case), plain(case.expect)])}
        telling = [_telling(case, known, self.holding, loads=loads) for case in cases]
        return telling[0] if telling and all(telling) else None


def check(subject: Subject) -> GateOutcome:
    if not subject.checked:
        return GateOutcome()
    given = list(pieces(subject.folder))
    faults = [*_opaque(given), *_reference_code(subject, given), *_copied_checks(subject, given)]
    faults += snippets.leaks(subject, given)
    pack = Given(given)
    for leaf, contract in subject.checked:
        faults += _hidden_answers(leaf, contract, pack) if isinstance(contract, Function) else ()
    return GateOutcome(faults)


def _opaque(given: list[SolverText]) -> Iterator[Fault]:
    for piece in given:
        if piece.name.lower().endswith((".pyc", ".pyo")):
            yield Fault(f"{piece.name} is compiled Python, which may be the reference", "Remove it.", piece.spot)


def _reference_code(subject: Subject, given: list[SolverText]) -> Iterator[Fault]:
    tested = {symbol: leaf for leaf, check in subject.checked for symbol in symbols_of(subject.folder, check)}
    # By the last name alone, since a package may take a function from another of its modules.
    owners = {symbol.partition(":")[2]: leaf for symbol, leaf in tested.items()}
    code_like = [piece for piece in given if "return" in piece.text or "=" in piece.text or "def " in piece.text]
    found = [(piece, {code.shape(function): function.lineno for function in piece.functions}) for piece in code_like]
    for file, tree in code.modules(subject.folder.path, "reference").items():
        for name, function in code.definitions(tree):
            leaf = owners.get(name) or owners.get(name.partition(".")[0])
            body = squeeze("".join(map(ast.unparse, code.statements(function))))
            # A starter may well lay out a tested class, with its private and one-line methods.
            minor = name not in owners and (function.name.startswith("_") or len(body) < 3 * _LEAST_CODE)
            if leaf is None or len(body) < _LEAST_CODE or minor:
                continue
            shape = code.shape(function)
            for piece, shapes in found:
                if shape in shapes or (len(body) >= 2 * _LEAST_CODE and body in piece.squeezed):
                    spot = replace(piece.spot, line=shapes.get(shape, 1)) if piece.spot.line else piece.spot
                    message = f'{piece.name} gives the solver the reference\'s `{name}`, which "{leaf.id}" tests'
                    fix = "Remove the code, or leave only its signature and docstring."
                    yield Fault(message, fix, spot, (leaf.id,), related=(Spot(file=file, line=function.lineno),))


def _copied_checks(subject: Subject, given: list[SolverText]) -> Iterator[Fault]:
    root = subject.folder.path
    for name in list_files(root, ["checks"]):
        hidden = squeeze((root / name).read_bytes().decode("utf-8-sig", "replace"))
        for piece in given if len(hidden) >= 4 * _LEAST_CODE else ():
            if hidden in piece.squeezed:
                fix = "Remove it. If the checks need a file that the solver has, let them read it from ./inputs."
                yield Fault(f"{piece.name} gives the solver a copy of {name}", fix, piece.spot)


def _hidden_answers(leaf: Node, check: Function, pack: Given) -> Iterator[Fault]:
    shown = set(map(question, check.examples))
    for index, case in enumerate(check.cases):
        if question(case) in shown:
            message = f'hidden case {index + 1} of "{leaf.id}" is also shown as an example'
            yield error(leaf, ("check", "cases", index), message, "Give the hidden case other arguments.")
        elif piece := pack.answering([case], check.examples, loads=leaf.category == "data"):
            message = f'{piece.name} gives the solver the answer to hidden case {index + 1} of "{leaf.id}"'
            related = (Spot((*leaf.path, "check", "cases", index)),)
            yield Fault(message, "Remove it, or change the hidden case.", piece.spot, (leaf.id,), related=related)


def _telling(case: Case, known: set[str], holding: dict[str, list[SolverText]], *, loads: bool) -> SolverText | None:
    """A piece with all the answer's long numbers, or with its numbers in order next to the arguments."""
    asked, answer = ([f"{abs(n):.6g}" for n in numbers(part)] for part in (arguments(case), plain(case.expect)))
    long = {text for text in answer if len(re.sub(r"e.*|\.", "", text).strip("0")) >= _TELLING_DIGITS}
    long -= {*asked, *known}
    for piece in (
        min((holding.get(number, []) for number in sorted(long) or [*answer, *asked]), key=len) if answer else ()
    ):
        # A loader's answer is the data itself.
        if loads and piece.name.startswith("inputs/"):
            continue
        # Among many numbers, one or two of five digits turn up by chance.
        if long and long <= piece.number_set and (len(piece.number_set) / 10**_TELLING_DIGITS) ** len(long) < 0.01:
            return piece
        if len({*asked, *answer}) >= 3 and piece.has_run(answer, beside=asked):
            return piece
    return None
