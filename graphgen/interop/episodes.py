"""One solver's turn at one task, for a harness that runs the loop itself: a prompt, the five tools, and one grading."""

import logging
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from graphgen.agents.tools import Toolbox, ToolResult
from graphgen.contracts.snippet.problems import advice_of, problems_of
from graphgen.data import mount_data
from graphgen.errors import GraderError, GraphgenError
from graphgen.evaluation.attempt_workspace import furnish, submission_in, task_of, tools_for
from graphgen.executor import RunOptions, execute
from graphgen.interop.researchcodebench.single import snippets_of, write_single, write_without
from graphgen.interop.rewards import execute_retrying, rewards_of
from graphgen.library import open_for_run, published
from graphgen.library.suites import expand
from graphgen.model.folder import GraphFolder
from graphgen.model.results import Run
from graphgen.reading import Paper, read_paper
from graphgen.sandbox import Quota, choose, remove_tree
from graphgen.sandbox.stoppable import Stoppable

_LOG = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServedTask:
    """What an episode can be about: a graph, or one snippet of an imported problem."""

    folder: GraphFolder
    paper: Paper | None = None
    snippet: str | None = None
    left_out: frozenset[str] = frozenset()
    """The snippets of the problems that cannot be graded here."""

    @property
    def id(self) -> str:
        return self.folder.graph.id + (f"#{self.snippet}" if self.snippet else "")


@dataclass(frozen=True, kw_only=True)
class Terms:
    draft: bool = False
    seed: int | None = None
    sandbox: str | None = None
    cpus: int | None = None
    """For the solver's commands, in place of the graph's limit. Grading always has the graph's."""
    memory_mb: int | None = None


def offers(
    graphs: Sequence[str | Path],
    library: str | Path | None,
    papers: str | Path | None,
    terms: Terms,
    warn: Callable[[str], None] = _LOG.warning,
) -> list[ServedTask]:
    """Each of these graphs, or each of the library's. Whatever would fail every episode fails here, or is left out."""
    if papers is not None and not Path(papers).is_dir():
        raise GraphgenError("there is no such folder", where=str(papers), fix="Name the folder that holds the papers.")
    found: dict[str, ServedTask] = {}
    for graph in expand(graphs, library) or published(library):
        folder = open_for_run(graph, library, draft=terms.draft)
        name, environment = folder.graph.id, folder.graph.environment
        if name in found and found[name].folder.digest != folder.digest:
            raise GraphgenError(f'two graphs have the id "{name}"', where=str(graph), fix="Leave one out.")
        if not any(leaf.scored and leaf.task.check for leaf in folder.tree.leaves):
            raise GraphgenError("no task has a contract, so there is no reward", where=str(graph), fix="Leave it out.")
        sandbox = choose(terms.sandbox, image=environment.image, gpus=environment.gpus)
        left_out = _ungradable(folder, sandbox.name, warn)
        mount_data(folder)
        found[name] = ServedTask(folder, _paper(Path(papers), name) if papers else None, left_out=left_out)
    if not found:
        raise GraphgenError("the library has no graph", fix="Publish one, or name a graph's folder.")
    if not (served := [offer for offer in found.values() if len(offer.left_out) < len(offer.folder.tree.leaves)]):
        raise GraderError("no problem can be graded here, so there is nothing to serve")
    return served


def _ungradable(folder: GraphFolder, sandbox: str, warn: Callable[[str], None]) -> frozenset[str]:
    """Each problem's original code is tried now, so that no client is offered a task that could only give an error."""
    firsts = {next(iter(problem.snippets)): problem for problem in problems_of(folder).values()}
    if not (firsts and folder.reference):
        return frozenset()
    results = execute(folder, folder.reference, RunOptions(sandbox=sandbox, only=firsts, draft=True)).tasks
    broken = [task for task in firsts if results[task].status == "error"]
    for task in broken:
        reason, count = results[task].reason, len(firsts[task].snippets)
        warn(f"{reason}. Its {count} snippets are not served. {advice_of(results[task])}".strip())
    return frozenset(snippet for task in broken for snippet in firsts[task].snippets)


def by_snippet(whole: Sequence[ServedTask]) -> list[ServedTask]:
    tasks = ((offer, task) for offer in whole for task in snippets_of(offer.folder) if task not in offer.left_out)
    return [replace(offer, snippet=task) for offer, task in tasks]


def paperless(whole: Sequence[ServedTask]) -> list[str]:
    """The graphs whose tasks refer to a paper that the solver will not have."""
    return [offer.id for offer in whole if offer.folder.graph.origin == "paper" and not offer.paper]


def _paper(papers: Path, name: str) -> Paper | None:
    """`ID.pdf`, `ID/` and the like. A manifest comes last, since it means a download."""
    named = sorted(path for path in papers.iterdir() if name in (path.name, path.stem))
    named = [path for path in named if not (path / "graph.yaml").exists()]
    return read_paper(min(named, key=lambda path: path.suffix == ".yaml")) if named else None


def _posed(offer: ServedTask, place: Path) -> GraphFolder:
    if offer.snippet:
        return write_single(offer.folder, offer.snippet, place)
    return write_without(offer.folder, offer.left_out, place) if offer.left_out else offer.folder


class Episode:
    """Its methods may be called from any thread, and take turns. Only `interrupt` and `close` wait for no command."""

    def __init__(self, offer: ServedTask, terms: Terms) -> None:
        self._terms = terms
        self._turn = threading.Lock()
        self._place = Path(tempfile.mkdtemp(prefix="graphgen-episode-")).resolve()
        self._room = self._place / "room"
        self._working = ExitStack()
        self._commands: Stoppable | None = None
        self._runs: list[Callable[[], None]] = []
        self._closed = False
        try:
            self.folder = _posed(offer, self._place / "graph")
            furnish(self.folder, self._room, offer.paper)
            self._tools = self._open_tools(offer.folder.path)
            self.prompt = task_of(self.folder, self._room)
        except BaseException:
            self.close()
            raise

    def call(self, name: str, arguments: Mapping[str, Any]) -> ToolResult:
        with self._turn:
            return self._tools.call(name, arguments)

    def interrupt(self) -> None:
        """Stop the solver's command, and any dry run that it asked for. The episode goes on."""
        if self._commands and not self.handed_in:
            self._commands.interrupt()
            self._stop_runs()

    @property
    def handed_in(self) -> bool:
        return self._tools.closed

    def grade(self) -> tuple[Run, dict[str, float]]:
        """Ends the work. A grader's fault raises."""
        terms = self._terms
        options = RunOptions(seed=terms.seed, sandbox=terms.sandbox, folder=self._place / "run", draft=terms.draft)
        options = replace(options, on_start=self._note_run)
        with self._turn:
            self._tools.closed = True
            self._working.close()
            if not self._place.is_dir():
                raise GraderError("the episode was closed")
            run = execute_retrying(self.folder, submission_in(self._room), options)
        return run.model_copy(update={"folder": None}), rewards_of(self.folder, run)

    def close(self) -> None:
        """Whatever is running is stopped, grading too."""
        self._closed = True
        if self._commands:
            self._commands.stop()
        self._stop_runs()
        with self._turn:
            self._working.close()
            remove_tree(self._place)

    def _note_run(self, stop: Callable[[], None]) -> None:
        self._runs.append(stop)
        if self._closed:
            stop()

    def _stop_runs(self) -> None:
        for stop in list(self._runs):
            stop()

    def _open_tools(self, graph: Path) -> Toolbox:
        environment, terms = self.folder.graph.environment, self._terms
        sandbox, limits = choose(terms.sandbox, image=environment.image, gpus=environment.gpus), environment.limits
        quota = Quota(terms.cpus or limits.cpus, terms.memory_mb or limits.memory_mb, limits.processes, limits.disk_mb)
        offered = tools_for(self.folder, self._room, sandbox, hidden=[graph, self._place], on_dry_run=self._note_run)
        tools, self._commands = self._working.enter_context(offered), Stoppable(sandbox)
        return Toolbox(self._commands, lambda: replace(tools.box(), quota=quota))
