"""Finds the words around a panel: the titles of its axes, its own title and its sub-caption."""

import re
from collections.abc import Sequence

from graphgen.reading.figures.axes import Axis
from graphgen.reading.figures.drawing import Label, flipped
from graphgen.reading.figures.panels import Panel
from graphgen.reading.figures.plot import LETTER
from graphgen.reading.figures.scales import multiplier, tick_value

_CAPTION = re.compile(r"(?i)(?:fig(?:ure|\.)|table) ?[A-Z]?\d")


def axis_title(axis: Axis | None, panel: Panel, labels: Sequence[Label], *, upright: bool) -> str:
    """The nearest words beyond the axis's labels that run along it."""
    if not axis:
        return ""
    area, found = panel.area if upright else flipped(panel.area), []
    before = axis.box.x < area.x
    for label in labels:
        box = label.box if upright else flipped(label.box)
        gap = axis.box.left - box.right if before else box.left - axis.box.right
        along = label.angle in (90, 270) if upright else not label.angle
        fits = (along or (upright and len(label.text) < 4)) and area.top < box.y < area.bottom
        if fits and -0.2 < gap / label.size < 3 and box.height < 1.6 * area.height and _is_title(label):
            found.append((gap + abs(box.y - area.y) / 4, label.text))
    return min(found, default=(0, ""))[1]


def panel_name(panel: Panel, panels: Sequence[Panel], labels: Sequence[Label]) -> str:
    """Its sub-caption, its title, or both."""
    area = panel.area
    size = panel.axes[0].size
    above = [
        label
        for label in labels
        if not label.angle
        and -0.1 < (area.top - label.box.bottom) / label.size < 2
        and (abs(label.box.x - area.x) < 0.12 * area.width or abs(label.box.left - area.left) < 0.5)
        and label.box.width < 1.4 * area.width
        and label.size > 0.7 * size
        and (_is_title(label) or LETTER.match(label.text))
    ]
    title = max(above, key=lambda label: label.box.bottom).text if above else ""
    if LETTER.match(title):
        return title
    lettered = [label for label in labels if LETTER.match(label.text) and label.box.shared_width(area) > -2 * size]
    below = [label for label in lettered if 0 < label.box.top - area.bottom < 4 * size + 3.5 * label.size]
    caption = min(below, key=lambda label: abs(label.box.x - area.x) + label.box.top, default=None)
    if caption and any(area.bottom < own.area.y < caption.box.y and own.area.shared_width(area) > 0 for own in panels):
        caption = None
    return ": ".join(filter(None, (caption.text if caption else "", title)))


def _is_title(label: Label) -> bool:
    text = label.text
    return tick_value(text) is None and not (multiplier(text) or LETTER.match(text) or _CAPTION.match(text))
