"""`graphgen list`: the graphs in the library."""

from pathlib import Path
from typing import Annotated, Any

import typer

from graphgen.cli.console import Format, FormatOption, LibraryOption, print_json, printable


def command(
    library: LibraryOption = None,
    versions: Annotated[bool, typer.Option("--versions", help="Show earlier versions too.")] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """List the published graphs."""
    from graphgen.api.listing import listing

    entries = listing(library, versions=versions)
    if output is Format.JSON:
        print_json({"graphs": entries})
        return
    if not entries:
        print("The library is empty. `graphgen publish` adds a graph to it.")
        return
    rows = [["ID", "VERSION", "VERDICT", "FIDELITY", "TASKS", "BLIND", "NO PAPER", "TITLE"], *map(_row, entries)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(map(str.ljust, row, widths)).rstrip()))


def _row(entry: dict[str, Any]) -> list[str]:
    def best(*, paper: bool) -> str:
        scores = [each["score"] for each in entry["trials"] if (each["paper"], each["level"]) == (paper, "guided")]
        return f"{max(scores):.2f}" if scores else "untried"

    name, title = entry["id"] if entry["current"] else "  earlier", " ".join(entry["title"].split())
    facts = [entry["digest"][:12], entry["verdict"], entry["fidelity"], str(entry["tasks"])]
    return [name, *facts, best(paper=True), best(paper=False), title]


def plain_options(words: list[str]) -> dict[str, Any] | None:
    """The arguments of `command`, or None unless they are all plainly right, which leaves them to Typer.

    Typer imports Pydantic to read any option, and that alone takes as long as all the rest of this command.
    """
    match words:
        case []:
            return {}
        case ["--versions", *rest]:
            first: dict[str, Any] = {"versions": True}
        case ["--library", folder, *rest]:
            first = {"library": Path(folder)}
        case ["--format", "text" | "json" as name, *rest]:
            first = {"output": Format(name)}
        case _:
            return None
    others = plain_options(rest)
    return None if others is None else first | others
