"""`graphgen trial`."""

from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Any

import typer

from graphgen.cli import agent_options as agents
from graphgen.cli.console import (
    Format,
    FormatOption,
    GraphArgument,
    LevelOption,
    LibraryOption,
    SandboxOption,
    print_json,
    printable,
)
from graphgen.cli.run import SeedOption

if TYPE_CHECKING:
    from graphgen.model.folder import GraphFolder
    from graphgen.model.trials import Trial


def command(
    graph: GraphArgument,
    paper: Annotated[str | None, typer.Option("--paper", metavar="PAPER", help="The paper, for the solver.")] = None,
    without_paper: Annotated[bool, typer.Option("--without-paper", help="Keep the paper from the solver.")] = False,
    workspace: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Prepare it for an outside solver; when run again, grade it.")
    ] = None,
    solver: Annotated[str | None, typer.Option(metavar="NAME", help="The solver's name on record.")] = None,
    level: LevelOption = "guided",
    agent: agents.AgentOption = None,
    base_url: agents.BaseUrlOption = None,
    options: agents.ModelOption = None,
    context: agents.ContextOption = None,
    agent_command: agents.CommandOption = None,
    network: agents.NetworkOption = False,
    env: agents.EnvOption = None,
    folders: agents.FolderOption = None,
    steps: agents.StepsOption = None,
    tokens: agents.TokensOption = None,
    minutes: agents.MinutesOption = None,
    library: LibraryOption = None,
    seed: SeedOption = None,
    sandbox: SandboxOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Have a blind solver try a graph, and keep its score on record.

    It shows which tasks may be unfair, and which do not need the paper.
    """
    from graphgen.api.trial import trial
    from graphgen.cli.scores import print_run, tree_of
    from graphgen.library import resolve
    from graphgen.model.folder import load_graph

    done = trial(
        graph,
        paper,
        agent=agents.agent_of(agent, base_url, options, context, agent_command, network, env, folders),
        workspace=workspace,
        without_paper=without_paper,
        level=level,
        solver=solver,
        budget=agents.budget_of(steps, tokens, minutes),
        library=library,
        seed=seed,
        sandbox=sandbox,
        progress=agents.show_step,
    )
    if format is Format.JSON:
        print_json(_document(done.trial) | {"folder": str(done.folder)})
    else:
        if done.run:
            print_run(tree_of(graph, library, level), done.run)
        if done.trial:
            print(printable("\n".join(_lines(load_graph(resolve(graph, library)), done.trial))))
        elif not done.run:
            print(printable(f"Prepared {done.folder}. The solver begins at TASK.md; then run this command again."))
    if done.run and done.run.score is None:
        raise typer.Exit(3)


def _document(trial: "Trial | None") -> dict[str, Any]:
    if trial is None:
        return {"score": None}
    return trial.model_dump() | {"possibly_unfair": trial.possibly_unfair, "not_needing_paper": trial.not_needing_paper}


def _lines(folder: "GraphFolder", trial: "Trial") -> Iterator[str]:
    from graphgen.gates.static.sources import source_of

    for task in trial.possibly_unfair:
        missed, check = trial.tasks[task], folder.tree.by_id[task].task.check
        yield f"\nPossibly unfair: {task}: {missed.reason}"
        ours = source_of(folder.reference, check.tested(folder)) if folder.reference and check else ""
        for title, text in {
            "What differed": missed.detail,
            "The solver's reading": missed.code,
            "The reference's": ours,
        }.items():
            yield from [f"  {title}:", indent(text.strip(), "    ")] if text.strip() else []
    if trial.not_needing_paper:
        yield f"\nNot needing the paper: {', '.join(trial.not_needing_paper)}"
    yield f"\nOn record: {trial.solver} scored {trial.score:.3f} {'with' if trial.paper else 'without'} the paper."
