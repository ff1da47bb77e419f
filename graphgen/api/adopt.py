"""`graphgen.adopt`."""

from collections.abc import Callable
from pathlib import Path

from graphgen.errors import GraderError, GraphgenError, RejectedError
from graphgen.evaluation.batch.records import Row
from graphgen.evaluation.batch.replication import open_results, replications
from graphgen.evaluation.batch.results import read_rows
from graphgen.executor import RunOptions, execute
from graphgen.executor.failure import Failure
from graphgen.executor.run_environment import scratch_folder
from graphgen.executor.submission import snapshot_of
from graphgen.library import Publication, open_for_run, publish
from graphgen.library.adopting import with_reference
from graphgen.model.folder import GraphFolder


def adopt(
    graph: str | Path,
    submission: str | Path,
    evaluation: str | Path,
    *,
    library: str | Path | None = None,
    verify: bool = False,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Publication:
    """Publish a new version of an open question, whose reference is a submission that `evaluate` found replicated."""
    folder, submission, evaluation = open_for_run(graph, library), Path(submission), Path(evaluation)
    if not open_results(folder):
        raise GraphgenError("this graph has a reference for every finding already", where=str(graph))
    if not submission.is_dir():
        raise GraphgenError("there is no such folder", where=str(submission))
    with scratch_folder() as scratch:
        frozen = scratch / "submission"
        try:
            digest = snapshot_of(folder, submission, [evaluation.resolve()], frozen).digest
        except Failure as failure:
            raise GraphgenError(f"the submission {failure.reason}", where=str(submission)) from None
        name, others = _replicated(folder, digest, evaluation)
        adopted = {"name": name, "submission": digest, "replicated_by": others, "open_version": folder.digest}
        provenance = {"reference": "adopted from a replicated submission", "adopted": adopted}
        new = with_reference(folder, frozen, scratch / folder.graph.id, provenance)
        _require_same_findings(new, frozen, sandbox)
        return publish(new.path, library, verify=verify, sandbox=sandbox, progress=progress)


def _replicated(folder: GraphFolder, digest: str, evaluation: Path) -> tuple[str, list[str]]:
    """The submission's name in the evaluation, and those who replicated it."""
    rows: list[Row] = [row for row in read_rows(evaluation) if row.digest == folder.digest]
    own, where = [row for row in rows if row.submission == digest], str(evaluation)
    if not own:
        fix = "Run `graphgen evaluate` on this version of the graph, with it and independent submissions."
        raise GraphgenError("this evaluation did not score the submission as it is now", where=where, fix=fix)
    name = own[0].name
    # An agent hands in other files at each repeat, and only these are adopted.
    rows = [row for row in rows if row.name != name or row.submission == digest]
    found, others = {each.task: each for each in replications(rows, {folder.graph.id: folder})}, set[str]()
    for task in open_results(folder):
        if task not in found or name not in found[task].replicated_by:
            why = found[task].others.get(name) if task in found else None
            message = f'"{task}" is not replicated: {name} {why or "did not earn it"}'
            raise RejectedError(message, where=where, fix="Evaluate more independent submissions.")
        others.update(found[task].replicated_by)
    return name, sorted(others - {row.name for row in own})


def _require_same_findings(new: GraphFolder, frozen: Path, sandbox: str | None) -> None:
    """The new code now runs on the graph's own parts, in place of those that it was written with."""
    run = execute(new, frozen, RunOptions(sandbox=sandbox, draft=True))
    for task, result in run.tasks.items():
        if result.status in ("failed", "unearned", "error") and not result.waits_for:
            message = f'with its code as the reference, the submission does not pass "{task}": {result.reason}'
            fix = "Its new code may call only those functions of the borrowed modules that the tasks name."
            raise (GraderError if result.status == "error" else RejectedError)(message, fix=fix)
