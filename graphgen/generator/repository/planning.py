"""Decide which runs become experiments, what their numbers are called, and which results check them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from graphgen.executor.failure import Failure
from graphgen.generator.drafter.draft import note
from graphgen.generator.drafter.labels import Returned
from graphgen.generator.drafter.matching import match_numbers
from graphgen.generator.drafter.outline import result_cells
from graphgen.generator.drafter.reference_runner import Definition, ReferenceRunner
from graphgen.generator.drafter.results import metrics
from graphgen.generator.drafter.study import Study
from graphgen.generator.drafter.waivers import captions_of
from graphgen.generator.drafter.wording import grouped, listed
from graphgen.generator.repository.figures import figure_files, orders, plotted
from graphgen.generator.repository.first_runs import noise_in
from graphgen.generator.repository.interface import ScriptFunction, functions_of, telling
from graphgen.generator.repository.pairing import Pairing, by_labels, numbers_of, pair
from graphgen.generator.repository.probing import Prober
from graphgen.generator.repository.scaling import ScriptRun
from graphgen.generator.repository.study import held_metrics, measured_of, renamed
from graphgen.model.contracts import Why
from graphgen.model.findings import Finding
from graphgen.reading import Paper

_MOST_UNMATCHED = 12
"""The numbers that a function returns when no claim is known for any, for an author to match."""


@dataclass
class ExperimentPlan:
    functions: list[ScriptFunction]
    numbers: dict[str, list[Returned]]
    """By experiment, under the harness's names."""
    noise: dict[str, dict[str, float]]
    pairing: Pairing
    notes: list[Finding] = field(default_factory=list)

    @property
    def runs(self) -> dict[str, ScriptRun]:
        return {name: run for function in self.functions for name, run in function.runs.items()}


def plan(prober: Prober, runs: Sequence[ScriptRun], paper: Paper, seconds: float) -> ExperimentPlan:
    cells, captions, functions = result_cells(paper.ledger.claims), captions_of(paper), functions_of(runs)
    figures = figure_files(paper)
    numbers = {
        name: numbers_of(name, run, telling(list(function.runs.values())))
        for function in functions
        for name, run in function.runs.items()
    }
    result = ExperimentPlan(functions, numbers, {}, Pairing())
    for name, run in result.runs.items():
        # Other seeds are spent only on a run that has some number of the paper's.
        if (
            plotted(run, figures)
            or by_labels(numbers[name], cells, captions, result.runs)
            or match_numbers(numbers[name], cells, {}, {})
        ):
            prober.say(f"Measuring the noise of {name}")
            result.noise[name] = noise_in(prober, run, seconds)
    noise = {(name, key): band for name, own in result.noise.items() for key, band in own.items()}
    result.pairing = pair(
        [each for name in result.noise for each in numbers[name]], result.runs, noise, cells, captions
    )
    _name_numbers(result, figures)
    return result


def _name_numbers(plan: ExperimentPlan, figures: dict[str, set[str]]) -> None:
    """And leave out the runs that give none of the paper's, unless that is all of them."""
    matches = grouped([*plan.pairing.reproduced, *plan.pairing.held], lambda match: match.number.experiment)
    useful = {name for name, run in plan.runs.items() if name in matches or plotted(run, figures)}
    for name in [name for name in plan.runs if name not in useful]:
        shown = listed(f"{each.name} = {each.value:.6g}" for each in plan.numbers[name][::-1])
        plan.notes.append(note(f"no claim matches a number of {name}: {shown}"))
    if noisy := [match.claim.id for match in plan.pairing.too_noisy]:
        message = f"chance moves {listed(noisy)} too far for one run to be checked"
        plan.notes.append(note(message, "Give the experiment `repeats`, and add a task.", claims=tuple(noisy)))
    for function in plan.functions:
        function.runs = {name: run for name, run in function.runs.items() if name in useful or not useful}
        own = [match for name in function.runs for match in matches.get(name, ())]
        for key, same in grouped(own, lambda match: match.number.name).items():
            # A number that stands for one claim takes the paper's words, and not the log's.
            path = same[0].claim.id.replace("/", ".").replace("-", "_")
            field = "" if same[0].field in ("value", "fraction") else f"_{same[0].field}"
            function.names[key] = path + field if len(function.runs) == 1 else key
        for name, run in function.runs.items():
            function.names |= plotted(run, figures)
            function.names |= {} if useful else {each.name: each.name for each in plan.numbers[name][-_MOST_UNMATCHED:]}
            function.random |= bool(function.names.keys() & plan.noise.get(name, {}).keys())
    plan.functions = [function for function in plan.functions if function.runs][: None if useful else 3]


def add_results(lab: ReferenceRunner, study: Study, plan: ExperimentPlan, definitions: Sequence[Definition]) -> None:
    cells = grouped(result_cells(study.claims), lambda cell: cell.group)
    tables = {name: [cell.value or 0 for cell in own] for name, own in cells.items()}
    figures = {claim.id for claim in study.claims if claim.kind == "figure"}
    homes = {name: function for function in plan.functions for name in function.runs}
    reproduced, held = (
        [replace(match, number=renamed(match.number, homes[match.number.experiment])) for match in matches]
        for matches in (plan.pairing.reproduced, plan.pairing.held)
    )
    study.matches = [*reproduced, *held]
    for name, function in homes.items():
        definition = next(each for each in definitions if each.name == function.name)
        try:
            measured = measured_of(lab, function, definition, plan.numbers[name], plan.noise.get(name, {}))
        except Failure as failure:
            if not study.measured and name == next(reversed(homes)):
                raise
            message = failure.explained(f"when it was run again with only the files that it had read, {name}")
            study.notes.append(note(message, "Copy the other files that it needs into reference/, and add its tasks."))
            continue
        study.measured.append(measured)
        own = [match for match in held if match.number.experiment == name]
        why: Why = "over-budget" if function.runs[name].counts else "not-reproduced"
        results = [
            *metrics(measured, reproduced, tables),
            *held_metrics(measured, held, why),
            *orders(measured, figures),
        ]
        figures -= {figure for result in results for figure in result.figures}
        if results:
            study.results[name] = results
        for match in own if why == "not-reproduced" else ():
            message = f'{name} gives {match.number.value:.6g} for "{match.claim.id}", which is {match.claim.printed}'
            study.notes.append(
                note(f"{message}, so that is held to the reference", "Check that they are the same quantity.")
            )
