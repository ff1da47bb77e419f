"""Rejects a ledger that differs from its paper beyond its amendments.

The paper is read again and every claim is compared. An amendment's number must be printed where it says. With no paper
at hand, a ledger keeps its grounding if it is unchanged since publication. An audit.json alone does not show that,
since anyone can write one: a library must hold the same ledger, or this machine must itself have compared it with the
paper. Such a ledger also keeps its grounding when a later version of the reader would give other claims. A table that
may have been misread is a warning.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from graphgen.errors import GraphgenError
from graphgen.gates.framework import cache
from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, counted, listed
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.ledger import Claim, Ledger, TableConfidence

_AGAIN = "Run `graphgen claims PAPER --out claims.yaml`, and record what the reader got wrong with `graphgen amend`."
_FACTS = ("kind", "printed", "value", "precision", "spread", "low", "high", "unit", "part", "x", "panel", "log")
_MOST = 20


def check(subject: Subject) -> GateOutcome:
    ledger, digest = subject.folder.ledger, subject.folder.digest_of(["claims.yaml"])
    facts: dict[str, Any] = {
        "ledger": digest,
        "claims": len(ledger.claims),
        "amendments": dict(sorted(Counter(amendment.action for amendment in ledger.amendments).items())),
    }
    note = f"{counted(len(ledger.claims), 'claim')}, {counted(len(ledger.amendments), 'amendment')}"
    doubtful = (subject.paper.ledger if subject.paper else ledger).doubtful
    if doubtful:
        facts["doubtful"] = {table.id: table.confidence for table in doubtful}
        note += f", {counted(len(doubtful), 'doubtful table')}"
    doubts = list(_doubts(ledger, doubtful))
    if subject.paper is None:
        if any(twin.digest_of(["claims.yaml"]) == digest for twin in _grounded(subject, digest)):
            return GateOutcome(doubts, facts, f"{note}; unchanged since publication")
        return GateOutcome(doubts, facts, "needs --paper, as this ledger is not known to be a published one", "skipped")
    from graphgen.gates.claims import earlier_reader
    from graphgen.gates.claims.amendments import amendment_faults

    faults = list(_differences(ledger, subject.paper.ledger))
    grounded = (twin.ledger for twin in _grounded(subject, digest))
    if faults and (twin := earlier_reader.vouching(ledger, subject.paper.ledger, grounded)):
        faults = [*earlier_reader.faults_of(ledger, subject.paper), *amendment_faults(subject, subject.paper, twin)]
        facts["reader"] = ledger.sources[0].reader
        note += f"; as published under the reader {facts['reader']}"
    else:
        faults += amendment_faults(subject, subject.paper)
    if not any(fault.severity == "error" for fault in faults):
        cache.keep(_witness(subject, digest), True)
    return GateOutcome([*faults, *doubts], facts, note)


def _witness(subject: Subject, digest: str) -> list[Any]:
    return ["grounded", digest, subject.policy.grounding.model_dump()]


def _grounded(subject: Subject, digest: str) -> Iterator[GraphFolder]:
    """The versions of this graph whose ledgers are known to have passed."""
    if _says_grounded(subject.folder, digest) and cache.recall(_witness(subject, digest)):
        yield subject.folder
    versions = map(load_graph, subject.published(subject.folder.graph.id))
    yield from (twin for twin in versions if _says_grounded(twin, twin.digest_of(["claims.yaml"])))


def _doubts(ledger: Ledger, doubtful: Iterable[TableConfidence]) -> Iterator[Fault]:
    """Of the main text's results alone, which are what a graph must cover."""
    required = [(at, claim) for at, claim in enumerate(ledger.claims) if claim.kind == "cell" and claim.part == "main"]
    starts = {claim.group: at for at, claim in reversed(required)}
    for table in (table for table in doubtful if table.id in starts):
        fix = "Compare `graphgen claims PAPER` with the paper, and record what is wrong with `graphgen amend`."
        yield Fault(str(table), fix, Spot(("claims", starts[table.id]), "claims.yaml"), severity="warning")


def _says_grounded(folder: GraphFolder, digest: str) -> bool:
    with suppress(GraphgenError):
        report = folder.report()
        result = report.gates.get("grounding") if report else None
        return bool(result and result.status == "passed" and result.facts.get("ledger") == digest)
    return False


def _differences(ledger: Ledger, paper: Ledger) -> Iterator[Fault]:
    own, read = ({claim.id: claim for claim in each.claims} for each in (ledger, paper))
    places = {claim.id: index for index, claim in enumerate(ledger.claims)}
    faults = []
    if dropped := [name for name in read if name not in own]:
        message = f"the ledger leaves out {counted(len(dropped), 'claim')} of the paper: {listed(dropped)}"
        faults.append(Fault(message, _AGAIN, Spot(("claims",), "claims.yaml"), claims=tuple(dropped)))
    if invented := [name for name in own if name not in read]:
        message = f"the ledger has {counted(len(invented), 'claim')} that the paper does not: {listed(invented)}"
        spot = Spot(("claims", places[invented[0]]), "claims.yaml")
        faults.append(Fault(message, _AGAIN, spot, claims=tuple(invented)))
    for name in own:
        if name in read and (key := _differing(own[name], read[name])) and len(faults) < _MOST:
            message = (
                f'"{name}" has the {key} {getattr(own[name], key)!r}, but the paper has {getattr(read[name], key)!r}'
            )
            faults.append(Fault(message, _AGAIN, Spot(("claims", places[name], key), "claims.yaml"), claims=(name,)))
    yield from _other_source(ledger, paper, differs=bool(faults))
    yield from faults


def _differing(own: Claim, read: Claim) -> str | None:
    """Labels may be left out, but not changed."""
    keys = [*_FACTS, *(key for key in ("row", "column") if getattr(own, key))]
    return next((key for key in keys if getattr(own, key) != getattr(read, key)), None)


def _other_source(ledger: Ledger, paper: Ledger, *, differs: bool) -> Iterator[Fault]:
    named = [source for source in ledger.sources if source.kind == "paper" and source.sha256]
    if named and paper.sources[0].sha256 not in {source.sha256 for source in named}:
        message = f"the ledger was made from a {named[0].name} with another SHA-256 than the paper that was given"
        fix = "Check that --paper names the same version, in the same format." if differs else _AGAIN
        yield Fault(message, fix, Spot(("sources",), "claims.yaml"), severity="error" if differs else "warning")
