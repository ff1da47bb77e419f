"""`graphgen attempt`."""

from pathlib import Path
from typing import Annotated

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
from graphgen.errors import GraphgenError


def command(
    graph: GraphArgument,
    paper: Annotated[str | None, typer.Option("--paper", metavar="PAPER", help="The paper, for the solver.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The attempt's folder; in the cache if left out.")
    ] = None,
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
    draft: Annotated[bool, typer.Option("--draft", help="Attempt a graph that is not published as it stands.")] = False,
    level: LevelOption = "guided",
    seed: SeedOption = None,
    sandbox: SandboxOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Have an agent solve a graph from its pack, and score it.

    The same command resumes an attempt that was cut short.
    """
    from graphgen.agents.budget import REASONS
    from graphgen.api.attempt import attempt
    from graphgen.cli.scores import print_run, tree_of

    solver = agents.agent_of(agent, base_url, options, context, agent_command, network, env, folders)
    if solver is None:
        raise GraphgenError("name the solver", fix="Give --agent PROVIDER/MODEL or --agent-command CMD.")
    done = attempt(
        graph,
        solver,
        paper=paper,
        out=out,
        budget=agents.budget_of(steps, tokens, minutes),
        library=library,
        draft=draft,
        level=level,
        seed=seed,
        sandbox=sandbox,
        progress=agents.show_step,
    )
    if format is Format.JSON:
        print_json(done)
    else:
        print_run(tree_of(graph, library, level), done.run)
        print(printable(f"{done.agent}: {REASONS[done.ending]}, after {agents.cost(done.spent)}. See {done.folder}"))
    if done.run.score is None:
        raise typer.Exit(3)
