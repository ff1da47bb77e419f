"""Gathers a panel's rectangles into series of bars: plain, grouped or stacked."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from graphgen.reading.figures.drawing import Paint, Shape
from graphgen.reading.figures.scales import AxisScale
from graphgen.reading.pdf.shapes import Rect

MOST_BARS = 400


@dataclass(frozen=True)
class Bar:
    shape: Shape
    end: float
    """The height that shows its value."""
    foot: float | None = None
    """Where it starts, if it stands on another bar."""


def bars_of(rectangles: Sequence[Shape], area: Rect, scale: AxisScale) -> list[Bar]:
    """The rectangles that stand on one base line, or on each other."""
    boxes = [own for own in rectangles if own.box.width < 0.7 * area.width and own.box.width > 0.1]
    boxes = [own for own in boxes if own.box.height < area.height - 0.5 or own.box.top > area.top + 0.5]
    places = {(round(edge, 1), round(own.box.x)) for own in boxes for edge in (own.box.top, own.box.bottom)}
    edges = Counter(edge for edge, _ in places)
    if not edges or len(boxes) > MOST_BARS:
        return []
    base = max(edges, key=lambda edge: (edges[edge], -abs(scale.value(edge))))
    bars = [
        Bar(own, own.box.top if abs(own.box.bottom - base) < 0.11 else own.box.bottom)
        for own in boxes
        if min(abs(own.box.top - base), abs(own.box.bottom - base)) < 0.11
    ]
    # Square markers along a level line also share an edge.
    if len({round(bar.shape.box.x) for bar in bars}) < 2 or all(
        abs(bar.shape.box.width - bar.shape.box.height) < 0.1 for bar in bars
    ):
        return []
    rest = [own for own in boxes if all(own is not bar.shape for bar in bars)]
    for bar in bars:  # It grows as it goes, a layer at a time.
        for own in [own for own in rest if _stands_on(own.box, bar)]:
            rest.remove(own)
            bars.append(Bar(own, own.box.top if bar.end < base else own.box.bottom, bar.end))
    return bars


def _stands_on(box: Rect, bar: Bar) -> bool:
    below = bar.shape.box
    aligned = abs(box.left - below.left) + abs(box.right - below.right) < 0.1
    return aligned and abs((box.bottom if bar.end <= below.y else box.top) - bar.end) < 0.06


def groups_of(bars: Sequence[Bar], ticks: Sequence[float]) -> list[int] | None:
    """The tick under which each bar stands, or None if the bars are not set about the ticks, as in a histogram."""
    nearest = [min(range(len(ticks)), key=lambda at: abs(ticks[at] - bar.shape.box.x)) for bar in bars]
    spans = defaultdict[int, list[float]](list)
    for at, bar in zip(nearest, bars, strict=True):
        spans[at] += (bar.shape.box.left, bar.shape.box.right)
    step = min((abs(after - before) for before, after in pairwise(ticks)), default=0)
    width = bars[0].shape.box.width
    centred = [abs((min(edges) + max(edges)) / 2 - ticks[at]) <= 0.55 * width for at, edges in spans.items()]
    apart = all(max(edges) - min(edges) < 0.97 * step for edges in spans.values())
    repeats = Counter((at, bar.shape.paint) for at, bar in zip(nearest, bars, strict=True))
    alone = max(repeats.values()) == 1 or (apart and len(set(repeats.values())) == 1)
    return nearest if alone and 2 * sum(centred) >= len(centred) else None


def bar_series(bars: Sequence[Bar], groups: Sequence[int] | None) -> list[tuple[Paint, list[int]]]:
    """The indices of the bars of each series. Hatching cannot be seen, so like bars of one group go by their places."""
    series, seen = defaultdict(list), Counter[object]()
    for at in sorted(range(len(bars)), key=lambda at: bars[at].shape.box.x):
        look = bars[at].shape.paint.colour, bars[at].shape.paint.opacity
        key = (groups[at] if groups else at, look)
        series[look, seen[key]].append(at)
        seen[key] += 1
    found = [(bars[members[0]].shape.paint, members) for members in series.values()]
    return sorted(found, key=lambda each: min(bars[at].shape.order for at in each[1]))
