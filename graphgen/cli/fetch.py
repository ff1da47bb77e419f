"""`graphgen fetch`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphgen.cli.console import Format, FormatOption, LibraryOption, SandboxOption, err, print_json, printable

if TYPE_CHECKING:
    from graphgen.api.fetch import FetchedGraph


def command(
    graphs: Annotated[list[str], typer.Argument(metavar="GRAPH...", help="Graphs' folders, packs or library ids.")],
    mirror: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="Take any file under this folder whose hash fits.")
    ] = None,
    packages: Annotated[bool, typer.Option(help="Install the graphs' packages too.")] = True,
    library: LibraryOption = None,
    sandbox: SandboxOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Download the data, models and packages that graphs need, so that they run with no network."""
    from graphgen.api.fetch import fetch

    with _progress_bar() as (show, clear):

        def report(result: "FetchedGraph") -> None:
            clear()
            if result.error:
                err.print(printable(f"{result.graph}: {result.error}"), soft_wrap=True)
            elif format is Format.TEXT:
                print(printable(_summary(result)))

        results = fetch(
            graphs, mirror=mirror, packages=packages, library=library, sandbox=sandbox, progress=show, on_result=report
        )
    if format is Format.JSON:
        print_json({"graphs": [asdict(result) for result in results]})
    if any(result.error for result in results):
        raise typer.Exit(3)


def _summary(result: "FetchedGraph") -> str:
    from rich.filesize import decimal

    parts = [f"{result.files:,} file{'s' * (result.files != 1)} of data ({decimal(result.bytes)})"]
    if result.packages is not None:
        parts.append(f"{len(result.packages)} package{'s' * (len(result.packages) != 1)}")
    return "\n  Note: ".join([f"{result.graph}: {' and '.join(parts)} in the cache.", *result.notes])


@contextmanager
def _progress_bar() -> Iterator[tuple[Callable[[str, int, int | None], None], Callable[[], None]]]:
    """A bar for the file that is arriving. Where there is no terminal, a line as each file begins."""
    from rich import progress

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TransferSpeedColumn(),
        progress.TimeRemainingColumn(),
    )
    bars = progress.Progress(*columns, console=err, transient=True, disable=not err.is_terminal)
    current: dict[str, progress.TaskID] = {}

    def clear() -> None:
        while current:
            bars.remove_task(current.popitem()[1])
        bars.live.stop()

    def show(name: str, done: int, total: int | None) -> None:
        if name not in current:
            clear()
            current[name] = bars.add_task(printable(name), total=total, completed=done)
            bars.start() if err.is_terminal else err.print(printable(f"fetching {name}"), soft_wrap=True)
        bars.update(current[name], completed=done, total=total)

    try:
        yield show, clear
    finally:
        clear()
