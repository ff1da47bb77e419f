"""A blind attempt that is kept on record: by a model, by a command, or by an outside solver in a workspace."""

import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from graphgen.agents import AgentChoice
from graphgen.agents.messages import ProviderError
from graphgen.data import mount_data
from graphgen.errors import GraphgenError
from graphgen.evaluation.attempt import attempt_graph
from graphgen.evaluation.attempt_workspace import furnish, submission_in, task_of
from graphgen.executor import RunOptions, execute
from graphgen.executor.packages import runtime_of
from graphgen.executor.snapshot import take_snapshot
from graphgen.files import write_file
from graphgen.gates.static.sources import source_of
from graphgen.model.base import Record
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.results import Level, Run
from graphgen.model.trials import Trial, TrialTask, record, trials_of
from graphgen.model.validation import read_record
from graphgen.reading import Paper
from graphgen.sandbox import choose

_MOST_DETAIL = 1000
_HEAD = ".trial.json"
_HOW_TO_WORK = """`./run COMMAND` runs a command in this folder, in a sandbox with the packages and the data that \
grading has. Work from this folder alone."""


@dataclass(frozen=True)
class Tried:
    trial: Trial | None
    """None for a new workspace, and while a fault of the grader leaves no score."""
    run: Run | None = None
    folder: Path | None = None
    """The attempt's, or the workspace."""


class _WorkspaceHeader(Record):
    format: Literal[1]
    graph: str
    paper: bool
    level: Level
    digest: str
    handed_in: str | None = None
    """The digest of the submission, once it has a score."""


def by_agent(
    folder: GraphFolder, agent: AgentChoice | str, paper: str | Path | None, solver: str | None = None, **options: Any
) -> Tried:
    """`options` are those of an attempt. An outage raises, and leaves nothing on record."""
    purpose = "trial with the paper" if paper else "trial without the paper"
    done = attempt_graph(folder, agent, paper=paper, purpose=purpose, draft=folder.audit is None, **options)
    place = Path(done.folder)
    return _kept(folder, done.run, place / "room", place, paper=bool(paper), solver=solver or done.agent)


def in_workspace(
    folder: GraphFolder, workspace: Path, paper: Paper | None, solver: str | None, options: RunOptions
) -> Tried:
    """The first call prepares the workspace, and the next grades what is in it."""
    head = _WorkspaceHeader(
        format=1, graph=folder.graph.id, paper=bool(paper), level=folder.level, digest=folder.digest
    )
    if not (workspace / _HEAD).is_file():
        # A solver whose tools lack these would work unchecked, and its score would stay on record.
        mount_data(folder)
        runtime_of(folder, choose(options.sandbox, image=folder.graph.environment.image))
        _prepare(folder, workspace, paper, head)
        return Tried(None, folder=workspace)
    before, submission = read_record(workspace / _HEAD, _WorkspaceHeader), submission_in(workspace)
    if (before.graph, before.paper, before.level) != (head.graph, head.paper, head.level):
        made = f"{before.graph} at the level {before.level}, {'with' if before.paper else 'without'} the paper"
        raise GraphgenError(f"this workspace was made for {made}", where=str(workspace), fix="Give the same options.")
    if not any(path.name not in ("data", "inputs") for path in submission.iterdir()):
        raise GraphgenError("nothing is handed in yet", where=str(submission), fix="Put the solution here.")
    digest = take_snapshot(submission, folder.graph.environment.limits.disk_mb).digest if before.handed_in else None
    if before.handed_in != digest:
        fix = (
            "A solver that has seen a score is no longer blind. Use a new workspace, and a solver with a fresh context."
        )
        raise GraphgenError("this was handed in already, and has changed since", where=str(submission), fix=fix)
    same = (each for each in trials_of(folder).current if (each.submission, each.level) == (digest, folder.level))
    if known := next((each for each in same if each.paper == head.paper), None):
        return Tried(known, folder=workspace)
    run = execute(folder, submission, replace(options, draft=folder.audit is None))
    regraded = before.digest != folder.digest
    tried = _kept(folder, run, workspace, workspace, paper=head.paper, solver=solver or "outside", regraded=regraded)
    if tried.trial:
        write_file(workspace / _HEAD, before.model_copy(update={"handed_in": run.submission}).model_dump_json())
    return tried


def _prepare(folder: GraphFolder, workspace: Path, paper: Paper | None, head: _WorkspaceHeader) -> None:
    furnish(folder, workspace, paper)
    for name in ("check", "run", *(["install"] if folder.graph.environment.solver_packages else [])):
        start = shlex.join([sys.executable, "-P", "-m", "graphgen.cli.solver_tools", str(workspace.resolve()), name])
        write_file(workspace / name, f'#!/bin/sh\nexec {start} "$@"\n')
        (workspace / name).chmod(0o755)
    task = task_of(folder, workspace, _HOW_TO_WORK).partition("\n\nINSTRUCTIONS.md says:")[0]
    write_file(workspace / "TASK.md", task + "\n")
    write_file(workspace / _HEAD, head.model_dump_json())


def _kept(folder: GraphFolder, run: Run, room: Path, place: Path, **facts: Any) -> Tried:
    if run.score is None or run.confirmed_score is None:
        return Tried(None, run, place)
    tasks = {}
    for leaf in (leaf for leaf in folder.tree.leaves if leaf.scored and leaf.task.check):
        result, check = run.tasks[leaf.id], leaf.task.check
        tasks[leaf.id] = TrialTask(status=result.status)
        if check and result.status in ("failed", "unearned"):
            code = source_of(room / "submission", check.tested(folder))
            tasks[leaf.id] = TrialTask(
                status=result.status, reason=result.reason, detail=result.detail[:_MOST_DETAIL], code=code
            )
    scores = run.model_dump(include={"digest", "level", "score", "confirmed_score", "seed", "submission"})
    trial = Trial(format=1, date=datetime.now(UTC).date().isoformat(), tasks=tasks, **scores, **facts)
    record(folder.path, [trial])
    return Tried(trial, run, place)


def blind_solvers(agent: AgentChoice | str, paper: str | Path, count: int, **options: Any) -> Callable[[Path], None]:
    """What tries a graph for its author: `count` solvers with the paper and one without, each with a fresh context."""
    tell = options.get("progress") or (lambda _: None)

    def try_blind(graph: Path) -> None:
        for given in [*[paper] * count, None]:
            try:
                trial = by_agent(load_graph(graph), agent, given, **options).trial
            except ProviderError as outage:
                tell(f"a trial was left out: {outage.message}")
                return
            outcome = f"scored {trial.score:.3f}" if trial else "could not be graded"
            tell(f"a trial {'with' if given else 'without'} the paper {outcome}")

    return try_blind
