"""Put a workspace's graph through the gates, out of its author's reach."""

import re
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from graphgen.errors import GraphgenError
from graphgen.files import write_file
from graphgen.gates import audit_graph
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.table import GATES
from graphgen.generator.intake import copy_graph, renewed_ledger, stamp
from graphgen.generator.state import Order, record_of
from graphgen.model import trials
from graphgen.model.findings import Finding, GateResult, Position, Report
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.validation import SchemaError
from graphgen.reading import Paper

_DROPPED = Finding(
    gate="grounding",
    severity="warning",
    message="claims.yaml is not the ledger that the paper gives, so that was used, with your amendments",
    fix="Change claims through `amendments` alone. `./check claims` lists those that count.",
)


class Examiner(Protocol):
    """Whatever can make a graph of a workspace, and audit it."""

    @property
    def workspace(self) -> Path: ...
    @property
    def order(self) -> Order: ...

    def take(self, into: Path) -> tuple[GraphFolder, list[Finding]]: ...
    def audit(self, into: Path, *, verify: bool, gates: Sequence[str]) -> Report: ...


@dataclass(frozen=True)
class Judge:
    workspace: Path
    order: Order
    paper: Paper
    offline: bool = False
    """The author has no network, so its graph may not have this machine fetch from an address either."""
    progress: Callable[[str], None] | None = None
    try_blind: Callable[[Path], None] | None = None
    """Puts a graph to blind solvers, once it has passed the other gates."""
    _busy: threading.Lock = field(default_factory=threading.Lock)

    def take(self, into: Path, provenance: Mapping[str, Any] | None = None) -> tuple[GraphFolder, list[Finding]]:
        """A copy of the graph, and warnings about what was changed in it. Whatever is raised is the author's fault."""
        copy_graph(self.workspace, into)
        ledger = into / "claims.yaml"
        for file in (ledger, into / "graph.yaml"):
            if file.is_dir():
                raise GraphgenError("this should be a file", where=str(file))
        if renewed := renewed_ledger(ledger.read_bytes() if ledger.exists() else b"", str(ledger), self.paper.ledger):
            write_file(ledger, renewed)
        if provenance and (into / "graph.yaml").exists():
            code = {"repository": self.order.repository} if self.order.repository else {}
            stamp(into / "graph.yaml", {**provenance, **code})
        folder = load_graph(into)
        if faults := list(self._overreach(folder)):
            raise SchemaError(faults)
        return folder, [_DROPPED] if renewed else []

    def audit(
        self, into: Path, provenance: Mapping[str, Any] | None = None, *, verify: bool = True, gates: Sequence[str] = ()
    ) -> Report:
        try:
            _, warnings = self.take(into, provenance)
        except GraphgenError as error:
            return refusal(error, self.order.graph, self.order.policy)
        whole = self.order.scope is None or gates
        report = self._gates(into, gates, verify and not gates) if whole else self._of_part(into, verify)
        others = (gate.status for name, gate in report.gates.items() if name != "trials")
        if self.try_blind and provenance and whole and all(each in ("passed", "not-applicable") for each in others):
            # Those of earlier rounds stay on record.
            trials.carry(record_of(self.workspace), into)
            self.try_blind(into)
            trials.carry(into, record_of(self.workspace))
            report = self._gates(into, (), verify)
        return report.model_copy(update={"findings": (*report.findings, *warnings)})

    def _gates(self, path: Path, gates: Sequence[str], verify: bool = False) -> Report:
        order = self.order
        with self._busy:
            return audit_graph(
                path,
                paper=order.paper,
                policy=order.policy,
                verify=verify,
                gates=gates,
                sandbox=order.sandbox,
                progress=self.progress,
            )

    def _of_part(self, path: Path, verify: bool) -> Report:
        """A part answers for its own claims, and not for the whole's balance. At best it is `incomplete`."""
        left_out = {"category-balance", "mutation", *(() if verify else ("reference", "discrimination"))}
        report = self._gates(path, [name for name in GATES if name not in left_out])
        findings = [found for found in report.findings if found.gate != "claim-coverage" or self._concerns(found)]
        gates = dict(report.gates)
        failed = {found.gate for found in findings if found.severity == "error"}
        if gates["claim-coverage"].status == "failed" and "claim-coverage" not in failed:
            gates["claim-coverage"] = gates["claim-coverage"].model_copy(update={"status": "passed"})
        if verify and not failed:
            mutated = self._gates(path, ["mutation"])
            findings, gates["mutation"] = [*findings, *mutated.findings], mutated.gates["mutation"]
        verdict = "rejected" if any(found.severity == "error" for found in findings) else "incomplete"
        return report.model_copy(update={"findings": tuple(findings), "gates": gates, "verdict": verdict})

    def _concerns(self, finding: Finding) -> bool:
        return any(claim.partition("/")[0] in (self.order.scope or ()) for claim in finding.claims)

    def _overreach(self, folder: GraphFolder) -> Iterator[Finding]:
        graph, faults = folder.graph, dict[tuple[str, ...], tuple[str, str]]()
        if graph.origin != "paper":
            faults["origin",] = "a graph that is written from a paper has the origin `paper`", "Remove `origin`."
        for key in ("data", "image") if self.offline else ():
            if getattr(graph.environment, key):
                fix = "Remove it, and waive what depends on it as needs-outside-data."
                faults["environment", key] = f"`{key}` is fetched from the network, which you were not granted", fix
        for keys, (message, fix) in faults.items():
            position = folder.graph_file.locate(keys)
            yield Finding(gate="structure", severity="error", message=message, fix=fix, position=position)


def refusal(error: GraphgenError, graph: str, policy: str | None = None) -> Report:
    """A report on work that did not get as far as the gates."""
    place = re.fullmatch(r"(.+?)(?::(\d+):(\d+))?", error.where or "")
    position = place and Position(file=place[1], line=int(place[2] or 1), column=int(place[3] or 1))
    finding = Finding(gate="structure", severity="error", message=error.message, fix=error.fix, position=position)
    skipped = dict.fromkeys(GATES, GateResult(status="skipped", note="the structure must be mended first"))
    return Report(
        format=1,
        graph=graph,
        digest="",
        verdict="rejected",
        policy=load_policy(policy).label,
        gates=skipped | {"structure": GateResult(status="failed")},
        findings=error.findings if isinstance(error, SchemaError) else (finding,),
    )


def moved(report: Report, old: Path, new: Path) -> Report:
    """The report on a copy, pointing into another folder."""

    def place(position: Position) -> Position:
        file = Path(position.file)
        return position.model_copy(
            update={"file": str(new / file.relative_to(old) if file.is_relative_to(old) else file)}
        )

    findings = (
        found.model_copy(
            update={"position": found.position and place(found.position), "related": tuple(map(place, found.related))}
        )
        for found in report.findings
    )
    return report.model_copy(update={"findings": tuple(findings)})
