"""Columns whose heading names a setting and whose numbers look chosen, such as epochs and image sizes."""

import re

from graphgen.reading.tables.grid import Holds, Slot
from graphgen.reading.tables.headers import HeaderLine, column_labels
from graphgen.reading.tables.vocabulary import COUNTED_SETTING, METRIC, RESULT, SETTING, SYMBOL, is_round


def setting_columns(lines: list[HeaderLine], labels: list[int]) -> list[int]:
    """They stand before the first results, and share no title with any. A table of counts alone has none."""
    values = [at for at in range(len(lines[0].slots)) if at not in labels]
    if values == [0] and _counts_rows(_numbers(lines, 0)):
        return values
    results = (at for at in values if _has_results(lines, at))
    first = next(results, 0)
    settings = [at for at in values if at < first and _is_setting(lines, at)]
    titles = {row[at] for row in lines[0].header for at in values if at not in settings}
    return [at for at in settings if not any(row[at] in titles and row[at] is not row[0] for row in lines[0].header)]


def is_constant(lines: list[HeaderLine], column: int) -> bool:
    """Such a setting tells no row from another, so it labels none."""
    return len(lines) > 2 and len({line.slots[column].text for line in lines}) == 1


def _numbers(lines: list[HeaderLine], column: int) -> list[Slot]:
    return [line.slots[column] for line in lines if line.slots[column].holds is Holds.NUMBER]


def _counts_rows(numbers: list[Slot]) -> bool:
    values = [slot.quantities[0].value for slot in numbers]
    return len(values) > 2 and values == [values[0] + step for step in range(len(values))]


def _has_results(lines: list[HeaderLine], column: int) -> bool:
    """Parameter counts and costs, which have units, often stand among the settings."""
    numbers = [slot.quantities[0] for slot in _numbers(lines, column)]
    heading = " ".join(column_labels(lines[0].header, column))
    if re.search(r"param|flop|macs", heading, re.I) or _is_setting(lines, column):
        return False
    measured = sum(each.spread is not None or (each.precision < 1 and each.unit in (None, "%")) for each in numbers)
    chosen = all(map(_looks_chosen, _numbers(lines, column)))
    return bool(numbers) and ((2 * measured > len(numbers) and not chosen) or bool(METRIC.search(heading)))


def _is_setting(lines: list[HeaderLine], column: int) -> bool:
    heading, numbers = column_labels(lines[0].header, column), _numbers(lines, column)
    own = heading[-1] if heading else ""
    if not numbers or re.search(r"\d|(?:zero|one|few|many)\W?shot", own, re.I) or RESULT.search(" ".join(heading)):
        return False
    if any(column_labels(line.header, column) != heading for line in lines if line.header is not lines[0].header):
        return False
    repeats = len({slot.text for slot in numbers}) < len(numbers)
    named = SETTING.search(own) or COUNTED_SETTING.search(own) or (SYMBOL.fullmatch(own) and repeats and own.islower())
    return bool(named) and all(map(_looks_chosen, numbers)) and not re.search("model size|data", own, re.I)


def _looks_chosen(slot: Slot) -> bool:
    first = slot.quantities[0]
    if len(slot.quantities) > 1 or first.spread is not None:
        return False
    if first.precision < 1:
        return len(re.sub(r"\D", "", f"{first.value:g}".partition("e")[0]).strip("0")) <= 1
    return is_round(slot.text) or first.value % 8 == 0 or first.value % 5 == 0
