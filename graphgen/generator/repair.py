"""The repair loop: an agent hands in, the gates judge out of its reach, and their findings go back to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from graphgen.agents.boxes import agent_box, work_in
from graphgen.agents.budget import REASONS, Budget, Spent
from graphgen.agents.job import Agent, AgentJob, Progress
from graphgen.agents.messages import ProviderError
from graphgen.agents.relay import Handler, relay
from graphgen.agents.tools import MOST_OUTPUT, Toolbox, ToolResult
from graphgen.agents.transcript import spent_in
from graphgen.errors import GraderError
from graphgen.gates import reports
from graphgen.generator.rounds import Rounds
from graphgen.generator.state import record_of
from graphgen.generator.workspace import put
from graphgen.library.search_path import home, shelves
from graphgen.model.findings import Report
from graphgen.sandbox import Box, Sandbox, prepare_runtime

DEFAULT_ROUNDS = 8
_BASIC_PACKAGES = ("numpy", "scipy")
_LACKING = {"rejected": "", "verified": " A blind solver with the paper must be able to pass every task."}
_OURS = ("FINDINGS.md", "BRIEF.md", "check")


@dataclass(frozen=True)
class AuthoringRequest:
    """What an author is asked for. Nothing in the loop knows of papers, so any work that ends in a graph will do."""

    workspace: Path
    out: Path
    task: str
    judge: Callable[[Path, Mapping[str, Any]], Report]
    """Builds the workspace's graph in the given folder, with the given provenance, and audits it. The author's faults
    are findings, never exceptions: see `judging.refusal`."""
    desk: Handler = lambda arguments, stdin: (2, "There is nothing to check here.")
    """Answers a script in the workspace that holds `relay.CALL`."""
    packages: Callable[[], Sequence[str]] = tuple
    """What the author's own Python should have just now."""
    passes: Callable[[Report], bool] = lambda report: report.verdict == "verified"
    provenance: Mapping[str, Any] = field(default_factory=dict)
    """Of work that went before. Its `rounds` are added to."""


@dataclass(frozen=True)
class Repaired:
    report: Report
    """On the best graph, which is at `out`. Its positions are in `graph/`."""
    rounds: int
    spent: Spent
    ending: str
    """Why the work ended, in words."""
    outage: bool = False


def hand_in(commission: AuthoringRequest, rounds: Rounds, author: Mapping[str, Any], *, counts: bool = True) -> Report:
    """Judge the workspace as it stands, keep the graph if it is the best so far, and leave the findings there."""
    place, mark = rounds.fresh_place(), work_in(commission.workspace, but=_OURS)
    number = commission.provenance.get("rounds", 0) + rounds.history.rounds + counts
    provenance = {**author, **commission.provenance, "rounds": number}
    report = rounds.add(place, commission.judge(place, provenance), mark, counts=counts)
    put(commission.workspace, "FINDINGS.md", reports.text(report))
    return report


def repair(
    commission: AuthoringRequest,
    agent: Agent,
    sandbox: Sandbox,
    budget: Budget,
    most_rounds: int = DEFAULT_ROUNDS,
    progress: Progress | None = None,
) -> Repaired:
    """Go on until the graph passes or a budget is spent. Called again, it resumes. Hold `state.occupied` meanwhile."""
    record = record_of(commission.workspace)
    loop = _Loop(commission, Rounds(record, commission.out), agent, most_rounds, progress or (lambda _: None))
    loop.catch_up()
    outage = False
    try:
        ending = loop.finished() or loop.work(sandbox, budget)
    except ProviderError as error:
        ending, outage = ". ".join(filter(None, [error.message.rstrip("."), error.fix])).rstrip("."), True
    loop.catch_up()
    loop.rounds.deliver()
    history = loop.rounds.history
    assert history.best is not None
    ending = "the graph passed" if commission.passes(history.best) else ending
    return Repaired(history.best, history.rounds, spent_in(record), ending, outage)


@dataclass
class _Loop:
    commission: AuthoringRequest
    rounds: Rounds
    agent: Agent
    most_rounds: int
    progress: Progress
    repeats: int = 0

    def finished(self) -> str | None:
        history = self.rounds.history
        if history.best and self.commission.passes(history.best):
            return "the graph passed"
        if history.rounds >= self.most_rounds:
            return "the budget of rounds is spent"
        return "the agent kept handing in the same work" if self.repeats >= 2 else None

    def catch_up(self) -> None:
        """Work that was never handed in may still be the best there is."""
        if self._changed():
            self._judge(counts=False)

    def work(self, sandbox: Sandbox, budget: Budget) -> str:
        commission, record = self.commission, record_of(self.commission.workspace)
        hidden = (record, commission.out, home(), *shelves())
        refused: set[tuple[str, ...]] = set()

        def box() -> Box:
            wanted, basic = tuple(commission.packages()), prepare_runtime(sandbox, _BASIC_PACKAGES)
            try:
                runtime = (
                    prepare_runtime(sandbox, (*_BASIC_PACKAGES, *wanted)) if wanted and wanted not in refused else basic
                )
            except GraderError:  # `./check` and the gates will tell the author.
                refused.add(wanted)
                runtime = basic
            return fit(agent_box(commission.workspace, runtime, hidden=hidden))

        with relay(sandbox, commission.workspace, commission.desk) as fit:
            job = AgentJob(commission.task, Toolbox(sandbox, box, self._submit), record, budget, self.progress)
            outcome = self.agent.work(job)
        return self.finished() or REASONS[outcome.ending]

    def _submit(self, note: str) -> ToolResult:
        last = self.rounds.history.last
        self.repeats = 0 if self._changed() else self.repeats + 1
        if last and self.repeats and not any(gate.status == "error" for gate in last.gates.values()):
            self.rounds.count()
            report, head = last, "Nothing has changed since the gates last saw it.\n"
        else:
            report, head = self._judge(counts=True), ""
        text, number = head + reports.text(report).rstrip(), self.rounds.history.rounds
        if len(text) > MOST_OUTPUT:
            text = f"{text[:MOST_OUTPUT]}\n[FINDINGS.md has the rest.]"
        if ending := self.finished():
            return ToolResult(text=f"{text}\nThis is the end: {ending}.", final=True)
        lack = _LACKING.get(report.verdict, " It must pass every gate, and that takes a reference.")
        return ToolResult(
            text=f"{text}\nThat was round {number} of {self.most_rounds}.{lack} Mend it, and hand in again."
        )

    def _changed(self) -> bool:
        return work_in(self.commission.workspace, but=_OURS) != self.rounds.history.mark

    def _judge(self, *, counts: bool) -> Report:
        worked = spent_in(record_of(self.commission.workspace)).steps or self.commission.provenance
        author = {"agent": self.agent.name, "model": self.agent.model} if worked else {"agent": "drafter"}
        report = hand_in(self.commission, self.rounds, {k: v for k, v in author.items() if v}, counts=counts)
        errors = sum(finding.severity == "error" for finding in report.findings)
        name = f"round {self.rounds.history.rounds}" if counts else "as it stands"
        self.progress(f"{name}: {report.verdict}" + (f", with {errors} error{'s' * (errors > 1)}" if errors else ""))
        return report
