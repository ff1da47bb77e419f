"""Finds a drawing's level and upright strokes, and the rectangles that may be the areas of plots."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from graphgen.reading.figures.drawing import Drawing, Paint, Shape, box_of, is_rectangle
from graphgen.reading.pdf.shapes import Rect

_SMALLEST = 14
_MOST_FRAMES = 2000


class Stroke(NamedTuple):
    """A straight piece that is parallel to an axis: it lies at `at`, and runs from `start` to `end`."""

    at: float
    start: float
    end: float
    paint: Paint
    order: int


def strokes_in(shapes: Sequence[Shape]) -> tuple[list[Stroke], list[Stroke]]:
    """The level ones and the upright ones, each sorted."""
    level, upright = [], []
    for shape in shapes:
        for part in () if shape.curved else shape.parts:
            if len(part) > 6:
                continue
            if not shape.paint.stroke:
                box = box_of(part)
                if min(box.width, box.height) > 1.2 or not is_rectangle(part):
                    continue
                wide = box.width > box.height
                part = ((box.left, box.y), (box.right, box.y)) if wide else ((box.x, box.top), (box.x, box.bottom))
            for (x, y), (next_x, next_y) in pairwise(part):
                if abs(y - next_y) < 0.02 < abs(x - next_x):
                    level.append(Stroke(y, min(x, next_x), max(x, next_x), shape.paint, shape.order))
                elif abs(x - next_x) < 0.02 < abs(y - next_y):
                    upright.append(Stroke(x, min(y, next_y), max(y, next_y), shape.paint, shape.order))
    return sorted(level, key=_at), sorted(upright, key=_at)


def between(strokes: Sequence[Stroke], low: float, high: float) -> Sequence[Stroke]:
    return strokes[bisect_left(strokes, low, key=_at) : bisect_right(strokes, high, key=_at)]


def frames_in(drawing: Drawing, level: Sequence[Stroke], upright: Sequence[Stroke]) -> list[Rect]:
    """Backgrounds, borders, clipping boxes, and pairs of axis lines that meet at the bottom left."""
    boxes = [
        shape.box
        for shape in drawing.shapes
        if len(shape.parts) == 1 and not shape.curved and shape.box.width > _SMALLEST and is_rectangle(shape.parts[0])
    ]
    clips = [shape.clip for shape in drawing.shapes if shape.clip]
    frames: dict[tuple[int, ...], Rect] = {}
    for box in (*clips, *boxes, *_corners(level, upright)):
        if min(box.width, box.height) > _SMALLEST and len(frames) < _MOST_FRAMES:
            frames.setdefault(tuple(round(edge * 2) for edge in (box.left, box.top, box.right, box.bottom)), box)
    return list(frames.values())


def _corners(level: Sequence[Stroke], upright: Sequence[Stroke]) -> Iterator[Rect]:
    long = [stroke for stroke in level if stroke.end - stroke.start > _SMALLEST]
    for side in upright:
        for floor in between(long, side.end - 1, side.end + 1)[:50] if side.end - side.start > _SMALLEST else ():
            if abs(floor.start - side.at) < 1:
                yield Rect(side.at, side.start, floor.end, floor.at)


def _at(stroke: Stroke) -> float:
    return stroke.at
