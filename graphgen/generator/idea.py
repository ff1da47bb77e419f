"""From an idea to a composed graph: an agent searches the parts and writes the recipe, in the repair loop."""

import json
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from graphgen.agents.budget import Budget
from graphgen.agents.job import Agent
from graphgen.agents.relay import CALL
from graphgen.agents.taking import take_folder
from graphgen.errors import GraphgenError
from graphgen.gates import audit_graph
from graphgen.generator import check_command
from graphgen.generator.intake import stamp
from graphgen.generator.judging import refusal
from graphgen.generator.repair import AuthoringRequest, Repaired, repair
from graphgen.generator.state import Order, occupied, read_order, write_order
from graphgen.generator.workspace import put
from graphgen.library.composing import compose
from graphgen.library.parts import search
from graphgen.library.search_path import known_versions, lendable
from graphgen.model.findings import Finding, Report
from graphgen.model.folder import GraphFolder
from graphgen.model.recipe import Recipe
from graphgen.model.validation import SchemaError, read_record
from graphgen.sandbox import choose

_TAKEN = ("recipe.yaml", "inputs", "starter", "checks", "reference")
_USAGE = "./check parts [WORD...]\n" + check_command.USAGE.partition("\n")[2]


@dataclass(frozen=True)
class RecipeJudge:
    """Composes a copy of the workspace's recipe and audits that, out of its author's reach."""

    workspace: Path
    order: Order
    library: str | Path | None
    offline: bool
    progress: Callable[[str], None] | None

    def take(self, into: Path, provenance: Mapping[str, Any] | None = None) -> tuple[GraphFolder, list[Finding]]:
        with tempfile.TemporaryDirectory(prefix="graphgen-recipe-") as scratch:
            copy = Path(scratch) / "recipe"
            try:
                return self._compose(copy, into, provenance), []
            except GraphgenError as error:
                # Its author knows the files by the workspace's names.
                report = (
                    refusal(error, self.order.graph).model_dump_json().replace(json.dumps(str(copy))[1:-1], "recipe")
                )
                raise SchemaError(Report.model_validate_json(report).findings) from None

    def _compose(self, copy: Path, into: Path, provenance: Mapping[str, Any] | None) -> GraphFolder:
        if left_out := take_folder(self.workspace, "recipe", copy, _TAKEN):
            raise GraphgenError("a recipe's folder holds plain files, not links", where=str(left_out[0]))
        file = copy / "recipe.yaml"
        environment = read_record(file, Recipe).environment
        if self.offline and (environment.data or environment.image):
            raise GraphgenError("`data` and `image` need the network, which you were not granted", where=str(file))
        if provenance:
            stamp(file, provenance)
        return compose(file, into, self.library)

    def audit(
        self, into: Path, provenance: Mapping[str, Any] | None = None, *, verify: bool = True, gates: Sequence[str] = ()
    ) -> Report:
        try:
            self.take(into, provenance)
        except GraphgenError as error:
            return refusal(error, self.order.graph, self.order.policy)
        return audit_graph(
            into,
            policy=self.order.policy,
            verify=verify and not gates,
            gates=gates,
            sandbox=self.order.sandbox,
            progress=self.progress,
            published=lambda name: known_versions(name, self.library),
        )


def check(judge: RecipeJudge, arguments: Sequence[str], stdin: str = "") -> check_command.Reply:
    if not arguments or arguments[0] in ("-h", "--help", "help", "claims"):
        return 0, _USAGE
    if arguments[0] != "parts":
        return check_command.check(judge, arguments, stdin)
    cards = search(lendable(judge.library), " ".join(arguments[1:]), limit=30)
    return 0, "\n".join(json.dumps(vars(card) | {"digest": card.digest[:12]}) for card in cards) or "No part matches."


def research(
    idea: str,
    workspace: Path,
    out: Path,
    order: Order,
    library: str | Path | None,
    agent: Agent,
    budget: Budget,
    rounds: int,
    progress: Callable[[str], None] | None,
) -> Repaired:
    """Called again, it resumes."""
    sandbox, graphs = choose(order.sandbox), lendable(library)
    if not graphs:
        raise GraphgenError("the library holds no graph to take parts from", fix="See `graphgen list`.")
    with occupied(workspace):
        before = read_order(workspace)
        if workspace.exists() and any(workspace.iterdir()) and (before is None or before.sha256 != order.sha256):
            raise GraphgenError("this is not a workspace for this idea", where=str(workspace), fix="Choose another.")
        write_order(workspace, order)
        (workspace / "recipe").mkdir(parents=True, exist_ok=True)
        brief = _brief(
            idea, order.graph, [path.name for path in graphs], f"{agent.handing_in} You have {rounds} rounds."
        )
        _lay_out(workspace, brief)
        judge = RecipeJudge(workspace, order, library, not agent.online, progress)
        commission = AuthoringRequest(
            workspace, out, brief, judge.audit, partial(check, judge), provenance={"idea": idea}
        )
        return repair(commission, agent, sandbox, budget, rounds, progress)


def _brief(idea: str, name: str, graphs: list[str], handing_in: str) -> str:
    template = Path(__file__).with_name("idea.md").read_text("utf-8")
    listed = ", ".join(graphs[:50]) + (", ..." if len(graphs) > 50 else "")
    filled = template.replace("<<id>>", name).replace("<<graphs>>", listed).replace("<<handing_in>>", handing_in)
    return filled.replace("<<idea>>", idea.strip())


def _lay_out(workspace: Path, brief: str) -> None:
    authors = Path(__file__).with_name("brief.md").read_text("utf-8")
    put(workspace, "BRIEF.md", brief)
    put(workspace, "FORMAT.md", authors[authors.index("## The format") : authors.index("## Coverage")])
    put(workspace, "recipe.schema.json", json.dumps(Recipe.model_json_schema(), indent=1))
    put(workspace, "check", f"#!/bin/sh\n{CALL}\n", runnable=True)
