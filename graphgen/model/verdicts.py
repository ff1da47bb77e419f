"""Hold a stored audit's verdict to the gates that the same audit records, since anyone can edit the file."""

from typing import get_args

from graphgen.model.findings import Report, Verdict

# Those of the first release. A later gate is not in the reports of graphs that were published before it.
_TO_ACCEPT = (
    *("structure", "duplicate-padding", "claim-coverage", "category-balance", "grounding"),
    *("contracts", "tolerance", "leakage", "free-credit"),
)
_TO_VERIFY = ("reference", "mutation")
_DECIDED = ("passed", "not-applicable")
_ALWAYS_APPLY = ("structure", "duplicate-padding", "contracts")


def as_supported(report: Report) -> Report:
    """The report, with its verdict lowered if its gates and findings bear out less."""
    verdict = min(report.verdict, _best_supported(report), key=get_args(Verdict).index)
    return report if verdict == report.verdict else report.model_copy(update={"verdict": verdict})


def _best_supported(report: Report) -> Verdict:
    statuses = {name: gate.status for name, gate in report.gates.items()}
    if "failed" in statuses.values() or any(finding.severity == "error" for finding in report.findings):
        return "rejected"

    def decided(name: str) -> bool:
        exempt = report.origin != "paper" and name not in _ALWAYS_APPLY
        return statuses.get(name) in (_DECIDED if exempt else ("passed",))

    if "error" in statuses.values() or not all(map(decided, _TO_ACCEPT)):
        return "incomplete"
    return "verified" if statuses.get("reference") == "passed" and all(map(decided, _TO_VERIFY)) else "accepted"
