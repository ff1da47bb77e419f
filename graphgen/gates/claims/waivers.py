"""Waivers that do not say what they must, or that name the wrong claims."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from graphgen.gates.claims.claim_status import ClaimStatus
from graphgen.gates.framework.subject import Fault, Spot, Subject, listed
from graphgen.gates.static.cases import numbers, plain
from graphgen.gates.static.solver_text import pieces
from graphgen.model.graph import LEAVES_DENOMINATOR, Waiver
from graphgen.model.ledger import Claim

_MACHINE = re.compile(
    r"\b(?:(?:run|wall|cpu|gpu)?times?|timing|(?:milli|micro|nano)?sec(?:onds|s)?|minutes|mins|hours?|[mµμn]s|wall|cpu|gpu"
    r"|elapsed|duration|latency|throughput|speed(?:-?up)?|fps|memory|[kmg]i?b)\b|[(\[/](?:s|h|min|second|minute)\b",
    re.IGNORECASE,
)


def evidently_machine_dependent(claim: Claim) -> bool:
    """Whether the claim's own labels say so. Those come from the paper, not from the author."""
    return bool(_MACHINE.search(" ".join([*claim.row, *claim.column, f"({claim.unit or ''})"])))


def waiver_faults(
    subject: Subject, waived: list[list[list[str]]], standing: Mapping[str, ClaimStatus]
) -> Iterator[Fault]:
    for index, (waiver, matches) in enumerate(zip(subject.folder.graph.waivers, waived, strict=True)):
        spot = Spot(("waivers", index))
        for pattern, names in zip(waiver.claims, matches, strict=True):
            if not names:
                fix = 'Name ids from claims.yaml; "table2/*" stands for a whole table.'
                yield Fault(f'the waiver of "{pattern}" names no claim', fix, spot, severity="warning")
            elif waiver.reason in LEAVES_DENOMINATOR and _is_blanket(pattern, [standing[name] for name in names]):
                message = f'"{pattern}" waives whatever is left unchecked as {waiver.reason}, checked claims included'
                yield Fault(message, "Name the rows, columns or tables that the reason is true of.", spot)
        named = [standing[name] for names in matches for name in names if standing[name].state == "waived"]
        if named:
            yield from _unfounded(waiver, [each.claim for each in named], spot)


def _is_blanket(pattern: str, named: list[ClaimStatus]) -> bool:
    """The same reason cannot be true of a whole table and yet some of it be reproduced."""
    whole = not pattern.partition("/")[2].strip("*/")
    states = {each.state.replace("held", "covered") for each in named if not each.repeats}
    return whole and "*" in pattern and states == {"covered", "waived"}


def _unfounded(waiver: Waiver, claims: list[Claim], spot: Spot) -> Iterator[Fault]:
    if waiver.reason == "not-reproduced":
        given = waiver.obtained
        numeric = [claim.id for claim in claims if claim.value is not None]
        if bare := [name for name in numeric if given is None or (isinstance(given, dict) and name not in given)]:
            message = f"the waiver says that {listed(bare)} did not reproduce, but not what was obtained"
            yield Fault(message, "Add `obtained`: the value, or one for each claim id.", spot, claims=tuple(bare))
    wrong = [claim.id for claim in claims if claim.kind == "algorithm"]
    if wrong and waiver.reason in ("input-data", "machine-dependent"):
        fix = "Check it with a `function` or `pytest` task, or give the true reason."
        yield Fault(f"{listed(wrong)} is an algorithm, and cannot be {waiver.reason}", fix, spot, claims=tuple(wrong))
    unsaid = [claim.id for claim in claims if claim.kind == "cell" and not evidently_machine_dependent(claim)]
    if unsaid and waiver.reason == "machine-dependent":
        message = f"nothing in the labels of {listed(unsaid, 2)} says that it depends on the machine"
        fix = "This reason is for times and memory. If it is true, an auditor will have to read the paper to see it."
        yield Fault(message, fix, spot, claims=tuple(unsaid), severity="warning")
    if not (waiver.note or "").strip():
        message = f"the waiver of {listed(waiver.claims)} has no note"
        yield Fault(message, "Say in `note` why the reason holds, for an auditor to check.", spot, severity="warning")


def tables_waived_away(subject: Subject, cells: list[ClaimStatus]) -> Iterator[Fault]:
    """With every table excused, figures alone would decide. So the excuses must show in more than the author's word."""
    tables = defaultdict[str, list[ClaimStatus]](list)
    for each in cells:
        if each.claim.part == "main" and not evidently_machine_dependent(subject.extracted[each.claim.id]):
            tables[each.claim.group].append(each)
    given = _given_numbers(subject) if tables else set()

    def is_input(each: ClaimStatus) -> bool:
        stated = each.waiver is not None and each.waiver.reason == "input-data"
        return stated and f"{abs(each.claim.value or 0):.6g}" in given

    least = subject.policy.coverage.least_given
    if doubtful := [name for name, table in tables.items() if sum(map(is_input, table)) < least * len(table)]:
        message = f"every table of the paper is waived, and nothing shows that {listed(doubtful)} holds no result"
        fix = (
            "Check its results. If it is input data, waive it as that and give it to the solver in inputs/ or `params`."
        )
        yield Fault(message, fix, Spot(("waivers",)))


def _given_numbers(subject: Subject) -> set[str]:
    settings = [plain([each.params, each.grid]) for each in subject.folder.graph.experiments.values()]
    files = (piece for piece in pieces(subject.folder) if piece.spot.line)
    return {f"{abs(number):.6g}" for number in numbers(settings)}.union(*(piece.number_set for piece in files))
