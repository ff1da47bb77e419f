"""Which columns of a table label its rows, and the labels that authors leave blank because they repeat."""

import re
from itertools import groupby, pairwise

from graphgen.reading.tables.grid import Holds, Slot
from graphgen.reading.tables.headers import HeaderLine, column_labels
from graphgen.reading.tables.vocabulary import REFERENCE, RESULT, SETTING, SYMBOL, is_round


def label_columns(lines: list[HeaderLine], *, of_settings: bool) -> list[int]:
    """`of_settings` says that the table lists hyperparameters, whose values may be words as well as numbers."""
    width = len(lines[0].slots)
    labels = [column for column in range(width) if _is_worded(lines, column, of_settings)]
    for column in range(width):
        values = [other for other in range(width) if other not in labels]
        if column in labels or len(values) < 2:
            continue
        leading = column == values[0] and not (of_settings and labels)
        if _is_reference(lines, column) or (leading and _is_setting(lines, column, labels)):
            labels.append(column)
    headings = {_heading(lines, column) for column in labels} - {""}
    twins = [at for at in range(2, width) if _heading(lines, at) in headings and at - 1 not in labels]
    return sorted({*labels, *twins})


def sides(lines: list[HeaderLine], columns: list[int]) -> list[tuple[list[int], list[int]]]:
    """The label columns and the value columns of each half, where a long table is folded to stand side by side."""
    width = len(lines[0].slots)
    names = ["".join(column_labels(lines[0].header, at)[-1:]) for at in range(width)]
    if repeats := _repeats(lines, names, columns):
        return [([at for at in part if at in columns], [at for at in part if at not in columns]) for part in repeats]
    starts = [at for at in columns if at + 1 < width and (not at or at - 1 not in columns)]
    halves = [range(start, end) for start, end in pairwise([*starts, width])]
    own = [[at for at in half if at in columns] for half in halves]
    is_folded = len(halves) > 1 and all(
        len(labels) < len(half) and (names[labels[-1]] == names[own[0][-1]] != "" or _alike(names, half, halves[0]))
        for half, labels in zip(halves, own, strict=True)
    )
    if not is_folded or starts[0]:
        return [(columns, [at for at in range(width) if at not in columns])]
    return [
        (own[0][: max(len(own[0]) - len(labels), 0)] + labels, [at for at in half if at not in columns])
        for half, labels in zip(halves, own, strict=True)
    ]


def _repeats(lines: list[HeaderLine], names: list[str], columns: list[int]) -> list[list[int]]:
    """Two halves that are alike but for their corners, with labels at the same places and perhaps a gap between."""
    used = [at for at in range(len(names)) if any(line.slots[at].holds is not Holds.NOTHING for line in lines)]
    halves = [used[: len(used) // 2], used[len(used) // 2 :]]
    left, right = ([(names[at] if at != half[0] else "", at in columns) for at in half] for half in halves)
    has_values = any(name and not is_label for name, is_label in left)
    return halves if left == right and has_values and left[0][1] else []


def _alike(names: list[str], one: range, other: range) -> bool:
    return names[one.start + 1 : one.stop] == names[other.start + 1 : other.stop]


def row_labels(lines: list[HeaderLine], columns: list[int]) -> list[dict[int, Slot]]:
    """Each line's labels by column, blanks filled in."""
    labels = [{at: line.slots[at] for at in columns if line.slots[at].holds is not Holds.NOTHING} for line in lines]
    for column in columns:
        if middles := _one_in_each_block(lines, column):
            for own, middle in zip(labels, middles, strict=True):
                own[column] = middle
        elif _leaves_out_repeats(lines, column, columns):
            left = [other for other in columns if other < column]
            keys = [
                (line.section, [own[at].text for at in left if at in own])
                for line, own in zip(lines, labels, strict=True)
            ]
            for _, group in groupby(range(len(lines)), keys.__getitem__):
                indices = list(group)
                for index, slot in zip(indices, _spread([lines[index] for index in indices], column), strict=True):
                    if slot:
                        labels[index][column] = slot
    return [dict(sorted(own.items())) for own in labels]


def _heading(lines: list[HeaderLine], column: int) -> str:
    return " ".join(column_labels(lines[0].header, column))


def _is_reference(lines: list[HeaderLine], column: int) -> bool:
    """`Figure` and `Year` also name classes and data sets, under which stand results."""
    numbers = [line.slots[column].text for line in lines if line.slots[column].holds is Holds.NUMBER]
    measured = 2 * sum(bool(re.search(r"\d\.\d\d|\d\d\.\d|±", text)) for text in numbers) > len(numbers)
    return bool(REFERENCE.fullmatch(_heading(lines, column))) and not measured


def _is_worded(lines: list[HeaderLine], column: int, of_settings: bool) -> bool:
    slots = [line.slots[column] for line in lines if not column or line.slots[column] is not line.slots[column - 1]]
    width = len(lines[0].slots)
    words = sum(slot.holds in (Holds.TEXT, Holds.MARK) for slot in slots)
    numbers = [slot for slot in slots if slot.holds is Holds.NUMBER]
    if column == 0:
        return words > 0
    if of_settings or any(slot.quantities[0].spread is not None or "." in slot.text for slot in numbers):
        leads = all(line.slots[column - 1].holds is not Holds.NUMBER for line in lines) and not of_settings
        names = {slot.text for slot in slots if slot.holds is Holds.TEXT}
        return words > 0 and (not numbers or (leads and len(names) > 2 * len(numbers) and column + 1 < width))
    says_no_value = len({slot.text for slot in slots if slot.holds is Holds.TEXT}) == 1 and bool(numbers)
    return words >= len(numbers) and words > 0 and not says_no_value


def _is_setting(lines: list[HeaderLine], column: int, labels: list[int]) -> bool:
    """Whether a column of numbers, with only labels to its left, says what was run and not what came of it."""
    slots = [line.slots[column] for line in lines]
    numbers = [slot for slot in slots if slot.holds is Holds.NUMBER]
    heading = _heading(lines, column)
    own_heading = (column_labels(lines[0].header, column) or ("",))[-1]
    if not numbers or any(slot.quantities[0].spread is not None for slot in numbers):
        return False
    corner = [row[column] for row in lines[0].header if row[column].holds is not Holds.NOTHING][-1:]
    under_corner = column - 1 in labels and any(row[column - 1] in corner for row in lines[0].header)
    if under_corner and not RESULT.search(heading) and all(is_round(s.quantities[0].printed) for s in numbers):
        return True
    if column and _shares_heading(lines, column, labels):
        return False
    named = bool(SYMBOL.fullmatch(own_heading) or SETTING.search(heading))
    if RESULT.search(heading) and not SYMBOL.fullmatch(own_heading):
        return False
    short = all(len(re.sub(r"\D", "", slot.text).strip("0")) <= 2 or "." not in slot.text for slot in numbers)
    grouped = len({slot.text for slot in slots}) < len(slots)
    ambiguous = _count_names(lines, labels) < 0.8 * len(lines)
    if column == 0:
        values = [slot.quantities[0].value for slot in numbers]
        ordered = len(values) > 1 and values in (sorted(values), sorted(values, reverse=True))
        before_words = 1 in labels and short
        return before_words or (named and short) or (ambiguous and (named or ordered or short or not heading))
    is_sparse = 2 * sum(slot.holds is Holds.NOTHING for slot in slots) >= len(slots)
    if short and (len(set(numbers)) < len(numbers) or (is_sparse and (named or column + 1 in labels))):
        return True
    follows_setting = all(line.slots[column - 1].holds is not Holds.TEXT for line in lines) and grouped
    divides = _count_names(lines, [*labels, column]) > _count_names(lines, labels)
    return short and ((ambiguous and (named or (grouped and divides))) or (named and follows_setting))


def _shares_heading(lines: list[HeaderLine], column: int, labels: list[int]) -> bool:
    """Whether the column is one of a series under a spanning heading, the rest of which are results."""
    header = lines[0].header
    last = len(lines[0].slots) - 1
    return any(
        row[column] is row[column + 1] and row[column] is not row[column - 1] and not SETTING.search(row[column].text)
        for row in header[:-1]
        if column < last and column + 1 not in labels
    )


def _count_names(lines: list[HeaderLine], columns: list[int]) -> int:
    names = [
        (line.section, id(line.header), *(slot.text for slot in own.values()))
        for line, own in zip(lines, row_labels(lines, sorted(columns)), strict=True)
    ]
    return len(set(names))


def _one_in_each_block(lines: list[HeaderLine], column: int) -> list[Slot]:
    """Each line's label, if every ruled block has just one, in its middle."""
    blocks = [[line.slots[column] for line in block] for _, block in groupby(lines, lambda line: line.block)]
    places = [[at for at, slot in enumerate(block) if slot.holds is not Holds.NOTHING] for block in blocks]
    pairs = list(zip(blocks, places, strict=True))
    centred = all(len(at) == 1 and at[0] and abs(2 * at[0] + 1 - len(block)) <= 1 for block, at in pairs)
    if len(blocks) < 2 or not centred or any(block[at[0]].holds is Holds.MARK for block, at in pairs):
        return []
    return [block[at[0]] for block, at in pairs for _ in block]


def _leaves_out_repeats(lines: list[HeaderLine], column: int, columns: list[int]) -> bool:
    slots = [line.slots[column] for line in lines]
    if any(slot.holds is Holds.MARK for slot in slots):
        return False
    if column == columns[0]:
        return True
    adjacent = sum(a is not b and Holds.NOTHING not in (a.holds, b.holds) for a, b in pairwise(slots))
    if any(slot.holds is Holds.NUMBER for slot in slots):
        return not adjacent
    return column + 1 in columns or not adjacent


def _spread(lines: list[HeaderLine], column: int) -> list[Slot | None]:
    """A label covers the blanks below it, or the blanks around it where labels are centred."""
    spread: list[Slot | None] = []
    for block in (list(members) for _, members in groupby(lines, lambda line: line.block)):
        slots = [line.slots[column] for line in block]
        at = [index for index, slot in enumerate(slots) if slot.holds is not Holds.NOTHING]
        if not at:
            spread += [spread[-1] if spread and spread[-1] and spread[-1].holds is not Holds.MISSING else None] * len(
                slots
            )
        elif at[0] == 0:
            spread += _carried_down(slots)
        else:
            spread += _centred(slots, at, [line.slots[min(column + 1, len(line.slots) - 1)].text for line in block])
    return spread


def _carried_down(slots: list[Slot]) -> list[Slot | None]:
    carried: list[Slot | None] = [None]
    for slot in slots:
        carried.append(carried[-1] if slot.holds is Holds.NOTHING else slot)
    return carried[1:]


def _centred(slots: list[Slot], at: list[int], beside: list[str]) -> list[Slot | None]:
    """The first row has no label. `beside` is the next column, whose labels may start again with each group."""
    if len({slots[index] for index in at}) == 1:
        return [slots[at[0]]] * len(slots)
    starts = [index for index, text in enumerate(beside) if text == beside[0]]
    groups = [range(start, end) for start, end in pairwise([*starts, len(slots)])]
    if len(groups) == len(at) and all(index in group for index, group in zip(at, groups, strict=True)):
        return [slots[index] for index, group in zip(at, groups, strict=True) for _ in group]
    if any(b - a == 1 for a, b in pairwise(at)):
        is_grouped = at[0] == 1 and 2 * len(at) <= len(slots) and slots[at[0]] is not slots[at[1]]
        return _carried_down(slots) if is_grouped else [None if s.holds is Holds.NOTHING else s for s in slots]
    size, rest = divmod(len(slots), len(at))
    if not rest and all(index // size == group for group, index in enumerate(at)):
        return [slots[at[index // size]] for index in range(len(slots))]
    if at[0] == 1 and at[1] < 4:
        return _carried_down(slots)
    return [slots[min(at, key=lambda label: abs(label - index))] for index in range(len(slots))]
