"""`graphgen pack`."""

from pathlib import Path
from typing import Annotated

import typer

from graphgen.cli.console import Format, FormatOption, GraphArgument, LevelOption, LibraryOption, print_json, printable


def command(
    graph: GraphArgument,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to make.")],
    library: LibraryOption = None,
    level: LevelOption = "guided",
    format: FormatOption = Format.TEXT,
) -> None:
    """Write what a solver is given: instructions, inputs and starter files, and nothing hidden."""
    from graphgen.api.load_graph import load_graph
    from graphgen.api.pack import pack

    folder = pack(graph, out, library=library, level=level)
    if format is Format.JSON:
        print_json({"pack": str(folder)})
    else:
        composed = load_graph(graph, library=library).graph.origin == "composed"
        papers = "the papers of its parts" if composed else "the paper"
        print(printable(f"Wrote {folder}. Give it to the solver with {papers}; it begins at INSTRUCTIONS.md."))
