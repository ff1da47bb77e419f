"""Writes each built-up fraction on one line, as `a/(b + c)`."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from graphgen.reading.pdf.glyphs import AXIS, Glyph
from graphgen.reading.pdf.phrases import lines_of
from graphgen.reading.pdf.shapes import Rect

_DEEPEST = 3
_WIDEST = 330
_LONGEST = 200


def flattened(glyphs: list[Glyph], rules: Sequence[Rect]) -> list[Glyph]:
    bars = sorted(rules, key=lambda rule: rule.y)
    for _ in range(_DEEPEST if bars else 0):
        steps = (at for at in range(1, len(glyphs)) if glyphs[at].baseline > glyphs[at - 1].baseline + 2)
        found = [fraction for at in steps if (fraction := _fraction_at(glyphs, at, bars))]
        inner = _innermost(found)
        for start, middle, end, bar in sorted(inner, key=lambda fraction: -fraction[0]):
            glyphs[start:end] = [_glyph(glyphs, start, middle, end, bar)]
        if len(inner) == len(found):
            break
    return glyphs


def _fraction_at(glyphs: Sequence[Glyph], at: int, bars: Sequence[Rect]) -> tuple[int, int, int, Rect] | None:
    """A denominator is drawn straight after its numerator, and the longer of them is as long as the bar."""
    last, first = glyphs[at - 1], glyphs[at]
    if last.angle or first.left > last.right or first.baseline - last.baseline > 2.6 * max(first.size, last.size):
        return None
    low, high = (bisect_left(bars, glyph.baseline, key=lambda bar: bar.y) for glyph in (last, first))
    if first.text.startswith(("Tab", "TAB", "Fig", "FIG", "Algorithm")):
        return None  # A caption under a running head and its rule.
    for bar in (bar for bar in bars[low : min(high, low + 30)] if bar.width < _WIDEST):
        start = end = at
        while start > max(at - _LONGEST, 0) and _is_within(glyphs[start - 1], bar, -1):
            start -= 1
        while end < min(at + _LONGEST, len(glyphs)) and _is_within(glyphs[end], bar, 1):
            end += 1
        if start < at < end:
            left, right = min(g.left for g in glyphs[start:end]), max(g.right for g in glyphs[start:end])
            if (
                bar.width - (right - left) < 3
                and _is_operand(glyphs[start:at], bar)
                and _is_operand(glyphs[at:end], bar)
            ):
                return start, at, end, bar
    return None


def _is_operand(glyphs: Sequence[Glyph], bar: Rect) -> bool:
    """Unlike a caption over a table's rule, or an underlined label, it is centred, unbroken and clear of the bar."""
    size = max(glyph.size for glyph in glyphs)
    centred = abs(min(glyph.left for glyph in glyphs) + max(glyph.right for glyph in glyphs) - 2 * bar.x) < 4
    unbroken = all(after.left - before.right < 0.7 * size or before.hangs for before, after in pairwise(glyphs))
    return centred and unbroken and max(abs(glyph.baseline - bar.y) for glyph in glyphs) > 0.17 * size


def _is_within(glyph: Glyph, bar: Rect, side: int) -> bool:
    near = 0 < side * (glyph.baseline - bar.y) < 22
    return near and not glyph.angle and bar.left - 0.6 < glyph.left and glyph.right < bar.right + 1.2


def _innermost(found: list[tuple[int, int, int, Rect]]) -> list[tuple[int, int, int, Rect]]:
    used: set[int] = set()
    inner = []
    for fraction in sorted(found, key=lambda fraction: fraction[2] - fraction[0]):
        if used.isdisjoint(places := range(fraction[0], fraction[2])):
            used.update(places)
            inner.append(fraction)
    return inner


def _glyph(glyphs: Sequence[Glyph], start: int, middle: int, end: int, bar: Rect) -> Glyph:
    above, below = _operand(glyphs[start:middle]), _operand(glyphs[middle:end])
    size = max(glyph.size for glyph in glyphs[start:end])
    for near in (*glyphs[max(start - 1, 0) : start], *glyphs[end : end + 1]):
        if abs(near.baseline - AXIS * near.size - bar.y) < 1:
            size = max(size, near.size)
    # With an ordinary slash, a cell that holds one half would be read as a one and a two.
    slash = "⁄" if (above + below).isdecimal() else "/"
    before = glyphs[start - 1] if start else None
    after = glyphs[end] if end < len(glyphs) else None
    text = above + slash + below
    if (before and before.text[-1].isalnum() and 0 < bar.left - before.right < size / 2) or (
        after and (after.text[0].isalnum() or after.hangs) and 0 < after.left - bar.right < size / 2
    ):
        text = f"({text})"
    return Glyph(text, bar.left, bar.right, bar.y + AXIS * size, size, 0, spaced=True)


def _operand(glyphs: Sequence[Glyph]) -> str:
    text = " ".join(line.text for line in lines_of(glyphs, 0))
    return text if re.fullmatch(r"[\d.]+|\w(?:[_^]\w+)*", text) else f"({text})"
