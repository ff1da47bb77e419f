"""Rejects a graph whose score is too lopsided.

Shares are of effective weight, not of the count of tasks. Each category has a band, results (benchmark and analysis)
have a floor together, and one leaf has a cap. Judged tasks are left out.
"""

from collections.abc import Iterator
from math import fsum

from graphgen.gates.framework.subject import Fault, GateOutcome, Spot, Subject, error, over, rounded
from graphgen.model.contracts import CATEGORIES, Category


def check(subject: Subject) -> GateOutcome:
    policy = subject.policy.balance
    shares = {name: fsum(leaf.weight for leaf in subject.leaves if leaf.category == name) for name in CATEGORIES}
    cap = policy.heaviest_of_many if len(subject.leaves) >= policy.many_leaves else policy.heaviest_leaf
    facts = {
        "shares": {name: rounded(share) for name, share in shares.items()},
        "bands": {name: list(policy.bands[name]) for name in CATEGORIES},
        "heaviest_leaf": rounded(max((leaf.weight for leaf in subject.leaves), default=0)),
        "leaf_cap": cap,
    }
    note = ", ".join(f"{name} {share:.0%}" for name, share in shares.items() if share)
    return GateOutcome([*_outside_bands(subject, shares), *_heavy_leaves(subject, cap)], facts, note)


def _outside_bands(subject: Subject, shares: dict[Category, float]) -> Iterator[Fault]:
    policy = subject.policy.balance
    for name, share in shares.items():
        low, high = policy.bands[name]
        if over(share, high):
            message = f"{name} has {share:.1%} of the score, and may have at most {high:.0%}"
            yield _at(subject, (name,), message, _reweigh(name, share, high, "at most"))
        elif over(low, share):
            message = f"{name} has {share:.1%} of the score, and needs at least {low:.0%}"
            yield _at(subject, (name,), message, _reweigh(name, share, low, "at least"))
    results = shares["benchmark"] + shares["analysis"]
    if over(policy.least_results, results):
        message = (
            f"benchmark and analysis have {results:.1%} of the score, and need {policy.least_results:.0%} together"
        )
        fix = _reweigh("benchmark or analysis", results, policy.least_results, "at least")
        yield _at(subject, ("benchmark", "analysis"), message, fix)


def _reweigh(name: str, share: float, limit: float, side: str) -> str:
    if not 0 < share < 1 - 1e-9 or limit >= 1:
        return f"Add tasks of {'another category' if share else f'the category {name}'}, with weight."
    factor = limit * (1 - share) / (share * (1 - limit))
    return f"Make the {name} tasks weigh {side} {factor:.2g} times what they do now, against the rest."


def _at(subject: Subject, names: tuple[Category, ...], message: str, fix: str) -> Fault:
    leaves = sorted((leaf for leaf in subject.leaves if leaf.category in names), key=lambda leaf: -leaf.weight)
    return Fault(message, fix, Spot(leaves[0].path if leaves else ("tasks",)), tuple(leaf.id for leaf in leaves[:5]))


def _heavy_leaves(subject: Subject, cap: float) -> Iterator[Fault]:
    for leaf in subject.leaves:
        if over(leaf.weight, cap):
            message = f'"{leaf.id}" alone has {leaf.weight:.1%} of the score, and one task may have at most {cap:.0%}'
            yield error(leaf, ("weight",), message, "Lower its weight or its group's, or check more of the paper.")
