"""Run the gates on one graph and reach a verdict."""

import gc
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from graphgen.errors import GraderError
from graphgen.gates.framework.origins import Origin, origin_of
from graphgen.gates.framework.policy import Policy, load_policy
from graphgen.gates.framework.subject import Fault, GateOutcome, Published, Spot, Subject
from graphgen.gates.table import GATES, gate_name
from graphgen.model.digest import digest_files, list_files
from graphgen.model.faults import structure_faults
from graphgen.model.fidelity import by_weight
from graphgen.model.findings import Finding, GateResult, Position, Report, Verdict
from graphgen.model.folder import PARTS, GraphFolder, load_graph
from graphgen.model.validation import SchemaError

if TYPE_CHECKING:
    from graphgen.reading import Paper


def audit_graph(
    path: str | Path,
    *,
    paper: str | Path | None = None,
    policy: str | Path | Policy | None = None,
    verify: bool = False,
    gates: Iterable[str] | None = None,
    static_only: bool = False,
    sandbox: str | None = None,
    progress: Callable[[str], None] | None = None,
    published: Published | None = None,
) -> Report:
    """Audit a graph's folder. `gates` and `static_only` leave gates out, so the verdict is then at best `incomplete`.

    `published` finds a library's versions of a graph, which can vouch for a ledger when there is no paper.
    """
    rules = policy if isinstance(policy, Policy) else load_policy(policy)
    named = {gate_name(name) for name in ([gates] if isinstance(gates, str) else gates or ())}
    path = Path(path).parent if Path(path).name == "graph.yaml" else Path(path)
    read = None if paper is None else _read(paper)
    asked = _asked(named, verify, static_only)
    with _collector_paused() if all(GATES[name].stage == "static" for name in asked) else nullcontext():
        try:
            folder = load_graph(path)
        except SchemaError as error:
            return _unsound(path.resolve().name, path, rules, error.findings)
        if faults := structure_faults(folder):
            return _unsound(folder.graph.id, path, rules, faults)
        with ExitStack() as cleanup:
            published, progress = published or (lambda _: ()), progress or (lambda _: None)
            return _report(Subject(folder, rules, read, published, sandbox, progress, cleanup), asked, named)


def _read(paper: str | Path) -> "Paper":
    from graphgen.reading import read_paper

    return read_paper(paper)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A large graph makes millions of objects and little garbage. Scanning them again and again doubles the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _asked(named: set[str], verify: bool, static_only: bool) -> set[str]:
    asked = {name for name, gate in GATES.items() if (verify and gate.stage == "dynamic") or name in named}
    asked |= {"structure"} if named else {name for name, gate in GATES.items() if gate.stage != "dynamic"}
    return {name for name in asked if not static_only or GATES[name].stage == "static"}


def _report(subject: Subject, asked: Collection[str], named: Collection[str]) -> Report:
    folder, origin = subject.folder, origin_of(subject)
    digest, results, findings, packages = folder.digest, dict[str, GateResult](), list[Finding](), dict[str, str]()
    for name, gate in GATES.items():
        rejected = any(result.status == "failed" for result in results.values())
        if name in origin.exempt:
            results[name] = GateResult(status="not-applicable", note=origin.exempt[name])
        elif name not in asked:
            results[name] = GateResult(
                status="skipped", note="needs --verify" if gate.stage == "dynamic" else "left out"
            )
        elif name == "mutation" and rejected and name not in named:
            results[name] = GateResult(status="skipped", note="it is slow, so it waits until the other gates pass")
        elif name == "discrimination" and results["reference"].status in ("failed", "error") and name not in named:
            results[name] = GateResult(status="skipped", note="it waits until the reference passes")
        else:
            outcome = _outcome(subject, origin, name, packages)
            found = sorted((_finding(folder, name, fault) for fault in outcome.faults), key=_place)
            failed = any(finding.severity == "error" for finding in found)
            status = "failed" if failed else outcome.unfinished or "passed"
            results[name] = GateResult(status=status, note=outcome.note, facts=outcome.facts)
            findings += found
    return Report(
        format=1,
        graph=folder.graph.id,
        digest=digest,
        verdict=_verdict(results, asked),
        policy=subject.policy.label,
        origin=origin.stated,
        fidelity=results["claim-coverage"].facts.get("fidelity") or by_weight(folder),
        gates=results,
        findings=tuple(findings),
        packages=packages,
    )


def _outcome(subject: Subject, origin: Origin, name: str, packages: dict[str, str]) -> GateOutcome:
    gate = GATES[name]
    check = origin.instead.get(name, gate.check)
    if gate.stage == "static":
        return check(subject)
    if gate.stage == "dynamic" and not subject.folder.reference:
        return GateOutcome(note="the graph has no reference/", unfinished="skipped")
    from graphgen.gates.dynamic import runner

    try:
        packages |= runner.packages(subject)
        return runner.remembered(subject, name, packages, check)
    except GraderError as error:
        return GateOutcome(note=". ".join(filter(None, [error.message, error.fix])), unfinished="error")


def _verdict(results: dict[str, GateResult], asked: Collection[str]) -> Verdict:
    if any(result.status == "failed" for result in results.values()):
        return "rejected"
    undecided = [name for name, result in results.items() if result.status in ("skipped", "error")]
    if any(name in asked or GATES[name].stage != "dynamic" for name in undecided):
        return "incomplete"
    dynamic = [results[name].status for name, gate in GATES.items() if gate.stage == "dynamic"]
    return "verified" if not undecided and "passed" in dynamic else "accepted"


def _unsound(name: str, path: Path, policy: Policy, findings: Iterable[Finding]) -> Report:
    skipped = dict.fromkeys(GATES, GateResult(status="skipped", note="the structure must be mended first"))
    return Report(
        format=1,
        graph=name,
        digest=digest_files(path, list_files(path, PARTS)),
        verdict="rejected",
        policy=policy.label,
        gates=skipped | {"structure": GateResult(status="failed")},
        findings=tuple(findings),
    )


def _finding(folder: GraphFolder, gate: str, fault: Fault) -> Finding:
    return Finding(
        gate=gate,
        severity=fault.severity,
        message=fault.message,
        fix=fault.fix,
        tasks=fault.tasks,
        claims=fault.claims,
        position=_position(folder, fault.spot),
        related=tuple(_position(folder, spot) for spot in fault.related),
    )


def _position(folder: GraphFolder, spot: Spot) -> Position:
    if spot.line is not None:
        return Position(file=str(folder.path / spot.file), line=spot.line, column=spot.column)
    return (folder.graph_file if spot.file == "graph.yaml" else folder.ledger_file).locate(spot.keys)


def _place(finding: Finding) -> tuple[bool, str, int, int]:
    assert finding.position is not None
    return finding.severity != "error", finding.position.file, finding.position.line, finding.position.column
