"""`graphgen run`."""

from pathlib import Path
from typing import Annotated

import typer

from graphgen.cli.console import (
    Format,
    FormatOption,
    GraphArgument,
    LevelOption,
    LibraryOption,
    SandboxOption,
    print_json,
)

SubmissionArgument = Annotated[Path, typer.Argument(metavar="SUBMISSION", help="The solver's folder.")]
SeedOption = Annotated[int | None, typer.Option(help="Draw with this seed in place of a fresh one.")]


def command(
    graph: GraphArgument,
    submission: SubmissionArgument,
    library: LibraryOption = None,
    draft: Annotated[bool, typer.Option("--draft", help="Run a graph that is not published as it stands.")] = False,
    full: Annotated[
        bool, typer.Option("--full", help="Also run each `full` setting once, and hold it to the paper.")
    ] = False,
    level: LevelOption = "guided",
    seed: SeedOption = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The run's folder; in the cache if left out.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many tasks to grade at once.")] = None,
    sandbox: SandboxOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Score a submission.

    The same command resumes a run that was cut short, and retries only the tasks that ended in `error`.
    """
    from graphgen.api.run import run
    from graphgen.cli.scores import grading_progress, print_run, tree_of

    with grading_progress(graph, library, level) as advance:
        result = run(
            graph,
            submission,
            library=library,
            draft=draft,
            full=full,
            level=level,
            seed=seed,
            out=out,
            jobs=jobs,
            sandbox=sandbox,
            on_result=advance,
        )
    if format is Format.JSON:
        print_json(result)
    else:
        print_run(tree_of(graph, library, level), result)
    if result.score is None:
        raise typer.Exit(3)
