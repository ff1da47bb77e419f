"""Rejects a band narrower than the paper's printed digits, or so wide that it says nothing.

A result's band is too wide if it is a large part of the number, or if it also takes in every other number of its table.
A function's is too wide if it is a large part of what the function returns.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import Any

from graphgen.gates.framework.subject import Fault, GateOutcome, Subject, error
from graphgen.gates.static.cases import numbers, plain
from graphgen.model.contracts import Comparison, Function, Hypothesis, Metric, Reported, Result
from graphgen.model.experiments import Target, targets
from graphgen.model.ledger import Claim
from graphgen.model.tolerance import Band, band_for, printed_width
from graphgen.model.tree import Node
from graphgen.model.validation import did_you_mean

_INDISCRIMINATE = 0.1


@dataclass(frozen=True)
class _Neighbours:
    medians: dict[tuple[str, tuple[str, ...]], float]
    """The typical size in each column of each table."""
    ranges: dict[str, tuple[float, float]]
    """The least and greatest number of each table that has three different ones or more."""


def check(subject: Subject) -> GateOutcome:
    neighbours, faults = _neighbours(subject), list[Fault]()
    for leaf, contract in subject.checked:
        if isinstance(contract, Metric):
            faults += _unknown_names(leaf, contract, list(contract.expect))
            faults += _metric(subject, leaf, contract, neighbours)
        elif isinstance(contract, Comparison):
            faults += _unknown_names(leaf, contract, list(contract.ascending))
            faults += _comparison(subject, leaf, contract)
        elif isinstance(contract, Reported | Hypothesis):
            faults += _unknown_names(leaf, contract, list(contract.names))
            faults += _stated(subject, leaf, contract)
        elif isinstance(contract, Function):
            faults += _function(subject, leaf, contract)
    return GateOutcome(faults)


def widest_bands(subject: Subject) -> dict[tuple[str, str], float]:
    """For each metric and each of its names, the widest `abs` that this gate lets pass at every point."""
    neighbours, widest = _neighbours(subject), dict[tuple[str, str], float]()
    for leaf, contract in subject.checked:
        if isinstance(contract, Metric):
            for target in targets(contract, subject.folder.graph.experiments[contract.experiment]):
                width = _widest_for(subject, target, neighbours)
                widest[leaf.id, target.name] = min(width, widest.get((leaf.id, target.name), width))
    return widest


def _neighbours(subject: Subject) -> _Neighbours:
    columns, tables = defaultdict(list), defaultdict(set)
    for claim in subject.folder.claims.values():
        if claim.kind == "cell" and claim.value is not None:
            columns[claim.group, claim.column].append(abs(claim.value))
            tables[claim.group].add(claim.value)
    ranges = {name: (min(values), max(values)) for name, values in tables.items() if len(values) > 2}
    return _Neighbours({key: median(values) for key, values in columns.items()}, ranges)


def _unknown_names(leaf: Node, contract: Result, names: list[str]) -> Iterator[Fault]:
    for key in ("tolerance", "variant_tolerance"):
        stated = getattr(contract, key, None)
        for name in stated if isinstance(stated, dict) else ():
            if name not in names:
                message = f'"{leaf.id}" gives a tolerance for "{name}", which it does not read'
                yield error(leaf, ("check", key, name), message, did_you_mean(name, names) or "Remove it.")


def _metric(subject: Subject, leaf: Node, contract: Metric, neighbours: _Neighbours) -> Iterator[Fault]:
    claims, found = subject.folder.claims, defaultdict[tuple[str, str], list[tuple[Target, float, float]]](list)
    for target in targets(contract, subject.folder.graph.experiments[contract.experiment]):
        claim, value = claims[target.claim], target.reported(claims) or 0.0
        widest = _widest_for(subject, target, neighbours)
        half_digit = (claim.precision or 0) / 2 * target.scale
        for key in ("tolerance", "variant_tolerance"):
            band = band_for(getattr(contract, key), target.name)
            if band and band.around(value) > widest * (1 + 1e-9):
                found[key, "wide"].append((target, band.around(value), widest))
            elif band and key == "tolerance" and band.around(value) < half_digit * (1 - 1e-9):
                found[key, "narrow"].append((target, band.around(value), printed_width(claim) * target.scale))
    for (key, side), wrong in found.items():
        target, width, limit = wrong[0] if side == "wide" else max(wrong, key=lambda each: each[2])
        more = f" (and for {len(wrong) - 1} more)" if len(wrong) > 1 else ""
        band_text = f'the `{key}` of "{leaf.id}" is ±{width:.3g} around {target.reported(claims):g} for "{target.name}"'
        if side == "wide":
            message = f"{band_text}, so wide that it says nothing{more}"
            fix = f"Narrow it to ±{limit:.3g} or less. If the number is noisy, average it with `repeats`."
        else:
            message = f"{band_text}, narrower than the paper's printed digits{more}"
            fix = f"Use `printed`, or add `abs: {limit:.3g}`. A tolerance may be given for each name."
        yield error(leaf, ("check", key), message, fix, dict.fromkeys(each[0].claim for each in wrong))


def _widest_for(subject: Subject, target: Target, neighbours: _Neighbours) -> float:
    claim = subject.folder.claims[target.claim]
    value = target.reported(subject.folder.claims) if target.scale == 1 else claim.value
    return _widest(subject, claim, value or 0, neighbours) * target.scale


def _widest(subject: Subject, claim: Claim, value: float, neighbours: _Neighbours) -> float:
    widest = subject.policy.tolerance.widest_result * abs(value)
    if claim.group in neighbours.ranges and value == claim.value:
        low, high = neighbours.ranges[claim.group]
        widest = min(widest, max(value - low, high - value, _INDISCRIMINATE * abs(value)))
    typical = neighbours.medians.get((claim.group, claim.column), 0)
    interval = claim.high - claim.low if claim.high is not None and claim.low is not None else 0
    spread = max(2 * (claim.spread or 0), interval) if value == claim.value else 0
    return max(widest, spread, 2 * (claim.precision or 0), typical / 20, 1e-12)


def _comparison(subject: Subject, leaf: Node, contract: Comparison) -> Iterator[Fault]:
    widest = subject.policy.tolerance.widest_result
    if wide := [name for name in contract.ascending if contract.band(name).rel > widest]:
        message = f'"{leaf.id}" lets "{wide[0]}" be {contract.band(wide[0]).rel:.0%} off the reference on variants'
        yield error(leaf, ("check", "variant_tolerance"), message, f"Narrow it to `rel: {widest:g}` or less.")


def _stated(subject: Subject, leaf: Node, contract: Reported | Hypothesis) -> Iterator[Fault]:
    widest = subject.policy.tolerance.widest_result
    bands = {"variant_tolerance": max(contract.band(name).rel for name in contract.names)}
    if isinstance(contract, Reported):
        bands = {"tolerance": contract.tolerance.rel} | bands
    if key := next((key for key, width in bands.items() if width > widest), None):
        message = f'the `{key}` of "{leaf.id}" is {bands[key]:.0%}, so wide that it says nothing'
        yield error(leaf, ("check", key), message, f"Narrow it to `rel: {widest:g}` or less.")


def _function(subject: Subject, leaf: Node, contract: Function) -> Iterator[Fault]:
    widest, stated = subject.policy.tolerance.widest_function, contract.tolerance
    answers = [plain(case.expect) for case in contract.cases or contract.examples]
    for name, band in stated.items() if isinstance(stated, dict) else [("", stated)]:
        if not isinstance(band, Band):
            continue
        # With no case to tell the scale, or only zeros, values are taken to be about 1.
        size = max(map(abs, numbers([part_of(answer, name) for answer in answers])), default=0) or 1
        if band.rel > widest or band.abs > max(widest * size, 1e-12):
            message = f'the tolerance of "{leaf.id}" is ±{band.around(size):.3g} on values up to {size:.3g}, too wide'
            fix = f"Narrow it to at most `rel: {widest:g}` and `abs: {widest * size:.3g}`; exact formulas suit 1e-9."
            yield error(leaf, ("check", "tolerance"), message, fix)


def part_of(answer: Any, name: str) -> Any:
    if name and isinstance(answer, dict):
        return answer.get(name)
    return answer[int(name) : int(name) + 1] if name.isdecimal() and isinstance(answer, list) else answer
