"""`graphgen claims`: show a paper's tables as they were read, and its other claims."""

from collections import Counter
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING, Annotated

import typer

from graphgen.cli import console
from graphgen.cli.claim_plots import plots, summaries
from graphgen.cli.claim_tables import aligned, tables
from graphgen.cli.console import Format, FormatOption, err, print_json, printable

if TYPE_CHECKING:
    from graphgen.model.ledger import Claim, TableConfidence
    from graphgen.reading import Paper


def command(
    paper: Annotated[str, typer.Argument(metavar="PAPER", help="A file, a folder, an archive, an arXiv id or a URL.")],
    out: Annotated[Path | None, typer.Option("--out", metavar="FILE", help="Write the ledger here.")] = None,
    ids: Annotated[bool, typer.Option("--ids", help="List the claims by their ids, in place of the tables.")] = False,
    output: FormatOption = Format.TEXT,
    points: Annotated[bool, typer.Option("--points", help="Show the values that were read from figures.")] = False,
) -> None:
    """Extract a paper's claims: table cells, headline numbers, equations, algorithms, figures and their points."""
    from graphgen.api.claims import claims

    read = claims(paper, out)
    if output is Format.JSON:
        notes = [{"message": note.message, "position": note.position.plain()} for note in read.notes]
        rated = [table.model_dump(mode="json") | {"doubtful": table.is_doubtful} for table in read.tables]
        ledger = read.ledger.model_dump(mode="json", include={"sources", "claims"})
        print_json(ledger | {"tables": rated, "notes": notes})
    else:
        listed = [claim for claim in read.ledger.claims if points or claim.kind != "point"]
        print(printable("\n".join(_listing(listed) if ids else _report(read, points))))
        for note in read.notes:
            where = f"{note.position}: " if str(note.position) else ""
            err.print(printable(f"{where}note: {note.message}"), soft_wrap=True)
    if out:
        err.print(printable(f"Wrote {len(read.ledger.claims)} claims to {out}"), soft_wrap=True)


def _report(paper: "Paper", points: bool) -> list[str]:
    source, claims = paper.ledger.sources[0], paper.ledger.claims
    lines = [f"{source.title or source.name} ({source.reader})"]
    groups: dict[str, list[Claim]] = {}
    for claim in claims:
        if claim.printed is not None:
            groups.setdefault(claim.group, []).append(claim)
    rated = {table.id: table for table in paper.tables}
    for group, members in groups.items():
        lines += ["", *_group(group, members, rated.get(group))]
    if plotted := [claim for claim in claims if claim.kind == "point"]:
        lines += ["", *(plots(plotted, min(console.out.width, 160)) if points else summaries(plotted))]
    lines.append("")
    for kind in ("equation", "algorithm", "figure"):
        lines += wrap(" ".join(claim.id for claim in claims if claim.kind == kind), 100, break_on_hyphens=False)
    counts = ", ".join(_counted(count, kind) for kind, count in Counter(claim.kind for claim in claims).items())
    return [*lines, f"{_counted(len(claims), 'claim')}: {counts}" if claims else "No claims were found."]


def _group(name: str, claims: "list[Claim]", rated: "TableConfidence | None") -> list[str]:
    first = claims[0]
    facts = [_counted(len(claims), first.kind)]
    if any(claim.column for claim in claims):
        facts += [str(first.position), "appendix" * (first.part == "appendix"), f"ids like {first.id}"]
        body = tables(claims, (console.out.width if console.out.is_terminal else 160) - 2)
    else:
        body = _listing(claims)
    if rated:
        facts.insert(1, f"{'DOUBTFUL, ' * rated.is_doubtful}confidence {rated.confidence:.2f}")
        body = [*body, *(f"? {doubt}" for doubt in rated.doubts)]
    return [f"{name}: {'; '.join(filter(None, facts))}", *(f"  {line}".rstrip() for line in body)]


def _listing(claims: "list[Claim]") -> list[str]:
    return aligned([[claim.id, _number(claim), str(claim.position)] for claim in claims], left=3)


def _number(claim: "Claim") -> str:
    return f"{claim.value:g}" if claim.kind == "point" else claim.printed or ""


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
