"""Try one fault, and say what became of it."""

import ast
from dataclasses import dataclass
from typing import Literal

from graphgen.errors import GraderError
from graphgen.executor.experiment_runs import run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.leaf import grade
from graphgen.executor.settings import Setting
from graphgen.gates.dynamic import conditions, runner
from graphgen.gates.dynamic.runner import ReferenceRun
from graphgen.gates.dynamic.self_grading import cheapest_first
from graphgen.gates.framework import cache
from graphgen.gates.framework.policy import MutationPolicy
from graphgen.gates.mutation.plan import PlannedMutant
from graphgen.model.contracts import Result
from graphgen.model.results import Measurement
from graphgen.model.tree import Node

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
    baseline: ReferenceRun
    """The reference's own run, with the same seed."""
    policy: MutationPolicy

    def cost(self, leaf: Node) -> float:
        """Tasks share an experiment's time, so it is that of the slowest that reads it."""
        name = getattr(leaf.task.check, "experiment", None)
        peers = [each for each in self.base.folder.tree.leaves if getattr(each.task.check, "experiment", 0) == name]
        return max(self.baseline.tasks[each.id].seconds for each in [leaf, *peers] if each.scored)

    def patience(self, leaves: tuple[Node, ...]) -> float:
        """A fault can make a loop endless, which need not be waited out."""
        return self.policy.patience(max(map(self.cost, leaves)))


def outcome_of(mutants: MutantRunner, trial: PlannedMutant) -> MutantOutcome:
    """From the last time, unless the fault, the tasks that should catch it, or the code that they run has changed."""
    base, mutant, node = mutants.base, trial.mutant, trial.mutant.node
    place = [node.lineno, node.col_offset, node.end_lineno, node.end_col_offset]
    fault = [base.folder.digest_of([mutant.file]), place, ast.dump(mutant.replacement)]
    question = [
        "mutant",
        fault,
        [conditions.of_task(base, leaf) for leaf in trial.tasks],
        mutants.policy.model_dump_json(),
    ]

    def work() -> tuple[State, str, str]:
        outcome = _tried(mutants, trial)
        return outcome.state, outcome.task.id, outcome.witness

    state, task, witness = cache.cached(question, tuple[State, str, str], work)
    return MutantOutcome(state, base.folder.tree.by_id[task], witness)


def _tried(mutants: MutantRunner, trial: PlannedMutant) -> MutantOutcome:
    files = {trial.mutant.file.removeprefix("reference/"): trial.mutant.source()}
    tasks = sorted(trial.tasks, key=mutants.cost)
    with runner.submitting(mutants.base, files, over_reference=True, seconds=mutants.patience(trial.tasks)) as grading:
        if tasks[0].proves == "result":
            return _among_results(mutants, grading, tasks, trial.tasks)
        if any(_catches(grading, leaf) for leaf in tasks):
            return MutantOutcome("caught", trial.tasks[0])
        return _probed(mutants, grading, trial.tasks)


def _catches(grading: Grading, leaf: Node) -> bool:
    result = grade(grading, leaf)
    if result.status == "error":
        raise GraderError(f'"{leaf.id}" could not be graded: {result.reason}')
    return result.status != "passed"


def _probed(mutants: MutantRunner, grading: Grading, tasks: tuple[Node, ...]) -> MutantOutcome:
    checks, examined = [(leaf, leaf.task.check) for leaf in tasks if leaf.task.check], False
    for far in (False, True):
        for leaf, check in checks:
            if witness := check.probe(mutants.base, grading, far=far, policy=mutants.policy):
                return MutantOutcome("doubtful" if far else "survived", leaf, witness)
            examined = examined or witness is not None
    return MutantOutcome("unchanged" if examined else "unprobed", tasks[0])


def _among_results(
    mutants: MutantRunner, grading: Grading, cheapest: list[Node], in_order: tuple[Node, ...]
) -> MutantOutcome:
    changes: dict[Node, list[tuple[Measurement, float]]] = {}
    for leaf in cheapest:
        try:
            changes[leaf] = _changes(mutants, grading, leaf)
        except Failure:
            return MutantOutcome("caught", in_order[0])
        # Variants are dear, and a fault that moves no number at the paper's setting seldom moves one there.
        if changes[leaf] and _catches(grading, leaf):
            return MutantOutcome("caught", in_order[0])
    for leaf in in_order:
        for before, after in changes[leaf]:
            was = before.obtained or 0.0
            bands = mutants.policy.noticeable_bands * (before.band or 0)
            if abs(after - was) > max(mutants.policy.noticeable * abs(was), bands, 1e-9):
                return MutantOutcome("survived", leaf, f'"{before.name}" goes from {was:.4g} to {after:.4g}')
    return MutantOutcome("unchanged", in_order[0])


def _changes(mutants: MutantRunner, grading: Grading, leaf: Node) -> list[tuple[Measurement, float]]:
    check, changes = leaf.task.check, []
    assert isinstance(check, Result)
    measured = mutants.baseline.tasks[leaf.id].measurements
    for before in cheapest_first(mutants.base, check, measured):
        found = run_submission(grading, check.experiment, Setting(before.point), check.seconds).numbers
        after = found.get(before.name, float("nan"))
        if before.band is not None and not before.bound and not abs(after - (before.reported or 0)) <= before.band:
            raise Failure("left the band")
        changes += [(before, after)] if after != before.obtained else []
    return sorted(changes, key=lambda change: measured.index(change[0]))
