"""Many reports side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, get_args

from graphgen.model.findings import Report, Verdict

_COLUMNS: dict[str, tuple[str, Callable[[dict[str, Any]], str]]] = {
    "Leaves": ("structure", lambda facts: str(facts["leaves"])),
    "Covered": ("claim-coverage", lambda facts: f"{facts['coverage']:.0%}"),
    "Checked": ("claim-coverage", lambda facts: f"{facts.get('checked', facts['coverage']):.0%}"),
    "Waived": ("claim-coverage", lambda facts: str(facts["waived"])),
    "Amended": ("claim-coverage", lambda facts: str(facts["amendments"])),
    "By variant": ("contracts", lambda facts: f"{facts['evidence']['variant']:.0%}"),
    "Reciter": ("free-credit", lambda facts: f"{facts['reciter']:.1%}"),
    "Faults caught": ("mutation", lambda facts: f"{facts['caught']}/{facts['changing']}"),
}


def worst(reports: Sequence[Report]) -> Verdict:
    verdict: Verdict = min((report.verdict for report in reports), key=get_args(Verdict).index)
    return verdict


def rows(reports: Sequence[Report]) -> list[list[str]]:
    """A header, and one row for each graph."""
    return [["Graph", "Verdict", "Fidelity", "Errors", "Warnings", *_COLUMNS], *map(_row, reports)]


def _row(report: Report) -> list[str]:
    severities = Counter(finding.severity for finding in report.findings)
    measured = (
        cell(report.gates[gate].facts) if gate in report.gates and report.gates[gate].facts else "-"
        for gate, cell in _COLUMNS.values()
    )
    return [
        report.graph,
        report.verdict,
        report.fidelity,
        str(severities["error"]),
        str(severities["warning"]),
        *measured,
    ]


def totals(reports: Sequence[Report]) -> str:
    counts = Counter(report.verdict for report in reports)
    said = (f"{counts[verdict]} {verdict}" for verdict in reversed(get_args(Verdict)) if counts[verdict])
    return f"{len(reports)} graphs: {', '.join(said)}"
