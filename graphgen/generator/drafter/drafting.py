"""Draft a graph from a paper and its code."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from graphgen.contracts.model import Network
from graphgen.contracts.pytest import Pytest
from graphgen.errors import GraphgenError
from graphgen.executor import RunOptions, execute
from graphgen.executor.failure import Failure
from graphgen.executor.grading import module_of
from graphgen.generator.drafter import assembly, remarks, source
from graphgen.generator.drafter.draft import Draft, note, write_draft
from graphgen.generator.drafter.methods import untested
from graphgen.generator.drafter.outline import result_cells, setup_task
from graphgen.generator.drafter.reference_runner import open_lab
from graphgen.generator.drafter.repeats import repeats
from graphgen.generator.drafter.requirements import packages_for
from graphgen.generator.drafter.study import Study, study_code
from graphgen.generator.drafter.values import numbers_in, readable
from graphgen.generator.drafter.waivers import suggest_waivers
from graphgen.generator.drafter.weights import balanced
from graphgen.generator.drafter.wording import listed
from graphgen.model.findings import Finding
from graphgen.model.folder import load_graph
from graphgen.model.graph import Environment, Graph
from graphgen.reading import Paper


def draft_from_code(
    paper: Paper,
    graph_id: str,
    code: Path,
    folder: Path,
    experiments: Sequence[str] = (),
    *,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Draft:
    """Copy the code into the empty `folder` as its reference, and run it in the sandbox. `write_draft` finishes."""
    source.copy_reference(code, folder)
    root = folder / "reference"
    modules = source.modules_in(root)
    named = source.experiment_names(experiments, modules, code)
    homes = list(dict.fromkeys(map(module_of, named)))
    imports = source.imports_of(homes, modules, root, code)
    packages, unknown = packages_for(root, imports.foreign)
    graph = Graph(
        format=1,
        id=graph_id,
        title=paper.document.title or graph_id,
        provenance={"generator": "drafter"},
        environment=Environment(packages=tuple(packages)),
        tasks=(setup_task(homes),),
    )
    write_draft(Draft(graph, paper.ledger), folder)
    with open_lab(load_graph(folder), sandbox) as lab:
        try:
            definitions = lab.survey(homes, imports.own)
        except Failure as failure:
            raise _unimportable(failure, code, homes, unknown) from None
        study = study_code(lab, paper.ledger.claims, definitions, named, progress or (lambda _: None))
    _require_numbers(study, code, homes)
    given = give_data(study.read, folder)
    details = f"The data is in {', '.join(f'`inputs/{name}`' for name in given)}." if given else None
    graph = graph.model_copy(update={"experiments": assembly.experiments_of(study), "details": details})
    drop_failing_tests(study, lambda: draft_of(study, paper, graph, []), folder, sandbox)
    return draft_of(study, paper, graph, [*on_files(given), *_on_packages(unknown)])


def _unimportable(failure: Failure, code: Path, homes: list[str], unknown: list[str]) -> GraphgenError:
    fix = failure.detail.strip()[-1500:]
    if unknown and "ModuleNotFoundError" in failure.detail:
        fix = f"Name the packages that provide {listed(unknown)} in requirements.txt."
    return GraphgenError(failure.explained(f"importing {listed(homes)}"), where=str(code), fix=fix or None)


def _require_numbers(study: Study, code: Path, homes: list[str]) -> None:
    if any(each.numbers for each in study.measured):
        return
    if study.notes:
        raise GraphgenError(study.notes[0].message, where=str(code), fix=study.notes[0].fix)
    fix = "An experiment is a public function that has the paper's setting as its defaults and returns numbers."
    raise GraphgenError(f"there is no experiment in {listed(homes)}", where=str(code), fix=fix)


def give_data(read: set[str], folder: Path) -> list[str]:
    """A solver needs the files that the experiments read."""
    root = folder / "reference"
    # The names come from the box, so only those that the copy is seen to hold are believed.
    held = {file.relative_to(root).as_posix() for file in root.rglob("*") if file.is_file()}
    given = sorted(name for name in read & held if not (folder / "inputs" / name).exists())
    for name in given:
        (folder / "inputs" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(root / name, folder / "inputs" / name)
    return given


def drop_failing_tests(study: Study, draft: Callable[[], Draft], folder: Path, sandbox: str | None) -> None:
    """A generated test is kept only if the reference passes it."""
    if not any(isinstance(method.check, Network | Pytest) for method in study.methods.values()):
        return
    write_draft(draft(), folder)
    trial = load_graph(folder)
    checks = {leaf.id: check for leaf in trial.tree.leaves if isinstance(check := leaf.task.check, Network | Pytest)}
    tested = {task: check.tested(trial)[0] for task, check in checks.items()}
    run = execute(trial, folder / "reference", RunOptions(seed=0, sandbox=sandbox, only=tested, ignore_edges=True))
    shutil.rmtree(folder / "checks", ignore_errors=True)
    for task, symbol in tested.items():
        if run.tasks[task].status != "passed":
            method = study.methods[symbol]
            study.methods[symbol] = untested(method.definition, method.cites, "its calls return no data that repeats")
            study.checks.drop_test(symbol)


def draft_of(study: Study, paper: Paper, graph: Graph, notes: list[Finding]) -> Draft:
    cells = [cell for cell in result_cells(study.claims) if cell.kind == "cell"]
    amendments = repeats(cells, study.matches)
    done = {match.claim.id for match in study.matches} | {amendment.claim for amendment in amendments}
    left = [cell for cell in cells if cell.id not in done]
    read = {(name, number) for name, own in study.results.items() for result in own for number in result.centres}
    numbers = (number for each in study.measured for number in each.numbers)
    spare = [number for number in numbers if (number.experiment, number.name) not in read]
    if again := tuple(amendment.claim for amendment in amendments):
        message = f"{len(again):,} cell(s) print a matched number again, and are marked `same_as`: {listed(again, 2)}"
        notes = [note(message, "Check the amendments in claims.yaml.", claims=again), *notes]
    notes = [
        *study.notes,
        *remarks.unmatched(spare, left, study.matches),
        *remarks.on_methods(list(study.methods.values()), study.uncalled),
        *assembly.on_results(study),
        *notes,
    ]
    inputs = [each.params for each in study.measured]
    inputs += [readable(list(seen[0].calls.samples[:2])) for seen in study.sightings.values()]
    return Draft(
        balanced(graph.model_copy(update={"tasks": assembly.tasks_of(study)})),
        paper.ledger.model_copy(update={"amendments": tuple(amendments)}),
        tuple(notes),
        suggest_waivers(paper, left, numbers_in(inputs)),
        study.checks.files(),
    )


def on_files(given: list[str]) -> Iterator[Finding]:
    if given:
        message = f"the experiments read {listed(given)}, so solvers get a copy in inputs/"
        yield note(message, "Check that it holds data, and no results.")


def _on_packages(unknown: list[str]) -> Iterator[Finding]:
    if unknown:
        yield note(f"no package is known to provide {listed(unknown)}", "Check `environment.packages`.")
