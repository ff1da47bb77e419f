"""What each row of a table is called: its labels, and the segments of its ids."""

import re
from collections import Counter
from dataclasses import dataclass

from graphgen.reading.ids import Namer, slugs
from graphgen.reading.tables.grid import TICKS, Holds, Slot
from graphgen.reading.tables.headers import HeaderLine, column_labels
from graphgen.reading.tables.labels import row_labels
from graphgen.reading.tables.vocabulary import GAIN, VARIANT

MOST_SETTINGS = 3
"""Numbers in an id that its words already make unique."""


@dataclass(frozen=True)
class RowName:
    labels: tuple[str, ...]
    path: tuple[str, ...]
    slots: frozenset[Slot]


def row_names(lines: list[HeaderLine], columns: list[int]) -> list[RowName]:
    """Ticks join the ids only where the other labels do not tell rows apart."""
    labels = row_labels(lines, columns)
    pairs = [(line, _once(own)) for line, own in zip(lines, labels, strict=True)]
    paths = [_path(line, own, ticks=False) for line, own in pairs]
    if len({(id(line.header), *path) for line, path in zip(lines, paths, strict=True)}) < len(lines):
        paths = [_path(line, own, ticks=True) for line, own in pairs]
    sparse = {at for at in columns if 2 * sum(at in own for own in labels) <= len(lines)}
    texts = [(line.section, *(_label(line, at, slot, sparse) for at, slot in own)) for line, own in pairs]
    worded = [_path(line, [(at, s) for at, s in own if s.holds is Holds.TEXT], ticks=False) for line, own in pairs]
    uses = Counter(worded)
    namers = {id(line.header): Namer() for line in lines}
    names = []
    for index, (line, parent) in enumerate(zip(lines, _parents(lines, paths, texts), strict=True)):
        is_long = len(paths[index]) - len(worded[index]) > MOST_SETTINGS and worded[index] and uses[worded[index]] == 1
        own = worded[index] if is_long else paths[index]
        path = "/".join((*own[:-1], *slugs(parent), *own[-1:]) if len(texts[index]) > 2 else (*slugs(parent), *own))
        unique = namers[id(line.header)](path or f"row{index + 1}").split("/") if path or len(lines) > 1 else []
        shown = (*texts[index][:-1], *parent, texts[index][-1]) if len(texts[index]) > 2 else (*parent, *texts[index])
        names.append(RowName(shown, tuple(unique), frozenset(labels[index].values())))
    return names


def _once(labels: dict[int, Slot]) -> list[tuple[int, Slot]]:
    first = {slot: at for at, slot in reversed(labels.items())}
    return [(at, slot) for at, slot in labels.items() if first[slot] == at and not _is_dash(slot)]


def _is_dash(slot: Slot) -> bool:
    return slot.holds is Holds.MISSING and not re.search(r"[\w∞]", slot.text)


def _heading(line: HeaderLine, at: int) -> str:
    return "".join(column_labels(line.header, at)[-1:])


def _label(line: HeaderLine, at: int, slot: Slot, sparse: set[int]) -> str:
    """A tick means nothing without its column's name, nor does a number that most rows leave blank."""
    heading = _heading(line, at)
    if slot.holds is Holds.MARK:
        return f"{heading} {slot.text}".strip()
    own = [row[at] for row in line.header if row.count(row[at]) == 1]
    heading = " ".join(dict.fromkeys(above.label for above in own if above.label)) or heading
    return f"{heading} = {slot.text}" if heading and slot.holds is Holds.NUMBER and at in sparse else slot.label


def _path(line: HeaderLine, labels: list[tuple[int, Slot]], *, ticks: bool) -> tuple[str, ...]:
    names = [line.section]
    for at, slot in labels:
        if slot.holds is Holds.NUMBER:
            names.append(f"{_heading(line, at)} = {slot.text}")
        elif slot.holds is not Holds.MARK:
            names.append(slot.label)
        elif ticks and slot.text[0] in TICKS:
            names.append(_heading(line, at))
    return slugs(names)


def _parents(
    lines: list[HeaderLine], paths: list[tuple[str, ...]], texts: list[tuple[str, ...]]
) -> list[tuple[str, ...]]:
    """Rows that repeat, such as `+ ours` under each of several models, are told apart by the row that they vary."""
    keys = [(id(line.header), *path) for line, path in zip(lines, paths, strict=True)]
    uses = Counter(keys)
    repeated = [
        uses[key] > 1 and (len(text) == 2 or bool(VARIANT.match(text[-1]) or GAIN.match(text[-1])))
        for key, text in zip(keys, texts, strict=True)
    ]
    anchors = [index for index, repeats in enumerate(repeated) if not repeats]
    blocks = {tuple(keys[start + 1 : end]) for start, end in zip(anchors, [*anchors[1:], len(keys)], strict=False)}
    is_regular = len(blocks) == 1 and not repeated[0]
    parents: list[tuple[str, ...]] = []
    latest: tuple[str, ...] = ()
    for before, text, repeats in zip([("",), *texts], texts, repeated, strict=False):
        is_variant = bool(VARIANT.match(text[-1]))
        if repeats and GAIN.match(text[-1]) and not is_regular:
            parents.append(before[-1:])
            continue
        parents.append(latest if repeats and (is_regular or is_variant) else ())
        if not repeats and (is_regular or not is_variant):
            latest = text[1:] if len(text) == 2 else text[-1:]
    return parents
