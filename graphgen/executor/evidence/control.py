"""`control`: the numbers do what they must when the experiment is changed in ways whose effect is known."""

from graphgen.executor.controls import effects
from graphgen.executor.controls.replay import replay
from graphgen.executor.controls.runs import ControlFailure, ControlledRuns
from graphgen.executor.evidence.kind import EvidenceKind, Reading
from graphgen.executor.grading import Grading
from graphgen.model.contracts import Result
from graphgen.model.controls import CompareControl, Control, WorsenControl
from graphgen.model.folder import GraphFolder
from graphgen.model.results import TaskResult


def uncontrolled(folder: GraphFolder, check: Result) -> list[str]:
    """The numbers that it reads and that no control names."""
    named = {name for control in check.run_by(folder).controls for name in control.names}
    return [name for name in check.reads() if name not in named]


def _by_controls(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult:
    controls = [each for each in check.run_by(grading.folder).controls if set(each.names) & set(check.reads())]
    try:
        for reading in readings:
            runs = ControlledRuns(grading, check, reading.setting)
            effects.fresh_seeds(runs, check.reads())
            for control in controls:
                _test(runs, control)
            for part in dict.fromkeys(part for control in controls for part in control.parts):
                replay(runs, part)
    except ControlFailure as failure:
        return TaskResult(status="unearned", reason=failure.reason, detail=failure.detail)
    return TaskResult(status="passed", facts={"controls": len(controls)})


def _test(runs: ControlledRuns, control: Control) -> None:
    if isinstance(control, CompareControl):
        effects.exchanged(runs, control)
    elif isinstance(control, WorsenControl):
        effects.worsened(runs, control)
    else:
        effects.planted(runs, control)


# It is not confirmed, since code that tells the parts apart by their answers can still favour one of them.
CONTROL = EvidenceKind(
    "control",
    False,
    "It did what it must under controls: changes whose effect is known. Weak: a determined fabricator passes.",
    lambda folder, check: bool(check.run_by(folder).controls) and not uncontrolled(folder, check),
    _by_controls,
    "Treat the compared parts alike and seed everything, or worsen by more, so that the effect exceeds the noise.",
)
