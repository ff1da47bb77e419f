"""Turns the grids of a paper into its tables, and joins those that run over pages."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from graphgen.model.ledger import Place
from graphgen.reading.document import Block, Cell, Table
from graphgen.reading.numbers import decimals_in
from graphgen.reading.pdf.floats import PdfFloat
from graphgen.reading.pdf.layout import is_spread
from graphgen.reading.pdf.shapes import TextLine


def table_of(own: PdfFloat, place: Place, loose: Iterable[TextLine]) -> Table:
    """`loose` are the lines of the page that no table, figure or paragraph has."""
    caption, grid = own.caption, own.found.grid
    return Table(
        position=place,
        number=caption.number if caption else None,
        caption=caption.text if caption else "",
        cells=grid.cells,
        rules=grid.rules,
        decimals=decimals_in(" ".join(line.text for line in _region_lines(own, loose))),
        panel=own.label,
        counter="figure" if caption and caption.kind == "figure" else "table",
    )


def _region_lines(own: PdfFloat, loose: Iterable[TextLine]) -> list[TextLine]:
    """Its own, and the rows close by that it may have been cut off from."""
    box = own.found.region.box
    near = (line for line in loose if min(line.shared_width(box), line.shared_height(box)) > -3 * line.size)
    return [*own.found.region.lines, *(line for line in near if is_spread(line) and len(decimals_in(line.text)) > 1)]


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
    return replace(first, cells=(*body, *moved), rules=rules, decimals=first.decimals | rest.decimals)


def _texts(cells: Sequence[Cell]) -> list[str]:
    rows = [""] * (max(cell.row for cell in cells) + 1)
    for cell in cells:
        rows[cell.row] += cell.text.replace(" ", "")
    return rows


def _width(cells: Sequence[Cell]) -> int:
    return max(cell.column + cell.columns for cell in cells)
