"""`variant`: a result matches the reference on settings that were drawn after submission."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import isfinite
from typing import Any

from graphgen.executor.evidence.agreement import tells_apart
from graphgen.executor.evidence.kind import EvidenceKind, Reading, outside
from graphgen.executor.experiment_runs import Numbers, run_reference, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, Screen
from graphgen.executor.settings import Setting, inputs_at
from graphgen.executor.values import brief, from_wire
from graphgen.model.contracts import Result
from graphgen.model.results import TaskResult

_MOST_DRAWS = 30
_PATIENCE = 3


@dataclass(frozen=True)
class Variant:
    setting: Setting
    drawn: dict[str, Any]
    expected: Numbers
    moved: frozenset[str]
    """The numbers that are no longer where a reciter would put them."""


def sample(grading: Grading, check: Result, readings: list[Reading]) -> Iterator[tuple[Reading, Variant]]:
    """The variants that this run puts to a result, drawn one by one."""
    count, screen, found = check.variant_count(grading.folder), Screen(), False
    for reading in readings:
        for variant in _variants(grading, check, reading, count, screen, _PATIENCE * 2 if found else _MOST_DRAWS):
            found = True
            yield reading, variant
    if not found:
        raise screen.exhausted(
            f'none of {_MOST_DRAWS} draws of `vary` in "{check.experiment}" took the reference further than twice the'
            " tolerance from the stated numbers; widen `vary`, or give this check `variants: 0`"
        )


def _by_variants(grading: Grading, check: Result, readings: list[Reading]) -> TaskResult:
    tried, waiting = 0, {id(reading): set(reading.centres) for reading in readings}
    for reading, variant in sample(grading, check, readings):
        if difference := _variant_difference(grading, check, reading, variant):
            drawn = ", ".join(f"{key}={brief(from_wire(value))}" for key, value in variant.drawn.items())
            where = "paper's" if _is_papers(grading, check) else "stated"
            reason = f"it matches at the {where} setting, but on a fresh one {difference[0]}"
            return TaskResult(status="unearned", reason=reason, detail=f"With {drawn}: {difference[1]}")
        tried += 1
        waiting[id(reading)] -= variant.moved
    unmoved = sorted(set[str]().union(*waiting.values()))
    return TaskResult(status="passed", facts={"variants": tried, **({"unmoved": unmoved} if unmoved else {})})


def _is_papers(grading: Grading, check: Result) -> bool:
    return grading.folder.graph.origin != "composed" and not check.scaled(grading.folder)


def _variants(
    grading: Grading, check: Result, reading: Reading, count: int, screen: Screen, most: int
) -> Iterator[Variant]:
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


def _screened(grading: Grading, check: Result, reading: Reading, index: int, screen: Screen) -> Variant | None:
    setting = replace(reading.setting, variant=index)
    if (inputs := inputs_at(grading, check.experiment, setting)) is None:
        return None
    recitable = reading.recitable()
    with screen.passing_over():
        numbers = run_reference(grading, check.experiment, setting, check.seconds).numbers
        expected = {name: numbers.get(name, float("nan")) for name in reading.centres}
        if not all(map(isfinite, expected.values())):
            raise Failure("gave no finite number for some name")
        moved = frozenset(
            name
            for name, value in expected.items()
            if abs(value - recitable[name])
            > 2 * max(reading.recited_width(name, recitable[name]), reading.variant_width(name, value))
        )
        if check.agree and tells_apart(grading, check, reading.setting, setting):
            moved = frozenset(expected)
        return Variant(setting, inputs.drawn, expected, moved)
    return None


def _variant_difference(grading: Grading, check: Result, reading: Reading, variant: Variant) -> tuple[str, str] | None:
    """What is safe to say about the difference, and the rest."""
    try:
        numbers = run_submission(grading, check.experiment, variant.setting, check.seconds).numbers
    except Failure as failure:
        return f"it {failure.reason}", failure.detail
    widths = {name: reading.variant_width(name, value) for name, value in variant.expected.items()}
    wrong = outside(numbers, variant.expected, widths)
    lines = (f"{n} is {numbers.get(n)}; the reference has {variant.expected[n]:.10g} ± {widths[n]:.3g}" for n in wrong)
    return (f"{wrong[0]} differs from the reference", "\n".join(lines)) if wrong else None


VARIANT = EvidenceKind(
    "variant",
    True,
    "Compared with the reference on settings drawn after submission.",
    lambda folder, check: bool(folder.reference and check.variant_count(folder)),
    _by_variants,
    "It disagrees with itself: seed it, average with `repeats`, or draw the data in `vary` and pass it in.",
)
