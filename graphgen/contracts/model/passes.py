"""Run the submission's network and the reference's on the same weights and inputs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from graphgen.contracts.model import matching
from graphgen.contracts.model.matching import NetworkPass, NetworksDiffer, Slots
from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, Screen, module_of
from graphgen.executor.program import Program, Session
from graphgen.executor.seeds import derive
from graphgen.executor.values import to_wire
from graphgen.model.results import TaskResult

if TYPE_CHECKING:
    from graphgen.contracts.model import Network

Ask = Callable[[str, dict[str, Any]], Any]
"""Calls a function of the framework's module in `executor.inside`."""

# A drawn weight can kill every unit of a narrow layer, so a stated case has several tries.
_TRIES = 10


@dataclass(frozen=True)
class _Expected:
    kind: str
    request: dict[str, Any]
    shared: NetworkPass
    slots: Slots
    own: NetworkPass


def grade(grading: Grading, check: Network, log: list[str]) -> TaskResult:
    with ExitStack() as stack:
        theirs = _asker(grading.submission, check, grading.allowed(check.seconds), log, stack)
        ours = _reference(grading, check, stack)
        try:
            _as_stated(check, theirs, ours)
        except Failure as failure:
            return TaskResult(status="failed", reason=failure.explained(check.call), detail=failure.detail)
        cases = _cases(grading, check, ours, "draw", check.draws) if ours else ()
        return _first_wrong(check, theirs, cases) or TaskResult(status="passed")


def difference(base: Grading, mutant: Grading, check: Network, count: int) -> str:
    """How a mutant differs from the reference on draws that the contract does not make."""
    with ExitStack() as stack:
        theirs = _asker(mutant.submission, check, mutant.allowed(check.seconds), [], stack)
        ours = _reference(base, check, stack)
        wrong = ours and _first_wrong(check, theirs, _cases(base, check, ours, "probe", count))
    return f"other draws, where {wrong.reason}" if wrong else ""


def _asker(program: Program, check: Network, seconds: float, log: list[str], stack: ExitStack) -> Ask:
    sessions: list[Session] = []

    def ask(function: str, request: dict[str, Any]) -> Any:
        if not sessions or sessions[-1].line.stopped.is_set():
            sessions.append(stack.enter_context(program.session(module_of(check.call), seconds, log)))
        return sessions[-1].ask("call", symbol=f"_graphgen.{check.framework}_network:{function}", args=request, seed=0)

    return ask


def _reference(grading: Grading, check: Network, stack: ExitStack) -> Ask | None:
    if grading.reference is None:
        return None
    ask = _asker(grading.reference, check, grading.seconds(check.seconds), [], stack)
    return lambda function, request: grading.answers.get([function, request], lambda: ask(function, request))


def _as_stated(check: Network, theirs: Ask, ours: Ask | None) -> None:
    """All that is shown, which is all that a dry run can try."""
    request = {"call": check.call, "args": to_wire(check.args)}
    if (data := theirs("shapes", request)) is not None:
        shapes = matching.read_shapes(data)
        if check.parameters is not None and matching.count(shapes) != check.parameters:
            detail = f"got {matching.count(shapes):,}, expected {check.parameters:,}"
            raise NetworksDiffer("has the wrong parameter count", detail)
        try:
            want = ours and ours("shapes", request)
        except Failure as failure:
            raise GraderError(failure.explained(f"the reference's {check.call}")) from None
        try:
            matching.require_shapes(shapes, matching.read_shapes(want) if want else shapes)
        except NetworksDiffer as failure:
            raise NetworksDiffer(failure.reason, f"{failure.detail}\nwith the stated arguments") from None
    if check.example:
        matching.require_steady(matching.read_pass(theirs("evaluate", _request(check, to_wire(check.example), 0))))


def _first_wrong(check: Network, theirs: Ask, cases: Iterable[_Expected]) -> TaskResult | None:
    for case in cases:
        try:
            partners = matching.compare(matching.read_pass(theirs("evaluate", case.request)), case.shared, check.band)
            slots = [(case.slots[index][0], transposed) for index, transposed in partners]
            got = matching.read_pass(theirs("evaluate", case.request | {"slots": to_wire(slots)}))
            matching.compare(got, case.own, check.band, (slots, case.slots))
        except Failure as failure:
            reason = f"{check.call} {failure.reason} on a {case.kind} case"
            return TaskResult(status="failed", reason=reason, detail=failure.detail)
    return None


def _cases(grading: Grading, check: Network, ours: Ask, purpose: str, count: int) -> Iterator[_Expected]:
    """Lazily, so that the reference is not run for a submission that has already failed."""
    stated = [("shown", check.example)] * bool(check.example) + [("hidden", case) for case in check.cases]
    sources: list[tuple[str, Any, int]] = [(kind, to_wire(values), 1) for kind, values in stated]
    for number, (kind, values, wanted) in enumerate(sources + [("drawn", None, count)] * bool(check.draw)):
        screen, found = Screen(), 0
        for index in range(_TRIES * wanted + 20 * (values is None)):
            seed = derive(grading.seed, purpose, check.call, number, index)
            given = grading.draw(check.draw or {}, seed) if values is None else values
            case = None
            with screen.passing_over():
                case = None if given is None else _expected(check, ours, kind, _request(check, given, seed))
            if case:
                yield case
                if (found := found + 1) == wanted:
                    break
        else:
            raise screen.exhausted(f"the reference's {check.call} could not be run on enough {kind} cases")


def _expected(check: Network, ours: Ask, kind: str, request: dict[str, Any]) -> _Expected:
    shared = _usable(ours("evaluate", request))
    slots = matching.own_slots(shared, check.band)
    return _Expected(kind, request, shared, slots, _usable(ours("evaluate", request | {"slots": to_wire(slots)})))


def _usable(data: Any) -> NetworkPass:
    found = matching.read_pass(data)
    matching.require_steady(found)
    if not found.finite:
        raise Failure("gave numbers that are not finite")
    if not any(each.any() for each in found.gradients):
        raise Failure("has no parameter with a gradient", "What has no trainable parameter suits a `function`.")
    return found


def _request(check: Network, given: dict[str, Any], seed: int) -> dict[str, Any]:
    values = to_wire(check.args) | to_wire(check.example) | given
    if missing := [name for name in check.data if name not in values]:
        raise GraderError(f'a case of {check.call} gives no "{missing[0]}"', fix="Give it in each case and draw.")
    if unknown := [name for name in given if name not in (*check.args, *check.data)]:
        fix = "Name it in `args`, `inputs` or the loss's `targets`."
        raise GraderError(f'a case of {check.call} gives "{unknown[0]}", which is passed nowhere', fix=fix)
    return {
        "call": check.call,
        "args": {name: values[name] for name in check.args},
        "inputs": [values[name] for name in check.inputs],
        "loss": check.loss.call if check.loss else None,
        "targets": {name: values[name] for name in (check.loss.targets if check.loss else ())},
        "seed": seed,
        "slots": None,
    }
