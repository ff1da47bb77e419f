"""What the gates and the blind solvers say of a graph, as the data of a view."""

from typing import Any

from graphgen.gates.table import GATES
from graphgen.model.contracts import CATEGORIES
from graphgen.model.trials import trials_of
from graphgen.views.view import NO_CATEGORY, View
from graphgen.views.withheld import shown_finding, shown_gate, shown_trial

Data = dict[str, Any]


def summary(view: View) -> Data | None:
    report = view.report
    if report is None:
        return None
    findings = sorted(report.findings, key=lambda finding: finding.severity != "error")
    return {
        "verdict": report.verdict,
        "policy": report.policy,
        "gates": [
            shown_gate(name, result, hidden=view.hidden) | {"purpose": _purpose(name)}
            for name, result in report.gates.items()
        ],
        "findings": [shown_finding(finding, view.folder, hidden=view.hidden) for finding in findings],
    }


def _purpose(gate: str) -> str | None:
    return GATES[gate].explanation.partition("\n\n")[0] if gate in GATES else None


def balance(view: View) -> list[Data]:
    """Each category's share of the whole score, with the band that the audit held it to at the level `guided`."""
    shares: dict[str, float] = dict.fromkeys(CATEGORIES, 0.0)
    for leaf in view.folder.tree.leaves:
        if leaf.weight:
            shares[leaf.category or NO_CATEGORY] = shares.get(leaf.category or NO_CATEGORY, 0) + leaf.weight
    bands = view.facts("category-balance").get("bands", {}) if view.folder.level == "guided" else {}
    return [{"category": name, "share": share, "band": bands.get(name)} for name, share in shares.items()]


def trials(view: View) -> Data:
    record = trials_of(view.folder)
    return {
        "current": [shown_trial(trial, hidden=view.hidden) for trial in record.current],
        "earlier": len(record.earlier),
        "doubts": [f"{file} {why}" for file, why in record.doubts],
    }
