"""How far each table's claims can be trusted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import prod

from graphgen.model.ledger import Claim, TableConfidence
from graphgen.reading.document import Document, Table
from graphgen.reading.ids import numbered
from graphgen.reading.tables.checks import CHECKS, unaccounted


def rate_tables(document: Document, claims: Iterable[Claim]) -> tuple[TableConfidence, ...]:
    """Each table that has a number or gave claims, and each whose caption was found without it."""
    groups = defaultdict[str, list[Claim]](list)
    for claim in claims:
        if claim.kind in ("cell", "hyperparameter"):
            groups[claim.group].append(claim)
    rated = {name: _rated(name, panels, groups[name]) for name, panels in _panels(document, groups).items()}
    for note in document.notes:
        if note.unread_table and (name := numbered("table", note.unread_table)) not in rated:
            rated[name] = TableConfidence(id=name, confidence=0, doubts=("it was not read",), position=note.position)
    return tuple(rated.values())


def _panels(document: Document, groups: dict[str, list[Claim]]) -> dict[str, list[Table]]:
    panels = defaultdict[str, list[Table]](list)
    unnumbered = [claims[0] for name, claims in groups.items() if name.startswith("unnumbered")][::-1]
    for table in (block for block in document.blocks if isinstance(block, Table)):
        if table.number:
            name = numbered(table.counter, table.number)
            panels[name] += [table] if table.counter == "table" or name in groups else []
        elif unnumbered and _gave(table, unnumbered[-1]):
            panels[unnumbered.pop().group].append(table)
    return {name: own for name, own in panels.items() if own}


def _gave(table: Table, claim: Claim) -> bool:
    start = (claim.printed or "?").split()[0]
    return claim.position == table.position and any(start in cell.text for cell in table.cells)


def _rated(name: str, panels: Sequence[Table], claims: Sequence[Claim]) -> TableConfidence:
    doubts = sorted(_doubts(panels, claims), key=lambda doubt: -doubt[0])
    confidence = round(prod(1 - share for share, _ in doubts), 2)
    messages = tuple(message for _, message in doubts)
    return TableConfidence(id=name, confidence=confidence, doubts=messages, position=panels[0].position)


def _doubts(panels: Sequence[Table], claims: Sequence[Claim]) -> Iterator[tuple[float, str]]:
    for check in CHECKS if claims else (unaccounted,):
        yield from ((doubt.share, doubt.message) for doubt in check(panels, claims))
