"""Gathers a panel's lines and markers into series, still in the drawing's own coordinates."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from graphgen.reading.figures.drawing import Shape, Vertex, same_colour
from graphgen.reading.figures.legends import Look
from graphgen.reading.figures.marks import Marker, Marks, Symbol
from graphgen.reading.figures.plot import MOST_VERTICES
from graphgen.reading.pdf.shapes import Rect


@dataclass(frozen=True)
class PlotTrace:
    look: Look
    order: int
    parts: tuple[tuple[Vertex, ...], ...] = ()
    """Its line, if it has one."""
    marked: tuple[Vertex, ...] = ()

    @property
    def vertices(self) -> list[Vertex]:
        return list(dict.fromkeys(vertex for part in self.parts for vertex in part)) or list(self.marked)

    @property
    def is_level(self) -> bool:
        heights = [y for part in self.parts for _, y in part]
        return bool(heights) and not self.marked and max(heights) - min(heights) < 0.02


def traces_of(marks: Marks, area: Rect, ticks: Sequence[float], samples: Sequence[Look]) -> list[PlotTrace]:
    """`ticks` are the heights of the y axis's ticks, and `samples` the looks that the legend shows."""
    groups: dict[Symbol, list[Marker]] = defaultdict(list)
    for marker in marks.markers:
        groups[marker.symbol].append(marker)
    for group in groups.values():
        group.sort(key=_across)
    traces, used = [], set[Marker]()
    for line in sorted((*marks.lines, *_level_lines(marks.rules, area, ticks, samples)), key=lambda own: own.order):
        trace = PlotTrace(Look(line.paint), line.order, line.parts)
        markers = _markers_on(line, trace.vertices, groups, used)
        used.update(markers)
        if markers:
            trace = replace(trace, look=Look(line.paint, markers[0].symbol), marked=tuple(m.centre for m in markers))
        traces.append(trace)
    for symbol, group in groups.items():
        if free := [marker for marker in group if marker not in used]:
            centres = tuple(dict.fromkeys(marker.centre for marker in free))
            trace = PlotTrace(Look(symbol=symbol), min(marker.shape.order for marker in free), marked=centres)
            traces = _with_scatter(traces, trace)
    return sorted(traces, key=lambda trace: trace.order)


def _with_scatter(traces: list[PlotTrace], scatter: PlotTrace) -> list[PlotTrace]:
    """R breaks a line at each marker, so the pieces between a series' markers are no series of their own."""
    xs = [x for x, _ in scatter.marked]

    def joins(trace: PlotTrace) -> bool:
        if trace.marked or not same_colour(trace.look.colour, scatter.look.colour):
            return False
        return all(len(part) == 2 and _spans_a_gap(part, scatter.marked, xs) for part in trace.parts)

    pieces = [trace for trace in traces if joins(trace)]
    if not pieces:
        return [*traces, scatter]
    joined = replace(scatter, look=replace(scatter.look, line=pieces[0].look.line), parts=(scatter.marked,))
    return [*(trace for trace in traces if trace not in pieces), joined]


def _spans_a_gap(part: Sequence[Vertex], centres: Sequence[Vertex], xs: Sequence[float]) -> bool:
    at = bisect_left(xs, part[0][0])
    return (
        0 < at < len(xs)
        and part[1][0] < xs[at]
        and all(abs(_height(centres[at - 1], centres[at], x) - y) < 1 for x, y in part)
    )


def _level_lines(
    rules: Sequence[Shape], area: Rect, ticks: Sequence[float], samples: Sequence[Look]
) -> Iterator[Shape]:
    """Baselines and constant series, as opposed to the grid, the frame and the caps of error bars."""
    long = [
        rule for rule in rules if rule.box.width > 0.4 * area.width and area.top + 0.6 < rule.box.y < area.bottom - 0.6
    ]
    counts = Counter(rule.paint for rule in long)
    for rule in long:
        colour = rule.paint.stroke or (0, 0, 0)
        grey = max(colour) - min(colour) < 24
        on_tick = any(abs(rule.box.y - tick) < 0.15 for tick in ticks)
        faint = min(colour) > 150 or rule.paint.opacity < 0.5
        listed = any(sample.line == rule.paint for sample in samples) and counts[rule.paint] == 1
        if listed or (counts[rule.paint] < 3 and not (grey and (on_tick or faint))):
            yield rule


def _markers_on(
    line: Shape, vertices: Sequence[Vertex], groups: dict[Symbol, list[Marker]], used: set[Marker]
) -> list[Marker]:
    """The markers of one kind that sit on the line. Lines may cross at a vertex, so colour and order settle it."""
    ordered, best = sorted(vertices), (0.0, list[Marker]())
    for symbol, group in groups.items():
        own = same_colour(symbol.colour, line.paint.stroke)
        hits: dict[Vertex, Marker] = {}
        for marker in group if own or len(group) <= 4 * len(ordered) else ():
            if marker not in used and (
                place := _place_on(ordered, marker, between=own and len(ordered) > MOST_VERTICES)
            ):
                rival = hits.get(place)
                if not rival or _lateness(marker, line) < _lateness(rival, line):
                    hits[place] = marker
        enough = len(hits) >= min(len(ordered), 2 if own else max(3, 0.8 * len(ordered))) and (
            2 * len(hits) >= min(len(ordered), len(group))
        )
        if (
            enough
            and (score := len(hits) * (2 if own else 1) - 1e-6 * min(_lateness(m, line) for m in hits.values()))
            > best[0]
        ):
            best = score, list(hits.values())
    return best[1]


def _lateness(marker: Marker, line: Shape) -> float:
    return (marker.shape.order - line.order) % 100_000


def _place_on(vertices: Sequence[Vertex], marker: Marker, *, between: bool) -> Vertex | None:
    (x, y), slack = marker.centre, 0.1 + 0.2 * marker.shape.box.height
    start, end = bisect_left(vertices, (x - slack, y)), bisect_right(vertices, (x + slack, y))
    near = [vertex for vertex in vertices[start : min(end, start + 200)] if abs(vertex[1] - y) < slack]
    if near:
        return min(near, key=lambda vertex: abs(vertex[0] - x) + abs(vertex[1] - y))
    on_line = (
        between and 0 < start < len(vertices) and abs(_height(vertices[start - 1], vertices[start], x) - y) < slack
    )
    return marker.centre if on_line else None


def is_dense(trace: PlotTrace, ticks: Sequence[float], area: Rect) -> bool:
    """Tools drop the vertices at which a dense curve does not bend, and the few that are left are unevenly spaced."""
    xs = [x for x, _ in trace.vertices] if trace.parts else []
    if len(xs) > MOST_VERTICES or len(xs) < 3 or len(trace.marked) >= len(xs) - 2:
        return len(xs) > MOST_VERTICES
    steps = [abs(after - before) for before, after in pairwise(xs)]
    inner = steps[1:-1] or steps  # The edge of the plot may cut the ends short.
    regular = max(inner) - min(inner) < 0.25 or all(any(abs(x - tick) < 0.1 for tick in ticks) for x in xs)
    return not regular and (
        len(xs) > 14 or len(trace.parts) > 1 or (min(steps) < 0.006 * area.width and is_function(trace))
    )


def is_function(trace: PlotTrace) -> bool:
    """Whether each x has one value. A contour or a trajectory turns back."""
    steps = [after[0] - before[0] for part in trace.parts for before, after in pairwise(part)]
    return all(step > -0.02 for step in steps) or all(step < 0.02 for step in steps)


def sampled(trace: PlotTrace, ticks: Sequence[float], area: Rect) -> list[Vertex]:
    """A curve's heights at the ticks, and its end. A curve that stops just short of a tick ends at that tick."""
    parts = [part if part[0][0] <= part[-1][0] else part[::-1] for part in trace.parts]
    found: dict[float, Vertex] = {}
    for part in parts:
        for tick in ticks:
            if part[0][0] - 0.05 <= tick <= part[-1][0] + 0.05:
                at = min(max(bisect_left(part, tick, key=lambda vertex: vertex[0]), 1), len(part) - 1)
                found[tick] = tick, _height(part[at - 1], part[at], tick)
    end = max((part[-1] for part in parts), key=lambda vertex: vertex[0])
    last = min(ticks, key=lambda tick: abs(tick - end[0]), default=None)
    if last is not None and abs(last - end[0]) < 0.003 * area.width:
        found[last] = last, end[1]
    elif not trace.is_level:
        found[end[0]] = end
    return sorted(found.values())


def _height(one: Vertex, other: Vertex, x: float) -> float:
    share = (x - one[0]) / (other[0] - one[0]) if other[0] != one[0] else 1
    return one[1] + min(max(share, 0), 1) * (other[1] - one[1])


def error_bar(vertex: Vertex, stems: Sequence[Shape], look: Look) -> tuple[float, float] | None:
    """The top and bottom of the stem through a point. `stems` are sorted by x, and may come in two halves."""
    x, y = vertex
    through = [
        stem
        for stem in stems[bisect_left(stems, x - 0.15, key=_stem_x) : bisect_right(stems, x + 0.15, key=_stem_x)]
        if stem.box.top - 0.05 <= y <= stem.box.bottom + 0.05
    ]
    own = [stem for stem in through if same_colour(stem.paint.stroke, look.colour)]
    neutral = [
        stem
        for stem in through
        if stem.paint.stroke and max(stem.paint.stroke) - min(stem.paint.stroke) < 24 and max(stem.paint.stroke) < 140
    ]
    if not (through := own or neutral):
        return None
    halves = [stem for stem in through if min(abs(stem.box.top - y), abs(stem.box.bottom - y)) < 0.05]
    chosen = halves if len(halves) == 2 else [min(through, key=lambda stem: abs(stem.box.y - y))]
    return min(stem.box.top for stem in chosen), max(stem.box.bottom for stem in chosen)


def _stem_x(stem: Shape) -> float:
    return stem.box.x


def _across(marker: Marker) -> float:
    return marker.centre[0]
