"""Try one fault, and say what became of it."""

from contextlib import ExitStack
from dataclasses import dataclass
from textwrap import shorten
from typing import Any, Literal

from graphgen.errors import GraderError
from graphgen.executor.contracts import grade
from graphgen.executor.experiment_runs import submission_trial
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.values import brief, mismatch, to_wire
from graphgen.gates.dynamic import runner
from graphgen.gates.dynamic.probes import Arguments, answered, asker, drawn, moved
from graphgen.gates.mutation.plan import PlannedMutant
from graphgen.gates.static.cases import numbers, plain
from graphgen.model.contracts import Function, Result
from graphgen.model.results import Measurement, Run
from graphgen.model.tolerance import Band
from graphgen.model.tree import Node

_PROBES = 12

State = Literal["caught", "survived", "doubtful", "unprobed", "unchanged"]
"""`doubtful` shows only on arguments that may be outside the function's domain; `unprobed` could not be examined."""


@dataclass(frozen=True)
class MutantOutcome:
    state: State
    task: Node
    witness: str = ""
    """Where the fault shows."""


@dataclass(frozen=True)
class MutantRunner:
    base: Grading
    baseline: Run
    """The reference's own run, with the same seed."""
    noticeable: float

    def cost(self, leaf: Node) -> float:
        """Tasks share an experiment's time, so it is that of the slowest that reads it."""
        name = getattr(leaf.task.check, "experiment", None)
        peers = [each for each in self.base.folder.tree.leaves if getattr(each.task.check, "experiment", 0) == name]
        return max(self.baseline.tasks[each.id].seconds for each in [leaf, *peers])

    def patience(self, leaves: tuple[Node, ...]) -> float:
        """A fault can make a loop endless, which need not be waited out."""
        return 10 + 3 * max(map(self.cost, leaves))


def fate_of(court: MutantRunner, trial: PlannedMutant) -> MutantOutcome:
    files = {trial.mutant.file.removeprefix("reference/"): trial.mutant.source()}
    tasks = sorted(trial.tasks, key=court.cost)
    with runner.submitting(court.base, files, over_reference=True, seconds=court.patience(trial.tasks)) as grading:
        if isinstance(tasks[0].task.check, Result):
            return _among_results(court, grading, tasks, trial.tasks)
        if any(_catches(grading, leaf) for leaf in tasks):
            return MutantOutcome("caught", trial.tasks[0])
        return _probed(court, grading, trial.tasks)


def _catches(grading: Grading, leaf: Node) -> bool:
    result = grade(grading, leaf)
    if result.status == "error":
        raise GraderError(f'"{leaf.id}" could not be graded: {result.reason}')
    return result.status != "passed"


def _probed(court: MutantRunner, grading: Grading, tasks: tuple[Node, ...]) -> MutantOutcome:
    functions = [(leaf, leaf.task.check) for leaf in tasks if isinstance(leaf.task.check, Function)]
    for far in (False, True):
        for leaf, check in functions:
            if witness := _difference(court, grading, leaf, check, far):
                return MutantOutcome("doubtful" if far else "survived", leaf, witness)
    return MutantOutcome("unchanged" if functions else "unprobed", tasks[0])


def _difference(court: MutantRunner, grading: Grading, leaf: Node, check: Function, far: bool) -> str | None:
    seconds = court.patience((leaf,))
    probes = court.base.once.get(("probes", leaf, far), lambda: _probes(court.base, check, far, seconds))
    with ExitStack() as stack:
        ask = asker(grading.submission, check, seconds, stack)
        for arguments, want in probes:
            try:
                differs = _differs(ask(arguments), want, check, court.noticeable)
            except Failure:
                differs = True
            if differs:
                return shorten(brief(plain(arguments)), 400, placeholder=" ...")
    return None


def _probes(base: Grading, check: Function, far: bool, seconds: float) -> list[tuple[Arguments, Any]]:
    draws = drawn(base, check, _PROBES)
    starts = [*(to_wire(case.args) for case in (*check.cases, *check.examples)[:4]), *draws[:2]]
    return answered(base, check, [*([] if far else draws), *moved(starts, _PROBES, far=far)], seconds)


def _differs(got: Any, want: Any, check: Function, noticeable: float) -> bool:
    size = max(map(abs, numbers(plain(want))), default=0)
    return bool(mismatch(got, want, check.tolerance) or mismatch(got, want, Band(abs=max(noticeable * size, 1e-6))))


def _among_results(
    court: MutantRunner, grading: Grading, cheapest: list[Node], in_order: tuple[Node, ...]
) -> MutantOutcome:
    changes: dict[Node, list[tuple[Measurement, float]]] = {}
    for leaf in cheapest:
        try:
            changes[leaf] = _changes(court, grading, leaf)
        except Failure:
            return MutantOutcome("caught", in_order[0])
        # Variants are dear, and a fault that moves no number at the paper's setting seldom moves one there.
        if changes[leaf] and _catches(grading, leaf):
            return MutantOutcome("caught", in_order[0])
    for leaf in in_order:
        for before, after in changes[leaf]:
            was = before.obtained or 0.0
            if abs(after - was) > max(court.noticeable * abs(was), 2 * (before.band or 0), 1e-9):
                return MutantOutcome("survived", leaf, f'"{before.name}" goes from {was:.4g} to {after:.4g}')
    return MutantOutcome("unchanged", in_order[0])


def _changes(court: MutantRunner, grading: Grading, leaf: Node) -> list[tuple[Measurement, float]]:
    check, changes = leaf.task.check, []
    assert isinstance(check, Result)
    experiment = grading.folder.graph.experiments[check.experiment]
    for before in court.baseline.tasks[leaf.id].measurements:
        found = submission_trial(grading, check.experiment, experiment.setting(before.point), check.seconds).numbers
        after = found.get(before.name, float("nan"))
        if before.band is not None and not abs(after - (before.reported or 0)) <= before.band:
            raise Failure("left the band")
        changes += [(before, after)] if after != before.obtained else []
    return changes
