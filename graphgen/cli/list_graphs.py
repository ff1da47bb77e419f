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
    rows = [("ID", "VERSION", "VERDICT", "FIDELITY", "TASKS", "TITLE")]
    for entry in entries:
        name, title = entry["id"] if entry["current"] else "  earlier", " ".join(entry["title"].split())
        rows.append((name, entry["digest"][:12], entry["verdict"], entry["fidelity"], str(entry["tasks"]), title))
    width = max(len(row[0]) for row in rows)
    for name, digest, verdict, fidelity, tasks, title in rows:
        print(printable(f"{name:{width}}  {digest:12}  {verdict:10}  {fidelity:8}  {tasks:>5}  {title}"))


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
