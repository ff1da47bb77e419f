"""`graphgen amend`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgen.cli.console import Format, FormatOption, print_json, printable

if TYPE_CHECKING:
    from graphgen.model.ledger import Amendment


def command(
    ledger: Annotated[Path, typer.Argument(metavar="GRAPH", help="A graph's folder, or a ledger's file.")],
    claim: Annotated[str, typer.Argument(metavar="CLAIM", help="A claim's id. A star matches any text.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="What the reader got wrong.")] = "",
    printed: Annotated[str | None, typer.Option(metavar="TEXT", help="The number as the paper prints it.")] = None,
    row: Annotated[list[str] | None, typer.Option(metavar="LABEL", help="A row label; repeat it for more.")] = None,
    column: Annotated[list[str] | None, typer.Option(metavar="LABEL", help="A column label; likewise.")] = None,
    kind: Annotated[str | None, typer.Option("--kind", metavar="KIND", help="Such as cell or equation.")] = None,
    same_as: Annotated[str | None, typer.Option(metavar="CLAIM", help="The claim that this one repeats.")] = None,
    add: Annotated[bool, typer.Option("--add", help="The reader missed this claim.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="This is no result, but a setting, say.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Remove this claim's amendments.")] = False,
    line: Annotated[int | None, typer.Option(min=1, metavar="N", help="Its line, if not the one it has.")] = None,
    page: Annotated[int | None, typer.Option(min=1, metavar="N", help="Its page, in a PDF.")] = None,
    file: Annotated[str | None, typer.Option("--file", metavar="FILE", help="The file that has that line.")] = None,
    paper: Annotated[str | None, typer.Option("--paper", metavar="PAPER", help="Look for the number here.")] = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Correct a claim that was misread, add one that was missed, remove one that is none, or mark a repeat."""
    from graphgen.api.amend import amend
    from graphgen.model.ledger import Place

    position = Place(file=file, line=line, page=page) if file or line or page else None
    amendments = amend(
        ledger,
        claim,
        reason=reason,
        printed=printed,
        row=row,
        column=column,
        kind=kind,
        same_as=same_as,
        add=add,
        remove=remove,
        undo=undo,
        position=position,
        paper=paper,
    )
    if format is Format.JSON:
        print_json({"amendments": [amendment.plain() for amendment in amendments]})
        return
    for amendment in amendments:
        print(printable(f"Undid the amendment of {amendment.claim}" if undo else _described(amendment)))


def _described(amendment: "Amendment") -> str:
    if amendment.action == "remove":
        return f"Removed {amendment.claim}"
    if amendment.same_as:
        return f"{amendment.claim} repeats {amendment.same_as}"
    labels = (" · ".join(labels) for labels in (amendment.row, amendment.column) if labels)
    facts = "; ".join(filter(None, (amendment.printed, *labels, amendment.kind)))
    return f"{'Added' if amendment.action == 'add' else 'Corrected'} {amendment.claim}: {facts} ({amendment.position})"
