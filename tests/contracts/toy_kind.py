"""`inverse`: a toy kind of contract. One function of the submission undoes a multiplication."""

from typing import Literal

from graphgen.executor.failure import Failure
from graphgen.executor.grading import module_of
from graphgen.executor.seeds import derive
from graphgen.gates.framework.subject import error
from graphgen.model.base import Symbol
from graphgen.model.contracts import Contract
from graphgen.model.results import TaskResult


class Inverse(Contract):
    """A function undoes a multiplication."""

    categories = ("method",)
    proves = "behaviour"
    public = ("call", "factor")
    substance = ("factor", "slack")
    kind: Literal["inverse"]
    call: Symbol
    factor: float
    slack: float = 1e-9

    def grade(self, grading, log):
        number = derive(grading.seed, "inverse") % 1000 + 2
        try:
            with grading.submission.session(module_of(self.call), grading.allowed(self.seconds), log) as session:
                got = session.ask("call", symbol=self.call, args=[number * self.factor], seed=0)
        except Failure as failure:
            return TaskResult(status="failed", reason=failure.reason)
        return TaskResult(status="passed" if isinstance(got, float) and abs(got - number) <= self.slack else "failed")

    def instructions(self, folder):
        yield f"Define `{self.call}`, which undoes a multiplication by {self.factor:g}."

    def tested(self, folder):
        return [self.call]

    def vacuities(self, subject, leaf):
        if self.factor == 1:
            yield error(leaf, ("check", "factor"), "there is nothing to undo", "Choose another factor.")

    def band_faults(self, subject, leaf):
        if self.slack > 1:
            yield error(leaf, ("check", "slack"), "the slack is too wide", "Narrow it.")

    def renamed(self, renaming):
        return {"call": renaming.name(self.call)}
