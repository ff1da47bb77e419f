"""A result that names no `uses` must still come from a method that it needs, or the reference may be reciting."""

import ast
from collections.abc import Iterator

from graphgen.executor.experiment_calls import KnockoutFailure
from graphgen.executor.experiment_runs import run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting
from graphgen.gates.dynamic import runner
from graphgen.gates.dynamic.runner import ReferenceRun
from graphgen.gates.dynamic.self_grading import cheapest_first
from graphgen.gates.framework.subject import Fault, Subject, error, listed
from graphgen.gates.static import reach
from graphgen.model.contracts import Result
from graphgen.model.edges import prerequisites
from graphgen.model.results import Measurement
from graphgen.model.tree import Node

Measured = tuple[Measurement, ...]

# A tuple is left whole: it is most often unpacked, and the crash would pass for a dependence.
_CUT = """

def {name}(*args, _whole={name}, **keywords):
    value = _whole(*args, **keywords)
    if isinstance(value, (list, set, frozenset, dict)):
        return type(value)(list(value.items() if isinstance(value, dict) else value)[1:])
    return value[1:] if getattr(value, "ndim", 0) else value
"""


def unearned(subject: Subject, baseline: ReferenceRun) -> Iterator[Fault]:
    results = [
        (leaf, check)
        for leaf, check in subject.results
        if not check.uses and leaf.category != "data"
        if baseline.tasks[leaf.id].status == "passed" and check.tested(subject.folder)
    ]
    if not results:
        return
    units = reach.units_of(subject.folder.path)
    patience = subject.policy.mutation.patience(max(each.seconds for each in baseline.tasks.values()))
    with runner.grading(subject) as base, runner.submitting(base, {}, over_reference=True, seconds=patience) as grading:
        for leaf, check in results:
            methods = _methods(subject, leaf)
            measured = tuple(cheapest_first(base, check, baseline.tasks[leaf.id].measurements)) if methods else ()
            if methods and not _depends(grading, units, check, measured, methods):
                message = f'the reference\'s numbers for "{leaf.id}" stay the same with {listed(methods)} knocked out'
                fix = "Compute them by calling the methods that it needs, or let it need the methods that it calls."
                yield error(leaf, ("check",), message, fix)


def _depends(grading: Grading, units: reach.Units, check: Result, measured: Measured, methods: list[str]) -> bool:
    called = reach.reached(units, [u for call in check.tested(grading.folder) for u in reach.defining(units, call)])
    likely = {name: unit for name in methods for unit in reach.defining(units, name) if unit in called}
    # Noise cannot be put into an object's methods through its class, so being called must do for a class.
    if any(isinstance(unit.statement, ast.ClassDef) for unit in likely.values()):
        return True
    # Those that it evidently calls go first, since each try is a run of the experiment.
    if any(_moves(grading, check, measured, name) for name in dict.fromkeys([*likely, *methods])):
        return True
    return any(_counts(grading, check, measured, unit) for unit in likely.values())


def _counts(base: Grading, check: Result, measured: Measured, unit: reach.Unit) -> bool:
    """Noise keeps a container's length, which is all that some results read. So the containers are cut short."""
    if not isinstance(unit.statement, ast.FunctionDef):
        return False
    files = {unit.file.removeprefix("reference/"): ast.unparse(unit.tree) + _CUT.format(name=unit.statement.name)}
    with runner.submitting(base, files, over_reference=True, seconds=base.options.seconds) as grading:
        return _moves(grading, check, measured, None)


def _methods(subject: Subject, leaf: Node) -> list[str]:
    before = prerequisites(subject.folder.tree, leaf)
    checks = (each.task.check for each in before if each.proves == "behaviour" and each.category == "method")
    return sorted({name for check in checks if check for name in check.tested(subject.folder)})


def _moves(grading: Grading, check: Result, measured: Measured, symbol: str | None) -> bool:
    for before in measured:
        try:
            trial = run_submission(grading, check.experiment, Setting(before.point), check.seconds, symbol)
        except Failure as failure:
            return not isinstance(failure, KnockoutFailure)
        if trial.numbers.get(before.name) != before.obtained:
            return True
    return False
