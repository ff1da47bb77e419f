"""Gather what a view shows: the graph, its audit, a run, and what to compare with."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from graphgen.errors import GraphgenError
from graphgen.library import resolve, versions
from graphgen.model.findings import Report
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.levels import at_level
from graphgen.model.results import Run
from graphgen.model.validation import SchemaError, read_record
from graphgen.views.view import View

Place = str | Path
Stored = TypeVar("Stored", Run, Report)


def open_view(
    graph: Place,
    *,
    library: Place | None = None,
    run: Place | Run | None = None,
    against: Place | Run | None = None,
    depth: int | None = None,
    subtree: str | None = None,
    hidden: bool = False,
) -> View:
    """`against` is an earlier run if there is a `run`, and otherwise an earlier version of the graph."""
    if depth is not None and depth < 1:
        raise GraphgenError(f"a depth of {depth} would show nothing", fix="Give 1 or more.")
    folder = load_graph(resolve(graph, library))
    view = View(folder, depth=depth, subtree=subtree, hidden=hidden)
    if run is not None:
        later = _run_of(folder, run, library)
        earlier = None if against is None else _earlier_run(folder, against, later)
        return replace(view, folder=at_level(folder, later.level), run=later, against=earlier)
    if against is None:
        return view
    if isinstance(against, Run) or Path(against).suffix == ".json" or Path(against, "run.json").is_file():
        raise GraphgenError("a run can be compared only with another run", fix="Name the later one with --run.")
    return replace(view, against=load_graph(resolve(against, library)))


def with_audit(view: View, audit: Place | Report | None = None, library: Place | None = None) -> View:
    """The audit that is named, or the one that this version was published with, or else that of the static gates."""
    folder = view.folder
    if audit is None:
        return replace(view, report=_own_audit(folder, library))
    fix = "Make one with `graphgen audit GRAPH --format json`."
    report = audit if isinstance(audit, Report) else _read(Path(audit), Report, "an audit", fix)
    if report.digest != folder.digest:
        raise GraphgenError("this audit is of another graph, or another version", where=_where(audit), fix=fix)
    return replace(view, report=report)


def _own_audit(folder: GraphFolder, library: Place | None) -> Report:
    """Anybody can write an audit.json, so, as before a run, it is believed only if the static gates pass now."""
    from graphgen.gates import audit_graph

    now = audit_graph(folder.path, static_only=True, published=lambda name: versions(name, library).values())
    if now.verdict == "rejected":
        return now
    if (report := folder.report()) and report.digest == folder.digest:
        return report
    twin = versions(folder.graph.id, library).get(folder.digest)
    return read_record(twin / "audit.json", Report) if twin else now


def _run_of(folder: GraphFolder, given: Place | Run, library: Place | None) -> Run:
    """Statuses drawn on other tasks and weights than those that were graded would not add up to the score."""
    run = _run(folder, given)
    if run.digest != folder.digest:
        kept = run.digest in versions(run.graph, library)
        fix = f"Name the version that was run: {run.graph}@{run.digest[:12]}." if kept else "Run the submission again."
        raise GraphgenError("this run is of another version of the graph", where=_where(given), fix=fix)
    return run


def _earlier_run(folder: GraphFolder, given: Place | Run, later: Run) -> Run:
    run = _run(folder, given)
    if run.level != later.level:
        message = f"this run is at the level `{run.level}`, and the other at `{later.level}`"
        raise GraphgenError(message, where=_where(given), fix="Compare runs of one level, which score the same tasks.")
    return run


def _run(folder: GraphFolder, given: Place | Run) -> Run:
    fix = "Name the folder of `graphgen run --out DIR`, or a file of `graphgen run --format json`."
    if isinstance(given, Run):
        run = given
    else:
        run = _read(Path(given, "run.json") if Path(given).is_dir() else Path(given), Run, "a finished run", fix)
    if run.graph != folder.graph.id:
        message = f'this is a run of "{run.graph}", not of "{folder.graph.id}"'
        raise GraphgenError(message, where=_where(given), fix="Name the graph that was run.")
    return run


def _read(file: Path, model: type[Stored], what: str, fix: str) -> Stored:
    if not file.is_file():
        raise GraphgenError(f"there is not {what} here", where=str(file), fix=fix)
    try:
        return model.model_validate_json(file.read_bytes())
    except ValueError:
        pass  # The slower reader takes a byte-order mark, and finds the line of a fault.
    try:
        return read_record(file, model)
    except SchemaError as error:
        raise GraphgenError(f"this is not {what}: {error.message}", where=error.where, fix=fix) from None


def _where(given: object) -> str | None:
    return str(given) if isinstance(given, str | Path) else None
