"""A reference that holds the paper's numbers shows nothing by returning them, however it reacts to a knockout."""

import ast
from collections.abc import Iterator
from math import prod

from graphgen.gates.framework.subject import Fault, Spot, Subject, listed
from graphgen.gates.static import reach
from graphgen.gates.static.cases import digits, numbers, plain
from graphgen.gates.static.solver_text import SolverText
from graphgen.model.contracts import Result
from graphgen.model.digest import list_files
from graphgen.model.tree import Node

_MOST_BYTES = 2**20

Held = dict[float, Spot]


def faults(subject: Subject) -> Iterator[Fault]:
    units, held = reach.units_of(subject.folder.path), dict[str, Held]()
    for leaf, check in subject.results:
        if check.targets(subject.folder) and leaf.category != "data":
            call = subject.folder.graph.experiments[check.experiment].call or ""
            if call not in held:
                every = [unit for found in units.values() for unit in found]
                held[call] = _held(subject, reach.reached(units, reach.defining(units, call) if call else every))
            yield from _recited(subject, leaf, check, held[call])


def _held(subject: Subject, units: list[reach.Unit]) -> Held:
    """The numbers in this code, in its strings, and in the files of reference/ that those name."""
    held, texts = Held(), list[SolverText]()
    for unit in units:
        nodes = list(ast.walk(unit.statement))
        remarks = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in (node for node in nodes if isinstance(node, ast.Constant) and node not in remarks):
            spot = Spot(file=unit.file, line=node.lineno, column=node.col_offset + 1)
            held |= dict.fromkeys(numbers(node.value), spot)
            texts += [SolverText("", spot, node.value)] if isinstance(node.value, str) else []
    named = {piece.text.rpartition("/")[2] for piece in texts}
    for name in list_files(subject.folder.path, ["reference"]):
        if name.rpartition("/")[2] in named and not name.endswith(".py"):
            with (subject.folder.path / name).open("rb") as file:
                texts.append(
                    SolverText(name, Spot(file=name, line=1), file.read(_MOST_BYTES).decode("utf-8", "replace"))
                )
    return {float(number): piece.spot for piece in texts for number in piece.numbers} | held


def _recited(subject: Subject, leaf: Node, check: Result, held: Held) -> Iterator[Fault]:
    experiment, claims = subject.folder.graph.experiments[check.experiment], subject.folder.claims
    passed = set(map(abs, numbers(plain([experiment.params, experiment.grid]))))
    wanted = {abs(target.reported(claims) or 0): target for target in check.targets(subject.folder)}
    # A round number turns up in any code, and a setting may well be a result too.
    wanted = {value: target for value, target in wanted.items() if digits(value) > 1 and value not in passed}
    found = {}
    for value, target in wanted.items():
        width = max((claims[target.claim].precision or 0) / 2 * target.scale, 1e-9 * value)
        if spot := next((spot for number, spot in held.items() if abs(number - value) <= width), None):
            found[value] = spot
    by_chance = prod(min(1, len(held) / 10 ** digits(value)) for value in found)
    policy = subject.policy.reference
    telling = by_chance < policy.by_chance and sum(map(digits, found)) >= policy.least_held_digits
    if telling and len(found) >= policy.least_held * len(wanted):
        shown = listed(f"{value:g}" for value in found)
        message = f'the reference holds {len(found)} of the numbers that "{leaf.id}" expects: {shown}'
        fix = "Compute them, and begin no search from them. Waive a number that cannot be had as `not-reproduced`."
        yield Fault(message, fix, next(iter(found.values())), (leaf.id,), related=(Spot((*leaf.path, "check")),))
