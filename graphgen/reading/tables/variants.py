"""Column titles that repeat, such as `+ ours` after each of several models, take the title that they vary."""

from collections import Counter

from graphgen.reading.tables.grid import Holds, Row, Slot
from graphgen.reading.tables.vocabulary import GAIN, VARIANT


def with_varied_titles(header: tuple[Row, ...], columns: list[int]) -> tuple[Row, ...]:
    """`columns` are those of numbers."""
    paths = Counter(tuple(row[at].text for row in header) for at in columns)
    if not header or max(paths.values(), default=0) < 2:
        return header
    for level, row in enumerate(header):
        slots = {row[at]: tuple(above[at].text for above in header[: level + 1]) for at in columns if row[at].text}
        uses = Counter(slots.values())
        if parents := _parents([(slot, uses[path] > 1) for slot, path in slots.items()]):
            above = tuple(parents.get(slot) or Slot("", Holds.NOTHING) for slot in row)
            return *header[:level], above, *header[level:]
    return header


def _parents(titles: list[tuple[Slot, bool]]) -> dict[Slot, Slot]:
    """Each title comes with whether it repeats."""
    runs: dict[Slot, list[Slot]] = {}
    for slot, repeats in titles:
        if not repeats:
            runs[slot] = []
        elif not runs:
            return {}
        else:
            runs[next(reversed(runs))].append(slot)
    is_regular = len({tuple(slot.text for slot in run) for run in runs.values()}) == 1
    varied = {parent for parent, run in runs.items() if run and (VARIANT.match(run[0].text) or GAIN.match(run[0].text))}
    return {slot: parent for parent, run in runs.items() for slot in run if is_regular or parent in varied}
