"""Put a contract's shown, hidden and drawn cases to a submission."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, Screen, module_of
from graphgen.executor.program import Session
from graphgen.executor.seeds import derive
from graphgen.executor.values import brief, from_wire, mismatch, to_wire
from graphgen.model.results import TaskResult

if TYPE_CHECKING:
    from graphgen.contracts.function import Function


@dataclass(frozen=True)
class _Question:
    kind: Literal["shown", "hidden", "drawn"]
    args: Any
    expect: Any


def grade(grading: Grading, check: Function, log: list[str]) -> TaskResult:
    if not (check.examples or check.cases or (check.draw and grading.reference)):
        raise GraderError("this contract has no cases, and no reference to answer drawn ones")
    questions = _questions(grading, check)
    try:
        with grading.submission.session(module_of(check.call), grading.allowed(check.seconds), log) as session:
            wrong = next(filter(None, (_put(grading, session, check, question) for question in questions)), None)
    except Failure as failure:
        return TaskResult(status="failed", reason=failure.explained(f"loading {check.call}"), detail=failure.detail)
    return wrong or TaskResult(status="passed")


def _put(grading: Grading, session: Session, check: Function, question: _Question) -> TaskResult | None:
    try:
        got = session.ask("call", symbol=check.call, args=question.args, seed=derive(grading.seed, "globals"))
    except Failure as failure:
        safe, shown, detail = failure.reason, failure.explained("").strip(), failure.detail
    else:
        if (difference := mismatch(got, question.expect, check.tolerance)) is None:
            return None
        safe, shown, detail = "is wrong", f"is wrong: {difference}", difference
    call = f"{check.call}({_spell(question.args)})"
    reason = f"{call} {shown}" if question.kind == "shown" else f"{check.call} {safe} on a {question.kind} case"
    return TaskResult(status="failed", reason=reason, detail=f"{call}\n{detail}")


def _spell(args: Any) -> str:
    if isinstance(args, dict):
        return ", ".join(f"{name}={brief(from_wire(value))}" for name, value in args.items())
    return ", ".join(brief(from_wire(value)) for value in args)


def _questions(grading: Grading, check: Function) -> Iterator[_Question]:
    """Lazily, so that the reference is not run for a submission that has already failed."""
    for case in check.examples:
        yield _Question("shown", _checked(case.args), _checked(case.expect))
    for case in check.cases:
        yield _Question("hidden", _checked(case.args), _checked(case.expect))
    yield from _drawn(grading, check)


def _checked(value: Any) -> Any:
    data = to_wire(value)
    try:
        from_wire(data)
    except Failure as failure:
        raise GraderError(f"a case of this contract is not data: {failure.detail}") from None
    return data


def _drawn(grading: Grading, check: Function) -> list[_Question]:
    reference = grading.reference
    if not check.draw or reference is None:
        return []
    questions: list[_Question] = []
    screen, sessions = Screen(), list[Session]()
    with ExitStack() as stack:

        def answer(args: Any) -> Any:
            if not sessions or sessions[-1].line.stopped.is_set():
                opening = reference.session(module_of(check.call), grading.seconds(check.seconds), [])
                sessions.append(stack.enter_context(opening))
            return sessions[-1].ask("call", symbol=check.call, args=args, seed=0)

        for index in range(5 * check.draws + 30):
            args = grading.draw(check.draw, derive(grading.seed, "draw", check.call, index))
            if args is None:
                continue
            with screen.passing_over():
                expect = grading.answers.get(["call", check.call, args], lambda: answer(args))  # noqa: B023
                if expect != expect:
                    raise Failure("returned NaN")
                questions.append(_Question("drawn", args, expect))
            if len(questions) == check.draws:
                return questions
    raise screen.exhausted(f"the reference's {check.call} answered too few of the drawn cases")
