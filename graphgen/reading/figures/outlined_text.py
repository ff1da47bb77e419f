"""Reads text that was turned into outlines, as happens when a figure passes through a drawing program.

Glyphs of Matplotlib's own fonts are known by the number and the spread of their vertices. Other fonts stay unread.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from graphgen.reading.figures.drawing import Drawing, Shape, Vertex, box_of
from graphgen.reading.figures.pdf_labels import interleaved, labels_of
from graphgen.reading.pdf.glyphs import Glyph
from graphgen.reading.pdf.shapes import Rect, around
from graphgen.reading.pdf.symbols import UNKNOWN

EM = 1000
_LARGEST = 30
_MOST_OUTLINES = 6000

Contours = Sequence[Sequence[Vertex]]


class KnownGlyph(NamedTuple):
    """In thousandths of an em, where y grows upwards. benchmarks/figure_glyphs.py measures them."""

    text: str
    box: Rect
    advance: int
    contours: int
    vertices: int
    spread: tuple[int, ...]


class _Outline(NamedTuple):
    shape: Shape
    box: Rect
    readings: list[Glyph]
    contours: int
    plain: bool
    """Made of rectangles, like a dot, a dash or a bar, so that only its neighbours show it to be text."""


@cache
def known_glyphs() -> list[KnownGlyph]:
    rows = json.loads(Path(__file__).with_name("known_glyphs.json").read_text("utf-8"))
    return [KnownGlyph(row[0], Rect(*row[1:5]), row[5], row[6], row[7], tuple(row[8:])) for row in rows]


@cache
def _by_counts() -> dict[tuple[int, int], list[KnownGlyph]]:
    index = defaultdict(list)
    for glyph in known_glyphs():
        index[glyph.contours, glyph.vertices].append(glyph)
    return dict(index)


def corners_of(contours: Contours) -> list[Vertex]:
    """The vertices, without those that only close a contour."""
    box = box_of([vertex for part in contours for vertex in part])
    slack = (box.width + box.height) / 1500
    pairs = ((v, part[at - 1]) for part in contours for at, v in enumerate(part))
    return [v for v, before in pairs if abs(v[0] - before[0]) + abs(v[1] - before[1]) > slack]


def spread_of(vertices: Sequence[Vertex], box: Rect) -> tuple[int, ...]:
    """The means, deviations and covariance of the vertices, in thousandths of their box."""
    xs, ys = [(x - box.x) / box.width for x, _ in vertices], [(y - box.y) / box.height for _, y in vertices]
    moments = [sum(xs), sum(ys), sum(x * x for x in xs), sum(y * y for y in ys), sum(map(float.__mul__, xs, ys))]
    x, y, xx, yy, xy = (moment / len(xs) for moment in moments)
    return tuple(round(1000 * each) for each in (x, y, sqrt(xx), sqrt(yy), 2 * xy))


def with_outlined_text(drawing: Drawing) -> Drawing:
    inked = [own for own in drawing.shapes if own.paint.fill and not own.paint.stroke and _may_be_text(own)]
    glyphs, used = list[Glyph](), set[Shape]()
    for angle in (0, 90):
        outlines = [outline for own in inked[:_MOST_OUTLINES] if own not in used for outline in _outlines(own, angle)]
        for outline, glyph in zip(outlines, _settled(outlines), strict=True):
            if glyph:
                glyphs.append(glyph)
                used.add(outline.shape)
    if len(glyphs) < 6:
        return drawing
    signs = [glyph for glyph in glyphs if not glyph.text.isascii()]
    glyphs = interleaved([glyph for glyph in glyphs if glyph.text.isascii()], signs)
    shapes = tuple(shape for shape in drawing.shapes if shape not in used)
    return replace(drawing, shapes=shapes, labels=drawing.labels + labels_of(glyphs, 0))


def _may_be_text(shape: Shape) -> bool:
    thin = min(shape.box.width, shape.box.height) < _LARGEST
    return thin and len(shape.parts) < 200 and all(len(part) < 120 for part in shape.parts)


def _outlines(shape: Shape, angle: int) -> Iterator[_Outline]:
    """One path may hold a whole word. Coordinates are turned to run along the text, with y upwards."""
    groups: list[tuple[Rect, list[list[Vertex]]]] = []
    for part in (part for part in shape.parts if len(part) > 2):
        turned = [(-y, -x) if angle else (x, -y) for x, y in part]
        box = box_of(turned)
        if groups and box.shared_width(groups[-1][0]) > 0.6 * min(box.width, groups[-1][0].width):
            groups[-1] = around((box, groups[-1][0])), [*groups[-1][1], turned]
        else:
            groups.append((box, [turned]))
    for box, contours in groups:
        if 0 < min(box.width, box.height) <= max(box.width, box.height) < _LARGEST:
            vertices = corners_of(contours)
            plain = len(vertices) <= 4 * len(contours) + 1
            readings = [] if plain else _readings(vertices, box, len(contours), angle)
            yield _Outline(shape, box, readings, len(contours), plain)


def _readings(vertices: Sequence[Vertex], box: Rect, contours: int, angle: int) -> list[Glyph]:
    found = []
    alike = [
        known
        for known in _by_counts().get((contours, len(vertices)), ())
        if abs(box.width * known.box.height / (box.height * known.box.width) - 1) < 0.06
    ]
    spread = spread_of(vertices, box) if alike else ()
    for known in alike:
        if (error := max(abs(a - b) for a, b in zip(spread, known.spread, strict=True))) <= 12:
            unit = (box.width + box.height) / (known.box.width + known.box.height)
            left, baseline = box.left - unit * known.box.left, unit * known.box.top - box.top
            found.append((error, Glyph(known.text, left, left + unit * known.advance, baseline, EM * unit, angle)))
    return [glyph for _, glyph in sorted(found)]


def _settled(outlines: Sequence[_Outline]) -> list[Glyph | None]:
    """Letters and digits speak for themselves. The rest is read by its neighbour, on either side."""
    glyphs = [own.readings[0] if own.readings and _stands_alone(own.readings[0].text) else None for own in outlines]
    for step, order in ((-1, range(1, len(outlines))), (1, range(len(outlines) - 2, -1, -1))):
        for at in order:
            neighbour = glyphs[at + step]
            if not glyphs[at] and neighbour and outlines[at].shape.paint == outlines[at + step].shape.paint:
                glyphs[at] = _beside(outlines[at], neighbour, unknown=step < 0)
    return [glyph._replace(size=round(glyph.size, 1)) if glyph else None for glyph in glyphs]


def _stands_alone(text: str) -> bool:
    """A dot, a cross or a wedge may be a marker."""
    return text in "()%" or (text.isalnum() and text not in "xXvVTL")


def _beside(outline: _Outline, neighbour: Glyph, *, unknown: bool) -> Glyph | None:
    box, size = outline.box, neighbour.size
    gap = max(box.left - neighbour.right, neighbour.left - box.right) / size
    if not -0.2 < gap < 0.6:
        return None
    for glyph in outline.readings:
        if abs(glyph.size / size - 1) < 0.1 and abs(glyph.baseline - neighbour.baseline) < 0.08 * size:
            return glyph._replace(size=size)
    if outline.plain:
        return _plain_glyph(outline, neighbour)
    level = -0.3 < (box.y + neighbour.baseline) / size < 0.9 and box.height < 1.2 * size
    if unknown and level and -0.1 < gap < 0.25:
        return neighbour._replace(text=UNKNOWN, left=box.left, right=box.right + 0.05 * size)
    return None


def _plain_glyph(outline: _Outline, neighbour: Glyph) -> Glyph | None:
    """By its width and its heights over the baseline, in the neighbour's size."""
    box, unit = outline.box, neighbour.size / EM
    width, low, high = box.width / unit, (box.top + neighbour.baseline) / unit, (box.bottom + neighbour.baseline) / unit
    errors = [
        (max(abs(width - known.box.width), abs(low - known.box.top), abs(high - known.box.bottom)), known)
        for count in (4 * outline.contours, 4 * outline.contours + 1)
        for known in _by_counts().get((outline.contours, count), ())
    ]
    error, known = min(errors, key=lambda each: each[0], default=(EM, None))
    if known and error < 50:
        left = box.left - unit * known.box.left
        return neighbour._replace(text=known.text, left=left, right=left + unit * known.advance)
    # A lost minus sign would turn an axis over.
    is_minus = 400 < width < 800 and 150 < low < high < 450 and neighbour.text.isdecimal()
    return neighbour._replace(text="−", left=box.left, right=box.right + 100 * unit) if is_minus else None
