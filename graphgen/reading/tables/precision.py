"""The precision of a number whose last zeros were left off: 3, in a column of two decimals, is 3.00."""

import re
from collections import Counter
from dataclasses import replace

from graphgen.reading.numbers import Quantity
from graphgen.reading.tables.grid import Slot
from graphgen.reading.tables.headers import HeaderLine

_DIGITS = re.compile(r"(\d[\d,]*|(?=\.\d))(?:\.(\d+))?")

Tally = Counter[tuple[str | None, int]]
"""How many numbers there are with each unit and each count of decimals."""


def with_precision(lines: list[HeaderLine], values: list[int]) -> list[HeaderLine]:
    """A whole row that is coarser than the rest, such as a count or a quoted result, is left as it is."""
    places = [[at for at in values if len(line.slots[at].quantities) == 1] for line in lines]
    rows = [Tally(_form(line.slots[at].quantities[0]) for at in own) for line, own in zip(lines, places, strict=True)]
    columns: dict[tuple[int, int], Tally] = {}
    for line, own in zip(lines, places, strict=True):
        for at in own:
            columns.setdefault((id(line.header), at), Tally())[_form(line.slots[at].quantities[0])] += 1
    finer: dict[Slot, Slot] = {}
    for line, own, row in zip(lines, places, rows, strict=True):
        for at in own:
            slot = line.slots[at]
            if more := _left_off(slot.quantities[0], columns[id(line.header), at], row):
                precision = float(f"{slot.quantities[0].precision / 10**more:.0e}")
                finer[slot] = replace(slot, quantities=(replace(slot.quantities[0], precision=precision),))
    return [replace(line, slots=tuple(finer.get(s, s) for s in line.slots)) for line in lines] if finer else lines


def _form(quantity: Quantity) -> tuple[str | None, int]:
    found = _DIGITS.search(quantity.printed)
    return quantity.unit, len(found[2] or "") if found else 0


def _left_off(quantity: Quantity, column: Tally, row: Tally) -> int:
    """How many zeros. A column shows its habit; where its rows are different measures, the row does."""
    unit, decimals = own = _form(quantity)
    if quantity.low is not None or quantity.high is not None or re.match("[~∼≈]", quantity.printed):
        return 0
    if quantity.spread is not None and round(quantity.spread, decimals) == quantity.spread:
        return 0
    others = [tally - Tally([own]) for tally in (column, row)]
    if any(tally and 2 * tally[own] >= tally.total() for tally in others):
        return 0
    for tally in others:
        for (other_unit, usual), count in tally.most_common(1):
            if count > 1 and 3 * count >= 2 * tally.total():
                return usual - decimals if other_unit == unit and _may_be_cut(quantity, decimals, usual) else 0
    return 0


def _may_be_cut(quantity: Quantity, decimals: int, usual: int) -> bool:
    """Not 123 among numbers such as 9.63: a table of three significant digits has fewer decimals in larger ones."""
    digits = len(f"{abs(quantity.value):e}".partition("e")[0].replace(".", "").rstrip("0"))
    is_large = digits >= 3 and abs(quantity.value) >= 10 ** (3 - usual) and digits <= usual + 1
    return usual > decimals and not (is_large or (digits >= 3 and abs(quantity.value) >= 100))
