"""One claim for each number in a table."""

import re
from collections.abc import Iterator

from graphgen.model.ledger import Claim
from graphgen.reading.document import Note, Table
from graphgen.reading.ids import Namer, slugs
from graphgen.reading.numbers import Quantity
from graphgen.reading.tables.grid import Holds, Row, Slot, filled, grid_of
from graphgen.reading.tables.headers import HeaderLine, column_labels, data_lines
from graphgen.reading.tables.labels import label_columns, sides
from graphgen.reading.tables.precision import with_precision
from graphgen.reading.tables.rows import RowName, row_names
from graphgen.reading.tables.sections import titled_by_corners, with_sections_ended
from graphgen.reading.tables.settings import is_constant, setting_columns
from graphgen.reading.tables.shifts import realigned
from graphgen.reading.tables.sweeps import with_swept
from graphgen.reading.tables.vocabulary import GENERIC, METRIC, lists_settings, names_setting, unit_of_time
from graphgen.reading.tables.worded import with_worded_results
from graphgen.reading.tables.wrapped import with_whole_labels

LONGEST_LABEL = 80

_MEASURE = re.compile(r"(?:^|[/(:] ?)[-−]?\d+\.\d")
_IDEOGRAPH = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def table_claims(table: Table, group: str, namer: Namer) -> tuple[list[Claim], list[Note]]:
    """`group` is the first segment of the ids."""
    grid = grid_of(table)
    lines = with_sections_ended(data_lines(grid))
    if not lines:
        return [], []
    of_settings = _lists_settings(table, lines)
    lines, moved = realigned(with_worded_results(lines, of_settings=of_settings))
    columns = label_columns(lines, of_settings=of_settings)
    lines = with_whole_labels(lines, columns)
    constant: list[int] = []
    if not of_settings and len(sides(lines, columns)) == 1:
        settings = setting_columns(lines, columns)
        constant = [at for at in settings if is_constant(lines, at)]
        columns = with_swept(lines, sorted([*columns, *settings]))
    if not of_settings:
        lines = with_precision(lines, [at for at in range(grid.width) if at not in columns])
    panel = (re.split(r"(?<=[a-z]{3})\. (?=[A-Z])", table.panel)[0],) if table.panel else ()
    claims, unread, timed = [], [], unit_of_time(table.caption)
    for line, name, at, column in _values(lines, columns, constant):
        slot = line.slots[at]
        if slot.holds is Holds.TEXT and re.search(r"(?<![\w-])\d", slot.text):
            unread.append(slot.text)
        for quantity in slot.quantities:
            heading = _named(line, at) if _is_stacked(line.header) else _heading(line, at)
            segments = [group, *slugs(panel), *name.path, *column, *_part(quantity, slot, heading)]
            unit = quantity.unit or (None if METRIC.search(" ".join((*name.labels, *heading))) else timed)
            claims.append(
                Claim(
                    id=namer("/".join(segments)),
                    kind="hyperparameter" if of_settings else "cell",
                    **{key: value for key, value in vars(quantity).items() if key not in ("name", "unit")},
                    unit=unit,
                    row=_shortened((*panel, *name.labels)),
                    column=_shortened((*heading, *_own_name(quantity))),
                    part="appendix" if table.part == "appendix" else "main",
                    position=table.position,
                )
            )
    messages = ["commas were read as decimal points"] * grid.decimal_comma + _guesses(lines, columns, unread)
    messages += [f"the row {label[:40]!r} is a cell short, so its numbers were moved to the right" for label in moved]
    return claims, [Note(f"{group}: {message}", table.position) for message in messages]


def _guesses(lines: list[HeaderLine], columns: list[int], unread: list[str]) -> list[str]:
    messages = []
    if unread:
        examples = ", ".join(repr(text[:40]) for text in list(dict.fromkeys(unread))[:3])
        cells = "1 cell mixes" if len(unread) == 1 else f"{len(unread)} cells mix"
        messages.append(f"{cells} words and numbers and gave no claim: {examples}")
    texts = (slot.text for line in lines for slot in line.slots if slot.holds is Holds.NUMBER)
    if spaced := next((text for text in texts if re.search(r"\d [\d.]", text)), None):
        messages.append(f"{spaced!r} has a space between digits; a converter may have run cells together")
    messages += _swallowed(lines, columns) + _garbled(lines, columns)
    numeric = [at for at in columns if any(line.slots[at].holds is Holds.NUMBER for line in lines)]
    if numeric:
        names = dict.fromkeys(" ".join(column_labels(lines[0].header, at))[:40] or f"column {at + 1}" for at in numeric)
        messages.append(f"the numbers under {', '.join(map(repr, names))} were taken for row labels, not results")
    return messages


def _swallowed(lines: list[HeaderLine], columns: list[int]) -> list[str]:
    """A column in which no cell could be read as a number becomes one of labels, though it may hold results."""
    messages = []
    for at in columns[1:]:
        texts = [line.slots[at].text for line in lines if line.slots[at].holds is Holds.TEXT]
        measures = [text for text in texts if len(text) < 30 and _MEASURE.search(text)]
        if 2 * len(measures) > len(lines):
            messages.append(f"cells such as {measures[0]!r} mix words and numbers, and were taken for row labels")
    return messages[:1]


def _garbled(lines: list[HeaderLine], columns: list[int]) -> list[str]:
    """OCR makes a Chinese or Japanese character of an arrow, or of a label that is set sideways."""
    labels = {slot.text for row in lines[0].header for slot in row}
    labels |= {line.slots[at].text for line in lines for at in columns}
    counts = {label: len(_IDEOGRAPH.findall(label)) for label in sorted(labels)}
    stray = [label[:40] for label, count in counts.items() if count]
    if not stray or max(counts.values()) > 1:
        return []
    return [f"labels such as {stray[0]!r} look garbled by a converter. Compare them with the paper"]


def _lists_settings(table: Table, lines: list[HeaderLine]) -> bool:
    header = lines[0].header
    headings = [slot.text for row in header for slot in filled(row)]
    has_spreads = any("±" in slot.text for line in lines for slot in line.slots)
    rows = [line.slots[0].label for line in lines]
    return not has_spreads and lists_settings(table.caption, " ".join(column_labels(header, 0)), headings, rows)


def _values(
    lines: list[HeaderLine], columns: list[int], constant: list[int]
) -> Iterator[tuple[HeaderLine, RowName, int, list[str]]]:
    """Each place that holds a value, with the id segments of its column. `constant` columns label nothing."""
    halves = sides(lines, columns)
    for (labels, values), titled in zip(halves, titled_by_corners(lines, halves), strict=True):
        paths: dict[int, dict[int, list[str]]] = {}
        for line, name in zip(titled, row_names(titled, [at for at in labels if at not in constant]), strict=True):
            if id(line.header) not in paths:
                paths[id(line.header)] = _column_paths(line, values)
            for at in values:
                if line.slots[at] not in name.slots and (not at or line.slots[at] is not line.slots[at - 1]):
                    spans = at + 1 < len(line.slots) and line.slots[at] is line.slots[at + 1]
                    shared = list(slugs(_heading(line, at))) if spans else []
                    yield line, name, at, shared or paths[id(line.header)][at]


def _column_paths(line: HeaderLine, values: list[int]) -> dict[int, list[str]]:
    """Columns with the same labels are counted by their place, so that a blank cell shifts no id."""
    namer = Namer()
    names = {at: "/".join(_column_path(line, at)) or (f"column{at + 1}" if len(values) > 1 else "") for at in values}
    return {at: namer(name).split("/") if name else [] for at, name in names.items()}


def _heading(line: HeaderLine, at: int) -> tuple[str, ...]:
    """A number that spans columns has the labels that they share."""
    spanned = [column_labels(line.header, at)]
    while at + len(spanned) < len(line.slots) and line.slots[at + len(spanned)] is line.slots[at]:
        spanned.append(column_labels(line.header, at + len(spanned)))
    return tuple(label for label in spanned[0] if all(label in other for other in spanned)) or spanned[0]


def _column_path(line: HeaderLine, at: int) -> list[str]:
    return list(slugs(_named(line, at)))


def _is_stacked(header: tuple[Row, ...]) -> bool:
    """Rows of settings, one under another, whose numbers mean nothing without their names."""
    return len(header) > 1 and all(len(filled(row)) == len(row) for row in header)


def _named(line: HeaderLine, at: int) -> tuple[str, ...]:
    """Numbers that head columns take the name at the start of their row: `Batch size | 16 | 32`."""
    named = [row for row in line.header if row[at].holds is Holds.NUMBER and _names_row(row, line.header)]
    labels = list(column_labels(line.header, at))
    for row in named if line.slots[0].holds is Holds.TEXT else ():
        if row[at].text in labels:
            labels[labels.index(row[at].text)] = f"{row[0].text} = {row[at].text}"
    return tuple(labels)


def _names_row(row: Row, header: tuple[Row, ...]) -> bool:
    """In a header of several rows, a first cell of its own names each row of numbers but a generic last one."""
    has_own = row[0].holds is Holds.TEXT and sum(other[0] is row[0] for other in header) == 1
    stacked = has_own and len(header) > 1 and all(other[0].holds is Holds.TEXT for other in header)
    return names_setting(row[0].text) or (stacked and not GENERIC.search(row[0].text))


def _own_name(quantity: Quantity) -> tuple[str, ...]:
    """The `U` of `U = 3.2`."""
    return () if quantity.name.isdigit() or quantity.name in ("", "low", "high") else (quantity.name,)


def _part(quantity: Quantity, slot: Slot, heading: tuple[str, ...]) -> list[str]:
    """Under `Top-1 / Top-5`, the two numbers of a cell take those names."""
    listed = re.sub(r"^[^/(]*\(([^()]*/[^()]*)\)$", r"\1", heading[-1]) if heading and quantity.name else ""
    names = slugs(listed.split("/"))
    if quantity.name.isdigit() and len(set(names)) == len(slot.quantities) == int(slot.quantities[-1].name):
        return [names[int(quantity.name) - 1]]
    return list(slugs([quantity.name]))


def _shortened(labels: tuple[str, ...]) -> tuple[str, ...]:
    """A ledger holds labels, never a paper's sentences."""
    return tuple(
        label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…" for label in labels if label
    )
