"""Finds an axis whose labels name categories."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from graphgen.reading.figures.axes import Axis, marks_beside
from graphgen.reading.figures.drawing import Label, flipped
from graphgen.reading.figures.frames import Stroke, between
from graphgen.reading.pdf.shapes import Rect, around


def categories(area: Rect, labels: Sequence[Label], strokes: Sequence[Stroke], *, upright: bool) -> Axis | None:
    """The names to the left of an area or below it. `area` is flipped for those below."""
    if not upright:
        ticks = sorted({own.at for own in between(strokes, area.top, area.bottom) if abs(own.start - area.right) < 0.1})
        labels = [piece for label in labels for piece in _cut(label, ticks, area.right)]
    boxes = {label: label.box if upright else flipped(label.box) for label in labels}
    gaps = {own: area.left - box.right if upright else box.left - area.right for own, box in boxes.items()}
    beside = [
        own
        for own, box in boxes.items()
        if -0.1 < gaps[own] / own.size < 4 and box.shared_height(area) > 0 and box.height < 0.8 * area.height
    ]
    first = min(beside, key=gaps.__getitem__, default=None)
    if not first or gaps[first] > 2.4 * first.size:
        return None
    like = [own for own in beside if own.angle == first.angle and abs(own.size - first.size) < 0.1 * first.size]
    row = sorted((own for own in like if gaps[own] < gaps[first] + 0.7 * first.size), key=lambda own: boxes[own].y)
    if len(row) < 2:
        return None
    names = row if upright or first.angle else [_with_next_lines(own, like, row) for own in row]
    box = around(own.box if upright else flipped(own.box) for own in names)
    marks = next(iter(marks_beside([boxes[own] for own in row], first.size, strokes)), [])
    positions = [mark.at for mark in marks] or _anchors([boxes[own] for own in row], first.angle)
    return Axis(tuple(names), tuple(positions), box, None, tuple(marks))


def _with_next_lines(label: Label, labels: Sequence[Label], row: Sequence[Label]) -> Label:
    for own in sorted(labels, key=lambda own: own.box.y):
        centred = abs(own.box.x - label.box.x) < 0.3 * own.size
        if own not in row and centred and 0 < own.box.top - label.box.bottom < 0.52 * own.size:
            label = Label(f"{label.text} {own.text}", around((label.box, own.box)), label.size)
    return label


def _anchors(boxes: Sequence[Rect], angle: int) -> list[float]:
    """Slanted names are hung by their middles or by one end: whichever is evenly spaced."""
    choices = [[box.y for box in boxes]]
    if angle % 90:
        choices.append([box.bottom if angle < 90 else box.top for box in boxes])

    def unevenness(places: list[float]) -> float:
        steps = [after - before for before, after in pairwise(places)]
        return max(steps) - min(steps)

    return min(choices, key=unevenness)


def _cut(label: Label, ticks: Sequence[float], floor: float) -> Iterator[Label]:
    """Names that touch come as one label. Each is centred on its tick, which shows where it ends."""
    below = not label.angle and 0 < label.box.top - floor < 1.5 * label.size
    for tick in [tick for tick in ticks if below and label.box.left < tick < label.box.right][:-1]:
        box, text = label.box, label.text
        end = 2 * tick - box.left
        spaces = [at for at, character in enumerate(text) if character == " "]
        if not spaces or not box.left < end < box.right:
            break
        cut = min(spaces, key=lambda at: abs(at / len(text) - (end - box.left) / box.width))
        yield replace(label, text=text[:cut], box=replace(box, right=end))
        label = replace(label, text=text[cut + 1 :], box=replace(box, left=end))
    yield label
