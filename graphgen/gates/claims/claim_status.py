"""Where each claim of the ledger stands: covered, held to the reference, waived or missed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from graphgen.gates.framework.subject import Subject
from graphgen.gates.static.cases import numbers, plain
from graphgen.model.contracts import Contract, Why
from graphgen.model.graph import LEAVES_DENOMINATOR, Waiver
from graphgen.model.ledger import Claim
from graphgen.model.tolerance import printed_width
from graphgen.model.tree import Node

WHOLE = ("figure", "algorithm")
"""The kinds of claim that must be covered, and are covered by citing them."""


@dataclass(frozen=True)
class ClaimStatus:
    claim: Claim
    tasks: tuple[str, ...]
    """Those that check it, or check a claim that it repeats."""
    waiver: Waiver | None
    repeats: str | None
    why: Why | None = None
    """Set if its tasks only hold it to the reference, and so do not reproduce it."""

    @property
    def state(self) -> Literal["covered", "held", "waived", "missed"]:
        return "held" if self.why else "covered" if self.tasks else "waived" if self.waiver else "missed"

    @property
    def is_idle_point(self) -> bool:
        """A paper may have thousands, so reports count those that no task checks, and do not list them."""
        return self.claim.kind == "point" and not self.tasks

    @property
    def excused(self) -> bool:
        """Whether it leaves the denominator."""
        return not self.tasks and self.waiver is not None and self.waiver.reason in LEAVES_DENOMINATOR


def standings(subject: Subject, waived: list[list[list[str]]]) -> dict[str, ClaimStatus]:
    claims, first = subject.folder.claims, originals(subject)
    tasks, waivers = defaultdict[str, dict[str, None]](dict), dict[str, Waiver]()
    for leaf, _ in subject.checked:
        for name in covered_by(subject, leaf) if not is_light(subject, leaf) else ():
            tasks[first.get(name, name)][leaf.id] = None
    for waiver, matches in zip(subject.folder.graph.waivers, waived, strict=True):
        for name in (name for names in matches for name in names):
            # Of two waivers, the one that stays in the denominator counts, whatever their order.
            if name not in waivers or waivers[name].reason in LEAVES_DENOMINATOR:
                waivers[name] = waiver
    reasons = {leaf.id: check.scaled(subject.folder) for leaf, check in subject.results}
    whys = {name: [reasons.get(task) for task in some] for name, some in tasks.items()}
    held = {name: each[0] for name, each in whys.items() if all(each)}
    return {
        name: ClaimStatus(
            claim,
            tuple(tasks.get(first.get(name, name), ())),
            waivers.get(name) or waivers.get(first.get(name, name)),
            first.get(name),
            held.get(first.get(name, name)),
        )
        for name, claim in claims.items()
    }


def originals(subject: Subject) -> dict[str, str]:
    """For each claim that repeats another, the end of the chain. One that goes in a circle repeats nothing."""
    repeats, found = subject.folder.ledger.repeats(), {}
    for name in repeats:
        seen, end = set(), name
        while end in repeats and end not in seen:
            seen.add(end)
            end = repeats[end]
        if end not in repeats and end in subject.folder.claims:
            found[name] = end
    return found


def is_light(subject: Subject, leaf: Node) -> bool:
    return leaf.weight <= subject.policy.coverage.least_task_weight / len(subject.leaves) + 1e-15


def cited_wholes(subject: Subject, leaf: Node) -> list[str]:
    return [claim.id for claim in _citable(subject, leaf) if claim.kind in WHOLE]


def covered_by(subject: Subject, leaf: Node) -> Iterator[str]:
    check = leaf.task.check
    claims, wanted = subject.folder.claims, check.targets(subject.folder) if check else ()
    yield from (t.claim for t in wanted if t.field in ("value", "fraction") or claims[t.claim].value is None)
    yield from _plotting(subject, [t.claim for t in wanted if t.field in ("value", "fraction")])
    greedy = len(cited_wholes(subject, leaf)) > subject.policy.coverage.most_cited
    yield from (claim.id for claim in _citable(subject, leaf) if not (greedy and claim.kind in WHOLE))


def _plotting(subject: Subject, names: list[str]) -> list[str]:
    """The figures that these claims are points of, as the reader found them: an amended point covers no figure."""
    claims = subject.folder.claims
    points = (claims[name] for name in names if claims[name].kind == "point")
    figures = dict.fromkeys(point.group for point in points if subject.extracted.get(point.id) == point)
    return [name for name in figures if name in claims and subject.extracted.get(name, claims[name]).kind == "figure"]


def _citable(subject: Subject, leaf: Node) -> list[Claim]:
    claims, kinds = subject.folder.claims, leaf.task.check.covers if leaf.task.check else ()
    cited = (claims[name] for name in dict.fromkeys(leaf.task.claims) if name in claims and claims[name].kind in kinds)
    # An amendment cannot turn a number into something that citing alone covers.
    return [c for c in cited if subject.extracted.get(c.id, c).kind == c.kind or _is_worked(c, leaf.task.check)]


def _is_worked(claim: Claim, check: Contract | None) -> bool:
    """A number that was amended to be a worked example is covered by a case that expects it."""
    if claim.kind != "example" or claim.value is None or check is None:
        return False
    expected = numbers([plain(case.expect) for case in check.worked()])
    return any(abs(number - claim.value) <= printed_width(claim) for number in expected)


def waived_claims(subject: Subject) -> list[list[list[str]]]:
    """For each waiver and each of its patterns, the claims that it names."""
    claims, groups = subject.folder.claims, defaultdict(list)
    for claim in claims.values():
        groups[claim.group].append(claim.id)

    def matching(pattern: str) -> list[str]:
        if "*" not in pattern:
            return [pattern] if pattern in claims else []
        head = pattern.partition("/")[0]
        first, *middle, last = map(re.escape, pattern.split("*"))
        # Atomic groups, so that a pattern of many stars cannot backtrack for ever.
        fits = re.compile(first + "".join(f"(?>.*?{part})" for part in middle) + f".*{last}").fullmatch
        return list(filter(fits, claims if "*" in head else groups.get(head, ())))

    return [list(map(matching, waiver.claims)) for waiver in subject.folder.graph.waivers]
