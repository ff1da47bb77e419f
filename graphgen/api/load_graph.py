"""`graphgen.load_graph`."""

from pathlib import Path

from graphgen.library.search_path import resolve
from graphgen.model import folder
from graphgen.model.folder import GraphFolder


def load_graph(graph: str | Path, *, library: str | Path | None = None) -> GraphFolder:
    """Read a graph from its folder or the library, without auditing it. The result has its `graph` and its `ledger`."""
    return folder.load_graph(resolve(graph, library))
