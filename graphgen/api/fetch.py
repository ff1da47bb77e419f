"""`graphgen fetch`."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from graphgen.contracts.snippet.problems import install_problems
from graphgen.data import Supply, mount_data, resolve_revisions
from graphgen.downloads.mirror import mirrors
from graphgen.downloads.store import Progress
from graphgen.errors import GraphgenError
from graphgen.executor.packages import drift_of, runtime_of
from graphgen.library import resolve
from graphgen.library.suites import expand
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.sandbox import choose
from graphgen.sandbox.inventory import inventory_of


@dataclass(frozen=True)
class FetchedGraph:
    """What the cache now holds for one graph."""

    graph: str
    files: int = 0
    bytes: int = 0
    packages: dict[str, str] | None = None
    """None if they were not installed."""
    notes: tuple[str, ...] = ()
    error: str | None = None


def fetch(
    graphs: str | Path | Iterable[str | Path],
    *,
    mirror: str | Path | None = None,
    packages: bool = True,
    library: str | Path | None = None,
    sandbox: str | None = None,
    progress: Progress | None = None,
    on_result: Callable[[FetchedGraph], None] | None = None,
) -> list[FetchedGraph]:
    """Fill the cache with all that these graphs need, so that they then run with no network.

    Any file under `mirror` whose hash fits is taken from there. One graph's `error` does not stop the others.
    """
    if mirror is not None and not os.path.isdir(mirror):
        raise GraphgenError("there is no such folder", where=str(mirror), fix="Name the folder that holds the files.")
    supply = Supply(mirrors([mirror] if mirror else []), progress or (lambda name, done, total: None))
    named = [graphs] if isinstance(graphs, str | Path) else graphs
    results = []
    for folder in [load_graph(resolve(graph, library)) for graph in expand(named, library)]:
        results.append(_fetch(folder, supply, packages, sandbox))
        if on_result:
            on_result(results[-1])
    return results


def _fetch(folder: GraphFolder, supply: Supply, packages: bool, sandbox: str | None) -> FetchedGraph:
    name, environment, sizes = folder.graph.id, folder.graph.environment, []
    try:
        resolve_revisions(folder, supply)
        sizes = [mark.size for each in mount_data(folder, supply).folders for mark in inventory_of(each).values()]
        if not packages:
            return FetchedGraph(name, len(sizes), sum(sizes))
        # A cluster's login node has the network and no GPU, and builds the same runtime as the nodes that have one.
        chosen = choose(sandbox, image=environment.image)
        runtime, failed = runtime_of(folder, chosen), install_problems(folder, chosen)
    except GraphgenError as error:
        return FetchedGraph(name, len(sizes), sum(sizes), error=str(error))
    notes = tuple(filter(None, [drift_of(folder, runtime), *(fault.message for _, fault in failed)]))
    return FetchedGraph(name, len(sizes), sum(sizes), dict(runtime.packages), notes)
