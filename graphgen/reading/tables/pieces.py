"""Cells that hold part of a result, or several rows' results, made into one cell for each result."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate

from graphgen.reading.document import Cell, Table
from graphgen.reading.numbers import is_missing, normal, parse_cell

_ASIDE = re.compile(r"[(\[] ?±? ?[-+]?\.?\d[-+\d.,;e% ]*[)\]]\**|± ?\.?\d[-\d.e%]*|\+[\d.]+ ?/? ?-[\d.]+")
_SPREAD = re.compile(r"\(?(?:s\.?[de]\.?m?|std\.?(?: ?(?:dev|err)\.?)?)\)?", re.I)


def whole_cells(cells: list[Cell]) -> list[Cell]:
    """`cells` are those that are not blank."""
    places = {(cell.row, cell.column): cell for cell in cells}
    _join_across(places)
    _join_down(places)
    return list(places.values())


def unstacked(table: Table) -> Table:
    """A row whose numbers have as many lines as its label is that many rows."""
    table = _with_labels_dealt(table)
    rows = _rows([cell for cell in table.cells if "\n" in cell.text])
    depths = {row: depth for row, members in rows.items() if (depth := _stack_depth(members)) > 1}
    if not depths:
        return table
    split, added = list(depths), [0, *accumulate(depth - 1 for depth in depths.values())]

    def moved(row: int) -> int:
        return row + added[bisect_left(split, row)]

    cells = []
    for cell in table.cells:
        lines, top = cell.text.split("\n"), moved(cell.row)
        if len(lines) == depths.get(cell.row):
            cells += [replace(cell, text=line, row=top + at, rows=1) for at, line in enumerate(lines)]
        else:
            cells.append(replace(cell, row=top, rows=1 if _is_result(cell.text) else moved(cell.row + cell.rows) - top))
    return replace(table, cells=tuple(cells), rules=frozenset(map(moved, table.rules)))


def _with_labels_dealt(table: Table) -> Table:
    """A label of four lines, above three rows that have numbers alone, is the labels of the four rows."""
    stacks = [cell for cell in table.cells if not cell.column and cell.rows == 1 and "\n" in cell.text]
    rows = _rows([cell for cell in table.cells if cell.text.strip()]) if stacks else {}
    bare = {row for row, own in rows.items() if own[0].column and all(_is_result(cell.text) for cell in own)}
    dealt: dict[int, Cell] = {}
    for cell in stacks:
        lines = cell.text.split("\n")
        below = range(cell.row + 1, cell.row + len(lines))
        if bare.issuperset(below) and below.stop not in bare and any(_is_result(own.text) for own in rows[cell.row]):
            dealt |= {row: replace(cell, text=line, row=row) for row, line in enumerate(lines, cell.row)}
    kept = (cell for cell in table.cells if cell.column or cell.row not in dealt)
    return replace(table, cells=(*kept, *dealt.values())) if dealt else table


def _rows(cells: list[Cell]) -> dict[int, list[Cell]]:
    rows = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: (cell.row, cell.column)):
        rows[cell.row].append(cell)
    return rows


def _stack_depth(row: list[Cell]) -> int:
    stacks = [cell.text.split("\n") for cell in row]
    numeric = [lines for lines in stacks if all(_is_result(line) or is_missing(line) for line in lines)]
    depths = {len(lines) for lines in numeric}
    labelled = any(len(lines) in depths and lines not in numeric for lines in stacks)
    return depths.pop() if len(depths) == 1 and labelled else 1


def _is_result(text: str) -> bool:
    return bool(parse_cell(text)) and not _ASIDE.fullmatch(normal(text))


def _join_across(places: dict[tuple[int, int], Cell]) -> None:
    """`90.0 | ± 0.5`, `90.0 | ± | 0.5`, and `90.0 | (0.5)` in a column of nothing else, or headed SD."""
    others = (cell for cell in places.values() if not _ASIDE.fullmatch(normal(cell.text)))
    headed = {cell.column for cell in others if not _SPREAD.fullmatch(cell.text)}
    for (row, column), cell in sorted(places.items()):
        text, left = normal(cell.text), places.get((row, column - 1))
        if not left or text[:1] not in ("±", "(", "[", "+") or not _is_result(left.text):
            continue
        if text == "±" and (right := places.get((row, column + 1))) and _is_result(right.text):
            text = f"± {places.pop((row, column + 1)).text}"
        elif not _ASIDE.fullmatch(text) or (column in headed and "±" not in text and text[0] != "+"):
            continue
        places[row, column - 1] = replace(left, text=f"{left.text} {text}")
        del places[row, column]


def _join_down(places: dict[tuple[int, int], Cell]) -> None:
    """A row with no label and only brackets holds the standard errors or intervals of the row above."""
    for row, members in _rows(list(places.values())).items():
        uppers = [places.get((row - 1, cell.column)) for cell in members]
        pairs = [(upper, cell) for upper, cell in zip(uppers, members, strict=True) if upper and _is_result(upper.text)]
        if len(pairs) == len(members) and all(_ASIDE.fullmatch(normal(cell.text)) for cell in members):
            for upper, cell in pairs:
                places[upper.row, upper.column] = replace(upper, text=f"{upper.text} {cell.text}")
                del places[row, cell.column]
