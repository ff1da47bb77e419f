"""Which graphs may give a score."""

from dataclasses import replace
from pathlib import Path

from graphgen.errors import RejectedError
from graphgen.library.search_path import resolve, versions
from graphgen.library.sharing import refuse_shared
from graphgen.model.contracts import Result
from graphgen.model.faults import require_sound
from graphgen.model.findings import Report
from graphgen.model.folder import GraphFolder, load_graph

_OR_DRAFT = "or add --draft to try it as it is."


def open_for_run(graph: str | Path, library: str | Path | None = None, *, draft: bool = False) -> GraphFolder:
    """A sound graph. Unless it is a `draft`, it was published, has not changed since, and passes the static gates."""
    folder = load_graph(resolve(graph, library))
    refuse_shared(folder)
    require_sound(folder)
    if draft:
        return _as_draft(folder)
    folder = _as_published(folder, library)
    return replace(folder, fidelity=_require_static_gates(folder).fidelity)


def _as_draft(folder: GraphFolder) -> GraphFolder:
    """No gate stops a draft, but its score still says whether it is scaled."""
    if not any(isinstance(check, Result) and check.scaled(folder) for check in folder.tree.checks):
        return folder
    from graphgen.gates import audit_graph

    return replace(folder, fidelity=audit_graph(folder.path, gates=["claim-coverage"]).fidelity)


def _as_published(folder: GraphFolder, library: str | Path | None) -> GraphFolder:
    report = folder.report()
    approved = report is not None and report.verdict in ("accepted", "verified")
    if report and approved and report.digest == folder.digest:
        return folder
    if twin := versions(folder.graph.id, library).get(folder.digest):
        return load_graph(twin)
    problem = "this graph has changed since it was published" if approved else "this graph is not published"
    raise RejectedError(problem, where=str(folder.path), fix=f"Run `graphgen publish` on it, {_OR_DRAFT}")


def _require_static_gates(folder: GraphFolder) -> Report:
    from graphgen.gates import audit_graph

    report = audit_graph(folder.path, static_only=True)
    errors = [found for found in report.findings if found.severity == "error"]
    if errors:
        message = f"this graph fails the gate {errors[0].gate} now: {errors[0].message}"
        fix = f"See `graphgen audit` for every finding, {_OR_DRAFT}"
        raise RejectedError(message, where=str(errors[0].position or folder.path), fix=fix)
    return report
