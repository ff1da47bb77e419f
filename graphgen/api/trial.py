"""`graphgen.trial`."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from graphgen.agents import AgentChoice, Budget
from graphgen.errors import GraphgenError
from graphgen.evaluation.trial import Tried, by_agent, in_workspace
from graphgen.executor import RunOptions
from graphgen.files import cache_folder
from graphgen.library import open_for_run
from graphgen.library.search_path import home, resolve
from graphgen.model.levels import at_level
from graphgen.reading import read_paper


def trial(
    graph: str | Path,
    paper: str | Path | None = None,
    *,
    agent: str | AgentChoice | None = None,
    workspace: str | Path | None = None,
    without_paper: bool = False,
    level: str = "guided",
    solver: str | None = None,
    budget: Budget | None = None,
    library: str | Path | None = None,
    seed: int | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Tried:
    """Have a blind solver try a graph, published or not, and keep the outcome on record beside it.

    With a `workspace`, the first call prepares it for an outside solver, and the next grades it. `solver` is the name
    on record.
    """
    if (agent is None) == (workspace is None):
        fix = "Give one of --agent PROVIDER/MODEL, --agent-command CMD and --workspace DIR."
        raise GraphgenError("name one solver", fix=fix)
    folder = at_level(open_for_run(_writable(resolve(graph, library), library), draft=True), level)
    if paper is None and not without_paper and folder.graph.origin == "paper":
        raise GraphgenError("a trial needs the paper", fix="Give --paper PAPER, or --without-paper.")
    given = None if without_paper else paper
    if agent is not None:
        return by_agent(
            folder, agent, given, solver, budget=budget or Budget(), seed=seed, sandbox=sandbox, progress=progress
        )
    options = RunOptions(seed=seed, sandbox=sandbox, runs=cache_folder("runs"))
    return in_workspace(folder, Path(str(workspace)), read_paper(given) if given else None, solver, options)


def _writable(graph: Path, library: str | Path | None) -> Path:
    """An installed package never writes into itself, so a bundled graph is first copied to the user's library."""
    if graph.resolve().is_relative_to(Path(__file__).resolve().parents[1] / "_graphs"):
        if not (home(library) / graph.name).exists():
            return Path(shutil.copytree(graph, home(library) / graph.name))
        raise GraphgenError(
            "a bundled version cannot keep a trial", where=str(graph), fix="Copy its folder, and try that."
        )
    if not os.access(graph, os.W_OK):
        raise GraphgenError(
            "a trial is kept in the graph's folder, which is read-only", where=str(graph), fix="Try a copy."
        )
    return graph
