"""Rows that are a cell short, so that their numbers stand one column too far to the left."""

from dataclasses import replace

from graphgen.reading.tables.grid import Holds
from graphgen.reading.tables.headers import HeaderLine


def realigned(lines: list[HeaderLine]) -> tuple[list[HeaderLine], list[str]]:
    """The lines, and the labels of those that were moved."""
    width = len(lines[0].slots)
    kinds = [[line.slots[at].holds for line in lines] for at in range(width)]
    start = next((at for at, own in enumerate(kinds) if own.count(Holds.NUMBER) > own.count(Holds.TEXT)), 0)
    if start < 2 or 2 * kinds[-1].count(Holds.NUMBER) <= len(lines):
        return lines, []
    mended, moved = [], []
    for line in lines:
        holds = [slot.holds for slot in line.slots]
        first = holds.index(Holds.NUMBER) if Holds.NUMBER in holds else start
        short = start - first
        if first and short > 0 and _fits(holds[first:], short) and kinds[first].count(Holds.TEXT) > 1:
            slots = line.slots
            line = replace(line, slots=(*slots[:first], *[slots[first - 1]] * short, *slots[first:-short]))
            moved.append(slots[0].label)
        mended.append(line)
    return mended, moved


def _fits(holds: list[Holds], short: int) -> bool:
    return set(holds[-short:]) == {Holds.NOTHING} and set(holds[:-short]) <= {Holds.NUMBER, Holds.MISSING}
