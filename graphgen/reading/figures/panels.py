"""Puts axes and frames together as panels, with the axes that neighbours share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from graphgen.reading.figures.axes import Axis, numeric_axes
from graphgen.reading.figures.categories import categories
from graphgen.reading.figures.drawing import Drawing, Label, Shape, flipped, inside, is_rectangle
from graphgen.reading.figures.frames import frames_in, strokes_in
from graphgen.reading.figures.scales import multiplier, tick_value
from graphgen.reading.pdf.shapes import Rect, around

_MOST_PANELS = 100


@dataclass(frozen=True, eq=False)
class Panel:
    area: Rect
    x: Axis | None = None
    y: Axis | None = None
    second: Axis | None = None
    """Another y axis, on the right."""

    @property
    def axes(self) -> list[Axis]:
        return [axis for axis in (self.x, self.y, self.second) if axis]


def panels_in(drawing: Drawing) -> list[Panel]:
    """Those with at least one numeric axis, in the order of reading."""
    level, upright = strokes_in(drawing.shapes)
    ys, xs = numeric_axes(drawing.labels, level, upright=True), numeric_axes(drawing.labels, upright, upright=False)
    frames = frames_in(drawing, level, upright)
    areas = _areas(xs, ys, frames, drawing.shapes)[:_MOST_PANELS]
    panels = [_with_axes(area, xs, ys, _near(area, drawing.labels)) for area in areas]
    taken = {label for panel in panels for axis in panel.axes for label in axis.labels}
    free = [label for label in drawing.labels if label not in taken]
    panels = [
        replace(
            panel,
            x=panel.x or categories(flipped(panel.area), _near(panel.area, free), upright, upright=False),
            y=panel.y or categories(panel.area, _near(panel.area, free), level, upright=True),
        )
        for panel in panels
    ]
    panels = [_sharing(panel, panels) for panel in panels]
    panels = [panel for panel in panels if any(axis.scale for axis in panel.axes)]
    return sorted(panels, key=lambda panel: (_row(panel, panels), panel.area.left))


def _near(area: Rect, labels: Sequence[Label]) -> list[Label]:
    left, top, right, bottom = area.left, area.top, area.right, area.bottom
    return [
        own
        for own in labels
        if left - 8 * own.size < own.box.right and own.box.left < right + 8 * own.size
        if top - 8 * own.size < own.box.bottom and own.box.top < bottom + 8 * own.size
    ]


def _row(panel: Panel, panels: Sequence[Panel]) -> float:
    return min(own.area.top for own in panels if own.area.top <= panel.area.y <= own.area.bottom)


def _areas(xs: Sequence[Axis], ys: Sequence[Axis], frames: Sequence[Rect], shapes: Sequence[Shape]) -> list[Rect]:
    found: list[Rect] = []

    def add(area: Rect) -> None:
        if not any(_overlap(area, other) > 0.5 * max(_extent(area), _extent(other)) for other in found):
            found.append(area)

    for axis in ys:
        beside = [(gap, frame) for frame in frames if (gap := _gap(axis, frame, before=True)) is not None]
        if area := _best(beside, xs) or _unframed(axis, xs) or _around_bars(axis, shapes):
            add(area)
    for axis in xs:
        if all(_gap(axis, flipped(area), before=False) is None for area in found):
            above = [(gap, frame) for frame in frames if (gap := _gap(axis, flipped(frame), before=False)) is not None]
            if area := _best(above, ()):
                add(area)
    for frame in frames:  # Inner panels of a grid have no labels at all.
        alike = [own for own in found if abs(own.width - frame.width) + abs(own.height - frame.height) < 1]
        in_line = any(min(abs(own.top - frame.top), abs(own.left - frame.left)) < 0.5 for own in alike)
        if in_line and not any(_overlap(frame, own) > 0.05 * _extent(frame) for own in found):
            found.append(frame)
    return found


def _best(frames: Sequence[tuple[float, Rect]], xs: Sequence[Axis]) -> Rect | None:
    """The nearest to the labels, since a bar may span them too."""
    nearest = min((gap for gap, _ in frames), default=0)
    close = [frame for gap, frame in frames if gap < nearest + 1]
    labelled = [frame for frame in close if any(_gap(x, flipped(frame), before=False) is not None for x in xs)]
    return min(labelled or close, key=lambda frame: (round(frame.height / 3), -frame.width), default=None)


def _unframed(y: Axis, xs: Sequence[Axis]) -> Rect | None:
    """With no frame, the grid lines or the other axis show how far the plot reaches."""
    margin = abs(y.positions[1] - y.positions[0])
    top, bottom = y.positions[0] - 0.7 * margin, y.positions[-1]
    below = [x for x in xs if 0 < x.box.left - bottom < margin + 2 * x.size and x.box.top > y.box.left]
    x = min(below, key=lambda x: x.box.top, default=None)
    if x and x.positions[0] - y.box.right > abs(x.positions[1] - x.positions[0]) + 3 * x.size:
        x = None
    if y.marks and y.marks[0].end - y.marks[0].start > 6 * y.size and y.marks[0].start > y.box.x:
        return Rect(y.marks[0].start, top, y.marks[0].end, x.box.left - 0.3 * x.size if x else bottom + 0.2 * margin)
    if x and (x.marks or y.marks):
        right = x.positions[-1] + 0.7 * abs(x.positions[1] - x.positions[0])
        return Rect(y.box.right + 0.3 * y.size, top, right, x.box.left - 0.3 * x.size)
    return None


def _around_bars(y: Axis, shapes: Sequence[Shape]) -> Rect | None:
    """R's bar plots have nothing but a y axis, and bars that stand level with its lowest tick."""
    boxes = (own.box for own in shapes if abs(own.box.bottom - y.positions[-1]) < 0.1 and is_rectangle(own.parts[0]))
    area, count = Rect(y.box.right + 0.3 * y.size, y.positions[0], y.box.right + 0.3 * y.size, y.positions[-1]), 0
    for box in sorted(boxes, key=lambda box: box.left) if y.marks else ():
        if area.left < box.left < area.right + max(3.5 * y.size, 1.2 * box.width):
            area, count = around((area, box)), count + 1
    return replace(area, top=area.top - 1) if count > 1 else None


def _gap(axis: Axis, area: Rect, *, before: bool) -> float | None:
    """How far its labels lie before or after the area, if it can be that area's axis."""
    gap = area.left - axis.box.right if before else axis.box.left - area.right
    spans = area.top - 1 < axis.positions[0] and axis.positions[-1] < area.bottom + 1
    fills = axis.positions[-1] - axis.positions[0] > 0.25 * area.height
    return gap if spans and fills and -0.2 * axis.size < gap < 2.6 * axis.size else None


def _with_axes(area: Rect, xs: Sequence[Axis], ys: Sequence[Axis], labels: Sequence[Label]) -> Panel:
    def nearest(axes: Sequence[Axis], box: Rect, before: bool) -> Axis | None:
        near = [(gap, at) for at, axis in enumerate(axes) if (gap := _gap(axis, box, before=before)) is not None]
        return axes[min(near)[1]] if near else None

    x, y, right = nearest(xs, flipped(area), False), nearest(ys, area, True), nearest(ys, area, False)
    x = x if x and _is_whole(x, flipped(area), [(own, flipped(own.box)) for own in labels]) else None
    y = y if y and _is_whole(y, area, [(own, own.box) for own in labels]) else None
    if right and not (right.marks and min(right.marks[0].start, right.marks[0].end) < area.right + 0.5):
        right = None  # It belongs to the next panel.
    if right and right.marks[0].start > right.box.x:
        right = None
    if x:
        edge = x.box.right
        x = _multiplied(
            x, labels, Rect(area.right - 4 * x.size, area.bottom - x.size, area.right + 4 * x.size, edge + 2.5 * x.size)
        )
    if y:
        y = _multiplied(
            y, labels, Rect(y.box.left - y.size, area.top - 2 * y.size, area.left + 7 * y.size, area.top + 1)
        )
    if y and right and y.positions == right.positions and _texts(y) == _texts(right):
        right = None
    if y and y.scale and y.scale.factor == 1:  # With no frame, the top of the axis is not known.
        powers = [label for label in labels if label.text[0] in "×·"]
        y = _multiplied(y, powers, Rect(y.box.left, area.top, area.left + 5 * y.size, y.positions[0]))
    if y and y.scale and y.scale.factor == 1 and not y.scale.log:  # MATLAB's times sign may be a drawing.
        ticks = {label for axis in (*xs, *ys) for label in axis.labels}
        bare = [replace(own, text=f"×{own.text}") for own in labels if own.text[:3] == "10^" and own not in ticks]
        y = _multiplied(y, bare, Rect(area.left, area.top - 2 * y.size, area.left + 4 * y.size, area.top + 1))
    if right:
        corner = Rect(
            area.right - 5 * right.size, area.top - 2 * right.size, right.box.right + right.size, area.top + 1
        )
        right = _multiplied(right, labels, corner)
    return Panel(area, x, y or right, right if y else None)


def _is_whole(axis: Axis, area: Rect, labels: Sequence[tuple[Label, Rect]]) -> bool:
    """Whether every number beside the area fits. Some ticks of a broken or a categorical axis fit a scale too."""
    for label, box in labels:
        beside = box.shared_width(axis.box) > 0.5 * box.width and area.top < box.y < area.bottom
        if beside and axis.scale and label not in axis.labels and abs(label.size - axis.size) < 0.05 * axis.size:
            value, (low, high) = (
                tick_value(label.text),
                sorted(axis.scale.value(box.y + d * label.size) for d in (-1, 1)),
            )
            if value is not None and not low <= value <= high and not multiplier(label.text):
                return False
    return True


def _texts(axis: Axis) -> list[str]:
    return [label.text for label in axis.labels]


def _multiplied(axis: Axis, labels: Sequence[Label], corner: Rect) -> Axis:
    for label in labels:
        found = multiplier(label.text) if corner.holds(label.box) and label not in axis.labels else None
        if axis.scale and found and (found[0] != 1 or label.text.startswith("+") or "e" in label.text):
            return replace(axis, scale=replace(axis.scale, factor=found[0], offset=found[1]))
    return axis


def _sharing(panel: Panel, panels: Sequence[Panel]) -> Panel:
    """A panel with no labels on a side takes those of the nearest one in its row or column."""
    area = panel.area
    row = [p for p in panels if p.y and abs(p.area.top - area.top) + abs(p.area.bottom - area.bottom) < 1]
    column = [p for p in panels if p.x and abs(p.area.left - area.left) + abs(p.area.right - area.right) < 1]
    left = max((p for p in row if p.area.left < area.left), key=lambda p: p.area.left, default=panel)
    below = min((p for p in column if p.area.top > area.top), key=lambda p: p.area.top, default=panel)
    return replace(panel, x=panel.x or below.x, y=panel.y or left.y)


def insets(panel: Panel, panels: Sequence[Panel]) -> list[Panel]:
    return [own for own in panels if own is not panel and inside(own.area, panel.area, 1)]


def _overlap(one: Rect, other: Rect) -> float:
    return max(0, one.shared_width(other)) * max(0, one.shared_height(other))


def _extent(box: Rect) -> float:
    return box.width * box.height
