"""What the static gates find in a `function` contract."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from graphgen.executor.values import mismatch, to_wire
from graphgen.gates.framework.subject import Fault, Spot, Subject, error, warning
from graphgen.gates.static.cases import numbers, plain, question, scalars, varies
from graphgen.gates.static.generators import missing_generator
from graphgen.gates.static.solver_text import Given
from graphgen.model.tolerance import Band
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.contracts.function import Function

_ADD_HIDDEN = "Add `cases` with other arguments and other answers, or a `draw` and a reference."


def vacuities(subject: Subject, leaf: Node, check: Function) -> Iterator[Fault]:
    yield from missing_generator(subject, leaf, check.draw)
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


def wide_bands(subject: Subject, leaf: Node, contract: Function) -> Iterator[Fault]:
    widest, stated = subject.policy.tolerance.widest_function, contract.tolerance
    answers = [plain(case.expect) for case in contract.cases or contract.examples]
    for name, band in stated.items() if isinstance(stated, dict) else [("", stated)]:
        if not isinstance(band, Band):
            continue
        # With no case to tell the scale, or only zeros, values are taken to be about 1.
        size = max(map(abs, numbers([part_of(answer, name) for answer in answers])), default=0) or 1
        if band.rel > widest or band.abs > max(widest * size, 1e-12):
            message = f'the tolerance of "{leaf.id}" is ±{band.around(size):.3g} on values up to {size:.3g}, too wide'
            fix = f"Narrow it to at most `rel: {widest:g}` and `abs: {widest * size:.3g}`; exact formulas suit 1e-9."
            yield error(leaf, ("check", "tolerance"), message, fix)


def part_of(answer: Any, name: str) -> Any:
    if name and isinstance(answer, dict):
        return answer.get(name)
    return answer[int(name) : int(name) + 1] if name.isdecimal() and isinstance(answer, list) else answer


def hidden_answers(leaf: Node, check: Function, pack: Given) -> Iterator[Fault]:
    shown = set(map(question, check.examples))
    for index, case in enumerate(check.cases):
        if question(case) in shown:
            message = f'hidden case {index + 1} of "{leaf.id}" is also shown as an example'
            yield error(leaf, ("check", "cases", index), message, "Give the hidden case other arguments.")
        elif piece := pack.answering([case], check.examples, loads=leaf.category == "data"):
            message = f'{piece.name} gives the solver the answer to hidden case {index + 1} of "{leaf.id}"'
            related = (Spot((*leaf.path, "check", "cases", index)),)
            yield Fault(message, "Remove it, or change the hidden case.", piece.spot, (leaf.id,), related=related)
