"""From a paper to a graph through an author: an agent, one for each part of a large paper, or someone outside."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from graphgen.agents.budget import Budget, Spent
from graphgen.agents.job import Agent, Progress
from graphgen.agents.transcript import spent_in
from graphgen.errors import GraphgenError
from graphgen.executor.snapshot import clear_place
from graphgen.generator.check_command import check
from graphgen.generator.intake import copy_graph
from graphgen.generator.judging import Judge
from graphgen.generator.merging import merge
from graphgen.generator.repair import AuthoringRequest, Repaired, repair
from graphgen.generator.rounds import Rounds
from graphgen.generator.splitting import assignment, scopes
from graphgen.generator.state import Order, record_of
from graphgen.generator.workspace import open_workspace, write_brief
from graphgen.model.findings import Report
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.yaml_file import MAX_BYTES, parse_yaml
from graphgen.reading import Paper
from graphgen.sandbox import Sandbox, read_file, remove_tree

_MERGED = """\
**`graph/` was merged from {count} parts**, each written by itself. Make it one graph: set the weights by importance,
remove what is credited twice, and mend what `./check audit` finds."""


def commission(judge: Judge, out: Path, task: str = "") -> AuthoringRequest:
    asked = AuthoringRequest(
        judge.workspace, out, task, judge.audit, partial(check, judge), lambda: _packages(judge.workspace)
    )
    return replace(asked, passes=_whole_passes if judge.order.scope is None else _part_passes)


def _whole_passes(report: Report) -> bool:
    return report.verdict == "verified" and not (
        "trials" in report.gates and report.gates["trials"].facts["possibly_unfair"]
    )


def _part_passes(report: Report) -> bool:
    unfinished = any(gate.status == "error" for gate in report.gates.values())
    return report.verdict != "rejected" and not unfinished


def _packages(workspace: Path) -> list[str]:
    """The graph's, even while the rest of it is unfinished."""
    with suppress(OSError, GraphgenError, KeyError, TypeError):
        data = parse_yaml(read_file(workspace, "graph/graph.yaml", MAX_BYTES), "graph.yaml").data
        if isinstance(packages := data["environment"]["packages"], list):
            return list(map(str, packages))
    return []


@dataclass(frozen=True)
class Authoring:
    paper: Paper
    order: Order
    agent: Agent
    sandbox: Sandbox
    rounds: int
    progress: Progress
    try_blind: Callable[[Path], None] | None = None

    def write(self, workspace: Path, out: Path, budget: Budget, parts: int | None) -> Repaired:
        """Have the agent write the graph of a workspace that is open."""
        divided = scopes(self.paper.ledger, parts)
        if len(divided) == 1:
            return self._repair(workspace, out, self.order, budget)
        count, notes, outage = len(divided), list[str](), None
        if not spent_in(record_of(workspace)).steps:
            outage = self._write_parts(workspace, divided, budget.share(count + 1))
            notes = self._merge(workspace, count)
        places = [_part(workspace, number) for number in range(1, count + 1)]
        spent = sum((spent_in(record_of(place / "workspace")) for place in places), Spent())
        rounds = sum(Rounds(record_of(place / "workspace"), place / "graph").history.rounds for place in places)
        scope = "\n".join([_MERGED.format(count=count), *(f"- {note}" for note in notes)])
        left = Budget(steps=0) if outage else budget.share(1, after=spent)
        done = self._repair(workspace, out, self.order, left, scope, {"parts": count, "rounds": rounds})
        done = replace(done, spent=done.spent + spent, rounds=done.rounds + rounds)
        return replace(done, ending=outage, outage=True) if outage else done

    def _write_parts(self, workspace: Path, divided: list[tuple[str, ...]], share: Budget) -> str | None:
        """Returns the outage that ended it, if one did."""
        draft: Callable[[Path], object] = partial(copy_graph, workspace)
        # The author may have put a link in its place.
        code = None if (workspace / "repository").is_symlink() else workspace / "repository"
        for number, scope in enumerate(divided, 1):
            place, order = _part(workspace, number), self.order.model_copy(update={"scope": scope})
            self.progress(f"part {number} of {len(divided)}: {', '.join(scope)}")
            open_workspace(place / "workspace", order, self.paper, draft, code)
            task = assignment(scope, number, len(divided))
            done = self._repair(place / "workspace", place / "graph", order, share, task)
            if done.outage:
                return done.ending
            draft = partial(shutil.copytree, _part(workspace, 1) / "graph", dirs_exist_ok=True)
        return None

    def _merge(self, workspace: Path, count: int) -> list[str]:
        found: dict[str, GraphFolder] = {}
        for number in range(1, count + 1):
            with suppress(GraphgenError):
                found[f"part{number}"] = load_graph(_part(workspace, number) / "graph")
        if "part1" not in found:
            return []
        graph, leftovers = (clear_place(workspace, name, remove_tree) for name in ("graph", "unmerged"))
        return merge(found.pop("part1"), found, graph, leftovers)

    def _repair(
        self,
        workspace: Path,
        out: Path,
        order: Order,
        budget: Budget,
        scope: str = "",
        facts: dict[str, int] | None = None,
    ) -> Repaired:
        handing_in = f"{self.agent.handing_in} The findings come back to you, for up to {self.rounds} rounds."
        brief = write_brief(workspace, order, self.paper, handing_in=handing_in, boxed=True, scope=scope)
        judge = Judge(
            workspace,
            order,
            self.paper,
            offline=not self.agent.online,
            progress=self.progress,
            try_blind=self.try_blind,
        )
        task = f"{brief}\nThis brief is BRIEF.md in your working directory, which is the workspace."
        asked = replace(commission(judge, out, task), provenance=facts or {})
        return repair(asked, self.agent, self.sandbox, budget, self.rounds, self.progress)


def _part(workspace: Path, number: int) -> Path:
    return record_of(workspace) / "parts" / str(number)
