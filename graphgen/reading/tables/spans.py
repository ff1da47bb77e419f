"""Which columns a title covers, where the format has no spans or a converter miscounted them."""

from collections import Counter
from itertools import pairwise

from graphgen.reading.tables.grid import Holds, Row, Slot, filled


def with_spans(header: tuple[Row, ...], columns: list[int], *, spanless: bool) -> tuple[Row, ...]:
    """`columns` are those of numbers. `spanless` says that a blank is the format's only way to continue a title."""
    rows = list(header)
    for level in reversed(range(len(rows) - 1)):
        upper, lower = rows[level], rows[level + 1]
        under = [at for at in columns if lower[at].holds is not Holds.NOTHING and lower[at] is not upper[at]]
        names = [tuple(row[at].text for row in rows[level:]) for at in under]
        has_spans = any(left is right for left, right in pairwise(upper))
        has_gaps = any(upper[at].holds is Holds.NOTHING for at in under)
        if len(filled(upper)) == 1 and upper.count(upper[0]) == len(upper) - 1 > 2:
            rows[level] = (upper[0],) * len(upper)
        elif under and (not has_spans or has_gaps or len(set(names)) < len(names)):
            titles = _by_repeats(upper, lower, under) or (_rightwards(upper, lower, under) if spanless else {})
            rows[level] = tuple(titles.get(at, slot) for at, slot in enumerate(upper))
    return tuple(rows)


def _by_repeats(upper: Row, lower: Row, columns: list[int]) -> dict[int, Slot]:
    """Under each title the same labels come round again, wherever the title itself was put."""
    groups: list[dict[str, Slot]] = [{}]
    for slot in dict.fromkeys(lower[at] for at in columns):
        if slot.text.casefold() in groups[-1]:
            groups.append({})
        groups[-1][slot.text.casefold()] = slot
    uses = Counter(name for group in groups for name in group)
    group_of = {slot: index for index, group in enumerate(groups) for slot in group.values()}
    inside = [at for at in columns if uses[lower[at].text.casefold()] > 1]
    titles = filled(upper[inside[0] : inside[-1] + 1]) if inside else []
    if len(titles) == 1 and len(titles[0].text.split()) == len(groups) > 2:  # Set apart by spaces, in one cell.
        titles = [Slot(word, Holds.TEXT) for word in titles[0].text.split()]
    if len(titles) != len(groups):
        return {}
    return {at: titles[group_of[lower[at]]] for at in columns if inside[0] <= at <= inside[-1]}


def _rightwards(upper: Row, lower: Row, columns: list[int]) -> dict[int, Slot]:
    """Not from a label that only has its unit below it."""
    titles: dict[int, Slot] = {}
    for at in columns:
        if upper[at].holds is not Holds.NOTHING and not lower[at].text.startswith(("(", "[")):
            titles[at] = upper[at]
        elif upper[at].holds is Holds.NOTHING and at - 1 in titles:
            titles[at] = titles[at - 1]
    return titles
