"""More arguments for a function than its contract asks, and the reference's answers to them."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.inside.wire import encode
from graphgen.executor.program import Program, Session
from graphgen.executor.seeds import derive
from graphgen.executor.values import brief, from_wire, mismatch, to_wire
from graphgen.gates.framework.policy import MutationPolicy
from graphgen.gates.static.cases import numbers, plain, scalars
from graphgen.model.tolerance import Band

if TYPE_CHECKING:
    from graphgen.contracts.function import Function


Arguments = dict[str, Any] | list[Any]
"""Wire data, by name or by position."""


def drawn(base: Grading, check: Function, count: int) -> list[Arguments]:
    """Draws that the contract itself does not make. A faulty generator is for the contract to report."""
    found: list[Arguments | None] = []
    with suppress(GraderError):
        for index in range(count) if check.draw and base.reference else ():
            found.append(base.draw(check.draw or {}, derive(base.seed, "probe", check.call, index)))
    return [arguments for arguments in found if arguments is not None]


def moved(starts: list[Arguments], count: int, *, far: bool) -> list[Arguments]:
    """Arguments like these. Near ones keep signs, ranges and an array's symmetry; far ones may leave the domain."""
    chance, found = random.Random(far), list[Arguments]()
    for start in starts:
        keys: list[Any] = list(start) if isinstance(start, dict) else list(range(len(start)))
        for chosen in [keys, *([key] for key in keys)] * (1 + far):
            copy = start.copy()
            for key in chosen:
                copy[key] = _move(start[key], partial(_far if far else _near, seed=chance.random()))
            found += [copy] if copy != start else []
    return chance.sample(found, min(count, len(found)))


def _near(number: Any, alone: bool, seed: float) -> Any:
    if alone and isinstance(number, int):
        return number + 2
    if alone and not number:
        return 0.3
    # Equal numbers stay equal, and whole ones in an array may be counts or labels.
    return number if not alone and number % 1 == 0 else number * random.Random(f"{seed}{number}").uniform(0.7, 0.95)


def _far(number: Any, alone: bool, seed: float) -> Any:
    return number * (-1, 5, 0, -5)[int(seed * 4)]


def _move(data: Any, change: Callable[[Any, bool], Any], alone: bool = True) -> Any:
    if isinstance(data, list):
        return [_move(item, change, False) for item in data]
    if not isinstance(data, dict):
        return change(data, alone) if type(data) in (int, float) else data
    tag = next((key for key in data if key.startswith("$")), None)
    if tag is None:
        return {key: _move(item, change, alone) for key, item in data.items()}
    if tag in ("$array", "$tensor") and (array := from_wire(data)).dtype.kind in "if":
        return {tag: _move(encode(array.tolist()), change, False), "dtype": array.dtype.str}
    return {tag: _move(data[tag], change, False)} if tag == "$tuple" else data


def answered(base: Grading, check: Function, probes: list[Arguments], seconds: float) -> list[tuple[Arguments, Any]]:
    """The probes that the reference takes, each with its answer. It is not waited for twice."""
    found: list[tuple[Arguments, Any]] = []
    if base.reference is None:
        return found
    with ExitStack() as stack:
        ask = asker(base.reference, check, seconds, stack)
        for arguments in probes:
            try:
                answer = base.answers.get(["call", check.call, arguments], partial(ask, arguments))
                found += [(arguments, answer)] if all(item == item for item in scalars(plain(answer))) else []
            except Failure as failure:
                if failure.timed_out:
                    break
    return found


def asker(program: Program, check: Function, seconds: float, stack: ExitStack) -> Callable[[Arguments], Any]:
    def sessions() -> Iterator[Session]:
        while True:
            session = stack.enter_context(program.session(module_of(check.call), seconds, []))
            while not session.line.stopped.is_set():
                yield session

    opened = sessions()

    def ask(arguments: Arguments) -> Any:
        if (session := next(opened, None)) is None:
            raise Failure("could not be loaded")
        return session.ask("call", symbol=check.call, args=arguments, seed=0)

    return ask


def difference(base: Grading, mutant: Grading, check: Function, far: bool, policy: MutationPolicy) -> str:
    """Arguments on which the mutant differs from the reference, if any are found."""
    seconds = mutant.options.seconds or base.seconds(check.seconds)
    key = ("probes", check.model_dump_json(), far)
    with ExitStack() as stack:
        ask = asker(mutant.submission, check, seconds, stack)
        for arguments, want in base.once.get(key, lambda: _probes(base, check, far, seconds, policy.probes)):
            try:
                differs = _differs(ask(arguments), want, check, policy.noticeable)
            except Failure:
                differs = True
            if differs:
                return shorten(brief(plain(arguments)), 400, placeholder=" ...")
    return ""


def _probes(base: Grading, check: Function, far: bool, seconds: float, count: int) -> list[tuple[Arguments, Any]]:
    draws = drawn(base, check, count)
    starts = [*(to_wire(case.args) for case in (*check.cases, *check.examples)[:4]), *draws[:2]]
    return answered(base, check, [*([] if far else draws), *moved(starts, count, far=far)], seconds)


def _differs(got: Any, want: Any, check: Function, noticeable: float) -> bool:
    size = max(map(abs, numbers(plain(want))), default=0)
    return bool(mismatch(got, want, check.tolerance) or mismatch(got, want, Band(abs=max(noticeable * size, 1e-6))))
