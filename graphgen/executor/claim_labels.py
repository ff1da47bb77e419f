"""A claim as its paper labels it. A solver has the paper, and has never seen our ids."""

import re

from graphgen.executor.spelling import one_line
from graphgen.model.ledger import Claim

_NUMBERED = re.compile(r"(?:\w+\.)*(?P<series>table|figure|equation|algorithm)-?(?P<number>[a-z]?[\d.]*[a-z]?)")


def label_of(claim: Claim) -> str:
    """`Equation 1`, or `Table 2, row "Ours", column "Error"`."""
    found = _NUMBERED.fullmatch(claim.group)
    if not (found and found["number"]):
        place = "the abstract" if claim.group.endswith("abstract") else found["series"] if found else "the text"
        page = [f"page {claim.position.page}"] if claim.position.page else []
        return ", ".join([place, *_where(claim, "{}"), *page])
    name = f"{found['series'].capitalize()} {found['number'][0].upper()}{found['number'][1:]}"
    if claim.kind != "point":
        return ", ".join([name, *_where(claim, "row {}")])
    panel = [f"panel {_quoted((claim.panel,))}"] if claim.panel else []
    x = f"{claim.x:g}" if isinstance(claim.x, float) else _quoted((claim.x or "",))
    return ", ".join([name, *panel, f"the series {_quoted(claim.row)} at {x}"])


def _where(claim: Claim, row: str) -> list[str]:
    return [
        form.format(_quoted(labels)) for form, labels in ((row, claim.row), ("column {}", claim.column)) if any(labels)
    ]


def _quoted(labels: tuple[str, ...]) -> str:
    text = re.sub(r"[\\`*_\[\]]", r"\\\g<0>", " / ".join(filter(None, labels)))
    return f'"{one_line(text)}"'
