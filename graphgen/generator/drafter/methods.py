"""A task for each public function that the experiments call."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from graphgen.contracts.exists import Exists
from graphgen.contracts.function import Function
from graphgen.contracts.model import Network
from graphgen.contracts.pytest import Pytest
from graphgen.generator.drafter.cases import band_of, contract_for
from graphgen.generator.drafter.checks import Checks, generator_of
from graphgen.generator.drafter.measuring import SEED, Measured
from graphgen.generator.drafter.networks import network_contract
from graphgen.generator.drafter.reference_runner import Calls, Definition, ReferenceRunner
from graphgen.generator.drafter.values import GENERATORS, tags
from graphgen.generator.drafter.wording import listed, spoken
from graphgen.model.graph import Task

_WEIGHTS = {"algorithm": 6, "equation": 4, "uncited": 2, "untested": 0.25}
_MOST_ALGORITHMS = 3


@dataclass(frozen=True)
class Sighting:
    """The calls of one function during one run of one experiment."""

    experiment: Measured
    setting: dict[str, object]
    calls: Calls


@dataclass(frozen=True)
class Method:
    definition: Definition
    cites: tuple[str, ...]
    check: Function | Network | Pytest | Exists
    untested: str = ""
    """Why only its existence is checked."""
    details: str = ""


def method_for(
    lab: ReferenceRunner,
    definition: Definition,
    cites: Sequence[str],
    sightings: Sequence[Sighting],
    classes: Mapping[str, str],
    checks: Checks,
) -> Method:
    """`classes` has the symbol of each public class, by its name."""
    symbol, quickest = definition.symbol, min(sightings, key=lambda seen: seen.experiment.seconds).experiment
    samples = [sample for seen in sightings for sample in seen.calls.samples]
    opaque = sorted({kind for seen in sightings for kind in seen.calls.opaque})
    if definition.network:
        passes = [each for seen in sightings for each in seen.calls.passes]
        if network := network_contract(lab, definition, passes, checks):
            return Method(definition, tuple(cites), network.check, details=network.details)
        return untested(definition, cites, "it is built from more than data, or does not run on drawn inputs")
    if definition.is_class and not definition.methods:
        return untested(definition, cites, "it only holds data")
    if definition.is_class or (opaque and set(opaque) <= {"function", *classes}):
        symbols = list(dict.fromkeys([symbol, *(classes[kind] for kind in opaque if kind in classes)]))
        settings = [seen.setting for seen in sightings if seen.experiment is quickest]
        check = checks.add_test(
            symbols, quickest.symbol, settings, band_of(definition).rel, list(definition.attributes)
        )
        return Method(definition, tuple(cites), check)
    if _draws_globally(definition, samples):
        return untested(definition, cites, "it draws from a global random generator")
    patience = max(seen.experiment.patience for seen in sightings)
    if definition.parameters and (made := contract_for(lab, definition, samples, generator_of(symbol), patience)):
        if made.recorded:
            checks.add_blend(symbol, made.recorded)
        return Method(definition, tuple(cites), made.check)
    if not definition.parameters:
        return untested(definition, cites, "it takes no arguments")
    if opaque and not samples:
        return untested(definition, cites, f"it is passed more than data ({listed(opaque)})")
    return untested(definition, cites, "it does not return data that follows from its arguments alone")


def _draws_globally(definition: Definition, samples: list[Any]) -> bool:
    """Trying other seeds would not show it, where a coin falls the same way twice."""
    seeds_itself = {"default_rng", "RandomState", "Random", "seed"} & set(definition.draws)
    is_given_one = tags(samples) & GENERATORS.keys() or any(SEED.fullmatch(each.name) for each in definition.parameters)
    return bool(definition.draws) and not seeds_itself and not is_given_one


def untested(definition: Definition, cites: Sequence[str], why: str) -> Method:
    names = tuple(each.name for each in definition.parameters if each.named)
    return Method(definition, tuple(cites), Exists(kind="exists", symbol=definition.symbol, parameters=names), why)


def method_task(method: Method, task_id: str, needs: Sequence[str]) -> Task:
    algorithms = [name for name in method.cites if name.startswith("algorithm")]
    claims = () if method.untested else tuple(n for n in method.cites if n not in algorithms[_MOST_ALGORITHMS:])
    importance = "untested" if method.untested else "algorithm" if algorithms else "equation" if claims else "uncited"
    name = method.definition.name
    title = f"{name} follows {listed(map(spoken, claims))}" if claims else f"{name} returns the right values"
    return Task(
        id=task_id,
        title=f"{name} is defined" if method.untested else title,
        details="\n\n".join(filter(None, _details(method))) or None,
        weight=_WEIGHTS[importance],
        needs=tuple(needs),
        claims=claims,
        check=method.check,
    )


def _details(method: Method) -> Iterator[str]:
    definition = method.definition
    yield prose(definition.doc)
    yield method.details
    if isinstance(method.check, Pytest):
        yield f"`{_signature(definition.name, [each.name for each in definition.parameters])}` is called by keyword."
        for name, (parameters, doc) in definition.methods.items():
            yield f"Its method `{_signature(name, parameters)}`: {prose(doc)}".removesuffix(": ")
        if definition.attributes:
            yield f"After each call, these attributes are read: {', '.join(definition.attributes)}."
        yield f"Numbers must be right within a relative {band_of(definition).rel:g}."
    if definition.constants and not method.untested and not definition.doc:
        spelt = (f"{name} = {value:.10g}" for name, value in definition.constants.items())
        yield f"Its constants are {', '.join(spelt)}."
    if definition.draws and not method.untested:
        yield f"Draw its random numbers with these calls, in this order: {', '.join(definition.draws)}."


def _signature(name: str, parameters: Sequence[str]) -> str:
    return f"{name}({', '.join(parameters)})"


def prose(doc: str) -> str:
    """A docstring without its doctests, which may give hidden answers away."""
    lines = re.sub(r"(?m)^\s*>>>.*(?:\n(?!\s*$).*)*", "", doc).splitlines()
    return "\n".join(line.rstrip() for line in lines).strip()
