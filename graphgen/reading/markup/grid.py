"""Lay a `<table>` out as a grid of cells with their spans."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from graphgen.errors import GraphgenError
from graphgen.reading.document import Cell
from graphgen.reading.markup.inline import IMAGES, text_of
from graphgen.reading.markup.tree import Element, classes, whole_number

COLUMN = "data-graphgen-column"
"""A reader's attribute for a cell that names its column, where the format lets cells be left out."""
MAX_SLOTS = 1_000_000
_MAX_SPAN = 1000
_BORDER = re.compile(r"border-(top|bottom)(?:-style|-width)?\s*:\s*(?!\s|none|hidden|0(?:px|pt)?\s*(?:;|$|\s))", re.I)


@dataclass(frozen=True)
class MarkupGrid:
    cells: tuple[Cell, ...]
    header_rows: int | None = None
    rules: frozenset[int] = frozenset()
    caption: str = ""
    notes: tuple[str, ...] = ()


def grid_of(table: Element, where: str) -> MarkupGrid:
    rows = _rows(table)
    inner = set(inner_tables(table))
    # Browsers end a span with its row group; converters from LaTeX let it run on. The wrong reading is the wider one.
    placed = min((_place(rows, where, clip=clip) for clip in (False, True)), key=_width)
    cells = [replace(cell, text=text_of(source, without=inner)) for source, cell in placed]
    drawn = sorted(_rule_rows(rows) - {cell.row for cell in cells if cell.text})
    rules = {row - bisect_left(drawn, row) for row in _rules(rows, placed) | set(drawn)}
    pictures = sum(not cell.text and _has_image(source) for (source, _), cell in zip(placed, cells, strict=True))
    header_rows = _header_rows(table, rows)
    caption = table.find("caption")
    return MarkupGrid(
        cells=tuple(_without_rows(cells, drawn)),
        header_rows=header_rows - bisect_left(drawn, header_rows) or None,
        rules=frozenset(rules & set(range(len(rows) - len(drawn)))),
        caption="" if caption is None else text_of(caption),
        notes=(f"{pictures} of its cells are images, which are not read",) if pictures else (),
    )


def tables_within(element: Element) -> Iterator[Element]:
    """The tables at or under an element. One that only stacks the lines of a cell is part of that cell."""
    if element.tag == "table":
        yield element
        for inner in inner_tables(element):
            yield from tables_within(inner)
    else:
        for child in element:
            yield from tables_within(child)


def inner_tables(element: Element) -> Iterator[Element]:
    for child in element:
        if child.tag == "table" and sum(len(row) > 1 for row in _rows(child)) > 1:
            yield child
        elif len(child):
            yield from inner_tables(child)


def _rows(table: Element) -> list[list[Element]]:
    """The cells of each row, in the order shown. Typed tables sometimes leave out `<tr>`."""
    rows: dict[Element, list[Element]] = {}

    def collect(parent: Element) -> None:
        loose = None
        for child in parent:
            if child.tag in ("td", "th"):
                loose = child if loose is None else loose
                rows.setdefault(parent if parent.tag == "tr" else loose, []).append(child)
            elif child.tag not in ("table", "caption"):
                loose = None
                if child.tag == "tr":
                    rows[child] = []
                collect(child)

    collect(table)
    order = {"thead": 0, "tfoot": 2}
    return [rows[row] for row in sorted(rows, key=lambda row: order.get(_group(row).tag, 1))]


def _group(element: Element) -> Element:
    return next(element.iterancestors("thead", "tbody", "tfoot", "table"))


def _place(rows: list[list[Element]], where: str, *, clip: bool) -> list[tuple[Element, Cell]]:
    ends = _group_ends(rows) if clip else [len(rows)] * len(rows)
    free_from: dict[int, int] = {}
    placed = []
    for row, sources in enumerate(rows):
        column = 0
        for source in sources:
            column = max(column, whole_number(source.get(COLUMN), 0))
            while free_from.get(column, 0) > row:
                column += 1
            across = min(whole_number(source.get("colspan"), 1) or 1, _MAX_SPAN)
            down = min(whole_number(source.get("rowspan"), 1) or len(rows), ends[row] - row)
            if (column + across) * len(rows) > MAX_SLOTS:
                raise GraphgenError(
                    f"this table spans more than the limit of {MAX_SLOTS:,} cells", where=f"{where}:{source.sourceline}"
                )
            placed.append((source, Cell("", row, column, down, across)))
            for covered in range(column, column + across):
                free_from[covered] = max(free_from.get(covered, 0), row + down)
            column += across
    return placed


def _group_ends(rows: list[list[Element]]) -> list[int]:
    groups: list[Element | None] = []
    for row in rows:
        groups.append(_group(row[0]) if row else groups[-1] if groups else None)
    ends: list[int] = []
    for _, members in groupby(groups):
        size = len(list(members))
        ends += [len(ends) + size] * size
    return ends


def _width(placed: list[tuple[Element, Cell]]) -> int:
    return max((cell.column + cell.columns for _, cell in placed), default=0)


def _header_rows(table: Element, rows: list[list[Element]]) -> int:
    if "ltx_tabular" in classes(table):  # LaTeX has no header rows, and LaTeXML's guesses are often wrong.
        return 0
    in_head = len(list(takewhile(lambda row: not row or _group(row[0]).tag == "thead", rows)))
    labelled = len(list(takewhile(_is_labels, rows)))
    count = in_head if any(rows[:in_head]) else labelled
    return count if count < len(rows) else 0


def _is_labels(row: list[Element]) -> bool:
    return any(cell.tag == "th" for cell in row) and all(cell.tag == "th" or not text_of(cell) for cell in row)


def _rule_rows(rows: list[list[Element]]) -> set[int]:
    """The rows that hold an `<hr>`, which is how some publishers draw a rule."""
    return {index for index, row in enumerate(rows) if any(cell.find(".//hr") is not None for cell in row)}


def _rules(rows: list[list[Element]], placed: list[tuple[Element, Cell]]) -> set[int]:
    ruled: dict[int, set[int]] = {}
    for source, cell in placed:
        for side in _borders(source):
            edge = cell.row if side == "top" else cell.row + cell.rows
            ruled.setdefault(edge, set()).update(range(cell.column, cell.column + cell.columns))
    width = _width(placed)
    return {row for row, columns in ruled.items() if len(columns) == width} | set(_group_ends(rows))


def _borders(cell: Element) -> set[str]:
    row = cell.getparent()
    styles = f"{cell.get('style', '')};{'' if row is None else row.get('style', '')}"
    return {side.lower() for side in _BORDER.findall(styles)}


def _has_image(cell: Element) -> bool:
    return next(cell.iter(*IMAGES), None) is not None


def _without_rows(cells: list[Cell], gone: list[int]) -> Iterator[Cell]:
    for cell in cells:
        start, end = (row - bisect_left(gone, row) for row in (cell.row, cell.row + cell.rows))
        if end > start:
            yield replace(cell, row=start, rows=end - start)
