"""From runs and the claims that they give, to results with variants and methods with cases."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from graphgen.contracts.metric import Metric
from graphgen.executor.failure import Failure
from graphgen.executor.values import named_numbers
from graphgen.generator.drafter.candidates import Match
from graphgen.generator.drafter.draft import note
from graphgen.generator.drafter.labels import Returned, agreement, words
from graphgen.generator.drafter.measuring import Measured
from graphgen.generator.drafter.methods import method_for
from graphgen.generator.drafter.reference_runner import Definition, ReferenceRunner
from graphgen.generator.drafter.reliance import Reliance, reliances
from graphgen.generator.drafter.results import Planned, rounded_up
from graphgen.generator.drafter.study import Study, trace_calls
from graphgen.generator.drafter.varying import Variation, variation
from graphgen.generator.drafter.wording import grouped, listed, row_id, row_of, row_title
from graphgen.generator.repository.interface import ScriptFunction
from graphgen.model.contracts import Why
from graphgen.model.tolerance import Band

_NO_METHOD = re.compile(
    r"(?:^|_)(?:main|plot\w*|fig\w*|draw|show|print|save|dump|log|logger|load|read|write|args|parser?|seed"
    r"|filename|path)(?:_|$)"
)
_MOST_METHODS = 30
_MOST_CLASSES = 4
_MOST_KNOCKOUTS = 3
_LEAST_SECONDS = 0.05


def measured_of(
    lab: ReferenceRunner,
    function: ScriptFunction,
    definition: Definition,
    numbers: Sequence[Returned],
    noise: Mapping[str, float],
) -> Measured:
    """One experiment, which is run once more through its function. Raises Failure."""
    name = numbers[0].experiment
    run = function.runs[name]
    params, seconds = function.params(run), max(run.probe.seconds, _LEAST_SECONDS)
    again = named_numbers(lab.run(definition.symbol, params, 120 + 4 * seconds).value)
    own = [renamed(number, function) for number in numbers if number.name in function.names]
    if lost := [number.name for number in own if number.name not in again]:
        raise Failure(f"no longer gives {listed(lost)}")
    bands = {function.names[key]: band for key, band in noise.items() if key in function.names}
    return Measured(name, definition, params, own, seconds, bands, repeatable=not bands)


def renamed(number: Returned, function: ScriptFunction) -> Returned:
    return replace(number, name=function.names[number.name])


def held_metrics(measured: Measured, matches: Sequence[Match], why: Why) -> Iterator[Planned]:
    """`matches` are those of every experiment, since several may give parts of one row."""
    for shared in grouped(matches, lambda match: row_of(match.claim)).values():
        if not (row := [match for match in shared if match.number.experiment == measured.name]):
            continue
        cells, centres = [match.claim for match in row], {match.number.name: match.number.value for match in row}
        spreads = {match.number.name: max(measured.noise.get(match.number.name, 0), match.width) for match in row}
        widths = {name: max(rounded_up(spread), 0.01 * abs(centres[name])) for name, spread in spreads.items()}
        check = Metric(
            kind="metric",
            experiment=measured.name,
            expect={match.number.name: match.target for match in row},
            tolerance={name: Band(abs=rounded_up(spread), rel=0.01) for name, spread in spreads.items()},
            against="reference",
            why=why,
        )
        title = row_title(cells).replace("Reproduce", "Match the reference on", 1)
        title += f", by {measured.name}" if len(row) < len(shared) else ""
        yield Planned(f"{row_id(cells)}-held", title, cells[0].group, check, centres, widths)


def vary(lab: ReferenceRunner, study: Study, say: Callable[[str], None]) -> None:
    """The experiments of one function share their ranges, where their parameters are the same."""
    found: dict[str, tuple[Measured, Variation]] = {}
    for each in [each for each in study.measured if each.name in study.results]:
        say(f"Varying the parameters of {each.name}")
        first, varied = found.get(each.symbol, (each, Variation()))
        if varied.ranges and all(each.params[name] == first.params[name] for name in varied.ranges):
            study.variations[each.name] = variation(lab, each, study.results[each.name], varied.ranges)
        else:
            study.variations[each.name] = variation(lab, each, study.results[each.name])
            found[each.symbol] = each, study.variations[each.name]
        moves = study.variations[each.name].moves
        if stuck := [r for r in study.results[each.name] if getattr(r.check, "why", None) and r.id not in moves]:
            message = f"no parameter moves {listed(r.id for r in stuck)}, so that cannot be held to the reference"
            study.notes.append(note(message, "Give the experiment a `vary` that draws its data, and add the task."))
            study.results[each.name] = [result for result in study.results[each.name] if result not in stuck]
        if not study.results[each.name]:
            del study.results[each.name]


def find_methods(
    lab: ReferenceRunner, study: Study, definitions: Sequence[Definition], algorithms: Mapping[str, str]
) -> None:
    """Only what can be tested gets a task: a solver need not otherwise split the code as the authors did."""
    calls = {each.symbol for each in study.measured}
    watched = {
        d.symbol: d for d in definitions if d.symbol not in calls and not _NO_METHOD.search("_".join(words(d.name)))
    }
    useful = [each for each in study.measured if each.name in study.results] or study.measured
    # The first two settings of a function show most of what it calls.
    for each in [each for own in grouped(useful, lambda each: each.symbol).values() for each in own[:2]]:
        study.variations.setdefault(each.name, Variation())
        trace_calls(lab, study, each, list(watched))
    classes = {each.name: each.symbol for each in definitions if each.is_class}
    for symbol in [symbol for symbol in watched if symbol in study.sightings][:_MOST_METHODS]:
        definition = watched[symbol]
        cites = study.cited(definition, ("equation", "algorithm")) or _algorithms_named(definition, algorithms)
        if not definition.is_class or definition.network or len(study.checks.tests) < _MOST_CLASSES:
            study.methods[symbol] = method_for(lab, definition, cites, study.sightings[symbol], classes, study.checks)


def _algorithms_named(definition: Definition, captions: Mapping[str, str]) -> list[str]:
    """An algorithm whose caption is the function's name, spelt out or by its initials."""
    own = frozenset(words(definition.name))
    return [name for name, caption in captions.items() if agreement(own, (caption,))[0] >= 0.6][:1]


def drop_untested(study: Study) -> None:
    if untested := {name: method.untested for name, method in study.methods.items() if method.untested}:
        message = f"there is no task for {listed((f'{name} ({why})' for name, why in untested.items()), 6)}"
        study.notes.append(note(message, "Write a `function`, `model` or `pytest` contract for those that matter."))
    study.methods = {name: method for name, method in study.methods.items() if name not in untested}


def find_reliances(lab: ReferenceRunner, study: Study) -> None:
    """A result needs what its run calls. Knockouts are slow, so they are spent on the results with no variants."""
    for each in [each for each in study.measured if each.name in study.results]:
        sighted = {name: [seen.experiment for seen in study.sightings[name]] for name in study.methods}
        called = [name for name, seen in sighted.items() if each in seen]
        called = called or [name for name, seen in sighted.items() if any(one.symbol == each.symbol for one in seen)]
        weak = [result for result in study.results[each.name] if result.id not in study.variations[each.name].moves]
        functions = [name for name in called if not study.methods[name].definition.is_class]
        outermost = sorted(functions, key=lambda name: None not in study.sightings[name][0].calls.callers)
        found = reliances(lab, each, weak, outermost[:_MOST_KNOCKOUTS]) if weak else {}
        uses = {name: reliance.uses for name, reliance in found.items()}
        study.reliances[each.name] = {r.id: Reliance(called, uses.get(r.id, [])) for r in study.results[each.name]}
