"""Waivers to suggest for cells that no number of the code matches."""

import re
from collections.abc import Iterable, Iterator, Sequence

from graphgen.generator.drafter.wording import grouped
from graphgen.model.graph import Waiver, WaiverReason
from graphgen.model.ledger import Claim
from graphgen.reading import Paper
from graphgen.reading.document import Table
from graphgen.reading.ids import numbered

_CLOCK = r"wall[- ]?(?:clock|time)|\b(?:cpu|gpu|run|running|training|execution|computation(?:al)?|inference) ?times?\b"
_TIMING = re.compile(rf"{_CLOCK}|\belapsed\b|\btime\W+(?:s|ms|secs?|min|h)\b|\b(?:milli)?seconds\b|\blatency\b", re.I)
_QUOTED = re.compile(r"^(?:original|reported|published|quoted)\b|\((?:original|reported|published|quoted)\)", re.I)
FEWEST_DATA = 4


def suggest_waivers(paper: Paper, unmatched: Sequence[Claim], given: Iterable[float] = ()) -> tuple[Waiver, ...]:
    """`given` holds the numbers that the code takes as input."""
    captions = captions_of(paper)
    tables, known, waivers = grouped(paper.ledger.claims, lambda claim: claim.group), set(given), list[Waiver]()
    for group, left in grouped(unmatched, lambda claim: claim.group).items():
        for cells, reason, why in _reasons(left, captions.get(group, ""), known, len(left) == len(tables[group])):
            waivers += waivers_of(cells, tables[group], reason, why)
    return tuple(waivers)


def captions_of(paper: Paper) -> dict[str, str]:
    """By table."""
    tables = (block for block in paper.document.blocks if isinstance(block, Table))
    return {numbered(table.counter, table.number): table.caption for table in tables if table.number}


def waivers_of(waived: Sequence[Claim], claims: Sequence[Claim], reason: WaiverReason, why: str) -> list[Waiver]:
    """One that names just these among `claims`, or none if there is nothing to waive."""
    named = {claim.id for claim in waived}
    others = {stem for claim in claims if claim.id not in named for stem in _stems(claim.id)}
    return [Waiver(claims=_patterns(list(waived), others), reason=reason, note=why)] if waived else []


def _reasons(
    cells: list[Claim], caption: str, given: set[float], whole: bool
) -> Iterator[tuple[list[Claim], WaiverReason, str]]:
    values = {cell.value for cell in cells}
    if whole and len(values) >= FEWEST_DATA and values <= given:
        yield cells, "input-data", "The code takes every one of these numbers as input."
        return
    timed = [cell for cell in cells if is_timing(cell)]
    timed = timed or (cells if whole and re.search(_CLOCK, caption, re.I) else [])
    yield timed, "machine-dependent", "These are labelled as running times."
    rest = {cell.id: cell for cell in cells}.keys() - {cell.id for cell in timed}
    quoted = [cell for cell in cells if cell.id in rest and is_quoted(cell)]
    yield quoted, "quoted", "These are labelled as another work's numbers."


def is_timing(cell: Claim) -> bool:
    return bool(_TIMING.search(" ".join((*cell.row, *cell.column))))


def is_quoted(cell: Claim) -> bool:
    return any(map(_QUOTED.search, (*cell.row, *cell.column)))


def _patterns(cells: list[Claim], others: set[str]) -> tuple[str, ...]:
    """The shortest patterns that name these cells and none with one of the `others` as its stem."""
    return tuple(dict.fromkeys(next((f"{s}*" for s in _stems(c.id) if s not in others), c.id) for c in cells))


def _stems(name: str) -> list[str]:
    return [name[: found.end()] for found in re.finditer("/", name)]
