"""What a vector figure is made of. Units are points, and y grows downwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from graphgen.reading.pdf.shapes import Rect

MOST_SEGMENTS = 250_000
MOST_SHAPES = 12_000
"""Of one page or file. What would pass either limit is left unread."""

Vertex = tuple[float, float]
Colour = tuple[int, int, int]


class Paint(NamedTuple):
    stroke: Colour | None = None
    fill: Colour | None = None
    width: float = 0
    dash: tuple[float, ...] = ()
    opacity: float = 1

    @property
    def colour(self) -> Colour | None:
        """The one that tells it from others: a white fill makes a marker hollow."""
        return self.fill if self.fill and (min(self.fill) < 250 or not self.stroke) else self.stroke


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    """One path. Of a curve, only the vertices that lie on it are kept."""

    parts: tuple[tuple[Vertex, ...], ...]
    box: Rect
    paint: Paint
    order: int
    curved: bool = False
    clip: Rect | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Label:
    text: str
    box: Rect
    size: float
    angle: int = 0
    """Anticlockwise, in degrees."""


@dataclass(frozen=True)
class Drawing:
    shapes: tuple[Shape, ...] = ()
    labels: tuple[Label, ...] = ()
    images: tuple[Rect, ...] = ()
    unread: tuple[Rect, ...] = ()
    """Where there was more than the limits allow."""


def box_of(vertices: Sequence[Vertex]) -> Rect:
    xs, ys = zip(*vertices, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def flipped(box: Rect) -> Rect:
    """With x and y exchanged, so that one piece of code serves both axes."""
    return Rect(box.top, box.left, box.bottom, box.right)


def inside(box: Rect, outer: Rect, slack: float = 0) -> bool:
    across = outer.left - slack <= box.left and box.right <= outer.right + slack
    return across and outer.top - slack <= box.top and box.bottom <= outer.bottom + slack


def gap(one: Rect, other: Rect) -> float:
    return max(0, -one.shared_width(other)) + max(0, -one.shared_height(other))


def is_rectangle(part: Sequence[Vertex]) -> bool:
    if not 4 <= len(part) <= 6:
        return False
    box = box_of(part)
    corners = set()
    for (x, y), (next_x, next_y) in zip(part, [*part[1:], part[0]], strict=True):
        if min(x - box.left, box.right - x) > 0.02 or min(y - box.top, box.bottom - y) > 0.02:
            return False
        if min(abs(x - next_x), abs(y - next_y)) > 0.02:
            return False
        corners.add((x > box.x, y > box.y))
    return len(corners) == 4 or min(box.width, box.height) < 0.02


def same_colour(one: Colour | None, other: Colour | None) -> bool:
    if one is None or other is None:
        return one is other
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) <= 3
