"""What `discrimination` measured, as a table to set bands from."""

from typing import Any

from graphgen.model.findings import Report

_KINDS = {"rewrites": "rewrite", "impostors": "impostor", "guessers": "guesser"}


def distance_rows(report: Report) -> list[list[str]]:
    """A header and a row for each contender that touched each result. Nothing, for a graph with only guessers."""
    facts = gate.facts if (gate := report.gates.get("discrimination")) else {}
    if not (facts.get("rewrites") or facts.get("impostors")):
        return []
    rows = [
        [task, f"{word} {name}", each["status"], _figure(each, "distance"), _figure(each, "disagreement")]
        for task, tried in facts.get("results", {}).items()
        for kind, word in _KINDS.items()
        for name, each in tried[kind].items()
        if each["status"] != "unchanged"
    ]
    return [["Result", "Tried", "Status", "Distance (1 is the band)", "Disagreement"], *rows] if rows else []


def _figure(measured: dict[str, Any], key: str) -> str:
    return f"{measured[key]:g}" if key in measured else "-"
