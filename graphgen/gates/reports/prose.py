"""Reports for people and agents to read."""

import re
from collections.abc import Iterator, Sequence

from graphgen.gates.framework.policy import DEFAULT_FILE
from graphgen.gates.framework.subject import counted
from graphgen.gates.reports.distances import distance_rows
from graphgen.gates.reports.summary import rows, totals
from graphgen.gates.table import GATES, gate_name
from graphgen.model.findings import Finding, Report

_STAGES = {
    "static": "It runs no code.",
    "sandboxed": "It runs code in a sandbox.",
    "dynamic": "It needs a reference, and runs with --verify.",
}


def text(report: Report) -> str:
    """Each finding as a compiler would give it, then each gate and the verdict."""
    gates = (
        f"  {each.status:<14}  {name:<17}  {_line(each.note or '')}".rstrip() for name, each in report.gates.items()
    )
    parts = [
        "\n".join(map(finding_text, report.findings)),
        _aligned(distance_rows(report)),
        "\n".join(gates),
        _verdict(report),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def finding_text(finding: Finding) -> str:
    where = f"{finding.position}: " if finding.position else ""
    fix = f"\n  {_line(finding.fix)}" if finding.fix else ""
    return f"{where}{finding.severity}[{finding.gate}] {_line(finding.message)}{fix}"


def _line(words: str) -> str:
    """On one line, so that an author's text cannot pose as a finding or a verdict."""
    return " ".join(words.split())


def _verdict(report: Report) -> str:
    errors = sum(finding.severity == "error" for finding in report.findings)
    counts = f"{counted(errors, 'error')}, {counted(len(report.findings) - errors, 'warning')}"
    origin = "" if report.origin == "paper" else f", {report.origin}"
    scaled = ", scaled" if report.fidelity == "scaled" and report.verdict != "rejected" else ""
    return f"{report.graph}: {report.verdict} ({counts}; policy {_line(report.policy)}{origin}{scaled})"


def texts(reports: Sequence[Report]) -> str:
    if len(reports) == 1:
        return text(reports[0])
    findings = (finding_text(finding) for report in reports for finding in report.findings)
    parts = ["\n".join(findings), _aligned(rows(reports)), "\n".join(_undecided(reports)), totals(reports)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _aligned(table: list[list[str]]) -> str:
    table = [list(map(_line, row)) for row in table]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)


def _undecided(reports: Sequence[Report]) -> Iterator[str]:
    for report in (report for report in reports if report.verdict == "incomplete"):
        name, result = next((n, each) for n, each in report.gates.items() if each.status in ("skipped", "error"))
        yield f"{report.graph} is incomplete: {name}: {_line(result.note or result.status)}"


def markdown(reports: Sequence[Report]) -> str:
    several = len(reports) > 1
    parts = ["# Audit", f"{totals(reports)}.", _table(rows(reports))] if several else []
    for report in reports:
        gates = [[name, each.status, each.note or ""] for name, each in report.gates.items()]
        parts += [
            f"{'##' if several else '#'} {_escaped(_verdict(report))}",
            _table([["Gate", "Status", "Note"], *gates]),
        ]
        parts += [_table(distances)] if (distances := distance_rows(report)) else []
        parts += ["\n".join(map(_item, report.findings))] if report.findings else []
    return "\n\n".join(parts) + "\n"


def _item(finding: Finding) -> str:
    words = f"{finding.position or ''}: {finding.message}. {finding.fix or ''}"
    return f"- **{finding.severity}** in {finding.gate}, {_escaped(words)}"


def _table(cells: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(map(_escaped, row))} |" for row in cells)
    return "\n".join([head, "|" + "---|" * len(cells[0]), *body])


def _escaped(words: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|~&$@#]|:(?=//)", r"\\\g<0>", _line(words))


def explain(gate: str) -> str:
    """What a gate rejects and how, with its thresholds in the default policy."""
    name = gate_name(gate)
    section = re.search(rf"^{name}:\n((?:  .*\n)+)", DEFAULT_FILE.read_text(encoding="utf-8"), re.MULTILINE)
    thresholds = f"\nThresholds in the default policy:\n\n{section[1]}" if section else ""
    return f"{name}\n\n{GATES[name].explanation}\n\n{_STAGES[GATES[name].stage]}\n{thresholds}"
