"""Which rows of a table label its columns, which title a section, and which hold data."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from graphgen.reading.tables.grid import Grid, Holds, Row, filled
from graphgen.reading.tables.spans import with_spans
from graphgen.reading.tables.variants import with_varied_titles
from graphgen.reading.tables.vocabulary import CHOICE, names_setting

DEEPEST_HEADER = 5


@dataclass(frozen=True)
class HeaderLine:
    """A row of data, with the headings in force."""

    index: int
    slots: Row
    header: tuple[Row, ...]
    section: str
    block: int
    """Rows with no rule or heading between them share this."""


def data_lines(grid: Grid) -> list[HeaderLine]:
    depth = _header_depth(grid)
    section = _first_section(grid, depth)
    header, block = _spanned(grid, grid.rows[bool(section) : depth], depth), 0
    lines: list[HeaderLine] = []
    index = depth
    while index < len(grid.rows):
        row = grid.rows[index]
        block += index in grid.rules
        titles_section = section and len(header) == 1 and _section_title(grid, index)
        if lines and not titles_section and (repeated := _repeated_header(grid, index, header)):
            section = section if _section_title(grid, index - 1) else ""
            index += len(repeated)
            header, block = _spanned(grid, _replaced(header, repeated), index), block + 1
            continue
        # The first row of a triangular matrix has only its label too.
        if (title := _section_title(grid, index)) and not any(
            title == slot.label for row in header for slot in row[1:]
        ):
            section, block = title, block + 1
        else:
            lines.append(HeaderLine(index, row, header, section, block))
        index += 1
    return lines


def column_labels(header: tuple[Row, ...], column: int) -> tuple[str, ...]:
    """A word that is repeated down the header counts once; a number may be the value of another setting."""
    slots = filled(tuple(row[column] for row in header))
    return tuple({slot if slot.holds is Holds.NUMBER else slot.label: slot.label for slot in slots}.values())


def _first_section(grid: Grid, depth: int) -> str:
    """A title above the header is that of the first section, if others like it follow."""
    if depth < 2 or not (title := _section_title(grid, 0)) or _section_title(grid, depth):
        return ""
    return title if _later_titles(grid, 0) else ""


def _later_titles(grid: Grid, index: int) -> bool:
    """Whether a row further down has a title over the same columns as this one's, or over the same labels."""
    span = _title_span(grid.rows[index])
    labels = [slot.text for slot in grid.rows[index + 1][1:]]
    return len(span) > 1 and any(
        _title_span(grid.rows[later]) == span or [slot.text for slot in grid.rows[later + 1][1:]] == labels
        for later in range(index + 3, len(grid.rows))
        if _section_title(grid, later)
    )


def _title_span(row: Row) -> list[int]:
    title = filled(row)[-1]
    return [at for at, slot in enumerate(row) if slot is title]


def _spanned(grid: Grid, header: tuple[Row, ...], index: int) -> tuple[Row, ...]:
    columns = [at for at in range(1, grid.width) if _is_numeric_below(grid, index - 1, at)]
    has_spans = any(left is right for row in header for left, right in pairwise(row))
    return with_varied_titles(with_spans(header, columns, spanless=bool(grid.header_rows) and not has_spans), columns)


def _header_depth(grid: Grid) -> int:
    if len(grid.rows) < 2 or (not grid.header_rows and not _ruled_off_settings(grid) and _starts_with_data(grid)):
        return 0
    depth = grid.header_rows if grid.header_rows and grid.header_rows < len(grid.rows) else 1
    while depth > 1 and (_section_title(grid, depth - 1) or _is_measured(grid.rows[depth - 1])):
        depth -= 1
    depth = max(depth, 0 if grid.header_rows else _ruled_off_settings(grid))
    while depth < min(DEEPEST_HEADER, len(grid.rows) - 1) and _continues_header(grid, depth):
        depth += 1
    return depth


def _ruled_off_settings(grid: Grid) -> int:
    """How many rows stand above the first rule, if their numbers are all chosen ones and those below are measured."""
    depth = min(grid.rules, default=0)
    if not 1 < depth <= DEEPEST_HEADER or any(_section_title(grid, index) for index in range(1, depth)):
        return 0
    above = [slot for row in grid.rows[:depth] for slot in row[1:] if slot.holds is Holds.NUMBER]
    below = [slot for row in grid.rows[depth:] for slot in row[1:] if slot.holds is Holds.NUMBER]
    chosen = all(slot.quantities[0].precision >= 1 or _significant_digits(slot.text) < 2 for slot in above)
    measured = sum("." in slot.text and _significant_digits(slot.text) > 1 for slot in below)
    has_spread = any(slot.quantities[0].spread is not None for slot in above)
    return depth if above and chosen and not has_spread and 2 * measured > len(below) else 0


def _starts_with_data(grid: Grid) -> bool:
    first, second = grid.rows[:2]
    if grid.width < 2 or _is_further_setting((first,), second) or (1 in grid.rules and 2 not in grid.rules):
        return False
    if grid.width == 2 and CHOICE.fullmatch(first[0].text) and second[1].holds is not Holds.NOTHING:
        return bool(names_setting(second[0].text) or CHOICE.fullmatch(second[0].text))
    if not all(slot.holds is Holds.NUMBER for slot in first[1:]) or first[0].holds is Holds.NOTHING:
        return False
    return grid.width == 2 or _is_measured(first) or (_shape(first) == _shape(second) and not _is_ordered(first[1:]))


def _continues_header(grid: Grid, index: int) -> bool:
    above, row = grid.rows[index - 1 : index + 1]
    if any(upper is lower for upper, lower in zip(above, row, strict=True)):
        return not _is_measured(row)
    if len(filled(above)) == 1 and above[0] is above[-1]:
        return not _is_measured(row)
    if grid.width > 2 and all(len(filled(upper[1:])) == 1 and upper[-1] is upper[-2] for upper in grid.rows[:index]):
        lone = filled(row) == [row[-1]] and row[-1] is row[-2] and row[-1].holds is Holds.TEXT
        following = grid.rows[index + 1]
        if lone and all(slot.holds is Holds.TEXT for slot in following[-2:]) and not _later_titles(grid, index):
            return True
    if _section_title(grid, index):
        has_corner = any(upper[0].holds is not Holds.NOTHING for upper in grid.rows[:index])
        return filled(row) == [row[0]] and not has_corner and index not in grid.rules and index + 1 in grid.rules
    if _is_further_setting(grid.rows[:index], row):
        return True
    divides = any(above[at] is above[at + 1] and row[at] is not row[at + 1] for at in range(1, grid.width - 1))
    under_numbers = [slot for at, slot in enumerate(row) if at and _is_numeric_below(grid, index, at)]
    words = sum(slot.holds is Holds.TEXT for slot in under_numbers)
    numbers = sum(slot.holds is Holds.NUMBER for slot in under_numbers)
    if words > numbers:
        ruled_in = index + 1 in grid.rules and not (grid.width == 2 and index + 2 in grid.rules)
        return divides or index not in grid.rules or row[0].holds is Holds.NOTHING or ruled_in
    if not numbers or _is_measured(row):
        return False
    is_like_data = _shape(row) == _shape(grid.rows[index + 1])
    below_rule = index in grid.rules and index + 1 not in grid.rules and any("." in s.text for s in under_numbers)
    if is_like_data and (below_rule or (grid.header_rows and not divides)):
        return False
    ruled_off = index + 1 in grid.rules and index not in grid.rules and not grid.header_rows
    has_gaps = any(slot.holds is Holds.NOTHING for slot in above[1:])
    unlabelled = row[0].holds is Holds.NOTHING and grid.rows[index + 1][0].holds is not Holds.NOTHING
    return divides or (has_gaps and (ruled_off or unlabelled)) or (ruled_off and unlabelled)


def _is_further_setting(header: tuple[Row, ...], row: Row) -> bool:
    """In a table set on its side, rows of settings go on until they tell the columns apart."""
    if not (names_setting(header[-1][0].text) and names_setting(row[0].text)) or _is_measured(row):
        return False
    names = [column_labels(header, at) for at in range(1, len(row)) if header[-1][at].holds is Holds.NUMBER]
    return len(set(names)) < len(names)


def _is_numeric_below(grid: Grid, index: int, column: int) -> bool:
    below = [row[column].holds for row in grid.rows[index + 1 : index + 12]]
    return below.count(Holds.NUMBER) > 0 and below.count(Holds.NUMBER) >= below.count(Holds.TEXT)


def _is_measured(row: Row) -> bool:
    """Whether the row's numbers look like results. Settings that head columns are short, or in order."""
    numbers = [slot for slot in filled(row[1:]) if slot.holds is Holds.NUMBER]
    if any(slot.quantities[0].spread is not None for slot in numbers):
        return True
    long = sum(_significant_digits(slot.text) >= 3 and "." in slot.text for slot in numbers)
    labels = takewhile(lambda slot: slot.holds is Holds.TEXT, filled(row[1:]))
    return 2 * long > len(filled(row[1:])) - len(list(labels))


def _significant_digits(text: str) -> int:
    return len("".join(filter(str.isdigit, text)).strip("0"))


def _is_ordered(slots: Row) -> bool:
    values = [slot.quantities[0].value for slot in slots]
    return all(a < b for a, b in pairwise(values)) or all(a > b for a, b in pairwise(values))


def _shape(row: Row) -> list[float | None]:
    return [slot.quantities[0].precision if slot.quantities else None for slot in row]


def _section_title(grid: Grid, index: int) -> str:
    """A row with one text and nothing else titles the rows below it."""
    row = grid.rows[index]
    neighbours = grid.rows[max(index - 1, 0) : index] + grid.rows[index + 1 : index + 2]
    own = [slot for slot in filled(row) if not any(slot in other for other in neighbours)]
    if not own or grid.width < 2 or index + 1 == len(grid.rows) or any(slot.holds is not Holds.TEXT for slot in own):
        return ""
    if len(own) > 1:  # A converter may cut a long title in two.
        is_cut = index > 1 and len(own) == 2 and row.count(row[0]) > 0.7 * grid.width
        return " ".join(slot.label for slot in own) if is_cut else ""
    wide = row.count(own[0]) > max(1, grid.width // 2)
    if len(filled(row)) > 1 and not wide:
        return ""
    return own[0].label if wide or index > 0 else ""


def _repeated_header(grid: Grid, index: int, header: tuple[Row, ...]) -> tuple[Row, ...]:
    """The rows from `index` on that label the columns afresh, as when two tables are stacked."""
    row = grid.rows[index]
    if not header or index + 1 == len(grid.rows) or (row[0] is row[1 % grid.width] and _section_title(grid, index)):
        return ()
    if _is_heading_row(grid, index, header):
        following = grid.rows[index + 1]
        spans = len(filled(row[1:])) < sum(slot.holds is not Holds.NOTHING for slot in row[1:])
        stacked = index + 2 < len(grid.rows) and (spans or len(header) > 1)
        same = [slot.text for slot in following[1:]] == [slot.text for slot in header[-1][1:]]
        return (row, following) if stacked and (same or _is_heading_row(grid, index + 1, header)) else (row,)
    if _section_title(grid, index) and row[0].holds is Holds.NOTHING and _is_heading_row(grid, index + 1, header):
        return row, grid.rows[index + 1]
    return ()


def _is_heading_row(grid: Grid, index: int, header: tuple[Row, ...]) -> bool:
    row = grid.rows[index]
    if index + 1 >= len(grid.rows) or len(filled(row)) < 2:
        return False
    same_corner = row[0].holds is Holds.TEXT and row[0].label in column_labels(header, 0)
    if same_corner and not _is_measured(row):
        return True
    texts = [slot.text for slot in row[1:]]
    if len(filled(row[1:])) > 1 and not _is_measured(row) and any(texts == [s.text for s in up[1:]] for up in header):
        return True
    over_numbers = filled(tuple(slot for at, slot in enumerate(row) if at and _is_numeric_below(grid, index, at)))
    if len(over_numbers) < 2 or any(slot.holds is not Holds.TEXT for slot in over_numbers):
        return False
    distinct = len({slot.text for slot in over_numbers}) > 1
    known = {slot.text for upper in header for slot in upper}
    repeats = all(slot.text in known for slot in over_numbers)
    is_lattice = len(grid.rules) >= len(grid.rows) - 1
    stands_out = {index, index + 1} <= grid.rules and (not is_lattice or len(filled(row)) == len({s.text for s in row}))
    starts_again = index in grid.rules and _starts_again(grid, index + 1)
    return repeats or (distinct and (row[0].holds is Holds.NOTHING or stands_out or starts_again))


def _starts_again(grid: Grid, index: int) -> bool:
    """Whether this row has the label of an earlier one."""
    label = grid.rows[index][0]
    earlier = grid.rows[max(index - 200, 0) : index]
    return label.holds is Holds.TEXT and any(row[0].label == label.label and row[0] is not label for row in earlier)


def _joints(row: Row) -> list[bool]:
    return [left is right for left, right in pairwise(row[1:])]


def _replaced(header: tuple[Row, ...], new: tuple[Row, ...]) -> tuple[Row, ...]:
    """A lone row of spanning titles keeps the labels below it; one of labels that repeat keeps the titles above."""
    alike = [at for at, row in enumerate(header) if _joints(row) == _joints(new[0])]
    if len(new) == len(alike) == 1 and any(_joints(new[0])):
        return *header[: alike[0]], *new, *header[alike[0] + 1 :]
    only_titles = len(new) == 1 and len(header) > 1 and len(filled(new[0][1:])) < len(filled(header[-1][1:])) / 1.5
    if only_titles:
        return *new, header[-1]
    names = [slot.text for slot in filled(new[0][1:])]
    needs_titles = len(new) == 1 and len(set(names)) < len(names)
    if needs_titles:
        return *header[:-1], *new
    # The columns of labels are seldom named a second time.
    start = next((at for at in range(len(new[0])) if any(row[at].holds is not Holds.NOTHING for row in new)), 0)
    return *new[:-1], (*header[-1][:start], *new[-1][start:])
