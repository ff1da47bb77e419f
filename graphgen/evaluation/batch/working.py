"""Do one job, on whichever machine."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from multiprocessing.pool import ThreadPool
from pathlib import Path

from graphgen.agents.messages import Usage
from graphgen.agents.transcript import spent_in
from graphgen.errors import GraderError, GraphgenError
from graphgen.evaluation.attempt import attempt_graph
from graphgen.evaluation.batch.jobs import Job
from graphgen.evaluation.batch.records import Row
from graphgen.executor import RunOptions, execute
from graphgen.executor.journal import OtherRunError
from graphgen.model.folder import GraphFolder
from graphgen.model.levels import at_level
from graphgen.model.results import Run
from graphgen.sandbox import remove_tree


def work(job: Job, graph: GraphFolder, place: Path, sandbox: str | None, hidden: Sequence[Path] = ()) -> Row:
    """What is in `place` from an earlier try is resumed. No fault of one job stops the others."""
    try:
        graph = at_level(graph, job.level)
        if job.content.refusal:
            kinds = dict.fromkeys((leaf.category or "none" for leaf in graph.tree.leaves if leaf.weight), 0.0)
            zero = {"score": 0.0, "confirmed_score": 0.0, "reward": 0, "categories": kinds}
            return job.row(status="scored", reason=job.content.refusal, **zero)
        if job.agent is None:
            return _row(job, graph, _run(job, graph, place, sandbox, hidden))
        attempt = attempt_graph(
            graph,
            job.agent,
            out=place,
            paper=job.paper,
            budget=job.budget,
            seed=job.seed,
            draft=job.draft,
            sandbox=sandbox,
        )
        facts = {"tokens": attempt.spent.tokens, "ending": attempt.ending, "agent_seconds": attempt.spent.seconds}
        return _row(job, graph, attempt.run).model_copy(update=facts)
    except Exception as error:
        return failed_row(job, error).model_copy(update={"tokens": _tokens(place) if job.agent else None})


def failed_row(job: Job, error: Exception) -> Row:
    if isinstance(error, GraphgenError):
        reason = error.message
    else:
        reason = str(error) if isinstance(error, OSError) else f"graphgen failed: {error!r:.300}"
    return job.row(status="error", reason=reason.encode(errors="backslashreplace").decode())


def require_unchanged(job: Job, digest: str) -> None:
    """A score is stored under the key of what the folder held at the start."""
    if job.content.digest not in (None, digest):
        raise GraderError("the submission has changed since this evaluation began; evaluate again")


def _run(job: Job, graph: GraphFolder, place: Path, sandbox: str | None, hidden: Sequence[Path]) -> Run:
    assert job.submission is not None
    options = RunOptions(seed=job.seed, jobs=1, sandbox=sandbox, folder=place, draft=job.draft, hidden=hidden)
    try:
        run = execute(graph, job.submission, options)
    except OtherRunError:
        # An earlier try had another sandbox, or read the folder while it was being changed.
        remove_tree(place)
        run = execute(graph, job.submission, options)
    require_unchanged(job, run.submission)
    return run


def _tokens(place: Path) -> Usage | None:
    try:
        return spent_in(place).tokens if place.exists() else None
    except (GraphgenError, OSError):
        return None


def work_here(
    jobs: Sequence[Job], graphs: Mapping[str, GraphFolder], out: Path, sandbox: str | None, width: int
) -> Iterator[Row]:
    # These threads do not hold up an interrupt, and the sandboxes end with the process.
    with ThreadPool(width) as pool:
        yield from pool.imap_unordered(lambda job: work(job, graphs[job.graph], out / job.folder, sandbox, [out]), jobs)


def _row(job: Job, graph: GraphFolder, run: Run) -> Row:
    facts = {"sandbox": run.sandbox, "seconds": run.seconds, "folder": job.folder}
    if run.score is None:
        task, result = next((t, r) for t, r in run.tasks.items() if r.status == "error" and not r.waits_for)
        return job.row(status="error", reason=f"{task}: {result.reason}", **facts)
    leaves, kinds = (
        [leaf for leaf in graph.tree.leaves if leaf.weight],
        defaultdict[str, list[tuple[float, bool]]](list),
    )
    for leaf in leaves:
        kinds[leaf.category or "none"].append((leaf.weight, run.tasks[leaf.id].status == "passed"))
    return job.row(
        status="scored",
        submission=run.submission,
        fresh={task: result.facts["fresh"] for task, result in run.tasks.items() if "fresh" in result.facts},
        score=run.score,
        confirmed_score=run.confirmed_score,
        reward=int(bool(leaves) and all(passed for each in kinds.values() for _, passed in each)),
        categories={
            kind: fsum(w * passed for w, passed in each) / fsum(w for w, _ in each) for kind, each in kinds.items()
        },
        **facts,
    )
