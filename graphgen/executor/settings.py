"""The arguments of an experiment at one setting: as stated, as given by the graph's code, and as drawn for a variant.

Experiments that follow one another share their seeds and draws, so that one training serves all that read it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from graphgen.errors import GraderError
from graphgen.executor.grading import Grading
from graphgen.executor.seeds import derive, digest_of
from graphgen.executor.values import to_wire
from graphgen.model.contracts import Result
from graphgen.model.draws import Generator
from graphgen.model.experiments import Experiment, Point, chain

Arguments = dict[str, Any]
"""Wire data by name, the withheld keys among it."""


@dataclass(frozen=True)
class Setting:
    point: Point = field(default_factory=dict)
    variant: int | None = None
    """Which of the run's draws of `vary`. None for the stated setting."""
    changes: Mapping[str, Any] = field(default_factory=dict)
    """Parameters that are set last, over all else."""
    full: bool = False
    seeds: tuple[int, ...] = ()
    """In place of the experiment's own."""
    parts: Mapping[str, Any] = field(default_factory=dict)
    """For a control: how each of these functions is changed. `inside.controls` has the forms."""


@dataclass(frozen=True)
class Inputs:
    arguments: dict[str, Arguments]
    """For the experiment, last, and those that it comes after."""
    drawn: Arguments
    """What the variant changed."""

    @cached_property
    def digests(self) -> dict[str, Arguments]:
        """`arguments` with a digest for each value. A data set is dear to hash, and many calls are keyed by it."""
        return {name: {key: digest_of(value) for key, value in each.items()} for name, each in self.arguments.items()}


def inputs_at(grading: Grading, name: str, setting: Setting) -> Inputs | None:
    """None if a generator passes this variant over."""
    key = digest_of(
        "inputs", grading.seed, name, to_wire([setting.point, setting.variant, setting.changes, setting.full])
    )
    return grading.lasting.get(key, lambda: _inputs(grading, name, setting))


def _inputs(grading: Grading, name: str, setting: Setting) -> Inputs | None:
    experiments = grading.folder.graph.experiments
    stated = {each: _stated(experiments[each], setting, own=each == name) for each in chain(experiments, name)}
    own, drawn = dict[str, Arguments](), Arguments()
    for each, values in stated.items():
        if setting.variant is not None and (vary := experiments[each].vary):
            seed = derive(grading.seed, "vary", _first(grading, each), setting.variant)
            if (fresh := grading.draw(vary, seed, values | _given(grading, each, values))) is None:
                return None
            own[each] = fresh
            drawn |= fresh
    arguments, withheld = dict[str, Arguments](), Arguments()
    for each, values in stated.items():
        chosen = drawn | own.get(each, {}) | to_wire(dict(setting.changes))
        values = withheld | values | _given(grading, each, _updated(values, chosen))
        arguments[each] = _updated(values | own.get(each, {}), chosen)
        withheld = {key: value for key, value in arguments[each].items() if _is_withheld(experiments[each], key)}
    return Inputs(arguments, drawn)


def _stated(experiment: Experiment, setting: Setting, *, own: bool) -> Arguments:
    """An earlier experiment is run at the first point of its grid that agrees with the later one's."""
    point = setting.point
    if not own:
        points = experiment.points()
        point = next((each for each in points if _updated(dict(each), setting.point) == each), points[0])
    scaled = experiment.setting(point) | (experiment.full.params if setting.full and experiment.full else {})
    values: Arguments = to_wire(scaled if own else _updated(scaled, setting.point))
    return values


def _updated(values: Arguments, changes: Mapping[str, Any]) -> Arguments:
    return {key: changes.get(key, value) for key, value in values.items()}


def _given(grading: Grading, name: str, values: Arguments) -> Arguments:
    if (symbol := grading.folder.graph.experiments[name].given) is None:
        return {}
    given = grading.draw(Generator(generator=symbol), derive(grading.seed, "given", _first(grading, name)), values)
    if given is None:
        raise GraderError(f"{symbol} returned None, and `given` must return a dict of arguments for every seed")
    return given


def _first(grading: Grading, name: str) -> str:
    return chain(grading.folder.graph.experiments, name)[0]


def _is_withheld(experiment: Experiment, key: str) -> bool:
    return key.startswith("_") and key not in experiment.params


def _compares_outputs(grading: Grading) -> bool:
    checks = grading.folder.tree.checks
    return grading.once.get("compares-outputs", lambda: any(isinstance(c, Result) and c.agree for c in checks))


def calls_of(grading: Grading, name: str, arguments: Arguments, setting: Setting) -> list[Arguments]:
    """What the code under test is passed, for each repeat."""
    experiment = grading.folder.graph.experiments[name]
    passed = {key: value for key, value in arguments.items() if not _is_withheld(experiment, key)}
    if setting.seeds:
        seeds = list(setting.seeds)
    elif setting.variant is not None and _compares_outputs(grading):
        # Distances are summed over variants, which evens out the luck of seeds only if each has its own.
        count = experiment.seeds or experiment.repeats or 0
        seeds = [derive(grading.seed, "repeat", _first(grading, name), setting.variant, i) for i in range(count)]
    elif experiment.seeds:
        seeds = list(range(experiment.seeds))
    else:
        seeds = [derive(grading.seed, "repeat", _first(grading, name), i) for i in range(experiment.repeats or 0)]
    calls = [passed | {"seed": seed} for seed in seeds] or [passed]
    return calls[:1] if setting.full else calls
