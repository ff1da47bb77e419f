"""One claim or one measured number credited twice, and orders that other checks imply."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise

from graphgen.gates.claims.claim_status import originals
from graphgen.gates.framework.subject import Subject
from graphgen.gates.padding.aliases import identities
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.gates.static.cases import canonical
from graphgen.model.experiments import Experiment, Point
from graphgen.model.tree import Node

_MOST_FOLLOWED = 200

Number = tuple[Hashable, str]
"""A trial and a name. A trial is told by what is run, so that a renamed experiment is still the same."""
Pinned = dict[Number, tuple[float, float, Node]]
"""The least and the most that a number can be if a metric passes, and that metric."""


def overlaps(subject: Subject) -> Iterator[Overlap]:
    folder, first, identity = subject.folder, originals(subject), identities(subject)
    claims, numbers, pinned = [], [], Pinned()
    for leaf, check in subject.results:
        experiment = check.run_by(folder)
        for target in check.targets(folder):
            number = _trial(identity, experiment, target.point), target.name
            claims.append(((first.get(target.claim, target.claim), target.field.replace("fraction", "value")), leaf))
            numbers.append((number, leaf))
            if not target.held:
                pinned.setdefault(number, (*target.interval(folder.claims), leaf))
        for name in check.credited():
            numbers += [((_trial(identity, experiment, point), name), leaf) for point in check.points(folder)]
    for (claim, _), leaves in sharing(claims).items():
        yield Overlap(leaves, f'take(s) credit for the claim "{claim}" again, after', "Expect each claim in one task.")
    for (_, name), leaves in sharing(numbers).items():
        fix = "If the paper prints it twice, keep one and mark the other with a `same_as` amendment."
        yield Overlap(leaves, f'take(s) credit for the measured number "{name}" again, after', fix)
    yield from _implied_orders(subject, identity, pinned)


def _trial(identity: Callable[[str], Hashable], experiment: Experiment, point: Point) -> Hashable:
    return experiment.call and identity(experiment.call), experiment.run, canonical(experiment.setting(point))


def _implied_orders(subject: Subject, identity: Callable[[str], Hashable], pinned: Pinned) -> Iterator[Overlap]:
    steps, above = dict[Node, list[tuple[Number, Number]]](), defaultdict[Number, list[tuple[Number, Node]]](list)
    margins: dict[Node, float] = {}
    for leaf, check in subject.results:
        ascending, margins[leaf] = check.ordering()
        if ascending:
            experiment = subject.folder.graph.experiments[check.experiment]
            trials = [_trial(identity, experiment, point) for point in experiment.points(check.at)]
            steps[leaf] = [((trial, low), (trial, high)) for trial in trials for low, high in pairwise(ascending)]
            for low, high in steps[leaf]:
                above[low].append((high, leaf))
    for leaves in sharing((frozenset(pairs), leaf) for leaf, pairs in steps.items()).values():
        yield Overlap(leaves, "repeat(s) the order of")
    for leaf, pairs in steps.items():
        implying = [_pinning(pinned, *pair, margins[leaf]) or _ordering(above, *pair, leaf) for pair in pairs]
        if all(implying) and implying[0]:
            fix = "Remove it, or order numbers that no other task settles."
            yield Overlap((implying[0], leaf), "ask(s) for an order that already follows from", fix)


def _pinning(pinned: Pinned, low: Number, high: Number, margin: float) -> Node | None:
    if low in pinned and high in pinned and (gap := pinned[high][0] - pinned[low][1]) > 0 and gap >= margin:
        return pinned[low][2]
    return None


def _ordering(above: dict[Number, list[tuple[Number, Node]]], low: Number, high: Number, own: Node) -> Node | None:
    """The last of the other comparisons on a way up from `low` to `high`."""
    waiting, seen = [low], {low}
    while waiting and len(seen) < _MOST_FOLLOWED:
        for number, leaf in above.get(waiting.pop(), ()):
            if leaf is not own and number == high:
                return leaf
            if leaf is not own and number not in seen:
                seen.add(number)
                waiting.append(number)
    return None
