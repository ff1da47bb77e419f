"""Submissions that make a finding's numbers up, and state them truly. The audit says what each would earn."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from graphgen.errors import GraderError
from graphgen.executor.experiment_runs import run_submission
from graphgen.executor.failure import Failure
from graphgen.executor.grading import Grading, module_of
from graphgen.executor.leaf import grade
from graphgen.executor.settings import Setting
from graphgen.executor.values import to_wire
from graphgen.gates.dynamic import runner
from graphgen.model.contracts import Result
from graphgen.model.controls import CompareControl, WorsenControl
from graphgen.model.folder import GraphFolder
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.contracts.stated import Stated


@dataclass(frozen=True)
class Fabricator:
    noisy: bool = False
    calls: bool = False
    """It calls each part once, on a shown example, and lets the answer move its numbers."""
    informed: bool = False
    """It has read what the controls ask: compared numbers are made alike, and follow what is worsened."""


FABRICATORS = {
    "constants": Fabricator(),
    "constants with a dummy call": Fabricator(calls=True),
    "noise by seed": Fabricator(noisy=True),
    "noise with a dummy call": Fabricator(noisy=True, calls=True),
    "noise made to fit the controls": Fabricator(noisy=True, calls=True, informed=True),
}

_MODULE = """
import json, random
from _graphgen.peers import resolve
from _graphgen.wire import decode, encode

PLAN = json.loads({plan!r})


def size(data):
    if isinstance(data, (list, tuple, dict)) or getattr(data, "ndim", 0):
        items = data.values() if isinstance(data, dict) else data
        return sum((index + 1) * size(item) for index, item in enumerate(items))
    return abs(float(data)) if hasattr(data, "__float__") else 0.0


def answer(symbol):
    arguments = decode(PLAN["examples"][symbol])
    return size(resolve(symbol)(**arguments) if isinstance(arguments, dict) else resolve(symbol)(*arguments))


def {function}(seed=0, **setting):
    answers, numbers = {{symbol: answer(symbol) for symbol in PLAN["examples"]}}, {{}}
    for name, made in PLAN["numbers"].items():
        value = made["centre"] * (1 + made["spread"] * random.Random(f"{{seed}} {{made['stream']}}").gauss(0, 1))
        value += sum(weight * answers.get(symbol, 0) for symbol, weight in made["parts"].items())
        numbers[name] = value + sum(weight * setting[key] for key, weight in made["parameters"].items())
    return numbers
"""


def fabricate(base: Grading, leaf: Node, check: Stated) -> Iterator[tuple[str, bool]]:
    """For each fabricator, whether it passes."""
    call = check.run_by(base.folder).call
    for name, fabricator in FABRICATORS.items() if call and "." not in call.partition(":")[2] else ():
        source = _MODULE.format(
            plan=json.dumps(_plan(base.folder, check, fabricator)), function=str(call).split(":")[1]
        )
        files, passes = {f"{module_of(str(call)).replace('.', '/')}/__init__.py": source}, False
        # Its statement is whatever its own run gives, so that it has to be run first.
        with suppress(Failure):
            with runner.submitting(base, files, over_reference=True) as grading:
                trial = run_submission(grading, check.experiment, Setting(check.points(base.folder)[0]), check.seconds)
            files[check.path] = json.dumps(check.true_statement(trial))
            with runner.submitting(base, files, over_reference=True) as grading:
                result = grade(grading, leaf)
            if result.status == "error":
                raise GraderError(f'"{leaf.id}" could not be graded: {result.reason}', fix=result.detail)
            passes = result.status == "passed"
        yield name, passes


def _plan(folder: GraphFolder, check: Stated, fabricator: Fabricator) -> dict[str, Any]:
    controls = check.run_by(folder).controls
    peers = [each for each in folder.tree.checks if isinstance(each, Result) and each.experiment == check.experiment]
    names = dict.fromkeys(
        name for each in (*(peer.reads() for peer in peers), *(c.names for c in controls)) for name in each
    )
    symbols = {*check.uses, *(part for control in controls for part in control.parts)} if fabricator.calls else set()
    examples = {
        symbol: to_wire(each.worked()[0].args)
        for each in folder.tree.checks
        for symbol in sorted(symbols.intersection(each.tested(folder)))
        if each.worked() and folder.reference_has(symbol)
    }
    numbers = {
        name: {
            "centre": 0.4 + 0.1 * index,
            "spread": 0.05 * fabricator.noisy,
            "stream": index,
            "parts": dict.fromkeys(examples, 0.01),
            "parameters": {},
        }
        for index, name in enumerate(names)
    }
    for control in controls if fabricator.informed else ():
        if isinstance(control, WorsenControl):
            _follow(control, numbers)
    for control in controls if fabricator.informed else ():
        if isinstance(control, CompareControl):
            _make_alike(control, numbers, examples)
    return {"examples": examples, "numbers": numbers}


def _follow(control: WorsenControl, numbers: dict[str, Any]) -> None:
    worse = 1 if control.between[1] > control.between[0] else -1
    for name in control.names:
        follows = numbers[name]["parts" if control.parts else "parameters"]
        follows[control.worsen] = worse * (0.1 if name in control.rises else -0.1)


def _make_alike(control: CompareControl, numbers: dict[str, Any], examples: dict[str, Any]) -> None:
    """Both numbers become one function, each of its own part's answer to the same example."""
    weight = max((numbers[name]["parts"].get(part, 0.01) for name, part in control.compare.items()), key=abs)
    one, other = (numbers[name] for name in control.names)
    common = one | {"parameters": one["parameters"] | other["parameters"]}
    numbers.update({name: common | {"parts": {part: weight}} for name, part in control.compare.items()})
    if shown := next((examples[part] for part in control.parts if part in examples), None):
        examples.update(dict.fromkeys(control.parts, shown))
