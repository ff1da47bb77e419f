"""What the gates say of a graph, as the data of a view."""

from typing import Any

from graphgen.gates.claims.claim_status import ClaimStatus, standings, waived_claims
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.model.contracts import CATEGORIES
from graphgen.model.faults import structure_faults
from graphgen.views.view import NO_CATEGORY, View
from graphgen.views.withheld import shown_finding, shown_gate

Data = dict[str, Any]


def summary(view: View) -> Data | None:
    report = view.report
    if report is None:
        return None
    findings = sorted(report.findings, key=lambda finding: finding.severity != "error")
    return {
        "verdict": report.verdict,
        "policy": report.policy,
        "gates": [shown_gate(name, result, hidden=view.hidden) for name, result in report.gates.items()],
        "findings": [shown_finding(finding, view.folder, hidden=view.hidden) for finding in findings],
    }


def balance(view: View) -> list[Data]:
    """Each category's share of the whole score, with the band that the audit held it to."""
    shares: dict[str, float] = dict.fromkeys(CATEGORIES, 0.0)
    for leaf in view.folder.tree.leaves:
        if leaf.weight:
            shares[leaf.category or NO_CATEGORY] = shares.get(leaf.category or NO_CATEGORY, 0) + leaf.weight
    bands = _facts(view, "category-balance").get("bands", {})
    return [{"category": name, "share": share, "band": bands.get(name)} for name, share in shares.items()]


def claims(view: View) -> list[Data]:
    """Each claim and how it stands. In a graph whose structure is faulty, that is `unknown`."""
    folder = view.folder
    if not folder.claims or structure_faults(folder):
        return [claim.plain() | {"standing": "unknown", "tasks": []} for claim in folder.claims.values()]
    subject, audited = Subject(folder, load_policy()), _facts(view, "claim-coverage").get("claims", {})
    found = standings(subject, waived_claims(subject))
    return [_claim(each, audited.get(name, {})) for name, each in found.items() if not each.is_idle_point]


def _claim(each: ClaimStatus, audited: Data) -> Data:
    """The audit has the last word, since its policy may not be the default."""
    state = audited.get("state", each.state)
    row = {
        "standing": "optional" if state == "missed" and not audited.get("required") else state,
        "tasks": audited.get("tasks", each.tasks),
        "same_as": each.repeats,
        "waiver": each.waiver.model_dump(exclude={"claims"}) if each.waiver and state == "waived" else None,
    }
    return each.claim.plain() | {key: value for key, value in row.items() if value is not None}


def coverage(view: View) -> float | None:
    share: float | None = _facts(view, "claim-coverage").get("coverage")
    return share


def _facts(view: View, gate: str) -> Data:
    return view.report.gates[gate].facts if view.report and gate in view.report.gates else {}
