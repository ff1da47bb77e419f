"""How wide a result's band may be, going by the paper's other numbers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from graphgen.gates.framework.subject import Fault, Subject, error
from graphgen.model.contracts import Result
from graphgen.model.ledger import Claim
from graphgen.model.targets import Target
from graphgen.model.tree import Node
from graphgen.model.validation import did_you_mean


@dataclass(frozen=True)
class _Neighbours:
    medians: dict[tuple[str, tuple[str, ...]], float]
    """The typical size in each column of each table."""
    ranges: dict[str, tuple[float, float]]
    """The least and greatest number of each table that has three different ones or more."""


def widest_for(subject: Subject, target: Target) -> float:
    claim = subject.folder.claims[target.claim]
    value = target.reported(subject.folder.claims) if target.scale == 1 else claim.value
    return (
        _widest(subject, claim, value or 0, subject.once.get("neighbours", lambda: _neighbours(subject))) * target.scale
    )


def _widest(subject: Subject, claim: Claim, value: float, neighbours: _Neighbours) -> float:
    policy = subject.policy.tolerance
    widest = policy.widest_result * abs(value)
    if _table(claim) in neighbours.ranges and value == claim.value:
        low, high = neighbours.ranges[_table(claim)]
        widest = min(widest, max(value - low, high - value, policy.indiscriminate * abs(value)))
    typical = 0 if "y" in (claim.log or "") else neighbours.medians.get((_table(claim), claim.column), 0)
    interval = claim.high - claim.low if claim.high is not None and claim.low is not None else 0
    spread = max(policy.spreads * (claim.spread or 0), interval) if value == claim.value else 0
    return max(widest, spread, policy.printed_units * (claim.precision or 0), policy.of_median * typical, 1e-12)


def _neighbours(subject: Subject) -> _Neighbours:
    columns, tables = defaultdict(list), defaultdict(set)
    for claim in subject.folder.claims.values():
        if claim.kind in ("cell", "point") and claim.value is not None:
            columns[_table(claim), claim.column].append(abs(claim.value))
            tables[_table(claim)].add(claim.value)
    ranges = {name: (min(values), max(values)) for name, values in tables.items() if len(values) > 2}
    return _Neighbours({key: median(values) for key, values in columns.items()}, ranges)


def _table(claim: Claim) -> str:
    """The points of one plot are each other's neighbours, as the cells of a table are."""
    return f"{claim.group}/{claim.panel}" if claim.kind == "point" else claim.group


def unknown_names(leaf: Node, contract: Result) -> Iterator[Fault]:
    names = contract.reads()
    for key in ("tolerance", "variant_tolerance", "full_tolerance"):
        stated = getattr(contract, key, None)
        for name in stated if isinstance(stated, dict) else ():
            if name not in names:
                message = f'"{leaf.id}" gives a tolerance for "{name}", which it does not read'
                yield error(leaf, ("check", key, name), message, did_you_mean(name, names) or "Remove it.")
