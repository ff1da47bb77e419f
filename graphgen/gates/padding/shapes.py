"""Contracts of one kind that are the same, or that overlap in a way of that kind's own."""

from collections import defaultdict
from collections.abc import Iterator

from graphgen.gates.framework.subject import Subject
from graphgen.gates.padding.overlap import Overlap, sharing
from graphgen.gates.static.cases import canonical
from graphgen.model.contracts import Contract
from graphgen.model.tree import Node


def overlaps(subject: Subject) -> Iterator[Overlap]:
    by_kind = defaultdict[type[Contract], dict[Node, Contract]](dict)
    for leaf, check in subject.checked:
        # Results overlap by the numbers that they read, whatever their kinds.
        if check.proves != "result":
            by_kind[type(check)][leaf] = check
    for kind, checks in by_kind.items():
        for leaves in sharing((canonical(check.identity()), leaf) for leaf, check in checks.items()).values():
            yield Overlap(leaves, "repeat(s) the contract of")
        yield from kind.overlaps(subject, checks)
