"""Grounding for a composed graph: what it borrows must be as in the published graphs that it names."""

from collections.abc import Hashable, Iterator

from graphgen.executor.evidence import margin_of
from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, counted, error
from graphgen.gates.static.cases import canonical
from graphgen.model.contracts import Contract
from graphgen.model.folder import GraphFolder, load_graph
from graphgen.model.ledger import Claim

_AGAIN = "Compose the graph again, and change no contract by hand."


def is_borrowed(subject: Subject) -> bool:
    sources = subject.folder.ledger.sources
    of_graphs = bool(sources) and all(source.kind == "graph" and source.digest for source in sources)
    return of_graphs and any(leaf.task.source for leaf in subject.leaves)


def check(subject: Subject) -> GateOutcome:
    lenders = {}
    for source in subject.folder.ledger.sources:
        versions = map(load_graph, subject.published(source.name))
        if not (lender := next((each for each in versions if each.digest == source.digest), None)):
            if _is_published(subject):
                return GateOutcome(note="unchanged since publication")
            return GateOutcome(note=f"needs a library with {source.name}@{source.digest:.12}", unfinished="skipped")
        lenders[source.name] = lender
    faults = [*_foreign_claims(subject, lenders), *_foreign_tasks(subject, lenders)]
    facts = {"sources": sorted(lenders)} | ({"margin": weak} if (weak := list(_margins(subject, lenders))) else {})
    return GateOutcome(faults, facts, f"borrowed from {counted(len(lenders), 'published graph')}")


def _margins(subject: Subject, lenders: dict[str, GraphFolder]) -> Iterator[str]:
    """A result that was weak at home is weak here, whether or not this graph is verified."""
    for leaf in subject.leaves:
        graph, _, task = (leaf.task.source or "").partition("#")
        if (lender := lenders.get(graph.partition("@")[0])) and task in margin_of(lender):
            yield leaf.id


def _is_published(subject: Subject) -> bool:
    return any(load_graph(path).digest == subject.folder.digest for path in subject.published(subject.folder.graph.id))


def _facts(claim: Claim) -> Hashable:
    """Without the id, which composing may prefix."""
    return canonical(claim.model_dump(exclude={"id"}))


def _foreign_claims(subject: Subject, lenders: dict[str, GraphFolder]) -> Iterator[Fault]:
    known = {_facts(claim) for lender in lenders.values() for claim in lender.claims.values()}
    for claim in subject.folder.claims.values():
        if _facts(claim) not in known:
            message = f'no source graph has the claim "{claim.id}" as it stands here'
            yield Fault(message, _AGAIN, Spot(("claims",), "claims.yaml"), claims=(claim.id,))


def _foreign_tasks(subject: Subject, lenders: dict[str, GraphFolder]) -> Iterator[Fault]:
    for leaf, contract in subject.checked:
        if leaf.task.source is None:
            continue
        graph, _, task = leaf.task.source.partition("#")
        lender = lenders.get(graph.partition("@")[0])
        original = lender.tree.by_id.get(task) if lender else None
        if not lender or not original or not original.task.check:
            message = f'"{leaf.id}" says that it comes from {leaf.task.source}, which is not a task of its sources'
            yield error(leaf, ("source",), message, _AGAIN)
        elif _substance(subject.folder, contract) != _substance(lender, original.task.check):
            yield error(leaf, ("check",), f'"{leaf.id}" does not have the contract of {leaf.task.source}', _AGAIN)


def _substance(folder: GraphFolder, contract: Contract) -> Hashable:
    """What a contract asks, without the symbols, paths and ids that composing may rename."""
    wanted = ((target.name, target.field, _facts(folder.claims[target.claim])) for target in contract.targets(folder))
    return canonical(contract.substantial()), frozenset(wanted)
