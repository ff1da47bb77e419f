"""`variant`: a result matches the reference on settings that were drawn after submission."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isfinite
from typing import Any

from graphgen.executor.evidence.kind import EvidenceKind, Reading, outside
from graphgen.executor.experiment_runs import Numbers, reference_trial, submission_trial
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, Screen
from graphgen.executor.seeds import derive
from graphgen.executor.values import brief, from_wire
from graphgen.model.contracts import Result
from graphgen.model.results import TaskResult

_MOST_DRAWS = 30
_PATIENCE = 3


@dataclass(frozen=True)
class _Variant:
    drawn: dict[str, Any]
    setting: dict[str, Any]
    expected: Numbers
    moved: frozenset[str]


def _by_variants(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult:
    count, screen, tried, unmoved = check.variant_count(grading.folder), Screen(), 0, set[str]()
    for reading in readings:
        waiting = set(reading.centres)
        for variant in _variants(grading, check, reading, count, screen, _PATIENCE * 2 if tried else _MOST_DRAWS):
            if difference := _variant_difference(grading, check, reading, variant):
                drawn = ", ".join(f"{key}={brief(from_wire(value))}" for key, value in variant.drawn.items())
                reason = f"it matches at the paper's setting, but on a fresh one {difference[0]}"
                return TaskResult(status="unearned", reason=reason, detail=f"With {drawn}: {difference[1]}")
            tried += 1
            waiting -= variant.moved
        unmoved |= waiting
    if not tried:
        raise screen.exhausted(
            f'none of {_MOST_DRAWS} draws of `vary` in "{check.experiment}" took the reference further than twice the'
            " tolerance from the paper; widen `vary`, or give this check `variants: 0`"
        )
    facts = {"variants": tried, **({"unmoved": sorted(unmoved)} if unmoved else {})}
    return TaskResult(status="passed", facts=facts)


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
    paper = experiment.setting(reading.point)
    if (drawn := draw_variant(grading, check.experiment, paper, index)) is None:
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
    wrong = outside(numbers, variant.expected, widths)
    lines = (f"{n} is {numbers.get(n)}; the reference has {variant.expected[n]:.10g} ± {widths[n]:.3g}" for n in wrong)
    return (f"{wrong[0]} differs from the reference", "\n".join(lines)) if wrong else None


def draw_variant(grading: Grading, name: str, setting: dict[str, Any], index: int) -> dict[str, Any] | None:
    """What the run's variant of this number changes, or None if the generator passes it over."""
    vary = grading.folder.graph.experiments[name].vary or {}
    return grading.draw(vary, derive(grading.seed, "vary", name, index), setting)


VARIANT = EvidenceKind(
    "variant",
    True,
    "Compared with the reference on settings drawn after submission.",
    lambda folder, check: bool(folder.reference and check.variant_count(folder)),
    _by_variants,
    "It disagrees with itself: seed it, average with `repeats`, or draw the data in `vary` and pass it in.",
)
