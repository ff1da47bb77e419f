"""Draft a graph from a paper and its authors' repository."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

from graphgen.errors import GraphgenError
from graphgen.executor.failure import Failure
from graphgen.executor.grading import module_of
from graphgen.executor.run_environment import scratch_folder
from graphgen.files import write_file
from graphgen.generator.drafter import assembly
from graphgen.generator.drafter.draft import Draft, note, write_draft
from graphgen.generator.drafter.drafting import draft_of, drop_failing_tests, give_data, on_files
from graphgen.generator.drafter.outline import result_cells, setup_task
from graphgen.generator.drafter.reference_runner import open_lab
from graphgen.generator.drafter.source import copy_code
from graphgen.generator.drafter.study import Study
from graphgen.generator.drafter.waivers import captions_of
from graphgen.generator.drafter.wording import listed
from graphgen.generator.repository import first_runs, notes, planning
from graphgen.generator.repository.declared import declared_packages
from graphgen.generator.repository.entry_points import EntryPoint, EntryPoints, find_entry_points, named_entry_points
from graphgen.generator.repository.figures import without_curves
from graphgen.generator.repository.files import Repository
from graphgen.generator.repository.input_tables import with_input_tables
from graphgen.generator.repository.interface import details_of, module_text
from graphgen.generator.repository.modules import Modules, with_script
from graphgen.generator.repository.obstacles import Obstacle
from graphgen.generator.repository.planning import ExperimentPlan
from graphgen.generator.repository.probing import Prober
from graphgen.generator.repository.reference import write_reference
from graphgen.generator.repository.scaling import DEFAULT_SECONDS
from graphgen.generator.repository.study import drop_untested, find_methods, find_reliances, vary
from graphgen.generator.repository.waivers import with_waivers
from graphgen.model.experiments import Experiment, FullSetting
from graphgen.model.folder import load_graph
from graphgen.model.graph import Graph
from graphgen.reading import Paper
from graphgen.reading.document import Algorithm
from graphgen.reading.ids import numbered
from graphgen.sandbox import choose

_MODULE_NAMES = ("experiments", "replication", "graph_experiments")
_MOST_LISTED = 40
_SPARE_TIME = 4
_QUESTION = 0.3
"""Of the time for one run at the paper's setting: what the drafter spends on one question about a quick experiment."""


def draft_from_repository(
    paper: Paper,
    graph_id: str,
    code: Path,
    folder: Path,
    commands: Sequence[str] = (),
    *,
    seconds: float = DEFAULT_SECONDS,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Draft:
    """Fill the empty `folder` with a reference made of the code, which runs in the sandbox. `write_draft` finishes."""
    say, cells = progress or (lambda _: None), result_cells(paper.ledger.claims)
    with scratch_folder() as scratch:
        copy_code(code, scratch / "repository")
        repository = Repository(scratch / "repository", code)
        if commands:
            entries = named_entry_points(repository, commands, choose(sandbox))
        else:
            entries = find_entry_points(repository, choose(sandbox))
            entries.found = first_runs.in_order(entries.found, cells)
        modules, ready, refused = _importable(repository, entries)
        declared = declared_packages(repository, list(modules.scripts))
        with closing(Prober(bare_draft(paper, graph_id), folder, modules, declared, sandbox, say)) as prober:
            tried = first_runs.try_entry_points(prober, ready, seconds, every=bool(commands))
            tried.obstacles += refused
            if not tried.runs:
                raise notes.cannot_run(repository, entries, tried.obstacles)
            first_runs.try_other_settings(prober, tried, cells, seconds)
            plan = planning.plan(prober, tried.runs, paper, seconds)
        draft = _draft(paper, plan, prober, tried.obstacles, seconds)
        found = [*notes.on_entry_points(entries, tried), *notes.on_runs(plan.runs)]
        return replace(draft, notes=(*found, *notes.on_repository(repository, prober.packages), *draft.notes))


def bare_draft(paper: Paper, graph_id: str) -> Draft:
    """As much of a graph as it takes to run code in its environment."""
    graph = Graph(format=1, id=graph_id, title=paper.document.title or graph_id, tasks=(setup_task(["experiments"]),))
    return Draft(graph, paper.ledger)


def _importable(repository: Repository, entries: EntryPoints) -> tuple[Modules, list[EntryPoint], list[Obstacle]]:
    modules, ready, refused = Modules(repository), [], []
    for entry in entries.found:
        try:
            for step in (step for step in entry.steps if step.script not in modules.scripts):
                modules = with_script(modules, step)
            ready.append(entry)
        except GraphgenError as error:
            cause = f"cannot be loaded: {error.message}" + (f" ({error.where})" if error.where else "")
            refused.append(Obstacle(entry, cause, error.fix or "Leave it out, or mend it in a copy of the code."))
    return modules, ready, refused


def _draft(paper: Paper, plan: ExperimentPlan, prober: Prober, obstacles: list[Obstacle], seconds: float) -> Draft:
    module, runs = _write_reference(prober, plan), plan.runs.values()
    facts = {"environment": prober.environment(), "provenance": _provenance(prober, plan)}
    graph = prober.draft.graph.model_copy(update=facts)
    write_draft(Draft(graph, paper.ledger), prober.folder)
    try:
        study = _study(paper, graph, plan, prober, module, seconds)
    except Failure as failure:
        cause = note(failure.explained("with only the files that it had read, the code"))
        raise notes.CannotRunError(prober.modules.repository, "no reference could be made of it", [cause]) from None
    data = {name for run in runs for name in run.probe.read if name not in run.probe.configurations}
    given = give_data(data, prober.folder)
    details = f"The data is in {listed((f'`inputs/{name}`' for name in given), _MOST_LISTED)}." if given else None
    graph = graph.model_copy(update={"experiments": _experiments(study, plan), "details": details})
    draft = draft_of(study, paper, graph, [*plan.notes, *on_files(given)])
    draft = with_input_tables(draft, captions_of(paper), (match.claim.id for match in study.matches), prober.folder)
    too_noisy = [match.claim.id for match in plan.pairing.too_noisy]
    return with_waivers(draft, study, [*obstacles, *(run.cut for run in runs if run.cut)], too_noisy)


def _write_reference(prober: Prober, plan: ExperimentPlan) -> str:
    """With only what the experiments use. Returns their module's name."""
    target, runs = prober.folder / "reference", plan.runs.values()
    steps = {each.name: prober.steps(each.first.entry, each.first.until) for each in plan.functions}
    prober.modules = prober.modules.only({step.script: None for run in runs for step in run.entry.steps})
    write_reference(prober.modules, target, prober.absent(), {name for run in runs for name in run.probe.read})
    module = next(name for name in _MODULE_NAMES if name not in prober.modules.tops)
    write_file(target / f"{module}.py", module_text(plan.functions, steps))
    return module


def _provenance(prober: Prober, plan: ExperimentPlan) -> dict[str, Any]:
    commands = {"commands": list(dict.fromkeys(str(run.entry) for run in plan.runs.values()))}
    replaced = {"replaced_packages": prober.packages.replaced} if prober.packages.replaced else {}
    return {"generator": "drafter", "repository": prober.modules.repository.facts() | commands | replaced}


def _study(paper: Paper, graph: Graph, plan: ExperimentPlan, prober: Prober, module: str, seconds: float) -> Study:
    """Raises Failure."""
    study, blocks = Study(paper.ledger.claims), paper.document.blocks
    algorithms = {numbered("algorithm", each.number): each.caption for each in blocks if isinstance(each, Algorithm)}
    reached = dict.fromkeys(name for modules in prober.modules.reached.values() for name in modules)
    with open_lab(load_graph(prober.folder), prober.sandbox, _QUESTION * seconds) as lab:
        definitions = lab.survey([module], list(reached))
        planning.add_results(lab, study, plan, [each for each in definitions if module_of(each.symbol) == module])
        vary(lab, study, prober.say)
        prober.say("Tracing the methods")
        find_methods(lab, study, definitions, algorithms)
        methods_alone = replace(study, results={})
        drop_failing_tests(study, lambda: draft_of(methods_alone, paper, graph, []), prober.folder, prober.sandbox)
        drop_untested(study)
        find_reliances(lab, study)
    kept = {(name, number) for name, own in study.results.items() for result in own for number in result.centres}
    study.matches = [match for match in study.matches if match.key in kept]
    study.measured = [without_curves(each) for each in study.measured]
    return study


def _experiments(study: Study, plan: ExperimentPlan) -> dict[str, Experiment]:
    homes, experiments = {name: each for each in plan.functions for name in each.runs}, {}
    for name, experiment in assembly.experiments_of(study).items():
        function, run = homes[name], plan.runs[name]
        returned = [number for result in study.results[name] for number in result.centres]
        counts = {function.parameters[own]: run.probe.parameters[own].value for own in run.counts}
        full = FullSetting(params=counts, seconds=ceil(_SPARE_TIME * run.full_seconds / 60) * 60) if counts else None
        experiments[name] = experiment.model_copy(update={"details": details_of(function, run, returned), "full": full})
    return experiments
