"""The graph's tests run in one box and the submission in another. The host carries each call across."""

from __future__ import annotations

import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from graphgen.errors import GraderError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.inside.channel import Message
from graphgen.executor.program import Session
from graphgen.executor.seeds import derive
from graphgen.executor.worker_channel import value_of
from graphgen.model.results import TaskResult

if TYPE_CHECKING:
    from graphgen.contracts.pytest import Pytest


def grade(grading: Grading, check: Pytest, log: list[str]) -> TaskResult:
    with ExitStack() as stack:
        relay = _Relay(grading, check, log, stack, derive(grading.seed, "pytest", check.tests))
        try:
            relay.open("submission")
        except Failure as failure:
            reason = failure.explained(f"loading {check.symbols[0]}")
            return TaskResult(status="failed", reason=reason, detail=failure.detail)
        try:
            counts = relay.run()
        except Failure as failure:
            # Once the submission has spoken, a hang or a crash in the tests may be its doing.
            if not relay.reached:
                raise GraderError(failure.explained("the graph's tests"), fix=failure.detail) from None
            return TaskResult(status="failed", reason=f"under the graph's tests, it {failure.reason}")
    if counts["status"] == 0 and counts["passed"] and not counts["skipped"]:
        return TaskResult(status="passed", facts={"tests": counts["passed"]})
    if relay.reached and (counts["failed"] or counts["skipped"]):
        return TaskResult(status="failed", reason=f"{', '.join(check.symbols)} fails the graph's tests")
    raise GraderError(f"{check.tests} broke, was skipped or holds no test, before it reached the submission")


@dataclass
class _Relay:
    grading: Grading
    check: Pytest
    log: list[str]
    stack: ExitStack
    seed: int
    sessions: dict[str, Session] = field(default_factory=dict)
    reached: bool = False

    def open(self, side: str) -> Session:
        if side not in self.sessions:
            program = self.grading.submission if side == "submission" else self.grading.reference
            if program is None:
                raise GraderError("the graph's tests ask for a reference, and there is none")
            seconds = (self.grading.allowed if side == "submission" else self.grading.seconds)(self.check.seconds)
            session = self.stack.enter_context(program.session(module_of(self.check.symbols[0]), seconds, self.log))
            session.ask("seed", seed=derive(self.seed, side))
            self.sessions[side] = session
        return self.sessions[side]

    def run(self) -> Any:
        seconds = self.grading.seconds(self.check.seconds)
        tests = self.stack.enter_context(self.grading.checks.session("pytest", seconds, self.log))
        message = tests.exchange({"op": "test", "tests": self.check.tests, "seed": self.seed})
        started, spent = time.monotonic(), 0.0
        while "to" in message:
            lines = [session.line for session in (tests, *self.sessions.values())]
            before = [line.seconds_used for line in lines]
            message = tests.exchange(self._carry(message["to"], message["message"]))
            spent += sum(max(0, line.seconds_used - used) for line, used in zip(lines, before, strict=True))
            if min(spent, time.monotonic() - started) > seconds:
                raise Failure(f"took longer than {seconds:.3g} s", timed_out=True)
        return value_of(message)

    def _carry(self, side: str, message: Message) -> Message:
        if side != "submission":
            try:
                return self.open(side).exchange(message)
            except Failure as failure:
                raise GraderError(failure.explained("the reference")) from None
        if message.get("op") == "get" and message["symbol"] not in self.check.symbols:
            raise GraderError(f"the graph's tests ask for {message['symbol']}, which `symbols` does not list")
        self.reached = True
        return self.sessions[side].exchange(message)
