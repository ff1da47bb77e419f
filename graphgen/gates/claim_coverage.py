"""Rejects results and algorithms that are neither checked nor waived, too little covered, and an empty ledger.

Every main-text result cell and algorithm counts, and figures too where a paper has no result tables. A cell is covered
by a `metric` that expects it, an algorithm by a `function` or `pytest` task that cites it, a figure by a `comparison`
that cites it or a `metric` that expects one of its points. Citing alone covers nothing, nor does a task with next to no
weight. Each table counts alike. Waivers that leave the denominator are capped. Equations, appendices, numbers in the
text and the points of figures are reported and not required.

A result that is held to the reference is checked, but not reproduced. `coverage` is the share that is reproduced,
`checked` adds what is held, and the floor is on `checked`. With under half reproduced a graph is `scaled`, and must
still reproduce one main-text result or ordering of the paper's own method.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import fsum
from statistics import fmean
from typing import Any

from graphgen.executor.evidence import RERUN, evidence_for
from graphgen.gates.claims.claim_status import ClaimStatus, cited_wholes, covered_by, is_light, standings, waived_claims
from graphgen.gates.claims.paper_ties import paper_ties, scaled_faults
from graphgen.gates.claims.waivers import evidently_machine_dependent, tables_waived_away, waiver_faults
from graphgen.gates.framework.subject import (
    Fault,
    GateOutcome,
    Spot,
    Subject,
    counted,
    error,
    listed,
    over,
    rounded,
    warning,
)
from graphgen.model.fidelity import fidelity_from

Groups = dict[str, list[ClaimStatus]]

_REPRODUCED, _CHECKED = ("covered",), ("covered", "held")
_COVER = {
    "cell": "Add each to the `expect` of a `metric`",
    "example": "Cite it in a `function` task, one of whose cases expects that number",
    "algorithm": "Cite it in the `claims` of a `function` or `pytest` task",
    "figure": "Cite it in the `claims` of a `comparison` task, or `expect` its points in a `metric`",
}


def check(subject: Subject) -> GateOutcome:
    waived = waived_claims(subject)
    standing = standings(subject, waived)
    extracted = subject.extracted
    # By the reader's kind too, so that an amendment cannot take a claim out of the denominator.
    kinds = {name: {each.claim.kind, extracted.get(name, each.claim).kind} for name, each in standing.items()}
    tables, figures, algorithms = (_groups(standing, kinds, kind) for kind in ("cell", "figure", "algorithm"))
    cells = {claim.id for claim in extracted.values() if claim.kind == "cell"}
    tabled = any(not each.excused for group in tables.values() for each in group if each.claim.id in cells)
    results = (tables if tabled else figures | tables) or algorithms
    required = results | algorithms
    read = {name: [each for each in group if each.claim.id in extracted] for name, group in results.items()}
    # Added claims can lower coverage and never raise it: the author does not choose the denominator.
    coverage, checked = (_least(results, read, states) for states in (_REPRODUCED, _CHECKED))
    fidelity, ties = fidelity_from(coverage), list(paper_ties(subject))
    excused = max(_excused(subject, results), _excused(subject, read))
    faults = [
        *_missed(subject, required),
        *_too_little(subject, results, checked, excused),
        *(scaled_faults(subject, coverage, ties) if fidelity == "scaled" and checked else ()),
        *(() if tabled else tables_waived_away(subject, [standing[name] for name in standing if name in cells])),
        *waiver_faults(subject, waived, standing),
        *_empty_citations(subject, {each.claim.id: each for group in required.values() for each in group}),
    ]
    facts: dict[str, Any] = {"coverage": rounded(coverage), "checked": rounded(checked), "fidelity": fidelity}
    facts |= {"excused": rounded(excused), **_facts(subject, standing, required)}
    facts |= {"tied_by": ties} if fidelity == "scaled" else {}
    whys = ", ".join(f"{count} {why}" for why, count in facts["whys"].items())
    held = f", {checked:.0%} checked (held to the reference: {whys})" if whys else ""
    waivers, amendments = counted(facts["waived"], "claim"), counted(facts["amendments"], "amendment")
    return GateOutcome(faults, facts, f"{coverage:.0%} covered{held}, {waivers} waived, {amendments}")


def _groups(standing: dict[str, ClaimStatus], kinds: dict[str, set[Any]], kind: str) -> Groups:
    groups = defaultdict(list)
    for name, each in standing.items():
        if kind in kinds[name] and each.claim.part == "main":
            groups[each.claim.group].append(each)
    return dict(groups)


def _share(group: list[ClaimStatus], states: tuple[str, ...]) -> float | None:
    """A number that a table prints twice counts once."""
    counting = {each.repeats or each.claim.id: each.state in states for each in group if not each.excused}
    return fmean(counting.values()) if counting else None


def _least(results: Groups, read: Groups, states: tuple[str, ...]) -> float:
    """The mean share of each table that is in one of these states: of all the claims, or of the reader's if less."""
    shares = ([_share(group, states) for group in groups.values()] for groups in (results, read))
    known = ([share for share in some if share is not None] for some in shares)
    return min((fmean(some) for some in known if some), default=0.0)


def _excused(subject: Subject, groups: Groups) -> float:
    timed = {claim.id for claim in subject.folder.ledger.claims if evidently_machine_dependent(claim)}
    # A `data` metric and a worked example need no method and are not earned, so they are the author's word too.
    bare = {leaf.id for leaf in subject.leaves if leaf.proves == "behaviour"}
    bare |= {
        leaf.id
        for leaf, check in subject.results
        if leaf.category == "data" and evidence_for(subject.folder, check) is RERUN
    }
    counting = ([each for each in group if not (each.excused and each.claim.id in timed)] for group in groups.values())
    doubtful = [
        [e.excused or (bool(e.tasks) and e.claim.value is not None and bare.issuperset(e.tasks)) for e in group]
        for group in counting
    ]
    return fmean([fmean(group) for group in doubtful if group] or [0])


def _missed(subject: Subject, required: Groups) -> Iterator[Fault]:
    places = {claim.id: index for index, claim in enumerate(subject.folder.ledger.claims)}
    for name, group in required.items():
        if missed := [each.claim for each in group if each.state == "missed"]:
            names = tuple(claim.id for claim in missed)
            what = f"{len(missed)} of the {len(group)} results of {name} are" if len(group) > 1 else f"{name} is"
            message = f"{what} neither checked nor waived" + (f": {listed(names)}" if names != (name,) else "")
            fix = f"{_COVER.get(missed[0].kind, _COVER['cell'])}, or add a waiver with the true reason."
            keys = ("claims", places[names[0]]) if names[0] in places else ("amendments",)
            yield Fault(message, fix, Spot(keys, "claims.yaml"), claims=names)


def _too_little(subject: Subject, results: Groups, checked: float, excused: float) -> Iterator[Fault]:
    policy, spot = subject.policy.coverage, Spot(("waivers",) if subject.folder.graph.waivers else ("tasks",))
    if not results:
        holds = "has no main-text table, figure or algorithm" if subject.folder.claims else "is empty"
        fix = "Run `graphgen claims PAPER --out claims.yaml`, and add what the reader missed with `graphgen amend`."
        yield Fault(f"the ledger {holds}, so there is nothing to cover", fix, Spot((), "claims.yaml"))
        return
    if over(policy.least_covered, checked) or not checked:
        shares = {name: share for name, group in results.items() if (share := _share(group, _CHECKED)) is not None}
        thin = ", ".join(f"{name} ({shares[name]:.0%})" for name in sorted(shares, key=shares.__getitem__)[:5])
        found, least = _percentages(checked, policy.least_covered)
        least = least if policy.least_covered else "one result"
        message = f"{found} of the paper's results are covered, and at least {least} must be"
        fix = (
            f"Check more of {thin or 'them'}. Each table counts alike, and a waiver covers nothing."
            " A number that is too dear, too noisy or not reproduced can be checked with `against: reference`."
        )
        yield Fault(message, fix, spot)
    covering = {task for group in results.values() for each in group for task in each.tasks}
    weight = fsum(subject.folder.tree.by_id[task].weight for task in covering)
    if covering and over(policy.least_weight, weight):
        message = f"the tasks that check the paper's results have {weight:.1%} of the score"
        fix = f"Give {listed(sorted(covering))} at least {policy.least_weight:.0%} together."
        yield Fault(message, fix, Spot(("tasks",)), tuple(sorted(covering)))
    if over(excused, policy.most_excused):
        message = (
            f"{excused:.0%} of the paper's results are waived as input data, quoted or machine-dependent,"
            f" or checked only as data or worked examples, and at most {policy.most_excused:.0%} may be"
        )
        yield Fault(message, "Check more of them. A graph cannot be waived into acceptance.", spot)


def _percentages(found: float, limit: float) -> tuple[str, str]:
    """With as many decimals as it takes to tell the two apart."""
    digits = next((digits for digits in range(6) if f"{found:.{digits}%}" != f"{limit:.{digits}%}"), 0)
    return f"{found:.{digits}%}", f"{limit:.{digits}%}"


def _empty_citations(subject: Subject, standing: dict[str, ClaimStatus]) -> Iterator[Fault]:
    """`standing` has the claims that are required. Any other may be cited just to point the solver to it."""
    most = subject.policy.coverage.most_cited
    for node in subject.folder.tree.nodes if standing else ():
        if len(wholes := cited_wholes(subject, node)) > most:
            message = f'"{node.id}" cites {len(wholes)} figures or algorithms, and one contract can cover {most}'
            yield error(node, ("claims",), message, "Cite only what this contract checks.", wholes)
        elif node.task.check and node.scored and is_light(subject, node) and any(covered_by(subject, node)):
            message = f'"{node.id}" has {node.weight:.3%} of the score, too little to cover its claims'
            yield warning(node, ("weight",), message, "Give it a weight in keeping with the claims that it checks.")
        elif idle := [name for name in node.task.claims if name in standing and standing[name].state == "missed"]:
            message = f'"{node.id}" cites {listed(idle)}, but has no contract that can cover it'
            cover = _COVER.get(standing[idle[0]].claim.kind, "Cite it on the leaf whose contract checks it")
            yield warning(node, ("claims",), message, f"Citing a claim is not covering it. {cover}.", idle)


def _facts(subject: Subject, standing: dict[str, ClaimStatus], required: Groups) -> dict[str, Any]:
    needed = {each.claim.id for group in required.values() for each in group}
    reported = defaultdict[str, Counter[str]](Counter)
    for name, each in standing.items():
        if name not in needed:
            reported["appendix" if each.claim.part == "appendix" else each.claim.kind][each.state] += 1
    waivers = Counter(each.waiver.reason for each in standing.values() if each.waiver and not each.tasks)
    return {
        **{state: sum(standing[name].state == state for name in needed) for state in ("covered", "held", "missed")},
        "whys": dict(sorted(Counter(each.why for each in standing.values() if each.why).items())),
        "waived": waivers.total(),
        "waivers": dict(sorted(waivers.items())),
        "amendments": len(subject.folder.ledger.amendments),
        "groups": {
            name: None if (share := _share(group, _REPRODUCED)) is None else rounded(share)
            for name, group in required.items()
        },
        "not_required": {name: dict(sorted(counts.items())) for name, counts in reported.items()},
        "claims": {
            name: _claim_facts(each, name in needed) for name, each in standing.items() if not each.is_idle_point
        },
    }


def _claim_facts(each: ClaimStatus, required: bool) -> dict[str, Any]:
    reason = each.waiver.reason if each.waiver and not each.tasks else None
    optional = {"tasks": list(each.tasks), "reason": reason, "why": each.why, "same_as": each.repeats}
    return {"state": each.state, "required": required} | {key: value for key, value in optional.items() if value}
