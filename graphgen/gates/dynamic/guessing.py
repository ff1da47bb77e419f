"""Variants that confirm nothing, and absolute bands that only the reference's numbers show to be vast."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from math import fsum, isclose, isfinite
from typing import Any

from graphgen.errors import GraderError
from graphgen.executor.evidence import evidence_for
from graphgen.executor.evidence.variant import VARIANT
from graphgen.executor.experiment_runs import Numbers, run_reference, run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting, inputs_at
from graphgen.gates.dynamic import runner, tampering
from graphgen.gates.framework.policy import FreeCreditPolicy
from graphgen.gates.framework.subject import Fault, Subject, error, over, warning
from graphgen.gates.static.cases import canonical
from graphgen.gates.static.solver_text import Given
from graphgen.model.contracts import Case, Result, Widths
from graphgen.model.experiments import Point
from graphgen.model.tolerance import band_for
from graphgen.model.tree import Node

_DRAW_DATA = "Let `vary` draw the data or the settings that the method works on, from a range of real numbers."


@dataclass(frozen=True)
class _Sample:
    setting: Setting
    arguments: dict[str, Any]
    drawn: dict[str, Any]
    numbers: Numbers


@dataclass(frozen=True)
class _Guess:
    how: str
    by_formula: list[_Sample]
    """The paper's setting and a variant, if a formula does it. An honest result may be that simple."""


def faults(subject: Subject, base: Grading, given: Given) -> Iterator[Fault]:
    results = subject.results
    varied = [(leaf, check) for leaf, check in results if evidence_for(subject.folder, check) is VARIANT]
    guessed, hollow = dict[Node, _Guess](), list[Node]()
    # A reference that fails is for `reference` to report.
    for leaf, check in results:
        with suppress(Failure, GraderError, KeyError):
            yield from _vast_bands(subject, base, leaf, check)
    # Right numbers are not enough for a result whose outputs must agree.
    for leaf, check in (pair for pair in varied if not pair[1].agree):
        with suppress(Failure, GraderError, KeyError):
            if guess := _guess(base, check, given, subject.policy.free_credit):
                guessed[leaf] = guess
                hollow += (
                    [] if guess.by_formula and _reaches_a_method(subject, base, check, guess.by_formula) else [leaf]
                )
    allowed = subject.policy.free_credit.most_guessed * fsum(leaf.weight for leaf, _ in varied)
    too_many = over(fsum(leaf.weight for leaf in hollow), allowed)
    for leaf, guess in guessed.items():
        report = error if too_many and leaf in hollow else warning
        yield report(leaf, ("check", "experiment"), f'the variants of "{leaf.id}" {guess.how}', _DRAW_DATA)


def _at_paper(base: Grading, check: Result, point: Point) -> _Sample:
    setting = Setting(point)
    return _Sample(
        setting,
        check.run_by(base.folder).setting(point),
        {},
        run_reference(base, check.experiment, setting, check.seconds).numbers,
    )


def _variants(
    base: Grading, check: Result, paper: _Sample, widths: Widths, policy: FreeCreditPolicy
) -> Iterator[_Sample]:
    """Those that move some number. They are the ones that a run with this seed draws, so the first few cost nothing."""
    for index in range(policy.most_variant_draws):
        setting = replace(paper.setting, variant=index)
        if (inputs := inputs_at(base, check.experiment, setting)) is None:
            continue
        try:
            found = run_reference(base, check.experiment, setting, check.seconds).numbers
        except Failure as failure:
            if failure.timed_out:
                raise
            continue
        moved = (
            abs(found[name] - paper.numbers[name]) > policy.moved_bands * width(found[name])
            for name, width in widths.items()
        )
        if all(isfinite(found.get(name, float("nan"))) for name in widths) and any(moved):
            yield _Sample(setting, inputs.arguments[check.experiment], inputs.drawn, found)


def _guess(base: Grading, check: Result, given: Given, policy: FreeCreditPolicy) -> _Guess | None:
    """How every variant of a task can be answered with no work, if it can."""
    guesses = []
    for point in base.folder.graph.experiments[check.experiment].points(check.at):
        paper, widths = _at_paper(base, check, point), check.widths(base.folder, point)
        variants = _variants(base, check, paper, widths, policy)
        if not (seen := list(islice(variants, 2))):
            continue
        if not _explained(paper, seen, widths, given, policy, final=False):
            return None
        seen += islice(variants, policy.variants - 2)
        if len(seen) < policy.variants or not (guess := _explained(paper, seen, widths, given, policy, final=True)):
            return None
        guesses.append(guess)
    return next((guess for guess in guesses if guess.by_formula), guesses[0] if guesses else None)


def _explained(
    paper: _Sample, seen: list[_Sample], widths: Widths, given: Given, policy: FreeCreditPolicy, *, final: bool
) -> _Guess | None:
    recited = "can be answered from the numbers of the stated setting"
    moving = [
        name for name, width in widths.items() if not _is_constant(paper, seen, name, width, policy.constant_within)
    ]
    if not moving:
        return _Guess(f"{recited} and constants: every draw gives the same, or next to nothing", [])
    cases = [Case(args=each.drawn, expect=[each.numbers[name] for name in widths]) for each in seen]
    if piece := given.answering(cases, [Case(expect=list(paper.numbers.values()))], loads=False):
        return _Guess(f"are answered in {piece.name}", [])
    if _move_as_one(paper, seen) or all(_is_linear([paper, *seen], name, 3 if final else 2) for name in moving):
        return _Guess(f"{recited}: `vary` only shifts or scales them", [paper, seen[0]])
    return None


def _is_constant(
    paper: _Sample, seen: list[_Sample], name: str, width: Callable[[float], float], within: float
) -> bool:
    values = [each.numbers[name] for each in seen]
    near = any(all(abs(value - guess) <= width(value) for value in values) for guess in (paper.numbers[name], 0))
    return near or all(abs(value - values[0]) <= min(width(value), within * abs(value)) for value in values)


def _is_linear(samples: list[_Sample], name: str, fewest: int) -> bool:
    """Whether a number is a straight line in one drawn parameter, which takes `fewest` values or more."""
    for key in samples[-1].drawn:
        points: list[tuple[Any, float]] = [(each.arguments.get(key), each.numbers[name]) for each in samples]
        line = sorted((x, y) for x, y in points if type(x) in (int, float))
        if len(line) >= len(samples) - 1 and len({x for x, _ in line}) >= fewest:
            (x0, y0), (x1, y1) = line[0], line[-1]
            if all(abs(y - y0 - (y1 - y0) * (x - x0) / (x1 - x0)) < 1e-7 * abs(y1 - y0) for x, y in line):
                return True
    return False


def _move_as_one(paper: _Sample, seen: list[_Sample]) -> bool:
    """Whether all that an experiment returns gains one amount or one factor. Two numbers may be one in two units."""

    def as_one(sample: _Sample) -> bool:
        pairs = [(old, new) for name, old in paper.numbers.items() if (new := sample.numbers.get(name, old)) != old]
        changes = [new - old for old, new in pairs], [new / old if old else float("nan") for old, new in pairs]
        alike = any(all(isclose(change, each[0], rel_tol=1e-7) for change in each) for each in changes)
        return alike and len({canonical(abs(old)) for old, _ in pairs}) >= 3

    return all(map(as_one, seen))


def _reaches_a_method(subject: Subject, base: Grading, check: Result, samples: list[_Sample]) -> bool:
    """Whether the tested functions get other arguments on a variant. Where that cannot be seen, they may."""
    call = base.folder.graph.experiments[check.experiment].call
    tested = [each.tested(base.folder) for leaf, each in subject.checked if leaf.proves == "behaviour"]
    wrappers = {symbol: "watched" for symbols in tested for symbol in symbols if symbol != call}
    if (
        not call
        or check.run_by(base.folder).scorer
        or not (files := tampering.wrapped(base.folder, wrappers | {call: "fingerprinted"}))
    ):
        return True
    with runner.submitting(base, files, over_reference=True) as grading:
        trials = [run_submission(grading, check.experiment, each.setting, check.seconds) for each in samples]
    return trials[0].numbers != trials[1].numbers


def _vast_bands(subject: Subject, base: Grading, leaf: Node, check: Result) -> Iterator[Fault]:
    """A band around the paper's number is judged by it. Other results have no printed number to tell the scale."""
    if (check.targets(base.folder) and not check.scaled(base.folder)) or not base.folder.reference_runs(
        check.experiment
    ):
        return
    names = list(dict.fromkeys(check.reads()))
    stated = {"variant_tolerance": check.variant_tolerance, "tolerance": getattr(check, "tolerance", None)}
    bands = [(key, name, band.abs) for key in stated for name in names if (band := band_for(stated[key], name))]
    harmless = max(1e-6, check.ordering()[1])
    if not (bands := [each for each in bands if each[2] > harmless]):
        return
    points = base.folder.graph.experiments[check.experiment].points(check.at)
    values = {name: [abs(_at_paper(base, check, point).numbers[name]) for point in points] for name in names}
    for key, name, width in bands:
        size, counts = max(values[name]), all(value % 1 == 0 for value in values[name])
        policy = subject.policy.tolerance
        widest = max(policy.widest_result * size, policy.of_median * max(map(max, values.values())), counts)
        if width > widest:
            message = f'the `{key}` of "{leaf.id}" is ±{width:.3g} for "{name}", and the reference gives {size:.3g}'
            yield error(leaf, ("check", key), message, f"Narrow it to `abs: {widest:.3g}` or less.")
            return
