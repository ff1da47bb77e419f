"""Put a solver on a graph's pack, and grade what it hands in."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from graphgen.agents import AgentChoice, Budget, Spent, open_agent
from graphgen.agents.budget import Ending
from graphgen.agents.job import Agent, AgentJob
from graphgen.agents.tools import ToolResult, hand_in_once
from graphgen.agents.transcript import spent_in
from graphgen.errors import GraphgenError
from graphgen.evaluation.attempt_workspace import furnish, submission_in, task_of, tools_for
from graphgen.executor import RunOptions, execute
from graphgen.executor.seeds import digest_of
from graphgen.files import cache_folder, write_file
from graphgen.model.base import Record
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run
from graphgen.model.validation import read_record
from graphgen.reading import read_paper
from graphgen.sandbox import choose

_DEFAULT_BUDGET = Budget()


class Attempt(Record):
    format: Literal[1]
    agent: str
    """The model as `PROVIDER/MODEL`, or `command`."""
    ending: Ending
    """`submitted`, or what ended the work first. The files are graded as they stood, either way."""
    spent: Spent
    folder: str
    """It holds attempt.json, trajectory.json, the run's logs, and the solver's files in room/submission."""
    run: Run


class _AttemptHeader(Record):
    format: Literal[1]
    subject: str
    """A digest of the graph and the agent."""
    ending: Ending | None = None


def attempt_graph(
    folder: GraphFolder,
    agent: AgentChoice | str,
    *,
    out: Path | None = None,
    paper: str | Path | None = None,
    budget: Budget = _DEFAULT_BUDGET,
    seed: int | None = None,
    draft: bool = False,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
    purpose: str | None = None,
) -> Attempt:
    """An outage raises ProviderError and is no score. Called again with the same `out`, it goes on where it stopped.

    An attempt for one `purpose` is never resumed for another.
    """
    solver, environment = open_agent(agent), folder.graph.environment
    chosen = choose(sandbox, image=environment.image, gpus=environment.gpus)
    who = agent if isinstance(agent, str) else agent.model or agent.command
    subject = digest_of(folder.digest, who, *([folder.level, purpose] if purpose or folder.level != "guided" else []))
    head, read = _AttemptHeader(format=1, subject=subject), read_paper(paper) if paper else None
    with _place(out, f"{folder.graph.id}-{head.subject[:10]}") as place:
        head, room = _resume(place, head), place / "room"
        if not room.exists():
            furnish(folder, room, read)
        if progress and not purpose and folder.graph.origin == "paper" and not (room / "paper").is_dir():
            progress("the solver does not have the paper, which the tasks refer to; --paper gives it")

        def end(ending: Ending) -> None:
            write_file(place / "head.json", head.model_copy(update={"ending": ending}).model_dump_json())

        def submit(note: str) -> ToolResult:
            end("submitted")
            return hand_in_once(note)

        if (ending := head.ending) is None:
            with tools_for(folder, room, chosen, submit, hidden=[place]) as tools:
                job = AgentJob(task_of(folder, room, solver.handing_in), tools, place, budget, progress)
                end(ending := solver.work(job).ending)
        if progress:
            progress("grading")
        options = RunOptions(seed=seed, sandbox=chosen.name, folder=place / "run", draft=draft)
        return _finish(place, solver, ending, execute(folder, submission_in(room), options))


def _finish(place: Path, solver: Agent, ending: Ending, run: Run) -> Attempt:
    name = solver.model or solver.name
    attempt = Attempt(format=1, agent=name, ending=ending, spent=spent_in(place), folder=str(place), run=run)
    if run.score is not None:
        write_file(place / "attempt.json", attempt.model_dump_json(indent=1))
    return attempt


@contextmanager
def _place(out: Path | None, name: str) -> Iterator[Path]:
    """`out`, or else the first folder in the cache that holds no finished attempt."""
    foreign = out and out.exists() and not (out / "attempt.lock").exists() and not (out / "head.json").exists()
    if out and foreign and (not out.is_dir() or any(out.iterdir())):
        raise GraphgenError("this holds other files than an attempt's", where=str(out), fix="Choose another.")
    numbered = (cache_folder("attempts") / f"{name}-{number}" for number in itertools.count(1))
    with ExitStack() as stack:
        for place in [out.resolve()] if out else (each for each in numbered if not (each / "attempt.json").exists()):
            place.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(FileLock(place / "attempt.lock", timeout=0))
            except Timeout:
                continue
            yield place
            return
    raise GraphgenError("another attempt is using this folder", where=str(out), fix="Wait for it to end.")


def _resume(place: Path, head: _AttemptHeader) -> _AttemptHeader:
    file = place / "head.json"
    if not file.exists():
        write_file(file, head.model_dump_json())
    if (before := read_record(file, _AttemptHeader)).subject != head.subject:
        fix = "Choose another folder for a new attempt."
        raise GraphgenError(
            "this holds an attempt at another graph or level, or by another agent", where=str(place), fix=fix
        )
    return before
