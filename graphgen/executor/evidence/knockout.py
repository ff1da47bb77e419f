"""`knockout`: a result stops matching when a function that it `uses` returns noise."""

from graphgen.executor.evidence.kind import EvidenceKind, Reading, outside
from graphgen.executor.experiment_calls import KnockoutFailure
from graphgen.executor.experiment_runs import run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.model.contracts import Result
from graphgen.model.results import TaskResult


def _by_knockouts(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult:
    cheapest = sorted(readings, key=lambda reading: reading.trial.seconds)
    for symbol in check.uses:
        try:
            if any(_moves(grading, check, reading, symbol) for reading in cheapest):
                continue
            reason = f"it still matches when {symbol} returns noise, so it does not come from that function"
        except KnockoutFailure as failure:
            reason = failure.explained(f"it must come from {symbol}, and finding that")
        return TaskResult(status="unearned", reason=reason)
    return TaskResult(status="passed")


def _moves(grading: Grading, check: Result, reading: Reading, symbol: str) -> bool:
    experiment = grading.folder.graph.experiments[check.experiment]
    # Noise can keep a loop from ever converging, which counts as moving; the full time limit need not be waited out.
    seconds = min(grading.seconds(check.seconds, experiment.seconds), round(10 + 5 * reading.trial.seconds))
    try:
        trial = run_submission(grading, check.experiment, reading.setting, seconds, symbol)
    except KnockoutFailure:
        raise
    except Failure:
        return True
    return bool(outside(trial.numbers, reading.centres, reading.widths))


KNOCKOUT = EvidenceKind(
    "knockout",
    False,
    "Tested by replacing the method's output with noise. Weak: a clever reciter passes.",
    lambda folder, check: bool(check.uses and check.run_by(folder).call),
    _by_knockouts,
    "Compute the result by calling each function in `uses`, or list only those that it depends on.",
)
