"""Where the paper's claims stand, and what share of its results that comes to, as the data of a view."""

from collections import Counter, defaultdict
from typing import Any

from graphgen.gates.claims.claim_status import ClaimStatus, standings, waived_claims
from graphgen.gates.framework.policy import load_policy
from graphgen.gates.framework.subject import Subject
from graphgen.model.faults import structure_faults
from graphgen.model.folder import GraphFolder
from graphgen.model.graph import LEAVES_DENOMINATOR
from graphgen.model.ledger import Claim
from graphgen.views.cell_labels import cell_labels
from graphgen.views.view import View

Data = dict[str, Any]


def claims(view: View) -> list[Data]:
    """Each claim and how it stands. In a graph whose structure is faulty, that is `unknown`."""
    folder = view.folder
    if not folder.claims or structure_faults(folder):
        rows = [claim.plain() | {"standing": "unknown", "tasks": []} for claim in folder.claims.values()]
    else:
        subject, audited = Subject(folder, load_policy()), view.facts("claim-coverage").get("claims", {})
        found = standings(subject, waived_claims(subject))
        rows = [_claim(each, audited.get(name, {})) for name, each in found.items() if not each.is_idle_point]
    labels = cell_labels(folder.claims.values())
    return [row | {"labels": labels[row["id"]]} if row["id"] in labels else row for row in rows]


def _claim(each: ClaimStatus, audited: Data) -> Data:
    """The audit has the last word, since its policy may not be the default."""
    state = audited.get("state", each.state)
    row = {
        "standing": "optional" if state == "missed" and not audited.get("required") else state,
        "tasks": audited.get("tasks", each.tasks),
        "same_as": each.repeats,
        "why": audited.get("why", each.why) if state == "held" else None,
        "waiver": _waiver(each) if state == "waived" else None,
    }
    return each.claim.plain() | {key: value for key, value in row.items() if value is not None}


def _waiver(each: ClaimStatus) -> Data | None:
    if each.waiver is None:
        return None
    obtained = each.waiver.obtained
    own = obtained.get(each.claim.id, obtained.get(each.repeats or "")) if isinstance(obtained, dict) else obtained
    return {"reason": each.waiver.reason, "note": each.waiver.note, "obtained": own}


def shares(view: View) -> Data | None:
    """The shares that are reproduced and checked, with the counts of each table that they are the mean of."""
    facts, known = view.facts("claim-coverage"), view.folder.claims
    if "coverage" not in facts:
        return None
    required = {name: each for name, each in facts.get("claims", {}).items() if each["required"] and name in known}
    results = {name: each for name, each in required.items() if known[name].kind != "algorithm"} or required
    states = defaultdict[str, dict[str, str]](dict)
    for name, each in results.items():
        state = "excused" if each.get("reason") in LEAVES_DENOMINATOR else each["state"]
        # A number that a table prints twice counts once.
        states[known[name].group][each.get("same_as", name)] = state
    groups = [{"id": group, **Counter(own.values())} for group, own in states.items()]
    return {"coverage": facts["coverage"], "checked": facts.get("checked", facts["coverage"]), "groups": groups}


def plots(folder: GraphFolder) -> list[Data]:
    """Each plot that a task expects points of, with the whole of every curve that those lie on."""
    expected = {target.claim for check in folder.tree.checks for target in check.targets(folder)}
    curves = defaultdict[tuple[object, ...], list[Claim]](list)
    for claim in folder.claims.values():
        if claim.kind == "point" and claim.value is not None:
            curves[claim.group, claim.panel, claim.row].append(claim)
    found: dict[tuple[str, str | None], Data] = {}
    for points in (each for each in curves.values() if any(point.id in expected for point in each)):
        first = points[0]
        head: Data = {"figure": first.group, "panel": first.panel, "axes": first.column, "log": first.log, "curves": []}
        drawn = [point.model_dump(include={"id", "x", "value", "low", "high"}, exclude_none=True) for point in points]
        curve = {"name": " ".join(first.row), "points": drawn}
        found.setdefault((first.group, first.panel), head)["curves"].append(curve)
    return list(found.values())
