"""Shares a panel's marks between its two y axes, by the order in which they were drawn."""

from collections.abc import Sequence
from dataclasses import replace

from graphgen.reading.figures.drawing import Shape
from graphgen.reading.figures.panels import Panel
from graphgen.reading.figures.plot import UnreadablePlotError


def untwinned(panel: Panel, shapes: Sequence[Shape]) -> list[tuple[Panel, Sequence[Shape]]]:
    """Matplotlib and pgfplots draw one axis with its data, and then the other. Other tools give no such clue."""
    left, right, area = panel.y, panel.second, panel.area
    if not left or not right:
        return [(panel, shapes)]
    sides = [
        own.order
        for own in shapes
        if own.box.width < 0.02 and own.box.height > area.height - 1 and own.box.x > area.right - 0.5
    ]
    data = [own.order for own in shapes if own.paint.colour and max(own.paint.colour) - min(own.paint.colour) > 24]
    split = right.marks[0].order
    if data and sides and sides[0] < split and sides[-1] > max(data):
        split = sides[0]  # Matplotlib ends each axis with its frame, and draws bars before ticks.
    if not (left.marks and left.marks[0].order < split and data and min(data) < split < max(data)):
        raise UnreadablePlotError("there are two y axes, and nothing says which series has which")
    return [
        (replace(panel, second=None), [own for own in shapes if own.order < split]),
        (replace(panel, y=right, second=None), [own for own in shapes if own.order >= split]),
    ]
