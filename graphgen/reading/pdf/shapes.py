"""What a page is made of. Units are points, and y grows downwards."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rect:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def shared_width(self, other: "Rect") -> float:
        """Negative by the distance between them, when they share none."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Rect") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def holds(self, other: "Rect", slack: float = 0) -> bool:
        """Whether the middle of `other` is inside."""
        return self.top - slack <= other.y <= self.bottom + slack and self.left - slack <= other.x <= self.right + slack

    def turned(self, quarters: int) -> "Rect":
        """Where this lies once the sheet is turned clockwise."""
        box = self
        for _ in range(quarters % 4):
            box = Rect(-box.bottom, box.left, -box.top, box.right)
        return box


def around(boxes: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*((b.left, b.top, b.right, b.bottom) for b in boxes), strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    left: float
    right: float
    bold: bool
    fixed: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Phrase(Rect):
    """Words with no more than an ordinary space between them: a table's cell, or most of a line of prose."""

    words: tuple[Word, ...]
    text: str
    baseline: float
    size: float
    order: int
    """Its place in the order of drawing, which typesetters keep close to the order of reading."""
    upright: bool = True


@dataclass(frozen=True, slots=True, eq=False)
class TextLine(Rect):
    """Phrases drawn one after another along one baseline."""

    phrases: tuple[Phrase, ...]
    text: str
    baseline: float
    size: float
    gap: float
    """The widest space between two phrases, in ems."""

    @property
    def order(self) -> int:
        return self.phrases[0].order

    @property
    def upright(self) -> bool:
        return self.phrases[0].upright

    @property
    def words(self) -> list[Word]:
        return [word for phrase in self.phrases for word in phrase.words]


@dataclass(frozen=True)
class Page:
    number: int
    box: Rect
    lines: tuple[TextLine, ...]
    rules: tuple[Rect, ...] = ()
    """Horizontal strokes, from the top down."""
    bars: tuple[Rect, ...] = ()
    """Vertical strokes."""
    pictures: tuple[Rect, ...] = ()
    """Images, curves and slanted strokes."""
