"""The built-in ways to pass a result without doing its work."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy

from graphgen.executor.evidence import evidence_for
from graphgen.executor.evidence.variant import VARIANT
from graphgen.executor.experiment_runs import ExperimentRun, run_returning
from graphgen.executor.grading import Grading
from graphgen.executor.inside.wire import encode
from graphgen.executor.settings import Setting
from graphgen.executor.values import from_wire
from graphgen.gates.discrimination.formulas import Fit, best_fits
from graphgen.gates.discrimination.overlays import answerable
from graphgen.gates.discrimination.showing import Change, Showing, change_in, leaving_unchanged, reference_of, show
from graphgen.gates.discrimination.variants import at_each_seed, drawn_numbers, passed_sizes, reciting
from graphgen.gates.framework.subject import Subject
from graphgen.model.contracts import Result
from graphgen.model.tree import Node

_DURATION = re.compile(r"(epochs?|steps|iters?|iterations?|rounds|updates|episodes)$", re.IGNORECASE)


def guessed(subject: Subject, base: Grading) -> dict[str, dict[Node, Showing]]:
    """By guesser. A result with no variants is weak already, and `free-credit` recites it."""
    found, gradings, varied = dict[str, dict[Node, Showing]](), at_each_seed(subject, base), _varied(subject)
    for index, (leaf, check) in enumerate(varied, 1):
        subject.progress(f"discrimination: guessing {leaf.id} ({index} of {len(varied)})")
        for name, showing in [*_by_arithmetic(subject, gradings, leaf, check), *_by_predictions(base, leaf, check)]:
            found.setdefault(name, {})[leaf] = showing
    return found | _under_trained(base, varied, subject.policy.discrimination.under_trained)


def _varied(subject: Subject) -> list[tuple[Node, Result]]:
    return [(leaf, check) for leaf, check in answerable(subject) if evidence_for(subject.folder, check) is VARIANT]


def _fits(subject: Subject, gradings: list[Grading], leaf: Node, check: Result) -> dict[str, dict[str, Fit]]:
    drawn = drawn_numbers(gradings, leaf, check)
    return {name: best_fits(numbers, subject.policy.discrimination) for name, numbers in drawn.items()}


def _by_arithmetic(
    subject: Subject, gradings: list[Grading], leaf: Node, check: Result
) -> Iterator[tuple[str, Showing]]:
    """Each number may have a formula of its own. A scorer is no bar: memorised labels can be aimed at any score."""
    if not (fits := _fits(subject, gradings, leaf, check)):
        return
    outputs = _shipped_outputs(gradings[0], leaf, check)
    for family in ("constant", "formula"):
        name, worst = max(((name, each[family]) for name, each in fits.items()), key=lambda pair: pair[1].distance)
        passes = worst.distance <= 1 and outputs.status == "passed"
        how = f'giving "{name}" as {worst.formula}'
        yield family, Showing("passed" if passes else "failed", worst.distance, outputs.disagreement, how)


def _shipped_outputs(grading: Grading, leaf: Node, check: Result) -> Showing:
    """Whether `agree` lets the right numbers through when they come with the stated setting's outputs."""
    right = reference_of(grading, check)

    def run(setting: Setting) -> ExperimentRun:
        return replace(right(setting), outputs=right(replace(setting, variant=None)).outputs)

    return show(grading, leaf, check, reciting(grading, check, run))[0] if check.agree else Showing("passed")


def _by_predictions(grading: Grading, leaf: Node, check: Result) -> Iterator[tuple[str, Showing]]:
    right = reference_of(grading, check)

    def run(setting: Setting, *, constant: bool) -> ExperimentRun:
        returned = right(replace(setting, variant=None)).returned
        if constant:
            returned = [encode(_constant(from_wire(returned[0]), right(setting).outline))] * len(returned)
        return run_returning(grading, check.experiment, setting, returned, right(setting).outline)

    for name in ("constant-predictions", "shipped-predictions") if check.run_by(grading.folder).scorer else ():
        predicting = partial(run, constant=name == "constant-predictions")
        showing = show(grading, leaf, check, reciting(grading, check, predicting))[0]
        yield name, replace(showing, status="passed" if showing.status == "passed" else "failed")


def _constant(value: Any, outline: Any) -> Any:
    """The commonest label or the mean, for every example of a variant."""
    if outline is None or ("keys" in outline) != isinstance(value, dict):
        return value
    if isinstance(value, dict):
        return {key: _constant(part, outline["keys"].get(key)) for key, part in value.items()}
    try:
        array = numpy.asarray(value)
        common = array.mean(axis=0) if array.dtype.kind in "fc" else Counter(array.flat).most_common(1)[0][0]
        shape = [size or own for size, own in zip(outline["shape"], array.shape, strict=True)]
        return numpy.broadcast_to(common, shape).copy()
    except (ValueError, TypeError, IndexError):
        return value


def _under_trained(base: Grading, results: list[tuple[Node, Result]], share: float) -> dict[str, dict[Node, Showing]]:
    tried = dict[str, dict[Node, tuple[Showing, Change]]]()
    for leaf, check in results:
        sizes = passed_sizes(base, check, Setting(check.points(base.folder)[0]))
        for key in (key for key, size in sizes.items() if type(size) is int and size > 1 and _is_duration(key)):
            showing, runs = show(base, leaf, check, partial(_cut_short, base, check, key, share))
            change = change_in(base, check, runs)
            # Without a scorer, what is returned may differ only in the last bits, or by a count of the steps taken.
            change = change if check.run_by(base.folder).scorer else Change(change.read, change.read)
            how = f"with {share:.0%} of the {key}"
            tried.setdefault(f"under-trained ({key})", {})[leaf] = replace(showing, reason=how), change
    return {name: leaving_unchanged(showings) for name, showings in tried.items()}


def _is_duration(key: str) -> bool:
    return "." not in key and bool(_DURATION.search(key))


def _cut_short(grading: Grading, check: Result, key: str, share: float, setting: Setting) -> ExperimentRun:
    whole = passed_sizes(grading, check, setting).get(key)
    changes = {key: max(1, round(share * whole))} if whole else {}
    return reference_of(grading, check)(replace(setting, changes=changes))
