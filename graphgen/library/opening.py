"""Which graphs may give a score."""

from dataclasses import replace
from pathlib import Path

from graphgen.errors import RejectedError
from graphgen.library.search_path import VERSIONS, resolve, shelves, versions
from graphgen.library.sharing import refuse_shared
from graphgen.model.contracts import Result
from graphgen.model.faults import require_sound
from graphgen.model.findings import Report
from graphgen.model.folder import GraphFolder, load_graph

_OR_DRAFT = "or add --draft to try it as it is."
_APPROVED = ("accepted", "verified")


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
    """The library's own copy, if it has one: anyone can write an audit.json, but not into the evaluator's library."""
    holder, name = folder.path.resolve().parent, folder.graph.id
    places = (place.resolve() for shelf in shelves(library) for place in (shelf, shelf / VERSIONS / name))
    if _is_approved(folder) and holder in places:
        return folder
    if (twin := versions(name, library).get(folder.digest)) and _is_approved(shelved := load_graph(twin)):
        return shelved
    if _is_approved(folder):
        return replace(folder, unvouched=_why_unvouched(folder, library))
    report = folder.report()
    changed = report is not None and report.verdict in _APPROVED
    problem = "this graph has changed since it was published" if changed else "this graph is not published"
    raise RejectedError(problem, where=str(folder.path), fix=f"Run `graphgen publish` on it, {_OR_DRAFT}")


def _is_approved(folder: GraphFolder) -> bool:
    return folder.audit is not None and folder.audit.verdict in _APPROVED


def _why_unvouched(folder: GraphFolder, library: str | Path | None) -> str | None:
    """Outside a library, an audit counts only if this machine can repeat it."""
    from graphgen.gates import audit_graph

    report = audit_graph(folder.path, published=lambda name: versions(name, library).values())
    if report.verdict in _APPROVED:
        return None
    gate = next(name for name, result in report.gates.items() if result.status not in ("passed", "not-applicable"))
    return (
        f"This is a draft score: the graph lies in no library that was named, and the gate {gate} does not pass here. "
        "Name its library with --library, or publish it with its paper."
    )


def _require_static_gates(folder: GraphFolder) -> Report:
    from graphgen.gates import audit_graph

    report = audit_graph(folder.path, static_only=True)
    errors = [found for found in report.findings if found.severity == "error"]
    if errors:
        message = f"this graph fails the gate {errors[0].gate} now: {errors[0].message}"
        fix = f"See `graphgen audit` for every finding, {_OR_DRAFT}"
        raise RejectedError(message, where=str(errors[0].position or folder.path), fix=fix)
    return report
