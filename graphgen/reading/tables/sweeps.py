"""Columns of numbers that say what was run, found because without them several rows would have one name."""

from collections import defaultdict
from itertools import pairwise

from graphgen.reading.tables.grid import Holds, Slot
from graphgen.reading.tables.headers import HeaderLine, column_labels
from graphgen.reading.tables.labels import row_labels
from graphgen.reading.tables.vocabulary import METRIC, RESULT, is_round, names_setting

MOST_SWEPT = 4


def with_swept(lines: list[HeaderLine], labels: list[int]) -> list[int]:
    """The columns of labels, and those of the settings that are varied under them."""
    for _ in range(MOST_SWEPT):
        values = [at for at in range(len(lines[0].slots)) if at not in labels]
        groups = _namesakes(lines, labels) if len(values) > 1 else []
        swept = (at for at in values if _is_swept(lines, groups, at, leading=at == values[0], alone=not labels))
        if not groups or (found := next(swept, None)) is None:
            break
        labels = sorted([*labels, found])
    return labels


def _namesakes(lines: list[HeaderLine], labels: list[int]) -> list[list[HeaderLine]]:
    groups = defaultdict(list)
    for line, own in zip(lines, row_labels(lines, labels), strict=True):
        groups[line.section, id(line.header), *((at, slot.text) for at, slot in own.items())].append(line)
    return [group for group in groups.values() if len(group) > 1]


def _is_swept(
    lines: list[HeaderLine], groups: list[list[HeaderLine]], column: int, *, leading: bool, alone: bool
) -> bool:
    """Settings are round and in order, or the same ones come round again. Results seldom do either."""
    runs = [_values([line.slots[column] for line in group]) for group in groups]
    if not all(runs) or any(len(set(run)) == 1 for run in runs):
        return False
    heading = column_labels(lines[0].header, column)
    named = bool(heading) and names_setting(heading[-1])
    rounded = all(is_round(line.slots[column].text) for group in groups for line in group)
    ordered = all(map(_is_ordered, runs))
    if alone and leading and rounded and ordered and min(map(len, runs)) > 2:
        return not METRIC.search(" ".join(heading))
    if RESULT.search(" ".join(heading)):
        return False
    in_series = any(row.count(row[column]) > 1 for row in lines[0].header if row[column].holds is Holds.TEXT)
    recurs = len(runs) > 1 and all(run == runs[0] for run in runs)
    if in_series:
        follows = column > 0 and any(row[column] is row[column - 1] for row in lines[0].header)
        return leading and named and rounded and (recurs or follows or any(len(set(run)) < len(run) for run in runs))
    return ((leading or named) and recurs) or (rounded and ordered and (leading or (named and alone)))


def _values(slots: list[Slot]) -> list[float]:
    """Empty unless each cell is one bare number."""
    bare = all(len(slot.quantities) == 1 and slot.quantities[0].spread is None for slot in slots)
    return [slot.quantities[0].value for slot in slots] if bare else []


def _is_ordered(values: list[float]) -> bool:
    return all(a < b for a, b in pairwise(values)) or all(a > b for a, b in pairwise(values))
