"""Turns the marks of one panel into named series of values."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from graphgen.reading.figures.axes import Axis
from graphgen.reading.figures.bars import Bar, bar_series, bars_of, groups_of
from graphgen.reading.figures.drawing import Shape, Vertex, box_of, flipped
from graphgen.reading.figures.legends import LegendEntry, Look, described, names_of
from graphgen.reading.figures.marks import marks_of
from graphgen.reading.figures.other_kinds import check_kind
from graphgen.reading.figures.plot import CLOUD, MOST_SCATTERED, PlotPoint, PlotSeries, UnreadablePlotError
from graphgen.reading.figures.scales import AxisScale, rounded, tick_value
from graphgen.reading.figures.traces import PlotTrace, error_bar, is_dense, is_function, sampled, traces_of
from graphgen.reading.pdf.shapes import Rect

_MOST_UNNAMED = 10
_MOST_SERIES = 150
_RESOLUTION = 0.2
"""In points. Plotting tools move the vertices of a curve by up to about half of this."""


@dataclass(frozen=True)
class UprightPanel:
    """A panel, laid so that its values run up the page."""

    area: Rect
    x: Axis
    y: Axis
    scale: AxisScale

    def shows(self, vertex: Vertex) -> bool:
        return self.area.holds(Rect(*vertex, *vertex), 0.3)

    def x_at(self, position: float) -> float | str | None:
        at = min(range(len(self.x.positions)), key=lambda at: abs(self.x.positions[at] - position))
        distance = abs(self.x.positions[at] - position)
        if not self.x.scale:
            return self.x_of(at) if distance < 0.3 * self.area.width / len(self.x.positions) else None
        if distance < 0.06 and self.x.marks:
            return self.x_of(at)
        value, step = (
            self.x.scale.value(position),
            self.x.scale.step(position, _RESOLUTION + _doubt(self.x, level=True)),
        )
        # The shortest number that fits, since settings are round: 32, and not 31.98.
        shortest = (float(f"{value:.{digits}g}") for digits in range(1, 17))
        return 0.0 if abs(value) < step / 4 else next((x for x in shortest if abs(x - value) <= step / 4), value)

    def x_of(self, tick: int) -> float | str:
        text, scale = self.x.labels[tick].text, self.x.scale
        value = tick_value(text)
        if value is None:
            return text
        return float(f"{value * scale.factor + scale.offset:.12g}") if scale else value

    def point(
        self, x: float | str, height: float, stem: tuple[float, float] | None, foot: float | None = None
    ) -> PlotPoint:
        step = self.scale.step(height, _RESOLUTION + _doubt(self.y, level=False))
        start = 0 if foot is None else self.scale.value(foot)
        value, precision = rounded(self.scale.value(height) - start, step)
        ends = sorted(rounded(self.scale.value(end) - start, step)[0] for end in stem or ())
        return PlotPoint(x, value, precision, *ends)


def _doubt(axis: Axis, *, level: bool) -> float:
    """Without marks, a tick is placed by the middle of its label, which is not exact."""
    return 2 * (axis.scale.misfit if axis.scale else 0) + (0 if axis.marks or level else 0.3 * axis.size)


def turned(shape: Shape) -> Shape:
    parts = tuple(tuple((y, x) for x, y in part) for part in shape.parts)
    return replace(shape, parts=parts, box=flipped(shape.box))


def series_in(
    grid: UprightPanel, shapes: Sequence[Shape], entries: Sequence[LegendEntry]
) -> tuple[list[PlotSeries], list[str]]:
    """The series, and remarks on those that were left out."""
    area = grid.area
    marks = marks_of(shapes, min(16, 0.2 * min(area.width, area.height)))
    bars = bars_of(marks.rectangles, area, grid.scale)
    check_kind(marks, area)
    stems = sorted((own for own in marks.stems if _is_stem(own, area)), key=lambda own: own.box.x)
    barred = {bar.shape for bar in bars}
    lines, rules = ([own for own in each if not _is_axis_line(own, grid)] for each in (marks.lines, marks.rules))
    marks = replace(marks, lines=lines, rules=rules, markers=[own for own in marks.markers if own.shape not in barred])
    if len(marks.lines) > _MOST_SERIES or len({marker.symbol for marker in marks.markers}) > _MOST_SERIES:
        raise UnreadablePlotError(f"it has more than {_MOST_SERIES} lines or kinds of marker")
    traces = traces_of(marks, area, grid.y.positions, [entry.look for entry in entries])
    remarks = []
    if sum(len(trace.marked) for trace in traces if not trace.parts) > 3 * MOST_SCATTERED:
        traces = [trace for trace in traces if trace.parts]  # Its small clusters are no results either.
        remarks.append(CLOUD)
    found = _from_bars(grid, bars, stems) + [(trace.look, _from_trace(grid, trace, stems)) for trace in traces]
    names = names_of([look for look, _ in found], entries)
    if bars and not any(names) and (merged := _as_one(found[: len(found) - len(traces)])):
        found, names = [merged, *found[len(found) - len(traces) :]], names[: len(traces) + 1]
    padded: list[PlotTrace | None] = [*[None] * (len(found) - len(traces)), *traces]
    kept = [
        (name, look, points)
        for name, (look, points), trace in zip(names, found, padded, strict=True)
        if name or not (trace and _is_annotation(trace, area, alone=len(found) == 1, bars=bool(bars)))
    ]
    if any(points is None for _, _, points in kept):
        remarks.append(CLOUD)
    if (unnamed := sum(not name for name, _, _ in kept)) > _MOST_UNNAMED:
        remarks.append(f"{unnamed} series that are in no legend were left out")
        kept = [each for each in kept if each[0]]
    series, uses = [], Counter[str]()
    for name, look, points in kept:
        if points:
            name = name or described(look)
            uses[name] += 1
            series.append(PlotSeries(name if uses[name] == 1 else f"{name} ({uses[name]})", tuple(points)))
    return series, remarks


def _is_axis_line(line: Shape, grid: UprightPanel) -> bool:
    """A grey line along the edges of the plot, or through the tick marks of its x axis."""
    area, colour = grid.area, line.paint.stroke or (0, 0, 0)
    if max(colour) - min(colour) > 24 or len(line.parts[0]) > 6:
        return False
    tick = grid.x.marks[0] if grid.x.marks else None
    if tick and line.box.height < 0.02 and tick.start - 0.1 < line.box.y < tick.end + 0.1 < tick.start + grid.x.size:
        return True
    middles = [((x + to_x) / 2, (y + to_y) / 2) for part in line.parts for (x, y), (to_x, to_y) in pairwise(part)]
    return all(min(x - area.left, area.right - x, y - area.top, area.bottom - y) < 0.6 for x, y in middles)


def _is_stem(stem: Shape, area: Rect) -> bool:
    """As opposed to a grid line or a tick mark."""
    return (
        min(abs(stem.box.top - area.top), abs(stem.box.bottom - area.bottom)) > 0.05
        and stem.box.height < area.height - 1
    )


def _is_annotation(trace: PlotTrace, area: Rect, *, alone: bool, bars: bool) -> bool:
    """An arrow, a bracket, a diagonal or a highlight, which is no series unless the legend says so."""
    box = box_of(trace.vertices)
    if trace.parts and not trace.marked and max(box.width / area.width, box.height / area.height) < 0.1:
        return True
    if trace.is_level:
        return False
    if not trace.parts:
        return len(trace.marked) < 3 and not alone
    return not trace.marked and (
        len(trace.vertices) < 3 or (len(trace.vertices) < 8 and (bars or not is_function(trace)))
    )


def _as_one(found: Sequence[tuple[Look, list[PlotPoint] | None]]) -> tuple[Look, list[PlotPoint] | None] | None:
    """Bars that each have a label and a colour of their own are one series."""
    points = [point for _, own in found for point in own or ()]
    return (Look(), points) if len(found) > 1 and len({point.x for point in points}) == len(points) else None


def _from_bars(
    grid: UprightPanel, bars: Sequence[Bar], stems: Sequence[Shape]
) -> list[tuple[Look, list[PlotPoint] | None]]:
    groups = groups_of(bars, grid.x.positions) if bars else None
    if bars and not groups and not grid.x.scale:
        raise UnreadablePlotError("its bars do not stand under its labels")
    found: list[tuple[Look, list[PlotPoint] | None]] = []
    for paint, members in bar_series(bars, groups):
        points, look = [], Look(patch=paint)
        for at in members:
            bar, middle = bars[at], bars[at].shape.box.x
            x = grid.x_of(groups[at]) if groups else grid.x_at(middle)
            if x is not None and grid.shows((middle, bar.end)):
                points.append(grid.point(x, bar.end, error_bar((middle, bar.end), stems, look), bar.foot))
        found.append((look, points if len(points) <= MOST_SCATTERED else None))
    return found


def _from_trace(grid: UprightPanel, trace: PlotTrace, stems: Sequence[Shape]) -> list[PlotPoint] | None:
    vertices = trace.vertices
    dense = is_dense(trace, grid.x.positions, grid.area)
    if (dense and not is_function(trace)) or (not trace.parts and len(vertices) > MOST_SCATTERED):
        return None
    if dense or trace.is_level:
        vertices = sampled(trace, grid.x.positions, grid.area)
    elif trace.parts:  # A line that leaves the plot is cut at the edge, where it has no point.
        edges = (grid.area.top, grid.area.bottom)
        cut = [v for v in vertices if trace.marked and min(abs(v[1] - edge) for edge in edges) < 0.1]
        vertices = [v for v in vertices if v not in cut or any(abs(v[0] - x) < 0.5 for x, _ in trace.marked)]
    return [
        grid.point(x, vertex[1], None if trace.is_level else error_bar(vertex, stems, trace.look))
        for vertex in vertices
        if grid.shows(vertex) and (x := grid.x_at(vertex[0])) is not None
    ]
