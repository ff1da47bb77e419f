"""`graphgen pack`."""

from pathlib import Path

from graphgen.executor.pack import write_pack
from graphgen.files import new_folder
from graphgen.library import resolve
from graphgen.model.folder import load_graph
from graphgen.model.levels import at_level


def pack(graph: str | Path, out: str | Path, *, library: str | Path | None = None, level: str = "guided") -> Path:
    """Write what a solver is given: instructions, inputs and starter files."""
    folder = at_level(load_graph(resolve(graph, library)), level)
    with new_folder(Path(out)) as draft:
        write_pack(folder, draft)
    return Path(out)
