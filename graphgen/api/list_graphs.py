"""`graphgen.list_graphs`."""

from pathlib import Path

from graphgen import library as libraries
from graphgen.errors import GraphgenError
from graphgen.model.base import Record
from graphgen.model.fidelity import fidelity_of
from graphgen.model.findings import Fidelity
from graphgen.model.folder import load_graph
from graphgen.model.results import Level
from graphgen.model.trials import trials_of


class TrialSummary(Record):
    paper: bool
    level: Level
    solver: str
    score: float


class Entry(Record):
    """One version of one graph in a library."""

    id: str
    title: str
    verdict: str
    """`accepted` or `verified`; `changed` if it was edited since, and `unreadable` if it no longer loads."""
    digest: str
    tasks: int
    """How many leaves it has."""
    path: str
    current: bool
    origin: str = "paper"
    fidelity: Fidelity = "full"
    levels: tuple[Level, ...] = ("guided",)
    trials: tuple[TrialSummary, ...] = ()
    """Those of this version that are believed, oldest first."""


def list_graphs(library: str | Path | None = None, *, versions: bool = False) -> list[Entry]:
    """The library's graphs by id, each followed by its earlier versions if `versions`."""
    entries = []
    for path in libraries.published(library):
        earlier = libraries.versions(path.name, library).values() if versions else ()
        entries += [_entry(each, current=each == path) for each in dict.fromkeys([path, *earlier])]
    return entries


def _entry(path: Path, *, current: bool) -> Entry:
    try:
        folder = load_graph(path)
        report = folder.report()
        return Entry(
            id=path.name if current else folder.graph.id,
            title=folder.graph.title,
            verdict=report.verdict if report and report.digest == folder.digest else "changed",
            digest=folder.digest,
            tasks=len(folder.tree.leaves),
            path=str(path),
            current=current,
            origin=folder.graph.origin,
            fidelity=fidelity_of(folder),
            levels=folder.graph.levels,
            trials=tuple(
                TrialSummary(**each.model_dump(include=set(TrialSummary.model_fields)))
                for each in trials_of(folder).current
            ),
        )
    except GraphgenError as error:
        title = f"{error.where}: {error.message}"
        return Entry(id=path.name, title=title, verdict="unreadable", digest="", tasks=0, path=str(path), current=True)
