"""Finds numeric axes: rows and columns of numbers that fit a scale, set against their tick marks or grid lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from graphgen.reading.figures.drawing import Label, flipped
from graphgen.reading.figures.frames import Stroke, between
from graphgen.reading.figures.scales import AxisScale, fitted, tick_value
from graphgen.reading.pdf.shapes import Rect, around

_MOST_TICKS = 60


@dataclass(frozen=True, eq=False)
class Axis:
    """Boxes are given as if the axis were upright: those of a level axis are flipped."""

    labels: tuple[Label, ...]
    positions: tuple[float, ...]
    box: Rect
    """Around its labels."""
    scale: AxisScale | None = None
    """None if its labels name categories."""
    marks: tuple[Stroke, ...] = ()

    @property
    def size(self) -> float:
        return self.labels[0].size


def numeric_axes(labels: Sequence[Label], strokes: Sequence[Stroke], *, upright: bool) -> list[Axis]:
    """`strokes` are those that cross such an axis."""
    boxes = {own: own.box if upright else flipped(own.box) for own in labels if tick_value(own.text) is not None}
    runs = [run for column in _columns(boxes) for run in _runs(column, boxes)]
    axes, used = [], set[Label]()
    for run in sorted(runs, key=len, reverse=True):
        run = [label for label in run if label not in used]
        if len(run) > 1 and (axis := _axis(run, boxes, strokes)):
            axes.append(axis)
            used.update(axis.labels)
    return axes


def _columns(boxes: dict[Label, Rect]) -> Iterator[list[Label]]:
    """Labels of one size that are flush right, centred or flush left."""
    seen = set()
    for edge in ("right", "x", "left"):
        columns: list[list[Label]] = []
        last = 0.0
        for label in sorted(boxes, key=lambda label: getattr(boxes[label], edge)):
            at = getattr(boxes[label], edge)
            if not columns or at - last > 0.25 * label.size:
                columns.append([])
            columns[-1].append(label)
            last = at
        for column in columns:
            kinds = defaultdict(list)
            for label in column:
                kinds[label.angle, round(label.size * 2)].append(label)
            for kind in kinds.values():
                if len(kind) > 1 and (key := frozenset(kind)) not in seen:
                    seen.add(key)
                    yield sorted(kind, key=lambda label: boxes[label].y)


def _runs(column: list[Label], boxes: dict[Label, Rect]) -> Iterator[list[Label]]:
    """The longest stretches that fit a scale. Panels in line with each other share one column of labels."""
    positions, values = [boxes[label].y for label in column], _values(column)
    slack = (0.3 if column[0].angle % 90 == 0 else 0.7) * column[0].size
    end = 0
    for start in range(len(column) - 1):
        reach = max(end, start + 1)
        while (
            reach < min(len(column), start + _MOST_TICKS)
            and positions[reach] - positions[reach - 1] > 0.5 * column[0].size
            and fitted(positions[start : reach + 1], values[start : reach + 1], slack)
        ):
            reach += 1
        if reach > max(end, start + 1):
            yield column[start:reach]
            end = reach


def _axis(run: list[Label], boxes: dict[Label, Rect], strokes: Sequence[Stroke]) -> Axis | None:
    box, values, size = around(boxes[label] for label in run), _values(run), run[0].size
    powers = all("^" in label.text for label in run)
    for marks in marks_beside([boxes[label] for label in run], size, strokes):
        positions = tuple(mark.at for mark in marks)
        log = powers or (len(run) == 2 and _has_log_ticks(marks, values, strokes))
        if scale := fitted(positions, values, max(0.3, 0.004 * box.height), log=log):
            return Axis(tuple(run), positions, box, scale, tuple(marks))
    positions = tuple(boxes[label].y for label in run)
    scale = fitted(positions, values, 0.12 * size, log=powers) if len(run) > 2 and not run[0].angle % 90 else None
    return Axis(tuple(run), positions, box, scale) if scale else None


def marks_beside(boxes: Sequence[Rect], size: float, strokes: Sequence[Stroke]) -> list[list[Stroke]]:
    """Each set of like strokes that has one for every label, the likeliest first."""
    box, kinds = around(boxes), defaultdict(list)
    for stroke in between(strokes, box.top - size, box.bottom + size):
        if -0.3 * size < stroke.start - box.right < 2.5 * size or -0.3 * size < box.left - stroke.end < 2.5 * size:
            kinds[round(stroke.start * 4), round(stroke.end * 4), stroke.paint].append(stroke)
    found = []
    for kind in kinds.values():
        marks = [min(kind, key=lambda stroke: abs(stroke.at - own.y)) for own in boxes if len(kind) >= len(boxes)]
        offsets = [abs(mark.at - own.y) for mark, own in zip(marks, boxes, strict=False)]
        near = all(offset < max(0.6 * size, 0.6 * own.height) for offset, own in zip(offsets, boxes, strict=False))
        if marks and near and len({mark.at for mark in marks}) == len(boxes):
            # Minor ticks may lie nearer to the labels than their own do, but there are more of them.
            spare = len({round(stroke.at, 1) for stroke in kind}) - len(marks)
            found.append((spare > 2, sum(offsets), marks))
    return [marks for _, _, marks in sorted(found, key=lambda each: each[:2])]


def _has_log_ticks(marks: Sequence[Stroke], values: Sequence[float], strokes: Sequence[Stroke]) -> bool:
    """Two labels fit either scale, but the minor ticks of a log scale crowd towards one end."""
    first, last = marks
    minor = between(strokes, first.at - 0.01, last.at + 0.01)
    places = sorted({round(s.at, 1) for s in minor if min(abs(s.start - first.start), abs(s.end - first.end)) < 0.1})
    steps = [after - before for before, after in pairwise(places)]
    return min(values) > 0 and len(steps) > 3 and max(steps) > 2 * min(steps)


def _values(labels: Sequence[Label]) -> list[float]:
    return [tick_value(label.text) or 0.0 for label in labels]
