"""Audit a frozen copy of a graph, and put that same copy in a library."""

import secrets
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from graphgen.errors import GraphgenError
from graphgen.files import write_file
from graphgen.library.search_path import LOCK, VERSIONS, home, known_versions
from graphgen.library.sharing import refuse_shared
from graphgen.model import trials
from graphgen.model.digest import digest_files, list_files
from graphgen.model.findings import Finding, Position, Report
from graphgen.model.folder import PARTS, GraphFolder, load_graph
from graphgen.model.validation import SchemaError, read_record

Outcome = Literal["refused", "published", "unchanged"]


@dataclass(frozen=True)
class Publication:
    outcome: Outcome
    report: Report
    path: Path | None = None
    """The graph's folder in the library, unless it was refused."""
    replaced: Path | None = None
    """Where the version before it now lies."""


def publish(
    source: Path,
    library: str | Path | None = None,
    *,
    paper: str | Path | None = None,
    verify: bool = False,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Publication:
    """Nothing is written unless the verdict is `accepted` or `verified`."""
    from graphgen.data import resolve_revisions
    from graphgen.gates import audit_graph

    def known(graph_id: str) -> list[Path]:
        return known_versions(graph_id, library if shelf.is_dir() else None)

    shelf = home(library)
    if shelf.exists() and not shelf.is_dir():
        raise GraphgenError("a library is a folder, and this is a file", where=str(shelf))
    try:
        folder = load_graph(source)
    except SchemaError:
        return Publication("refused", audit_graph(source, static_only=True))
    refuse_shared(folder)
    with tempfile.TemporaryDirectory(prefix="graphgen-publish-") as scratch:
        frozen = Path(scratch).resolve() / folder.graph.id
        folder.copy((*PARTS, "audit.json"), frozen)
        trials.carry(folder.path, frozen)
        revisions = dict(resolve_revisions(folder))  # First, so that the gates run on the same ones.
        report = audit_graph(frozen, paper=paper, verify=verify, sandbox=sandbox, progress=progress, published=known)
        report = report.model_copy(update={"huggingface": revisions})
        shown = _moved(report, frozen, folder.path)
        shown = shown.model_copy(update={"findings": (*shown.findings, *_unlicensed(folder))})
        if report.verdict not in ("accepted", "verified"):
            return Publication("refused", shown)
        write_file(frozen / "audit.json", _moved(report, frozen, Path()).model_dump_json(indent=2) + "\n")
        outcome, replaced = shelve(frozen, shelf)
    return Publication(outcome, shown, shelf / report.graph, replaced)


def _unlicensed(folder: GraphFolder) -> list[Finding]:
    code = folder.graph.provenance.get("repository")
    if not (folder.reference and isinstance(code, dict) and str(code.get("licence")).lower() == "none"):
        return []
    message = f"{code.get('name', 'the repository')} has no licence, and reference/ may hold its code"
    fix = "Ask its authors before you pass this library on, and record their answer in `provenance`."
    position = folder.graph_file.locate(("provenance",))
    return [Finding(gate="licence", severity="warning", message=message, fix=fix, position=position)]


def shelve(frozen: Path, shelf: Path) -> tuple[Outcome, Path | None]:
    """Make an audited copy the current version. Publishers take turns, and the version before is kept."""
    from filelock import FileLock

    report = read_record(frozen / "audit.json", Report)
    current = shelf / report.graph
    shelf.mkdir(parents=True, exist_ok=True)
    with FileLock(shelf / LOCK):
        if current.exists() and _digest(current) == report.digest:
            trials.carry(frozen, current)
            return _renew_report(current, frozen, report), None
        if current.exists() and not (current / "audit.json").is_file():
            fix = "Move it away, or give the graph another id."
            raise GraphgenError("this is in the way, and is not a published graph", where=str(current), fix=fix)
        arriving = shelf / f".{report.graph}.part"
        # Under the lock, one that is there was left by a publisher that was killed.
        shutil.rmtree(arriving, ignore_errors=True)
        try:
            shutil.copytree(frozen, arriving)
            return "published", _swap(arriving, current)
        finally:
            shutil.rmtree(arriving, ignore_errors=True)


def _swap(arriving: Path, current: Path) -> Path | None:
    if not current.exists():
        arriving.rename(current)
        return None
    kept = current.parent / VERSIONS / current.name / _digest(current)
    if kept.exists():
        kept = kept.with_name(f"{kept.name}-{secrets.token_hex(2)}")
    kept.parent.mkdir(parents=True, exist_ok=True)
    try:
        current.rename(kept)
        arriving.rename(current)
    finally:
        if not current.exists():
            kept.rename(current)
    return kept


def _renew_report(current: Path, frozen: Path, report: Report) -> Outcome:
    """The content is there already. Its report stands, unless it is of other content or the new one says more."""
    try:
        old = read_record(current / "audit.json", Report)
        if old.digest == report.digest and old.verdict in ("verified", report.verdict):
            return "unchanged"
    except (GraphgenError, FileNotFoundError):
        pass
    write_file(current / "audit.json", (frozen / "audit.json").read_bytes())
    return "published"


def _digest(path: Path) -> str:
    return digest_files(path, list_files(path, PARTS))


def _moved(report: Report, old: Path, new: Path) -> Report:
    """The report with its positions in another folder."""

    def move(position: Position) -> Position:
        file = Path(position.file)
        moved = new / file.relative_to(old) if file.is_relative_to(old) else file
        return position.model_copy(update={"file": moved.as_posix()})

    findings = tuple(
        found.model_copy(
            update={"position": found.position and move(found.position), "related": tuple(map(move, found.related))}
        )
        for found in report.findings
    )
    return report.model_copy(update={"findings": findings})
