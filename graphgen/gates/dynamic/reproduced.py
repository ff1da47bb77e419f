"""Holding a result to the reference is no way out: a number that the reference does reproduce is held to the paper."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, stdev

from graphgen.gates.dynamic.runner import ReferenceRun
from graphgen.gates.framework.subject import Fault, Subject, error, listed, over, warning
from graphgen.model.targets import Target


def needlessly_held(subject: Subject, runs: list[ReferenceRun]) -> Iterator[Fault]:
    folder = subject.folder
    for leaf, check in subject.results:
        held = [target for target in check.targets(folder) if target.held]
        obtained = defaultdict[tuple[str, str], list[float]](list)
        for each in (each for run in runs for each in run.tasks[leaf.id].measurements) if held else ():
            obtained[each.name, repr(each.point)] += [] if each.obtained is None else [each.obtained]
        if not (found := [each for each in held if _holds(subject, each, obtained[each.name, repr(each.point)])]):
            continue
        other_setting = check.scaled(folder) == "needs-outside-data" or any(each.full for each in check.chain(folder))
        by_chance = other_setting and not over(len(found) / len(held), subject.policy.reference.most_coincident)
        claims = list(dict.fromkeys(target.claim for target in found))
        message = f'"{leaf.id}" is held to the reference, which reproduces {listed(claims, 3)} within its tolerance'
        fix = "Hold those to the paper: remove `against` and `why`, or move them to a task of their own."
        yield (warning if by_chance else error)(leaf, ("check", "against"), message, fix, claims)


def _holds(subject: Subject, target: Target, values: list[float]) -> bool:
    """With room for its noise, so that holding it to the paper would not fail an honest solver."""
    if len(values) < 2:
        return False
    room, claims = subject.policy.reference.deviations * stdev(values), subject.folder.claims
    return all(target.matches(claims, value) for value in (*values, fmean(values) - room, fmean(values) + room))
