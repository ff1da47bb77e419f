"""`graphgen calibrate`."""

from dataclasses import asdict
from typing import Annotated

import typer

from graphgen.cli.console import Format, FormatOption, LibraryOption, SandboxOption, err, print_json, printable


def command(
    graph: Annotated[str, typer.Argument(metavar="GRAPH", help="A graph's folder or library id.")],
    write: Annotated[
        bool, typer.Option("--write", help="Make the changes in graph.yaml, keeping its comments.")
    ] = False,
    seeds: Annotated[int | None, typer.Option(metavar="N", help="Run no result on more seeds than this.")] = None,
    library: LibraryOption = None,
    sandbox: SandboxOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Measure the noise of honest solutions, and propose bands, repeats and targets that they will pass.

    The exit status is 1 if, even with the changes, an honest solution would lose a result on over 2% of runs.
    """
    from graphgen.api.calibrate import calibrate
    from graphgen.gates.calibration import calibration_lines

    def progress(line: str) -> None:
        err.print(printable(line), soft_wrap=True, markup=False, highlight=False)

    found = calibrate(graph, write=write, seeds=seeds, library=library, sandbox=sandbox, progress=progress)
    if format is Format.JSON:
        print_json({key: value for key, value in asdict(found).items() if key != "text"})
    else:
        print(*map(printable, calibration_lines(found)), sep="\n")
        if found.changes:
            print("They are in graph.yaml. Audit it again." if found.written else "Add --write to make the changes.")
    if not found.fair:
        raise typer.Exit(1)
