"""Finds the entries of legends, and names each series by the entry that looks like it."""

import colorsys
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from graphgen.reading.figures.drawing import Colour, Label, Paint, Shape, same_colour
from graphgen.reading.figures.marks import ROUND, Symbol, marks_of, same_dashes
from graphgen.reading.pdf.shapes import Rect, around

_HUES = ((15, "red"), (45, "orange"), (70, "yellow"), (165, "green"), (195, "cyan"), (255, "blue"), (295, "purple"))
_OUTLINES = {
    ROUND: "circles",
    frozenset({(-1, -1), (1, -1), (1, 1), (-1, 1)}): "squares",
    frozenset({(0, -1), (1, 1), (-1, 1)}): "triangles",
}


@dataclass(frozen=True)
class Look:
    line: Paint | None = None
    symbol: Symbol | None = None
    patch: Paint | None = None

    @property
    def colour(self) -> Colour | None:
        return (
            self.line.stroke if self.line else self.symbol.colour if self.symbol else self.patch and self.patch.colour
        )


@dataclass(frozen=True, eq=False)
class LegendEntry:
    label: Label
    look: Look
    box: Rect
    """Around its sample."""
    shapes: frozenset[int]
    """The places of the sample's shapes in the order of drawing."""


def entries_in(labels: Sequence[Label], shapes: Sequence[Shape]) -> list[LegendEntry]:
    """Samples stand to the left of their names, or all to the right, as gnuplot has them."""
    size = max((label.size for label in labels), default=0)
    small = sorted((own for own in shapes if own.box.width < 7 * size and own.box.height < 2 * size), key=_level)
    left, right = (_entries(labels, small, side) for side in (True, False))
    return sorted(right if len(right) > len(left) else left, key=lambda entry: min(entry.shapes))


def _entries(labels: Sequence[Label], shapes: Sequence[Shape], left: bool) -> list[LegendEntry]:
    near = {label: entry for label in labels if (entry := _entry(label, shapes, left, 2.3))}
    # Where names are centred or flush with the far side, a short one stands well away from its sample.
    far = []
    lined = {own.label for own in near.values() if any(_is_in_column(own, other) for other in near.values())}
    anchors = sorted(near.values(), key=lambda own: (own.label not in lined, -own.label.box.width))
    for label in (label for label in labels if label not in lined):
        if other := next((own for own in anchors if _is_next(label, own.label)), None):
            column = [own for own in shapes if other.box.left - 1 < own.box.x < other.box.right + 1]
            far += [entry] if (entry := _entry(label, column, left, 8)) and _is_in_column(entry, other) else []
    found = list((near | {entry.label: entry for entry in far}).values())
    return [entry for entry in found if _is_believed(entry, found, left)]


def _is_next(label: Label, other: Label) -> bool:
    like = abs(label.size - other.size) < 0.1 * label.size and label.box.shared_width(other.box) > 0
    return like and 0.5 < abs(label.box.y - other.box.y) / label.size < 8


def _is_in_column(entry: LegendEntry, other: LegendEntry) -> bool:
    return abs(entry.box.x - other.box.x) < 0.3 and _is_next(entry.label, other.label)


def _entry(label: Label, shapes: Sequence[Shape], left: bool, reach: float) -> LegendEntry | None:
    """`reach` is how far from the name its sample may end, in ems."""
    if label.angle or len(label.text) > 70 or label.text[0] in ",.;)":
        return None
    box, size = label.box, label.size

    def distance(shape: Shape) -> float:
        return box.left - shape.box.right if left else shape.box.left - box.right

    level = shapes[
        bisect_left(shapes, box.y - 0.45 * size, key=_level) : bisect_right(shapes, box.y + 0.45 * size, key=_level)
    ]
    near = [
        own
        for own in level
        if -0.1 < distance(own) / size < reach + 4 and own.box.width < 7 * size and own.box.height < 2 * size
    ]
    near = [
        own for own in near if min(own.paint.colour or (255,)) < 232 and own.box.width + own.box.height > 0.1 * size
    ]
    # A legend is drawn over the data, so a stroke beside a name, or else the last shape there, is in its sample.
    beside = [own for own in near if distance(own) < reach * size]
    strokes = [own for own in beside if own.box.height < 0.02 and own.box.width > 1.3 * size and len(own.parts[0]) < 4]
    last = max(strokes or beside, key=lambda own: own.order, default=None)
    if not last:
        return None
    lines = [
        own
        for own in near
        if own.box.height < 0.02 and distance(own) < reach * size and abs(own.box.y - last.box.y) < 0.2 * size
    ]
    span = around(own.box for own in (last, *(own for own in lines if own.box.shared_width(last.box) >= 0)))
    sample = [own for own in near if span.holds(own.box, 0.25 * size) or _is_twin(own, last)]
    sample = [own for own in sample if abs(own.box.y - last.box.y) < 0.2 * size or last.order - own.order < 8]
    marks = marks_of(sorted(sample, key=lambda own: own.order), 1.8 * size)
    flat = [own for own in (*marks.rules, *marks.lines) if own.box.width > 0.6 * size and own.box.height < 0.02]
    line = max(flat, key=lambda own: own.box.width, default=None)
    patch = max(marks.rectangles, key=lambda own: own.box.width, default=None)
    look = Look(
        line.paint if line else None,
        marks.markers[-1].symbol if marks.markers else None,
        patch.paint if patch else None,
    )
    if look == Look():
        return None
    return LegendEntry(label, look, around(own.box for own in sample), frozenset(own.order for own in sample))


def _is_twin(shape: Shape, other: Shape) -> bool:
    """A sample may repeat its marker."""
    return shape.paint == other.paint and abs(shape.order - other.order) < 3 and abs(shape.box.y - other.box.y) < 0.05


def _is_believed(entry: LegendEntry, entries: Sequence[LegendEntry], left: bool) -> bool:
    """A name beside a marker may be a point's own label, so it needs another entry in line with it."""
    wide = entry.box.width > 0.9 * entry.label.size
    if (entry.look.line and (wide or entry.look.symbol)) or (
        left and wide and entry.look.patch and entry.box.width > 1.5 * entry.box.height
    ):
        return True
    return any(
        _is_in_column(entry, other)
        or (abs(other.label.box.bottom - entry.label.box.bottom) < 0.1 and other.label.size == entry.label.size)
        for other in entries
        if other is not entry and (other.look != entry.look or other.look.patch)
    )


def names_of(looks: Sequence[Look], entries: Sequence[LegendEntry]) -> list[str | None]:
    """Each entry names one series. Those that look the same are paired in order, if they are equally many."""
    names: list[str | None] = [None] * len(looks)
    entries = list({(entry.label.text, entry.look): entry for entry in entries}.values())
    scores = {
        (at, entry): score
        for at, look in enumerate(looks)
        for entry in entries
        if (score := _likeness(look, entry.look))
    }
    while scores:
        (first, chosen), best = max(scores.items(), key=lambda item: item[1])
        rivals = [at for (at, entry), score in scores.items() if entry is chosen and score == best]
        tied = [entry for (at, entry), score in scores.items() if at == first and score == best]
        if len(tied) == len(rivals) or (len(tied) == 1 and len(rivals) <= 4):
            for at, entry in zip(rivals, tied * len(rivals), strict=False):
                names[at] = entry.label.text
        scores = {(at, entry): score for (at, entry), score in scores.items() if at not in rivals and entry not in tied}
    return names


def _likeness(series: Look, sample: Look) -> float:
    """0 if the sample cannot stand for the series."""
    if series.patch:
        if sample.patch and same_colour(series.patch.fill, sample.patch.fill):
            return (
                4
                + same_colour(series.patch.stroke, sample.patch.stroke)
                + (series.patch.opacity == sample.patch.opacity)
            )
        return float(same_colour(series.colour, sample.colour) and not sample.line)
    if not same_colour(series.colour, sample.colour) and not (series.symbol and series.symbol == sample.symbol):
        return 0
    score = 2.0 + same_colour(series.colour, sample.colour)
    if series.line and sample.line:
        if bool(series.line.dash) != bool(sample.line.dash):
            score -= 2
        score += 3 * same_dashes(series.line, sample.line) + 0.5 * (series.line.opacity == sample.line.opacity)
        score += 0.25 * (series.line.width == sample.line.width)
    if series.symbol and sample.symbol:
        score += 3 * (series.symbol.outline == sample.symbol.outline) + (series.symbol.hollow == sample.symbol.hollow)
    return score + 0.5 * (bool(series.symbol) == bool(sample.symbol)) + 0.5 * (bool(series.line) == bool(sample.line))


def described(look: Look) -> str:
    """A name for a series that is in no legend, by which a reader can find it in the figure."""
    if look.line:
        kind = "dashed line" if look.line.dash else "line"
    else:
        kind = _OUTLINES.get(look.symbol.outline, "markers") if look.symbol else "bars"
    return f"[{_colour_name(look.colour or (0, 0, 0))} {kind}]"


def _colour_name(colour: Colour) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in colour))
    if saturation < 0.15 or value < 0.15:
        return "black" if value < 0.25 else "grey" if value < 0.95 else "white"
    name = next((name for limit, name in _HUES if hue * 360 < limit), "pink" if hue * 360 < 345 else "red")
    return "brown" if name in ("red", "orange") and value < 0.62 and saturation < 0.7 else name


def _level(shape: Shape) -> float:
    return shape.box.y
