"""Turns the grids of a paper into its tables, and joins those that run over pages."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graphgen.model.ledger import Place
from graphgen.reading.document import Block, Cell, Table
from graphgen.reading.pdf.floats import PdfFloat


def table_of(own: PdfFloat, place: Place) -> Table:
    caption, grid = own.caption, own.found.grid
    return Table(
        position=place,
        number=caption.number if caption else None,
        caption=caption.text if caption else "",
        cells=grid.cells,
        rules=grid.rules,
        panel=own.label,
        counter="figure" if caption and caption.kind == "figure" else "table",
    )


def continued(first: Block, rest: Block) -> Table | None:
    """One table, if `rest` is what did not fit on the page of `first`."""
    if not isinstance(first, Table) or not isinstance(rest, Table):
        return None
    if rest.number is not None and (rest.number, rest.counter, rest.panel) != (
        first.number,
        first.counter,
        first.panel,
    ):
        return None
    upper, lower = _texts(first.cells), _texts(rest.cells)
    repeated = next((at for at, (a, b) in enumerate(zip(upper, lower, strict=False)) if a != b), 0)
    shift = _width(first.cells) - _width(rest.cells)
    if shift < 0 or (shift and not repeated):
        return None
    body = [cell for cell in first.cells if not re.match(r"(?i)\W*continue", cell.text)]
    down = len(upper) - repeated
    moved = [replace(c, row=c.row + down, column=c.column + shift) for c in rest.cells if c.row >= repeated]
    rules = first.rules | {row + down for row in rest.rules if row > repeated}
    return replace(first, cells=(*body, *moved), rules=rules)


def _texts(cells: Sequence[Cell]) -> list[str]:
    rows = [""] * (max(cell.row for cell in cells) + 1)
    for cell in cells:
        rows[cell.row] += cell.text.replace(" ", "")
    return rows


def _width(cells: Sequence[Cell]) -> int:
    return max(cell.column + cell.columns for cell in cells)
