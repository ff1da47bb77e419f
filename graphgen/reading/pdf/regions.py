"""Finds the parts of a page that hold a grid, from its rules and from rows that line up."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from graphgen.reading.pdf.layout import is_spread
from graphgen.reading.pdf.shapes import Page, Rect, TextLine, around

PANEL = re.compile(r"\(?[a-h]\) ?\S.*|\([a-h]\)|Panel [A-H]\b.*")
"""The caption of one part of a table."""
_MOST_RULES = 600


@dataclass(frozen=True, eq=False)
class Region:
    box: Rect
    lines: tuple[TextLine, ...]


@dataclass(frozen=True)
class Scene:
    """A page, with what is known of its lines."""

    page: Page
    prose: frozenset[TextLine]
    taken: frozenset[TextLine]
    """Captions and algorithms."""
    size: float

    def within(self, box: Rect) -> list[TextLine]:
        return [line for line in self.page.lines if box.top < line.y < box.bottom and line.shared_width(box) > 1]


def ruled_regions(scene: Scene) -> list[Region]:
    boxes: list[Rect] = []
    for stack in sorted(_stacks(scene), key=lambda box: (-box.width, -box.height)):
        if any(box.holds(stack, 1) and stack.height < box.height + 2 for box in boxes):
            continue
        grown = _grown(scene, stack)
        if len(scene.within(grown)) < 2:
            continue
        touching = [box for box in boxes if box.shared_width(grown) > 3 and box.shared_height(grown) > 1]
        boxes = [box for box in boxes if box not in touching] + [around([grown, *touching])]
    return [_region(scene, box) for box in boxes]


def unruled_region(scene: Scene, caption: Rect, downwards: bool) -> Region | None:
    """The rows that line up next to a caption."""
    reach = 4.5 * scene.size
    top = caption.bottom if downwards else caption.top - reach
    near = scene.within(Rect(caption.left, top, max(caption.right, caption.left + 100), top + reach))
    for line in sorted(near, key=lambda line: line.y, reverse=not downwards):
        if line in scene.taken or line in scene.prose:
            return None
        if line.gap > 0.9:
            return _region(scene, _grown(scene, line, slack=12))
    return None


def _region(scene: Scene, box: Rect) -> Region:
    return Region(box, tuple(line for line in scene.within(box) if line not in scene.taken))


def _stacks(scene: Scene) -> list[Rect]:
    """Rules of one length, one under another, with nothing between them that could not be part of a table."""
    rules = [rule for rule in scene.page.rules if rule.width > 4 * scene.size]
    rules = sorted(sorted(rules, key=lambda rule: -rule.width)[:_MOST_RULES], key=lambda rule: rule.y)
    stacks: list[list[Rect]] = []
    for rule in rules:
        alike = (s for s in reversed(stacks) if abs(s[-1].left - rule.left) < 4 and abs(s[-1].right - rule.right) < 4)
        stack = next(alike, None)
        if stack and _is_band(scene, stack[-1], rule):
            stack.append(rule)
        else:
            stacks.append([rule])
    return [around(stack) for stack in stacks]


def _is_band(scene: Scene, above: Rect, below: Rect) -> bool:
    band = Rect(above.left, above.y, above.right, below.y)
    lines = sorted(scene.within(band), key=lambda line: line.top)
    if not lines:
        return band.height < 0.8 * scene.size or _is_barred(scene, band)
    if any(line in scene.taken for line in lines):
        return False
    prose = [line for line in lines if line in scene.prose]
    if any(line.width > band.width + scene.size for line in prose):
        return False
    if _is_barred(scene, band):
        return True
    blanks, reached = [], band.top
    for line in lines:
        blanks.append(line.top - reached)
        reached = max(reached, line.bottom)
    blanks.append(band.bottom - reached)
    if (prose or PANEL.fullmatch(lines[0].text)) and max(blanks[0], blanks[-1]) > 1.1 * scene.size:
        return False
    beyond = scene.within(Rect(band.left, band.bottom, band.right, band.bottom + 1.5 * scene.size))
    header_follows = any(map(is_spread, beyond)) and not any(map(_has_number, beyond))
    if _ends_a_panel(lines, is_apart=header_follows or max(blanks) > 0.75 * scene.size):
        return False
    return max(blanks) < 3 * scene.size


def _ends_a_panel(lines: Sequence[TextLine], *, is_apart: bool) -> bool:
    """A sub-caption, and after it no data: at most the header of the next panel."""
    start = next((at for at, line in enumerate(lines) if PANEL.fullmatch(line.text) and not is_spread(line)), None)
    if start is None or any(map(_has_number, lines[start:])):
        return False
    return any(map(_has_number, lines[:start])) or (is_apart and not any(map(is_spread, lines)))


def _is_barred(scene: Scene, band: Rect) -> bool:
    return any(
        band.left - 2 < bar.x < band.right + 2 and bar.shared_height(band) > band.height - 3 for bar in scene.page.bars
    )


def _grown(scene: Scene, start: Rect, slack: float = 2.5) -> Rect:
    """Add the rows above the first rule and below the last, and what sticks out at the sides."""
    box = around([start, *(line for line in scene.within(start) if line not in scene.prose)])
    for downwards in (True, False):
        box = _extended(scene, box, downwards, slack * scene.size)
    return box


def _extended(scene: Scene, box: Rect, downwards: bool, slack: float) -> Rect:
    inside = [len(line.phrases) for line in scene.within(box) if len(line.phrases) > 1]
    least = max(2, 0.5 * median(inside)) if inside and downwards else 2
    beyond = [
        line
        for line in scene.page.lines
        if line.shared_width(box) > 1 and (line.y > box.bottom if downwards else line.y < box.top)
    ]
    reached, lone = box, 0
    for row in _rows(sorted(beyond, key=lambda line: line.y, reverse=not downwards)):
        extent, size = around(row), max(line.size for line in row)
        closed = reached is box and box.height > 3 * size and _ends_in_rule(scene, box, downwards)
        if -extent.shared_height(reached) > (0.9 if closed else 1.6) * size:
            break
        if any(line in scene.taken or line in scene.prose for line in row):
            break
        if _is_between_panels(scene, row, box, downwards):
            break
        if extent.left < box.left - slack or extent.right > box.right + slack:
            break
        reached = around([reached, extent])
        phrases = sorted((phrase for line in row for phrase in line.phrases), key=lambda phrase: phrase.left)
        least_gap = 0.8 if len(phrases) < 3 and not any(map(_has_number, row)) else 0.5
        spread = any(after.left - before.right > least_gap * size for before, after in pairwise(phrases))
        orders = [line.order for line in scene.within(box)] if len(phrases) < least or not spread else []
        drawn_inside = bool(orders) and all(min(orders) < line.order < max(orders) for line in row)
        titles = not downwards and (_is_underlined(scene, extent, box) or (not lone and _titles(scene, row, box)))
        if (len(phrases) >= least and spread) or drawn_inside or titles:
            box, lone = reached, 0
        elif (lone := lone + 1) > 2:
            break
    return box


def _is_between_panels(scene: Scene, row: Sequence[TextLine], box: Rect, downwards: bool) -> bool:
    """A sub-caption with another header beyond it. One with rows of data on both sides titles a section."""
    line = row[0]
    if not PANEL.fullmatch(line.text) or _has_number(line) or is_spread(line):
        return False
    rules = (rule for rule in scene.page.rules if rule.shared_width(box) > 0.7 * box.width)
    return not downwards or any(0 < rule.y - line.bottom < 6 * scene.size for rule in rules)


def _has_number(line: TextLine) -> bool:
    return any(phrase.text.strip("-−%").replace(".", "").isdecimal() for phrase in line.phrases[1:])


def _ends_in_rule(scene: Scene, box: Rect, downwards: bool) -> bool:
    edge = box.bottom if downwards else box.top
    return any(abs(rule.y - edge) < 2 and rule.shared_width(box) > 0.9 * box.width for rule in scene.page.rules)


def _titles(scene: Scene, row: Sequence[TextLine], box: Rect) -> bool:
    """Whether a lone line just above the header, clear of the first column, is a title over the others."""
    extent, inside = around(row), scene.within(box)
    if not inside or PANEL.fullmatch(row[0].text) or abs(row[0].size - median(line.size for line in inside)) > 1:
        return False
    barred = any(bar.top < extent.y < box.top < bar.bottom and box.left < bar.x < box.right for bar in scene.page.bars)
    drawn_before = 0 < min(line.order for line in inside) - row[-1].order <= len(row[-1].phrases) + 1
    over_values = box.left + 2 * scene.size < extent.left and extent.right < box.right + scene.size
    is_close = box.top - extent.bottom < 0.7 * scene.size
    return over_values and is_close and (barred or (drawn_before and not _ends_in_rule(scene, box, False)))


def _is_underlined(scene: Scene, label: Rect, box: Rect) -> bool:
    return any(
        0 < rule.y - label.y < 1.5 * label.height
        and rule.left - 2 < label.left
        and label.right < rule.right + 2
        and rule.width < 0.9 * box.width
        for rule in scene.page.rules
    )


def _rows(lines: Sequence[TextLine]) -> list[list[TextLine]]:
    rows: list[list[TextLine]] = []
    for line in lines:
        if rows and abs(rows[-1][0].y - line.y) < 0.35 * line.size:
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows


def up_to_caption(scene: Scene, region: Region, caption: Rect) -> Region:
    """With the header rows that lie between a caption and the first rule, however far they are from it."""
    box, slack = region.box, 2 * scene.size
    between = scene.within(Rect(box.left, caption.bottom, box.right, box.top))
    free = [
        line
        for line in between
        if line not in scene.prose and box.left - slack < line.left < line.right < box.right + slack
    ]
    rows = _rows(sorted(free, key=lambda line: line.y))
    first = next((row for row in rows if sum(len(line.phrases) for line in row) > 2), None)
    return _region(scene, around([box, *first])) if first else region
