"""Labels of a group of rows whose lines were typed in one row each: `Prompt` above `Based`."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

from graphgen.reading.tables.grid import Holds, Slot
from graphgen.reading.tables.headers import HeaderLine

GOES_ON = re.compile(r"-?(?:based|methods?|models?|learning|tuning|training|approach(?:es)?|baselines)|\(.*\)", re.I)
"""The second line of a label, which would name nothing by itself."""
_TALLEST = 3


def with_whole_labels(lines: list[HeaderLine], columns: list[int]) -> list[HeaderLine]:
    """In the first column, where the second names the rows of each group."""
    if columns[:2] != [0, 1]:
        return lines
    blocks = [list(block) for _, block in groupby(lines, lambda line: line.block)]
    whole: dict[Slot, Slot] = {}
    for group in _by_words(blocks) or _by_blocks(blocks):
        parts = _labels(group)
        whole |= dict.fromkeys((line.slots[0] for line in group), Slot(" ".join(p.text for p in parts), Holds.TEXT))
    return [replace(line, slots=(whole.get(line.slots[0], line.slots[0]), *line.slots[1:])) for line in lines]


def _labels(lines: list[HeaderLine]) -> list[Slot]:
    return list(dict.fromkeys(line.slots[0] for line in lines if line.slots[0].holds is Holds.TEXT))


def _by_words(blocks: list[list[HeaderLine]]) -> list[list[HeaderLine]]:
    """Where some labels plainly go on in a second row, so do the others of a column that is full."""
    pairs = [block[at : at + 2] for block in blocks if len(block) % 2 == 0 for at in range(0, len(block), 2)]
    pairs = [pair for pair in pairs if len(_labels(pair)) == 2 and not GOES_ON.fullmatch(pair[0].slots[0].text)]
    plain = [pair for pair in pairs if GOES_ON.fullmatch(pair[1].slots[0].text)]
    rows = sum(len(block) for block in blocks if len(block) > 1)
    if 2 * len(plain) >= len(pairs) > 1 and 2 * len(pairs) == rows:
        return pairs
    own = ((block, _labels(block)) for block in blocks)
    return [block for block, parts in own if len(parts) == 2 and GOES_ON.fullmatch(parts[1].text) and len(blocks) > 1]


def _by_blocks(blocks: list[list[HeaderLine]]) -> list[list[HeaderLine]]:
    """Ruled blocks with the same rows, if others of them have one label, or rows would else share a name."""
    rows = [tuple(line.slots[1].text for line in block) for block in blocks]
    uses = Counter(rows)
    alike = [block for block, own in zip(blocks, rows, strict=True) if uses[own] > 1 and len(set(own)) == len(own) > 1]
    split = [block for block in alike if 1 < len(_labels(block)) <= _TALLEST]
    names = Counter((line.section, line.slots[0].text, line.slots[1].text) for block in split for line in block)
    single = sum(len(_labels(block)) == 1 for block in alike)
    is_full = all(len(_labels(block)) == len(block) for block in split)
    return split if single >= len(split) or (is_full and len(names) <= 0.75 * names.total()) else []
