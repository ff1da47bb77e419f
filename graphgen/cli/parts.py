"""`graphgen parts`."""

from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from graphgen.cli.console import Format, FormatOption, LibraryOption, out, print_json, printable

if TYPE_CHECKING:
    from graphgen.library.parts import PartSummary

_SHOWN = 3


def command(
    query: Annotated[list[str] | None, typer.Argument(metavar="QUERY", help="Words, whole or begun.")] = None,
    category: Annotated[str | None, typer.Option(metavar="NAME", help="Only parts of this category.")] = None,
    kind: Annotated[str | None, typer.Option(metavar="NAME", help="Only this kind of contract, or `group`.")] = None,
    interface: Annotated[str, typer.Option(metavar="WORDS", help="Words of a symbol, a parameter or a result.")] = "",
    graph: Annotated[str | None, typer.Option(metavar="ID", help="Only parts of this graph.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="How many to show.")] = 20,
    library: LibraryOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Search the library for tasks and groups to compose."""
    from graphgen.api.parts import parts

    words = " ".join(query or ())
    found = parts(words, category=category, kind=kind, interface=interface, graph=graph, limit=limit, library=library)
    if output is Format.JSON:
        print_json({"parts": [vars(card) for card in found]})
    elif not found:
        print("No part matches. Try fewer words; `graphgen list` shows the library.")
    else:
        out.print(Text("\n\n").join(map(_card, found)), soft_wrap=True)


def _card(card: "PartSummary") -> Text:
    kind = f"group of {card.leaves}" if card.kind == "group" else card.kind
    facts = f"  {kind}; {', '.join(card.categories)}; {card.verdict}, digest {card.digest:.12}"
    lines = [card.title, *card.signatures[:_SHOWN], *(["..."] if len(card.signatures) > _SHOWN else [])]
    lines += [f"needs {', '.join(card.needs)}"] if card.needs else []
    body = "".join(f"\n  {printable(line)}" for line in lines)
    return Text.assemble((printable(card.source), "bold"), (facts, "dim"), body)
