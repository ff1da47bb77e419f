"""`graphgen.audit`."""

from collections.abc import Callable, Iterable
from pathlib import Path

from graphgen.gates import audit_graph
from graphgen.library import resolve
from graphgen.library.search_path import known_versions
from graphgen.model.findings import Report


def audit(
    graph: str | Path,
    paper: str | Path | None = None,
    *,
    verify: bool = False,
    gates: Iterable[str] | None = None,
    static_only: bool = False,
    policy: str | Path | None = None,
    library: str | Path | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Report:
    """Put a graph through the gates. A graph that fails them is a report with the verdict `rejected`, not an error."""
    return audit_graph(
        resolve(graph, library),
        paper=paper,
        policy=policy,
        verify=verify,
        gates=gates,
        static_only=static_only,
        sandbox=sandbox,
        progress=progress,
        published=lambda name: known_versions(name, library),
    )
