"""Sorts shapes into the marks that plots are made of: lines, markers, rectangles and the stems of error bars."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from graphgen.reading.figures.drawing import Colour, Paint, Shape, Vertex, box_of, is_rectangle, same_colour
from graphgen.reading.pdf.shapes import Rect, around

Outline = frozenset[tuple[int, int]]
"""Where a marker's vertices lie on a grid of three by three, which tells a square from a diamond at any size."""

ROUND: Outline = frozenset()


class Symbol(NamedTuple):
    colour: Colour | None
    outline: Outline
    hollow: bool


@dataclass(frozen=True, slots=True, eq=False)
class Marker:
    centre: Vertex
    symbol: Symbol
    shape: Shape


@dataclass(frozen=True)
class Marks:
    lines: list[Shape] = field(default_factory=list)
    markers: list[Marker] = field(default_factory=list)
    rectangles: list[Shape] = field(default_factory=list)
    stems: list[Shape] = field(default_factory=list)
    """Single upright strokes."""
    rules: list[Shape] = field(default_factory=list)
    """Single level strokes."""
    polygons: list[Shape] = field(default_factory=list)
    """Other closed shapes, such as bands."""


def marks_of(shapes: Sequence[Shape], largest: float) -> Marks:
    """`largest` is the size that a marker may have. A small square counts both as a marker and as a rectangle."""
    marks = Marks()
    for shape in _overlaid([piece for whole in shapes for piece in _pieces(whole, largest)], largest):
        box, first = shape.box, shape.parts[0]
        closed = bool(shape.paint.fill) or (len(first) > 3 and _near(first[0], first[-1]))
        if closed and len(shape.parts) == 1 and not shape.curved and is_rectangle(first):
            marks.rectangles.append(shape)
        crossed = len(shape.parts) > 1 and all(
            _near(_middle(box_of(part)), _middle(box), 0.3 * box.width) for part in shape.parts
        )
        if _is_compact(box, largest) and (closed or crossed or shape.curved):
            marks.markers.append(_marker(shape))
        elif not closed and marks.lines and (longer := _extended(marks.lines[-1], shape)):
            marks.lines[-1] = longer
        elif (
            shape.paint.stroke
            and len(shape.parts) == 1
            and (box.width < 0.02 or (box.height < 0.02 and len(first) < 4))
        ):
            (marks.rules if box.width > box.height else marks.stems).append(shape)
        elif shape.paint.stroke and not closed:
            marks.lines.append(shape)
        elif not is_rectangle(first):
            marks.polygons.append(shape)
    return marks


def _is_compact(box: Rect, largest: float) -> bool:
    return 0 < max(box.width, box.height) <= min(largest, 1.8 * min(box.width, box.height))


def _pieces(shape: Shape, largest: float) -> Iterator[Shape]:
    """One path may hold all the bars, markers or error bars of a series. The parts of a broken line stay together."""
    if not shape.paint.stroke and not shape.curved and all(len(part) == 2 for part in shape.parts):
        return  # A fill of no area.
    if len(shape.parts) == 1 or _is_compact(shape.box, largest):
        yield shape
        return
    line = []
    for part in shape.parts:
        box = box_of(part)
        straight = len(part) == 2 and min(box.width, box.height) < 0.02
        if (
            straight
            or shape.paint.fill
            or _near(part[0], part[-1])
            or (len(part) == 2 and _is_compact(box, largest / 2))
        ):
            yield replace(shape, parts=(part,), box=box)
        else:
            line.append(part)
    if line:
        yield replace(shape, parts=tuple(line), box=box_of([vertex for part in line for vertex in part]))


def _overlaid(shapes: Sequence[Shape], largest: float) -> list[Shape]:
    """A fill and its outline may be drawn one after the other, and so may the strokes of a cross."""
    kept: list[Shape] = []
    for shape in shapes:
        last = kept[-1] if kept else None
        if last and _near(_middle(last.box), _middle(shape.box), 0.08):
            alike = abs(last.box.width - shape.box.width) + abs(last.box.height - shape.box.height) < 0.15
            if alike and last.paint.fill and abs(len(last.parts[0]) - len(shape.parts[0])) < 2:
                stroke = shape.paint.stroke or last.paint.stroke
                if not shape.paint.fill or (
                    len(shape.parts[0]) > 2 and max(shape.box.width, shape.box.height) > largest
                ):
                    kept[-1] = replace(last, paint=last.paint._replace(stroke=stroke))
                    continue
            box = around((last.box, shape.box))
            strokes = len(shape.parts[0]) == 2 == len(last.parts[-1]) and same_colour(
                last.paint.stroke, shape.paint.stroke
            )
            if strokes and max(box.width, box.height) <= min(largest, 1.5 * min(box.width, box.height)):
                kept[-1] = replace(last, parts=last.parts + shape.parts, box=box)
                continue
        kept.append(shape)
    return kept


def _marker(shape: Shape) -> Marker:
    box, centre = shape.box, _middle(shape.box)
    vertices = list({(round(x, 2), round(y, 2)): (x, y) for part in shape.parts for x, y in part}.values())
    # A regular triangle, pentagon or star is centred on the mean of its vertices, and is wider than it is high.
    if not shape.curved and len(vertices) in (3, 5, 10) and abs(box.width - box.height) > 0.03 * box.width:
        centre = fmean(x for x, _ in vertices), fmean(y for _, y in vertices)
    outline = frozenset((_third((x - box.x) / box.width), _third((y - box.y) / box.height)) for x, y in vertices)
    hollow = shape.paint.colour != shape.paint.fill
    return Marker(
        centre, Symbol(shape.paint.colour, ROUND if shape.curved or len(vertices) > 14 else outline, hollow), shape
    )


def _third(share: float) -> int:
    return (share > 0.22) - (share < -0.22)


def _extended(line: Shape, piece: Shape) -> Shape | None:
    """Some tools draw a line a piece at a time, and MATLAB starts with the last."""
    if line.paint != piece.paint or piece.order - line.order > 1 or len(line.parts[-1]) > 4000:
        return None
    if piece.box.width < 0.02 and abs(line.parts[-1][-1][0] - line.parts[-1][-2][0]) > 2:
        return None  # The error bar of its last point.
    for first, second in ((line.parts, piece.parts), (piece.parts, line.parts)):
        if _near(first[-1][-1], second[0][0]):
            parts = (*first[:-1], first[-1] + second[0][1:], *second[1:])
            return replace(piece, parts=parts, box=around((line.box, piece.box)))
    return None


def same_dashes(one: Paint, other: Paint) -> bool:
    """Dashes grow with the width of a line, which a legend may draw thicker."""
    if len(one.dash) != len(other.dash):
        return False
    pairs = list(zip(one.dash, other.dash, strict=True))
    ratios = (1, one.width / other.width if other.width else 1)
    return any(all(abs(a - b * ratio) <= 0.02 + 0.05 * a for a, b in pairs) for ratio in ratios)


def _middle(box: Rect) -> Vertex:
    return box.x, box.y


def _near(one: Vertex, other: Vertex, slack: float = 0.02) -> bool:
    return abs(one[0] - other[0]) <= slack and abs(one[1] - other[1]) <= slack
