"""Refuses the kinds of plot whose rectangles and markers would be mistaken for bars and points."""

from collections import Counter

from graphgen.reading.figures.marks import Marks
from graphgen.reading.figures.plot import UnreadablePlotError
from graphgen.reading.pdf.shapes import Rect

_MOST_TRIED = 100


def check_kind(marks: Marks, area: Rect) -> None:
    boxes = [own.box for own in (*marks.rectangles, *marks.lines) if len(own.parts[0]) in (4, 5, 6)]
    boxes += [own.box for own in marks.polygons if len(own.parts[0]) <= 12 and not own.curved]  # Notched ones.
    boxes = [box for box in boxes if box.width < 0.6 * area.width and abs(box.width - box.height) > 0.1][:_MOST_TRIED]
    whiskers = [(box, _whiskers(box, marks)) for box in boxes]
    if len({round(box.x) for box, count in whiskers if count + _has_median(box, marks) > 1}) > (len(boxes) > 1):
        raise UnreadablePlotError("it is a box plot")
    tiles = Counter((round(own.box.width), round(own.box.height)) for own in marks.rectangles if own.paint.fill)
    most = 0.75 * area.width * area.height
    if any(count > 3 and count * width * height > most for (width, height), count in tiles.items()):
        raise UnreadablePlotError("it is a heat map")


def _whiskers(box: Rect, marks: Marks) -> int:
    stems = [stem.box for stem in marks.stems if abs(stem.box.x - box.x) < 0.3]
    return any(abs(own.bottom - box.top) < 0.3 for own in stems) + any(abs(own.top - box.bottom) < 0.3 for own in stems)


def _has_median(box: Rect, marks: Marks) -> bool:
    across = (own.box for own in marks.rules if abs(own.box.left - box.left) + abs(own.box.right - box.right) < 0.3)
    return any(box.top + 0.1 < own.y < box.bottom - 0.1 for own in across)
