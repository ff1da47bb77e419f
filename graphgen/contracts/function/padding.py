"""One function tested twice."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from itertools import combinations
from typing import TYPE_CHECKING

from graphgen.gates.framework.subject import Subject
from graphgen.gates.padding.aliases import identities
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.gates.padding.slices import MERGE, MOST_COMPARED
from graphgen.gates.static.cases import arguments, canonical, question
from graphgen.model.draws import Draw, Draws
from graphgen.model.tree import Node

if TYPE_CHECKING:
    from graphgen.contracts.function import Function

_RENAMED = "test(s), under another name, the same code of the reference as"


def overlaps(subject: Subject, checks: Mapping[Node, Function]) -> Iterator[Overlap]:
    least = subject.policy.padding.least_shared
    asked = {leaf: frozenset(map(question, check.cases or check.examples)) for leaf, check in checks.items()}
    for leaves in sharing((check.call, leaf) for leaf, check in checks.items()).values():
        for one, other in combinations(leaves[:MOST_COMPARED], 2):
            shared = len(asked[one] & asked[other])
            if shared and shared >= least * min(len(asked[one]), len(asked[other])):
                yield Overlap((one, other), "repeat(s) cases of", MERGE)
            elif _draws_meet(checks[one].draw, checks[other].draw, least):
                yield Overlap((one, other), "draw(s) from the same arguments as", MERGE)
    for leaves in sharing((asked[leaf], leaf) for leaf, check in checks.items() if check.cases).values():
        yield Overlap(leaves, "ask(s) the cases of", "If one function is the other renamed, keep one.", certain=False)
    identity = identities(subject)
    for leaves in sharing(((identity(check.call), options(check)), leaf) for leaf, check in checks.items()).values():
        if len(named := {checks[leaf].call: leaf for leaf in reversed(leaves)}) > 1:
            yield Overlap(tuple(sorted(named.values(), key=lambda leaf: leaf.path)), _RENAMED, MERGE)


def _draws_meet(one: Draws | None, other: Draws | None, least: float) -> bool:
    if not isinstance(one, dict) or not isinstance(other, dict):
        return one is not None and one == other
    return bool(one) and one.keys() == other.keys() and all(_meet(one[name], other[name], least) for name in one)


def _meet(one: Draw, other: Draw, least: float) -> bool:
    if one.one_of and other.one_of:
        return not set(map(canonical, one.one_of)).isdisjoint(map(canonical, other.one_of))
    first, second = one.between or one.integers, other.between or other.integers
    if not first or not second or len(one.shape) != len(other.shape):
        return False
    common = min(first[1], second[1]) - max(first[0], second[0])
    return common >= least * min(first[1] - first[0], second[1] - second[0])


def options(check: Function) -> Hashable:
    """What chooses a method or a data set: the words and switches that every case passes, or else the generator."""
    given = [
        {value for value in arguments(case) if isinstance(value, str | bool)} for case in check.cases or check.examples
    ]
    if isinstance(check.draw, dict):
        fixed = (draw.one_of[0] for draw in check.draw.values() if draw.one_of and len(draw.one_of) == 1)
        given.append({value for value in fixed if isinstance(value, str | bool)})
    return frozenset(set.intersection(*given)) if given else getattr(check.draw, "generator", frozenset())
