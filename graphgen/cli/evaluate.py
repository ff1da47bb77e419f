"""`graphgen evaluate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from graphgen.cli.agent_options import show_step
from graphgen.cli.console import Format, FormatOption, LibraryOption, SandboxOption, out, print_json, printable

if TYPE_CHECKING:
    from graphgen.api.evaluate import Evaluated


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Which graphs, submissions and agents.")],
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="For the results and the leaderboard.")],
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to send jobs to.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many jobs at once on this machine.")] = None,
    level: Annotated[
        str | None, typer.Option("--level", metavar="LEVEL", help="`guided` or `open`, in place of the file's.")
    ] = None,
    hidden: Annotated[
        bool, typer.Option("--hidden", help="Put the tasks' logs, which may quote hidden cases, in the jobs' pages.")
    ] = False,
    library: LibraryOption = None,
    sandbox: SandboxOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Score many submissions and agents on many graphs.

    The same command goes on where it stopped, and retries only the jobs that ended in an error.
    """
    from graphgen.api.evaluate import evaluate

    done = evaluate(
        file,
        folder,
        scheduler=scheduler,
        jobs=jobs,
        level=level,
        hidden=hidden,
        library=library,
        sandbox=sandbox,
        progress=show_step,
    )
    errors = sum(row.status == "error" for row in done.rows)
    if output is Format.JSON:
        print_json(done.leaderboard)
    else:
        _print(done)
        print(printable(f"See {folder / 'leaderboard.html'} and {folder / 'results.jsonl'}."))
        if errors:
            print(f"{errors} of {len(done.rows)} jobs ended in an error. Run this again to retry those.")
    raise typer.Exit(3 if errors else 0)


def _print(done: "Evaluated") -> None:
    from graphgen.views.leaderboard import HEADS, labels, replication_lines, row

    rows = [row(done.leaderboard, each) for each in done.leaderboard.standings]
    empty = {head for head in ("Tokens", "Cost") if all(cells[HEADS.index(head)] == "-" for cells in rows)}
    shown = [index for index, head in enumerate(HEADS) if head not in empty]
    table = Table(*(HEADS[index] for index in shown), box=None, pad_edge=False)
    for cells in rows:
        table.add_row(*(Text(printable(cells[index])) for index in shown))
    (out if out.is_terminal else Console(width=400)).print(table)
    for line in (*labels(done.leaderboard), *replication_lines(done.leaderboard)):
        print(printable(line))
    if done.resumed:
        print(f"{done.resumed} of {len(done.rows)} jobs were scored already.")
