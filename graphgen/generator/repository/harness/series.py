"""What one panel of a figure shows, under names that a reader of the figure can tell apart."""

import colorsys
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

PARTS = (".first_third", ".middle_third", ".last_third")
"""What ends the name of a number that is only part of a curve."""

_MOST_BARS = 12
_DASHES = {"-": "solid", "--": "dashed", ":": "dotted", "-.": "dash-dotted"}
_MARKERS = {"o": "circles", ".": "dots", "s": "squares", "x": "crosses", "+": "plus signs", "*": "stars"}
_MARKERS |= dict.fromkeys("^v<>", "triangles") | dict.fromkeys("dD", "diamonds")
_HUES = {15: "red", 45: "orange", 70: "yellow", 165: "green", 195: "cyan", 255: "blue", 335: "purple", 361: "red"}
"""By the degree at which each ends."""


@dataclass(frozen=True)
class Series:
    label: str
    kind: str
    values: Sequence[Any]
    """The heights of each of its curves, which are several only if nothing tells them apart."""
    across: Any = ()
    look: str = ""


def series_in(axes: Any) -> Iterator[Series]:
    yield from _curves(axes)
    ticks = {round(tick.get_position()[0]): tick.get_text() for tick in axes.get_xticklabels()} if axes.patches else {}
    for bars in (each for each in axes.containers if getattr(each, "orientation", "") == "vertical"):
        label = bars.get_label() if str(bars.get_label() or "_")[0] != "_" else getattr(bars, "variable", "")
        for index, bar in enumerate(bars if len(bars) <= _MOST_BARS else ()):
            tick = ticks.get(round(bar.get_x() + bar.get_width() / 2), "")
            yield Series(f"{label} {tick or index + 1}" if label or tick else "", "bar", [[bar.get_height()]])
    if hasattr(axes, "heights"):
        yield Series("surface", "surface", [axes.heights])
    elif len(axes.images) == 1:
        yield Series("image", "image", [axes.images[0].get_array()])


def _curves(axes: Any) -> Iterator[Series]:
    """A curve goes by its label, else by the authors' variable if that is its alone, else by its look."""
    owners = {each.lines[0]: each for each in axes.containers if hasattr(each, "lines")}
    lines = [line for line in axes.lines if line.get_transform() == axes.transData and len(line.get_ydata()) > 1]
    lines = [line for line in lines if line in owners or line.get_label() != "_nolegend_"]
    legend = axes.get_legend()
    listed = dict(zip(map(_style, legend.get_lines()), legend.get_texts(), strict=False)) if legend else {}
    variables = {line: getattr(owners.get(line, line), "variable", "") for line in lines}
    uses, named = Counter(variables.values()), dict[str, list[Any]]()
    for line in lines:
        own = str(owners.get(line, line).get_label() or "_")
        label = own if own[0] != "_" else listed[_style(line)].get_text() if _style(line) in listed else ""
        label = label or variables[line] * (uses[variables[line]] == 1) or "curve" * (len(lines) == 1) or _look(line)
        named.setdefault(label, []).append(line)
    for label, alike in named.items():
        looks = {_look(line) for line in alike}
        heights, across = [line.get_xydata()[:, 1] for line in alike], alike[0].get_xydata()[:, 0]
        yield Series(label, "curve", heights, across, looks.pop() if len(looks) == 1 else "")


def _style(line: Any) -> tuple[str, ...]:
    return str(line.get_color()), line.get_linestyle(), str(line.get_marker())


def _look(line: Any) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*sys.modules["matplotlib.colors"].to_rgb(line.get_color()))
    shade = "black" if lightness < 0.2 and (line.get_alpha() or 1) > 0.7 else "grey"
    colour = shade if saturation < 0.15 else next(name for end, name in _HUES.items() if 360 * hue < end)
    return " ".join(filter(None, (colour, _DASHES.get(line.get_linestyle()), _MARKERS.get(str(line.get_marker())))))


def numbers_of(series: Series) -> Iterator[tuple[str, float, str]]:
    """What ends each one's name, its value, and what it is. A curve that runs one way is also read in three parts."""
    import numpy

    curves = [numpy.asarray(each, float).ravel() for each in series.values]
    parts = {"": curves}
    if series.kind == "curve" and _runs_one_way(series.across):
        parts |= {part: [numpy.array_split(each, 3)[index] for each in curves] for index, part in enumerate(PARTS)}
    for part, pieces in parts.items():
        heights = numpy.concatenate(pieces)
        if numpy.isfinite(heights).any():
            yield part, float(heights[numpy.isfinite(heights)].mean()), _described(series, part)


def _runs_one_way(across: Any) -> bool:
    steps = sys.modules["numpy"].diff(across)
    return len(steps) > 1 and bool((steps > 0).all() or (steps < 0).all())


def _described(series: Series, part: str) -> str:
    count = len(series.values)
    named = f"the {series.kind}" if count == 1 else f"the {count} {series.kind}s"
    named += f' "{series.label}"' * (series.label not in (series.kind, series.look))
    named += f" ({series.look})" if series.look and series.label != series.kind else ""
    if series.kind != "curve":
        return f"the height of {named}" if series.kind == "bar" else f"the mean value of {named}"
    span = f"{len(series.across)} points from {series.across[0]:.4g} to {series.across[-1]:.4g}"
    share = f"the {part[1:].replace('_', ' ')} of " if part else ""
    return f"the mean height, over {share}{span}, of {named}"
