"""`graphgen publish`: audit a graph and put it in the library."""

from typing import TYPE_CHECKING, Annotated

import typer

from graphgen.cli.console import (
    Format,
    FormatOption,
    GraphArgument,
    LibraryOption,
    SandboxOption,
    err,
    print_json,
    printable,
)

if TYPE_CHECKING:
    from graphgen.library import Publication

VerifyOption = Annotated[bool, typer.Option("--verify", help="Also run the gates that need the reference.")]


def command(
    graph: GraphArgument,
    paper: Annotated[str | None, typer.Option("--paper", metavar="PAPER", help="The graph's paper.")] = None,
    library: LibraryOption = None,
    verify: VerifyOption = False,
    sandbox: SandboxOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Audit a graph and, if it is accepted, put it in the library. A published version never changes."""
    from graphgen.api.publish import publish

    done = publish(graph, paper, library=library, verify=verify, sandbox=sandbox, progress=show_progress)
    print_publication(done, output)


def show_progress(step: str) -> None:
    err.print(printable(step), style="dim", soft_wrap=True)


def print_publication(done: "Publication", output: Format) -> None:
    from graphgen.gates.reports import text

    name = f"{done.report.graph}@{done.report.digest[:12]}"
    if output is Format.JSON:
        places = {"path": done.path and str(done.path), "replaced": done.replaced and str(done.replaced)}
        print_json(done.report.model_dump(mode="json") | {"outcome": done.outcome} | places)
    else:
        said = {
            "refused": "Nothing was published.",
            "unchanged": f"{name} is already published, in {done.path}",
            "published": f"Published {name} in {done.path}",
        }
        print(printable(f"{text(done.report).rstrip()}\n{said[done.outcome]}"))
        if done.replaced:
            print(printable(f"The version before it is kept in {done.replaced}"))
    if done.outcome == "refused":
        raise typer.Exit(1 if done.report.verdict == "rejected" else 3)
