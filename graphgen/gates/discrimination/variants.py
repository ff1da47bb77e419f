"""The variants that runs with the audit's seeds put to a result, as numbers for formulas to guess."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import Any

from graphgen.executor.experiment_runs import ExperimentRun
from graphgen.executor.grading import Grading
from graphgen.executor.settings import Setting, calls_of, inputs_at
from graphgen.gates.discrimination.formulas import DrawnNumber
from graphgen.gates.discrimination.showing import Runner, reference_of, show
from graphgen.gates.framework.subject import Subject
from graphgen.model.contracts import Result
from graphgen.model.tree import Node


def at_each_seed(subject: Subject, base: Grading) -> list[Grading]:
    """Those of the `reference` gate, whose answers are in the cache by now."""
    later = range(base.seed + 1, base.seed + subject.policy.reference.seeds)
    return [base, *map(base.with_seed, later)]


def reciting(grading: Grading, check: Result, on_variants: Runner) -> Runner:
    """The stated setting is public, so a guesser is granted it: the paper's numbers, and else the reference's."""
    claims = grading.folder.claims
    printed = [target for target in check.targets(grading.folder) if not (target.held or target.bound(claims))]

    def run(setting: Setting) -> ExperimentRun:
        if setting.variant is not None:
            return on_variants(setting)
        numbers = {each.name: each.reported(claims) or 0.0 for each in printed if each.point == setting.point}
        stated = reference_of(grading, check)(setting)
        return replace(stated, samples=[sample | numbers for sample in stated.samples])

    return run


def drawn_numbers(gradings: list[Grading], leaf: Node, check: Result) -> dict[str, list[DrawnNumber]]:
    """By name."""
    drawn = defaultdict[str, list[DrawnNumber]](list)
    for grading in gradings:
        runner = reciting(grading, check, reference_of(grading, check))
        for setting, run in show(grading, leaf, check, runner)[1]:
            if setting.variant is None:
                continue
            stated = replace(setting, variant=None)
            before, after = (passed_sizes(grading, check, each) for each in (stated, setting))
            ratios = {
                key: after[key] / size for key, size in before.items() if size and 0 < after.get(key, 0) / size < inf
            }
            recited, right = runner(stated).numbers, run.numbers
            for name, width in check.widths(grading.folder, setting.point).items():
                number = DrawnNumber(
                    grading.seed, repr(setting.point), ratios, recited[name], right[name], width(right[name])
                )
                drawn[name].append(number)
    return drawn


def passed_sizes(grading: Grading, check: Result, setting: Setting) -> dict[str, float]:
    """The numbers that a submission is passed, here or in an earlier experiment, and the sizes of its data."""
    inputs = inputs_at(grading, check.experiment, setting)
    calls = [calls_of(grading, name, each, setting)[0] for name, each in inputs.arguments.items()] if inputs else []
    return {name: size for call in calls for key in call if key != "seed" for name, size in _sizes(key, call[key])}


def _sizes(name: str, value: Any) -> Iterator[tuple[str, float]]:
    if type(value) in (int, float):
        yield name, value
    elif isinstance(value, list):
        yield f"len({name})", len(value)
    elif isinstance(value, dict) and any(key.startswith("$") for key in value):
        yield from ((f"{name}.shape[{axis}]", size) for axis, size in enumerate(value.get("shape", ())))
        yield from (
            size for key in value if isinstance(value[key], list) and key[0] == "$" for size in _sizes(name, value[key])
        )
    elif isinstance(value, dict):
        yield from (size for key, part in value.items() for size in _sizes(f"{name}.{key}", part))
