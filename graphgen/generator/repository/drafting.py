"""Draft a graph from a paper and its authors' repository."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

from graphgen.errors import GraphgenError
from graphgen.executor.run_environment import scratch_folder
from graphgen.files import write_file
from graphgen.generator.drafter import assembly
from graphgen.generator.drafter.draft import Draft, note, write_draft
from graphgen.generator.drafter.drafting import draft_of, drop_failing_tests, give_data, on_files
from graphgen.generator.drafter.outline import draft_from_paper, result_cells
from graphgen.generator.drafter.reference_runner import open_lab
from graphgen.generator.drafter.source import copy_code
from graphgen.generator.drafter.study import Study
from graphgen.generator.drafter.wording import listed
from graphgen.generator.repository import notes, planning, survey
from graphgen.generator.repository.declared import declared_packages
from graphgen.generator.repository.entry_points import EntryPoint, find_entry_points, named_entry_points
from graphgen.generator.repository.files import Repository
from graphgen.generator.repository.interface import ScriptFunction, details_of, module_text
from graphgen.generator.repository.modules import Modules, with_script
from graphgen.generator.repository.obstacles import Obstacle
from graphgen.generator.repository.probing import Prober
from graphgen.generator.repository.reference import write_reference
from graphgen.generator.repository.scaling import DEFAULT_SECONDS
from graphgen.generator.repository.study import find_methods, find_reliances, vary
from graphgen.generator.repository.waivers import evident_waivers
from graphgen.model.experiments import Experiment, FullSetting
from graphgen.model.findings import Finding
from graphgen.model.folder import load_graph
from graphgen.model.graph import Graph
from graphgen.reading import Paper
from graphgen.reading.document import Algorithm
from graphgen.reading.ids import numbered
from graphgen.sandbox import choose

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
    say, cells, outline = (
        progress or (lambda _: None),
        result_cells(paper.ledger.claims),
        draft_from_paper(paper, graph_id),
    )
    with scratch_folder() as scratch:
        copy_code(code, scratch / "repository")
        repository = Repository(scratch / "repository", code)
        chosen = choose(sandbox)
        entries = (
            named_entry_points(repository, commands, chosen) if commands else find_entry_points(repository, chosen)
        )
        modules, ready, refused = _importable(
            repository, entries.found if commands else survey.in_order(entries.found, cells)
        )
        declared = declared_packages(repository, list(modules.scripts))
        with closing(Prober(outline, folder, modules, declared, sandbox, say)) as prober:
            tried = survey.try_entry_points(prober, ready, seconds, every=bool(commands))
            tried.obstacles += refused
            if not tried.runs:
                raise notes.cannot_run(repository, entries, tried.obstacles)
            survey.try_other_settings(prober, tried, cells, seconds)
            plan = planning.plan(prober, tried.runs, paper, seconds)
        module = _write_reference(prober, plan.functions, folder)
        provenance = _provenance(repository, prober, plan.functions)
        graph = outline.graph.model_copy(update={"environment": prober.environment(), "provenance": provenance})
        write_draft(Draft(graph, paper.ledger), folder)
        study = _study(paper, plan, prober, module, seconds)
        found = [
            *notes.on_entry_points(entries, tried),
            *notes.on_runs(plan.runs),
            *notes.on_repository(repository, prober.packages),
        ]
    runs = plan.runs.values()
    given = give_data({name for run in runs for name in run.probe.read if name not in run.probe.configurations}, folder)
    details = f"The data is in {', '.join(f'`inputs/{name}`' for name in given[:40])}." if given else None
    graph = graph.model_copy(update={"experiments": _experiments(study, plan.functions), "details": details})
    draft = draft_of(study, paper, graph, list(on_files(given)))
    obstacles = [*tried.obstacles, *(run.cut for run in runs if run.cut)]
    draft = _waived(draft, study, obstacles, [match.claim.id for match in plan.pairing.too_noisy])
    return replace(draft, notes=(*found, *plan.notes, *draft.notes))


def _importable(
    repository: Repository, entries: Sequence[EntryPoint]
) -> tuple[Modules, list[EntryPoint], list[Obstacle]]:
    modules, ready, refused = Modules(repository), [], []
    for entry in entries:
        try:
            for step in (step for step in entry.steps if step.script not in modules.scripts):
                modules = with_script(modules, step)
            ready.append(entry)
        except GraphgenError as error:
            cause = f"cannot be loaded: {error.message}" + (f" ({error.where})" if error.where else "")
            refused.append(Obstacle(entry, cause, error.fix or "Leave it out, or mend it in a copy of the code."))
    return modules, ready, refused


def _write_reference(prober: Prober, functions: Sequence[ScriptFunction], folder: Path) -> str:
    """With only what the experiments use. Returns their module's name."""
    runs = [run for function in functions for run in function.runs.values()]
    steps = {each.name: prober.steps(each.first.entry, each.first.until) for each in functions}
    prober.modules = prober.modules.only({step.script: None for run in runs for step in run.entry.steps})
    write_reference(
        prober.modules, folder / "reference", prober.absent(), {name for run in runs for name in run.probe.read}
    )
    module = next(
        name for name in ("experiments", "replication", "graph_experiments") if name not in prober.modules.tops
    )
    write_file(folder / "reference" / f"{module}.py", module_text(functions, steps))
    return module


def _provenance(repository: Repository, prober: Prober, functions: Sequence[ScriptFunction]) -> dict[str, Any]:
    commands = list(dict.fromkeys(str(run.entry) for each in functions for run in each.runs.values()))
    facts = repository.facts() | {"commands": commands}
    replaced = {"replaced_packages": prober.packages.replaced} if prober.packages.replaced else {}
    return {"generator": "drafter", "repository": facts | replaced}


def _study(paper: Paper, plan: planning.ExperimentPlan, prober: Prober, module: str, seconds: float) -> Study:
    folder, study = prober.folder, Study(paper.ledger.claims)
    algorithms = {numbered("algorithm", b.number): b.caption for b in paper.document.blocks if isinstance(b, Algorithm)}
    with open_lab(load_graph(folder), prober.sandbox, _QUESTION * seconds) as lab:
        definitions = lab.survey(
            [module], list(dict.fromkeys(n for each in prober.modules.reached.values() for n in each))
        )
        planning.add_results(lab, study, plan, [each for each in definitions if each.symbol.startswith(f"{module}:")])
        if not study.measured:
            raise GraphgenError(
                study.notes[0].message, where=str(prober.modules.repository.shown), fix=study.notes[0].fix
            )
        prober.say("Varying the parameters")
        vary(lab, study)
        prober.say("Tracing the methods")
        find_methods(lab, study, definitions, algorithms)
        graph = load_graph(folder).graph.model_copy(update={"experiments": {}})
        methods_alone = lambda: draft_of(replace(study, results={}), paper, graph, [])  # noqa: E731
        drop_failing_tests(study, methods_alone, folder, prober.sandbox)
        if untested := {name: method.untested for name, method in study.methods.items() if method.untested}:
            message = f"there is no task for {listed((f'{name} ({why})' for name, why in untested.items()), 6)}"
            study.notes.append(note(message, "Write a `function`, `model` or `pytest` contract for those that matter."))
        study.methods = {name: method for name, method in study.methods.items() if name not in untested}
        find_reliances(lab, study)
    kept = {(name, number) for name, own in study.results.items() for result in own for number in result.centres}
    study.matches = [match for match in study.matches if match.key in kept]
    return study


def _experiments(study: Study, functions: Sequence[ScriptFunction]) -> dict[str, Experiment]:
    experiments = assembly.experiments_of(study)
    for function, (name, run) in (
        (each, pair) for each in functions for pair in each.runs.items() if pair[0] in experiments
    ):
        returned = [number for result in study.results[name] for number in result.centres]
        full = {function.parameters[own]: run.probe.parameters[own].value for own in run.counts}
        seconds = ceil(_SPARE_TIME * run.full_seconds / 60) * 60
        changes = {
            "details": details_of(function, run, returned),
            "full": FullSetting(params=full, seconds=seconds) if full else None,
        }
        experiments[name] = experiments[name].model_copy(update=changes)
    return experiments


def _waived(draft: Draft, study: Study, obstacles: Sequence[Obstacle], too_noisy: Sequence[str]) -> Draft:
    """Here the waivers are written out, since each rests on a label of the paper or on what a run did."""
    done = {match.claim.id for match in study.matches} | {each.claim for each in draft.ledger.amendments}
    done |= {figure for own in study.results.values() for result in own for figure in result.figures}
    patterns = [pattern for waiver in draft.suggested for pattern in waiver.claims]
    kinds = ("cell",) if any(claim.kind == "cell" and claim.part == "main" for claim in study.claims) else ("figure",)
    left = [
        claim
        for claim in study.claims
        if claim.kind in kinds and claim.id not in done and not _named(claim.id, patterns)
    ]
    waivers = (*draft.suggested, *evident_waivers(left, study.claims, obstacles, too_noisy))
    patterns = [pattern for waiver in waivers for pattern in waiver.claims]
    kept = [each for each in draft.notes if not (each.claims and all(_named(name, patterns) for name in each.claims))]
    said: list[Finding] = [
        note(f"it waives {listed(patterns)}", "Check each waiver's reason against the paper.")
    ] * bool(waivers)
    graph: Graph = draft.graph.model_copy(update={"waivers": waivers})
    return replace(draft, graph=graph, suggested=(), notes=(*kept, *said))


def _named(claim: str, patterns: Sequence[str]) -> bool:
    return any(claim == pattern or (pattern.endswith("*") and claim.startswith(pattern[:-1])) for pattern in patterns)
