"""`graphgen dry-run`."""

from typing import Annotated

import typer

from graphgen.cli.console import Format, FormatOption, LibraryOption, SandboxOption, print_json
from graphgen.cli.run import SeedOption, SubmissionArgument


def command(
    pack: Annotated[str, typer.Argument(metavar="PACK", help="A pack's folder, or a graph.")],
    submission: SubmissionArgument,
    library: LibraryOption = None,
    seed: SeedOption = None,
    sandbox: SandboxOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Try a submission on a pack's shown examples and the paper's numbers."""
    from graphgen.api.dry_run import dry_run
    from graphgen.cli.console import printable
    from graphgen.cli.scores import grading_progress, print_tasks, tally, tree_of

    with grading_progress(pack, library) as advance:
        result = dry_run(pack, submission, library=library, seed=seed, sandbox=sandbox, on_result=advance)
    if format is Format.JSON:
        print_json(result)
    else:
        # A dry run puts no result to the test of evidence, so it has none to name.
        tasks = {task: each.model_copy(update={"evidence": None}) for task, each in result.tasks.items()}
        print_tasks(tree_of(pack, library), result.model_copy(update={"tasks": tasks}))
        print(f"\n{tally(result)}. This is no score: a real run also tries cases and settings that are not shown.")
        for note in result.notes:
            print(printable(note))
    if result.score is None:
        raise typer.Exit(3)
