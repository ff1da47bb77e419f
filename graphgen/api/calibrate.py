"""`graphgen.calibrate`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from graphgen.errors import GraphgenError
from graphgen.files import write_file
from graphgen.gates.calibration import Calibration, calibrate_graph
from graphgen.library import resolve
from graphgen.model.folder import load_graph


def calibrate(
    graph: str | Path,
    *,
    write: bool = False,
    seeds: int | None = None,
    library: str | Path | None = None,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Calibration:
    """Propose the bands, repeats and targets that honest solutions will pass. `write` puts them in graph.yaml."""
    folder = load_graph(resolve(graph, library))
    file = folder.path / "graph.yaml"
    if write and folder.audit:
        fix = "Copy its folder, remove audit.json from the copy, and calibrate that."
        raise GraphgenError("a published graph is never changed", where=str(folder.path), fix=fix)
    before = file.read_bytes()
    found = calibrate_graph(folder, seeds=seeds, sandbox=sandbox, progress=progress)
    if not (write and found.changes):
        return found
    if file.read_bytes() != before:
        raise GraphgenError(
            "it was edited meanwhile", where=str(file), fix="Calibrate again. The runs so far are kept."
        )
    write_file(file, found.text.encode())
    return replace(found, written=True)
