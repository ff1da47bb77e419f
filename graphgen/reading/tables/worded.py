"""Results that are printed with words: `U = 3.2`, `58.5% (diverged) then failed`, `[0.1, 0.3, 0.5]`.

The same text may be a label, as `k = 1` often is, so its place in the table decides.
"""

import re
from dataclasses import replace

from graphgen.reading.numbers import NUMBER, Quantity, normal, parse_cell
from graphgen.reading.tables.grid import Holds, Slot
from graphgen.reading.tables.headers import HeaderLine, column_labels
from graphgen.reading.tables.vocabulary import METRIC

_LONGEST = 80
_NAME = re.compile(r"(?:^|(?<=[ ,;]))([^\W\d][\w^’'-]{0,11}(?: ?\([\d, ]+\))?) ?(?:[=:]|(?=[<>≤≥]))(?= ?[-+<>≤≥.\d ])")
_THEN_WORDS = re.compile(
    rf"([<>≤≥~∼≈]? ?{NUMBER}%?(?: ?± ?{NUMBER}%?)?)(?:(?: |(?<=%)| ?(?=→))(?:→ ?|@ ?)?[^\W\d].*| ?@.*|[a-e]{{1,3}}|\.-)"
)
_MEASURED = re.compile(r"\W{0,2}(?:\d{2,}\.\d|\d*\.\d\d|[\d.]+%)")
_LIST = re.compile(rf"[\[{{] ?({NUMBER}(?: ?[,;] ?{NUMBER})+) ?[\]}}]")


def with_worded_results(lines: list[HeaderLine], *, of_settings: bool) -> list[HeaderLine]:
    width = len(lines[0].slots)
    numeric = [at for at in range(1, width) if _share(lines, at, Holds.NUMBER) >= 0.5]
    read: dict[Slot, Slot] = {}
    for at in range(1, width):
        texts = dict.fromkeys(line.slots[at] for line in lines if line.slots[at].holds is Holds.TEXT)
        found = {slot: quantities for slot in texts if (quantities := _read(slot.text))}
        if of_settings:
            found = {slot: each for slot, each in found.items() if len(slot.text.split()) < 3 or len(each) > 1}
        if found and at in numeric:
            found = {slot: each for slot, each in found.items() if _is_measured(each) or _LIST.fullmatch(slot.text)}
        elif found and not (2 * len(found) > len(texts) and _holds_results(lines, at, found, numeric, of_settings)):
            continue
        read |= {slot: Slot(slot.text, Holds.NUMBER, quantities) for slot, quantities in found.items()}
    labels = {line.slots[0] for line in lines}
    read = {slot: new for slot, new in read.items() if slot not in labels}
    return [replace(line, slots=tuple(read.get(s, s) for s in line.slots)) for line in lines] if read else lines


def _share(lines: list[HeaderLine], at: int, holds: Holds) -> float:
    own = [line.slots[at].holds for line in lines if line.slots[at].holds in (Holds.NUMBER, Holds.TEXT)]
    return own.count(holds) / len(own) if own else 0


def _holds_results(
    lines: list[HeaderLine], at: int, found: dict[Slot, tuple[Quantity, ...]], numeric: list[int], of_settings: bool
) -> bool:
    """Of a column in which most cells have words. Labels stand before the results, and their numbers are round."""
    if all(_LIST.fullmatch(slot.text) for slot in found):
        return of_settings or not numeric
    if any(quantity.spread is not None for quantities in found.values() for quantity in quantities):
        return True
    measured = 2 * sum(map(_is_measured, found.values())) > len(found)
    is_named = METRIC.search(" ".join(column_labels(lines[0].header, at)))
    leads = bool(numeric) and at < numeric[0]
    if leads and not is_named:
        return all(not each[0].name and _MEASURED.match(each[0].printed) for each in found.values())
    return measured or bool(is_named)


def _is_measured(quantities: tuple[Quantity, ...]) -> bool:
    return any(each.precision < 1 or each.unit or each.spread or abs(each.value) >= 10 for each in quantities)


def _read(printed: str) -> tuple[Quantity, ...]:
    text = normal(printed)
    if len(text) > _LONGEST:
        return ()
    if listed := _LIST.fullmatch(text):
        items = [parse_cell(item) for item in re.split(r" ?[,;] ?", listed[1])]
        return tuple(replace(item[0], name=str(at)) for at, item in enumerate(items, 1)) if all(items) else ()
    if (first := _THEN_WORDS.fullmatch(text)) and len(found := parse_cell(first[1])) == 1:
        return (replace(found[0], printed=printed if len(printed) < 30 else first[1]),)
    before, *parts = _NAME.split(text)
    named = [(name, parse_cell(rest.strip(" ,;"))) for name, rest in zip(parts[::2], parts[1::2], strict=True)]
    if before or not all(len(found) == 1 for _, found in named):
        return ()
    return tuple(replace(found[0], name=name) for name, found in named)
