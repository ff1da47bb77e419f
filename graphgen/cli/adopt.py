"""`graphgen adopt`."""

from pathlib import Path
from typing import Annotated

import typer

from graphgen.cli.console import Format, FormatOption, GraphArgument, LibraryOption, SandboxOption
from graphgen.cli.publish import VerifyOption, print_publication, show_progress


def command(
    graph: GraphArgument,
    submission: Annotated[Path, typer.Argument(metavar="SUBMISSION", help="The folder to adopt.")],
    evaluation: Annotated[Path, typer.Option(metavar="DIR", help="What `graphgen evaluate` wrote when it scored it.")],
    library: LibraryOption = None,
    verify: VerifyOption = False,
    sandbox: SandboxOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Make a replicated submission the reference of an open question, as a new version."""
    from graphgen.api.adopt import adopt

    done = adopt(graph, submission, evaluation, library=library, verify=verify, sandbox=sandbox, progress=show_progress)
    print_publication(done, output)
