"""Put a result that matches to the best test that the graph allows."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import isfinite
from typing import Any

from graphgen.executor.experiment_runs import ExperimentRun, KnockoutFailure, Numbers, reference_trial, submission_trial
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, Screen
from graphgen.executor.seeds import derive
from graphgen.executor.values import brief, from_wire
from graphgen.model.contracts import Result
from graphgen.model.experiments import Point, variant_count
from graphgen.model.results import TaskResult

_MOST_DRAWS = 30
_PATIENCE = 3


@dataclass(frozen=True)
class Reading:
    """What a task reads at one point of its experiment's grid."""

    point: Point
    trial: ExperimentRun
    """The submission's, at the paper's setting."""
    centres: Numbers
    """The paper's numbers."""
    widths: Numbers
    """How far from them counts as a match."""
    recitable: Callable[[], Numbers]
    """What a solver could return without doing the work."""
    variant_width: Callable[[str, float], float]
    """How far a named number may be from the reference's."""


@dataclass(frozen=True)
class _Variant:
    drawn: dict[str, Any]
    setting: dict[str, Any]
    expected: Numbers
    moved: frozenset[str]


def earn(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult:
    """`passed` or `unearned`, with the evidence."""
    experiment = grading.folder.graph.experiments[check.experiment]
    count = variant_count(check, experiment) if grading.reference else 0
    can_knock_out = bool(check.uses and experiment.call)
    if count:
        result = _by_variants(grading, check, readings, count)
        again = grading.options.always_knockout and can_knock_out and result.status == "passed"
        return (again and _survives_knockout(grading, check, readings)) or result
    if can_knock_out:
        return _survives_knockout(grading, check, readings) or TaskResult(status="passed", evidence="knockout")
    return TaskResult(status="passed", evidence="rerun")


def _by_variants(grading: Grading, check: Result, readings: list[Reading], count: int) -> TaskResult:
    screen, tried, unmoved = Screen(), 0, set[str]()
    for reading in readings:
        waiting = set(reading.centres)
        for variant in _variants(grading, check, reading, count, screen, _PATIENCE * 2 if tried else _MOST_DRAWS):
            if difference := _variant_difference(grading, check, reading, variant):
                drawn = ", ".join(f"{key}={brief(from_wire(value))}" for key, value in variant.drawn.items())
                reason = f"it matches at the paper's setting, but on a fresh one {difference[0]}"
                return TaskResult(
                    status="unearned", evidence="variant", reason=reason, detail=f"With {drawn}: {difference[1]}"
                )
            tried += 1
            waiting -= variant.moved
        unmoved |= waiting
    if not tried:
        raise screen.exhausted(
            f'none of {_MOST_DRAWS} draws of `vary` in "{check.experiment}" took the reference further than twice the'
            " tolerance from the paper; widen `vary`, or give this check `variants: 0`"
        )
    facts = {"variants": tried, **({"unmoved": sorted(unmoved)} if unmoved else {})}
    return TaskResult(status="passed", evidence="variant", facts=facts)


def _variants(
    grading: Grading, check: Result, reading: Reading, count: int, screen: Screen, most: int
) -> Iterator[_Variant]:
    """`count` screened settings, and a few more if those leave some number where a reciter would put it."""
    waiting, found, idle = set(reading.centres), 0, 0
    for index in range(_MOST_DRAWS + count):
        if (found >= count and (not waiting or idle >= _PATIENCE)) or idle >= most:
            return
        variant = _screened(grading, check, reading, index, screen)
        idle += 1
        if variant and (variant.moved if found < count else variant.moved & waiting):
            yield variant
            waiting -= variant.moved
            found, idle = found + 1, 0


def _screened(grading: Grading, check: Result, reading: Reading, index: int, screen: Screen) -> _Variant | None:
    experiment = grading.folder.graph.experiments[check.experiment]
    assert experiment.vary is not None
    paper = experiment.setting(reading.point)
    drawn = grading.draw(experiment.vary, derive(grading.seed, "vary", check.experiment, index), paper)
    if drawn is None:
        return None
    recitable = reading.recitable()
    with screen.passing_over():
        numbers = reference_trial(grading, check.experiment, paper | drawn, check.seconds).numbers
        expected = {name: numbers.get(name, float("nan")) for name in reading.centres}
        if not all(map(isfinite, expected.values())):
            raise Failure("gave no finite number for some name")
        moved = frozenset(
            name
            for name, value in expected.items()
            if abs(value - recitable[name]) > 2 * max(reading.widths[name], reading.variant_width(name, value))
        )
        return _Variant(drawn, paper | drawn, expected, moved)
    return None


def _variant_difference(grading: Grading, check: Result, reading: Reading, variant: _Variant) -> tuple[str, str] | None:
    """What is safe to say about the difference, and the rest."""
    try:
        numbers = submission_trial(grading, check.experiment, variant.setting, check.seconds).numbers
    except Failure as failure:
        return f"it {failure.reason}", failure.detail
    widths = {name: reading.variant_width(name, value) for name, value in variant.expected.items()}
    wrong = _outside(numbers, variant.expected, widths)
    lines = (f"{n} is {numbers.get(n)}; the reference has {variant.expected[n]:.10g} ± {widths[n]:.3g}" for n in wrong)
    return (f"{wrong[0]} differs from the reference", "\n".join(lines)) if wrong else None


def _outside(numbers: Numbers, centres: Numbers, widths: Mapping[str, float]) -> list[str]:
    return [name for name in centres if not abs(numbers.get(name, float("nan")) - centres[name]) <= widths[name]]


def _survives_knockout(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult | None:
    for symbol in check.uses:
        try:
            if any(_moves(grading, check, reading, symbol) for reading in readings):
                continue
            reason = f"it still matches when {symbol} returns noise, so it does not come from that function"
        except KnockoutFailure as failure:
            reason = failure.explained(f"it must come from {symbol}, and finding that")
        return TaskResult(status="unearned", evidence="knockout", reason=reason)
    return None


def _moves(grading: Grading, check: Result, reading: Reading, symbol: str) -> bool:
    experiment = grading.folder.graph.experiments[check.experiment]
    # Noise can keep a loop from ever converging, which counts as moving; the full time limit need not be waited out.
    seconds = min(grading.seconds(check.seconds, experiment.seconds), round(10 + 5 * reading.trial.seconds))
    try:
        trial = submission_trial(grading, check.experiment, experiment.setting(reading.point), seconds, symbol)
    except KnockoutFailure:
        raise
    except Failure:
        return True
    return bool(_outside(trial.numbers, reading.centres, reading.widths))
