"""A part of an imported graph as a graph of its own: one snippet, or the problems that can be graded."""

import shutil
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from graphgen.contracts.snippet import Snippet
from graphgen.contracts.snippet.problems import PRELOAD, CodingProblem, problems_of
from graphgen.contracts.snippet.splicing import original_of
from graphgen.files import write_file
from graphgen.interop.researchcodebench.masking import mask_one
from graphgen.model.blocks import TAG, lines_of
from graphgen.model.folder import GraphFolder, load_graph, save_graph
from graphgen.model.graph import Task


def snippets_of(folder: GraphFolder) -> dict[str, Snippet]:
    return {leaf.id: leaf.task.check for leaf in folder.tree.leaves if isinstance(leaf.task.check, Snippet)}


def write_single(folder: GraphFolder, task: str, into: Path) -> GraphFolder:
    """As the benchmark poses it. That gives away the problem's other snippets, so it is for one episode only."""
    leaf, checks = folder.tree.by_id[task], snippets_of(folder)
    check = checks[task]
    problem = problems_of(folder)[check.tests]
    # The audit's versions are those of the graph's own environment.
    folder.copy([*_parts(problem), *([] if problem.own_packages else [f"checks/{PRELOAD}.py", "audit.json"])], into)
    if problem.home and (preload := into / problem.under("checks", f"{PRELOAD}.py")).is_file():
        shutil.copyfile(preload, into / "checks" / preload.name)
    for file in problem.originals:
        lines = lines_of((into / "checks" / file).read_bytes())
        write_file(into / "starter" / file, "".join(f"{line}\n" for line in lines if not TAG.fullmatch(line)))
    lines, block = original_of(folder, check)
    write_file(into / "starter" / check.file, mask_one(lines, block))
    # The starter has no other tags, so the original keeps none: blocks of one name are told apart by their order.
    kept = (line for at, line in enumerate(lines) if at in (block.start, block.end) or not TAG.fullmatch(line))
    write_file(into / "checks" / check.file, "\n".join(kept) + "\n")
    alone = {"check": check.model_copy(update={"occurrence": 1}), "details": None, "weight": 1, "needs": ()}
    group = leaf.parent.task if leaf.parent else folder.graph
    graph = {"title": group.title, "details": group.details, "tasks": (leaf.task.model_copy(update=alone),)}
    save_graph(into, problem.in_own_environment().graph.model_copy(update=graph), folder.ledger)
    return load_graph(into)


def write_without(folder: GraphFolder, tasks: Collection[str], into: Path) -> GraphFolder:
    """`tasks` are all the snippets of some problems."""
    kept = [problem for problem in problems_of(folder).values() if problem.snippets.keys().isdisjoint(tasks)]
    folder.copy([*(part for problem in kept for part in _parts(problem)), f"checks/{PRELOAD}.py", "audit.json"], into)
    environment = folder.graph.environment
    if all(problem.own_packages for problem in kept):
        environment = environment.model_copy(update={"packages": ()})
    graph = {"tasks": tuple(_without(folder.graph.tasks, tasks)), "environment": environment}
    save_graph(into, folder.graph.model_copy(update=graph), folder.ledger)
    return load_graph(into)


def _parts(problem: CodingProblem) -> list[str]:
    return [problem.under(part) for part in ("inputs", "starter", "checks")]


def _without(tasks: Iterable[Task], gone: Collection[str]) -> Iterator[Task]:
    for task in tasks:
        if inner := tuple(_without(task.tasks, gone)):
            yield task.model_copy(update={"tasks": inner})
        elif not task.tasks and task.id not in gone:
            yield task
