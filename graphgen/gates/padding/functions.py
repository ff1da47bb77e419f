"""One function tested twice, or sliced thin."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import combinations
from math import fsum

from graphgen.gates.framework.subject import Subject, over
from graphgen.gates.padding.aliases import identities
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.gates.static.cases import arguments, canonical, question
from graphgen.model.contracts import Function, Pytest
from graphgen.model.draws import Draw, Draws
from graphgen.model.tree import Node

_RENAMED = "test(s), under another name, the same code of the reference as"
_MERGE = "Merge them into one task with all the cases."
# Larger groups are reported as slices, with no need to compare each pair.
_MOST_COMPARED = 40


def overlaps(subject: Subject) -> Iterator[Overlap]:
    checks = {leaf: check for leaf, check in subject.checked if isinstance(check, Function)}
    asked = {leaf: frozenset(map(question, check.cases or check.examples)) for leaf, check in checks.items()}
    for leaves in sharing((check.call, leaf) for leaf, check in checks.items()).values():
        for one, other in combinations(leaves[:_MOST_COMPARED], 2):
            shared = len(asked[one] & asked[other])
            if shared and 2 * shared >= min(len(asked[one]), len(asked[other])):
                yield Overlap((one, other), "repeat(s) cases of", _MERGE)
            elif _draws_meet(checks[one].draw, checks[other].draw):
                yield Overlap((one, other), "draw(s) from the same arguments as", _MERGE)
    for leaves in sharing((asked[leaf], leaf) for leaf, check in checks.items() if check.cases).values():
        yield Overlap(leaves, "ask(s) the cases of", "If one function is the other renamed, keep one.", certain=False)
    identity = identities(subject)
    for leaves in sharing(((identity(check.call), _options(check)), leaf) for leaf, check in checks.items()).values():
        if len(named := {checks[leaf].call: leaf for leaf in reversed(leaves)}) > 1:
            yield Overlap(tuple(sorted(named.values(), key=lambda leaf: leaf.path)), _RENAMED, _MERGE)
    yield from _slices(subject)


def _draws_meet(one: Draws | None, other: Draws | None) -> bool:
    if not isinstance(one, dict) or not isinstance(other, dict):
        return one is not None and one == other
    return bool(one) and one.keys() == other.keys() and all(_meet(one[name], other[name]) for name in one)


def _meet(one: Draw, other: Draw) -> bool:
    if one.one_of and other.one_of:
        return not set(map(canonical, one.one_of)).isdisjoint(map(canonical, other.one_of))
    first, second = one.between or one.integers, other.between or other.integers
    if not first or not second or len(one.shape) != len(other.shape):
        return False
    common = min(first[1], second[1]) - max(first[0], second[0])
    return 2 * common >= min(first[1] - first[0], second[1] - second[0])


def _slices(subject: Subject) -> Iterator[Overlap]:
    work = {leaf: key for leaf, check in subject.checked if (key := _work(leaf, check))}
    by_weight = sorted(work, key=lambda leaf: -leaf.weight)
    siblings = defaultdict[Node | None, list[Node]](list)
    for node in sorted(subject.folder.tree.nodes if work else (), key=lambda node: -node.weight):
        siblings[node.parent] += [node] if node.scored else []
    for key, leaves in sharing((key, leaf) for leaf, key in work.items()).items():
        heaviest = next((leaf.weight for leaf in by_weight if work[leaf] != key), 0)
        total = fsum(leaf.weight for leaf in leaves)
        if over(total, min(heaviest, _heaviest_beside(siblings, leaves))) or len(leaves) > _MOST_COMPARED:
            certain = len(leaves) > subject.policy.padding.most_slices
            yield Overlap(leaves, "test(s) one more slice of the same function as", _MERGE, certain)


def _heaviest_beside(siblings: dict[Node | None, list[Node]], leaves: tuple[Node, ...]) -> float:
    """Slices in a group of their own take nothing from any sibling."""
    own = set(leaves)
    beside = (next((node for node in siblings[parent] if node not in own), None) for parent in {n.parent for n in own})
    return max((node.weight for node in beside if node), default=1)


def _work(leaf: Node, check: object) -> Hashable:
    if isinstance(check, Function):
        return check.call, _options(check)
    return (frozenset(check.symbols), frozenset(leaf.task.claims)) if isinstance(check, Pytest) else None


def _options(check: Function) -> Hashable:
    """What chooses a method or a data set: the words and switches that every case passes, or else the generator."""
    given = [
        {value for value in arguments(case) if isinstance(value, str | bool)} for case in check.cases or check.examples
    ]
    if isinstance(check.draw, dict):
        fixed = (draw.one_of[0] for draw in check.draw.values() if draw.one_of and len(draw.one_of) == 1)
        given.append({value for value in fixed if isinstance(value, str | bool)})
    return frozenset(set.intersection(*given)) if given else getattr(check.draw, "generator", frozenset())
