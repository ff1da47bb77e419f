"""The sections of a table that no row of titles starts or ends."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import groupby, pairwise

from graphgen.reading.tables.grid import filled
from graphgen.reading.tables.headers import HeaderLine, column_labels
from graphgen.reading.tables.vocabulary import GENERIC, SUMMARY, VARIANT


def with_sections_ended(lines: list[HeaderLine]) -> list[HeaderLine]:
    """A rule alone ends nothing, because authors also rule off groups within a section."""
    sections = [list(members) for _, members in groupby(lines, lambda line: line.section)]
    titled = [members for members in sections if members[0].section]
    if titled and (corner := _first_title(sections)):
        sections[0] = [replace(line, section=corner) for line in sections[0]]
        titled.insert(0, sections[0])
    ended: list[HeaderLine] = []
    for members in sections:
        length = len(members)
        if members[0].section:
            others = {_name(line) for other in titled[-3:] if other is not members for line in other}
            length = _length(members, others, is_last=members is titled[-1], is_aside=len(sections) > len(titled) == 1)
        ended += [*members[:length], *(replace(line, section="") for line in members[length:])]
    return ended


def _first_title(sections: list[list[HeaderLine]]) -> str:
    """Where later sections repeat the rows of an untitled first one, its title stands in the header's corner."""
    first = sections[0]
    corner = column_labels(first[0].header, 0)
    if first[0].section or len(corner) != 1 or GENERIC.search(corner[0]):
        return ""
    repeated = {_name(line) for line in first} & {_name(line) for line in sections[1]} - {""}
    return corner[0] if repeated else ""


def _length(lines: list[HeaderLine], others: set[str], *, is_last: bool, is_aside: bool) -> int:
    """`others` are the rows of other sections. An aside is a table's only section, below rows that are in none."""
    names = [_name(line) for line in lines]
    ruled = [at for at, (upper, lower) in enumerate(pairwise(lines), 1) if upper.block != lower.block]
    if re.fullmatch(r"\(\D.+\)", names[0]) and not any(name.startswith("(") for name in names[1:]) and not others:
        return 1  # The first line of this row's label.
    if VARIANT.match(names[0]):
        unvaried = next((at for at, name in enumerate(names) if name and not VARIANT.match(name)), len(lines))
        return len(lines) if others.intersection(names[unvaried:]) else unvaried
    if not ruled or not is_last or len(ruled) == len(lines) - 1 > 1:
        return len(lines)
    if is_aside:
        return ruled[0]
    sums_up = others and all(SUMMARY.match(name) and name not in others for name in names[ruled[-1] :])
    return ruled[-1] if sums_up else len(lines)


def _name(line: HeaderLine) -> str:
    return "".join(slot.label for slot in filled(line.slots[:1]))


def titled_by_corners(lines: list[HeaderLine], sides: list[tuple[list[int], list[int]]]) -> list[list[HeaderLine]]:
    """The lines of each side. Where parts of a table have the same rows and differ in their corner, it titles them."""
    headers = {id(line.header): line.header for line in lines}
    corners = {
        (key, side): [label for at in labels for label in column_labels(header, at)]
        for key, header in headers.items()
        for side, (labels, _) in enumerate(sides)
    }
    shared = set.intersection(*map(set, corners.values()))
    own = {part: " ".join(dict.fromkeys(w for w in labels if w not in shared)) for part, labels in corners.items()}
    parts: dict[tuple[str, ...], set[tuple[int, int]]] = defaultdict(set)
    for side, (labels, _) in enumerate(sides):
        for line in lines:
            parts[tuple(line.slots[at].text for at in labels[-1:])].add((id(line.header), side))
    twins = {part for found in parts.values() if len({own[part] for part in found}) > 1 for part in found}
    titles = {part: own[part] for part in twins if not GENERIC.fullmatch(own[part])}
    return [
        [replace(line, section=line.section or titles.get((id(line.header), side), "")) for line in lines]
        for side in range(len(sides))
    ]
